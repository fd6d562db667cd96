//! `joute metabaron`.

use std::path::Path;

use joute_dice::DiceCode;
use joute_engine::Generator;
use joute_files::{Existing, Report, Severity, Source, save};
use joute_metabaron::{Catalogue, Problem, Sheet, Totals, random_character};
use joute_terminal::creator::{self, Saved};
use joute_view::problems::Complaint;
use joute_view::{Tone, metabaron, say};
use serde_json::json;

use crate::arguments::{CatalogueFile, GivenTotals, Metabaron, SheetFile};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::Purpose;

const LOCAL_CATALOGUE: &str = "metabaron.txt";

pub(super) fn run(context: &Context, command: Metabaron) -> Outcome {
    let console =
        |is_plain| if is_plain { context.console() } else { context.console().with_keys() };
    match command {
        Metabaron::New { data, out, plain } => {
            let catalogue = catalogue(context, &data, Purpose::Use)?;
            conclude(context, creator::create(console(plain), &catalogue, out.as_deref())?)
        }
        Metabaron::Edit { sheet: file, totals, out, plain } => {
            let (catalogue, source, sheet) = open_sheet(context, &file)?;
            let out = out.unwrap_or(file.sheet);
            let saved =
                creator::edit(console(plain), &catalogue, (&source, &sheet), totals.into(), &out)?;
            if let Some(Saved { sheet, path }) = &saved {
                // Names that the catalogue lacks were kept, so the sheet may still break rules.
                let written = Source::from_text(&path.display().to_string(), &sheet.to_string());
                warn(
                    context,
                    joute_metabaron::check(&written, &catalogue, Totals::default()).report,
                );
            }
            conclude(context, saved)
        }
        Metabaron::Check { sheet, totals } => check(context, &sheet, totals.into()),
        Metabaron::Show(file) => {
            let (.., sheet) = open_sheet(context, &file)?;
            context.answer(|| metabaron::sheet_json(&sheet), || metabaron::sheet(&sheet))
        }
        Metabaron::Random { data, totals, out } => random(context, &data, &totals, out.as_deref()),
    }
}

impl From<GivenTotals> for Totals<Option<DiceCode>> {
    fn from(GivenTotals { tpa, tpc }: GivenTotals) -> Self {
        Self { tpa, tpc }
    }
}

/// The one named, else the working folder's, else the embedded one.
fn catalogue(context: &Context, file: &CatalogueFile, purpose: Purpose) -> Outcome<Catalogue> {
    let local =
        Some(Path::new(LOCAL_CATALOGUE)).filter(|path| file.data.is_none() && path.is_file());
    if local.is_some() {
        context.output.aside(&[Tone::Info.line(say!(
            context.lang,
            "local-catalogue",
            file = LOCAL_CATALOGUE
        ))]);
    }

    let path = file.data.as_deref().or(local);
    let (catalogue, warnings) = context.read(path, Format::Catalogue, purpose, Catalogue::read)?;
    context.tell(&warnings);
    Ok(catalogue)
}

/// A sheet that can be read is opened even if it breaks rules, which are then only warned of.
fn open_sheet(context: &Context, file: &SheetFile) -> Outcome<(Catalogue, Source, Sheet)> {
    let catalogue = catalogue(context, &file.data, Purpose::Use)?;
    let source = context.open(&file.sheet, Purpose::Use)?;
    let verdict = joute_metabaron::check(&source, &catalogue, Totals::default());
    let Some(sheet) = verdict.sheet else {
        return Err(context.refuse_source(&source, Format::Sheet, &verdict.report, Purpose::Use));
    };
    warn(context, verdict.report);
    Ok((catalogue, source, sheet))
}

fn warn(context: &Context, mut report: Report<Problem>) {
    report.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Warning);
    context.tell(&report);
}

fn check(context: &Context, file: &SheetFile, expected: Totals<Option<DiceCode>>) -> Outcome {
    let catalogue = catalogue(context, &file.data, Purpose::Check)?;
    let source = context.open(&file.sheet, Purpose::Check)?;
    let verdict = joute_metabaron::check(&source, &catalogue, expected);
    if verdict.sheet.is_none() && !context.wants_json {
        return Err(context.refuse_source(&source, Format::Sheet, &verdict.report, Purpose::Check));
    }
    context.tell(&verdict.report);
    let printed = context.answer(
        || metabaron::verdict_json(&verdict),
        || metabaron::verdict(context.lang, &verdict),
    );
    if verdict.report.has_errors() { Err(Failure::Reported) } else { printed }
}

fn random(
    context: &Context,
    data: &CatalogueFile,
    given: &GivenTotals,
    out: Option<&Path>,
) -> Outcome {
    let (lang, catalogue, seed) =
        (context.lang, catalogue(context, data, Purpose::Use)?, context.seed());
    let totals = Totals {
        tpa: given.tpa.unwrap_or(Totals::USUAL.tpa),
        tpc: given.tpc.unwrap_or(Totals::USUAL.tpc),
    };
    let sheet =
        random_character(&catalogue, totals, &mut Generator::new(seed)).map_err(|unreachable| {
            let option = format!("--{}", unreachable.budget.acronym().to_lowercase());
            context.refuse_option(&option, metabaron::unreachable(lang, unreachable))
        })?;
    let mut document = metabaron::sheet_json(&sheet);
    document["seed"] = json!(seed);
    let mut lines = metabaron::sheet(&sheet);
    if let Some(path) = out {
        let file = path.display().to_string();
        save(path, sheet.to_string(), Existing::Keep)
            .map_err(|problem| context.refuse_option(&file, Complaint::of(lang, &problem)))?;
        lines = vec![Tone::Info.line(say!(lang, "saved", file = &file))];
        document["file"] = json!(file);
    }
    context.note_seed(seed);
    context.answer(|| document, || lines)
}

/// The dialogue has said it all, except to a program.
fn conclude(context: &Context, saved: Option<Saved>) -> Outcome {
    let document = || match saved {
        Some(Saved { sheet, path }) => {
            let mut document = metabaron::sheet_json(&sheet);
            document["file"] = json!(path.display().to_string());
            document
        }
        None => json!({ "file": null }),
    };
    context.answer(document, Vec::new)
}
