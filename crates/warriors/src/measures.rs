//! What odds and simulations count in a battle of warriors.

use joute_engine::{Figures, Measured, Scored, Seats, Teams};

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
