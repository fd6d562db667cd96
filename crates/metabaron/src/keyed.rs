//! `Compétences : Pilotage ; Navigation`: the lines of compendiums and settings.

use joute_files::{Cell, Row};

/// The key ends at a colon, or has a cell to itself. Empty values are left out.
pub(crate) fn key_and_values(row: &Row) -> (&str, Vec<Cell>) {
    let first = row.cell(0);
    let (key, value) = first.text.split_once(':').unwrap_or((&first.text, ""));
    let values = [Cell { text: value.trim().to_owned(), span: first.span }].into_iter();
    let values = values.chain(row.cells_from(1).to_vec()).filter(|cell| !cell.text.is_empty());
    (key.trim(), values.collect())
}
