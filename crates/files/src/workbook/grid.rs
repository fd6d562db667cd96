//! Cells, written out as lines with semicolons.

use std::iter::repeat_n;

use super::{SEPARATOR, TOO_LARGE};
use crate::{MAX_BYTES, MAX_LINES, Problem};

#[derive(Default)]
pub(super) struct Grid {
    text: String,
    /// Of the last cell written, from 0.
    row: usize,
    column: usize,
    cells: usize,
    /// What the workbook's earlier tabs take of the limit.
    taken: usize,
}

impl Grid {
    /// For the next tab of the same workbook.
    pub(super) fn next(&self) -> Self {
        Self { taken: self.taken + self.text.len(), ..Self::default() }
    }

    /// Cells come in reading order.
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        if text.trim().is_empty() {
            return Ok(());
        } else if row >= MAX_LINES {
            return Err(Problem::TooManyLines { limit: MAX_LINES });
        } else if self.cells > 0 && (row, column) <= (self.row, self.column) {
            return Err(Problem::DamagedWorkbook);
        }
        let gap = if row == self.row { column - self.column } else { column };
        if gap.saturating_add(self.taken + self.text.len() + text.len()) > MAX_BYTES {
            return Err(TOO_LARGE);
        }
        self.text.extend(repeat_n('\n', row - self.row).chain(repeat_n(SEPARATOR, gap)));
        (self.row, self.column, self.cells) = (row, column, self.cells + 1);

        // A failed formula must be refused where it stands, not pass for a comment.
        let is_failure = text.starts_with('#') && (text.ends_with(['!', '?']) || text == "#N/A");
        let text = if is_failure && !text.contains(' ') { &text[1..] } else { text };
        let is_quoted = text.contains([SEPARATOR, '"', '#']) || text.contains("//");
        let quote = is_quoted.then_some('"');
        self.text.extend(quote);
        for character in text.chars() {
            match character {
                '"' => self.text.push_str("\"\""),
                '\n' | '\r' | '\u{2028}' | '\u{2029}' => self.text.push(' '),
                _ => self.text.push(character),
            }
        }
        self.text.extend(quote);
        Ok(())
    }

    pub(super) fn cells(&self) -> usize {
        self.cells
    }

    pub(super) fn into_text(self) -> String {
        self.text
    }
}
