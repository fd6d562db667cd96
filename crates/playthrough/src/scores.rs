//! How past runs ended. Each has a small file of its own, which outlives its saved game.

use std::sync::Arc;

use joute_fighters::gauntlet::{Difficulty, Gauntlet, Phase};
use joute_files::{Store, Version};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::problem::Problem;
use crate::record::part;
use crate::run::Run;

const FORMAT: &str = "joute-score";
const VERSION: u64 = 1;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
pub struct Score {
    pub seed: u64,
    /// Null for a run of one road.
    pub level: Option<u8>,
    pub won: bool,
    /// The act in which it ended, from 1.
    pub act: u8,
    pub cleared: usize,
    pub score: u32,
    pub team: Vec<String>,
}

#[derive(Serialize)]
struct StoredScore {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    score: Score,
}

impl Score {
    fn of(run: &Gauntlet) -> Self {
        Self {
            seed: run.seed,
            level: run.difficulty.map(Difficulty::number),
            won: run.phase() == Phase::Won,
            act: run.act().saturating_add(1),
            cleared: run.cleared(),
            score: run.score(),
            team: run.heroes.iter().map(|hero| hero.fighter.name.clone()).collect(),
        }
    }

    pub fn read(text: &str) -> Result<Self, Problem> {
        let document: Value = serde_json::from_str(text).or(Err(Problem::NotARecord))?;
        (document["format"] == FORMAT).then_some(()).ok_or(Problem::NotARecord)?;
        match part(&document, "version")? {
            version @ 2.. => Err(Problem::NewerRecord { version, known: VERSION }),
            _ => Self::deserialize(&document).map_err(|_| Problem::damaged(FORMAT)),
        }
    }
}

/// A folder of scores.
#[derive(Clone)]
pub struct Scores {
    store: Arc<dyn Store>,
    folder: String,
}

impl Scores {
    pub fn new(store: &Arc<dyn Store>, folder: &str) -> Self {
        Self { store: store.clone(), folder: folder.to_owned() }
    }

    /// A run that is not over is left out, and one that is there already is not added again.
    pub fn add(&self, run: &Run) -> Result<(), joute_files::Problem> {
        if !run.is_over() {
            return Ok(());
        }
        let stored =
            StoredScore { format: FORMAT, version: VERSION, score: Score::of(&run.gauntlet) };
        let text = serde_json::to_string(&stored).expect("a score is plain data") + "\n";
        let file =
            format!("{}/run-{}-{}.json", self.folder, run.gauntlet.seed, run.record().stamp());
        self.store.create_folder(&self.folder)?;
        match self.store.add(&file, text.as_bytes()) {
            Err(joute_files::Problem::FileExists) => Ok(()),
            added => added,
        }
    }

    /// The latest first. A file that can't be read gives its name and why.
    pub fn all(&self) -> impl Iterator<Item = Result<(Score, Version), (String, Problem)>> {
        let files = self.store.list(&self.folder).into_iter();
        files.filter(|(name, _)| name.ends_with(".json")).map(|(name, version)| {
            let file = format!("{}/{name}", self.folder);
            let source = self.store.open(&file).map_err(Problem::from);
            let score = source.and_then(|source| Score::read(source.text()));
            score.map(|score| (score, version)).map_err(|problem| (file, problem))
        })
    }

    /// Winning at a level opens the next.
    pub fn highest_level(&self) -> Difficulty {
        let won = self.all().flatten().filter(|(score, _)| score.won);
        let levels = won.filter_map(|(score, _)| Difficulty::new(score.level?.into()));
        levels.map(Difficulty::next).max().unwrap_or(Difficulty::FIRST)
    }
}
