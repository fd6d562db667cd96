//! Splitting one line of a sheet into its name and its value.

use joute_files::Comments;

use crate::{Catalogue, Heading, Key};

/// A colon, or what a spreadsheet puts in its place.
const SEPARATORS: [char; 4] = [':', '\t', ';', ','];

/// Slices of the line, trimmed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fields<'t> {
    Blank,
    Comment,
    Heading {
        heading: Heading,
        key: &'t str,
        value: Value<'t>,
    },
    Record {
        key: Key,
        value: Value<'t>,
    },
    Pair {
        is_indented: bool,
        name: &'t str,
        value: &'t str,
        remark: Option<&'t str>,
    },
    /// No separator: its last word, and those before.
    Words {
        before: &'t str,
        last: &'t str,
    },
}

/// Free text, which a spreadsheet may have put in quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Value<'t> {
    pub(super) written: &'t str,
    is_quoted: bool,
    is_cell: bool,
}

impl Value<'_> {
    /// The same, where each part may have had a cell of its own.
    pub(super) fn parts(self, key: Key) -> String {
        let has_parts = matches!(
            key,
            Key::Weapon | Key::Armour | Key::Advance | Key::Award | Key::Spent | Key::Toughness
        );
        let text = self.text();
        match self.is_cell && has_parts {
            true if text.contains([';', '\t']) => text.replace('"', ""),
            true => text.replace('"', "").replace(',', ";"),
            false => text,
        }
    }

    pub(super) fn text(self) -> String {
        if self.is_quoted {
            self.written.replace("\"\"", "\"").replace('\n', " ")
        } else {
            self.written.to_owned()
        }
    }
}

/// The lines of a text, but a name or a note that a spreadsheet quoted keeps its line breaks.
pub(super) fn lines<'t>(mut text: &'t str, catalogue: &Catalogue) -> impl Iterator<Item = &'t str> {
    std::iter::from_fn(move || {
        let first = text.lines().next()?;
        let is_one_value = |line: &&str| match split(line, catalogue) {
            Fields::Heading { value, .. } | Fields::Record { value, .. } => {
                value.is_cell && value.is_quoted && !value.written.replace("\"\"", "").contains('"')
            }
            _ => false,
        };
        let line = through_closing_quote(text, first).filter(is_one_value).unwrap_or(first);
        text = text.get(line.len() + 1..).unwrap_or_default();
        Some(line)
    })
}

/// If the `first` line of the text leaves a quote open, up to the end of the line that closes it.
fn through_closing_quote<'t>(text: &'t str, first: &str) -> Option<&'t str> {
    let is_odd = |line: &str| line.matches('"').count() % 2 == 1;
    let mut end = is_odd(first).then_some(first.len())?;
    text.lines().skip(1).find(|line| {
        end += 1 + line.len();
        is_odd(line)
    })?;
    Some(&text[..end])
}

pub(super) fn split<'t>(line: &'t str, catalogue: &Catalogue) -> Fields<'t> {
    let is_margin = |c: char| c.is_whitespace() || c == ';' || c == ',';
    let inside_quotes = line.strip_prefix('"').filter(|rest| rest.contains('"'));
    let is_indented = inside_quotes.unwrap_or(line).starts_with(is_margin);
    let text = line.trim_start_matches(is_margin);
    let bare = unquote(text.trim_end_matches(is_margin));
    if bare.is_empty() || bare.eq_ignore_ascii_case("sep=") {
        return Fields::Blank;
    }
    if Comments::SlashesAndHash.find(bare) == Some(0) {
        return Fields::Comment;
    }
    // A spreadsheet may have quoted the whole line, or each of its two cells.
    let is_one_cell = bare.len() < text.trim_end_matches(is_margin).len()
        && !bare.replace("\"\"", "").contains('"');
    let text = if is_one_cell { bare } else { text };

    // A name or a note may hold any sign, so all that follows its key is its value.
    if let Some((key, rest)) = text.split_once(SEPARATORS) {
        let is_cell = !text[key.len()..].starts_with(':') || rest.starts_with([';', ',', '\t']);
        let is_quoted = is_one_cell || (is_cell && rest.trim_matches(is_margin).starts_with('"'));
        let written = if is_cell {
            unquote(rest.trim_matches(is_margin))
        } else {
            rest.trim_end_matches([';', '\t']).trim()
        };
        let (key, value) = (key.trim(), Value { written, is_quoted, is_cell });
        let is_bonus = is_dice(written) && (is_indented || catalogue.knows(unquote(key)));
        match (Heading::named(unquote(key)), Key::named(unquote(key))) {
            (Some(heading), _) if !(is_indented && is_bonus) => {
                return Fields::Heading { heading, key, value };
            }
            (_, Some(key)) if !is_bonus => return Fields::Record { key, value },
            _ => {}
        }
    }

    let comment = Comments::SlashesAndHash.find(text);
    let remark = comment.map(|at| text[at..].trim_end());
    let text = text[..comment.unwrap_or(text.len())].trim_end_matches(is_margin);
    match text.rsplit_once(':').or_else(|| text.rsplit_once(SEPARATORS)) {
        Some((name, value)) => {
            let (name, value) =
                (unquote(name.trim_end_matches(is_margin)), unquote(value.trim_matches(is_margin)));
            Fields::Pair { is_indented, name, value, remark }
        }
        None => {
            let (before, last) = text.rsplit_once(' ').unwrap_or((text, &text[text.len()..]));
            Fields::Words { before: before.trim_end_matches([' ', '=']), last }
        }
    }
}

fn is_dice(value: &str) -> bool {
    let value = &value[..Comments::SlashesAndHash.find(value).unwrap_or(value.len())];
    value.contains(['D', 'd']) && value.parse::<joute_dice::DiceCode>().is_ok()
}

fn unquote(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(text, str::trim)
}
