//! The speed gauge: in a round it gains vit, and each 100 in it is a turn.

use joute_engine::Teams;
use smallvec::SmallVec;

use super::order::{Order, priority_of};
use super::{Condition, Matchup, State};
use crate::{Fighter, Stat, fields};

const FULL: u16 = 100;
/// A round can have 1,600 turns, so the round limit alone would not keep a battle short.
const MAX_TURNS: u32 = 200_000;

/// How many rounds make [`MAX_TURNS`] at the fighters' own speeds.
pub(super) fn most_rounds(teams: &Teams<Fighter>) -> u32 {
    let pace = |fighter: &Fighter| fighter.speed.min(fields::SPEED.max);
    MAX_TURNS * u32::from(FULL) / teams.members().iter().map(pace).sum::<u32>().max(1)
}

impl State {
    /// Once a round's turns are queued, only those that found no room leave one so.
    #[inline]
    pub(super) fn has_a_full_gauge(&self) -> bool {
        self.living.into_iter().any(|seat| self[seat].gauge >= FULL)
    }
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
        let mut turns = SmallVec::<[_; Order::ROOM]>::new();
        for seat in state.living {
            let Condition { mut gauge, pace, .. } = state[seat];
            for _ in 0..usize::from(gauge / FULL).min(Order::ROOM) {
                gauge -= FULL;
                // The share of the round that is left once its gauge is full tells how early a
                // turn is. 28 bits tell any two such shares apart.
                let left = (u64::from(gauge) << 28) / u64::from(pace);
                turns.push((priority_of(&self.teams, seat, state.first, left), seat));
            }
        }
        state.order = Order::of(&turns);
        state.order.for_each(|seat| state[seat].gauge -= FULL);
    }
}
