//! Files and texts.

use std::path::PathBuf;

use joute_app::in_file;
use joute_files::{Encoding, Existing, Problem};
use pyo3::prelude::*;

use crate::words::{bad_value, exception};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Source>()?;
    module.add_function(wrap_pyfunction!(save, module)?)?;
    module.add_function(wrap_pyfunction!(save_bytes, module)?)
}

/// A decoded text, with the name that errors give it. What is read from one pickles as it.
#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Source(pub(crate) joute_files::Source);

#[pymethods]
impl Source {
    #[new]
    fn new(name: &str, text: &str) -> PyResult<Self> {
        let source =
            joute_files::Source::from_bytes_as(name, text.as_bytes(), Some(Encoding::UTF_8));
        source.map(Self).map_err(|problem| file_error(name, problem))
    }

    #[staticmethod]
    fn open(py: Python, path: PathBuf, encoding: Option<&str>) -> PyResult<Self> {
        let encoding = encoding
            .map(str::parse::<Encoding>)
            .transpose()
            .map_err(|problem| bad_value("encoding", &problem))?;
        let source = py.detach(|| joute_files::Source::open_as(&path, encoding));
        source.map(Self).map_err(|problem| file_error(&path.display().to_string(), problem))
    }

    #[getter]
    fn name(&self) -> &str {
        self.0.name()
    }

    #[getter]
    fn text(&self) -> &str {
        self.0.text()
    }

    fn __getnewargs__(&self) -> (&str, &str) {
        (self.0.name(), self.0.text())
    }
}

/// Writes the whole text or nothing.
#[pyfunction]
fn save(py: Python, path: PathBuf, text: &str, force: bool) -> PyResult<()> {
    save_bytes(py, path, text.as_bytes(), force)
}

#[pyfunction]
fn save_bytes(py: Python, path: PathBuf, content: &[u8], force: bool) -> PyResult<()> {
    let existing = if force { Existing::Replace } else { Existing::Keep };
    py.detach(|| joute_files::save(&path, content, existing))
        .map_err(|problem| file_error(&path.display().to_string(), problem))
}

fn file_error(file: &str, problem: Problem) -> PyErr {
    exception(in_file(file)(problem), str::to_owned)
}
