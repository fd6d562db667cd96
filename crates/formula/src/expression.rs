//! A formula as a tree, and its value.

/// A tag of its own is quicker to read than one that hides in a list.
#[derive(Clone, Debug)]
#[repr(u8)]
pub(crate) enum Expression<V> {
    Number(f64),
    Variable(V),
    Unary(Unary, Box<Self>),
    /// Each step works on the value so far, so that `a * b / c` takes a loop and no call.
    Chain(Box<Self>, Vec<(Binary, Self)>),
    /// The condition, then the value if it holds, then the other.
    Choice(Box<[Self; 3]>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Unary {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Round,
    Sqrt,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Binary {
    Add,
    Subtract,
    Multiply,
    Divide,
    Less,
    AtMost,
    More,
    AtLeast,
    Equal,
    Unequal,
    And,
    Or,
    Min,
    Max,
}

/// A condition holds if it is a number other than 0.
#[inline]
pub fn is_true(value: f64) -> bool {
    value != 0.0 && !value.is_nan()
}

impl<V: Copy> Expression<V> {
    /// Half of a tree is leaves, which are read here without a call.
    #[inline(always)]
    pub(crate) fn value(&self, read: &impl Fn(V) -> f64) -> f64 {
        match self {
            Self::Number(number) => *number,
            Self::Variable(variable) => read(*variable),
            _ => self.branch_value(read),
        }
    }

    fn branch_value(&self, read: &impl Fn(V) -> f64) -> f64 {
        match self {
            Self::Chain(first, steps) => {
                steps.iter().fold(first.value(read), |left, (operator, right)| {
                    operator.apply(left, right.value(read))
                })
            }
            Self::Unary(operator, operand) => operator.apply(operand.value(read)),
            Self::Choice(parts) => {
                parts[if is_true(parts[0].value(read)) { 1 } else { 2 }].value(read)
            }
            Self::Number(number) => *number,
            Self::Variable(variable) => read(*variable),
        }
    }

    pub(crate) fn reads(&self, is_it: &dyn Fn(V) -> bool) -> bool {
        match self {
            Self::Number(_) => false,
            Self::Variable(variable) => is_it(*variable),
            Self::Unary(_, operand) => operand.reads(is_it),
            Self::Chain(first, steps) => {
                first.reads(is_it) || steps.iter().any(|(_, own)| own.reads(is_it))
            }
            Self::Choice(parts) => parts.iter().any(|part| part.reads(is_it)),
        }
    }

    pub(crate) fn then(mut self, operator: Binary, right: Self) -> Self {
        match &mut self {
            Self::Chain(_, steps) => steps.push((operator, right)),
            _ => return Self::Chain(self.into(), vec![(operator, right)]),
        }
        self
    }
}

impl Unary {
    #[inline]
    pub(crate) fn apply(self, value: f64) -> f64 {
        match self {
            Self::Negate => -value,
            Self::Not => f64::from(!is_true(value)),
            Self::Abs => value.abs(),
            Self::Floor => value.floor(),
            Self::Ceil => value.ceil(),
            // A half goes up, below zero too.
            Self::Round => value.floor() + f64::from(value - value.floor() >= 0.5),
            Self::Sqrt => value.sqrt(),
        }
    }
}

impl Binary {
    #[inline]
    pub(crate) fn apply(self, left: f64, right: f64) -> f64 {
        let either = |takes_left| if takes_left { left } else { right };
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Less => f64::from(left < right),
            Self::AtMost => f64::from(left <= right),
            Self::More => f64::from(left > right),
            Self::AtLeast => f64::from(left >= right),
            Self::Equal => f64::from(left == right),
            Self::Unequal => f64::from(left != right),
            Self::And => either(!is_true(left)),
            Self::Or => either(is_true(left)),
            // `f64::min` would hide a NaN, and leave the sign of a zero to the machine.
            Self::Min => either(left <= right || left.is_nan()),
            Self::Max => either(left >= right || left.is_nan()),
        }
    }
}
