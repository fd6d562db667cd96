//! Excel's text: runs, phonetic guides, escapes, and the table of shared strings.

use crate::Problem;
use crate::workbook::xml::{Piece, walk};

/// Gathers a string's runs, without its phonetic guide.
#[derive(Default)]
pub(super) struct RichText {
    text: String,
    /// The run that is open.
    run: Option<String>,
    is_phonetic: bool,
}

impl RichText {
    pub(super) fn see(&mut self, piece: &Piece) {
        match piece {
            Piece::Open("t", _) if !self.is_phonetic => self.run = Some(String::new()),
            Piece::Close("t") => self.text += &unescaped(&self.run.take().unwrap_or_default()),
            Piece::Open("rPh", _) => self.is_phonetic = true,
            Piece::Close("rPh") => self.is_phonetic = false,
            Piece::Text(text) => self.run.iter_mut().for_each(|run| run.push_str(text)),
            _ => {}
        }
    }

    pub(super) fn take(&mut self) -> String {
        std::mem::take(&mut self.text)
    }
}

/// The shared strings, end to end, since a hidden tab may bring millions of them.
#[derive(Default)]
pub(super) struct Strings {
    text: String,
    ends: Vec<u32>,
}

impl Strings {
    pub(super) fn read(xml: &str) -> Result<Self, Problem> {
        let (mut strings, mut open) = (Self::default(), RichText::default());
        walk(xml, |piece| {
            if let Piece::Close("si") = piece {
                strings.text += open.take().trim();
                strings.ends.push(strings.text.len() as u32);
            }
            open.see(&piece);
            Ok(())
        })?;
        Ok(strings)
    }

    pub(super) fn get(&self, index: usize) -> Option<&str> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start as usize..end as usize)
    }
}

/// `_x000B_` is a UTF-16 unit that XML could not hold, and `_x005F_` a plain underscore.
pub(super) fn unescaped(text: &str) -> String {
    if !text.contains("_x") {
        return text.to_owned();
    }
    let escape = |text: &str| {
        let (digits, after) = text.strip_prefix("_x")?.split_at_checked(4)?;
        let is_one = after.starts_with('_') && !digits.starts_with('+');
        u16::from_str_radix(digits, 16).ok().filter(|_| is_one)
    };
    let (mut units, mut rest) = (Vec::new(), text);
    while let Some(character) = rest.chars().next() {
        if let Some(unit) = escape(rest) {
            units.push(unit);
            rest = &rest["_x0000_".len()..];
        } else {
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
            rest = &rest[character.len_utf8()..];
        }
    }
    String::from_utf16_lossy(&units)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn escapes_are_decoded_once() {
        assert_eq!(unescaped("Zo_x00e9__x000B_"), "Zoé\u{b}");
        assert_eq!(unescaped("_x005F_x0041_"), "_x0041_");
        assert_eq!(unescaped("_xD83D__xDE00_"), "😀");
        assert_eq!(unescaped("a_x_b_x00é_x+041_x0041"), "a_x_b_x00é_x+041_x0041");
    }
}
