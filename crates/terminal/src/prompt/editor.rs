//! The line being typed, with a shell's usual keys.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

#[derive(Default)]
pub(super) struct Editor {
    text: String,
    /// An offset in `text`.
    cursor: usize,
}

impl Editor {
    pub(super) fn text(&self) -> &str {
        &self.text
    }

    pub(super) fn before_cursor(&self) -> &str {
        &self.text[..self.cursor]
    }

    /// A key that means nothing here is ignored.
    pub(super) fn press(&mut self, key: KeyEvent) {
        let (before, after) = self.text.split_at(self.cursor);
        let previous = before.char_indices().next_back().map_or(0, |(at, _)| at);
        let next = self.cursor + after.chars().next().map_or(0, char::len_utf8);
        let word_start = before.trim_end().trim_end_matches(|it: char| !it.is_whitespace()).len();
        let rest = after.trim_start().trim_start_matches(|it: char| !it.is_whitespace());
        let word_end = self.text.len() - rest.len();
        // Windows gives AltGr as both, and it types a sign.
        let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
        let (control, alt) = (held == KeyModifiers::CONTROL, held == KeyModifiers::ALT);
        match (key.code, control) {
            (KeyCode::Char('a'), true) | (KeyCode::Home, _) => self.cursor = 0,
            (KeyCode::Char('e'), true) | (KeyCode::End, _) => self.cursor = self.text.len(),
            (KeyCode::Char('b'), true) | (KeyCode::Left, false) => self.cursor = previous,
            (KeyCode::Char('f'), true) | (KeyCode::Right, false) => self.cursor = next,
            (KeyCode::Left, true) => self.cursor = word_start,
            (KeyCode::Right, true) => self.cursor = word_end,
            (KeyCode::Char('u'), true) => self.erase_to(0),
            (KeyCode::Char('k'), true) => self.erase_to(self.text.len()),
            (KeyCode::Char('w') | KeyCode::Backspace, true) => self.erase_to(word_start),
            (KeyCode::Backspace, false) if alt => self.erase_to(word_start),
            (KeyCode::Char('h'), true) | (KeyCode::Backspace, false) => self.erase_to(previous),
            (KeyCode::Delete, true) => self.erase_to(word_end),
            (KeyCode::Char('d'), true) | (KeyCode::Delete, false) => self.erase_to(next),
            (KeyCode::Char(sign), false) if !alt && !sign.is_control() => {
                self.text.insert(self.cursor, sign);
                self.cursor += sign.len_utf8();
            }
            _ => {}
        }
    }

    fn erase_to(&mut self, offset: usize) {
        let (start, end) = (offset.min(self.cursor), offset.max(self.cursor));
        self.text.replace_range(start..end, "");
        self.cursor = start;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `^` holds Ctrl for the next letter.
    fn typed(keys: &str) -> String {
        let (mut editor, mut modifiers) = (Editor::default(), KeyModifiers::NONE);
        for key in keys.chars() {
            if key != '^' {
                editor.press(KeyEvent::new(KeyCode::Char(key), modifiers));
            }
            modifiers = if key == '^' { KeyModifiers::CONTROL } else { KeyModifiers::NONE };
        }
        editor.text
    }

    #[test]
    fn a_shells_keys_edit_the_line() {
        assert_eq!(typed("Zoé^uAda"), "Ada");
        assert_eq!(typed("Zoé d'Arc  ^wÉté"), "Zoé Été");
        assert_eq!(typed("oé^aZ^e!"), "Zoé!");
        assert_eq!(typed("Zoé d'Arc^a^f^f^f^k"), "Zoé");
        assert_eq!(typed("Zoé Ada^b^b^b^u"), "Ada");
        assert_eq!(typed("^w^h^b^d^gé^f^h"), "");
    }
}
