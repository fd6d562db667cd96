//! Making a character without ever reaching a dead end.

mod draft;
mod names;
mod random;
mod reach;
mod style;
mod worksheet;

use std::ops::{Index, IndexMut};

use joute_dice::DiceCode;
use schemars::JsonSchema;
use serde::Serialize;

pub use draft::{Draft, Refusal};
pub use random::{random_character, random_characters};
pub use worksheet::Worksheet;

use crate::{Problem, Rank};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Budget {
    #[serde(rename = "TPA")]
    Attributes,
    #[serde(rename = "TPC")]
    Skills,
}

impl Budget {
    pub const BOTH: [Self; 2] = [Self::Attributes, Self::Skills];

    /// The one that pays for an entry of this rank.
    pub fn of(rank: Rank) -> Self {
        if rank == Rank::Attribute { Self::Attributes } else { Self::Skills }
    }

    pub fn acronym(self) -> &'static str {
        if self == Self::Attributes { "TPA" } else { "TPC" }
    }
}

/// TPA and TPC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Totals<T = DiceCode> {
    pub tpa: T,
    pub tpc: T,
}

impl Totals {
    pub const USUAL: Self = Self { tpa: DiceCode::from_dice(18), tpc: DiceCode::from_dice(7) };
}

impl<T> Index<Budget> for Totals<T> {
    type Output = T;

    fn index(&self, budget: Budget) -> &T {
        if budget == Budget::Attributes { &self.tpa } else { &self.tpc }
    }
}

impl<T> IndexMut<Budget> for Totals<T> {
    fn index_mut(&mut self, budget: Budget) -> &mut T {
        if budget == Budget::Attributes { &mut self.tpa } else { &mut self.tpc }
    }
}

/// A total that no character can meet, and the nearest on each side that one can.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unreachable {
    pub budget: Budget,
    pub asked: DiceCode,
    pub below: Option<DiceCode>,
    pub above: Option<DiceCode>,
}

impl Unreachable {
    pub fn problem(self) -> Problem {
        let Self { budget, asked: total, below, above } = self;
        match (below, above) {
            (Some(below), Some(above)) => Problem::TotalBetween { budget, total, below, above },
            _ => Problem::TotalOutOfReach {
                budget,
                total,
                closest: below.or(above).unwrap_or_default(),
            },
        }
    }
}
