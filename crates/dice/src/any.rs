//! Whatever dice are typed: a plain pool of d6 with its wild die, or any others without.

use std::fmt;
use std::str::FromStr;

use joute_engine::Chance;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::{Fraction, GroupRoll, Handful, Law, Mix, Pool, Problem, Roll, Wild, notation};

#[derive(Clone, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "String")]
pub enum Dice {
    Plain(Handful),
    Mixed(Mix),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct AnyPool {
    #[serde(rename = "pool")]
    code: Dice,
    wild: Wild,
}

impl Dice {
    /// How many totals it can give without a wild die, which measures the work of its odds.
    pub fn totals(&self) -> u32 {
        match self {
            Self::Plain(handful) => 5 * handful.dice() + 1,
            Self::Mixed(mix) => mix.totals(),
        }
    }
}

/// A D6 game's reading comes first, so `4D2` is 4D+2.
impl FromStr for Dice {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        match text.parse() {
            Ok(handful) => Ok(Self::Plain(handful)),
            Err(problem) if !text.contains(['D', 'd']) => Err(problem),
            Err(_) => notation::read(text),
        }
    }
}

impl fmt::Display for Dice {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Plain(handful) => handful.fmt(formatter),
            Self::Mixed(mix) => mix.fmt(formatter),
        }
    }
}

impl Serialize for Dice {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl From<Pool> for AnyPool {
    fn from(Pool { code, wild }: Pool) -> Self {
        Self { code: Dice::Plain(code), wild }
    }
}

impl AnyPool {
    /// Only a plain pool of d6 gets the wild die.
    pub fn new(code: Dice, wild: Wild) -> Self {
        Self { wild: if matches!(code, Dice::Plain(_)) { wild } else { Wild::None }, code }
    }

    pub fn code(&self) -> &Dice {
        &self.code
    }

    pub fn wild(&self) -> Wild {
        self.wild
    }

    pub fn roll(&self, chance: &mut impl Chance) -> Roll {
        match &self.code {
            &Dice::Plain(code) => Pool { code, wild: self.wild }.roll(chance),
            Dice::Mixed(mix) => mix.roll(chance),
        }
    }

    /// One of its own rolls, group by group. A plain pool has no groups.
    pub fn groups(&self, roll: &Roll) -> Vec<GroupRoll> {
        match &self.code {
            Dice::Plain(_) => Vec::new(),
            Dice::Mixed(mix) => mix.read(&roll.dice),
        }
    }

    pub fn law(&self) -> Law<f64> {
        match &self.code {
            &Dice::Plain(code) => Pool { code, wild: self.wild }.law(),
            Dice::Mixed(mix) => mix.law(),
        }
    }

    pub fn exact_law(&self) -> Law<Fraction> {
        match &self.code {
            &Dice::Plain(code) => Pool { code, wild: self.wild }.exact_law(),
            Dice::Mixed(mix) => mix.exact_law(),
        }
    }
}
