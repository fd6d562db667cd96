//! Méta-Baron: catalogues, compendiums and sheets.

mod fight;
mod table;

use std::sync::atomic::Ordering;

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_files::{Report, Severity};
use joute_metabaron::{
    Archetype, Character, Draft, Import, Problem, Totals, Unreachable, random_characters,
};
use joute_view::{metabaron as view, problems};
use pyo3::prelude::*;
use serde_json::json;

use crate::source::{Source, accept, input_error, warnings};
use crate::wait::interruptible;
use crate::words::{Answer, answer, bad_value, lang, refuse};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("CATALOGUE_TEXT", joute_metabaron::Catalogue::EMBEDDED_TEXT)?;
    module.add_class::<Catalogue>()?;
    module.add_class::<Compendium>()?;
    module.add_class::<Sheet>()?;
    module.add_class::<fight::Fight>()?;
    table::register(module)
}

fn totals(tpa: Option<&str>, tpc: Option<&str>) -> PyResult<Totals<Option<DiceCode>>> {
    let parse = |name, text: Option<&str>| {
        text.map(str::parse).transpose().map_err(|problem| bad_value(name, &problem))
    };
    Ok(Totals { tpa: parse("tpa", tpa)?, tpc: parse("tpc", tpc)? })
}

fn totals_or(tpa: Option<&str>, tpc: Option<&str>, usual: Totals) -> PyResult<Totals> {
    let given = totals(tpa, tpc)?;
    Ok(Totals { tpa: given.tpa.unwrap_or(usual.tpa), tpc: given.tpc.unwrap_or(usual.tpc) })
}

fn refuse_total(total: Unreachable) -> PyErr {
    refuse(&total.budget.acronym().to_lowercase(), view::unreachable(lang(), total))
}

#[pyclass(frozen, module = "joute._joute")]
struct Catalogue {
    #[pyo3(get)]
    source: Py<Source>,
    catalogue: joute_metabaron::Catalogue,
}

#[pymethods]
impl Catalogue {
    #[new]
    fn new(source: Py<Source>) -> PyResult<Self> {
        Ok(Self { catalogue: accept(joute_metabaron::Catalogue::read(&source.get().0))?.0, source })
    }

    fn __getnewargs__(&self) -> (&Py<Source>,) {
        (&self.source,)
    }

    fn entries(&self) -> String {
        let catalogue = &self.catalogue;
        let entry = |id| {
            let joute_metabaron::Entry { name, rank, min, max, attribute, .. } = &catalogue[id];
            let attribute = &catalogue[*attribute].name;
            json!({ "name": name, "kind": rank, "attribute": attribute, "min": min, "max": max })
        };
        json!(catalogue.ids().map(entry).collect::<Vec<_>>()).to_string()
    }

    fn check(&self, sheet: &Source, tpa: Option<&str>, tpc: Option<&str>) -> PyResult<Answer> {
        let verdict = joute_metabaron::check(&sheet.0, &self.catalogue, totals(tpa, tpc)?);
        let lines = [problems::report(lang(), &verdict.report), view::verdict(lang(), &verdict)];
        Ok(answer(&view::verdict_json(&verdict), &lines.concat()))
    }

    /// The texts of valid sheets.
    fn random(
        &self,
        py: Python,
        count: usize,
        style: Option<Style>,
        totals: GivenTotals,
        seed: u64,
    ) -> PyResult<Vec<String>> {
        let totals = totals_or(totals.0.as_deref(), totals.1.as_deref(), Totals::USUAL)?;
        let archetype = style.as_ref().map(archetype).transpose()?;
        let texts = interruptible(py, |stop| {
            let drawn = random_characters(&self.catalogue, totals, archetype, Generator::new(seed));
            let drawn = drawn.take(count).take_while(|_| !stop.load(Ordering::Relaxed));
            drawn.map(|sheet| Ok(sheet?.to_string())).collect::<Result<_, _>>()
        });
        texts?.map_err(refuse_total)
    }

    /// The texts of the sound blocks' sheets, and what was found.
    fn stat_blocks(&self, source: &Source) -> PyResult<(Vec<String>, Answer)> {
        let Import { sheets, report } = joute_metabaron::import(&source.0, &self.catalogue);
        if sheets.is_empty() {
            return Err(input_error(report));
        }
        let [errors, warnings] =
            [Severity::Error, Severity::Warning].map(|it| problems::json(&report, it));
        let found =
            json!({ "valid": !report.has_errors(), "problems": errors, "warnings": warnings });
        let texts = sheets.iter().map(ToString::to_string).collect();
        Ok((texts, answer(&found, &problems::report(lang(), &report))))
    }
}

#[pyclass(frozen, module = "joute._joute")]
struct Sheet {
    #[pyo3(get)]
    source: Py<Source>,
    #[pyo3(get)]
    catalogue: Py<Catalogue>,
    sheet: joute_metabaron::Sheet,
    warnings: Report<Problem>,
}

#[pymethods]
impl Sheet {
    #[new]
    fn new(source: Py<Source>, catalogue: Py<Catalogue>) -> PyResult<Self> {
        let read = joute_metabaron::Sheet::read(&source.get().0, &catalogue.get().catalogue);
        let (sheet, warnings) = accept(read)?;
        Ok(Self { source, catalogue, sheet, warnings })
    }

    fn __getnewargs__(&self) -> (&Py<Source>, &Py<Catalogue>) {
        (&self.source, &self.catalogue)
    }

    fn describe(&self) -> Answer {
        (view::sheet_json(&self.sheet).to_string(), self.sheet.to_string())
    }

    fn warnings(&self) -> Answer {
        warnings(&self.warnings)
    }

    /// The text of the sheet, once an archetype has spent what was left.
    fn finish(&self, style: Style, totals: GivenTotals, seed: u64) -> PyResult<String> {
        let (sheet, catalogue) = (&self.sheet, &self.catalogue.get().catalogue);
        let totals =
            totals_or(totals.0.as_deref(), totals.1.as_deref(), sheet.totals_to_finish(catalogue))?;
        let widened = sheet.widen(catalogue);
        let mut draft = Draft::new(&widened, totals).map_err(refuse_total)?;
        if let Some(&(id, _, refusal)) = draft.restore(sheet.answers(&widened)).first() {
            return Err(refuse(
                &widened[id].name,
                view::refusal(lang(), draft.catalogue(), id, refusal),
            ));
        }
        archetype(&style)?.finish(&mut draft, &mut Generator::new(seed));
        Ok(sheet.revised(sheet.identity.clone(), &draft).to_string())
    }
}

impl Sheet {
    fn character(&self) -> Character {
        Character::of(&self.sheet, &self.catalogue.get().catalogue)
    }
}

#[pyclass(frozen, module = "joute._joute")]
struct Compendium {
    source: Option<Py<Source>>,
    catalogue: Py<Catalogue>,
    compendium: joute_metabaron::Compendium,
    warnings: Answer,
}

#[pymethods]
impl Compendium {
    /// Without a source, the embedded one alone.
    #[new]
    fn new(source: Option<Py<Source>>, catalogue: Py<Catalogue>) -> PyResult<Self> {
        let (compendium, warnings) = match &source {
            Some(source) => {
                let read =
                    joute_metabaron::Compendium::read(&source.get().0, &catalogue.get().catalogue);
                accept(read).map(|(compendium, report)| (compendium, warnings(&report)))?
            }
            None => (joute_metabaron::Compendium::embedded().clone(), Answer::default()),
        };
        Ok(Self { source, catalogue, compendium, warnings })
    }

    fn __getnewargs__(&self) -> (&Option<Py<Source>>, &Py<Catalogue>) {
        (&self.source, &self.catalogue)
    }

    fn archetypes(&self) -> Vec<&str> {
        self.compendium.archetypes().iter().map(|archetype| &*archetype.names()[0]).collect()
    }

    fn arsenal(&self) -> Vec<&str> {
        self.compendium.arsenal().iter().filter_map(|gear| gear.title()).collect()
    }

    fn warnings(&self) -> Answer {
        self.warnings.clone()
    }
}

/// An archetype's name, and where to look it up.
type Style = (Py<Compendium>, String);
type GivenTotals = (Option<String>, Option<String>);

fn archetype((compendium, name): &Style) -> PyResult<&Archetype> {
    compendium.get().compendium.archetype(name).map_err(|problem| bad_value("archetype", &problem))
}
