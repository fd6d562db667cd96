//! The compiled part of the Python package, `joute._joute`.
//!
//! It checks arguments, calls a game, and hands back what `view` makes of the result: its JSON and
//! its text. The classes that users see are in `python/joute`, and `_joute.pyi` there types every
//! item of this module. Neither side holds a rule.

mod arguments;
mod contest;
mod counts;
mod dice;
mod fighters;
mod guerriers;
mod lab;
mod metabaron;
mod source;
mod steps;
mod wait;
mod warriors;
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
    contest::register(module)?;
    counts::register(module)?;
    dice::register(module)?;
    fighters::register(module)?;
    guerriers::register(module)?;
    lab::register(module)?;
    metabaron::register(module)?;
    source::register(module)?;
    steps::register(module)?;
    warriors::register(module)?;
    words::register(module)?;
    // The stub lists what there is, and need not repeat it.
    module.delattr("__all__")
}
