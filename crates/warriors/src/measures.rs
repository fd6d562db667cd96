//! What odds and simulations count in a battle of warriors.

use joute_engine::{
    Budget, Contested, Figures, Measured, Odds, OverBudget, Scored, Seats, Series, Teams,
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
    fn quick_odds(&self, budget: Budget) -> Option<Result<Odds, OverBudget>> {
        Some(self.duel()?.odds(budget))
    }

    fn kernel(&self, seed: u64) -> Option<Box<dyn Series + '_>> {
        Some(Box::new(self.duel()?.kernel(seed, self.vectors)))
    }
}
