//! The compiled part of the Python package, `joute._joute`.
//!
//! It makes a request of Python's values, calls its use, and hands back the reply as JSON and as
//! text. The classes that users see are in `python/joute`, and `_joute.pyi` there types every
//! item of this module. Neither side holds a rule.

mod arguments;
mod call;
mod counts;
mod guerriers;
mod matches;
mod source;
mod steps;
mod wait;
mod words;

use std::ffi::OsString;

use pyo3::prelude::*;

/// Runs the command line, and returns its exit status.
#[pyfunction]
fn run(py: Python, args: Vec<OsString>) -> u8 {
    py.detach(|| joute::run(args))
}

#[pymodule]
fn _joute(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_function(wrap_pyfunction!(run, module)?)?;
    arguments::register(module)?;
    call::register(module)?;
    matches::register(module)?;
    counts::register(module)?;
    guerriers::register(module)?;
    source::register(module)?;
    steps::register(module)?;
    words::register(module)?;
    // The stub lists what there is, and need not repeat it.
    module.delattr("__all__")
}
