//! Files and texts, and what reading them finds.

use std::path::PathBuf;

use joute_files::{Encoding, Existing, Problem, Reading, Report, Severity};
use joute_view::problems::{self, Complaint};
use pyo3::exceptions::{
    PyFileExistsError, PyFileNotFoundError, PyIsADirectoryError, PyOSError, PyPermissionError,
    PyValueError,
};
use pyo3::prelude::*;
use serde::Serialize;

use crate::words::{Answer, answer, lang, text, worded};

pyo3::import_exception!(joute._problems, InputError);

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
        let encoding = encoding.map(str::parse::<Encoding>).transpose().map_err(|problem| {
            PyValueError::new_err(worded("encoding", Complaint::of(lang(), &problem)))
        })?;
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

/// The system's refusals raise Python's usual exceptions; the rest is bad input.
fn file_error(file: &str, problem: Problem) -> PyErr {
    let message = worded(file, Complaint::of(lang(), &problem));
    match problem {
        Problem::FileNotFound { .. } | Problem::FolderNotFound => {
            PyFileNotFoundError::new_err(message)
        }
        Problem::IsFolder => PyIsADirectoryError::new_err(message),
        Problem::AccessDenied => PyPermissionError::new_err(message),
        Problem::FileExists => PyFileExistsError::new_err(message),
        Problem::DiskFull | Problem::InputOutput { .. } => PyOSError::new_err(message),
        _ => input_error(Report::whole_file(file, problem)),
    }
}

pub(crate) fn input_error(mut report: Report<impl Serialize>) -> PyErr {
    // Warnings would only bury what must be mended first.
    report.diagnostics.retain(|diagnostic| diagnostic.severity == Severity::Error);
    let found = problems::json(&report, Severity::Error).to_string();
    InputError::new_err((text(&problems::report(lang(), &report)), found))
}

/// The value and its warnings, or an `InputError` that lists every error.
pub(crate) fn accept<T, P: Serialize>(reading: Reading<T, P>) -> PyResult<(T, Report<P>)> {
    reading.map(|parsed| (parsed.value, parsed.warnings)).map_err(input_error)
}

pub(crate) fn warnings(report: &Report<impl Serialize>) -> Answer {
    answer(&problems::json(report, Severity::Warning), &problems::brief_report(lang(), report))
}
