//! `fight`.

use std::path::Path;

use joute_engine::{Budget, Contest, Extra, Level, MAX_TEAM, PerSide, Side, Teams};
use joute_files::parse_whole;
use joute_metabaron::fight::{Combatant, Fight, reinforce};
use joute_metabaron::{Catalogue, Compendium};
use joute_view::lineup::wrong_size;
use joute_view::metabaron::{self, Forecast};
use joute_view::odds::Answer;

use super::files;
use crate::arguments::Fighting;
use crate::commands::odds;
use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::input::Purpose;

pub(super) fn run(context: &Context, options: &Fighting) -> Outcome {
    let catalogue = files::catalogue(context, &options.data, Purpose::Use)?;
    let compendium = files::compendium(context, &options.compendium, &catalogue)?;
    let team = |side, lists: &[String]| {
        let mut team = Vec::new();
        let members = lists.iter().flat_map(|list| list.split(','));
        for written in members.map(str::trim).filter(|written| !written.is_empty()) {
            let (mut member, count) = member(context, written, &catalogue, &compendium)?;
            member.likes_dodging = options.dodge.contains(&side);
            team.extend(std::iter::repeat_n(member, count));
        }
        Outcome::Ok(team)
    };
    let teams = Teams::new(team(Side::Left, &options.left)?, team(Side::Right, &options.right)?);
    let teams = teams.map_err(|error| Failure::Input(wrong_size(context.lang, error.size)))?;
    let contest = Contest { game: Fight::new(teams), levels: PerSide::<Level>::default() };
    if options.narrate {
        let (document, lines) = metabaron::tell_fight(context.lang, &contest.game, context.seed());
        context.answer(|| document, || lines)
    } else if options.even {
        let (fight, seed) = (&contest.game, context.seed());
        let tried =
            reinforce(fight, seed, &mut joute_engine::Control::unwatched(context.threads()))
                .map_err(|_| crate::failure::Failure::CutShort)?;
        context.note_seed(seed);
        context.answer(
            || metabaron::reinforcements_json(&tried, seed),
            || metabaron::reinforcements(context.lang, fight, &tried),
        )
    } else {
        forecast(context, &contest, options)
    }
}

/// `garde.txt+Blaster+Gilet*4`. A file's own name may hold either sign.
fn member(
    context: &Context,
    written: &str,
    catalogue: &Catalogue,
    compendium: &Compendium,
) -> Outcome<(Combatant, usize)> {
    let is_file = |name: &str| Path::new(name.trim()).is_file();
    let (equipped, count) =
        written.rsplit_once('*').filter(|_| !is_file(written)).unwrap_or((written, "1"));
    let count =
        parse_whole(count, 1, MAX_TEAM as u64).map_err(files::refuse(context, written.as_ref()))?;
    let mut ends = equipped.match_indices('+').map(|(at, _)| at).chain([equipped.len()]);
    let end = ends.clone().rfind(|&end| is_file(&equipped[..end])).or(ends.next());
    let (name, gear) = equipped.split_at(end.unwrap_or(0));
    let path = Path::new(name.trim());

    let (mut character, refuse) =
        (files::character(context, path, catalogue)?, files::refuse(context, path));
    for name in gear.split('+').skip(1) {
        character.play.add(compendium.gear(name).map_err(&refuse)?);
    }
    Ok((Combatant::of(&character).map_err(&refuse)?, count as usize))
}

fn forecast(context: &Context, contest: &Contest<Fight>, options: &Fighting) -> Outcome {
    let fight = &contest.game;
    let budget = options.solving.budget.map_or_else(Budget::default, Budget::of);
    let forecast = match options.battles.is_none().then(|| fight.exact_odds(budget)) {
        Some(Ok((odds, fates))) => Forecast { fight, answer: Answer { odds, sample: None }, fates },
        _ if options.solving.exact => return Err(odds::refuse_budget(context, budget)),
        _ => {
            let plan = Fight::plan(options.battles);
            Forecast::seen(fight, odds::run(context, contest, Extra::Figures, &plan))
        }
    };
    context.answer(|| forecast.json(), || forecast.lines(context.lang))?;
    forecast.answer.sample.as_ref().map_or(Ok(()), odds::conclude)
}
