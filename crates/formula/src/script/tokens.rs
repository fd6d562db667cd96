//! A script cut into JavaScript's tokens.

use std::ops::Range;

/// The longer signs come first.
const SIGNS: &str =
    "=== !== **= == != <= >= && || ** += -= *= /= %= + - * / % < > ! ? : ( ) [ ] { } ; , . =";
/// These are JavaScript's too, but beyond a script.
const OTHER_SIGNS: &str = "=> ++ -- << >> ?? ... &&= ||= \" ' ` ~ ^ \\";
const OTHER_WORDS: &str = "for while do switch function new typeof void delete in instanceof try throw \
                           class with this";

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Token<'t> {
    Number(f64),
    Word(&'t str),
    Sign(&'t str),
    Beyond,
    Stray,
    End,
}

/// The first token from byte `from` on, and its place.
pub(super) fn next(text: &str, from: usize) -> (Token<'_>, Range<usize>) {
    let rest = after_comments(&text[from..]);
    let word = &rest[..rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())];
    let sign = |signs: &'static str| signs.split(' ').find(|sign| rest.starts_with(sign));
    let (token, length) = match rest.as_bytes() {
        [] => (Token::End, 0),
        [b'0'..=b'9', ..] | [b'.', b'0'..=b'9', ..] => number(rest),
        _ if OTHER_WORDS.split(' ').any(|other| other == word) => (Token::Beyond, word.len()),
        _ if !word.is_empty() => (Token::Word(word), word.len()),
        [first, ..] => match (sign(OTHER_SIGNS), sign(SIGNS)) {
            (Some(other), _) => (Token::Beyond, other.len()),
            (None, Some(sign)) => (Token::Sign(sign), sign.len()),
            _ if matches!(first, b'&' | b'|') => (Token::Beyond, 1),
            _ => (Token::Stray, rest.ceil_char_boundary(1)),
        },
    };
    let start = text.len() - rest.len();
    (token, start..start + length)
}

fn after_comments(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        if text.starts_with("//") {
            text = text.split_once('\n').map_or("", |(_, after)| after);
        } else if let Some((_, after)) = text.strip_prefix("/*").and_then(|it| it.split_once("*/"))
        {
            text = after;
        } else {
            return text;
        }
    }
}

fn number(text: &str) -> (Token<'_>, usize) {
    let bytes = text.as_bytes();
    let digits =
        |from: usize| from + bytes[from..].iter().take_while(|it| it.is_ascii_digit()).count();
    let mut end = digits(0);
    // A leading zero makes a number octal, unless it has an 8 or a 9.
    if let (b'0', 2.., Ok(octal)) = (bytes[0], end, u64::from_str_radix(&text[..end], 8)) {
        return (Token::Number(octal as f64), end);
    }
    if bytes.get(end) == Some(&b'.') {
        end = digits(end + 1);
    }
    end = match bytes[end..] {
        [b'e' | b'E', b'0'..=b'9', ..] => digits(end + 1),
        [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => digits(end + 2),
        [b'x' | b'X' | b'b' | b'o', ..] if &text[..end] == "0" => return (Token::Beyond, 2),
        _ => end,
    };
    (text[..end].parse().map_or(Token::Stray, Token::Number), end)
}

fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
