//! A roster as a table of cells, each with its errors. Edits go to the text, so comments stay.

use joute_fighters::Roster;
use joute_files::{Comments, Row, Source, looks_numeric};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::check::FighterCard;
use super::files::RulesFile;
use crate::request::wrong_kind;
use crate::values::File;
use crate::{AnyProblem, Context, Format, Kind, Notice, Problem, Result, Value, request};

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
#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "action", rename_all = "lowercase")]
pub enum Edit {
    Set { row: usize, column: usize, value: String },
    Add { name: String },
    Remove { row: usize, count: usize },
}

impl Value for Edit {
    const LABEL: &str = "JSON";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Err(wrong_kind(&text.into()))
    }

    fn from_json(given: &serde_json::Value) -> Result<Self, AnyProblem> {
        Self::deserialize(given).map_err(|_| wrong_kind(given))
    }
}

request! {
    /// The roster is `text`, or else the file `roster`, or else the embedded one.
    pub struct GridRequest {
        text: Option<String>,
        roster: Option<File>,
        rules: RulesFile,
        edit: Option<Edit>,
    }
}

/// A row, with a column unless the whole row is meant.
pub type GridPlace = (usize, Option<usize>);

#[derive(Serialize, JsonSchema)]
pub struct RosterGrid {
    valid: bool,
    fighters: Vec<FighterCard>,
    text: String,
    rows: Vec<GridRow>,
    #[serde(skip)]
    pub notices: Vec<(Notice, Option<GridPlace>)>,
}

#[derive(Serialize, JsonSchema)]
struct GridRow {
    line: usize,
    /// It is only for the table's look: a fighter has numbers where a skill has its description.
    fighter: bool,
    cells: Vec<String>,
}

impl GridRequest {
    pub fn run(self, context: &mut Context) -> Result<RosterGrid> {
        let source = match (&self.text, self.roster.as_deref()) {
            (Some(text), name) => Source::from_text(name.unwrap_or("personnages.txt"), text),
            (None, Some(name)) => context.open(name)?,
            (None, None) => Format::Roster.embedded(),
        };
        let source = self.edit.as_ref().map_or(Ok(source.clone()), |edit| edited(&source, edit))?;
        let (rules, rows) = (self.rules.load(context)?, rows(&source)?);
        let (roster, report) = match Roster::read(&source, &rules) {
            Ok(read) => (Some(read.value), read.warnings),
            Err(report) => (None, report),
        };
        let row = |row: &Row| GridRow {
            line: source.line_of(row.span()),
            fighter: looks_numeric(&row.cell(1).text)
                || (row.cells().len() >= 7
                    && (2..7).all(|index| looks_numeric(&row.cell(index).text))),
            cells: row.cells().iter().take(MAX_COLUMNS).map(|cell| cell.text.to_string()).collect(),
        };
        let placed = |notice| {
            let cell = cell_of(&rows, &notice);
            (notice, cell)
        };
        Ok(RosterGrid {
            valid: roster.is_some(),
            fighters: roster
                .iter()
                .flat_map(Roster::fighters)
                .map(|fighter| FighterCard::of(fighter, &rules))
                .collect(),
            text: source.text().to_owned(),
            rows: rows.iter().map(row).collect(),
            notices: Notice::all_of(report).map(placed).collect(),
        })
    }
}

pub(super) fn rows(source: &Source) -> Result<Vec<Row>> {
    let rows: Vec<_> = source.rows(Comments::Slashes).take(MAX_ROWS + 1).collect();
    if rows.len() > MAX_ROWS {
        Err(Problem::TooManyRows { limit: MAX_ROWS }.into())
    } else {
        Ok(rows)
    }
}

fn edited(source: &Source, edit: &Edit) -> Result<Source> {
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

fn cell_of(rows: &[Row], found: &Notice) -> Option<GridPlace> {
    let span = found.place.as_ref()?.span;
    let index = rows.partition_point(|row| row.span().start <= span.start).checked_sub(1)?;
    let cells = rows[index].cells();
    let column =
        cells.iter().position(|cell| cell.span.start <= span.start && span.start <= cell.span.end);
    Some((index, column.filter(|_| span != rows[index].span())))
}
