//! A game between two of the built-in opponents, by the quickest way that the game has.

use crate::{
    Battles, Budget, Extra, Level, Odds, Opponents, OverBudget, PerSide, Plan, Scored, Series,
    solve,
};

/// A game that the built-in opponents can play by the million, with its own fast paths if any.
pub trait Contested: Scored + Opponents + Sync {
    /// The odds that [`solve`] would give, whoever plays.
    fn quick_odds(&self, _budget: Budget) -> Option<Result<Odds, OverBudget>> {
        None
    }

    /// Battles that end as [`Battles`] do in distribution, whoever plays, and count nothing extra.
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
        self.game.quick_odds(budget).unwrap_or_else(|| solve(&self.game, &self.levels, budget))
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
        let battles = Battles { game: &self.game, policies: self.levels, seed, extra };
        kernel.unwrap_or_else(|| Box::new(battles))
    }
}
