//! The language in use, and results and errors as Python gets them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use joute_view::problems::Complaint;
use joute_view::{Argument, Lang, Line, say};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;
use serde_json::Value;

use crate::arguments::one_of;

const LANGS: [(&str, Lang); 2] = [("fr", Lang::Fr), ("en", Lang::En)];

static IS_FRENCH: LazyLock<AtomicBool> = LazyLock::new(|| {
    AtomicBool::new(Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()) == Lang::Fr)
});

/// What a command would print with `--json`, and without.
pub(crate) type Answer = (String, String);

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(language, module)?)?;
    module.add_function(wrap_pyfunction!(set_language, module)?)?;
    module.add_function(wrap_pyfunction!(message, module)?)
}

pub(crate) fn lang() -> Lang {
    if IS_FRENCH.load(Ordering::Relaxed) { Lang::Fr } else { Lang::En }
}

/// The language of messages and reports, "fr" or "en": the locale's, unless it was set.
#[pyfunction]
fn language() -> &'static str {
    if lang() == Lang::Fr { "fr" } else { "en" }
}

/// Chooses the language, "fr" or "en", of the messages and reports made from now on.
#[pyfunction]
fn set_language(lang: &str) -> PyResult<()> {
    IS_FRENCH.store(one_of("lang", lang, &LANGS)? == Lang::Fr, Ordering::Relaxed);
    Ok(())
}

/// One of `view`'s messages, for the Python sources.
#[pyfunction]
#[pyo3(name = "say", signature = (id, lang = None, /, **variables))]
fn message(id: &str, lang: Option<&str>, variables: Option<&Bound<PyDict>>) -> PyResult<String> {
    let lang = lang.map_or(Ok(self::lang()), |lang| one_of("lang", lang, &LANGS))?;
    let mut arguments = Vec::new();
    for (name, value) in variables.into_iter().flatten() {
        let value = value.extract().map_or_else(|_| value.to_string().into(), Argument::Count);
        arguments.push((name.to_string(), value));
    }
    Ok(lang.say(id, arguments.iter().map(|(name, value)| (name.as_str(), value.clone()))))
}

pub(crate) fn text(lines: &[Line]) -> String {
    lines.iter().map(Line::to_string).collect::<Vec<_>>().join("\n").trim_matches('\n').to_owned()
}

pub(crate) fn answer(json: &Value, lines: &[Line]) -> Answer {
    (json.to_string(), text(lines))
}

/// On one line, with the argument or key that it concerns in front.
pub(crate) fn worded(place: &str, complaint: Complaint) -> String {
    match complaint.at(lang(), place) {
        Complaint { message, fix: Some(fix) } => {
            say!(lang(), "python-with-fix", message = message, fix = fix)
        }
        Complaint { message, .. } => message,
    }
}

pub(crate) fn refuse(place: &str, complaint: Complaint) -> PyErr {
    PyValueError::new_err(worded(place, complaint))
}

pub(crate) fn bad_value(place: &str, problem: &impl Serialize) -> PyErr {
    refuse(place, Complaint::of(lang(), problem))
}
