//! Who wins, how often and how fast: exactly, or by simulation past a budget.

use joute_engine::{
    Budget, Contest, Contested, Extra, Likelihood, Outcome, PerOutcome, PerSide, Plan, Reported,
};
use schemars::JsonSchema;
use serde::Serialize;

use crate::matches::{Cast, Match};
use crate::simulate::{Sample, play};
use crate::values::{Seed, Whole};
use crate::{Context, Problem, Refusal, Response, Result, Status, at, request};

request! {
    pub struct OddsRequest<M: Match> {
        teams: M,
        solving: Solving,
    }

    pub struct Solving {
        /// Refuses instead of simulating.
        exact: bool,
        budget: Option<Whole<1, 10_000_000_000>>,
        seed: Option<Seed>,
    }
}

/// Chances go from 0 to 1.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Odds {
    pub method: Method,
    #[serde(flatten)]
    pub chances: PerOutcome<f64>,
    pub mean_rounds: f64,
    #[serde(flatten)]
    pub sample: Option<Sample>,
    /// The chance of the battles that exact odds did not follow to their end.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unresolved: Option<f64>,
    pub lengths: Vec<Length>,
    /// A fight between characters has none, since it counts wounds.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(with = "PerSide<Vec<HealthBand>>")]
    pub winner_hp: Option<PerSide<Vec<HealthBand>>>,
    #[serde(skip)]
    pub likelihoods: PerOutcome<Likelihood>,
    #[serde(skip)]
    pub cast: Cast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    Exact,
    Simulated,
}

/// The chance that a battle lasts this many rounds.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Length {
    pub rounds: usize,
    pub chance: f64,
}

/// The chance that a side wins with its total health in this band.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct HealthBand {
    pub above: u64,
    pub up_to: u64,
    pub chance: f64,
}

impl<M: Match> OddsRequest<M> {
    pub(crate) fn work(self, context: &mut Context) -> Result<Odds> {
        let contest = self.teams.contest(context)?;
        self.solving.odds(&contest, context)
    }
}

impl Solving {
    pub fn budget<'s>(&self, context: &Context<'_, 's>) -> Budget<'s> {
        self.budget
            .map_or_else(Budget::default, |budget| Budget::of(budget.0))
            .until(context.control.stop_flag())
    }

    /// After the budget was spent: whether a simulation may stand in.
    pub fn allow_estimate(&self, context: &mut Context) -> Result<()> {
        context.control.report(0.0)?;
        let budget = self.budget(context).transitions;
        let refusal: Refusal = at("exact")(Problem::OverBudget {
            budget,
            larger: 10 * budget,
            exact_argument: "exact",
            budget_argument: "budget",
        });
        if self.exact { Err(refusal) } else { Ok(()) }
    }

    fn odds(
        &self,
        contest: &Contest<impl Contested + Reported>,
        context: &mut Context,
    ) -> Result<Odds> {
        if let Ok(odds) = contest.exact_odds(self.budget(context)) {
            return Ok(Odds::of(&odds, None, Cast::of(contest)));
        }
        self.allow_estimate(context)?;
        let plan = contest.affordable(Plan::estimate());
        let (tally, sample) = play(contest, Extra::HealthLeft, &plan, self.seed, context);
        Ok(Odds::of(&tally.as_odds(&contest.game), Some(sample), Cast::of(contest)))
    }
}

impl Odds {
    /// With the battles that they were estimated from, if they are not exact.
    pub fn of(odds: &joute_engine::Odds, sample: Option<Sample>, cast: Cast) -> Self {
        let (likelihoods, is_exact) =
            (PerOutcome::from_fn(|outcome| odds.likelihood(outcome)), sample.is_none());
        let chance = |outcome: Outcome| {
            if is_exact { likelihoods[outcome].value() } else { odds.outcomes[outcome] }
        };
        let bands = |side| {
            let width = odds.bands[side].width;
            let band = |(band, chance)| HealthBand {
                above: band as u64 * width,
                up_to: (band as u64 + 1) * width,
                chance,
            };
            odds.health_left[side].entries().map(band).collect()
        };
        Self {
            method: if is_exact { Method::Exact } else { Method::Simulated },
            chances: PerOutcome::from_fn(chance),
            mean_rounds: odds.mean_rounds(),
            sample,
            unresolved: is_exact.then_some(odds.unresolved),
            lengths: odds
                .lengths
                .entries()
                .map(|(rounds, chance)| Length { rounds, chance })
                .collect(),
            winner_hp: Some(PerSide::from_fn(bands)),
            likelihoods,
            cast,
        }
    }
}

impl Response for Odds {
    fn status(&self) -> Status {
        self.sample.as_ref().map_or(Status::Done, Sample::status)
    }
}
