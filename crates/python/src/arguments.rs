//! Python's values, checked as the command line checks its options.

use std::ops::RangeInclusive;

use joute_engine::{Level, Side};
use joute_files::{NumberField, Problem, excerpt, fold};
use joute_view::problems::Complaint;
use joute_view::say;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::PyBool;

use crate::words::{bad_value, lang, worded};

const MAX_THREADS: u64 = 1_024;

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("LEVELS", pyo3::types::PyTuple::new(module.py(), Level::ALL.map(Level::id))?)?;
    module.add_function(wrap_pyfunction!(checked, module)?)
}

/// The value, if it is a whole number from `low` to `high`.
#[pyfunction]
pub(crate) fn checked(name: &str, value: &Bound<PyAny>, low: u64, high: u64) -> PyResult<u64> {
    whole(|| name.to_owned(), value, low..=high)
}

/// `True` and `6.0` are refused; numpy's integers pass. `place` is only asked for on failure.
#[inline]
pub(crate) fn whole(
    place: impl FnOnce() -> String,
    value: &Bound<PyAny>,
    range: RangeInclusive<u64>,
) -> PyResult<u64> {
    let is_whole = match value.extract::<u64>() {
        _ if value.is_instance_of::<PyBool>() => false,
        Ok(number) if range.contains(&number) => return Ok(number),
        Ok(_) => true,
        Err(error) => error.is_instance_of::<PyOverflowError>(value.py()),
    };
    let (found, (min, max)) = (shown(value), range.into_inner());
    Err(if is_whole {
        bad_value(&place(), &Problem::OutOfRange { found, min, max })
    } else {
        wrong_type(&place(), say!(lang(), "python-not-whole", found = found, min = min, max = max))
    })
}

pub(crate) fn number(name: &str, value: &Bound<PyAny>, field: NumberField) -> PyResult<u32> {
    Ok(checked(name, value, field.min.into(), field.max.into())? as u32)
}

/// Enough of a value's `repr` to recognise it.
pub(crate) fn shown(value: &Bound<PyAny>) -> String {
    value.repr().map_or_else(|_| "…".to_owned(), |text| excerpt(&text.to_string()))
}

pub(crate) fn wrong_type(place: &str, message: String) -> PyErr {
    PyTypeError::new_err(worded(place, Complaint::new(message)))
}

pub(crate) fn one_of<T: Copy>(
    name: &str,
    text: &str,
    known: &[(impl AsRef<str>, T)],
) -> PyResult<T> {
    let words = || known.iter().map(|(word, _)| word.as_ref());
    let found = words().position(|word| word == fold(text)).map(|index| known[index].1);
    found.ok_or_else(|| bad_value(name, &Problem::unknown_key(text, words())))
}

pub(crate) fn level(name: &str, text: &str) -> PyResult<Level> {
    one_of(name, text, &Level::ALL.map(|level| (level.id(), level)))
}

pub(crate) fn first(text: Option<&str>) -> PyResult<Option<Side>> {
    let sides = [("left", Side::Left), ("right", Side::Right)];
    text.map(|text| one_of("first", text, &sides)).transpose()
}

/// Every core, unless told otherwise.
pub(crate) fn threads(value: Option<&Bound<PyAny>>) -> PyResult<usize> {
    Ok(match value {
        Some(value) => checked("threads", value, 1, MAX_THREADS)? as usize,
        None => std::thread::available_parallelism().map_or(1, Into::into),
    })
}
