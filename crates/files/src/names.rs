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
        // These bytes spell characters below U+0280, none of which composes or is a curly apostrophe.
        if word.bytes().all(|byte| byte < 0xca) {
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

/// The candidate that `typed` is the start or a near miss of, if any.
pub fn nearest<'c>(typed: &str, candidates: impl IntoIterator<Item = &'c str>) -> Option<String> {
    if !(1..=MAX_NAME).contains(&typed.trim().chars().count()) {
        return None;
    }
    let typed = fold(typed);
    let close = candidates.into_iter().filter_map(|name| Some((slips(&typed, &fold(name))?, name)));
    close.min_by_key(|(slips, _)| *slips).map(|(_, name)| name.to_owned())
}

/// How many slips of the keyboard turn `name` into `typed`, if they are few enough to be slips.
fn slips(typed: &str, name: &str) -> Option<usize> {
    const BETWEEN_WORDS: [char; 4] = [' ', '.', '-', '_'];
    const MOST: usize = 3;
    let (words, meant) = (typed.split(BETWEEN_WORDS), name.split(BETWEEN_WORDS));
    // Word by word, or a long common start would make “very hard” a near miss of “very easy”.
    if words.clone().count() == meant.clone().count() {
        let slips = words.zip(meant).map(|(word, meant)| slips_in_word(word, meant));
        return slips.sum::<Option<usize>>().filter(|&slips| slips <= MOST);
    }
    slips_in_word(typed, name)
}

fn slips_in_word(typed: &str, word: &str) -> Option<usize> {
    let (length, meant_length) = (typed.chars().count(), word.chars().count());
    if typed == word || (length >= 3 && word.starts_with(typed)) {
        return Some(usize::from(typed != word));
    }
    // A short word with another initial is another word, as “mind” is to “wind”.
    let keeps_initial = typed.chars().next() == word.chars().next()
        || typed.chars().take(2).eq([1, 0].into_iter().filter_map(|at| word.chars().nth(at)));
    let tolerance = match (length.max(meant_length), keeps_initial) {
        (..=2, _) | (..=4, false) => 0,
        (..=6, _) | (..=9, false) => 1,
        // A long word may end as it sounds, as “mécanik” does.
        (9.., true) if typed.chars().take(6).eq(word.chars().take(6)) => 3,
        _ => 2,
    };
    let may_be_near = length.abs_diff(meant_length) <= tolerance;
    may_be_near.then(|| strsim::osa_distance(typed, word)).filter(|&slips| slips <= tolerance)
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
    fn another_word_is_no_near_miss() {
        let names = ["soin", "vit", "Wind", "Feu", "very-easy", "Ada.pv", "bob.txt", "Tisonne"];
        for typed in ["stun", "hits", "mind", "jeu", "very hard", "Ada.mp", "zoe.txt", "Tisane2"] {
            assert_eq!(nearest(typed, names), None, "{typed}");
        }
        let near = ["sion", "vt", "iwnd", "fue", "very esay", "Adda.pv", "bob", "Tysone"];
        assert_eq!(near.map(|typed| nearest(typed, names).unwrap_or_default()), names);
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
