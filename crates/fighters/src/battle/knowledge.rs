//! What `hard` works out once about each fighter, which a battle keeps for it.

use std::sync::OnceLock;

use joute_engine::{Seats, Teams};

use crate::ElementId;
use crate::rules::MAX_RESOURCES;
use crate::stat::MAX_STATS;

/// It is only worked out once `hard` plays, since a lab builds matchups by the million.
pub(crate) type Knowledge = OnceLock<Teams<Profile>>;

/// A rough measure of a fighter. Amounts are in hundredths of a PV.
#[derive(Clone, Debug)]
pub(crate) struct Profile {
    /// The damage of its usual round.
    pub(crate) threat: f32,
    /// It has this many turns in a round.
    pub(crate) pace: f32,
    /// What one ultimate point adds to its damage.
    pub(crate) point_worth: f32,
    /// What one unit of each resource adds to its damage, and how many it could spend in a turn.
    pub(crate) resources: [(f32, f32); MAX_RESOURCES],
    /// The share of its usual enemy's attack that gets through its defence and its dodge.
    pub(crate) softness: f32,
    pub(crate) payoffs: Vec<Payoff>,
    /// It may hit these, besides its living enemies.
    pub(crate) also_hits: Seats,
    /// Outside the classic game: what all its skills do in a fresh battle, and all hits on it.
    pub(crate) trial: (f32, f32),
    pub(crate) leverages: [OnceLock<Leverage>; MAX_STATS],
}

/// A skill would react with an aura, which would add this much to its damage.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Payoff {
    pub(crate) skill: u8,
    pub(crate) aura: ElementId,
    pub(crate) gain: f32,
}

/// By how many % a fighter deals more, and takes less, for each % of a stat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leverage {
    pub(crate) offence: f32,
    pub(crate) defence: f32,
}
