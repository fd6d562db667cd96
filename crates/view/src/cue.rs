//! What happened in a move, as data that a page can act out.

use schemars::JsonSchema;
use serde::Serialize;

use crate::portrait::Named;
use crate::scene::Mood;

/// Seats are places among a scene's tiles. An `icon` is the id of an element, a status or a stat.
#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cue {
    Move {
        actor: usize,
        name: String,
        icon: String,
        is_ultimate: bool,
    },
    /// `amount` counts what the shield took, and `hp` is what is left.
    Hit {
        actor: usize,
        target: usize,
        amount: f64,
        hp: f64,
        is_critical: bool,
        reaction: Option<Named>,
    },
    Miss {
        actor: usize,
        target: usize,
        text: String,
    },
    /// Health that is gained, or lost to a status.
    Health {
        target: usize,
        change: f64,
        hp: f64,
        icon: String,
    },
    /// Anything else that befalls a combatant, in a word or two.
    Mark {
        target: usize,
        icon: String,
        text: String,
        mood: Mood,
    },
    KnockOut {
        target: usize,
    },
}
