//! The speed gauge: in a round it gains vit, and each 100 in it is a turn.

use joute_engine::{MAX_TEAM, Seat, Teams};

use super::order::priority_of;
use super::{Matchup, State};
use crate::{Fighter, Stat, fields};

const FULL: u16 = 100;
/// A round can have 1,600 turns, so the round limit alone would not keep a battle short.
const MAX_TURNS: u32 = 200_000;

/// How many rounds make [`MAX_TURNS`] at the fighters' own speeds.
pub(super) fn most_rounds(teams: &Teams<Fighter>) -> u32 {
    let pace = |fighter: &Fighter| fighter.speed.min(fields::SPEED.max);
    MAX_TURNS * u32::from(FULL) / teams.members().iter().map(pace).sum::<u32>().max(1)
}

impl Matchup {
    pub(super) fn fill_gauges(&self, state: &mut State) {
        for seat in state.living {
            let pace = self.stat(state, seat, Stat::Speed).min(fields::SPEED.max.into()) as u16;
            (state[seat].gauge, state[seat].pace) = (state[seat].gauge + pace, pace);
        }
        self.queue_turns(state);
    }

    /// Queues as many of the round's turns as there is room for, in the order in which gauges fill.
    pub(super) fn queue_turns(&self, state: &mut State) {
        // The share of the round that is left once its gauge is full tells how early a turn is.
        // 28 bits tell any two such shares apart.
        let priority = |state: &State, seat: Seat| match state[seat].gauge.checked_sub(FULL) {
            None => 0,
            Some(beyond) => {
                let left = (u64::from(beyond) << 28) / u64::from(state[seat].pace);
                priority_of(&self.teams, seat, state.first, left) << 4 | seat.index() as u64
            }
        };
        let mut priorities = [0; 2 * MAX_TEAM];
        state.living.for_each(|seat| priorities[seat.index()] = priority(state, seat));
        let priorities = &mut priorities[..self.teams.members().len()];
        while let Some(&next @ 1..) = priorities.iter().max().filter(|_| !state.order.is_full()) {
            let seat = Seat::new(next as usize % (2 * MAX_TEAM));
            state.order.push_back(seat);
            state[seat].gauge -= FULL;
            priorities[seat.index()] = priority(state, seat);
        }
    }
}
