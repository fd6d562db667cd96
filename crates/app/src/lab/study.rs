//! What the lab's uses share: their options, their rates, and how they read a roster.

use joute_engine::{Level, Stopped};
use joute_fighters::Rules;
use joute_files::{Source, excerpt};
use joute_lab::{Band, Halt, Problem, Rate, RosterFile, Standing, Study};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use crate::values::{File, Precision, Seed, TeamSize};
use crate::{AnyProblem, Context, Format, Kind, Notice, Refusal, Result, Value, at, request};

request! {
    pub struct Studying {
        roster: Option<File>,
        /// Each is tried with each team size. The first of both gives the report's own keys.
        ai: Vec<Level> => by_commas(),
        team_size: Vec<TeamSize> => by_commas(),
        precision: Option<Precision>,
        band: Option<Band>,
        seed: Option<Seed>,
    }
}

impl Studying {
    pub(super) fn study(&self, context: &Context) -> Study {
        let usual = Study::new(context.seed(self.seed));
        let (mut levels, mut sizes) = (Vec::new(), Vec::new());
        self.ai.iter().for_each(|level| levels.extend((!levels.contains(level)).then_some(*level)));
        self.team_size
            .iter()
            .for_each(|size| sizes.extend((!sizes.contains(size)).then_some(*size)));
        let size = |at: usize| sizes.get(at).map(|size| size.0 as usize);
        Study {
            level: levels.first().copied().unwrap_or(usual.level),
            team_size: size(0),
            other_levels: std::array::from_fn(|at| levels.get(at + 1).copied()),
            other_sizes: std::array::from_fn(|at| size(at + 1)),
            precision: self.precision.map_or(usual.precision, |precision| precision.0),
            band: self.band.unwrap_or(usual.band),
            ..usual
        }
    }
}

impl Value for Band {
    const LABEL: &str = "A..B";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Self::parse(text).map_err(AnyProblem::of)
    }

    /// A program may give two shares, as a response does.
    fn from_json(given: &Json) -> Result<Self, AnyProblem> {
        if let Some(text) = given.as_str() {
            return <Self as Value>::parse(text);
        }
        let band = serde_json::from_value(given.clone())
            .ok()
            .map(|[low, high]: [f64; 2]| Self { low, high });
        let refusal =
            || AnyProblem::of(Problem::NotTwoShares { found: excerpt(&given.to_string()) });
        band.filter(|band| band.is_sound()).ok_or_else(refusal)
    }
}

pub(crate) fn as_records(rows: impl IntoIterator<Item = impl Serialize>) -> Vec<Json> {
    rows.into_iter().map(|row| serde_json::to_value(row).expect("a record is plain data")).collect()
}

/// A share from 0 to 1, with its 95 % interval.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub(super) struct RateCard {
    rate: f64,
    low: f64,
    high: f64,
    battles: u64,
}

impl From<Rate> for RateCard {
    fn from(rate: Rate) -> Self {
        let [low, high] = rate.interval();
        Self { rate: rate.value(), low, high, battles: rate.trials() }
    }
}

/// The options that a study ran with, defaults included.
#[derive(Serialize, JsonSchema)]
pub(super) struct StudyCard {
    ai: Level,
    team_size: usize,
    band: [f64; 2],
    precision: f64,
    seed: u64,
}

impl StudyCard {
    pub(super) fn of(
        &Study { level, band, precision, seed, .. }: &Study,
        team_size: usize,
    ) -> Self {
        Self { ai: level, team_size, band: [band.low, band.high], precision, seed }
    }
}

/// The win rates under one AI and one team size.
#[derive(Serialize, JsonSchema)]
pub(super) struct SettingCard {
    ai: Level,
    team_size: usize,
    precision: f64,
    ranking: Vec<Ranked>,
    outside: Vec<String>,
    /// These stand otherwise against the band than in the first setting.
    verdict_changes: Vec<String>,
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Ranked {
    name: String,
    #[serde(flatten)]
    wins: RateCard,
}

pub(super) fn ranked(standing: &Standing, names: &[String]) -> Vec<Ranked> {
    let ranked =
        |at: usize| Ranked { name: names[at].clone(), wins: standing.win_rates[at].into() };
    standing.ranking().into_iter().map(ranked).collect()
}

#[derive(Serialize, JsonSchema)]
pub(super) struct Settings {
    /// Each AI and team size that was asked for has one.
    settings: Vec<SettingCard>,
    /// `hard` gives this coarser one, unless it or `master` was asked for.
    second_opinion: Option<SettingCard>,
}

impl Settings {
    pub(super) fn of(standings: &[Standing], names: &[String]) -> Self {
        let card = |own: &Standing| SettingCard {
            ai: own.study.level,
            team_size: own.team_size,
            precision: own.study.precision,
            ranking: ranked(own, names),
            outside: names_of(&own.outside(), names),
            verdict_changes: names_of(&own.disagreements(&standings[0]), names),
        };
        Self {
            settings: standings.iter().filter(|own| own.is_asked).map(card).collect(),
            second_opinion: standings.last().filter(|own| !own.is_asked).map(card),
        }
    }
}

pub(super) fn names_of(members: &[usize], names: &[String]) -> Vec<String> {
    members.iter().map(|&member| names[member].clone()).collect()
}

/// A page is passed around, and need not tell where its author keeps files.
pub(super) fn without_folder(name: &str) -> String {
    name.rsplit(std::path::is_separator).next().unwrap_or(name).to_owned()
}

pub(super) fn load(name: Option<&str>, rules: &Rules, context: &mut Context) -> Result<RosterFile> {
    let read = |source: &Source| RosterFile::read(source, rules);
    let (file, warnings) = context.read(name, Format::Roster, read)?;
    context.tell(Notice::all_of(warnings).map(Notice::brief));
    Ok(file)
}

impl From<Halt> for Refusal {
    fn from(halt: Halt) -> Self {
        match halt {
            Halt::Cancelled => Stopped.into(),
            Halt::Refused(
                problem @ (Problem::UnknownKnob { .. } | Problem::UnknownCharacteristic { .. }),
            ) => at("vary")(problem),
            Halt::Refused(problem @ (Problem::EmptyCourse | Problem::Start(_))) => {
                at("start")(problem)
            }
            Halt::Refused(Problem::Stop(problem)) => at("stop")(problem),
            Halt::Refused(problem) => Self::of(problem),
        }
    }
}
