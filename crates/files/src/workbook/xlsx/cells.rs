//! The cells of one of Excel's tabs.

use std::borrow::Cow;
use std::collections::HashMap;

use super::number_format::Look;
use super::strings::{RichText, unescaped};
use super::{Book, is_true};
use crate::Order as _;
use crate::workbook::xml::{Piece, walk};
use crate::workbook::{Grid, shown_number};
use crate::{Problem, no_value};

/// A `c` element.
#[derive(Default)]
struct Stored {
    kind: String,
    style: usize,
    has_formula: bool,
    value: Option<String>,
    inline: Option<String>,
}

pub(super) fn fill(grid: &mut Grid, xml: &str, book: &Book) -> Result<(), Problem> {
    // Both count from 1, and go up by one where the file leaves them out.
    let (mut row, mut column) = (0_usize, 0_usize);
    let (mut cells, mut heights) = (Vec::new(), HashMap::new());
    let (mut stored, mut inline, mut is_in_value) = (Stored::default(), RichText::default(), false);
    walk(xml, |piece| {
        match piece {
            Piece::Open("row", tag) => {
                (row, column) = (tag.number("r").unwrap_or(row.saturating_add(1)), 0);
            }
            Piece::Open("c", tag) => {
                let named = tag.get("r").map(|name| place(&name).ok_or(Problem::DamagedWorkbook));
                (row, column) = named.transpose()?.unwrap_or((row, column + 1));
                let (kind, style) =
                    (tag.get("t").unwrap_or_default(), tag.number("s").unwrap_or(0));
                stored = Stored { kind, style, ..Stored::default() };
            }
            Piece::Open("f", _) => stored.has_formula = true,
            Piece::Open("v", _) => (stored.value, is_in_value) = (Some(String::new()), true),
            Piece::Close("v") => is_in_value = false,
            Piece::Text(text) if is_in_value => stored.value.get_or_insert_default().push_str(text),
            Piece::Close("is") => stored.inline = Some(inline.take()),
            Piece::Close("c") => {
                let shown = std::mem::take(&mut stored).shown(book)?;
                cells.extend((!shown.is_empty()).then_some(((row, column), shown)));
            }
            Piece::Open("mergeCell", tag) => heights.extend(tag.get("ref").and_then(height)),
            _ => inline.see(&piece),
        }
        Ok(())
    })?;
    cells.order_by_key(|(place, _)| *place);
    for (place @ (row, column), shown) in cells {
        let height = heights.get(&place).copied().unwrap_or(1);
        grid.put(row.saturating_sub(1), column.saturating_sub(1), height, &shown)?;
    }
    grid.end_row()
}

impl Stored {
    fn shown(self, book: &Book) -> Result<Cow<'_, str>, Problem> {
        let value = self.value.as_deref().unwrap_or_default().trim();
        let inline =
            self.inline.as_deref().filter(|_| self.kind == "inlineStr" || value.is_empty());
        Ok(match (&*self.kind, inline) {
            ("e", _) => no_value::failure(value).into(),
            (_, Some(text)) => text.to_owned().into(),
            _ if self.is_uncomputed(book) => no_value::UNCOMPUTED.into(),
            _ if value.is_empty() => "".into(),
            ("s", _) => {
                let shared = value.parse().ok().and_then(|index| book.strings.get(index));
                shared.ok_or(Problem::DamagedWorkbook)?.into()
            }
            ("b", _) => is_true(value).to_string().into(),
            ("d", _) => no_value::DATE.into(),
            ("" | "n", _) if let Ok(number) = value.parse() => {
                match book.formats.get(self.style).map_or(Look::Plain, |it| it.look(number)) {
                    // Its count of days must not pass for a number.
                    Look::Date => no_value::DATE.into(),
                    look => shown_number(number, look == Look::Percent).into(),
                }
            }
            _ => unescaped(value).into(),
        })
    }

    /// Only a text may be computed and yet empty.
    fn is_uncomputed(&self, book: &Book) -> bool {
        self.has_formula
            && self.value.as_deref().map(str::trim).is_none_or(|value| match value {
                "" => self.kind != "str" || book.is_uncomputed,
                _ => book.is_uncomputed && self.kind != "s" && value.parse() == Ok(0.0),
            })
    }
}

/// Row 7 and column 28 for `AB7`.
fn place(name: &str) -> Option<(usize, usize)> {
    let name = name.trim().replace('$', "").to_ascii_uppercase();
    let (letters, digits) = name.split_at(name.find(|sign: char| !sign.is_ascii_uppercase())?);
    let next = |column, letter: u8| 26 * column + usize::from(letter - b'A') + 1;
    let column = (1..=3).contains(&letters.len()).then(|| letters.bytes().fold(0, next))?;
    Some((digits.parse().ok()?, column))
}

/// The first cell of a merged area such as `A1:B3`, and how many rows it covers.
fn height(area: String) -> Option<((usize, usize), usize)> {
    let (first, last) = area.split_once(':')?;
    let (first, last) = (place(first)?, place(last)?);
    Some((first, last.0.saturating_sub(first.0).saturating_add(1)))
}
