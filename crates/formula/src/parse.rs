//! From tokens to a tree, by precedence climbing.

use std::ops::Range;

use joute_files::{excerpt, fold, nearest};

use crate::expression::{Binary, Expression, Unary};
use crate::tokens::{self, Token};
use crate::{Error, MAX_DEPTH, MAX_LENGTH, Problem};

/// The operators that bind least come first.
const LEVELS: [&[(&str, Binary)]; 6] = [
    &[("||", Binary::Or)],
    &[("&&", Binary::And)],
    &[("==", Binary::Equal), ("!=", Binary::Unequal)],
    &[("<", Binary::Less), ("<=", Binary::AtMost), (">", Binary::More), (">=", Binary::AtLeast)],
    &[("+", Binary::Add), ("-", Binary::Subtract)],
    &[("*", Binary::Multiply), ("/", Binary::Divide)],
];

#[derive(Clone, Copy)]
enum Function {
    OfOne(Unary),
    OfSeveral(Binary),
}

const FUNCTIONS: [(&str, Function); 7] = [
    ("min", Function::OfSeveral(Binary::Min)),
    ("max", Function::OfSeveral(Binary::Max)),
    ("abs", Function::OfOne(Unary::Abs)),
    ("floor", Function::OfOne(Unary::Floor)),
    ("ceil", Function::OfOne(Unary::Ceil)),
    ("round", Function::OfOne(Unary::Round)),
    ("sqrt", Function::OfOne(Unary::Sqrt)),
];

type Parsed<V> = Result<Expression<V>, Error>;

pub(crate) fn parse<V: Copy>(text: &str, names: &[(String, V)]) -> Parsed<V> {
    if let Some((at, _)) = text.char_indices().nth(MAX_LENGTH) {
        let problem = Problem::FormulaTooLong { limit: MAX_LENGTH };
        return Err(Error { place: at..text.len(), problem });
    }
    let (token, place) = tokens::next(text, 0);
    let mut parser = Parser { text, names, token, place, depth: 0 };
    let root = parser.choice()?;
    if parser.token == Token::End { Ok(root) } else { Err(parser.unexpected()) }
}

struct Parser<'t, V> {
    text: &'t str,
    names: &'t [(String, V)],
    /// This token has yet to be taken.
    token: Token<'t>,
    place: Range<usize>,
    depth: usize,
}

impl<V: Copy> Parser<'_, V> {
    fn advance(&mut self) {
        (self.token, self.place) = tokens::next(self.text, self.place.end);
    }

    fn takes(&mut self, token: Token) -> bool {
        let is_there = self.token == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    fn error(&self, place: &Range<usize>, problem: impl FnOnce(usize, String) -> Problem) -> Error {
        let column = self.text[..place.start].chars().count() + 1;
        Error { place: place.clone(), problem: problem(column, excerpt(&self.text[place.clone()])) }
    }

    fn unexpected(&self) -> Error {
        self.error(&self.place, |column, found| match self.token {
            Token::End => Problem::FormulaEndsEarly { column },
            _ => Problem::FormulaUnexpected { column, found },
        })
    }

    fn expect(&mut self, sign: &'static str) -> Result<(), Error> {
        if self.takes(Token::Sign(sign)) {
            return Ok(());
        }
        match self.token {
            Token::End | Token::Sign(")") => Err(self.error(&self.place, |column, _| {
                Problem::FormulaLacks { column, sign: sign.as_bytes()[0].into() }
            })),
            _ => Err(self.unexpected()),
        }
    }

    fn nested(&mut self, part: fn(&mut Self) -> Parsed<V>) -> Parsed<V> {
        if self.depth == MAX_DEPTH {
            let too_deep = |column, _| Problem::FormulaTooDeep { column, limit: MAX_DEPTH };
            return Err(self.error(&self.place, too_deep));
        }
        self.depth += 1;
        let parsed = part(self);
        self.depth -= 1;
        parsed
    }

    fn choice(&mut self) -> Parsed<V> {
        let condition = self.operations(0)?;
        if !self.takes(Token::Sign("?")) {
            return Ok(condition);
        }
        let then = self.nested(Self::choice)?;
        self.expect(":")?;
        Ok(Expression::Choice(Box::new([condition, then, self.nested(Self::choice)?])))
    }

    fn operations(&mut self, level: usize) -> Parsed<V> {
        let Some(operators) = LEVELS.get(level) else { return self.operand() };
        let mut left = self.operations(level + 1)?;
        while let Some(&(_, operator)) = operators.iter().find(|it| self.takes(Token::Sign(it.0))) {
            left = left.then(operator, self.operations(level + 1)?);
        }
        Ok(left)
    }

    fn operand(&mut self) -> Parsed<V> {
        let (token, place) = (self.token, self.place.clone());
        if !matches!(token, Token::Number(_) | Token::Name(_) | Token::Sign("(" | "-" | "+" | "!"))
        {
            return Err(self.unexpected());
        }
        self.advance();
        let unary = |operator, operand| Expression::Unary(operator, Box::new(operand));
        match token {
            Token::Number(number) => Ok(Expression::Number(number)),
            Token::Name(name) if self.takes(Token::Sign("(")) => self.call(&fold(name), &place),
            Token::Name(name) => self.variable(&fold(name), &place),
            Token::Sign("-") => Ok(unary(Unary::Negate, self.nested(Self::operand)?)),
            Token::Sign("!") => Ok(unary(Unary::Not, self.nested(Self::operand)?)),
            Token::Sign("+") => self.nested(Self::operand),
            _ => self.nested(Self::choice).and_then(|inner| self.expect(")").map(|()| inner)),
        }
    }

    fn variable(&self, name: &str, place: &Range<usize>) -> Parsed<V> {
        let known = || self.names.iter().map(|(known, _)| known.as_str());
        if let Some(at) = known().position(|known| known == name) {
            return Ok(Expression::Variable(self.names[at].1));
        }
        // `atk` alone most likely lacks its owner.
        let owned = known().find(|known| known.split_once('.').is_some_and(|it| it.1 == name));
        let nearest = owned.map(str::to_owned).or_else(|| nearest(name, known()));
        Err(self.error(place, |column, found| Problem::FormulaUnknownName {
            column,
            found,
            nearest,
        }))
    }

    fn call(&mut self, name: &str, place: &Range<usize>) -> Parsed<V> {
        let name = name.strip_prefix("math.").unwrap_or(name);
        let Some(&(_, function)) = FUNCTIONS.iter().find(|(known, _)| *known == name) else {
            let nearest = nearest(name, FUNCTIONS.map(|(known, _)| known));
            let unknown =
                |column, found| Problem::FormulaUnknownFunction { column, found, nearest };
            return Err(self.error(place, unknown));
        };
        let (first, mut others) = (self.nested(Self::choice)?, Vec::new());
        while self.takes(Token::Comma) {
            others.push(self.nested(Self::choice)?);
        }
        self.expect(")")?;
        match (function, others.is_empty()) {
            (Function::OfOne(operator), true) => Ok(Expression::Unary(operator, Box::new(first))),
            (Function::OfSeveral(operator), false) => {
                Ok(others.into_iter().fold(first, |left, right| left.then(operator, right)))
            }
            (_, is_alone) => Err(self.error(place, |column, function| Problem::FormulaArguments {
                column,
                function,
                takes_one: !is_alone,
            })),
        }
    }
}
