//! Games that people play: `play`, `gauntlet`, `resume` and `replay`.

use std::path::{Path, PathBuf};

use joute_engine::{Generator, Level, PerSide, Side, Teams, draw_team};
use joute_fighters::artefacts::Inventory;
use joute_fighters::gauntlet::{Gauntlet, HEROES};
use joute_fighters::{Roster, Rules};
use joute_playthrough::{Autosave, Bout, Listing, Problem, Recorded, Run, Saved, Shelf};
use joute_terminal::screen::{Picked, Screen};
use joute_terminal::{Keeper, play as prompts};
use joute_view::fighters::gauntlet;
use joute_view::gallery::Gallery;
use joute_view::lineup::{Lineup, USUAL_TEAM};
use joute_view::problems::Complaint;
use joute_view::{Lang, Tone, say};
use serde_json::json;

use super::battles::{named_team, teams};
use crate::arguments::{GauntletRun, PlayedMatch, Sitting};
use crate::context::Context;
use crate::failure::{Failure, Outcome};

pub(super) fn battle<L: Gallery, G: Recorded>(
    context: &Context,
    gallery: &L,
    options: &PlayedMatch,
    game: impl FnOnce(Teams<L::Member>) -> G,
) -> Outcome {
    let seed = context.seed();
    let file = new_file(context, &options.sitting, G::ID, seed)?;
    let Some(Picked { teams: PerSide { left, right }, opponent }) =
        pick(context, gallery, options, Generator::new(!seed))?
    else {
        return Ok(());
    };
    let players =
        PerSide { left: options.left_player.and_then(|player| player.0), right: opponent };
    let bout = Bout::new(game(teams(context, left, right)?), players, seed);
    sit(context, Saved::Battle(Box::new(bout)), file, options.sitting.plain)
}

/// Asks for what the options leave out. None if the player turned back.
fn pick<L: Gallery>(
    context: &Context,
    gallery: &L,
    options: &PlayedMatch,
    mut chance: Generator,
) -> Outcome<Option<Picked<L::Member>>> {
    // Wrong names are refused before any question is asked.
    let given = |side, names: &Option<String>| {
        names.as_ref().map_or(Ok(Vec::new()), |names| named_team(context, gallery, side, names))
    };
    let mut picked = Picked {
        teams: PerSide {
            left: given(Side::Left, &options.left)?,
            right: given(Side::Right, &options.right)?,
        },
        opponent: options.right_player.map_or(Some(Level::default()), |player| player.0),
    };
    if options.is_quick {
        picked.teams.left = draw_team(gallery.members(), 2 * USUAL_TEAM, &mut chance);
        picked.teams.right = picked.teams.left.split_off(USUAL_TEAM);
    }
    if !picked.teams.left.is_empty() && !picked.teams.right.is_empty() {
        return Ok(Some(picked));
    }
    if let Some(mut screen) = context.screen(options.sitting.plain)? {
        return Ok(screen.teams(gallery, picked, None, chance)?);
    }
    for side in Side::BOTH {
        if picked.teams[side].is_empty() {
            let rival = Some(picked.teams[side.other()].len()).filter(|&size| size > 0);
            picked.teams[side] =
                prompts::ask_team(context.console(), gallery, side, rival, &mut chance)?;
        }
    }
    if options.right.is_none() && options.right_player.is_none() {
        picked.opponent = prompts::ask_opponent(context.console())?;
    }
    Ok(Some(picked))
}

pub(super) fn gauntlet(
    context: &Context,
    roster: &Roster,
    rules: &Rules,
    inventory: &Inventory,
    options: &GauntletRun,
) -> Outcome {
    let (lang, seed) = (context.lang, context.seed());
    let file = new_file(context, &options.sitting, "gauntlet", seed)?;
    let mut chance = Generator::new(!seed);
    let heroes = if let Some(names) = &options.team {
        let sized = |team: Vec<_>| match team.len() {
            HEROES => Ok(team),
            size => {
                Err(Complaint::new(say!(lang, "gauntlet-team-size", count = HEROES, size = size)))
            }
        };
        (roster, rules)
            .team(lang, names)
            .and_then(sized)
            .map_err(|complaint| context.refuse_option("--team", complaint))?
    } else if let Some(mut screen) = context.screen(options.sitting.plain)? {
        let nobody = Picked { teams: PerSide::default(), opponent: None };
        let Some(picked) =
            screen.teams(&(roster, rules, inventory), nobody, Some(HEROES), chance)?
        else {
            return Ok(());
        };
        picked.teams.left
    } else {
        prompts::ask_heroes(context.console(), &(roster, rules), &mut chance)?
    };
    let run = Run::new(Gauntlet::new(rules.clone(), roster, inventory, heroes, seed));
    sit(context, Saved::Gauntlet(Box::new(run)), file, options.sitting.plain)
}

/// A script that plays through a pipe leaves nothing behind, unless it asks to.
fn new_file(
    context: &Context,
    sitting: &Sitting,
    kind: &str,
    seed: u64,
) -> Outcome<Option<Autosave>> {
    match &sitting.save {
        Some(path) if path.exists() => {
            Err(refuse(context, path, &joute_files::Problem::FileExists.into()))
        }
        Some(path) => Ok(Some(Autosave::new(path))),
        None => Ok(Shelf::usual()
            .filter(|_| Screen::is_possible())
            .map(|shelf| shelf.reserve(kind, seed))),
    }
}

fn sit(context: &Context, mut game: Saved, file: Option<Autosave>, is_plain: bool) -> Outcome {
    let (lang, keeper) = (context.lang, &mut Keeper::new(file));
    let played = match (&mut game, context.screen(is_plain)?) {
        (Saved::Battle(bout), Some(mut screen)) => screen.battle(&mut **bout, keeper).map(drop),
        (Saved::Battle(bout), None) => prompts::battle(context.console(), &mut **bout, keeper),
        (Saved::Gauntlet(run), Some(mut screen)) => screen.gauntlet(run, keeper),
        (Saved::Gauntlet(run), None) => prompts::gauntlet(context.console(), run, keeper),
    };
    let file = keeper.path().map(|path| path.display().to_string());
    let parting = file.and_then(|file| match &game {
        _ if !game.is_over() => Some(say!(lang, "saved-to-resume", file = file)),
        Saved::Battle(_) => Some(say!(lang, "saved-to-replay", file = file)),
        Saved::Gauntlet(_) => None,
    });
    context.output.aside(parting.map(|text| Tone::Info.line(text)).as_slice());
    played?;
    context.answer(|| json(&game), Vec::new)
}

fn json(game: &Saved) -> serde_json::Value {
    match game {
        Saved::Battle(bout) => bout.json(),
        Saved::Gauntlet(run) => gauntlet::json(&run.gauntlet),
    }
}

fn refuse(context: &Context, path: &Path, problem: &Problem) -> Failure {
    context.refuse_option(&path.display().to_string(), Complaint::of(context.lang, problem))
}

/// The games in Joute's own folder that can be opened, the last played first.
pub(super) fn shelved() -> impl Iterator<Item = (PathBuf, Saved)> {
    Shelf::usual().into_iter().flat_map(|shelf| shelf.games())
}

pub(super) fn listed() -> Listing<(PathBuf, Saved)> {
    Listing::of(shelved(), |(_, game)| game.is_over())
}

/// `joute games`.
pub(super) fn games(context: &Context, clears: bool) -> Outcome {
    let lang = context.lang;
    let cleared = Shelf::usual().filter(|_| clears).map_or(Ok(0), |shelf| shelf.clear_finished());
    let cleared = cleared.map_err(|problem| Failure::Input(Complaint::of(lang, &problem)))?;
    let Listing { games, finished } = listed();
    let entry = |(path, game): &(PathBuf, Saved)| json!({ "file": path.display().to_string(), "summary": game.summary(Lang::En), "over": game.is_over() });
    let lines = |(path, game): &(PathBuf, Saved)| {
        [game.summary(lang).into(), Tone::Faint.line(path.display().to_string()).indented(2)]
    };
    let unfinished = games.iter().filter(|(_, game)| !game.is_over()).count();
    let counts = [
        clears.then(|| say!(lang, "games-cleared", count = cleared)),
        Some(say!(lang, "games-counted", unfinished = unfinished, finished = finished)),
        (finished > 0).then(|| say!(lang, "games-how-to-clear")),
    ];
    context.answer(
        || json!({ "games": games.iter().map(entry).collect::<Vec<_>>(), "finished": finished, "cleared": cleared }),
        || games.iter().flat_map(lines).chain(counts.into_iter().flatten().map(|text| Tone::Info.line(text))),
    )
}

pub(super) fn resume(context: &Context, file: Option<PathBuf>, is_plain: bool) -> Outcome {
    let path = file.or_else(|| shelved().find(|(_, game)| !game.is_over()).map(|(path, _)| path));
    let path =
        path.ok_or_else(|| Failure::Input(Complaint::of(context.lang, &Problem::NothingToResume)))?;
    let (game, file) = Autosave::open(&path).map_err(|problem| refuse(context, &path, &problem))?;
    sit(context, game, Some(file), is_plain)
}

/// Of a gauntlet, the battle under way; between battles, how the run stands.
pub(super) fn replay(context: &Context, path: &Path, is_plain: bool) -> Outcome {
    let lang = context.lang;
    let game = Autosave::open(path).map_err(|problem| refuse(context, path, &problem))?.0;
    let Some(bout) = game.bout() else {
        return context.answer(
            || json(&game),
            || vec![game.summary(lang).into(), say!(lang, "nothing-to-replay").into()],
        );
    };
    match context.screen(is_plain)? {
        Some(mut screen) => Ok(screen.replay(bout)?),
        None => context.answer(|| bout.json(), || bout.story(lang)),
    }
}
