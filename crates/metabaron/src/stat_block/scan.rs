//! Finding dice codes and separators in running text.

use joute_files::fold;

/// No label and no skill's name is longer, in bytes.
pub(super) const LONGEST_NAME: usize = 64;

/// A name's letters and digits, by which `Know-how` and `knowhow` are one.
pub(super) fn squash(name: &str) -> String {
    fold(name).chars().filter(|sign| sign.is_alphanumeric()).collect()
}

/// Folded, and without their signs.
pub(super) fn words(text: &str) -> Vec<String> {
    let folded = fold(text);
    let words = folded.split(|sign: char| !sign.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

fn after_digits(text: &str) -> Option<&str> {
    let rest = text.trim_start_matches(|sign: char| sign.is_ascii_digit());
    (rest.len() < text.len()).then_some(rest)
}

/// The `3D`, `3d6 + 1`, `+1D` or `-2` that the text starts with. It may yet be a wrong one.
pub(super) fn code(text: &str) -> Option<&str> {
    let unsigned = text.strip_prefix(['+', '-']).map(|rest| rest.trim_start_matches(' '));
    let rest = after_digits(unsigned.unwrap_or(text))?;
    let rest = match rest.strip_prefix(['D', 'd']).filter(|it| !it.starts_with(char::is_alphabetic))
    {
        Some(rest) => {
            let rest = after_digits(rest).unwrap_or(rest);
            let sign = rest.trim_start().strip_prefix('+').or(rest.strip_prefix('-'));
            let pips = sign.and_then(|rest| after_digits(rest.trim_start()));
            // In `3D +1D`, a second code begins.
            pips.filter(|rest| !rest.starts_with(['D', 'd'])).unwrap_or(rest)
        }
        None if unsigned.is_some() && !rest.starts_with(char::is_alphabetic) => rest,
        None => return None,
    };
    Some(&text[..text.len() - rest.len()])
}

/// Each code of a text, with its offset.
pub(super) fn codes(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.char_indices().filter_map(move |(at, sign)| {
        let before = text[..at].chars().next_back().unwrap_or(' ');
        // A plus may cling to a word, as in `STR+1D`.
        let may_start = at >= end && (sign == '+' || !before.is_alphanumeric());
        let found = code(&text[at..]).filter(|_| may_start)?;
        end = at + found.len();
        Some((at, found))
    })
}

pub(super) fn is_signed(code: &str) -> bool {
    code.starts_with(['+', '-'])
}

pub(super) fn has_dice(text: &str) -> bool {
    codes(text).any(|(_, code)| code.contains(['D', 'd']))
}

/// How many brackets are open as a text goes by. A blank line closes any that was left open.
#[derive(Default)]
pub(super) struct Brackets {
    depth: usize,
    last: char,
}

impl Brackets {
    /// Whether this next sign is outside them all.
    pub(super) fn is_outside(&mut self, sign: char) -> bool {
        let before = self.depth;
        self.depth = match sign {
            '(' | '[' => before + 1,
            ')' | ']' => before.saturating_sub(1),
            '\n' if self.last == '\n' => 0,
            _ => before,
        };
        self.last = if sign == ' ' { self.last } else { sign };
        self.depth == 0 && (before == 0 || sign == '\n')
    }
}

/// The text between the places where `cuts` says so, brackets aside. Each part is trimmed.
pub(super) fn parts(
    text: &str,
    mut cuts: impl FnMut(&str, char, &str) -> bool,
) -> impl Iterator<Item = &str> {
    let (mut start, mut brackets) = (0, Brackets::default());
    let signs = text.char_indices().map(Some).chain([None]);
    let parts = signs.filter_map(move |sign| {
        let Some((at, sign)) = sign else { return Some(&text[start..]) };
        let (part, next) = (&text[start..at], at + sign.len_utf8());
        (brackets.is_outside(sign) && cuts(part, sign, &text[next..])).then(|| {
            start = next;
            part
        })
    });
    parts.map(str::trim).filter(|part| !part.is_empty())
}

/// The text's first bytes, and its last, which bound the work at each place of a long one.
pub(super) fn head(text: &str, length: usize) -> &str {
    &text[..text.floor_char_boundary(length)]
}

pub(super) fn tail(text: &str, length: usize) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(length))..]
}
