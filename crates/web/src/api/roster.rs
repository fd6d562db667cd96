//! A roster as a table of cells, each with its errors. Edits go to the text, so comments stay.

use std::sync::Arc;

use joute_fighters::Roster;
use joute_files::{Comments, Diagnostic, Row, Severity, Source, looks_numeric};
use joute_view::fighters::fighter_json;
use serde::Deserialize;
use serde_json::{Value, json};

use super::lineup::Match;
use crate::App;
use crate::call::Call;
use crate::fault::{Outcome, Problem, diagnostic_json};

/// Five for each of the most fighters that the lab takes, and a few headers.
const MAX_ROWS: usize = 5 * joute_lab::MAX_ROSTER + 100;
const MAX_COLUMNS: usize = 32;
const NEW_FIGHTER: [&str; 5] = [
    "?;1200;1200;220;80;15;150",
    "A;;100;0;0;20",
    "B;;120;0;3;30",
    "C;;110;0;2;25",
    "D;;220;0;3;70",
];

/// Rows and columns count from 0.
#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
enum Edit {
    Set { row: usize, column: usize, value: String },
    Add { name: String },
    Remove { row: usize, count: usize },
}

#[derive(Deserialize)]
pub(super) struct Asked {
    /// The embedded roster if absent.
    text: Option<String>,
    #[serde(flatten)]
    pub(super) files: Match,
    edit: Option<Edit>,
}

impl Asked {
    pub(super) fn source(&self) -> Source {
        Source::from_text("personnages.txt", self.text.as_deref().unwrap_or(Roster::EMBEDDED_TEXT))
    }
}

fn rows(source: &Source) -> Outcome<Vec<Row>> {
    let rows: Vec<_> = source.rows(Comments::Slashes).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS {
        Err(Problem::TooManyRows { limit: MAX_ROWS }.into())
    } else {
        Ok(rows)
    }
}

fn edited(source: &Source, edit: &Edit) -> Outcome<Source> {
    let (rows, mut text) = (rows(source)?, source.text().to_owned());
    let row = |index: usize| rows.get(index).ok_or(Problem::OutOfDate);
    match edit {
        Edit::Set { row: index, column, value } => {
            let (row, column) = (row(*index)?, (*column).min(MAX_COLUMNS));
            let mut cells: Vec<_> = (0..row.cells().len().max(column + 1))
                .map(|index| &*row.cell(index).text)
                .collect();
            let value = joute_files::tidy(value);
            cells[column] = &value;
            text.replace_range(row.span().start..row.span().end, &row.write(cells));
        }
        Edit::Add { name } => {
            let name = joute_files::tidy(name);
            for line in NEW_FIGHTER {
                let cells = line.split(';').map(|cell| if cell == "?" { &*name } else { cell });
                text += &format!(
                    "\n{}",
                    rows.last().map_or_else(
                        || cells.clone().collect::<Vec<_>>().join(";"),
                        |row| row.write(cells.clone())
                    )
                );
            }
            text.push('\n');
        }
        Edit::Remove { row: first, count } => {
            text.replace_range(
                row(*first)?.span().start
                    ..row(first.saturating_add(count.saturating_sub(1)))?.span().end,
                "",
            );
        }
    }
    Ok(Source::from_text(source.name(), &text))
}

/// Its row, and its column unless it is about the whole row.
fn cell_of(rows: &[Row], found: &Diagnostic<impl Sized>) -> Option<(usize, Option<usize>)> {
    let span = found.place.as_ref()?.span;
    let index = rows.partition_point(|row| row.span().start <= span.start).checked_sub(1)?;
    let cells = rows[index].cells();
    let column =
        cells.iter().position(|cell| cell.span.start <= span.start && span.start <= cell.span.end);
    Some((index, column.filter(|_| span != rows[index].span())))
}

pub(super) fn check(app: &Arc<App>, call: &Call) -> Outcome {
    let (lang, asked): (_, Asked) = (call.lang, call.json()?);
    let source = asked
        .edit
        .as_ref()
        .map_or_else(|| Ok(asked.source()), |edit| edited(&asked.source(), edit))?;
    let (rules, rows) = (asked.files.rules(app)?, rows(&source)?);
    let (roster, report) = match Roster::read(&source, &rules) {
        Ok(read) => (Some(read.value), read.warnings),
        Err(report) => (None, report),
    };
    let listed = |severity: Severity| -> Value {
        let entry = |found| {
            let (mut document, cell) =
                (diagnostic_json(lang, source.name(), found), cell_of(&rows, found));
            (document["row"], document["column"]) =
                (json!(cell.map(|cell| cell.0)), json!(cell.and_then(|cell| cell.1)));
            document
        };
        report.diagnostics.iter().filter(|found| found.severity == severity).map(entry).collect()
    };
    // Only for the table's look: a fighter has numbers where a skill has its description.
    let is_fighter = |row: &Row| {
        looks_numeric(&row.cell(1).text)
            || (row.cells().len() >= 7 && (2..7).all(|index| looks_numeric(&row.cell(index).text)))
    };
    let row = |row: &Row| {
        let cells: Vec<_> = row.cells().iter().take(MAX_COLUMNS).map(|cell| &cell.text).collect();
        json!({ "line": source.line_of(row.span()), "fighter": is_fighter(row), "cells": cells })
    };
    let fighters: Value = roster
        .iter()
        .flat_map(Roster::fighters)
        .map(|fighter| fighter_json(fighter, &rules))
        .collect();
    Ok(json!({
        "valid": roster.is_some(),
        "problems": listed(Severity::Error),
        "warnings": listed(Severity::Warning),
        "fighters": fighters,
        "text": source.text(),
        "rows": rows.iter().map(row).collect::<Value>(),
    })
    .into())
}
