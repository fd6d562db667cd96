//! How often the computer wins the gauntlet, and with whom.

use joute_engine::{Z_95, wilson};
use joute_files::Order as _;
use joute_lab::{Pilot, Runs};
use schemars::JsonSchema;
use serde::Serialize;

use crate::fighters::FightersFiles;
use crate::games::{LevelNumber, difficulty};
use crate::values::{File, Seed, Whole};
use crate::{Context, Effort, Notice, Response, Result, Use, request, words};

const USUAL_RUNS: u64 = 300;

request! {
    pub struct RunsRequest {
        roster: Option<File>,
        files: FightersFiles,
        player: Option<Pilot>,
        level: Option<LevelNumber>,
        runs: Option<Whole<1, 1_000_000>>,
        seed: Option<Seed>,
    }
}

words!(Pilot, "PLAYER", [("hard", Pilot::Hard), ("enter", Pilot::Enter)]);

#[derive(Serialize, JsonSchema)]
pub struct SimulatedRuns {
    pub seed: u64,
    pub level: u8,
    pub player: &'static str,
    pub runs: u64,
    pub wins: u64,
    /// The share of wins lies within this at 95 %.
    pub interval: [f64; 2],
    /// By the act in which they ended.
    pub losses: Vec<u64>,
    /// The wins that each one started, the most first.
    pub fighters: Vec<Presence>,
    /// The wins that ended with each one, the most first.
    pub artefacts: Vec<Presence>,
}

#[derive(Serialize, JsonSchema)]
pub struct Presence {
    pub name: String,
    pub wins: u64,
}

impl Response for SimulatedRuns {}

fn ranked<'n>(names: impl Iterator<Item = &'n String>, wins: Vec<u64>) -> Vec<Presence> {
    let mut all: Vec<_> =
        names.cloned().zip(wins).map(|(name, wins)| Presence { name, wins }).collect();
    all.order_by_key(|presence| std::cmp::Reverse(presence.wins));
    all
}

impl Use for RunsRequest {
    type Response = SimulatedRuns;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<SimulatedRuns> {
        let files = self.files.load_for_gauntlet(self.roster.as_deref(), context)?;
        context.tell(Notice::all_of(files.warnings.clone()).map(Notice::brief));
        let (count, pilot) =
            (self.runs.map_or(USUAL_RUNS, |runs| runs.0), self.player.unwrap_or(Pilot::Hard));
        let runs = Runs {
            rules: &files.rules,
            roster: &files.roster,
            inventory: &files.inventory,
            difficulty: difficulty(self.level),
            pilot,
            seed: context.seed(self.seed),
        };
        let tally = runs.play(count, context.control)?;
        Ok(SimulatedRuns {
            seed: runs.seed,
            level: runs.difficulty.number(),
            player: if pilot == Pilot::Hard { "hard" } else { "enter" },
            runs: count,
            wins: tally.wins,
            interval: wilson(tally.wins as f64, (count - tally.wins) as f64, Z_95),
            losses: tally.losses,
            fighters: ranked(files.roster.fighters().iter().map(|it| &it.name), tally.fighters),
            artefacts: ranked(
                files.inventory.artefacts().iter().map(|it| &it.name),
                tally.artefacts,
            ),
        })
    }
}
