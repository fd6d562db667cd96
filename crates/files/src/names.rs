//! Names as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::{MAX_NAME, Problem, no_value};

/// The text to keep: trimmed, composed, with single plain spaces and straight apostrophes.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for word in text.split_whitespace() {
        if !tidied.is_empty() {
            tidied.push(' ');
        }
        if word.is_ascii() {
            tidied.push_str(word);
        } else {
            tidied.extend(word.nfc().map(|c| if matches!(c, '’' | '‘' | 'ʼ') { '\'' } else { c }));
        }
    }
    tidied
}

/// The text to compare: tidy, without case or accents.
pub fn fold(text: &str) -> String {
    let mut tidied = tidy(text);
    if tidied.is_ascii() {
        tidied.make_ascii_lowercase();
        return tidied;
    }
    let mut folded = String::with_capacity(tidied.len());
    // Only Latin accents go: in other scripts a combining mark makes another letter.
    let is_accent = |c: &char| is_combining_mark(*c) && *c < '\u{370}';
    for character in tidied.nfd().filter(|c| !is_accent(c)).flat_map(char::to_lowercase) {
        match character {
            'œ' => folded.push_str("oe"),
            'æ' => folded.push_str("ae"),
            'ß' => folded.push_str("ss"),
            '‐'..='—' => folded.push('-'),
            _ => folded.push(character),
        }
    }
    folded
}

/// The tidy name, if it is one.
pub fn check_name(text: &str) -> Result<String, Problem> {
    let name = tidy(text);
    match name.chars().count() {
        0 => Err(Problem::EmptyName),
        _ if let Some(problem) = no_value::problem(&name) => Err(problem),
        length if length > MAX_NAME => Err(Problem::NameTooLong { length, limit: MAX_NAME }),
        _ if name.contains(char::is_control) => Err(Problem::ControlCharacter),
        _ => Ok(name),
    }
}

/// The candidate that `typed` most likely stands for, if any is close.
pub fn nearest<'c>(typed: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<String> {
    if !(1..=MAX_NAME).contains(&typed.trim().chars().count()) {
        return None;
    }
    let typed = fold(typed);
    let length = typed.chars().count();
    let tolerance = length.div_ceil(3).min(4);
    let distance = |candidate: &str| {
        let candidate = fold(candidate);
        if length >= 3 && candidate.starts_with(&typed) {
            Some(usize::from(candidate != typed))
        } else if candidate.chars().count().abs_diff(length) > tolerance {
            None
        } else {
            Some(strsim::osa_distance(&typed, &candidate))
                .filter(|&edits| edits <= tolerance && edits < length)
        }
    };
    let close = candidates.into_iter().filter_map(|name| Some((distance(name)?, name)));
    close.min_by_key(|(edits, _)| *edits).map(|(_, name)| name.to_owned())
}

/// A file name, without extension, that is harmless on Linux, macOS, Windows and in a shell.
pub fn safe_file_stem(name: &str) -> String {
    const MAX_BYTES: usize = 100;
    let tidied = tidy(name);
    let words = tidied.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let mut stem = words.collect::<Vec<_>>().join("-");
    stem.truncate(stem.floor_char_boundary(MAX_BYTES));
    let folded = fold(&stem);
    let is_port =
        |prefix| folded.strip_prefix(prefix).is_some_and(|rest| rest.chars().count() == 1);
    if ["", "con", "prn", "aux", "nul"].contains(&&*folded) || is_port("com") || is_port("lpt") {
        stem.push('_');
    }
    stem
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_apostrophes_do_not_tell_names_apart() {
        assert_eq!(fold("  CŒUR  d’E\u{301}pine "), "coeur d'epine");
        assert_eq!(tidy("Zoe\u{301}\u{a0}d’Arc "), "Zoé d'Arc");
        assert_ne!(fold("か"), fold("が"));
    }

    #[test]
    fn only_a_close_name_is_suggested() {
        let names = ["Esquive", "Escalade", "Premiers soins"];
        assert_eq!(nearest("esqiuve", names).as_deref(), Some("Esquive"));
        assert_eq!(nearest("premier", names).as_deref(), Some("Premiers soins"));
        assert_eq!(nearest("Natation", names), None);
    }

    #[test]
    fn any_name_gives_a_safe_file_name() {
        assert_eq!(safe_file_stem("Zoé d'Arc / <b>"), "Zoé-d-Arc-b");
        assert_eq!(safe_file_stem("=1+1"), "1-1");
        assert_eq!(safe_file_stem("../../x"), "x");
        assert_eq!(safe_file_stem("???"), "_");
        assert_eq!(safe_file_stem("Nul"), "Nul_");
        assert_eq!(safe_file_stem("COM1"), "COM1_");
        assert_eq!(safe_file_stem(&"é".repeat(200)).len(), 100);
    }
}
