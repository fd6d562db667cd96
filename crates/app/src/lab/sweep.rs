//! A match's odds as one stat or one rule varies.

use joute_engine::PerOutcome;
use joute_files::parse_hundredths;
use joute_lab::{IdleReason, Point, RosterFile, Sweep, SweepOptions, sweep, warriors_sweep};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Number;

use super::study::as_records;
use crate::fighters::FightersMatch;
use crate::matches::{Cast, Match};
use crate::odds::Method;
use crate::values::{BattleCount, Seed, Whole};
use crate::warriors::WarriorsMatch;
use crate::{AnyProblem, Context, Effort, Kind, Response, Result, Use, Value, request};

const USUAL_STEPS: u32 = 11;

request! {
    pub struct SweepRequest {
        teams: FightersMatch,
        varying: Varying,
    }

    pub struct WarriorsSweepRequest {
        teams: WarriorsMatch,
        varying: Varying,
    }

    pub struct Varying {
        vary: String,
        start: Option<Hundredths>,
        stop: Option<Hundredths>,
        steps: Option<Whole<2, 200>>,
        battles: Option<BattleCount>,
        seed: Option<Seed>,
    }
}

/// A number with up to two decimals, counted in hundredths.
#[derive(Clone, Copy, Debug)]
pub struct Hundredths(pub u32);

impl Value for Hundredths {
    const LABEL: &str = "N";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        parse_hundredths(text, joute_fighters::fields::HP.max).map(Self).map_err(AnyProblem::of)
    }
}

impl Hundredths {
    /// A whole number is written without a decimal point.
    pub fn number(self) -> Number {
        let fraction = Number::from_f64(f64::from(self.0) / 100.0);
        fraction.filter(|_| !self.0.is_multiple_of(100)).unwrap_or((self.0 / 100).into())
    }
}

#[derive(Serialize, JsonSchema)]
pub struct SweepReport {
    vary: String,
    current: Number,
    /// The lead first changes sides at this value.
    even_at: Option<f64>,
    /// Why the curve is flat, if it is.
    idle: Option<IdleReason>,
    /// These may be varied instead.
    instead: Vec<String>,
    seed: u64,
    points: Vec<SweepPoint>,
    #[serde(skip)]
    pub sweep: Sweep,
    #[serde(skip)]
    pub cast: Cast,
}

/// A simulated point has its battles, and the 95 % interval of left's wins.
#[derive(Serialize, JsonSchema)]
struct SweepPoint {
    value: Number,
    #[serde(flatten)]
    chances: PerOutcome<f64>,
    mean_rounds: f64,
    method: Method,
    battles: Option<u64>,
    low: Option<f64>,
    high: Option<f64>,
}

impl Use for SweepRequest {
    type Response = SweepReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<SweepReport> {
        let (fighters, contest) = self.teams.load(context)?;
        let file = RosterFile::read(&fighters.source, &fighters.rules)?.value;
        let sweep = sweep(&file, &contest, &self.varying.options(context), context.control)?;
        Ok(SweepReport::of(sweep, Cast::of(&contest)))
    }
}

impl Use for WarriorsSweepRequest {
    type Response = SweepReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<SweepReport> {
        let contest = self.teams.contest(context)?;
        let sweep = warriors_sweep(&contest, &self.varying.options(context), context.control)?;
        Ok(SweepReport::of(sweep, Cast::of(&contest)))
    }
}

impl Varying {
    fn options(self, context: &mut Context) -> SweepOptions {
        SweepOptions {
            knob: self.vary,
            from: self.start.map(|start| start.0),
            to: self.stop.map(|stop| stop.0),
            steps: self.steps.map_or(USUAL_STEPS, |steps| steps.0 as u32),
            battles: self.battles.map(|battles| battles.0),
            seed: context.seed(self.seed),
        }
    }
}

impl SweepReport {
    fn of(sweep: Sweep, cast: Cast) -> Self {
        let point = |&Point { value, chances, mean_rounds, sample }: &Point| SweepPoint {
            value: Hundredths(value).number(),
            chances,
            mean_rounds,
            method: if sample.is_some() { Method::Simulated } else { Method::Exact },
            battles: sample.map(|(battles, _)| battles),
            low: sample.map(|(_, [low, _])| low),
            high: sample.map(|(_, [_, high])| high),
        };
        Self {
            vary: sweep.knob.clone(),
            current: Hundredths(sweep.current).number(),
            even_at: sweep.even_at(),
            idle: sweep.idle.as_ref().map(|idle| idle.reason),
            instead: sweep.idle.iter().flat_map(|idle| idle.instead.clone()).collect(),
            seed: sweep.seed,
            points: sweep.points.iter().map(point).collect(),
            sweep,
            cast,
        }
    }
}

impl Response for SweepReport {
    fn records(&self) -> Vec<serde_json::Value> {
        as_records(&self.points)
    }
}
