//! `odds` and `simulate`, for any game.

use joute_engine::{Budget, Contest, Contested, Control, Extra, OverBudget, PerSide, Plan};
use joute_terminal::Watch;
use joute_view::lab::progress;
use joute_view::odds::{Answer, Sample};
use joute_view::problems::Complaint;
use joute_view::{Line, Narrator, Stage};

use crate::Problem;
use crate::arguments::{Simulating, Solving};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

pub(super) fn odds(
    context: &Context,
    contest: &Contest<impl Contested + Narrator>,
    options: &Solving,
) -> Outcome {
    let budget = options.budget.map_or_else(Budget::default, Budget::of);
    let answer = match contest.exact_odds(budget) {
        Ok(odds) => Answer { odds, sample: None },
        Err(OverBudget) if options.exact => return Err(refuse_budget(context, budget)),
        Err(OverBudget) => {
            let plan = contest.affordable(Plan::estimate());
            let sample = run(context, contest, Extra::HealthLeft, &plan);
            Answer { odds: sample.tally.as_odds(&contest.game), sample: Some(sample) }
        }
    };
    context.answer(
        || answer.json(),
        || [teams(context, contest), answer.lines(context.lang)].concat(),
    )?;
    answer.sample.as_ref().map_or(Ok(()), conclude)
}

pub(super) fn simulate<G: Contested + Narrator>(
    context: &Context,
    contest: &Contest<G>,
    options: &Simulating,
) -> Outcome {
    let numbers = options.range.clone().or(options.battles.map(|battles| 0..battles));
    let is_sized = numbers.is_some() || options.precision.is_some();
    let plan = Plan::asked(numbers, options.precision);
    let plan = if is_sized { plan } else { contest.affordable(plan) };
    let extra = if options.detail { Extra::Figures } else { Extra::Nothing };
    let sample = run(context, contest, extra, &plan);

    let stage = Stage::new(context.lang, &contest.game);
    context.answer(
        || sample.json::<G>(&stage),
        || [teams(context, contest), sample.lines(&contest.game, &stage)].concat(),
    )?;
    conclude(&sample)
}

pub(super) fn refuse_budget(context: &Context, budget: Budget) -> Failure {
    let problem =
        Problem::OverBudget { budget: budget.transitions, larger: 10 * budget.transitions };
    context.refuse_option("--exact", Complaint::of(context.lang, &problem))
}

fn teams(context: &Context, contest: &Contest<impl Narrator>) -> Vec<Line> {
    Stage::new(context.lang, &contest.game)
        .teams(PerSide::from_fn(|side| Some(contest.levels[side])))
}

pub(super) fn run(
    context: &Context,
    contest: &Contest<impl Contested>,
    extra: Extra,
    plan: &Plan,
) -> Sample {
    let (mut watch, seed) = (Watch::start(context.output), context.seed());
    let (stop, mut show) = (watch.stop_flag(), |done| watch.show(|| progress(context.lang, done)));
    let control = &mut Control::new(context.threads(), &stop, &mut show);
    let tally = joute_engine::simulate(&*contest.series(seed, extra), plan, control);
    Sample { was_interrupted: plan.progress(&tally) < 1.0, tally, seed, first: plan.numbers.start }
}

pub(super) fn conclude(sample: &Sample) -> Outcome {
    if sample.was_interrupted { Err(Failure::CutShort) } else { Ok(()) }
}
