//! Battles and gauntlets.

use joute_app::games::{
    GameRequest, GamesRequest, GauntletRequest, ListedGame, MoveRequest, NewGame, PositionRequest,
    Standing, TurnRequest, guided,
};
use joute_app::{Answer, Problem, Result, Use};
use joute_engine::{Level, Outcome, PerOutcome, PerSide, Side};
use joute_playthrough::{Playthrough, Saved};
use joute_view::cue::Cue;
use joute_view::fighters::gauntlet::Camp;
use joute_view::fighters::guide;
use joute_view::look::Look;
use joute_view::playthrough::{Told, summary};
use joute_view::portrait::{Legend, Portrait};
use joute_view::review::{self, Review};
use joute_view::scene::{Fate, Scene};
use joute_view::{Lang, Line, say};
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::released::{BattleLines, CampWithLines};
use crate::reply::Envelope;
use crate::route::{Nothing, Removed, Route};

/// So many moves are shown one by one; more come as a single frame.
const MOST_FRAMES: usize = 20;
/// An earlier position comes with the log of so many moves before it.
const RECALLED: usize = 30;

#[derive(Serialize, JsonSchema)]
struct Game {
    id: String,
    stamp: String,
    battle: Option<Battle>,
    gauntlet: Option<CampWithLines>,
}

#[derive(Serialize, JsonSchema)]
struct Battle {
    #[serde(flatten)]
    frame: Frame,
    game: &'static str,
    seed: u64,
    can_undo: bool,
    is_guided: bool,
    #[serde(flatten)]
    released: BattleLines,
    portraits: Vec<Portrait>,
    rules: Legend,
}

/// A position, with what was told on the way to it.
#[derive(Serialize, JsonSchema)]
struct Frame {
    position: usize,
    scene: Scene,
    lines: Vec<Line>,
    /// Those of the one move that led to it.
    cues: Vec<Cue>,
}

/// A move, and the opponent's replies.
#[derive(Serialize, JsonSchema)]
struct Moves {
    position: usize,
    stamp: String,
    winner: Option<Outcome>,
    frames: Vec<Frame>,
    can_undo: bool,
}

#[derive(Serialize, JsonSchema)]
struct GameList {
    games: Vec<SummedUp>,
    finished: usize,
    cleared: usize,
}

#[derive(Serialize, JsonSchema)]
struct SummedUp {
    #[serde(flatten)]
    listed: ListedGame,
    summary: String,
    /// `fighters`, `warriors` or `gauntlet`.
    kind: &'static str,
    /// It is false for a battle in which no person has moved yet.
    is_begun: bool,
    result: Option<Fate>,
    /// The teams of the battle under way.
    looks: Option<PerSide<Vec<Look>>>,
}

#[derive(Serialize, JsonSchema)]
struct Hint {
    position: usize,
    r#move: usize,
    text: String,
    why: String,
}

#[derive(Serialize, JsonSchema)]
struct Chances {
    #[serde(flatten)]
    chances: PerOutcome<f64>,
    text: String,
}

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /games", |call, Nothing {}| list(call, false)),
        Route::new("DELETE /games", |call, Nothing {}| list(call, true)),
        Route::new("POST /games", create),
        Route::new("GET /games/{id}", |call, GameRequest { id }| change(call, &id, |_| Ok(()))),
        Route::new("DELETE /games/{id}", |call, GameRequest { id }| {
            call.api.games.remove(&id).map(|()| Removed {})
        }),
        Route::new("POST /games/{id}/moves", play),
        Route::new("POST /games/{id}/undo", |call, turn: TurnRequest| {
            change(call, &turn.id, |game| turn.undo(game))
        }),
        Route::new("POST /games/{id}/concede", |call, turn: TurnRequest| {
            change(call, &turn.id, |game| turn.concede(game))
        }),
        Route::new("POST /games/{id}/rematch", |call, game: GameRequest| {
            open(call, game.rematch(&call.api.games)?)
        }),
        Route::new("POST /guide", |call, Nothing {}| open(call, guided(guide::roster(call.lang)))),
        Route::new("POST /games/{id}/gauntlet", |call, step: GauntletRequest| {
            change(call, &step.id, |game| step.advance(game))
        }),
        Route::new("GET /games/{id}/positions/{position}", position),
        Route::new("GET /games/{id}/hint", hint),
        Route::new("GET /games/{id}/chances", |call, game| {
            think(call, game, |battle| Chances::of(call.lang, battle))
        }),
        Route::new("GET /games/{id}/review", |call, game| -> Result<Review> {
            think(call, game, |battle| battle.reviewed(call.lang, &battle.review()))
        }),
        Route::new("GET /games/{id}/battle", |call, GameRequest { id }| {
            Ok(Standing { game: Saved::Battle(call.api.games.battle(&id)?), is_replayed: true })
        }),
    ]
}

impl Battle {
    fn of(lang: Lang, battle: &Playthrough) -> Self {
        let (portraits, rules) = (battle.portraits(lang), battle.legend(lang));
        Self {
            frame: Frame::of(lang, battle, 0, battle.moves_played()),
            game: battle.game_id(),
            seed: battle.seed(),
            can_undo: battle.undone().is_some(),
            is_guided: battle.is_guided(),
            released: BattleLines::of(&portraits, &rules),
            portraits,
            rules,
        }
    }
}

impl Chances {
    fn of(lang: Lang, battle: &Playthrough) -> Self {
        let chances = battle.outlook();
        Self { chances, text: review::own_outlook(lang, chances, battle.players()) }
    }
}

impl Frame {
    fn of(lang: Lang, battle: &Playthrough, since: usize, position: usize) -> Self {
        let mut lines = battle.told(lang, since..position + 1);
        lines.retain(|line| line.width() > 0);
        Self {
            position,
            scene: battle.scene(lang, position),
            lines,
            cues: battle.cues(lang, position),
        }
    }
}

impl SummedUp {
    fn of(lang: Lang, listed: ListedGame) -> Self {
        let scene = listed.game.battle().map(|battle| battle.scene(lang, usize::MAX));
        let team =
            |scene: &Scene, side| scene.team(side).map(|(_, tile)| tile.look.clone()).collect();
        let is_fresh = matches!(&listed.game, Saved::Battle(battle) if battle.undone().is_none());
        Self {
            summary: summary(lang, &listed.game),
            kind: listed.game.kind().0,
            is_begun: listed.over || !is_fresh,
            result: scene.as_ref().and_then(|scene| scene.result).filter(|_| listed.over),
            looks: scene.map(|scene| PerSide::from_fn(|side| team(&scene, side))),
            listed,
        }
    }
}

fn list(call: &Call, clear: bool) -> Result<Envelope<GameList>> {
    let _turn = call.api.reading.wait()?;
    let Answer { response: saved, notices } =
        call.gather(|context| GamesRequest { folder: None, clear }.run(context))?;
    let games = saved.games.into_iter().map(|listed| SummedUp::of(call.lang, listed));
    let list =
        GameList { games: games.collect(), finished: saved.finished, cleared: saved.cleared };
    Ok(Envelope::new(call.lang, list, &notices, false))
}

/// `master` takes long enough to wait for its turn.
fn let_opponents_play(call: &Call, game: &mut Saved) {
    let Some(battle) = game.battle_mut().filter(|battle| battle.opponent_to_move().is_some())
    else {
        return;
    };
    let is_master = Side::BOTH.iter().any(|&side| battle.players()[side] == Some(Level::Master));
    // A move that was played must get its reply, so a full queue is passed by.
    let _turn = is_master.then(|| call.api.thinking.wait());
    battle.let_opponents_play();
}

/// The opponents then play, since even a game that was only opened may have stopped on their turn.
fn change(call: &Call, id: &str, work: impl FnOnce(&mut Saved) -> Result<()>) -> Result<Game> {
    call.api.games.with(id, |game| {
        work(game)?;
        let_opponents_play(call, game);
        let lang = call.lang;
        let battle = game
            .battle()
            .map(|battle| Battle { can_undo: game.can_undo(), ..Battle::of(lang, battle) });
        let gauntlet = if let Saved::Gauntlet(run) = game {
            Some(CampWithLines::of(Camp::of(lang, &run.gauntlet)))
        } else {
            None
        };
        Ok(Game { id: id.to_owned(), stamp: game.record().stamp().to_string(), battle, gauntlet })
    })
}

fn open(call: &Call, game: Saved) -> Result<Game> {
    change(call, &call.api.games.add(game)?, |_| Ok(()))
}

fn create(call: &Call, request: NewGame) -> Result<Envelope<Game>> {
    let Answer { response, notices } = call.gather(|context| request.start(context))?;
    let game = open(call, response)?;
    Ok(Envelope::new(call.lang, game, &notices, false))
}

fn play(call: &Call, request: MoveRequest) -> Result<Moves> {
    call.api.games.with(&request.turn.id, |game| {
        request.play(game)?;
        let_opponents_play(call, game);
        let battle = game.battle().ok_or(Problem::NotAllowedNow)?;
        let (first, last) = (request.turn.position.0 as usize + 1, battle.moves_played());
        let frames = if last - first < MOST_FRAMES {
            (first..=last)
                .map(|position| Frame::of(call.lang, battle, position, position))
                .collect()
        } else {
            vec![Frame::of(call.lang, battle, first, last)]
        };
        Ok(Moves {
            position: last,
            stamp: game.record().stamp().to_string(),
            winner: battle.outcome(),
            frames,
            can_undo: game.can_undo(),
        })
    })
}

fn position(call: &Call, request: PositionRequest) -> Result<Frame> {
    let battle = call.api.games.battle(&request.id)?;
    let position = request.within(&battle)?;
    Ok(Frame::of(call.lang, &battle, position.saturating_sub(RECALLED), position))
}

fn think<T>(
    call: &Call,
    GameRequest { id }: GameRequest,
    work: impl FnOnce(&Playthrough) -> T,
) -> Result<T> {
    let (battle, _turn) = (call.api.games.battle(&id)?, call.api.thinking.wait()?);
    Ok(work(&battle))
}

fn hint(call: &Call, request: GameRequest) -> Result<Hint> {
    let found = think(call, request, |battle| {
        let number = battle.advice(Level::Master)?;
        let text = say!(call.lang, "hint", deed = battle.deed(call.lang, number)?);
        let why = battle.why(call.lang, number)?;
        Some(Hint { position: battle.moves_played(), r#move: number, text, why })
    });
    Ok(found?.ok_or(Problem::NotAllowedNow)?)
}
