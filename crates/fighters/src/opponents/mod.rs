//! The built-in opponents' knowledge of this game.

mod hard;
mod normal;
mod profile;

use std::sync::OnceLock;

use joute_engine::{Opponents, Seat, Teams};

use self::normal::Habits;
use self::profile::Profile;
use crate::battle::Card;
use crate::{Matchup, Move, State};

/// What the opponents work out once about each fighter.
#[derive(Clone, Debug)]
pub(crate) struct Knowledge {
    habits: Teams<Habits>,
    /// Only once `hard` plays, since a lab builds matchups by the million.
    profiles: OnceLock<Teams<Profile>>,
}

impl Knowledge {
    pub(crate) fn new(cards: &Teams<Card>) -> Self {
        Self { habits: cards.map(|_, card| Habits::of(card)), profiles: OnceLock::new() }
    }
}

#[inline]
fn actor(state: &State) -> Seat {
    state.actor().expect("a policy is only asked when someone has a move")
}

impl Opponents for Matchup {
    #[inline(always)]
    fn normal_move(&self, state: &State) -> Move {
        self.knowledge.habits[actor(state)].choose(self, state, actor(state))
    }

    fn hard_move(&self, state: &State) -> Move {
        let profiles = self
            .knowledge
            .profiles
            .get_or_init(|| self.teams().map(|seat, _| Profile::of(self, seat)));
        hard::choose(self, profiles, state, actor(state))
    }
}
