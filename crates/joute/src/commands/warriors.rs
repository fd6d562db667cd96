//! `joute warriors`.

use std::path::Path;

use joute_files::{Report, Severity};
use joute_view::lineup::unknown_name;
use joute_view::problems::{self, Complaint};
use joute_view::{Line, Tone, say, warriors};
use joute_warriors::{Characteristic, Initiative, Matchup, Problem, Roster, mean};
use serde_json::json;

use super::{battles, lab, odds, play};
use crate::arguments::{Match, Warriors};
use crate::context::Context;
use crate::failure::Outcome;
use crate::format::Format;
use crate::input::Purpose;

pub(super) fn run(context: &Context, command: Warriors) -> Outcome {
    let roster = |file: Option<&Path>| load(context, file, Purpose::Use).map(|(roster, _)| roster);
    let initiative = |is_duel| if is_duel { Initiative::Stays } else { Initiative::Alternates };
    let contest = |options: &Match, is_duel| {
        let game = |teams| Matchup::new(teams, options.first, initiative(is_duel));
        battles::contest(context, &roster(options.roster.as_deref())?, options, game)
    };
    match command {
        Warriors::Balance(options) => {
            lab::warriors_balance(context, &roster(options.study.roster.as_deref())?, &options)
        }
        Warriors::Check { file } => check(context, file.as_deref()),
        Warriors::Stats { roster: file, team, on } => {
            stats(context, &roster(file.as_deref())?, team.as_deref(), on)
        }
        Warriors::Battle { teams, duel, numbered } => {
            battles::battle(context, &contest(&teams, duel)?, &numbered)
        }
        Warriors::Odds { teams, duel, options } => {
            odds::odds(context, &contest(&teams, duel)?, &options)
        }
        Warriors::Simulate { teams, duel, options, vectors } => {
            let mut contest = contest(&teams, duel)?;
            contest.game.vectors = vectors.unwrap_or_default();
            odds::simulate(context, &contest, &options)
        }
        Warriors::Play { teams: options, duel } => {
            let game = |teams| Matchup::new(teams, options.first, initiative(duel));
            play::battle(context, &roster(options.roster.as_deref())?, &options, game)
        }
    }
}

fn load(
    context: &Context,
    file: Option<&Path>,
    purpose: Purpose,
) -> Outcome<(Roster, Report<Problem>)> {
    let (roster, warnings) = context.read(file, Format::Warriors, purpose, Roster::read)?;
    context.tell(&warnings);
    Ok((roster, warnings))
}

fn check(context: &Context, file: Option<&Path>) -> Outcome {
    let (roster, warnings) = load(context, file, Purpose::Check)?;
    let (lang, members) = (context.lang, roster.members());
    let summary = Tone::Strong.line(say!(
        lang,
        "warriors-valid",
        file = &warnings.file,
        warriors = members.len()
    ));
    context.answer(
        || json!({ "valid": true, "warriors": members, "problems": [], "warnings": problems::json(&warnings, Severity::Warning) }),
        || [warriors::table(lang, members), vec![Line::default(), summary]].concat(),
    )
}

fn stats(
    context: &Context,
    roster: &Roster,
    team: Option<&str>,
    on: Option<Characteristic>,
) -> Outcome {
    let lang = context.lang;
    let unknown = |name| match &roster.team_names()[..] {
        [] => Complaint::new(say!(lang, "no-teams")),
        known => unknown_name(lang, name, known),
    };
    let team = match team {
        Some(name) => {
            roster.team(name).ok_or_else(|| context.refuse_option("--team", unknown(name)))?
        }
        None => roster.members().to_vec(),
    };
    let asked = Characteristic::ALL.into_iter().filter(|&each| on.is_none_or(|on| on == each));
    let means: Vec<_> = asked.filter_map(|on| Some((on, mean(&team, on)?))).collect();
    context.answer(|| warriors::stats_json(&team, &means), || warriors::stats(lang, &team, &means))
}
