//! Who wins one fight of a project, how fast, and at what cost.

use joute_engine::{Outcome, PerOutcome};
use joute_rpgmaker::{Ai, NotSimulated, Summary};
use schemars::JsonSchema;
use serde::Serialize;

use super::party::{OneFight, Sides};
use crate::values::{BattleCount, Seed};
use crate::{Context, Effort, Response, Result, Use, request};

pub(super) const USUAL_BATTLES: u64 = 10_000;
const USUAL_BATTLES_OF_MASTER: u64 = 40;

request! {
    pub struct TroopOddsRequest {
        fight: OneFight,
        left_ai: Option<Ai>,
        battles: Option<BattleCount>,
        seed: Option<Seed>,
    }
}

/// The party is on the left. Its HP and MP are totals, and their means count lost battles too.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Results {
    #[serde(flatten)]
    pub chances: PerOutcome<f64>,
    /// The party's chance lies within this at 95 %.
    pub interval: [f64; 2],
    pub mean_rounds: f64,
    pub mean_hp: f64,
    pub mean_mp: f64,
    pub full_hp: u64,
    pub full_mp: u64,
    pub battles: u64,
}

impl Results {
    pub(super) fn of(summary: &Summary) -> Self {
        let [left, right] = joute_engine::Side::BOTH.map(Outcome::Win);
        Self {
            chances: PerOutcome {
                left: summary.share(left),
                right: summary.share(right),
                draw: summary.share(Outcome::Draw),
            },
            interval: summary.interval(left),
            mean_rounds: summary.mean_rounds(),
            mean_hp: summary.mean_hp(),
            mean_mp: summary.mean_mp(),
            full_hp: summary.full_hp,
            full_mp: summary.full_mp,
            battles: summary.battles(),
        }
    }

    /// The shares of its HP and of its MP that a battle takes from the party.
    pub fn costs(&self) -> [f64; 2] {
        [(self.mean_hp, self.full_hp), (self.mean_mp, self.full_mp)]
            .map(|(left, full)| ((full as f64 - left) / full.max(1) as f64).max(0.0))
    }
}

#[derive(Serialize, JsonSchema)]
pub struct TroopOdds {
    pub not_simulated: Vec<NotSimulated>,
    #[serde(flatten)]
    pub results: Results,
    #[serde(flatten)]
    pub sides: Sides,
    pub left_ai: Ai,
    pub seed: u64,
}

impl Response for TroopOdds {}

impl Use for TroopOddsRequest {
    type Response = TroopOdds;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<TroopOdds> {
        let (_, fight, sides) = self.fight.load(context)?;
        let (left_ai, seed) = (self.left_ai.unwrap_or_default(), context.seed(self.seed));
        let usual = if left_ai == Ai::Master { USUAL_BATTLES_OF_MASTER } else { USUAL_BATTLES };
        let battles = self.battles.map_or(usual, |battles| battles.0);
        let results = Results::of(&fight.simulate(left_ai, seed, 0..battles, context.control)?);
        Ok(TroopOdds { not_simulated: fight.not_simulated(), results, sides, left_ai, seed })
    }
}
