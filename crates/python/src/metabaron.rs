//! Méta-Baron: catalogues and sheets.

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_files::Report;
use joute_metabaron::{Problem, Totals, random_character};
use joute_view::{metabaron as view, problems};
use pyo3::prelude::*;
use serde_json::json;

use crate::source::{Source, accept, warnings};
use crate::words::{Answer, answer, bad_value, lang, refuse};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("CATALOGUE_TEXT", joute_metabaron::Catalogue::EMBEDDED_TEXT)?;
    module.add_class::<Catalogue>()?;
    module.add_class::<Sheet>()
}

fn totals(tpa: Option<&str>, tpc: Option<&str>) -> PyResult<Totals<Option<DiceCode>>> {
    let parse = |name, text: Option<&str>| {
        text.map(str::parse).transpose().map_err(|problem| bad_value(name, &problem))
    };
    Ok(Totals { tpa: parse("tpa", tpa)?, tpc: parse("tpc", tpc)? })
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

    /// The text of a valid sheet.
    fn random(&self, tpa: Option<&str>, tpc: Option<&str>, seed: u64) -> PyResult<String> {
        let (given, usual) = (totals(tpa, tpc)?, Totals::USUAL);
        let totals =
            Totals { tpa: given.tpa.unwrap_or(usual.tpa), tpc: given.tpc.unwrap_or(usual.tpc) };
        let sheet = random_character(&self.catalogue, totals, &mut Generator::new(seed));
        sheet.map(|sheet| sheet.to_string()).map_err(|total| {
            refuse(&total.budget.acronym().to_lowercase(), view::unreachable(lang(), total))
        })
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
}
