//! The chance of every total of a pool. No explosion is cut off.
//!
//! Past the most that the ordinary dice can add, a total six higher needs one more explosion, and is
//! exactly six times less likely. So a table whose last six entries repeat in that way is complete.

use joute_engine::Likelihood;

use crate::pool::FACES;
use crate::{Pool, Weight, Wild};

#[derive(Clone, Debug, PartialEq)]
pub struct Law<W> {
    lowest: i32,
    /// From `lowest` on.
    chances: Vec<W>,
    /// The chance of each of those totals or more.
    tails: Vec<W>,
    explodes: bool,
}

impl<W: Weight> Law<W> {
    pub(crate) fn of(pool: Pool) -> Self {
        let (dice, explodes) = (pool.ordinary_dice(), pool.has_wild_die());
        let ordinary = W::sums(dice);
        let (lowest, chances) = match pool.wild {
            _ if !explodes => (dice, ordinary),
            Wild::Drop => {
                let mut chances = vec![zero(); dice.min(1) + 1];
                chances.extend(with_wild_die(&ordinary, 2));
                let spared = if dice == 0 { ordinary } else { W::sums_without_highest(dice) };
                for (chance, spared) in chances.iter_mut().zip(spared) {
                    *chance = chance.clone() + spared * W::ratio(1, 6);
                }
                (dice.saturating_sub(1), chances)
            }
            _ => (dice + 1, with_wild_die(&ordinary, 1)),
        };
        Self::tabulated(lowest as i32 + pool.code.pips(), chances, explodes)
    }

    pub(crate) fn tabulated(lowest: i32, chances: Vec<W>, explodes: bool) -> Self {
        // The last six entries come back at a sixth, a thirty-sixth, and so on: a fifth in all.
        let last_period = chances.iter().rev().take(if explodes { FACES } else { 0 });
        let mut tail = total(last_period.cloned()) * W::ratio(1, 5);
        let mut tails = chances.clone();
        for entry in tails.iter_mut().rev() {
            tail = tail + entry.clone();
            *entry = tail.clone();
        }
        Self { lowest, chances, tails, explodes }
    }

    pub fn lowest(&self) -> i32 {
        self.lowest
    }

    /// None if there is no highest total.
    pub fn highest(&self) -> Option<i32> {
        (!self.explodes).then(|| self.end() - 1)
    }

    /// From here on, each total is a sixth as likely as the one six below, or impossible.
    pub fn end(&self) -> i32 {
        self.lowest + self.chances.len() as i32
    }

    pub fn chance(&self, total: i32) -> W {
        if total < self.lowest { zero() } else { self.look_up(&self.chances, total) }
    }

    pub fn at_least(&self, total: i32) -> W {
        if total <= self.lowest { W::ratio(1, 1) } else { self.look_up(&self.tails, total) }
    }

    pub fn mean(&self) -> W {
        let above_lowest = (self.lowest + 1..self.end()).map(|total| self.at_least(total));
        let beyond = (self.end()..).take(FACES).map(|total| self.at_least(total));
        W::whole(self.lowest) + total(above_lowest) + total(beyond) * W::ratio(6, 5)
    }

    /// The chance of rolling at least as much as `other`: a tie goes to this pool.
    pub fn beats(&self, other: &Self) -> W {
        let wins_at = |total| other.chance(total) * self.at_least(total);
        let end = self.end().max(other.end());
        // Past both tables, each period of six has a thirty-sixth of the one before.
        total((other.lowest..end).map(wins_at))
            + total((end..).take(FACES).map(wins_at)) * W::ratio(36, 35)
    }

    fn look_up(&self, table: &[W], total: i32) -> W {
        let at = (total - self.lowest) as usize;
        match at.checked_sub(table.len()) {
            None => table[at].clone(),
            Some(_) if !self.explodes => zero(),
            Some(past) => {
                table[at - (past / FACES + 1) * FACES].clone() * W::sixths(past / FACES + 1)
            }
        }
    }
}

impl Law<f64> {
    pub fn likelihood_of_at_least(&self, total: i32) -> Likelihood {
        likelihood(
            self.at_least(total),
            self.highest().is_none_or(|highest| highest >= total),
            self.lowest < total,
        )
    }

    pub fn likelihood_of_beating(&self, other: &Self) -> Likelihood {
        let can_win = self.highest().is_none_or(|highest| highest >= other.lowest);
        likelihood(
            self.beats(other),
            can_win,
            other.highest().is_none_or(|highest| highest > self.lowest),
        )
    }
}

fn likelihood(chance: f64, can_happen: bool, can_fail: bool) -> Likelihood {
    match (can_happen, can_fail) {
        (false, _) => Likelihood::Never,
        (true, false) => Likelihood::Always,
        (true, true) => Likelihood::About(chance),
    }
}

fn zero<W: Weight>() -> W {
    W::ratio(0, 1)
}

fn total<W: Weight>(terms: impl Iterator<Item = W>) -> W {
    terms.fold(zero(), |sum, term| sum + term)
}

/// The ordinary dice plus an exploding die whose first roll is at least `least_first`, from one
/// above their lowest sum, and far enough to end in a whole period.
fn with_wild_die<W: Weight>(ordinary: &[W], least_first: usize) -> Vec<W> {
    let stopping = |at: usize, least: usize| {
        total(
            (least - 1..FACES - 1).filter_map(|back| ordinary.get(at.checked_sub(back)?).cloned()),
        )
    };
    let length = ordinary.len() + 2 * FACES;
    let mut exploding: Vec<W> = Vec::with_capacity(length);
    let after_six = |exploding: &[W], at: usize| {
        at.checked_sub(FACES).map_or_else(zero, |before| exploding[before].clone())
    };
    for at in 0..length {
        exploding.push((stopping(at, 1) + after_six(&exploding, at)) * W::ratio(1, 6));
    }
    if least_first == 1 {
        return exploding;
    }
    (0..length)
        .map(|at| (stopping(at, least_first) + after_six(&exploding, at)) * W::ratio(1, 6))
        .collect()
}
