//! A game between two of the built-in opponents, by the quickest way that the game has.

use crate::{Budget, Extra, Level, Odds, Opponents, OverBudget, PerSide, Plan, Scored, Series};

/// A game that the built-in opponents can play by the million.
///
/// The first two methods have no default, so that their loops are compiled once, in the game's own
/// crate, and optimised however their callers are.
pub trait Contested: Scored + Opponents + Sync {
    /// This calls [`solve`](crate::solve), unless a quicker way gives the same odds.
    fn odds(&self, levels: PerSide<Level>, budget: Budget) -> Result<Odds, OverBudget>;

    /// This boxes [`Battles`](crate::Battles).
    fn battles(&self, levels: PerSide<Level>, seed: u64, extra: Extra) -> Box<dyn Series + '_>;

    /// Battles that end as those do in distribution, whoever plays, and count nothing extra.
    fn kernel(&self, _seed: u64) -> Option<Box<dyn Series + '_>> {
        None
    }
}

#[derive(Clone, Debug)]
pub struct Contest<G> {
    pub game: G,
    pub levels: PerSide<Level>,
}

impl<G: Contested> Contest<G> {
    /// Past the budget, [`Plan::estimate`] on a series with [`Extra::HealthLeft`] stands in.
    pub fn exact_odds(&self, budget: Budget) -> Result<Odds, OverBudget> {
        self.game.odds(self.levels, budget)
    }

    /// A plan whose size the user did not choose gets far fewer battles if an opponent searches.
    pub fn affordable(&self, plan: Plan) -> Plan {
        const SEARCHED_BATTLES: u64 = 100;
        let is_searched = self.levels.left.searches() || self.levels.right.searches();
        if is_searched && self.game.kernel(0).is_none() {
            Plan { numbers: 0..SEARCHED_BATTLES, ..plan }
        } else {
            plan
        }
    }

    pub fn series(&self, seed: u64, extra: Extra) -> Box<dyn Series + '_> {
        let kernel = self.game.kernel(seed).filter(|_| extra == Extra::Nothing);
        kernel.unwrap_or_else(|| self.game.battles(self.levels, seed, extra))
    }
}
