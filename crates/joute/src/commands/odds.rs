//! `odds` and `simulate`, for any game.

use joute_engine::{
    Battles, Budget, Extra, Level, MAX_BATTLES, Odds, Opponents, OverBudget, PerSide, Plan, Scored,
    Series, solve,
};
use joute_terminal::Watch;
use joute_view::odds::{Answer, Sample, progress};
use joute_view::problems::Complaint;
use joute_view::{Narrator, Stage};

use crate::Problem;
use crate::arguments::{Simulating, Solving};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

const USUAL_BATTLES: u64 = 100_000;
/// Odds that must be simulated aim at this precision, but stop after this many rounds in all, so
/// that long battles get their answer quickly too.
const ESTIMATE_PRECISION: f64 = 0.001;
const ESTIMATE_ROUNDS: u64 = 10_000_000;

/// A game between two of the built-in opponents.
pub(super) struct Contest<G> {
    pub(super) game: G,
    pub(super) levels: PerSide<Level>,
}

impl<G: Scored + Opponents + Narrator + Sync> Contest<G> {
    /// `shortcut` is the game's own faster way to the same odds, where it has one.
    pub(super) fn odds(
        &self,
        context: &Context,
        options: &Solving,
        shortcut: impl FnOnce(Budget) -> Option<Result<Odds, OverBudget>>,
    ) -> Outcome {
        let budget = options.budget.map_or_else(Budget::default, Budget::of);
        let answer = match shortcut(budget)
            .unwrap_or_else(|| solve(&self.game, &self.levels, budget))
        {
            Ok(odds) => Answer { odds, sample: None },
            Err(OverBudget) if options.exact => {
                let problem = Problem::OverBudget {
                    budget: budget.transitions,
                    larger: 10 * budget.transitions,
                };
                return Err(context.refuse_option("--exact", Complaint::of(context.lang, &problem)));
            }
            Err(OverBudget) => {
                let (precision, rounds, seed) =
                    (Some(ESTIMATE_PRECISION), Some(ESTIMATE_ROUNDS), context.seed());
                let plan =
                    Plan { precision, rounds, ..Plan::of(0..MAX_BATTLES, context.threads()) };
                let sample = run(context, &self.battles(seed, Extra::HealthLeft), &plan, seed);
                Answer { odds: sample.tally.as_odds(&self.game), sample: Some(sample) }
            }
        };
        let teams = || {
            Stage::new(context.lang, &self.game)
                .teams(PerSide::from_fn(|side| Some(self.levels[side])))
        };
        context.answer(|| answer.json(), || [teams(), answer.lines(context.lang)].concat())?;
        answer.sample.as_ref().map_or(Ok(()), conclude)
    }

    /// `kernel` is the game's own faster series for a seed, where it has one. It counts no figures.
    pub(super) fn simulate<'k>(
        &self,
        context: &Context,
        options: &Simulating,
        kernel: impl FnOnce(u64) -> Option<Box<dyn Series + 'k>>,
    ) -> Outcome {
        let unless_told = if options.precision.is_some() { MAX_BATTLES } else { USUAL_BATTLES };
        let numbers = options.range.clone().unwrap_or(0..options.battles.unwrap_or(unless_told));
        let (plan, seed) = (
            Plan { precision: options.precision, ..Plan::of(numbers, context.threads()) },
            context.seed(),
        );
        let general =
            self.battles(seed, if options.detail { Extra::Figures } else { Extra::Nothing });
        let kernel = kernel(seed).filter(|_| !options.detail);
        let sample = run(context, kernel.as_deref().unwrap_or(&general), &plan, seed);

        let stage = Stage::new(context.lang, &self.game);
        let teams = || stage.teams(PerSide::from_fn(|side| Some(self.levels[side])));
        context.answer(
            || sample.json::<G>(&stage),
            || [teams(), sample.lines(&self.game, &stage)].concat(),
        )?;
        conclude(&sample)
    }

    fn battles(&self, seed: u64, extra: Extra) -> Battles<'_, G, Level> {
        Battles { game: &self.game, policies: self.levels, seed, extra }
    }
}

fn run(context: &Context, series: &dyn Series, plan: &Plan, seed: u64) -> Sample {
    let mut watch = Watch::start(context.output);
    let tally = joute_engine::simulate(series, plan, |so_far| {
        watch.show(|| progress(context.lang, so_far, plan.progress(so_far)));
        !watch.is_interrupted()
    });
    Sample { was_interrupted: plan.progress(&tally) < 1.0, tally, seed, first: plan.numbers.start }
}

fn conclude(sample: &Sample) -> Outcome {
    if sample.was_interrupted { Err(Failure::CutShort) } else { Ok(()) }
}
