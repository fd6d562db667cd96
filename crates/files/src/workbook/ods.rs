//! LibreOffice's workbooks.

use std::collections::HashSet;

use super::xml::{Piece, Tag, walk};
use super::{MAX_TABS, Tab, shown_number};
use crate::Problem;

pub(super) fn tabs(content: &str) -> Result<Vec<Tab>, Problem> {
    let mut reader = Reader::default();
    walk(content, |piece| reader.see(piece))?;
    reader.tabs.iter_mut().try_for_each(|tab| tab.grid.end_row())?;
    Ok(reader.tabs)
}

#[derive(Default)]
struct Reader {
    tabs: Vec<Tab>,
    style: String,
    hidden_styles: HashSet<String>,
    row: usize,
    row_repeats: usize,
    column: usize,
    /// The cells of this row that hold something.
    cells: Vec<Cell>,
    open: Option<Cell>,
    is_in_paragraph: bool,
    /// How deep within a comment or a drawing, whose text is not the cell's.
    aside: usize,
}

struct Cell {
    column: usize,
    repeats: usize,
    height: usize,
    number: Option<String>,
    text: String,
}

impl Reader {
    fn see(&mut self, piece: Piece) -> Result<(), Problem> {
        match piece {
            Piece::Open(..) if self.aside > 0 => self.aside += 1,
            Piece::Close(_) if self.aside > 0 => self.aside -= 1,
            _ if self.aside > 0 => {}
            Piece::Open("style", tag) => self.style = tag.get("name").unwrap_or_default(),
            Piece::Open("table-properties", tag) => {
                if tag.get("display").is_some_and(|shown| shown == "false") {
                    self.hidden_styles.insert(std::mem::take(&mut self.style));
                }
            }
            Piece::Open("table", tag) => self.open_tab(&tag)?,
            Piece::Open("table-row", tag) => {
                (self.row_repeats, self.column) = (repeats(&tag, "number-rows-repeated"), 0);
            }
            Piece::Close("table-row") => self.close_row()?,
            Piece::Open("table-cell" | "covered-table-cell", tag) => self.open_cell(&tag),
            Piece::Close("table-cell" | "covered-table-cell") => {
                let cell = self.open.take().map(|cell| {
                    let text = cell.number.unwrap_or_else(|| cell.text.trim().to_owned());
                    Cell { text, number: None, ..cell }
                });
                self.cells.extend(cell.filter(|cell| !cell.text.trim().is_empty()));
            }
            Piece::Open("p", _) => self.is_in_paragraph = true,
            Piece::Close("p") => {
                self.write(" ");
                self.is_in_paragraph = false;
            }
            Piece::Open("s" | "tab" | "line-break", _) => self.write(" "),
            Piece::Open(..) if self.open.is_some() && !self.is_in_paragraph => self.aside = 1,
            Piece::Text(text) => self.write(text),
            Piece::Open(..) | Piece::Close(_) => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = self.open.as_mut().filter(|_| self.is_in_paragraph) {
            cell.text.push_str(text);
        }
    }

    fn open_tab(&mut self, tag: &Tag) -> Result<(), Problem> {
        if self.tabs.len() == MAX_TABS {
            return Err(Problem::TooManyEntries { limit: MAX_TABS });
        }
        self.row = 0;
        self.tabs.push(Tab {
            name: tag.get("name").unwrap_or_default(),
            is_hidden: tag.get("style-name").is_some_and(|name| self.hidden_styles.contains(&name)),
            grid: self.tabs.last().map(|tab| tab.grid.next()).unwrap_or_default(),
        });
        Ok(())
    }

    fn open_cell(&mut self, tag: &Tag) {
        let kind = tag.get("value-type").filter(|kind| kind != "string");
        let number = kind.zip(tag.get("value"));
        let number = number.map(|(kind, stored)| shown_number(&stored, kind == "percentage"));
        let (height, repeats) =
            (repeats(tag, "number-rows-spanned"), repeats(tag, "number-columns-repeated"));
        self.open =
            Some(Cell { column: self.column, repeats, height, number, text: String::new() });
        self.column = self.column.saturating_add(repeats);
    }

    /// A million empty rows cost nothing; repeated values stop at the grid's limits.
    fn close_row(&mut self) -> Result<(), Problem> {
        let (cells, end) =
            (std::mem::take(&mut self.cells), self.row.saturating_add(self.row_repeats));
        let grid = &mut self.tabs.last_mut().ok_or(Problem::DamagedWorkbook)?.grid;
        for row in (self.row..end).take_while(|_| !cells.is_empty()) {
            for cell in &cells {
                for column in cell.column..cell.column.saturating_add(cell.repeats) {
                    grid.put(row, column, cell.height, &cell.text)?;
                }
            }
        }
        self.row = end;
        Ok(())
    }
}

fn repeats(tag: &Tag, attribute: &str) -> usize {
    tag.number(attribute).unwrap_or(1).clamp(1, u32::MAX as usize)
}
