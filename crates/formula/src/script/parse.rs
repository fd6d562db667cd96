//! From a script's tokens to its tree, by precedence climbing.

use std::f64::consts;
use std::ops::Range;

use joute_files::excerpt;

use super::tokens::{self, Token};
use super::tree::{MAX_LOCALS, Node, power};
use super::{MAX_LENGTH, Meaning, Mention, Refusal, Script, Slip, Spot};
use crate::MAX_DEPTH;
use crate::expression::{Binary, Unary};

/// The operators that bind least come first.
const LEVELS: [&[&str]; 6] = [
    &["||"],
    &["&&"],
    &["==", "!=", "===", "!=="],
    &["<", "<=", ">", ">="],
    &["+", "-"],
    &["*", "/", "%"],
];

type Parsed<V> = Result<Node<V>, Refusal>;

pub(super) fn parse<V: Copy>(
    text: &str,
    names: &dyn Fn(&str) -> Meaning<V>,
) -> Result<Script<V>, Refusal> {
    let (token, place) = tokens::next(text, 0);
    let (locals, mentions, slips) = (Vec::new(), Vec::new(), Vec::new());
    let mut parser =
        Parser { text, names, token, place, taken: 0, depth: 0, locals, mentions, slips };
    if let Some((at, _)) = text.char_indices().nth(MAX_LENGTH) {
        return Err(Refusal::Beyond(parser.spot(at..text.len())));
    }
    let root = parser.statements(Token::End)?;
    Ok(Script { root, mentions: parser.mentions, slips: parser.slips })
}

struct Parser<'t, V> {
    text: &'t str,
    names: &'t dyn Fn(&str) -> Meaning<V>,
    /// This token has yet to be taken.
    token: Token<'t>,
    place: Range<usize>,
    /// Where the last token that was taken ends.
    taken: usize,
    depth: usize,
    locals: Vec<String>,
    mentions: Vec<Mention<V>>,
    slips: Vec<Slip>,
}

impl<V: Copy> Parser<'_, V> {
    fn advance(&mut self) {
        self.taken = self.place.end;
        (self.token, self.place) = tokens::next(self.text, self.taken);
    }

    fn takes(&mut self, token: Token) -> bool {
        let is_there = self.token == token;
        if is_there {
            self.advance();
        }
        is_there
    }

    fn spot(&self, place: Range<usize>) -> Spot {
        Spot {
            column: self.text[..place.start].chars().count() + 1,
            found: excerpt(&self.text[place]),
        }
    }

    fn beyond(&self, start: usize) -> Refusal {
        Refusal::Beyond(
            self.spot(start..if self.taken > start { self.taken } else { self.place.end }),
        )
    }

    fn unexpected(&self) -> Refusal {
        let refusal = if self.token == Token::Beyond { Refusal::Beyond } else { Refusal::Syntax };
        refusal(self.spot(self.place.clone()))
    }

    fn expect(&mut self, sign: &str) -> Result<(), Refusal> {
        if self.takes(Token::Sign(sign)) { Ok(()) } else { Err(self.unexpected()) }
    }

    fn nested(&mut self, part: fn(&mut Self) -> Parsed<V>) -> Parsed<V> {
        if self.depth == MAX_DEPTH {
            return Err(self.beyond(self.place.start));
        }
        self.depth += 1;
        let parsed = part(self);
        self.depth -= 1;
        parsed
    }

    fn statements(&mut self, end: Token) -> Parsed<V> {
        let mut parts = Vec::new();
        while !self.takes(end) {
            parts.push(self.nested(Self::statement)?);
        }
        Ok(sequence(parts))
    }

    fn statement(&mut self) -> Parsed<V> {
        if self.takes(Token::Sign("{")) {
            return self.statements(Token::Sign("}"));
        }
        if self.takes(Token::Word("if")) {
            return self.condition();
        }
        let statement = match self.token {
            Token::Sign(";") => Node::UNDEFINED,
            Token::Word("var" | "let" | "const") => self.declarations()?,
            _ => Node::Statement(Box::new(self.expressions()?)),
        };
        let is_ended = matches!(self.token, Token::End | Token::Sign("}"))
            || self.takes(Token::Sign(";"))
            || self.text[self.taken..self.place.start].contains('\n');
        if is_ended { Ok(statement) } else { Err(self.unexpected()) }
    }

    /// An `if` is worth undefined unless its branch has a value, whatever came before it.
    fn condition(&mut self) -> Parsed<V> {
        self.expect("(")?;
        let condition = self.expressions()?;
        self.expect(")")?;
        let then = self.nested(Self::statement)?;
        let has_other = self.takes(Token::Word("else"));
        let other = if has_other { self.nested(Self::statement)? } else { Node::UNDEFINED };
        let choice = Node::Choice(Box::new([condition, then, other]));
        Ok(Node::Sequence(vec![Node::Statement(Box::new(Node::UNDEFINED)), choice]))
    }

    fn declarations(&mut self) -> Parsed<V> {
        let mut parts = Vec::new();
        loop {
            self.advance();
            let (Token::Word(name), start) = (self.token, self.place.start) else {
                return Err(self.unexpected());
            };
            self.advance();
            let local = self.declare(name).ok_or_else(|| self.beyond(start))?;
            if self.takes(Token::Sign("=")) {
                parts.push(Node::SetLocal(local, Box::new(self.nested(Self::choice)?)));
            }
            if self.token != Token::Sign(",") {
                return Ok(Node::Sequence(parts));
            }
        }
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().position(|local| local == name)
    }

    fn declare(&mut self, name: &str) -> Option<usize> {
        let is_free =
            !name.contains(['.', '(', '[']) && matches!((self.names)(name), Meaning::Throws);
        if is_free && self.local(name).is_none() && self.locals.len() < MAX_LOCALS {
            self.locals.push(name.to_owned());
        }
        self.local(name)
    }

    fn expressions(&mut self) -> Parsed<V> {
        let mut parts = vec![self.choice()?];
        while self.takes(Token::Sign(",")) {
            parts.push(self.choice()?);
        }
        Ok(sequence(parts))
    }

    fn choice(&mut self) -> Parsed<V> {
        let condition = self.operations(0)?;
        if !self.takes(Token::Sign("?")) {
            return Ok(condition);
        }
        let then = self.nested(Self::choice)?;
        self.expect(":")?;
        Ok(Node::Choice(Box::new([condition, then, self.nested(Self::choice)?])))
    }

    fn operations(&mut self, level: usize) -> Parsed<V> {
        let Some(signs) = LEVELS.get(level) else { return self.signed() };
        let mut left = self.operations(level + 1)?;
        while let Some(sign) = signs.iter().find(|sign| self.takes(Token::Sign(sign))) {
            left = operation(sign, left, self.operations(level + 1)?);
        }
        Ok(left)
    }

    /// JavaScript refuses `-x ** 2`, since people read it in two ways.
    fn signed(&mut self) -> Parsed<V> {
        let is_signed = matches!(self.token, Token::Sign("-" | "+" | "!"));
        let base = self.operand()?;
        if !is_signed && self.takes(Token::Sign("**")) {
            return Ok(operation("**", base, self.nested(Self::signed)?));
        }
        Ok(base)
    }

    fn operand(&mut self) -> Parsed<V> {
        let (token, start) = (self.token, self.place.start);
        match token {
            Token::Word("if" | "else" | "var" | "const" | "return") => {
                return Err(self.unexpected());
            }
            Token::Number(_) | Token::Word(_) | Token::Sign("(" | "-" | "+" | "!") => {
                self.advance()
            }
            Token::Sign("[" | "{") => return Err(self.beyond(start)),
            _ => return Err(self.unexpected()),
        }
        let unary = |operator, operand| Node::Unary(operator, Box::new(operand));
        let mut value = match token {
            Token::Word(name) => return self.path(name, start),
            Token::Sign("-") => return Ok(unary(Unary::Negate, self.nested(Self::operand)?)),
            Token::Sign("!") => return Ok(unary(Unary::Not, self.nested(Self::operand)?)),
            Token::Sign("+") => return self.nested(Self::operand),
            Token::Number(number) => Node::Number(number),
            _ if self.token == Token::Sign(")") && self.text[self.taken..].contains("=>") => {
                return Err(self.beyond(start));
            }
            _ => {
                self.nested(Self::expressions).and_then(|inner| self.expect(")").map(|()| inner))?
            }
        };
        // `2(a.atk)` is no product, but a call of what is no function.
        while self.takes(Token::Sign("(")) {
            let mut parts = vec![value];
            self.arguments(")", &mut parts, &mut String::new())?;
            value = self.throw(parts, start);
        }
        if matches!(self.token, Token::Sign("." | "[")) {
            Err(self.beyond(start))
        } else {
            Ok(value)
        }
    }

    fn arguments(
        &mut self,
        end: &str,
        all: &mut Vec<Node<V>>,
        path: &mut String,
    ) -> Result<(), Refusal> {
        while !self.takes(Token::Sign(end)) {
            all.push(self.nested(Self::choice)?);
            path.push('_');
            if self.token != Token::Sign(end) {
                self.expect(",")?;
                path.push(',');
            }
        }
        path.push_str(end);
        Ok(())
    }

    fn throw(&mut self, mut before: Vec<Node<V>>, start: usize) -> Node<V> {
        self.slips.push(Slip::Throws(self.spot(start..self.taken)));
        before.push(Node::Throw);
        Node::Sequence(before)
    }

    fn path(&mut self, name: &str, start: usize) -> Parsed<V> {
        let (mut path, mut arguments) = (name.to_owned(), Vec::new());
        while let Token::Sign(sign @ ("." | "(" | "[")) = self.token {
            self.advance();
            path.push_str(sign);
            match (sign, self.token) {
                ("(", _) => self.arguments(")", &mut arguments, &mut path)?,
                ("[", _) => self.arguments("]", &mut arguments, &mut path)?,
                (_, Token::Word(member)) => {
                    path.push_str(member);
                    self.advance();
                }
                _ => return Err(self.unexpected()),
            }
        }
        match self.token {
            Token::Sign(sign @ ("=" | "+=" | "-=" | "*=" | "/=" | "%=" | "**=")) => {
                self.assignment(&path, arguments, &sign[..sign.len() - 1], start)
            }
            Token::Beyond => Err(self.unexpected()),
            _ => self.reading(&path, arguments, start),
        }
    }

    fn reading(&mut self, path: &str, arguments: Vec<Node<V>>, start: usize) -> Parsed<V> {
        if let Some(local) = self.local(path) {
            return Ok(Node::Local(local));
        }
        let arguments = match built_in(path, arguments) {
            Ok(node) => return Ok(node),
            Err(arguments) => arguments,
        };
        let is_of_a_local =
            path.split_once('.').is_some_and(|(name, _)| self.local(name).is_some());
        match (self.names)(path) {
            Meaning::Value(name) | Meaning::Variable(name) if arguments.len() <= 2 => {
                self.mention(name, &arguments, false);
                Ok(if arguments.is_empty() {
                    Node::Get(name)
                } else {
                    Node::Call(name, pair(arguments))
                })
            }
            Meaning::Undefined => {
                self.slips.push(Slip::Undefined(self.spot(start..self.taken)));
                Ok(Node::UNDEFINED)
            }
            Meaning::Throws if !is_of_a_local => Ok(self.throw(Vec::new(), start)),
            _ => Err(self.beyond(start)),
        }
    }

    fn mention(&mut self, name: V, arguments: &[Node<V>], is_assigned: bool) {
        let argument =
            if let [Node::Number(number), ..] = arguments { Some(*number) } else { None };
        self.mentions.push(Mention { name, argument, is_assigned });
    }

    /// `sign` is what stands before the `=`, if anything.
    fn assignment(
        &mut self,
        path: &str,
        arguments: Vec<Node<V>>,
        sign: &str,
        start: usize,
    ) -> Parsed<V> {
        let beyond = self.beyond(start);
        let before = match (sign, &arguments[..]) {
            ("", _) => None,
            (_, [] | [Node::Number(_)]) => Some(self.reading(path, arguments.clone(), start)?),
            _ => return Err(beyond),
        };
        self.advance();
        let mut value = self.nested(Self::choice)?;
        if let Some(before) = before {
            value = operation(sign, before, value);
        }
        if let Meaning::Variable(name) = (self.names)(path) {
            self.mention(name, &arguments, true);
            let index = arguments.into_iter().next().unwrap_or(Node::UNDEFINED);
            return Ok(Node::Set(name, Box::new([index, value])));
        }
        self.declare(path).map(|local| Node::SetLocal(local, Box::new(value))).ok_or(beyond)
    }
}

fn sequence<V>(mut parts: Vec<Node<V>>) -> Node<V> {
    if parts.len() == 1 { parts.remove(0) } else { Node::Sequence(parts) }
}

fn pair<V>(arguments: Vec<Node<V>>) -> Box<[Node<V>; 2]> {
    let mut arguments = arguments.into_iter();
    Box::new([(); 2].map(|()| arguments.next().unwrap_or(Node::UNDEFINED)))
}

fn operation<V>(sign: &str, left: Node<V>, right: Node<V>) -> Node<V> {
    let sides = Box::new([left, right]);
    let operator = match sign {
        "&&" | "||" => return Node::Lazy(sign == "&&", sides),
        "**" => return Node::Function(power, sides),
        "%" => return Node::Function(|left, right| left % right, sides),
        "+" => Binary::Add,
        "-" => Binary::Subtract,
        "*" => Binary::Multiply,
        "/" => Binary::Divide,
        "<" => Binary::Less,
        "<=" => Binary::AtMost,
        ">" => Binary::More,
        ">=" => Binary::AtLeast,
        "==" | "===" => Binary::Equal,
        _ => Binary::Unequal,
    };
    Node::Binary(operator, sides)
}

/// What JavaScript itself makes of a path. If nothing, the arguments are given back.
fn built_in<V>(path: &str, arguments: Vec<Node<V>>) -> Result<Node<V>, Vec<Node<V>>> {
    let several = |operator, of_none, arguments: Vec<_>| {
        let both = |left, right| Node::Binary(operator, Box::new([left, right]));
        Ok(arguments.into_iter().reduce(both).unwrap_or(Node::Number(of_none)))
    };
    let function: fn(f64, f64) -> f64 = match path {
        "true" => return Ok(Node::Number(1.0)),
        "false" | "null" => return Ok(Node::Number(0.0)),
        "undefined" | "NaN" => return Ok(Node::UNDEFINED),
        "Infinity" => return Ok(Node::Number(f64::INFINITY)),
        "Math.PI" => return Ok(Node::Number(consts::PI)),
        "Math.E" => return Ok(Node::Number(consts::E)),
        _ => match path.split_once('(').filter(|(_, rest)| !rest.contains(['.', '(', '['])) {
            Some(("Math.min", _)) => return several(Binary::Min, f64::INFINITY, arguments),
            Some(("Math.max", _)) => return several(Binary::Max, f64::NEG_INFINITY, arguments),
            _ if arguments.len() > 2 => return Err(arguments),
            Some(("Math.pow", _)) => power,
            Some(("Math.abs", _)) => |x, _| x.abs(),
            Some(("Math.floor", _)) => |x, _| x.floor(),
            Some(("Math.ceil", _)) => |x, _| x.ceil(),
            Some(("Math.round", _)) => |x, _| Unary::Round.apply(x),
            Some(("Math.trunc", _) | ("parseInt", "_)")) => |x, _| x.trunc(),
            Some(("Math.sign", _)) => |x, _| if x == 0.0 { x } else { x.signum() },
            Some(("Math.sqrt", _)) => |x, _| x.sqrt(),
            Some(("Math.cbrt", _)) => |x, _| x.cbrt(),
            Some(("Math.exp", _)) => |x, _| x.exp(),
            Some(("Math.log", _)) => |x, _| x.ln(),
            Some(("Math.log2", _)) => |x, _| x.log2(),
            Some(("Math.log10", _)) => |x, _| x.log10(),
            Some(("Number", "_)")) => |x, _| x,
            _ => return Err(arguments),
        },
    };
    Ok(Node::Function(function, pair(arguments)))
}
