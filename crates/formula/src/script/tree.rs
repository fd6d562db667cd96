//! A script as a tree, and how it runs.

use super::World;
use crate::expression::{Binary, Unary};
use crate::is_true;

pub(super) const MAX_LOCALS: usize = 12;

#[derive(Clone, Debug)]
pub(super) enum Node<V> {
    Number(f64),
    Get(V),
    Call(V, Box<[Self; 2]>),
    /// The index, then the value.
    Set(V, Box<[Self; 2]>),
    Local(usize),
    SetLocal(usize, Box<Self>),
    Unary(Unary, Box<Self>),
    Binary(Binary, Box<[Self; 2]>),
    /// A function of one number ignores the second.
    Function(fn(f64, f64) -> f64, Box<[Self; 2]>),
    /// The right side only runs if the left one's truth is this.
    Lazy(bool, Box<[Self; 2]>),
    /// The condition, then what runs if it holds, then the other.
    Choice(Box<[Self; 3]>),
    /// It is worth its last part.
    Sequence(Vec<Self>),
    /// The script is worth the last of these that ran.
    Statement(Box<Self>),
    Throw,
}

impl<V> Node<V> {
    pub(super) const UNDEFINED: Self = Self::Number(f64::NAN);
}

pub(super) struct Machine<'w, V> {
    world: &'w mut dyn World<V>,
    locals: [f64; MAX_LOCALS],
    result: f64,
    /// After a throw the rest is still worked out, but no longer reaches the world.
    has_thrown: bool,
}

impl<'w, V: Copy> Machine<'w, V> {
    pub(super) fn run(root: &Node<V>, world: &'w mut dyn World<V>) -> Option<f64> {
        let mut machine =
            Self { world, locals: [f64::NAN; MAX_LOCALS], result: f64::NAN, has_thrown: false };
        machine.branch_value(root);
        (!machine.has_thrown).then_some(machine.result)
    }

    /// Half of a tree is leaves, which are read here without a call.
    #[inline(always)]
    fn value(&mut self, node: &Node<V>) -> f64 {
        match node {
            Node::Number(number) => *number,
            Node::Get(name) if !self.has_thrown => self.world.get(*name, [f64::NAN; 2]),
            _ => self.branch_value(node),
        }
    }

    fn branch_value(&mut self, node: &Node<V>) -> f64 {
        match node {
            Node::Binary(operator, sides) => {
                operator.apply(self.value(&sides[0]), self.value(&sides[1]))
            }
            Node::Function(function, sides) => {
                function(self.value(&sides[0]), self.value(&sides[1]))
            }
            Node::Unary(operator, operand) => operator.apply(self.branch_value(operand)),
            Node::Number(number) => *number,
            Node::Get(name) => self.get(*name, [f64::NAN; 2]),
            Node::Call(name, arguments) => {
                let arguments =
                    [self.branch_value(&arguments[0]), self.branch_value(&arguments[1])];
                self.get(*name, arguments)
            }
            Node::Set(name, parts) => {
                let (index, value) = (self.branch_value(&parts[0]), self.branch_value(&parts[1]));
                if !self.has_thrown {
                    self.world.set(*name, index, value);
                }
                value
            }
            Node::Local(local) => self.locals[*local],
            Node::SetLocal(local, value) => {
                self.locals[*local] = self.branch_value(value);
                self.locals[*local]
            }
            Node::Lazy(goes_on, sides) => match self.branch_value(&sides[0]) {
                left if is_true(left) == *goes_on => self.branch_value(&sides[1]),
                left => left,
            },
            Node::Choice(parts) => {
                let holds = is_true(self.branch_value(&parts[0]));
                self.branch_value(&parts[if holds { 1 } else { 2 }])
            }
            Node::Sequence(parts) => parts.iter().fold(f64::NAN, |_, part| self.branch_value(part)),
            Node::Statement(value) => {
                self.result = self.branch_value(value);
                self.result
            }
            Node::Throw => {
                self.has_thrown = true;
                f64::NAN
            }
        }
    }

    fn get(&mut self, name: V, arguments: [f64; 2]) -> f64 {
        if self.has_thrown { f64::NAN } else { self.world.get(name, arguments) }
    }
}

/// Small whole powers are products, which are the same on every machine.
pub(super) fn power(base: f64, exponent: f64) -> f64 {
    match exponent as u8 {
        whole @ 0..=8 if f64::from(whole) == exponent => (0..whole).fold(1.0, |own, _| own * base),
        _ if exponent.is_nan() => exponent,
        _ => base.powf(exponent),
    }
}
