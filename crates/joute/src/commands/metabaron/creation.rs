//! `new`, `edit` and `random`.

use std::path::Path;

use joute_engine::Generator;
use joute_files::{Existing, Source, save};
use joute_metabaron::{
    Archetype, Catalogue, Compendium, Draft, Key, Problem, Record, Sheet, Totals, check,
    random_characters,
};
use joute_terminal::Console;
use joute_terminal::creator::{self, Saved, Setup};
use joute_view::problems::Complaint;
use joute_view::{Lazy, Line, Tone, metabaron, say};
use serde_json::json;

use super::files::{self, Warnings};
use crate::arguments::{Changes, Creating, Making};
use crate::context::Context;
use crate::failure::Outcome;
use crate::format::Format;
use crate::input::Purpose;

fn books(context: &Context, options: &Making) -> Outcome<(Catalogue, Compendium)> {
    let catalogue = files::catalogue(context, &options.data, Purpose::Use)?;
    let compendium = files::compendium(context, &options.compendium, &catalogue)?;
    Ok((catalogue, compendium))
}

fn archetype<'c>(
    context: &Context,
    options: &Making,
    compendium: &'c Compendium,
) -> Outcome<Option<&'c Archetype>> {
    let found = options.archetype.as_ref().map(|name| compendium.archetype(name)).transpose();
    found.map_err(|problem| {
        context.refuse_option("--archetype", Complaint::of(context.lang, &problem))
    })
}

fn setup<'a>(
    context: &Context,
    options: &'a Creating,
    (catalogue, compendium): &'a (Catalogue, Compendium),
) -> Outcome<(Console, Setup<'a>)> {
    let setup = Setup {
        catalogue,
        compendium,
        totals: options.making.totals.into(),
        archetype: archetype(context, &options.making, compendium)?,
        seed: context.seed(),
        resumes: options.resume,
        out: options.making.out.as_deref(),
    };
    if setup.archetype.is_some() {
        context.note_seed(setup.seed);
    }
    Ok((if options.plain { context.console() } else { context.console().with_keys() }, setup))
}

pub(super) fn new(context: &Context, options: &Creating) -> Outcome {
    let books = books(context, &options.making)?;
    let (console, setup) = setup(context, options, &books)?;
    conclude(context, creator::create(console, setup)?)
}

pub(super) fn edit(context: &Context, path: &Path, options: &Creating) -> Outcome {
    let books = books(context, &options.making)?;
    let (console, setup) = setup(context, options, &books)?;
    let source = context.open(path, Purpose::Use)?;
    let report = |source: &Source, sheet: &Sheet| {
        let mut report = check(source, setup.catalogue, Totals::default()).report;
        report
            .diagnostics
            .retain(|it| !sheet.play.is_imported() || it.problem.matters_in_play(sheet));
        report
    };
    let Some(sheet) = Sheet::salvage(&source, setup.catalogue) else {
        let report = check(&source, setup.catalogue, Totals::default()).report;
        return Err(context.refuse_source(&source, Format::Sheet, &report, Purpose::Use));
    };
    files::warn(context, report(&source, &sheet));
    // A workbook holds more than the sheet, so the text goes to a file of its own.
    let out = setup.out.or((!source.is_workbook()).then_some(path));
    let saved = creator::edit(console, Setup { out, ..setup }, &source, sheet)?;
    if let Some(Saved { sheet, path }) = &saved {
        // Names that the catalogue lacks were kept, so the sheet may still break rules.
        let written = Source::from_text(&path.display().to_string(), &sheet.to_string());
        files::warn(context, report(&written, sheet));
    }
    conclude(context, saved)
}

/// The dialogue has said it all, except to a program.
fn conclude(context: &Context, saved: Option<Saved>) -> Outcome {
    let document = || match saved {
        Some(Saved { sheet, path }) => files::saved_json(&sheet, &path),
        None => json!({ "file": null }),
    };
    context.answer(document, Vec::new)
}

/// `edit`, when its options say it all.
pub(super) fn change(
    context: &Context,
    path: &Path,
    options: &Making,
    changes: Changes,
) -> Outcome {
    let (catalogue, compendium) = books(context, options)?;
    let (source, mut sheet) = files::sheet(context, path, &catalogue, Warnings::AtTheTable)?;
    let refuse = |option| {
        move |problem: Problem| context.refuse_option(option, Complaint::of(context.lang, &problem))
    };
    for name in &changes.remove {
        sheet.play.remove(name).map_err(refuse("--remove"))?;
    }
    for text in &changes.add {
        sheet.play.add(Record::typed(text, &compendium).map_err(refuse("--add"))?);
    }
    for text in &changes.note {
        sheet.play.add(Record::parse(Key::Note, text, &compendium).map_err(refuse("--note"))?);
    }
    let counters = [changes.wound.map(Record::Wound), changes.amarax.map(Record::Amarax)];
    counters.into_iter().flatten().for_each(|record| sheet.play.add(record));

    let out = options.out.as_deref().unwrap_or(path);
    files::write_back(context, &sheet, &source, out)?;
    let records = sheet.play.records().iter().map(|record| Line::from(record.to_string()));
    context.answer(|| files::saved_json(&sheet, out), || records.chain([saved(context, out)]))
}

pub(super) fn saved(context: &Context, path: &Path) -> Line {
    Tone::Info.line(say!(context.lang, "saved", file = path.display().to_string()))
}

pub(super) fn random(context: &Context, options: &Making, count: Option<u64>) -> Outcome {
    let ((catalogue, compendium), seed) = (books(context, options)?, context.seed());
    let totals = Totals {
        tpa: options.totals.tpa.unwrap_or(Totals::USUAL.tpa),
        tpc: options.totals.tpc.unwrap_or(Totals::USUAL.tpc),
    };
    let archetype = archetype(context, options, &compendium)?;
    let drawn = || random_characters(&catalogue, totals, archetype, Generator::new(seed));
    let first = Draft::new(&catalogue, totals);
    first.map_err(|unreachable| {
        let option = format!("--{}", unreachable.budget.acronym().to_lowercase());
        context.refuse_option(&option, metabaron::unreachable(context.lang, unreachable))
    })?;
    context.note_seed(seed);
    // Only the totals can make a draw fail, and they were just checked.
    let sheets = Lazy::new(|| drawn().flatten().take(count.unwrap_or(1) as usize));
    if count.is_some() {
        return files::deliver(context, &sheets, options.out.as_deref(), json!({ "seed": seed }));
    }
    let sheet = &sheets.iter().next().expect("the totals can be met");
    let mut document = metabaron::sheet_json(sheet);
    let mut lines = metabaron::sheet(sheet);
    if let Some(path) = &options.out {
        save(path, sheet.to_string(), Existing::Keep).map_err(files::refuse(context, path))?;
        (document, lines) = (files::saved_json(sheet, path), vec![saved(context, path)]);
    }
    document["seed"] = json!(seed);
    context.answer(|| document, || lines)
}
