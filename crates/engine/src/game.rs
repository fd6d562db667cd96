//! What a game must provide.

use std::fmt::Debug;
use std::hash::Hash;

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Chance, Log, Side};

/// The fixed part of a battle: rules, teams and precomputed tables.
pub trait Game {
    /// The changing part, cheap to clone. It holds no round number, so equal positions are equal.
    type State: Clone + Eq + Hash + Debug;
    type Move: Copy + Eq + Debug;
    type Event: Clone;

    /// The battle is a draw once this round is over.
    fn round_limit(&self) -> u32;

    /// The position before the first round.
    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Self::Event>) -> Self::State;

    fn status(&self, state: &Self::State) -> Status;

    /// From [`Status::BetweenRounds`], plays what needs no decision, up to the round's first one.
    fn open_round(
        &self,
        state: &mut Self::State,
        chance: &mut impl Chance,
        log: &mut impl Log<Self::Event>,
    );

    /// The legal moves: at least one at [`Status::Turn`], none otherwise.
    fn moves(&self, state: &Self::State) -> impl Iterator<Item = Self::Move>;

    /// Plays a legal move, then what needs no decision, up to the next one or the round's end.
    fn play(
        &self,
        state: &mut Self::State,
        chosen: Self::Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Self::Event>,
    );

    /// True only if, whatever is played from this point between rounds, no health can change.
    /// The draw is then called at once, instead of at the round limit.
    fn is_deadlocked(&self, _state: &Self::State) -> bool {
        false
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// This side has a move to choose.
    Turn(Side),
    BetweenRounds,
    Over(Outcome),
}

/// The winner, as `left` or `right`, or else `draw`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Draw,
    #[serde(untagged)]
    Win(Side),
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Win(Side::Left), Self::Win(Side::Right), Self::Draw];
}
