//! What odds and simulations count in a battle of warriors.

use joute_engine::{
    Battles, Budget, Contested, Extra, Figures, Level, Measured, Odds, OverBudget, PerSide, Scored,
    Seats, Series, Teams, solve,
};

use crate::{Event, Matchup, State};

impl Measured for Matchup {
    const UNITS_PER_POINT: u64 = 1;

    fn full_health(&self) -> Teams<u64> {
        self.teams().map(|_, member| member.warrior.hp.into())
    }

    fn health(&self, state: &State, seats: Seats) -> u64 {
        seats.map(|seat| u64::from(state.hp(seat))).sum()
    }
}

impl Scored for Matchup {
    type Memory = ();

    #[inline]
    fn score(event: Event, (): &mut (), figures: &mut [Figures]) {
        if let Event::Struck { actor, target, volley, .. } = event {
            figures[actor.index()].dealt += u128::from(volley.damage);
            figures[target.index()].taken += u128::from(volley.damage);
        }
    }
}

impl Contested for Matchup {
    fn odds(&self, levels: PerSide<Level>, budget: Budget) -> Result<Odds, OverBudget> {
        self.duel().map_or_else(|| solve(self, &levels, budget), |duel| duel.odds(budget))
    }

    fn battles(&self, policies: PerSide<Level>, seed: u64, extra: Extra) -> Box<dyn Series + '_> {
        Box::new(Battles { game: self, policies, seed, extra })
    }

    fn kernel(&self, seed: u64) -> Option<Box<dyn Series + '_>> {
        Some(Box::new(self.duel()?.kernel(seed, self.vectors)))
    }
}
