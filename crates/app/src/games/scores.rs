//! The history of runs, and the levels that it has opened.

use joute_playthrough::{Score, Scores};
use schemars::JsonSchema;
use serde::Serialize;

use super::gauntlet::seed_of_the_day;
use crate::values::{File, Whole};
use crate::{Context, Response, Result, Use, in_file, request};

/// Where a store's scores are, unless a request says otherwise.
pub const SCORES_FOLDER: &str = "scores";
const MOST_LISTED: usize = 30;

request! {
    pub struct ScoresRequest {
        folder: Option<File> => label("FOLDER"),
        /// In Unix seconds.
        now: Option<Whole<0, { u64::MAX >> 11 }>>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct PastRuns {
    /// The latest ones, the last played first.
    pub runs: Vec<PastRun>,
    /// These count all runs, listed or not.
    pub played: usize,
    pub won: usize,
    pub best: Option<u32>,
    pub highest_level: u8,
    /// Null unless the request says what time it is.
    pub seed_of_the_day: Option<u64>,
}

#[derive(Serialize, JsonSchema)]
pub struct PastRun {
    #[serde(flatten)]
    pub score: Score,
    /// In Unix seconds.
    pub ended: u64,
}

impl Response for PastRuns {}

impl Use for ScoresRequest {
    type Response = PastRuns;

    fn run(self, context: &mut Context) -> Result<PastRuns> {
        let scores = Scores::new(context.store, self.folder.as_deref().unwrap_or(SCORES_FOLDER));
        let mut runs = Vec::new();
        for read in scores.all() {
            match read {
                Ok((score, version)) => {
                    runs.push(PastRun { score, ended: version.changed.as_secs() })
                }
                Err((file, problem)) => context.tell(in_file(&file)(problem).into_warnings()),
            }
        }
        Ok(PastRuns {
            played: runs.len(),
            won: runs.iter().filter(|run| run.score.won).count(),
            best: runs.iter().map(|run| run.score.score).max(),
            runs: runs.into_iter().take(MOST_LISTED).collect(),
            highest_level: scores.highest_level().number(),
            seed_of_the_day: self.now.map(|now| seed_of_the_day(now.0)),
        })
    }
}
