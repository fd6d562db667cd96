//! The smallest change that brings every fighter within a band, saved as a new roster.

use joute_lab::{Change, Knob, Limits, Lock, Obstacle, Overtaking, Tuning, tune};
use schemars::JsonSchema;
use serde::Serialize;

use super::output::Output;
use super::study::{
    RateCard, Settings, StudyCard, Studying, as_records, load, names_of, without_folder,
};
use crate::fighters::RulesFile;
use crate::{AnyProblem, Context, Effort, Kind, Response, Result, Status, Use, Value, at, request};

request! {
    pub struct TuneRequest {
        study: Studying,
        rules: RulesFile,
        lock: Vec<String> => label("NAMES"),
        knobs: Vec<String> => label("NAMES"),
        keep_ranks: bool,
        max_change: Option<MaxChange>,
        output: Output,
    }
}

/// A share of a number's old value.
#[derive(Clone, Copy, Debug)]
pub struct MaxChange(f64);

impl Value for MaxChange {
    const LABEL: &str = "P%";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Limits::parse_change(text).map(Self).map_err(AnyProblem::of)
    }

    /// A program's number is a share.
    fn from_json(given: &serde_json::Value) -> Result<Self, AnyProblem> {
        match given.as_f64().filter(|share| (1e-4..=10.0).contains(share)) {
            Some(share) => Ok(Self(share)),
            None => Self::parse(given.as_str().unwrap_or(&given.to_string())),
        }
    }
}

#[derive(Serialize, JsonSchema)]
pub struct TuneReport {
    reached: bool,
    /// How far outside the band the worst fighter still is.
    gap: f64,
    outside: Vec<String>,
    changes: Vec<ChangeCard>,
    win_rates: Vec<TunedRates>,
    #[serde(flatten)]
    settings: Settings,
    /// What keeps the furthest few from the band.
    obstacles: Vec<ObstacleCard>,
    role_changes: Vec<RoleChange>,
    check_seed: u64,
    /// The new roster keeps the comments and layout of the old one.
    pub text: String,
    #[serde(flatten)]
    study: StudyCard,
    /// The new roster was saved under this name.
    pub file: Option<String>,
    #[serde(skip)]
    pub tuning: Tuning,
    #[serde(skip)]
    pub subject: String,
}

#[derive(Serialize, JsonSchema)]
struct ChangeCard {
    name: String,
    field: String,
    before: u32,
    after: u32,
    typo: bool,
}

#[derive(Serialize, JsonSchema)]
struct ObstacleCard {
    name: String,
    #[schemars(extend("enum" = ["locked", "settings", "max_change", "rank", "threshold", "unknown"]))]
    code: &'static str,
    field: Option<String>,
}

/// It had clearly less of this stat than the other, and now has more.
#[derive(Serialize, JsonSchema)]
struct RoleChange {
    name: String,
    field: String,
    passes: String,
}

#[derive(Serialize, JsonSchema)]
struct TunedRates {
    name: String,
    before: RateCard,
    after: RateCard,
}

impl Use for TuneRequest {
    type Response = TuneReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<TuneReport> {
        let (name, rules) = (self.study.roster.as_deref(), self.rules.load(context)?);
        let old = load(name, &rules, context)?;
        let locks = self.lock.iter().map(|text| Lock::parse_list(text, &old));
        let locks = locks.collect::<Result<Vec<_>, _>>().map_err(at("lock"))?.concat();
        let knobs = Knob::parse_list(&self.knobs.join(","), &rules).map_err(at("knobs"))?;
        let max_change = self.max_change.map(|share| share.0);
        let out = self.output.name(&old.source, "tuned");
        self.output.check(&out, context)?;

        let limits = Limits { locks, knobs, keeps_ranks: self.keep_ranks, max_change };
        let tuning = tune(&old, &limits, &self.study.study(context), context.control)?;
        let has_changed = !tuning.changes.is_empty();
        let file = self.output.write(&out, &tuning.text, Some(&old.source), has_changed, context);
        Ok(TuneReport { file, ..TuneReport::of(tuning, without_folder(old.source.name())) })
    }
}

impl TuneReport {
    fn of(tuning: Tuning, subject: String) -> Self {
        let Tuning { names, before, after, .. } = &tuning;
        let change =
            |&Change { fighter, ref field_name, before, after, mended_to, .. }: &Change| {
                let (name, field) = (names[fighter].clone(), field_name.clone());
                ChangeCard { name, field, before, after, typo: mended_to.is_some() }
            };
        let rates = |at: usize| TunedRates {
            name: names[at].clone(),
            before: before[0][at].into(),
            after: after[0].win_rates[at].into(),
        };
        let obstacle = |(fighter, obstacle, field): &(usize, Obstacle, String)| ObstacleCard {
            name: names[*fighter].clone(),
            code: obstacle.code(),
            field: (!field.is_empty()).then(|| field.clone()),
        };
        let role_change = |Overtaking { field_name, fighters, .. }: &Overtaking| {
            let [name, passes] = fighters.map(|at| names[at].clone());
            RoleChange { name, field: field_name.clone(), passes }
        };
        Self {
            reached: tuning.outside().is_empty(),
            gap: tuning.widest_gap(),
            outside: names_of(&tuning.outside(), names),
            changes: tuning.changes.iter().map(change).collect(),
            win_rates: (0..names.len()).map(rates).collect(),
            settings: Settings::of(after, names),
            obstacles: tuning.obstacles.iter().map(obstacle).collect(),
            role_changes: tuning.overtakings.iter().map(role_change).collect(),
            check_seed: tuning.check_seed,
            text: tuning.text.clone(),
            study: StudyCard::of(&tuning.study, after[0].team_size),
            file: None,
            tuning,
            subject,
        }
    }
}

impl Response for TuneReport {
    fn status(&self) -> Status {
        if self.reached { Status::Done } else { Status::Failed }
    }

    fn records(&self) -> Vec<serde_json::Value> {
        as_records(&self.changes)
    }
}
