//! A formula cut into numbers, names and signs.

use std::ops::Range;

/// The longer signs come first. Each has the spelling that the parser knows it by.
const SIGNS: [(&str, &str); 25] = [
    ("===", "=="),
    ("!==", "!="),
    ("==", "=="),
    ("!=", "!="),
    ("<=", "<="),
    (">=", ">="),
    ("&&", "&&"),
    ("||", "||"),
    ("≤", "<="),
    ("≥", ">="),
    ("×", "*"),
    ("÷", "/"),
    ("−", "-"),
    ("–", "-"),
    ("+", "+"),
    ("-", "-"),
    ("*", "*"),
    ("/", "/"),
    ("<", "<"),
    (">", ">"),
    ("!", "!"),
    ("?", "?"),
    (":", ":"),
    ("(", "("),
    (")", ")"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Token<'t> {
    Number(f64),
    /// A name may hold dots, as `a.atk` does.
    Name(&'t str),
    Sign(&'static str),
    Comma,
    Stray,
    End,
}

/// The first token from byte `from` on, and its place.
pub(crate) fn next(text: &str, from: usize) -> (Token<'_>, Range<usize>) {
    let rest = text[from..].trim_start();
    let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
    let (token, length) = match rest.chars().next() {
        None => (Token::End, 0),
        Some(',') => (Token::Comma, 1),
        Some('0'..='9' | '.') => (word.parse().map_or(Token::Stray, Token::Number), word.len()),
        Some(_) if !word.is_empty() => (Token::Name(word), word.len()),
        Some(first) => match SIGNS.iter().find(|(written, _)| rest.starts_with(written)) {
            Some((written, sign)) => (Token::Sign(sign), written.len()),
            None => (Token::Stray, first.len_utf8()),
        },
    };
    let start = text.len() - rest.len();
    (token, start..start + length)
}

fn is_in_word(character: char) -> bool {
    let is_accent = ('\u{300}'..'\u{370}').contains(&character);
    character.is_alphanumeric() || is_accent || matches!(character, '_' | '.')
}
