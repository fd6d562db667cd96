//! Pasted text, less what typesetting and markup added to it.

use joute_files::{Source, Span};

use super::scan::{LONGEST_NAME, has_dice, tail};

/// A source's text with its ligatures undone, its broken words joined and its markup removed.
pub(super) struct Page {
    pub(super) text: String,
    /// Offsets in `text` and in the source, from each of which the two run together.
    anchors: Vec<(usize, usize)>,
    /// Where the lines that were marked as headings start, in order.
    headings: Vec<usize>,
}

/// Words that follow a hyphen which is no break, as in “air- or spacecraft”.
const CONJUNCTIONS: [&str; 4] = ["and", "or", "et", "ou"];

fn plain(sign: char) -> Option<&'static str> {
    Some(match sign {
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        'ﬅ' | 'ﬆ' => "st",
        '−' | '‐' | '‑' | '\u{ad}' => "-",
        '*' | '`' => "",
        '\u{c}' => "\n",
        '\t' | '|' | '\u{a0}' | '\u{202f}' => " ",
        _ => return None,
    })
}

/// The length of the mark that opens a heading or an item of a list, and whether it is a heading's.
fn line_mark(line: &str) -> (usize, bool) {
    let indented = line.trim_start_matches([' ', '\t']);
    let rest = indented.trim_start_matches(['=', '#', '>', '-', '•', '·']);
    let is_mark = rest.len() < indented.len() && (rest.is_empty() || rest.starts_with([' ', '\n']));
    let length = line.len() - rest.trim_start_matches(' ').len();
    if is_mark { (length, indented.starts_with(['=', '#'])) } else { (0, false) }
}

/// After a hyphen, how much space to drop if a word was broken there, and whether the hyphen stays.
fn word_break(before: &str, after: &str) -> Option<(usize, bool)> {
    let last = before.chars().next_back().filter(|last| last.is_alphabetic())?;
    let rest = after.trim_start_matches([' ', '\t']);
    let rest = rest.strip_prefix('\n').unwrap_or(rest).trim_start_matches([' ', '\t']);
    let gap = &after[..after.len() - rest.len()];
    let word = &rest[..rest.find(|sign: char| !sign.is_alphabetic()).unwrap_or(rest.len())];
    let first = word.chars().next().filter(|_| !gap.is_empty() && !CONJUNCTIONS.contains(&word))?;
    let is_compound = rest[word.len()..].starts_with('-') && word.len() <= 2;
    let is_one_word = first.is_lowercase() || last.is_uppercase();
    (first.is_lowercase() || gap.contains('\n')).then_some((gap.len(), is_compound || !is_one_word))
}

impl Page {
    pub(super) fn of(source: &Source) -> Self {
        let mut page = Self { text: String::new(), anchors: vec![(0, 0)], headings: Vec::new() };
        let (original, mut at) = (source.text(), 0);
        while let Some(sign) = original[at..].chars().next() {
            let starts_line = at == 0 || original[..at].ends_with('\n');
            if let Some((length @ 1.., is_heading)) =
                starts_line.then(|| line_mark(&original[at..]))
            {
                page.headings.extend(is_heading.then_some(page.text.len()));
                at += length;
                page.anchors.push((page.text.len(), at));
                continue;
            }
            at += sign.len_utf8();
            let is_hyphen = sign == '-' || plain(sign) == Some("-");
            let broken = is_hyphen.then(|| word_break(&page.text, &original[at..])).flatten();
            // An underscore is emphasis, or a blank to fill in, unless it joins two words.
            let joins_words = page.text.ends_with(char::is_alphanumeric)
                && original[at..].starts_with(char::is_alphanumeric);
            let replacement = match (broken, sign) {
                (Some((gap, keeps_hyphen)), _) => {
                    at += gap;
                    Some(if keeps_hyphen { "-" } else { "" })
                }
                (None, '·' | '•') if page.is_among_dice() => Some(","),
                (None, '\u{ad}') => Some(""),
                (None, '_') if !joins_words => Some(""),
                (None, '–') if original[at..].starts_with(|it: char| it.is_ascii_digit()) => {
                    Some("-")
                }
                (None, _) => plain(sign),
            };
            match replacement {
                Some(text) => {
                    page.text.push_str(text);
                    page.anchors.push((page.text.len(), at));
                }
                None => page.text.push(sign),
            }
        }
        page
    }

    /// Whether dice stand a little earlier on the line that is being written.
    fn is_among_dice(&self) -> bool {
        tail(&self.text, LONGEST_NAME).rsplit('\n').next().is_some_and(has_dice)
    }

    /// Where `part`, a slice of this page's text, starts.
    pub(super) fn offset(&self, part: &str) -> usize {
        part.as_ptr() as usize - self.text.as_ptr() as usize
    }

    /// Where the same lies in the source.
    pub(super) fn span(&self, part: &str) -> Span {
        let original = |offset: usize| {
            let after = self.anchors.partition_point(|&(own, _)| own <= offset);
            let (own, theirs) = self.anchors[after - 1];
            let next = self.anchors.get(after).map_or(usize::MAX, |&(_, theirs)| theirs);
            (theirs + offset - own).min(next)
        };
        let start = self.offset(part);
        Span { start: original(start), end: original(start + part.len()) }
    }

    pub(super) fn is_heading(&self, line: &str) -> bool {
        self.headings.binary_search(&self.offset(line)).is_ok()
    }
}
