//! Games that people play: `play`, `gauntlet`, `scores`, `games`, `resume` and `replay`.

use joute_api::Reply;
use joute_app::games::{
    GAMES_FOLDER, GameKind, GamesRequest, NewGame, ReplayRequest, SCORES_FOLDER, SavedGames,
    ScoresRequest, Setup, Standing, seed_of_the_day,
};
use joute_app::values::{File, Whole};
use joute_app::{Answer, Refusal, Response, Use, in_file, request};
use joute_engine::{PerSide, Side};
use joute_fighters::gauntlet::HEROES;
use joute_playthrough::{Autosave, Problem, Saved, Scores, Shelf};
use joute_terminal::screen::{Picked, Screen};
use joute_terminal::{Keeper, play as prompts};
use joute_view::gallery::Gallery;
use joute_view::{Shown, Tone, say};

use crate::command::Command;
use crate::context::Context;
use crate::failure::Result;

request! {
    pub(crate) struct Play {
        new: NewGame,
        save: Option<File>,
        plain: bool,
        /// From the menu: both teams are drawn, with no question.
        quick: bool,
 daily: bool => excludes("seed"),
    }

    pub(crate) struct Guide {
        plain: bool,
    }

    pub(crate) struct Resume {
        file: Option<File> => positional(),
        plain: bool,
    }

    pub(crate) struct Replay {
        replay: ReplayRequest,
        plain: bool,
    }
}

pub(super) fn commands() -> Vec<Command> {
    vec![
        Command::own("fighters play", |context, play| start(context, play, GameKind::Fighters))
            .without(&["game", "quick", "team", "level", "daily", "duel"]),
        Command::own("fighters gauntlet", |context, play| start(context, play, GameKind::Gauntlet))
            .without(&["game", "quick", "left", "right", "left_ai", "right_ai", "first", "duel"]),
        Command::own("fighters guide", |context, Guide { plain }| {
            let roster = joute_view::fighters::guide::roster(context.lang);
            play(context, joute_app::games::guided(roster), None, plain)
        }),
        Command::own("warriors play", |context, play| start(context, play, GameKind::Warriors))
            .without(&["game", "quick", "team", "level", "daily", "rules", "artefacts"]),
        Command::own("games", |context, GamesRequest { clear, .. }| {
            show(context, saved_games(context, clear)?)
        })
        .without(&["folder"]),
        Command::own("fighters scores", |context, ScoresRequest { .. }| {
            let request = ScoresRequest {
                folder: own_folder(SCORES_FOLDER).map(File),
                now: Some(Whole(now())),
            };
            show(context, context.gather(|app| request.run(app))?)
        })
        .without(&["folder", "now"]),
        Command::own("resume", resume),
        Command::own("replay", replay),
    ]
}

fn show(context: &Context, response: impl Response + Shown) -> Result {
    let reply = Box::<dyn Reply>::from(Answer { response, notices: Vec::new() });
    context.show_as(&*reply, reply.document(context.console().lang))
}

/// The user's own, unless the user has no home.
fn own_folder(name: &str) -> Option<String> {
    Some(joute_files::state_folder()?.join(name).to_string_lossy().into())
}

/// In Unix seconds.
fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn shelf(context: &Context) -> Shelf {
    Shelf::new(&context.store, &own_folder(GAMES_FOLDER).unwrap_or_default())
}

pub(super) fn saved_games(context: &Context, clear: bool) -> Result<SavedGames> {
    context
        .gather(|app| GamesRequest { folder: own_folder(GAMES_FOLDER).map(File), clear }.run(app))
}

fn start(context: &Context, asked: Play, kind: GameKind) -> Result {
    let Play { mut new, save, plain, quick, daily } = asked;
    if daily {
        new.seed = Some(Whole(seed_of_the_day(now())));
    }
    if let Some(file) = save.as_deref().filter(|file| context.store.version(file).is_some()) {
        return Err(in_file(file)(joute_files::Problem::FileExists).into());
    }
    let (asks_opponent, new) =
        (new.right.is_none() && new.right_ai.is_none(), NewGame { game: Some(kind), ..new });
    let game = if kind == GameKind::Warriors {
        let mut setup = context.gather(|app| new.warriors(app))?;
        pick(context, &mut setup, plain, asks_opponent)?.then(|| setup.start()).transpose()?
    } else {
        let (level, mut setup) = (new.level, context.gather(|app| new.fighters(app))?);
        setup.scores_folder = own_folder(SCORES_FOLDER).unwrap_or(setup.scores_folder);
        // Nobody should pick a team, only to learn that the level is locked.
        context.gather(|app| setup.check_level(level, app))?;
        let is_ready = match kind {
            GameKind::Gauntlet => pick_heroes(context, &mut setup, plain)?,
            _ => quick || pick(context, &mut setup, plain, asks_opponent)?,
        };
        is_ready.then(|| context.gather(|app| setup.start(app))).transpose()?
    };
    let Some(game) = game else { return Ok(()) };
    // A script that plays through a pipe leaves nothing behind, unless it asks to.
    let (kind, seed) = game.kind();
    let shelved = || {
        (Screen::is_possible() && own_folder(GAMES_FOLDER).is_some())
            .then(|| shelf(context).reserve(kind, seed).1)
    };
    play(
        context,
        game,
        save.map(|file| Autosave::new(&context.store, &file)).or_else(shelved),
        plain,
    )
}

/// Asks for the teams that the options leave out. False if the player turned back.
fn pick<L: Gallery>(
    context: &Context,
    setup: &mut Setup<L>,
    is_plain: bool,
    asks_opponent: bool,
) -> Result<bool> {
    let Setup { lineup, teams, players, chance, .. } = setup;
    if !teams.left.is_empty() && !teams.right.is_empty() {
        return Ok(true);
    }
    if let Some(mut screen) = context.screen(is_plain)? {
        let picked = screen.teams(
            lineup,
            Picked { teams: teams.clone(), opponent: players.right },
            None,
            chance.clone(),
        )?;
        return Ok(picked
            .map(|picked| (*teams, players.right) = (picked.teams, picked.opponent))
            .is_some());
    }
    for side in Side::BOTH {
        if teams[side].is_empty() {
            let rival = Some(teams[side.other()].len()).filter(|&size| size > 0);
            teams[side] = prompts::ask_team(context.console(), lineup, side, rival, chance)?;
        }
    }
    if asks_opponent {
        players.right = prompts::ask_opponent(context.console())?;
    }
    Ok(true)
}

fn pick_heroes<L: Gallery>(
    context: &Context,
    setup: &mut Setup<L>,
    is_plain: bool,
) -> Result<bool> {
    let Setup { lineup, teams, chance, .. } = setup;
    if teams.left.is_empty() {
        teams.left = match context.screen(is_plain)? {
            Some(mut screen) => {
                let nobody = Picked { teams: PerSide::default(), opponent: None };
                screen
                    .teams(lineup, nobody, Some(HEROES), chance.clone())?
                    .map(|picked| picked.teams.left)
                    .unwrap_or_default()
            }
            None => prompts::ask_heroes(context.console(), lineup, chance)?,
        };
    }
    Ok(!teams.left.is_empty())
}

fn play(context: &Context, mut game: Saved, file: Option<Autosave>, is_plain: bool) -> Result {
    let (lang, is_kept) = (context.lang, file.is_some());
    let keeper = &mut Keeper::new(file, shelf(context));
    let played = match (&mut game, context.screen(is_plain)?) {
        (Saved::Battle(battle), Some(mut screen)) => screen.battle(battle, keeper).map(drop),
        (Saved::Battle(battle), None) => prompts::battle(context.console(), battle, keeper),
        (Saved::Gauntlet(run), Some(mut screen)) => screen.gauntlet(run, keeper),
        (Saved::Gauntlet(run), None) => prompts::gauntlet(context.console(), run, keeper),
    };
    let parting = keeper.path().and_then(|file| match &game {
        _ if !game.is_over() => Some(say!(lang, "saved-to-resume", file = file)),
        Saved::Battle(_) => Some(say!(lang, "saved-to-replay", file = file)),
        Saved::Gauntlet(_) => None,
    });
    context.output.aside(parting.map(|text| Tone::Info.line(text)).as_slice());
    if let (Saved::Gauntlet(run), Some(folder), true) = (&game, own_folder(SCORES_FOLDER), is_kept)
    {
        Scores::new(&context.store, &folder).add(run).map_err(in_file(&folder))?;
    }
    played?;
    context.answer(&Standing { game, is_replayed: false }, [])
}

fn resume(context: &Context, Resume { file, plain }: Resume) -> Result {
    let unfinished = || {
        shelf(context)
            .games()
            .flatten()
            .find(|shelved| !shelved.game.is_over())
            .map(|shelved| shelved.file)
    };
    let file = file
        .map(|file| file.0)
        .or_else(unfinished)
        .ok_or_else(|| Refusal::of(Problem::NothingToResume))?;
    let (game, file) = Autosave::open(&context.store, &file).map_err(in_file(&file))?;
    play(context, game, Some(file), plain)
}

fn replay(context: &Context, Replay { replay, plain }: Replay) -> Result {
    let standing = context.gather(|app| replay.run(app))?;
    if let Some(battle) = standing.battle()
        && let Some(mut screen) = context.screen(plain)?
    {
        return Ok(screen.replay(battle)?);
    }
    show(context, standing)
}
