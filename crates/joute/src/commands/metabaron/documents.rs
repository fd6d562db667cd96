//! `export`, `party` and `import`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use joute_files::{Existing, Problem, Severity, safe_file_stem, save};
use joute_metabaron::{Catalogue, Character, Import, Sheet};
use joute_view::problems::{self, Complaint};
use joute_view::{Line, metabaron, say};
use serde_json::json;

use super::creation::saved;
use super::files::{self, Warnings};
use crate::arguments::{CatalogueFile, Document, Exporting, SheetFiles};
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;
use crate::input::Purpose;

fn open(context: &Context, given: &SheetFiles) -> Outcome<(Catalogue, Vec<Sheet>, Vec<Character>)> {
    let catalogue = files::catalogue(context, &given.data, Purpose::Use)?;
    let read =
        |path: &PathBuf| Ok(files::sheet(context, path, &catalogue, Warnings::AtTheTable)?.1);
    let sheets: Vec<_> = given.sheets.iter().map(read).collect::<Outcome<_>>()?;
    let characters = sheets.iter().map(|sheet| Character::of(sheet, &catalogue)).collect();
    Ok((catalogue, sheets, characters))
}

pub(super) fn party(context: &Context, given: &SheetFiles) -> Outcome {
    let (.., party) = open(context, given)?;
    context.answer(|| metabaron::party_json(&party), || metabaron::party(context.lang, &party))
}

pub(super) fn export(context: &Context, options: &Exporting) -> Outcome {
    let (lang, (catalogue, sheets, characters)) = (context.lang, open(context, &options.sheets)?);
    let each = match options.to {
        Document::Pdf => return export_pdf(context, options, &characters),
        Document::Json => {
            let all: Vec<_> =
                sheets.iter().map(|it| metabaron::character_json(it, &catalogue)).collect();
            let document =
                if let [only] = &all[..] { only.clone() } else { json!({ "characters": all }) };
            return match &options.out {
                Some(path) => write(context, options, path, format!("{document:#}\n").as_bytes()),
                None => Ok(context.output.json(&document)?),
            };
        }
        Document::Markdown => metabaron::markdown,
        Document::StatBlock => metabaron::stat_block,
    };
    let lines =
        characters.iter().map(|one| each(lang, one)).collect::<Vec<_>>().join(&Line::default());
    let text: String = lines.iter().map(|line| format!("{line}\n")).collect();
    match &options.out {
        Some(path) => write(context, options, path, text.as_bytes()),
        None => context.answer(|| json!({ "text": text }), || lines),
    }
}

/// Without `--out`: to a pipe, or else to a file named after the first character.
fn export_pdf(context: &Context, options: &Exporting, characters: &[Character]) -> Outcome {
    let pdf = metabaron::pdf(context.lang, characters, options.paper.unwrap_or_default());
    pdf.warning.inspect(|it| context.output.aside(&it.lines(context.lang, Severity::Warning)));
    let mut stdout = io::stdout();
    if options.out.is_none() && !stdout.is_terminal() && !context.wants_json {
        return Ok(stdout.write_all(&pdf.bytes).and_then(|()| stdout.flush())?);
    }
    let own = || format!("{}.pdf", safe_file_stem(&characters[0].identity.name)).into();
    write(context, options, &options.out.clone().unwrap_or_else(own), &pdf.bytes)
}

fn write(context: &Context, options: &Exporting, path: &Path, content: &[u8]) -> Outcome {
    let (lang, file) = (context.lang, path.display().to_string());
    let existing = if options.force { Existing::Replace } else { Existing::Keep };
    save(path, content, existing).map_err(|problem| {
        let complaint = Complaint::of(lang, &problem);
        let fix = (problem == Problem::FileExists).then(|| say!(lang, "export-force"));
        context.refuse_option(&file, Complaint { fix: fix.or(complaint.fix), ..complaint })
    })?;
    context.answer(|| json!({ "file": file }), || vec![saved(context, path)])
}

/// The sound blocks are imported even if others have a slip, which fails the command.
pub(super) fn import(
    context: &Context,
    path: &Path,
    data: &CatalogueFile,
    out: Option<&Path>,
) -> Outcome {
    let catalogue = files::catalogue(context, data, Purpose::Use)?;
    let source = context.open(path, Purpose::Check)?;
    let Import { sheets, report } = joute_metabaron::import(&source, &catalogue);
    if sheets.is_empty() {
        return Err(context.refuse_source(&source, Format::StatBlocks, &report, Purpose::Check));
    }
    // Slips come last, where they are seen.
    let (mut slips, mut remarks) = (report.clone(), report.clone());
    slips.diagnostics.retain(|found| found.severity == Severity::Error);
    remarks.diagnostics.retain(|found| found.severity == Severity::Warning);
    remarks.unlisted = 0;
    context.output.aside(&problems::brief_report(context.lang, &remarks));
    context.tell(&slips);
    let document = json!({
        "valid": !report.has_errors(),
        "problems": problems::json(&report, Severity::Error),
        "warnings": problems::json(&report, Severity::Warning),
    });
    files::deliver(context, &sheets[..].into(), out, document)?;
    if report.has_errors() { Err(Failure::Reported) } else { Ok(()) }
}
