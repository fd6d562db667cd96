//! Opening catalogues, compendiums and sheets, and saving sheets.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use joute_files::{Existing, Report, Severity, Source, safe_file_stem, save, save_often};
use joute_metabaron::{Catalogue, Character, Compendium, Problem, Sheet, Totals};
use joute_view::problems::Complaint;
use joute_view::{Lazy, Line, Tone, metabaron, say};
use serde::Serialize;
use serde_json::{Value, json};

use crate::arguments::{CatalogueFile, CompendiumFile};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::Purpose;

/// The one named, else the working folder's, else the embedded one.
pub(super) fn catalogue(
    context: &Context,
    file: &CatalogueFile,
    purpose: Purpose,
) -> Outcome<Catalogue> {
    let path = file.data.as_deref().or_else(|| local(context, "metabaron.txt"));
    let (catalogue, warnings) = context.read(path, Format::Catalogue, purpose, Catalogue::read)?;
    context.tell(&warnings);
    Ok(catalogue)
}

/// The embedded one, with the entries of the file named, else of the working folder's.
pub(super) fn compendium(
    context: &Context,
    file: &CompendiumFile,
    catalogue: &Catalogue,
) -> Outcome<Compendium> {
    let Some(path) = file.compendium.as_deref().or_else(|| local(context, "compendium.txt")) else {
        return Ok(Compendium::embedded().clone());
    };
    let read = |source: &Source| Compendium::read(source, catalogue);
    let (compendium, warnings) =
        context.read(Some(path), Format::Compendium, Purpose::Use, read)?;
    context.tell(&warnings);
    Ok(compendium)
}

fn local<'n>(context: &Context, name: &'n str) -> Option<&'n Path> {
    let path = Some(Path::new(name)).filter(|path| path.is_file())?;
    context.output.aside(&[Tone::Info.line(say!(context.lang, "local-file", file = name))]);
    Some(path)
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Warnings {
    All,
    /// Only what may change a roll.
    AtTheTable,
}

/// A sheet that can be read is opened even if it breaks rules, which are then only warned of.
pub(super) fn sheet(
    context: &Context,
    path: &Path,
    catalogue: &Catalogue,
    wanted: Warnings,
) -> Outcome<(Source, Sheet)> {
    let source = context.open(path, Purpose::Use)?;
    let mut verdict = joute_metabaron::check(&source, catalogue, Totals::default());
    let Some(sheet) = verdict.sheet else {
        return Err(context.refuse_source(&source, Format::Sheet, &verdict.report, Purpose::Use));
    };
    if wanted == Warnings::AtTheTable || sheet.play.is_imported() {
        verdict.report.diagnostics.retain(|found| found.problem.matters_in_play(&sheet));
    }
    warn(context, verdict.report);
    Ok((source, sheet))
}

pub(super) fn character(
    context: &Context,
    path: &Path,
    catalogue: &Catalogue,
) -> Outcome<Character> {
    Ok(Character::of(&sheet(context, path, catalogue, Warnings::AtTheTable)?.1, catalogue))
}

pub(super) fn warn(context: &Context, mut report: Report<Problem>) {
    report.diagnostics.iter_mut().for_each(|diagnostic| diagnostic.severity = Severity::Warning);
    context.tell(&report);
}

/// A problem with this file, or with what was asked of it.
pub(super) fn refuse<P: Serialize>(context: &Context, path: &Path) -> impl Fn(P) -> Failure {
    move |problem| {
        context.refuse_option(&path.display().to_string(), Complaint::of(context.lang, &problem))
    }
}

/// Over the file that it was read from, unless that has changed; or to a new one.
pub(super) fn write_back(context: &Context, sheet: &Sheet, source: &Source, out: &Path) -> Outcome {
    let is_same = out == Path::new(source.name());
    let existing = if is_same { Existing::ReplaceIfStill(source) } else { Existing::Keep };
    save(out, sheet.to_string(), existing).map_err(refuse(context, out))
}

pub(super) fn saved_json(sheet: &Sheet, path: &Path) -> Value {
    let mut document = metabaron::sheet_json(sheet);
    document["file"] = json!(path.display().to_string());
    document
}

/// Prints them, or saves each in `folder` under its own name, never over another file. Only one is
/// in memory at a time.
pub(super) fn deliver(
    context: &Context,
    sheets: &Lazy<Sheet>,
    folder: Option<&Path>,
    head: Value,
) -> Outcome {
    #[derive(Serialize)]
    struct Delivered<'a> {
        #[serde(flatten)]
        head: Value,
        characters: Lazy<'a, Value>,
    }
    let Some(folder) = folder else {
        let characters = Lazy::new(|| sheets.iter().map(|sheet| metabaron::sheet_json(&sheet)));
        let spaced = |sheet| [Line::default()].into_iter().chain(metabaron::sheet(&sheet));
        return context
            .answer(|| Delivered { head, characters }, || sheets.iter().flat_map(spaced).skip(1));
    };
    fs::create_dir_all(folder)
        .map_err(joute_files::Problem::from)
        .map_err(refuse(context, folder))?;
    let path = |sheet: &Sheet, number: u32| {
        let suffix = if number > 1 { format!("-{number}") } else { String::new() };
        folder.join(format!("{}{suffix}.txt", safe_file_stem(&sheet.identity.name)))
    };
    let (mut numbers, mut last_by_name) = (Vec::new(), HashMap::new());
    for sheet in sheets.iter() {
        let number = last_by_name.entry(sheet.identity.name.clone()).or_insert(0);
        loop {
            *number += 1;
            let path = path(&sheet, *number);
            let is_taken = path.symlink_metadata().is_ok();
            match (!is_taken).then(|| save_often(&path, sheet.to_string(), Existing::Keep)) {
                None | Some(Err(joute_files::Problem::FileExists)) => {}
                Some(saved) => break saved.map_err(refuse(context, &path))?,
            }
        }
        numbers.push(*number);
    }
    let characters = Lazy::new(|| {
        sheets
            .iter()
            .zip(&numbers)
            .map(|(sheet, &number)| saved_json(&sheet, &path(&sheet, number)))
    });
    let saved = say!(
        context.lang,
        "saved-many",
        count = numbers.len(),
        folder = folder.display().to_string()
    );
    context.answer(|| Delivered { head, characters }, || [Tone::Info.line(saved)])
}
