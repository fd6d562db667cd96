//! Any roll but a plain pool of d6: groups of dice, and a number to add.

use std::fmt;

use dashu_int::UBig;
use joute_engine::Chance;

use crate::group::Group;
use crate::{Fraction, GroupRoll, Law, Problem, Roll, ways};

/// With [`MAX_FACES`], this keeps the number of ways to roll within a float: 10³⁰⁰ at most.
const MAX_MIXED_DICE: u32 = 100;
pub(crate) const MAX_FACES: u32 = 1_000;
/// The most that all the dice may show together. Each total is a row of the answer.
const MAX_SHOWN: u32 = 10_000;
/// The same for dice that are kept among others, whose work grows with the square of it.
const MAX_KEPT_SHOWN: u32 = 2_000;

/// It is always within the limits, so its odds are always quick.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mix {
    groups: Vec<Group>,
    pips: i32,
}

impl Mix {
    pub(crate) fn new(groups: Vec<Group>, pips: i32) -> Result<Self, Problem> {
        if groups.iter().map(|group| u64::from(group.dice)).sum::<u64>() > MAX_MIXED_DICE.into() {
            return Err(Problem::TooManyOtherDice { limit: MAX_MIXED_DICE });
        }
        let summed = groups.iter().filter(|group| group.success.is_none());
        let shown = |group: &Group| group.kept() * group.faces;
        if summed.clone().map(shown).sum::<u32>() > MAX_SHOWN {
            return Err(Problem::TooManyTotals { limit: MAX_SHOWN });
        }
        if summed.filter(|group| group.keep.is_some()).map(shown).sum::<u32>() > MAX_KEPT_SHOWN {
            return Err(Problem::TooManyKeptTotals { limit: MAX_KEPT_SHOWN });
        }
        Ok(Self { groups, pips })
    }

    /// How many totals it can give.
    pub(crate) fn totals(&self) -> u32 {
        let spans = self.groups.iter().map(|group| group.bounds());
        1 + spans.map(|(least, most)| most.abs_diff(least)).sum::<u32>()
    }

    pub(crate) fn roll(&self, chance: &mut impl Chance) -> Roll {
        let kinds = self.groups.iter().flat_map(|group| (0..group.dice).map(|_| group.faces));
        let dice: Vec<_> = kinds.map(|faces| chance.pick(faces as usize) as u32 + 1).collect();
        let groups = self.read(&dice);
        let dropped = groups.iter().flat_map(|group| &group.dice).filter(|die| !die.kept);
        let signed = |it: &GroupRoll| if it.subtracted { -1 } else { 1 } * it.value as i32;
        Roll {
            pips: self.pips,
            dropped: dropped.map(|die| die.face).collect(),
            total: groups.iter().map(signed).sum::<i32>() + self.pips,
            dice,
            ..Roll::default()
        }
    }

    /// Shares the faces of a roll out among the groups.
    pub(crate) fn read(&self, faces: &[u32]) -> Vec<GroupRoll> {
        let mut faces = faces.iter().copied();
        let read =
            |group: &Group| group.read(&Vec::from_iter(faces.by_ref().take(group.dice as usize)));
        self.groups.iter().map(read).collect()
    }

    pub(crate) fn law(&self) -> Law<f64> {
        let ways = ways::of::<f64>(&self.groups);
        let all: f64 = ways.iter().sum();
        Law::tabulated(self.lowest(), ways.into_iter().map(|count| count / all).collect(), false)
    }

    pub(crate) fn exact_law(&self) -> Law<Fraction> {
        let ways = ways::of::<UBig>(&self.groups);
        let all: UBig = ways.iter().sum();
        let chance = |count: UBig| Fraction::from_parts(count.into(), all.clone());
        Law::tabulated(self.lowest(), ways.into_iter().map(chance).collect(), false)
    }

    fn lowest(&self) -> i32 {
        self.groups.iter().map(|group| group.bounds().0).sum::<i32>() + self.pips
    }
}

impl fmt::Display for Mix {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (place, group) in self.groups.iter().enumerate() {
            let plus = if place == 0 { "" } else { "+" };
            write!(formatter, "{}{group}", if group.is_subtracted { "-" } else { plus })?;
        }
        if self.pips == 0 { Ok(()) } else { write!(formatter, "{:+}", self.pips) }
    }
}
