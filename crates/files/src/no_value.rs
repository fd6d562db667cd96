//! Cells that hold no usable value: a date, a failed formula, or one that was never computed.
//!
//! Each is a mark in a table's text, so that it stays an error wherever that text goes, and does
//! no harm in a title or in a column that nobody reads.

use crate::Problem;

pub(crate) const DATE: &str = "(date)";
pub(crate) const UNCOMPUTED: &str = "=…";
/// Stands for any failure that is not listed below.
const FAILED: &str = "#ERROR!";

/// As spreadsheets show them in English and in French, and so as they export them to CSV.
#[rustfmt::skip]
const FAILURES: [&str; 22] = [
    FAILED, "#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!", "#GETTING_DATA",
    "#SPILL!", "#CALC!", "#FIELD!", "#BLOCKED!", "#CONNECT!", "#UNKNOWN!", "#BUSY!",
    "#N/D", "#NOM?", "#NUL!", "#NOMBRE!", "#VALEUR!", "#PROPAGATION!",
];

/// Why a cell with this text has no value, if it has none.
pub(crate) fn problem(text: &str) -> Option<Problem> {
    match text {
        DATE => Some(Problem::DateInCell),
        UNCOMPUTED => Some(Problem::UncomputedFormula),
        _ if FAILURES.contains(&text) => Some(Problem::FailedFormula { found: text.to_owned() }),
        _ => None,
    }
}

/// The mark for a cell that is known to have failed, and shows this.
pub(crate) fn failure(shown: &str) -> &'static str {
    let shown = shown.replace(char::is_whitespace, "");
    FAILURES.into_iter().find(|&known| known == shown).unwrap_or(FAILED)
}

/// Whether the `#` that opens this text is a failed cell's, and so not a comment's.
pub(crate) fn starts_with_failure(text: &str) -> bool {
    let ends_cell = |rest: &str| rest.is_empty() || rest.starts_with([';', ',', '\t', '"', '\n']);
    FAILURES.iter().filter_map(|known| text.strip_prefix(known)).any(ends_cell)
}
