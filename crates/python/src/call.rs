//! Any use, by its name.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use joute_api::Entry;
use joute_app::lineup::{Lineup, unknown_name};
use joute_app::metabaron::shelf::{files_of_setting, setting_of};
use joute_app::{Context, Effort, Format, Notice, Request, lock};
use joute_engine::Control;
use joute_files::{Disk, Severity, Store, fold};
use joute_view::Lang;
use joute_view::problems::Complaint;
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::{self, Keywords};
use crate::source::Source;
use crate::wait::controlled;
use crate::words::{exception, json, lang, notices, worded};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("STYLE", joute_view::STYLE)?;
    module.add_class::<Reply>()?;
    module.add_function(wrap_pyfunction!(call, module)?)?;
    module.add_function(wrap_pyfunction!(embedded, module)?)?;
    module.add_function(wrap_pyfunction!(setting_files, module)?)?;
    module.add_function(wrap_pyfunction!(check_rules, module)?)?;
    module.add_function(wrap_pyfunction!(place_of, module)?)?;
    module.add_function(wrap_pyfunction!(warriors_named, module)?)
}

/// It is worded in the language that was in use when it was made.
#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Reply(pub(crate) Mutex<Box<dyn joute_api::Reply>>, pub(crate) Lang);

impl From<Box<dyn joute_api::Reply>> for Reply {
    fn from(reply: Box<dyn joute_api::Reply>) -> Self {
        Self(Mutex::new(reply), lang())
    }
}

#[pymethods]
impl Reply {
    /// What the command prints with `--json`.
    fn json(&self, py: Python) -> PyResult<String> {
        let mut heard = Ok(());
        let mut goes_on = || {
            heard = Python::try_attach(|py| py.check_signals()).unwrap_or(Ok(()));
            heard.is_ok()
        };
        let json = py.detach(|| lock(&self.0).json_while(Lang::EN, &mut goes_on));
        heard.map(|()| String::from_utf8_lossy(&json.unwrap_or_default()).into())
    }

    /// What it prints without, less any conclusion.
    fn text(&self) -> String {
        crate::words::text(&lock(&self.0).document(self.1).lines().collect::<Vec<_>>())
    }

    fn html(&self) -> String {
        lock(&self.0).document(self.1).html(self.1)
    }

    fn page(&self) -> String {
        lock(&self.0).document(self.1).page(self.1)
    }

    fn records(&self) -> String {
        json(&lock(&self.0).records())
    }

    fn csv(&self) -> String {
        let reply = lock(&self.0);
        reply.document(self.1).into_csv(&reply.records()).text() + "\n"
    }

    fn attachment(&self) -> Option<Vec<u8>> {
        lock(&self.0).attachment(self.1).map(|attachment| attachment.bytes)
    }

    /// Every error and warning in words, each with its line.
    fn report(&self) -> String {
        notices(lock(&self.0).notices().iter().cloned(), str::to_owned)
    }

    /// In words: the warnings about files, or else the others.
    fn warnings(&self, of_files: bool) -> String {
        let reply = lock(&self.0);
        let wanted = reply.notices().iter().filter(|notice| {
            notice.severity == Severity::Warning && notice.file.is_some() == of_files
        });
        notices(wanted.cloned().map(Notice::brief), str::to_owned)
    }
}

/// `names` gives what Python calls a field, where that is not its own name.
#[pyfunction]
fn call(
    name: &str,
    keywords: &Bound<PyDict>,
    names: HashMap<String, String>,
    threads: Option<&Bound<PyAny>>,
    progress: Option<Py<PyAny>>,
) -> PyResult<Reply> {
    let entry = Entry::named(name).ok_or_else(|| PyKeyError::new_err(name.to_owned()))?;
    let spell = |name: &str| names.get(name).map_or(name, String::as_str).to_owned();
    let Keywords { given, files } = Keywords::of(keywords, &(entry.fields)(), spell)?;
    let (work, store): (_, Arc<dyn Store>) =
        ((entry.read)(&given).map_err(|refusal| exception(refusal, spell))?, Arc::new(files));
    let reply = match work.effort() {
        Effort::Light => keywords.py().detach(|| work.run(&store, &mut Control::unwatched(1))),
        _ => controlled(keywords.py(), arguments::threads(threads)?, progress, move |control| {
            work.run(&store, control)
        })?,
    };
    Ok(reply.map_err(|refusal| exception(refusal, spell))?.into())
}

/// Reads a request that is not a whole use, and does quick work with it.
pub(crate) fn gather<Q: Request, R>(
    keywords: &Bound<PyDict>,
    work: impl FnOnce(Q, &mut Context) -> joute_app::Result<R>,
) -> PyResult<R> {
    let Keywords { given, files } = Keywords::of(keywords, &Q::all_fields(), str::to_owned)?;
    let store: Arc<dyn Store> = Arc::new(files);
    let answer = Context::gather(&store, &mut Control::unwatched(1), |context| {
        work(Q::read(&given)?, context)
    });
    Ok(answer.map_err(|refusal| exception(refusal, str::to_owned))?.response)
}

/// One of Joute's own files, by the name that `joute template` gives it.
#[pyfunction]
fn embedded(name: &str) -> PyResult<Source> {
    Ok(Source(arguments::parsed::<Format>("name", name)?.embedded()))
}

/// From the disk, the files of the setting of this name, or of the one that this sheet names.
#[pyfunction]
fn setting_files(name: Option<String>, sheet: Option<&Source>) -> PyResult<Vec<Source>> {
    let (store, sheet): (Arc<dyn Store>, _) =
        (Arc::new(Disk::anywhere(None)), sheet.map(|sheet| &sheet.0));
    let Some(name) = name.or_else(|| setting_of(sheet?)) else { return Ok(Vec::new()) };
    let answer = Context::gather(&store, &mut Control::unwatched(1), |context| {
        files_of_setting(&name, sheet.map_or("", |sheet| sheet.name()), context)
    });
    let files = answer.map_err(|refusal| exception(refusal, str::to_owned))?.response;
    Ok(files.into_iter().map(Source).collect())
}

#[pyfunction]
fn check_rules(keywords: &Bound<PyDict>) -> PyResult<()> {
    gather(keywords, |file: joute_app::fighters::RulesFile, context| file.load(context).map(drop))
}

fn unknown(file: &Source, problem: &joute_app::Problem) -> PyErr {
    PyKeyError::new_err(worded(file.0.name(), Complaint::of(lang(), problem)))
}

/// Where a name stands among a file's, whatever its case and accents.
#[pyfunction]
fn place_of(file: &Source, name: &str, names: Vec<String>) -> PyResult<usize> {
    let place = names.iter().position(|known| fold(known) == fold(name));
    place.ok_or_else(|| {
        unknown(file, &unknown_name(name, &Vec::from_iter(names.iter().map(String::as_str))))
    })
}

/// The members of the team of this name, or the one warrior.
#[pyfunction]
fn warriors_named(file: &Source, name: &str) -> PyResult<String> {
    let read = joute_app::warriors::Roster::read(&file.0)
        .map_err(|report| exception(report.into(), str::to_owned))?;
    Ok(json(&Lineup::find(&read.value, name).map_err(|problem| unknown(file, &problem))?))
}
