//! The language in use, and results and errors as Python gets them.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicBool, Ordering};

use joute_api::Refused;
use joute_app::values::one_of;
use joute_app::{Cause, Notice, Refusal};
use joute_files::Severity;
use joute_view::problems::{self, Complaint};
use joute_view::{Argument, Lang, Line, say};
use pyo3::exceptions::{
    PyFileExistsError, PyFileNotFoundError, PyIsADirectoryError, PyKeyboardInterrupt, PyOSError,
    PyPermissionError, PyTypeError, PyValueError,
};
use pyo3::prelude::*;
use pyo3::types::PyDict;
use serde::Serialize;

pyo3::import_exception!(joute._problems, InputError);

const LANGS: [(&str, Lang); 2] = [("fr", Lang::FR), ("en", Lang::EN)];

static IS_FRENCH: LazyLock<AtomicBool> = LazyLock::new(|| {
    AtomicBool::new(Lang::of_locale(&sys_locale::get_locale().unwrap_or_default()).is_french())
});

/// What a command would print with `--json`, and without.
pub(crate) type Answer = (String, String);

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(language, module)?)?;
    module.add_function(wrap_pyfunction!(set_language, module)?)?;
    module.add_function(wrap_pyfunction!(message, module)?)
}

pub(crate) fn lang() -> Lang {
    if IS_FRENCH.load(Ordering::Relaxed) { Lang::FR } else { Lang::EN }
}

fn named(tag: &str) -> PyResult<Lang> {
    one_of(tag, &LANGS).map_err(|problem| bad_value("lang", &problem))
}

/// The language of messages and reports, "fr" or "en": the locale's, unless it was set.
#[pyfunction]
fn language() -> &'static str {
    lang().tag()
}

/// Chooses the language, "fr" or "en", of the messages and reports made from now on.
#[pyfunction]
fn set_language(lang: &str) -> PyResult<()> {
    IS_FRENCH.store(named(lang)?.is_french(), Ordering::Relaxed);
    Ok(())
}

/// One of `view`'s messages, for the Python sources.
#[pyfunction]
#[pyo3(name = "say", signature = (id, lang = None, /, **variables))]
fn message(id: &str, lang: Option<&str>, variables: Option<&Bound<PyDict>>) -> PyResult<String> {
    let lang = lang.map_or(Ok(self::lang()), named)?;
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

pub(crate) fn json(document: &impl Serialize) -> String {
    serde_json::to_string(document).expect("a response is plain data")
}

pub(crate) fn notices(
    notices: impl Iterator<Item = Notice>,
    spell: impl Fn(&str) -> String,
) -> String {
    text(&notices.flat_map(|notice| problems::lines(lang(), &notice, &spell)).collect::<Vec<_>>())
}

/// The system's refusals raise Python's usual exceptions, a wrong file an `InputError`, and a wrong
/// argument a `ValueError`. `spell` gives a field's name in Python.
pub(crate) fn exception(refusal: Refusal, spell: impl Fn(&str) -> String) -> PyErr {
    let Some(first) = refusal.errors().next().filter(|_| refusal.cause != Cause::Stopped) else {
        return PyKeyboardInterrupt::new_err(());
    };
    let message = on_one_line(problems::placed(lang(), first, &spell));
    match refusal.code() {
        "file_not_found" | "folder_not_found" => PyFileNotFoundError::new_err(message),
        "is_folder" => PyIsADirectoryError::new_err(message),
        "access_denied" => PyPermissionError::new_err(message),
        "file_exists" => PyFileExistsError::new_err(message),
        "disk_full" | "input_output" => PyOSError::new_err(message),
        "wrong_kind" => PyTypeError::new_err(message),
        _ if first.file.is_none() => PyValueError::new_err(message),
        _ => {
            let found = json(&Refused::of(Lang::EN, &refusal).problems);
            // Warnings would only bury what must be mended first.
            let errors = refusal.notices.iter().filter(|notice| notice.severity == Severity::Error);
            InputError::new_err((notices(errors.cloned(), &spell), found))
        }
    }
}

/// On one line, with the argument or key that it concerns in front.
pub(crate) fn worded(place: &str, complaint: Complaint) -> String {
    on_one_line(complaint.at(lang(), place))
}

fn on_one_line(complaint: Complaint) -> String {
    match complaint {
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
