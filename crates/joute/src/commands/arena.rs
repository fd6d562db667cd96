//! `joute fighters arena`: each opponent against those below it.

use joute_engine::{
    Arena, Control, Generator, Level, PerSide, Plan, Side, Teams, draw_team, simulate,
};
use joute_fighters::{Matchup, Roster, Rules};
use joute_terminal::Watch;
use joute_view::lab::progress;
use joute_view::lineup::{Lineup, wrong_size};
use joute_view::opponents::{Rung, ladder, ladder_json};

use crate::arguments::Ladder;
use crate::context::Context;
use crate::failure::{Failure, Outcome};

/// Challenger, holder, and how many battles unless told.
const RUNGS: [(Level, Level, u64); 4] = [
    (Level::Normal, Level::Random, 10_000),
    (Level::Hard, Level::Normal, 10_000),
    (Level::Master, Level::Normal, 100),
    (Level::Master, Level::Hard, 100),
];

pub(super) fn run(context: &Context, roster: &Roster, rules: &Rules, options: &Ladder) -> Outcome {
    let (lang, seed, size) = (context.lang, context.seed(), options.team_size as usize);
    let refuse = |complaint| context.refuse_option("--without", complaint);
    let benched = options
        .without
        .as_ref()
        .map(|names| (roster, rules).team(lang, names))
        .transpose()
        .map_err(refuse)?;
    let mut fighters = roster.fighters().to_vec();
    fighters.retain(|fighter| !benched.as_ref().is_some_and(|benched| benched.contains(fighter)));
    if fighters.is_empty() {
        return Err(refuse(wrong_size(lang, 0)));
    }
    let mirrored = |chance: &mut Generator| {
        let team = draw_team(&fighters, size, chance);
        Matchup::new(
            rules.clone(),
            Teams::new(team.clone(), team).expect("the size was checked"),
            None,
        )
    };

    let (mut watch, mut rungs) = (Watch::start(context.output), Vec::new());
    let asked =
        RUNGS.into_iter().filter(|(level, ..)| options.level.is_none_or(|asked| asked == *level));
    for (left, right, usual) in asked {
        let levels = PerSide { left, right };
        let (stop, mut show) = (watch.stop_flag(), |done| watch.show(|| progress(lang, done)));
        let clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        let control = &mut Control::new(context.threads(), &stop, &mut show).with_clock(clock);
        let (arena, plan) = (
            Arena::new(mirrored, levels, seed).timed_by(control),
            Plan::of(0..options.battles.unwrap_or(usual)),
        );
        let tally = simulate(&arena, &plan, control);
        rungs.push(Rung { levels, tally, time_per_move: arena.time_per_move(Side::Left) });
        if watch.is_interrupted() {
            break;
        }
    }
    let was_interrupted = watch.is_interrupted();
    drop(watch);
    context.answer(|| ladder_json(&rungs, size, seed), || ladder(lang, &rungs, size, seed))?;
    if was_interrupted { Err(Failure::CutShort) } else { Ok(()) }
}
