//! Cells, written out as lines with semicolons.

use std::collections::BTreeMap;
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
    /// By column, the last row and the text of each cell that is merged down to this row.
    merged: BTreeMap<usize, (usize, String)>,
}

impl Grid {
    /// For the next tab of the same workbook.
    pub(super) fn next(&self) -> Self {
        Self { taken: self.taken + self.text.len(), ..Self::default() }
    }

    /// Cells come in reading order. One that is merged over a `height` of several rows counts in
    /// each of them that holds something else.
    pub(super) fn put(
        &mut self,
        row: usize,
        column: usize,
        height: usize,
        text: &str,
    ) -> Result<(), Problem> {
        if text.trim().is_empty() {
            return Ok(());
        }
        if row > self.row {
            self.end_row()?;
            self.merged.retain(|_, &mut (last_row, _)| last_row >= row);
        }
        self.repeat_merged(row, column)?;
        if height > 1 {
            self.merged.insert(column, (row.saturating_add(height - 1), text.to_owned()));
        }
        self.write(row, column, text)
    }

    /// Due after a tab's last cell.
    pub(super) fn end_row(&mut self) -> Result<(), Problem> {
        self.repeat_merged(self.row, usize::MAX)
    }

    fn repeat_merged(&mut self, row: usize, before: usize) -> Result<(), Problem> {
        let first = if row == self.row { self.column.saturating_add(1) } else { 0 };
        let merged = std::mem::take(&mut self.merged);
        for (&column, (_, text)) in merged.range(first.min(before)..before) {
            self.write(row, column, text)?;
        }
        self.merged = merged;
        Ok(())
    }

    fn write(&mut self, row: usize, column: usize, text: &str) -> Result<(), Problem> {
        if row >= MAX_LINES {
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

        let is_quoted = text.contains([SEPARATOR, '"', '#']) || text.contains("//");
        let quote = is_quoted.then_some('"');
        self.text.extend(quote);
        for character in text.chars() {
            match character {
                '"' => self.text.push_str("\"\""),
                _ if character.is_whitespace() => self.text.push(' '),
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
