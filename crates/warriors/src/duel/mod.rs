//! Fast paths for one warrior against one. Tests hold them to the general solver.
//!
//! Until one of the two falls, each gives a full volley in every round, whatever happens to it. So
//! each side's losses are a problem of their own, and they only meet in who falls first.

mod kernel;
mod lanes;
mod odds;

use joute_engine::{PerSide, Percent, Side};
pub use kernel::{Kernel, Vectors};

use crate::{Initiative, Matchup};

#[derive(Clone, Copy, Debug)]
pub struct Duel<'m> {
    matchup: &'m Matchup,
    /// By the side that gives the blows.
    assaults: PerSide<Assault>,
}

/// One warrior's blows on the other.
#[derive(Clone, Copy, Debug)]
struct Assault {
    /// None at all, if they could do no harm.
    blows: u32,
    accuracy: Percent,
    /// What each blow that lands takes from `target_hp`.
    damage: u32,
    target_hp: u32,
    /// How many must land to fell the target.
    needed: u32,
}

impl Matchup {
    /// For two living warriors, of whom at least one can be hurt.
    pub fn duel(&self) -> Option<Duel<'_>> {
        let [left, right] = self.teams().members() else { return None };
        let warriors = PerSide { left: left.warrior, right: right.warrior };
        let assaults = PerSide::from_fn(|side| {
            let (striker, target) = (warriors[side], warriors[side.other()]);
            let damage = target.soften(striker.strength);
            let (blows, needed) = if striker.can_hurt(&target) {
                (striker.blows, target.hp.div_ceil(damage))
            } else {
                (0, 1)
            };
            Assault { blows, accuracy: striker.accuracy, damage, target_hp: target.hp, needed }
        });
        let is_fought = left.warrior.is_alive()
            && right.warrior.is_alive()
            && assaults.left.blows + assaults.right.blows > 0;
        is_fought.then_some(Duel { matchup: self, assaults })
    }
}

impl Duel<'_> {
    /// The first rounds, in which nobody can fall even if every blow lands.
    fn safe_rounds(&self) -> usize {
        let survived = |by: Assault| (by.needed - 1).checked_div(by.blows).unwrap_or(u32::MAX);
        survived(self.assaults.left).min(survived(self.assaults.right)) as usize
    }

    /// Who strikes first in this round, counted from 1.
    #[inline]
    fn attackers(&self, round: u32) -> Side {
        let has_passed =
            self.matchup.initiative == Initiative::Alternates && round.is_multiple_of(2);
        if has_passed { self.matchup.first.other() } else { self.matchup.first }
    }
}
