//! A handful of dice, one of them wild.

use joute_engine::Chance;
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Fraction, Handful, Law};

pub(crate) const FACES: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Wild {
    /// An ordinary die.
    None,
    /// A 6 is added and rolled again, without limit.
    #[default]
    Explode,
    /// It explodes too, but a first roll of 1 removes itself and the highest other die.
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Pool {
    #[serde(rename = "pool")]
    pub code: Handful,
    pub wild: Wild,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Roll {
    /// Each roll of the wild die.
    pub wild_die: Vec<u32>,
    /// The ordinary dice.
    pub dice: Vec<u32>,
    pub pips: i32,
    /// The wild die's first roll was a 1.
    pub complication: bool,
    /// The dice that do not count: the wild die, then the highest other.
    pub dropped: Vec<u32>,
    pub total: i32,
}

impl Roll {
    /// A roll succeeds at or above its difficulty, so in an opposed roll a tie goes to whoever acts.
    pub fn reaches(&self, difficulty: i32) -> bool {
        self.total >= difficulty
    }
}

impl Pool {
    pub fn roll(self, chance: &mut impl Chance) -> Roll {
        let mut die = || chance.pick(FACES) as u32 + 1;
        let mut roll = Roll { pips: self.code.pips(), ..Roll::default() };
        while self.has_wild_die() && roll.wild_die.last().is_none_or(|&last| last == FACES as u32) {
            roll.wild_die.push(die());
        }
        roll.dice = (0..self.ordinary_dice()).map(|_| die()).collect();
        roll.complication = roll.wild_die.first() == Some(&1);
        if roll.complication && self.wild == Wild::Drop {
            roll.dropped = [1].into_iter().chain(roll.dice.iter().copied().max()).collect();
        }
        let rolled: u32 = roll.wild_die.iter().chain(&roll.dice).sum();
        roll.total = (rolled - roll.dropped.iter().sum::<u32>()) as i32 + roll.pips;
        roll
    }

    pub fn law(self) -> Law<f64> {
        Law::of(self)
    }

    pub fn exact_law(self) -> Law<Fraction> {
        Law::of(self)
    }

    pub(crate) fn has_wild_die(self) -> bool {
        self.wild != Wild::None && self.code.dice() > 0
    }

    pub(crate) fn ordinary_dice(self) -> usize {
        self.code.dice() as usize - usize::from(self.has_wild_die())
    }
}
