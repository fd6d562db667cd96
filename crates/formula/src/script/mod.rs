//! Formulas that were written for a JavaScript engine's `eval`, and must mean what they mean there.
//!
//! A script has numbers, operators, `Math`, local variables, `if`, and several statements, of which
//! the last gives its value. It has no loop, function, text or object, so it always ends. Unlike a
//! [`Formula`](crate::Formula), it forgives nothing: `A.atk` throws, and `a.ATK` is undefined.
//!
//! Every value is a number: true is 1, false and null are 0, and undefined is not a number. The last
//! bit of a logarithm, or of a power that is not whole, may depend on the machine.
//!
//! ```
//! use joute_formula::script::{Meaning, Script, World};
//!
//! struct Hero;
//! impl World<()> for Hero {
//!     fn get(&mut self, (): (), _: [f64; 2]) -> f64 { 30.0 }
//! }
//! let names = |path: &str| if path == "a.atk" { Meaning::Value(()) } else { Meaning::Throws };
//! let script = Script::parse("var x = a.atk ** 2; if (x > 99) { x / 9 } else { 1 }", &names).unwrap();
//! assert_eq!(script.value(&mut Hero), Some(100.0));
//! ```

mod parse;
mod tokens;
mod tree;

use tree::{Machine, Node};

/// A script has at most this many characters.
pub const MAX_LENGTH: usize = 2_000;

/// What the caller makes of a path, which is a name with all that follows it. A path has `_` for
/// each argument, as in `a.atk`, `v[_]`, `a.addBuff(_,_)` or `b.result().critical`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning<V> {
    Value(V),
    /// It can also be assigned to.
    Variable(V),
    Undefined,
    /// A plain name that throws is free to be a local variable.
    Throws,
    /// It may mean something in JavaScript, but not here.
    Beyond,
}

/// What a script reads and changes.
pub trait World<V> {
    /// Arguments that were not given are not numbers.
    fn get(&mut self, name: V, arguments: [f64; 2]) -> f64;

    /// `index` is the path's first argument.
    fn set(&mut self, _name: V, _index: f64, _value: f64) {}
}

/// A part of a script.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spot {
    /// It counts characters from 1.
    pub column: usize,
    /// It is empty at the end of the script.
    pub found: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// JavaScript refuses it too.
    Syntax(Spot),
    /// JavaScript may well run it.
    Beyond(Spot),
}

/// What JavaScript runs, but its author can't have meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Slip {
    Undefined(Spot),
    /// It throws if it is reached.
    Throws(Spot),
}

/// A path that a script mentions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mention<V> {
    pub name: V,
    /// The first argument, if it is a plain number.
    pub argument: Option<f64>,
    pub is_assigned: bool,
}

#[derive(Clone, Debug)]
pub struct Script<V> {
    root: Node<V>,
    mentions: Vec<Mention<V>>,
    slips: Vec<Slip>,
}

impl<V: Copy> Script<V> {
    pub fn parse(text: &str, names: &dyn Fn(&str) -> Meaning<V>) -> Result<Self, Refusal> {
        parse::parse(text, names)
    }

    /// There is none if the script throws. What it changed until then stays changed.
    pub fn value(&self, world: &mut dyn World<V>) -> Option<f64> {
        Machine::run(&self.root, world)
    }

    pub fn mentions(&self) -> &[Mention<V>] {
        &self.mentions
    }

    pub fn slips(&self) -> &[Slip] {
        &self.slips
    }
}
