//! Many battles, counted.

use std::ops::Range;

use joute_engine::{
    Contest, Contested, Extra, Measured, PerOutcome, Plan, Reported, Seat, Tally, Who,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::matches::{Cast, Match};
use crate::values::{BattleCount, Precision, Seed};
use crate::{Context, Response, Result, Status, request};

request! {
    pub struct SimulateRequest<M: Match> {
        teams: M,
        simulating: Simulating,
    }

    pub struct Simulating {
        battles: Option<BattleCount> => excludes("range"),
        precision: Option<Precision>,
        range: Option<Range<u64>>,
        detail: bool,
        seed: Option<Seed>,
    }
}

/// Which battles were played.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Sample {
    pub battles: u64,
    /// At 95 %.
    pub intervals: PerOutcome<[f64; 2]>,
    pub seed: u64,
    /// Their numbers: from the first, up to but without the second.
    pub range: [u64; 2],
    pub interrupted: bool,
    #[serde(skip)]
    pub wins: PerOutcome<u64>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Simulation {
    #[serde(flatten)]
    pub sample: Sample,
    pub wins: PerOutcome<u64>,
    pub mean_rounds: f64,
    pub total_rounds: u64,
    pub lengths: Vec<Count>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub detail: Vec<Detail>,
    #[serde(skip)]
    pub cast: Cast,
}

/// How many battles lasted this many rounds.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Count {
    pub rounds: usize,
    pub battles: u64,
}

/// One combatant's figures, for one battle and for all.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Detail {
    #[serde(flatten)]
    pub who: Who,
    pub mean: Figures<f64>,
    pub total: Figures<u64>,
}

/// Amounts are in points of health.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Figures<S> {
    pub damage_dealt: f64,
    pub damage_taken: f64,
    pub healing: f64,
    pub reactions: f64,
    pub ultimates: f64,
    pub survivals: S,
}

impl<S> Figures<S> {
    /// Each of the totals, divided by `battles`.
    pub fn of<G: Measured>(totals: &joute_engine::Figures, battles: u64, survivals: S) -> Self {
        let (points, each) = (
            |units: u128| units as f64 / G::UNITS_PER_POINT as f64,
            |total: f64| total / battles.max(1) as f64,
        );
        Self {
            damage_dealt: each(points(totals.dealt)),
            damage_taken: each(points(totals.taken)),
            healing: each(points(totals.healing)),
            reactions: each(totals.reactions as f64),
            ultimates: each(totals.ultimates as f64),
            survivals,
        }
    }

    /// In the order of the fields, survivals aside.
    pub fn amounts(&self) -> [f64; 5] {
        [self.damage_dealt, self.damage_taken, self.healing, self.reactions, self.ultimates]
    }
}

impl<M: Match> SimulateRequest<M> {
    pub(crate) fn work(self, context: &mut Context) -> Result<Simulation> {
        let contest = self.teams.contest(context)?;
        let (tally, sample) = self.simulating.play(&contest, context);
        Ok(Simulation::of(&contest, &tally, sample))
    }
}

impl Simulating {
    pub fn plan(&self, contest: &Contest<impl Contested>) -> Plan {
        let numbers = self.range.clone().or(self.battles.map(|battles| 0..battles.0));
        let is_sized = numbers.is_some() || self.precision.is_some();
        let plan = Plan::asked(numbers, self.precision.map(|precision| precision.0));
        if is_sized { plan } else { contest.affordable(plan) }
    }

    pub fn play(
        &self,
        contest: &Contest<impl Contested>,
        context: &mut Context,
    ) -> (Tally, Sample) {
        let extra = if self.detail { Extra::Figures } else { Extra::Nothing };
        play(contest, extra, &self.plan(contest), self.seed, context)
    }
}

/// A run that is stopped gives the battles played so far.
pub fn play(
    contest: &Contest<impl Contested>,
    extra: Extra,
    plan: &Plan,
    seed: Option<Seed>,
    context: &mut Context,
) -> (Tally, Sample) {
    let seed = context.seed(seed);
    let tally = joute_engine::simulate(&*contest.series(seed, extra), plan, context.control);
    let sample = Sample {
        interrupted: plan.progress(&tally) < 1.0,
        ..Sample::of(&tally, seed, plan.numbers.start)
    };
    (tally, sample)
}

impl Sample {
    pub fn of(tally: &Tally, seed: u64, first: u64) -> Self {
        let (battles, intervals) =
            (tally.battles(), PerOutcome::from_fn(|outcome| tally.interval(outcome)));
        Self {
            battles,
            intervals,
            seed,
            range: [first, first + battles],
            interrupted: false,
            wins: tally.wins,
        }
    }

    pub fn status(&self) -> Status {
        if self.interrupted { Status::Interrupted } else { Status::Done }
    }
}

impl Simulation {
    pub fn of<G: Measured + Reported>(contest: &Contest<G>, tally: &Tally, sample: Sample) -> Self {
        let cast = Cast::of(contest);
        let detail = |(seat, totals): (usize, &joute_engine::Figures)| Detail {
            who: cast.names.who(Seat::new(seat)),
            mean: Figures::of::<G>(totals, sample.battles, tally.share(totals.survivals as u64)),
            total: Figures::of::<G>(totals, 1, totals.survivals as u64),
        };
        Self {
            wins: tally.wins,
            mean_rounds: tally.mean_rounds(),
            total_rounds: tally.total_rounds(),
            lengths: tally
                .lengths
                .entries()
                .map(|(rounds, battles)| Count { rounds, battles })
                .collect(),
            detail: tally.figures.iter().enumerate().map(detail).collect(),
            sample,
            cast,
        }
    }
}

impl Response for Simulation {
    fn status(&self) -> Status {
        self.sample.status()
    }
}
