//! A battle as data for programs: who is who, and what happened.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Game, Seat, Side, Teams};

/// What a game adds to have its battles given as JSON, and recorded.
pub trait Reported: Game {
    /// An event, with its `type`, and with names in place of seats and ids.
    type Report: Serialize + JsonSchema + 'static;
    /// How one combatant stands.
    type Health: Serialize + JsonSchema + 'static;

    fn names(&self) -> Teams<String>;

    /// `names` are the game's own, which the caller keeps from one event to the next.
    fn report(&self, names: &Teams<String>, event: &Self::Event) -> Self::Report;

    fn health_report(&self, state: &Self::State, seat: Seat) -> Self::Health;
}

/// A combatant, with its place in its team.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Who {
    pub side: Side,
    pub index: usize,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Health<T> {
    pub hp: T,
}

impl Teams<String> {
    pub fn who(&self, seat: Seat) -> Who {
        Who { side: self.side_of(seat), index: self.place_of(seat), name: self[seat].clone() }
    }
}
