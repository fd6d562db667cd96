//! Who should fall in which order, and so what each fighter's PV count for.
//!
//! A team loses least by felling its enemies in the order of their threat over their health. So a PV
//! taken from a fighter counts for the threat of all those who should fall after it, and its own.

use joute_engine::{MAX_TEAM, Seats, Teams};

use super::hard::amount;
use crate::State;
use crate::battle::Profile;

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    /// What one of its PV counts for.
    pub(super) weight: f32,
    /// How many more rounds it should live.
    pub(super) turns: f32,
    /// The damage that the other team can aim at it in a round.
    pub(super) exposure: f32,
}

/// `teams` holds the living alone.
#[inline]
pub(super) fn foresee(
    prospects: &mut [Prospect; 2 * MAX_TEAM],
    profiles: &Teams<Profile>,
    state: &State,
    teams: [Seats; 2],
    is_classic: bool,
) {
    // Each member has its urgency, its threat and its health, and each team the sums of the last two.
    let (mut members, mut threats, mut healths) =
        ([(0.0, 0.0, 0.0); 2 * MAX_TEAM], [0.0; 2], [0.0; 2]);
    for (side, team) in teams.into_iter().enumerate() {
        for seat in team {
            let (health, profile) = (amount(state[seat].hp + state[seat].shield), &profiles[seat]);
            members[seat.index()] =
                (profile.threat * profile.softness / health, profile.threat, health);
            threats[side] += profile.threat;
            healths[side] += health;
        }
    }
    // Nothing serves once the battle is over. In the classic game, `hard`'s choices are fixed.
    let left = (healths[0] / threats[1]).min(healths[1] / threats[0]) + 1.0;
    let left = if is_classic { f32::INFINITY } else { left };
    for (side, team) in teams.into_iter().enumerate() {
        for seat in team {
            let (urgency, mut behind, mut ahead) = (members[seat.index()].0, 0.0, 0.0);
            for (other, threat, health) in team.map(|other| members[other.index()]) {
                behind += if other <= urgency { threat } else { 0.0 };
                ahead += if other >= urgency { health } else { 0.0 };
            }
            let (exposure, weight) = (threats[1 - side], behind / threats[side]);
            let turns = if ahead / exposure < left { ahead / exposure } else { left };
            prospects[seat.index()] = Prospect { weight, turns, exposure };
        }
    }
}
