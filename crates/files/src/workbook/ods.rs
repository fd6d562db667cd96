//! LibreOffice's workbooks (OpenDocument 1.3, part 3).

use std::collections::HashSet;

use super::package::Package;
use super::xml::{Piece, Tag, walk};
use super::{TOO_LARGE, Tabs, shown_number};
use crate::{Problem, no_value};

/// As many as a spreadsheet has columns.
const MAX_CELLS_IN_ROW: usize = 16_384;

/// Finds no tab in any other kind of archive.
pub(super) fn read(package: &mut Package, tabs: &mut Tabs) -> Result<(), Problem> {
    let declared = match package.part("mimetype")? {
        Some(kind) => kind,
        None => package.part("meta-inf/manifest.xml")?.unwrap_or_default(),
    };
    if !declared.contains("spreadsheet") {
        return Ok(());
    }
    let content = package.shared_part("content.xml")?.ok_or(Problem::DamagedWorkbook)?;
    let mut reader = Reader::default();
    walk(&content, |piece| reader.see(piece, tabs))
}

#[derive(Default)]
struct Reader {
    style: String,
    hidden_styles: HashSet<String>,
    row: usize,
    row_repeats: usize,
    column: usize,
    /// The cells of this row that hold something.
    cells: Vec<Cell>,
    open: Option<(Cell, Stored)>,
    is_in_paragraph: bool,
    /// How deep within a comment, a drawing or a tab that is not read.
    aside: usize,
}

struct Cell {
    column: usize,
    repeats: usize,
    height: usize,
    text: String,
}

/// What a cell's attributes say of it.
struct Stored {
    kind: String,
    /// From the attribute that goes with its kind.
    value: Option<String>,
    has_formula: bool,
    has_failed: bool,
}

impl Reader {
    fn see(&mut self, piece: Piece, tabs: &mut Tabs) -> Result<(), Problem> {
        match piece {
            Piece::Open(..) if self.aside > 0 => self.aside += 1,
            Piece::Close(_) if self.aside > 0 => self.aside -= 1,
            _ if self.aside > 0 => {}
            Piece::Close("table-cell" | "covered-table-cell") => self.close_cell()?,
            _ if self.open.is_some() => self.see_in_cell(piece),
            Piece::Open("shapes" | "dde-links" | "tracked-changes", _) => self.aside = 1,
            Piece::Open("style", tag) => self.style = tag.get("name").unwrap_or_default(),
            Piece::Open("table-properties", tag)
                if tag.get("display").is_some_and(|shown| shown == "false") =>
            {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            Piece::Open("table", tag) => {
                let is_hidden =
                    tag.get("style-name").is_some_and(|it| self.hidden_styles.contains(&it));
                let grid = tabs.open(tag.get("name").unwrap_or_default(), is_hidden)?;
                (self.row, self.aside) = (0, usize::from(grid.is_none()));
            }
            Piece::Close("table") => tabs.last_grid().ok_or(Problem::DamagedWorkbook)?.end_row()?,
            Piece::Open("table-row", tag) => {
                (self.row_repeats, self.column) = (repeats(&tag, "number-rows-repeated"), 0);
            }
            Piece::Close("table-row") => self.close_row(tabs)?,
            Piece::Open("table-cell" | "covered-table-cell", tag) => self.open_cell(&tag),
            _ => {}
        }
        Ok(())
    }

    fn see_in_cell(&mut self, piece: Piece) {
        match piece {
            Piece::Open("p" | "h", _) => self.is_in_paragraph = true,
            Piece::Close("p" | "h") => {
                self.write(" ");
                self.is_in_paragraph = false;
            }
            Piece::Open("s" | "tab" | "line-break", _) => self.write(" "),
            Piece::Open("list" | "list-item" | "section", _) => {}
            Piece::Open("annotation" | "note" | "ruby-text" | "frame", _) => self.aside = 1,
            Piece::Open(..) if !self.is_in_paragraph => self.aside = 1,
            Piece::Text(text) => self.write(text),
            Piece::Open(..) | Piece::Close(_) => {}
        }
    }

    fn write(&mut self, text: &str) {
        if let Some((cell, _)) = self.open.as_mut().filter(|_| self.is_in_paragraph) {
            cell.text.push_str(text);
        }
    }

    fn open_cell(&mut self, tag: &Tag) {
        let (height, repeats) =
            (repeats(tag, "number-rows-spanned"), repeats(tag, "number-columns-repeated"));
        let cell = Cell { column: self.column, repeats, height, text: String::new() };
        self.open = Some((cell, Stored::of(tag)));
        self.column = self.column.saturating_add(repeats);
    }

    fn close_cell(&mut self) -> Result<(), Problem> {
        let Some((cell, stored)) = self.open.take() else { return Ok(()) };
        let text = stored.shown(&cell.text).trim().to_owned();
        self.cells.extend((!text.is_empty()).then_some(Cell { text, ..cell }));
        if self.cells.len() > MAX_CELLS_IN_ROW { Err(TOO_LARGE) } else { Ok(()) }
    }

    /// A million empty rows cost nothing; repeated values stop at the grid's limits.
    fn close_row(&mut self, tabs: &mut Tabs) -> Result<(), Problem> {
        let (cells, end) =
            (std::mem::take(&mut self.cells), self.row.saturating_add(self.row_repeats));
        let grid = tabs.last_grid().ok_or(Problem::DamagedWorkbook)?;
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

impl Stored {
    fn of(tag: &Tag) -> Self {
        // LibreOffice adds a second attribute of this name, which alone can say `error`.
        let kinds: Vec<_> = tag.all("value-type").collect();
        let kind = kinds.first().cloned().unwrap_or_default();
        let value = tag.get(match &*kind {
            "string" => "string-value",
            "boolean" => "boolean-value",
            _ => "value",
        });
        let has_failed = kinds.iter().any(|kind| kind == "error");
        Self { kind, value, has_formula: tag.get("formula").is_some(), has_failed }
    }

    /// `paragraphs` is the text that was displayed, which is empty only if there was no paragraph.
    fn shown(self, paragraphs: &str) -> String {
        let displayed = paragraphs.trim();
        let is_text = matches!(&*self.kind, "" | "string" | "void");
        // Other programs store a failed formula as 0. A column that is too narrow shows `###`.
        let shows_failure =
            displayed.strip_prefix("Err").is_some_and(|code| code.trim_start().starts_with(':'))
                || (!is_text
                    && displayed
                        .strip_prefix('#')
                        .is_some_and(|it| it.starts_with(char::is_alphabetic)))
                || no_value::problem(displayed).is_some_and(|_| displayed.starts_with('#'));
        match (&*self.kind, self.value) {
            _ if self.has_failed || (self.has_formula && shows_failure) => {
                no_value::failure(displayed).to_owned()
            }
            ("date" | "time", _) => no_value::DATE.to_owned(),
            (_, None) if self.has_formula && (paragraphs.is_empty() || !is_text) => {
                no_value::UNCOMPUTED.to_owned()
            }
            ("string" | "boolean", Some(value)) => value,
            (kind, Some(value)) => match value.trim().parse() {
                Ok(number) => shown_number(number, is_percent(kind, number, displayed)),
                Err(_) => value,
            },
            (_, None) => displayed.to_owned(),
        }
    }
}

/// A conditional format shows some numbers of one kind as the other, so what is displayed decides.
/// A `%` that is mere decoration leaves the number as it is.
fn is_percent(kind: &str, number: f64, displayed: &str) -> bool {
    let digits =
        displayed.replace(',', ".").replace(|it: char| !it.is_ascii_digit() && it != '.', "");
    match digits.parse::<f64>() {
        Ok(_) if !displayed.contains(['%', '٪', '％']) => false,
        Ok(seen) if kind != "percentage" => {
            (seen - 100.0 * number.abs()).abs() < (seen - number.abs()).abs()
        }
        _ => kind == "percentage",
    }
}

fn repeats(tag: &Tag, attribute: &str) -> usize {
    tag.number(attribute).unwrap_or(1).clamp(1, u32::MAX as usize)
}
