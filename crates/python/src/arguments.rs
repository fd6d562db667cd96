//! Python's values, as a request takes them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use joute_app::{Field, Given, Kind, Value};
use joute_engine::Level;
use joute_files::{Disk, Memory, NumberField, Problem, Store, excerpt};
use joute_view::problems::Complaint;
use joute_view::say;
use pyo3::exceptions::{PyOverflowError, PyTypeError};
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyDict, PyList, PyTuple};
use serde_json::Value as Json;

use crate::source::Source;
use crate::words::{bad_value, lang, worded};

const MAX_THREADS: u64 = 1_024;
/// This keyword is no field: it brings the files that other files name, such as a sheet's setting.
const BESIDE: &str = "beside";

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("LEVELS", PyTuple::new(module.py(), Level::ALL.map(Level::id))?)?;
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

pub(crate) fn parsed<V: Value>(name: &str, text: &str) -> PyResult<V> {
    V::parse(text).map_err(|problem| bad_value(name, &problem))
}

/// Every core, unless told otherwise.
pub(crate) fn threads(value: Option<&Bound<PyAny>>) -> PyResult<usize> {
    Ok(match value {
        Some(value) => checked("threads", value, 1, MAX_THREADS)? as usize,
        None => std::thread::available_parallelism().map_or(1, Into::into),
    })
}

/// A request as it is made of Python's keywords, with the files that they bring.
#[derive(Default)]
pub(crate) struct Keywords {
    pub(crate) given: Given,
    pub(crate) files: Memory,
}

impl Keywords {
    /// Where a field is a whole number, nothing but an `int` passes. `spell` gives a field's name in Python.
    pub(crate) fn of(
        keywords: &Bound<PyDict>,
        fields: &[Field],
        spell: impl Fn(&str) -> String,
    ) -> PyResult<Self> {
        let mut own = Self::default();
        // Only the use knows which of a folder's files it needs.
        if fields.iter().any(|field| field.kind == Kind::Folder) {
            own.files = Memory::over(Arc::new(Disk::anywhere(None)));
        }
        for (name, value) in keywords.iter().filter(|(_, value)| !value.is_none()) {
            let name: String = name.extract()?;
            if name == BESIDE {
                for source in value.try_iter()? {
                    own.keep(&source?.cast::<Source>()?.get().0);
                }
                continue;
            }
            let field = fields.iter().find(|field| field.name == name);
            let is_list = field.is_some_and(|field| field.is_list);
            let json = match field.map(|field| &field.kind) {
                Some(&Kind::Whole { min, max }) if is_list && value.is_instance_of::<PyList>() => {
                    value
                        .try_iter()?
                        .map(|item| whole(|| spell(&name), &item?, min..=max))
                        .collect::<PyResult<_>>()?
                }
                Some(&Kind::Whole { min, max }) => {
                    whole(|| spell(&name), &value, min..=max)?.into()
                }
                Some(Kind::Flag) => value.is_truthy()?.into(),
                _ => own.json(&value)?,
            };
            own.given.insert(name, json);
        }
        Ok(own)
    }

    fn keep(&mut self, source: &joute_files::Source) {
        self.files = std::mem::take(&mut self.files).with(source.name(), source.clone());
    }

    /// A `Source` becomes a file, and stands for its name.
    fn json(&mut self, value: &Bound<PyAny>) -> PyResult<Json> {
        if let Ok(source) = value.cast::<Source>() {
            let source = &source.get().0;
            let names = (1..).map(|number| {
                if number == 1 {
                    source.name().to_owned()
                } else {
                    format!("{} ({number})", source.name())
                }
            });
            let name = names
                .into_iter()
                .find(|name| self.files.version(name).is_none())
                .unwrap_or_default();
            self.files = std::mem::take(&mut self.files).with(&name, source.clone());
            return Ok(name.into());
        }
        Ok(if let Ok(entries) = value.cast::<PyDict>() {
            entries
                .iter()
                .map(|(key, value)| Ok((key.to_string(), self.json(&value)?)))
                .collect::<PyResult<Given>>()?
                .into()
        } else if value.is_instance_of::<PyList>() || value.is_instance_of::<PyTuple>() {
            value.try_iter()?.map(|item| self.json(&item?)).collect::<PyResult<_>>()?
        } else if let Ok(flag) = value.cast::<PyBool>() {
            flag.is_true().into()
        } else if let Ok(whole) = value.extract::<i64>() {
            whole.into()
        } else {
            value
                .extract::<f64>()
                .ok()
                .filter(|number| number.is_finite())
                .map_or_else(|| value.to_string().into(), Into::into)
        })
    }
}
