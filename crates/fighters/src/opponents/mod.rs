//! The built-in opponents' knowledge of this game.

mod hard;
mod normal;
mod profile;
mod prospects;
mod worth;

use joute_engine::{Opponents, Seat};

use crate::{Matchup, Move, State};

#[inline]
fn actor(state: &State) -> Seat {
    state.actor().expect("a policy is only asked when someone has a move")
}

impl Opponents for Matchup {
    #[inline(always)]
    fn normal_move(&self, state: &State) -> Move {
        normal::choose(self, state, actor(state))
    }

    fn hard_move(&self, state: &State) -> Move {
        let profiles = self.knowledge.get_or_init(|| profile::profiles(self));
        hard::choose(self, profiles, state, actor(state))
    }
}
