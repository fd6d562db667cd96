//! JSON, and the data literals of Python, with the place of every value. Nothing is ever run.
//!
//! One reader serves both, since Python's literals are nearly a superset of JSON, and JSON
//! libraries do not say where a value lies.

use crate::{MAX_ENTRIES, MAX_NESTING, Problem, Source, Span, excerpt};

/// An entry is a name and a handful of keys and values.
const MAX_VALUES: usize = 20 * MAX_ENTRIES;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub value: Literal,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Literal {
    /// A number or a name, `True` and `null` included, as its span shows it.
    Word,
    Text(Box<str>),
    List(Box<[Node]>),
    Map(Box<[(Node, Node)]>),
}

/// `value`, or `name = value`, with or without the interpreter's `>>>`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub name: Option<Span>,
    pub value: Node,
}

type Failure = (Span, Problem);

/// Stops at the first syntax error, since what follows one has no sure meaning.
pub fn parse_literals(source: &Source) -> Result<Vec<Statement>, Failure> {
    let mut parser = Parser { text: source.text(), at: 0, values: 0 };
    let mut statements = Vec::new();
    while parser.peek().is_some() {
        let first = parser.value(0)?;
        statements.push(if first.value != Literal::Word {
            Statement { name: None, value: first }
        } else if parser.eat('=') {
            Statement { name: Some(first.span), value: parser.value(0)? }
        } else {
            parser.at = first.span.start;
            return Err(parser.unexpected());
        });
    }
    Ok(statements)
}

struct Parser<'s> {
    text: &'s str,
    at: usize,
    values: usize,
}

impl<'s> Parser<'s> {
    fn rest(&self) -> &'s str {
        &self.text[self.at..]
    }

    /// The next character that means something.
    fn peek(&mut self) -> Option<char> {
        loop {
            let rest = self.rest().trim_start();
            let skipped = if rest.starts_with('#') || rest.starts_with("//") {
                rest.find('\n').unwrap_or(rest.len())
            } else if rest.starts_with(">>>") || rest.starts_with("...") {
                3
            } else {
                0
            };
            self.at = self.text.len() - rest.len() + skipped;
            if skipped == 0 {
                return rest.chars().next();
            }
        }
    }

    fn eat(&mut self, expected: char) -> bool {
        let found = self.peek() == Some(expected);
        self.at += usize::from(found);
        found
    }

    fn word(&self) -> &'s str {
        let rest = self.rest();
        let in_word = |c: char| c.is_alphanumeric() || "_.+-".contains(c);
        &rest[..rest.find(|c| !in_word(c)).unwrap_or(rest.len())]
    }

    fn unexpected(&self) -> Failure {
        let length = self.word().len().max(self.rest().chars().next().map_or(0, char::len_utf8));
        let found = excerpt(&self.rest()[..length]);
        ((self.at..self.at + length).into(), Problem::LiteralSyntax { found })
    }

    fn unclosed(&self, start: usize, opener: char) -> Failure {
        ((start..start + opener.len_utf8()).into(), Problem::LiteralUnclosed { opener })
    }

    fn value(&mut self, depth: usize) -> Result<Node, Failure> {
        let first = self.peek();
        let start = self.at;
        self.values += 1;
        if self.values > MAX_VALUES {
            return Err(((start..start).into(), Problem::TooManyEntries { limit: MAX_ENTRIES }));
        }
        let value = match first {
            Some('{' | '[' | '(') if depth == MAX_NESTING => {
                return Err(((start..start + 1).into(), Problem::TooDeep { limit: MAX_NESTING }));
            }
            Some('{') => Literal::Map(self.items('{', '}', |parser| parser.pair(depth + 1))?),
            Some('[') => Literal::List(self.items('[', ']', |parser| parser.value(depth + 1))?),
            Some('(') => Literal::List(self.items('(', ')', |parser| parser.value(depth + 1))?),
            Some(quote @ ('"' | '\'' | '“' | '‘' | '’')) => self.string(quote)?,
            _ if self.word().is_empty() => return Err(self.unexpected()),
            _ => {
                self.at += self.word().len();
                Literal::Word
            }
        };
        Ok(Node { value, span: (start..self.at).into() })
    }

    fn pair(&mut self, depth: usize) -> Result<(Node, Node), Failure> {
        let key = self.value(depth)?;
        if self.eat(':') { Ok((key, self.value(depth)?)) } else { Err(self.unexpected()) }
    }

    fn items<T>(
        &mut self,
        opener: char,
        closer: char,
        item: impl Fn(&mut Self) -> Result<T, Failure>,
    ) -> Result<Box<[T]>, Failure> {
        let start = self.at;
        self.at += 1;
        let mut items = Vec::new();
        let mut read = || {
            while !self.eat(closer) {
                items.push(item(self)?);
                if !self.eat(',') && self.peek() != Some(closer) {
                    return Err(self.unexpected());
                }
            }
            Ok(())
        };
        match read() {
            Ok(()) => Ok(items.into()),
            // Running out of text is best shown at the bracket left open.
            Err((span, _)) if span.start == self.text.len() => Err(self.unclosed(start, opener)),
            Err(failure) => Err(failure),
        }
    }

    fn string(&mut self, opener: char) -> Result<Literal, Failure> {
        let closer = match opener {
            '“' => '”',
            '‘' => '’',
            straight => straight,
        };
        let start = self.at;
        let mut characters = self.rest()[opener.len_utf8()..].chars();
        // UTF-16, because JSON escapes a rare character as two halves.
        let mut units = Vec::new();
        loop {
            let character = match characters.next() {
                None | Some('\n') => return Err(self.unclosed(start, opener)),
                // Between curly quotes, an apostrophe is the same sign as the closer.
                Some('’') if characters.as_str().starts_with(char::is_alphabetic) => '’',
                Some(character) if character == closer => break,
                Some('\\') => {
                    unescape(&mut characters, &mut units);
                    continue;
                }
                Some(character) => character,
            };
            units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
        }
        self.at = self.text.len() - characters.as_str().len();
        Ok(Literal::Text(String::from_utf16_lossy(&units).into()))
    }
}

/// After a backslash. As in Python, one that escapes nothing stands for itself.
fn unescape(characters: &mut std::str::Chars, units: &mut Vec<u16>) {
    let rest = characters.as_str();
    let hex =
        |digits: usize| Some((u32::from_str_radix(rest.get(1..=digits)?, 16).ok()?, 1 + digits));
    let escape = match rest.chars().next() {
        Some('x') => hex(2),
        Some('u') => hex(4),
        Some('U') => hex(8),
        Some('n' | 'r' | 't') => Some((' '.into(), 1)),
        Some(sign @ ('\\' | '\'' | '"' | '/')) => Some((sign.into(), 1)),
        _ => None,
    };
    let (code, length) = escape.unwrap_or(('\\'.into(), 0));
    match char::from_u32(code) {
        Some(character) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        None => units.push(u16::try_from(code).unwrap_or(0xfffd)),
    }
    *characters = rest[length..].chars();
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Vec<Statement>, (usize, Problem)> {
        parse_literals(&Source::from_text("f", text))
            .map_err(|(span, problem)| (span.start, problem))
    }

    #[test]
    fn both_languages_escapes_are_read() {
        for written in [r#""Zo\u00e9 d'\ud83d\ude00""#, r"'Zo\xe9 d\'\U0001f600'"] {
            assert_eq!(parse(written).unwrap()[0].value.value, Literal::Text("Zoé d'😀".into()));
        }
    }

    #[test]
    fn code_is_refused_where_it_starts() {
        let syntax = |at, found: &str| Err((at, Problem::LiteralSyntax { found: found.into() }));
        assert_eq!(parse("{'a': open('x')}"), syntax(10, "("));
        assert_eq!(parse("import os"), syntax(0, "import"));
        assert_eq!(parse("{'a': 1 'b': 2}"), syntax(8, "'"));
    }

    #[test]
    fn an_open_bracket_is_shown_where_it_opens() {
        assert_eq!(parse("x = {'a': [1, 2]\n"), Err((4, Problem::LiteralUnclosed { opener: '{' })));
    }

    #[test]
    fn nesting_has_a_limit() {
        let nested = |depth| parse(&("[".repeat(depth) + &"]".repeat(depth)));
        assert!(nested(MAX_NESTING).is_ok());
        assert_eq!(nested(100_000), Err((MAX_NESTING, Problem::TooDeep { limit: MAX_NESTING })));
    }
}
