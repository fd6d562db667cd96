//! Excel's workbooks.

use std::collections::HashMap;

use super::xml::{Piece, walk};
use super::{Archive, Grid, MAX_TABS, Tab, UNCOMPUTED, shown_number};
use crate::Problem;

/// How a cell shows its number.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Look {
    #[default]
    Plain,
    Percent,
    Date,
}

/// What all tabs share.
struct Book {
    strings: Vec<Box<str>>,
    looks: Vec<Look>,
    /// A program that computes nothing wrote it, and may have left 0 for a formula's value.
    is_uncomputed: bool,
}

pub(super) fn tabs(workbook: &str, archive: &mut Archive) -> Result<Vec<Tab>, Problem> {
    let mut optional = |name| archive.part(name).map(Option::unwrap_or_default);
    let book = Book {
        strings: strings(&optional("xl/sharedStrings.xml")?)?,
        looks: looks(&optional("xl/styles.xml")?)?,
        is_uncomputed: workbook.contains(r#"fullCalcOnLoad="1""#),
    };
    let mut parts = HashMap::new();
    walk(&optional("xl/_rels/workbook.xml.rels")?, |piece| {
        if let Piece::Open("Relationship", tag) = piece {
            parts.extend(tag.get("Id").zip(tag.get("Target")));
        }
        Ok(())
    })?;

    let mut tabs: Vec<Tab> = Vec::new();
    walk(workbook, |piece| {
        let Piece::Open("sheet", tag) = piece else { return Ok(()) };
        if tabs.len() == MAX_TABS {
            return Err(Problem::TooManyEntries { limit: MAX_TABS });
        }
        let target = tag.get("id").and_then(|id| parts.get(&id)).ok_or(Problem::DamagedWorkbook)?;
        let path = target.strip_prefix('/').map_or_else(|| format!("xl/{target}"), str::to_owned);
        let mut grid = tabs.last().map(|tab| tab.grid.next()).unwrap_or_default();
        fill(&mut grid, &archive.part(&path)?.ok_or(Problem::DamagedWorkbook)?, &book)?;
        let is_hidden = tag.get("state").is_some_and(|state| state != "visible");
        tabs.push(Tab { name: tag.get("name").unwrap_or_default(), is_hidden, grid });
        Ok(())
    })?;
    Ok(tabs)
}

/// Gathers the text of a cell or of a shared string, without its phonetic guide.
#[derive(Default)]
struct Content {
    text: String,
    is_wanted: bool,
    is_phonetic: bool,
}

impl Content {
    fn see(&mut self, piece: &Piece) {
        match piece {
            Piece::Open("t" | "v", _) => self.is_wanted = !self.is_phonetic,
            Piece::Close("t" | "v") => self.is_wanted = false,
            Piece::Open("rPh", _) => self.is_phonetic = true,
            Piece::Close("rPh") => self.is_phonetic = false,
            Piece::Text(text) if self.is_wanted => self.text.push_str(text),
            _ => {}
        }
    }

    fn take(&mut self) -> String {
        std::mem::take(&mut self.text).replace("_x000D_", "")
    }
}

fn strings(xml: &str) -> Result<Vec<Box<str>>, Problem> {
    let (mut strings, mut content) = (Vec::new(), Content::default());
    walk(xml, |piece| {
        match piece {
            Piece::Close("si") => strings.push(content.take().trim().into()),
            _ => content.see(&piece),
        }
        Ok(())
    })?;
    Ok(strings)
}

/// For each style.
fn looks(xml: &str) -> Result<Vec<Look>, Problem> {
    let (mut looks, mut custom, mut is_for_cells) = (Vec::new(), HashMap::new(), false);
    walk(xml, |piece| {
        match piece {
            Piece::Open("numFmt", tag) => {
                custom.extend(tag.number("numFmtId").zip(tag.get("formatCode").map(look_of)));
            }
            Piece::Open("cellXfs", _) => is_for_cells = true,
            Piece::Close("cellXfs") => is_for_cells = false,
            Piece::Open("xf", tag) if is_for_cells => {
                let format = tag.number("numFmtId").unwrap_or(0);
                looks.push(custom.get(&format).copied().unwrap_or(match format {
                    9 | 10 => Look::Percent,
                    14..=22 | 45..=47 => Look::Date,
                    _ => Look::Plain,
                }));
            }
            _ => {}
        }
        Ok(())
    })?;
    Ok(looks)
}

/// What is quoted, bracketed or escaped in a format is mere decoration.
fn look_of(format: String) -> Look {
    let mut signs = format.chars();
    while let Some(sign) = signs.next() {
        match sign.to_ascii_lowercase() {
            '"' => _ = signs.find(|&sign| sign == '"'),
            '[' => _ = signs.find(|&sign| sign == ']'),
            '\\' | '_' | '*' => _ = signs.next(),
            '%' => return Look::Percent,
            'y' | 'm' | 'd' | 'h' => return Look::Date,
            _ => {}
        }
    }
    Look::Plain
}

/// How many rows each merged cell covers, by its row and column.
fn heights(xml: &str) -> Result<HashMap<(usize, usize), usize>, Problem> {
    let row_of = |cell: &str| cell.trim_start_matches(char::is_alphabetic).parse::<usize>().ok();
    let height = |area: String| {
        let (first, last) = area.split_once(':')?;
        let top = row_of(first)?;
        Some(((top, column_of(first)), row_of(last)?.saturating_sub(top).saturating_add(1)))
    };
    let mut heights = HashMap::new();
    walk(if xml.contains("mergeCell") { xml } else { "" }, |piece| {
        if let Piece::Open("mergeCell", tag) = piece {
            heights.extend(tag.get("ref").and_then(height));
        }
        Ok(())
    })?;
    Ok(heights)
}

fn fill(grid: &mut Grid, xml: &str, book: &Book) -> Result<(), Problem> {
    let (Book { strings, looks, is_uncomputed }, heights) = (book, heights(xml)?);
    // Both count from 1, and go up by one where the file leaves them out.
    let (mut row, mut column) = (0_usize, 0_usize);
    let (mut kind, mut look, mut has_formula) = (None, Look::Plain, false);
    let mut content = Content::default();
    walk(xml, |piece| {
        match piece {
            Piece::Open("row", tag) => {
                (row, column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0);
            }
            Piece::Open("c", tag) => {
                column = tag.get("r").map_or(column + 1, |reference| column_of(&reference));
                look = looks.get(tag.number("s").unwrap_or(0)).copied().unwrap_or_default();
                (kind, has_formula, content) = (tag.get("t"), false, Content::default());
            }
            Piece::Open("f", _) => has_formula = true,
            Piece::Close("c") => {
                let stored = content.take();
                let shown = match (kind.as_deref().unwrap_or("n"), look) {
                    ("n", _)
                        if has_formula
                            && (stored.is_empty() || (stored == "0" && *is_uncomputed)) =>
                    {
                        UNCOMPUTED.to_owned()
                    }
                    _ if stored.is_empty() => return Ok(()),
                    ("s", _) => {
                        let shared = stored.parse().ok().and_then(|at: usize| strings.get(at));
                        shared.ok_or(Problem::DamagedWorkbook)?.to_string()
                    }
                    ("b", _) => (stored == "1").to_string(),
                    // Its count of days must not pass for a number.
                    ("n", Look::Date) => "(date)".to_owned(),
                    ("n", _) => shown_number(&stored, look == Look::Percent),
                    _ => stored,
                };
                let height = heights.get(&(row, column)).copied().unwrap_or(1);
                grid.put(row.saturating_sub(1), column.saturating_sub(1), height, &shown)?;
            }
            _ => content.see(&piece),
        }
        Ok(())
    })?;
    grid.end_row()
}

/// 28 for `AB7`.
fn column_of(reference: &str) -> usize {
    let letters = reference.bytes().take_while(u8::is_ascii_uppercase).take(3);
    letters.fold(0, |column, letter| 26 * column + usize::from(letter - b'A') + 1)
}
