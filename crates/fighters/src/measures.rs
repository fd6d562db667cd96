//! What odds and simulations count in a battle of fighters.

use joute_engine::{
    Battles, Budget, Contested, Extra, Figures, Level, Measured, Odds, OverBudget, PerSide, Scored,
    Seat, Seats, Series, Teams, solve,
};

use crate::{Event, Hp, Matchup, State};

impl Measured for Matchup {
    const UNITS_PER_POINT: u64 = Hp::whole(1).hundredths();

    fn full_health(&self) -> Teams<u64> {
        self.teams().map(|_, fighter| fighter.max_hp.hundredths())
    }

    fn health(&self, state: &State, seats: Seats) -> u64 {
        seats.map(|seat| state[seat].hp.hundredths()).sum()
    }
}

impl Scored for Matchup {
    type Memory = ();

    #[inline]
    fn score(event: Event, (): &mut (), figures: &mut [Figures]) {
        let mut wound = |actor: Seat, target: Seat, damage: Hp| {
            figures[actor.index()].dealt += u128::from(damage.hundredths());
            figures[target.index()].taken += u128::from(damage.hundredths());
        };
        match event {
            Event::Hit { actor, target, damage, reaction, .. } => {
                wound(actor, target, damage);
                figures[actor.index()].reactions += u128::from(reaction.is_some());
            }
            Event::Hurt { actor, target, damage, .. } => wound(actor, target, damage),
            Event::Healed { actor, amount, .. } | Event::Revived { actor, hp: amount, .. } => {
                figures[actor.index()].healing += u128::from(amount.hundredths())
            }
            Event::Moved { actor, is_ultimate, .. } => {
                figures[actor.index()].ultimates += u128::from(is_ultimate)
            }
            _ => {}
        }
    }
}

impl Contested for Matchup {
    fn odds(&self, levels: PerSide<Level>, budget: Budget) -> Result<Odds, OverBudget> {
        solve(self, &levels, budget)
    }

    fn battles(&self, policies: PerSide<Level>, seed: u64, extra: Extra) -> Box<dyn Series + '_> {
        Box::new(Battles { game: self, policies, seed, extra })
    }
}
