//! Who chooses the moves when no person does.

use serde::Serialize;

use crate::{Chance, Game};

pub trait Policy<G: Game> {
    /// One of the legal moves. Only called when there is a move to choose.
    fn choose(&self, game: &G, state: &G::State, chance: &mut impl Chance) -> G::Move;
}

/// The built-in opponents.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Each legal move with equal chance.
    Random,
    /// The game's own rule of thumb.
    #[default]
    Normal,
}

impl Level {
    pub const ALL: [Self; 2] = [Self::Random, Self::Normal];
}

/// The part of the built-in opponents that needs knowledge of the game.
pub trait Opponents: Game {
    fn normal_move(&self, state: &Self::State) -> Self::Move;
}

impl<G: Opponents> Policy<G> for Level {
    #[inline]
    fn choose(&self, game: &G, state: &G::State, chance: &mut impl Chance) -> G::Move {
        match self {
            Self::Random => {
                let index = chance.pick(game.moves(state).count());
                game.moves(state).nth(index).expect("a side to move has a legal move")
            }
            Self::Normal => game.normal_move(state),
        }
    }
}
