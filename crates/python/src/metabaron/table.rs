//! Rolls, changes to a sheet, and documents. A change gives the text of a new sheet.

use joute_dice::Modifier;
use joute_engine::Generator;
use joute_metabaron::{Conditions, Difficulty, Key, Play, Problem, Quote, Record, Wound};
use joute_view::metabaron::{self as view, Paper, Trial};
use pyo3::prelude::*;
use serde_json::json;

use super::{Compendium, Sheet};
use crate::arguments::one_of;
use crate::dice::wild;
use crate::words::{Answer, answer, bad_value, lang, text};

pub(super) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Attempt>()?;
    module.add_function(wrap_pyfunction!(sheet_changed, module)?)?;
    module.add_function(wrap_pyfunction!(sheet_cost, module)?)?;
    module.add_function(wrap_pyfunction!(sheet_advanced, module)?)?;
    module.add_function(wrap_pyfunction!(sheet_undone, module)?)?;
    module.add_function(wrap_pyfunction!(sheet_document, module)?)?;
    module.add_function(wrap_pyfunction!(sheets_pdf, module)?)?;
    module.add_function(wrap_pyfunction!(sheets_party, module)?)
}

fn at(place: &str) -> impl Fn(Problem) -> PyErr {
    move |problem| bad_value(place, &problem)
}

#[pyclass(frozen, module = "joute._joute")]
struct Attempt(joute_metabaron::Attempt);

#[pymethods]
impl Attempt {
    #[new]
    fn new(
        sheet: &Sheet,
        skill: &str,
        modifier: &str,
        wound: Option<&str>,
        fate: bool,
        wild: &str,
    ) -> PyResult<Self> {
        let conditions = Conditions {
            modifier: modifier.parse::<Modifier>().map_err(|it| bad_value("modifier", &it))?,
            wound: wound.map(Wound::parse).transpose().map_err(at("wound"))?,
            spends_fate: fate,
            wild: self::wild(wild)?,
        };
        sheet.character().attempt(skill, conditions).map(Self).map_err(at("skill"))
    }

    fn roll(&self, at_least: Option<&str>, against: Option<&Self>, seed: u64) -> PyResult<Answer> {
        let (mut document, lines) =
            self.trial(at_least, against)?.roll(lang(), &mut Generator::new(seed));
        document["seed"] = json!(seed);
        Ok(answer(&document, &lines))
    }

    fn odds(&self, at_least: Option<&str>, against: Option<&Self>) -> PyResult<Answer> {
        let trial = self.trial(at_least, against)?;
        Ok(answer(&trial.odds_json(), &trial.odds(lang())))
    }
}

impl Attempt {
    fn trial(&self, at_least: Option<&str>, against: Option<&Self>) -> PyResult<Trial> {
        let at_least = at_least.map(Difficulty::parse_total).transpose().map_err(at("at_least"))?;
        Ok(Trial {
            attempt: self.0.clone(),
            at_least,
            against: against.map(|other| other.0.clone()),
        })
    }
}

fn rewritten(sheet: &Sheet, change: impl FnOnce(&mut Play) -> PyResult<()>) -> PyResult<String> {
    let mut sheet = sheet.sheet.clone();
    change(&mut sheet.play).map(|()| sheet.to_string())
}

/// Each change is the name of an argument, and its value.
#[pyfunction]
fn sheet_changed(
    sheet: &Sheet,
    changes: Vec<(String, String)>,
    compendium: &Compendium,
) -> PyResult<String> {
    const KEYS: [(&str, Key); 4] = [
        ("award", Key::Award),
        ("wound", Key::Wound),
        ("amarax", Key::Amarax),
        ("note", Key::Note),
    ];
    let compendium = &compendium.compendium;
    rewritten(sheet, |play| {
        for (name, value) in &changes {
            let changed = match &**name {
                "remove" => play.remove(value).map(drop),
                "add" => Record::typed(value, compendium).map(|record| play.add(record)),
                _ => Record::parse(one_of("change", name, &KEYS)?, value, compendium)
                    .map(|record| play.add(record)),
            };
            changed.map_err(at(name))?;
        }
        Ok(())
    })
}

fn quote(sheet: &Sheet, skill: &str, by: &str) -> PyResult<Quote> {
    let raise = by.parse().map_err(|problem| bad_value("by", &problem))?;
    sheet.character().quote(skill, raise).map_err(at("skill"))
}

#[pyfunction]
fn sheet_cost(sheet: &Sheet, skill: &str, by: &str) -> PyResult<u32> {
    Ok(quote(sheet, skill, by)?.cost)
}

#[pyfunction]
fn sheet_advanced(sheet: &Sheet, skill: &str, by: &str) -> PyResult<String> {
    rewritten(sheet, |play| play.buy(&quote(sheet, skill, by)?).map_err(at("skill")))
}

#[pyfunction]
fn sheet_undone(sheet: &Sheet) -> PyResult<String> {
    rewritten(sheet, |play| play.undo().map(drop).map_err(at("undo")))
}

#[pyfunction]
fn sheet_document(sheet: &Sheet, to: &str) -> PyResult<String> {
    type Writer = fn(&Sheet) -> String;
    let writers: [(_, Writer); 3] = [
        ("markdown", |sheet| text(&view::markdown(lang(), &sheet.character()))),
        ("stat-block", |sheet| text(&view::stat_block(lang(), &sheet.character()))),
        ("json", |sheet| {
            format!("{:#}", view::character_json(&sheet.sheet, &sheet.catalogue.get().catalogue))
        }),
    ];
    Ok(one_of("to", to, &writers)?(sheet) + "\n")
}

/// With a warning, which may be empty.
#[pyfunction]
fn sheets_pdf(sheets: Vec<PyRef<Sheet>>, paper: &str) -> PyResult<(Vec<u8>, String)> {
    let characters: Vec<_> = sheets.iter().map(|sheet| sheet.character()).collect();
    let pdf = view::pdf(lang(), &characters, one_of("paper", paper, &Paper::NAMED)?);
    Ok((pdf.bytes, pdf.warning.map(|warning| warning.message).unwrap_or_default()))
}

#[pyfunction]
fn sheets_party(sheets: Vec<PyRef<Sheet>>) -> Answer {
    let party: Vec<_> = sheets.iter().map(|sheet| sheet.character()).collect();
    answer(&view::party_json(&party), &view::party(lang(), &party))
}
