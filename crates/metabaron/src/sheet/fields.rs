//! Splitting one line of a sheet into its name and its value.

use joute_files::Comments;

use crate::identity::Heading;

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
}

impl Value<'_> {
    pub(super) fn text(self) -> String {
        if self.is_quoted { self.written.replace("\"\"", "\"") } else { self.written.to_owned() }
    }
}

pub(super) fn split(line: &str) -> Fields<'_> {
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

    // A name may hold any sign, so all that follows a heading is its value.
    if let Some((key, value)) = text.split_once(SEPARATORS)
        && let Some(heading) =
            Heading::named(unquote(key.trim())).filter(|_| !is_indented || !is_dice(value))
    {
        let is_cell = !text[key.len()..].starts_with(':') || value.starts_with([';', ',', '\t']);
        let is_quoted = is_one_cell || (is_cell && value.trim_matches(is_margin).starts_with('"'));
        let written = if is_cell {
            unquote(value.trim_matches(is_margin))
        } else {
            value.trim_end_matches([';', '\t']).trim()
        };
        return Fields::Heading { heading, key: key.trim(), value: Value { written, is_quoted } };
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
    value.contains(['D', 'd']) && value.parse::<joute_dice::DiceCode>().is_ok()
}

fn unquote(text: &str) -> &str {
    text.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).map_or(text, str::trim)
}
