//! What `hard` works out once about each fighter, which a battle keeps for it.

use std::sync::OnceLock;

use joute_engine::Teams;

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
    /// For each aura, the skills that would react with it, and what that would add to the damage.
    pub(crate) payoffs: Vec<Vec<(u8, f32)>>,
    pub(crate) leverages: [OnceLock<Leverage>; MAX_STATS],
}

/// By how many % a fighter deals more, and takes less, for each % of a stat.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Leverage {
    pub(crate) offence: f32,
    pub(crate) defence: f32,
}
