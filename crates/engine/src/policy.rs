//! Who chooses the moves when no person does.

use schemars::JsonSchema;
use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use crate::control::NEVER;
use crate::{Chance, Game, Measured, search};

pub trait Policy<G: Game> {
    /// Gives one of the legal moves. It is only called when there is a move to choose.
    fn choose(&self, game: &G, state: &G::State, chance: &mut impl Chance) -> G::Move;

    /// A policy that thinks for long gives up once `stop` is set, and returns any legal move.
    #[inline]
    fn choose_until(
        &self,
        game: &G,
        state: &G::State,
        chance: &mut impl Chance,
        _stop: &AtomicBool,
    ) -> G::Move {
        self.choose(game, state, chance)
    }

    /// Whether a move takes milliseconds, and depends on more luck than can be enumerated.
    fn searches(&self) -> bool {
        false
    }
}

/// The built-in opponents, from the weakest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// It picks each legal move with equal chance.
    Random,
    /// It follows the game's own rule of thumb.
    #[default]
    Normal,
    /// It follows the game's own quick heuristic.
    Hard,
    /// It uses the engine's search.
    Master,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Random, Self::Normal, Self::Hard, Self::Master];

    /// Arguments, JSON and records use this name.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Normal => "normal",
            Self::Hard => "hard",
            Self::Master => "master",
        }
    }

    /// This answers as [`Policy::searches`] does, whatever the game.
    pub(crate) fn searches(self) -> bool {
        self == Self::Master
    }
}

/// The part of the built-in opponents that needs knowledge of the game.
pub trait Opponents: Measured {
    /// How many moves `master` plays out for each of its decisions.
    const EFFORT: u64 = 150_000;
    /// Whether a position can be small enough to solve. If none can, `master` does not try.
    const MAY_BE_SOLVED: bool = true;

    fn normal_move(&self, state: &Self::State) -> Self::Move;

    /// The search plays thousands of these for each of its own moves, so it must be quick.
    fn hard_move(&self, state: &Self::State) -> Self::Move {
        self.normal_move(state)
    }
}

impl<G: Opponents> Policy<G> for Level {
    #[inline]
    fn choose(&self, game: &G, state: &G::State, chance: &mut impl Chance) -> G::Move {
        self.choose_until(game, state, chance, &NEVER)
    }

    #[inline(always)]
    fn choose_until(
        &self,
        game: &G,
        state: &G::State,
        chance: &mut impl Chance,
        stop: &AtomicBool,
    ) -> G::Move {
        match self {
            Self::Random => random_move(game, state, chance),
            Self::Normal => game.normal_move(state),
            Self::Hard => game.hard_move(state),
            Self::Master => search::master_move(game, state, chance, stop),
        }
    }

    fn searches(&self) -> bool {
        Self::searches(*self)
    }
}

#[inline(never)]
fn random_move<G: Game>(game: &G, state: &G::State, chance: &mut impl Chance) -> G::Move {
    let index = chance.pick(game.moves(state).count());
    game.moves(state).nth(index).expect("a side to move has a legal move")
}
