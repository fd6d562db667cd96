//! Battles and gauntlets.

mod open;
mod state;

use std::sync::Arc;

use joute_engine::{Generator, Level, PerSide, Side, Teams, draw_team};
use joute_fighters::gauntlet::{Gauntlet, HEROES};
use joute_playthrough::{Bout, Playthrough, Run, Saved, Shelf};
use joute_view::lineup::Lineup;
use joute_view::problems::Complaint;
use joute_view::{Lang, review, say};
use joute_warriors::Initiative;
pub(crate) use open::OpenGames;
use open::{shelf, with_game};
use serde::Deserialize;
use serde_json::{Value, json};
use state::{frame, whole};

use super::lineup::{Kind, Match, teams};
use crate::call::Call;
use crate::fault::{Fault, Outcome, Problem, at};
use crate::{App, fresh_seed, lock};

const MOST_LISTED: usize = 30;
/// Moves shown one by one; more come as a single frame.
const MOST_FRAMES: usize = 20;

#[derive(Deserialize)]
#[serde(untagged)]
enum Player {
    Opponent(Level),
    Person(Human),
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Human {
    Human,
}

#[derive(Deserialize)]
struct NewGame {
    #[serde(flatten)]
    teams: Match,
    right_ai: Option<Player>,
    first: Option<Side>,
    #[serde(default)]
    duel: bool,
    seed: Option<u64>,
}

/// A team that is not named is drawn, as large as the other.
fn completed<L: Lineup>(
    lang: Lang,
    lineup: &L,
    asked: &Match,
    seed: u64,
) -> Outcome<Teams<L::Member>> {
    let mut picked = PerSide {
        left: asked.team(lang, lineup, Side::Left)?,
        right: asked.team(lang, lineup, Side::Right)?,
    };
    let named = picked.left.len().max(picked.right.len());
    let size = if named > 0 { named } else { lineup.usual_size() };
    let mut drawn = draw_team(lineup.members(), 2 * size, &mut Generator::new(!seed)).into_iter();
    for side in Side::BOTH {
        if picked[side].is_empty() {
            picked[side].extend(drawn.by_ref().take(size));
        }
    }
    teams(lang, picked)
}

fn new_game(app: &App, lang: Lang, asked: &NewGame, seed: u64) -> Outcome<Saved> {
    let right = match asked.right_ai {
        Some(Player::Person(Human::Human)) => None,
        Some(Player::Opponent(level)) => Some(level),
        None => Some(Level::default()),
    };
    let players = PerSide { left: None, right };
    let mut bout: Box<dyn Playthrough> = if asked.teams.game == Kind::Warriors {
        let teams = completed(lang, &asked.teams.warriors(app)?, &asked.teams, seed)?;
        let initiative = if asked.duel { Initiative::Stays } else { Initiative::Alternates };
        Box::new(Bout::new(
            joute_warriors::Matchup::new(teams, asked.first, initiative),
            players,
            seed,
        ))
    } else {
        let (roster, rules, inventory) = asked.teams.fighters(app)?;
        if asked.teams.game == Kind::Gauntlet {
            let mut heroes = asked.teams.team(lang, &(&roster, &rules), Side::Left)?;
            if heroes.len() > HEROES {
                return Err(Fault::said(
                    Complaint::new(say!(
                        lang,
                        "gauntlet-team-size",
                        count = HEROES,
                        size = heroes.len()
                    )),
                    "left",
                ));
            }
            heroes.extend(draw_team(
                roster.fighters(),
                HEROES - heroes.len(),
                &mut Generator::new(!seed),
            ));
            return Ok(Saved::Gauntlet(Box::new(Run::new(Gauntlet::new(
                rules, &roster, &inventory, heroes, seed,
            )))));
        }
        let teams = completed(lang, &(&roster, &rules, &inventory), &asked.teams, seed)?;
        Box::new(Bout::new(joute_fighters::Matchup::new(rules, teams, asked.first), players, seed))
    };
    bout.let_opponents_play();
    Ok(Saved::Battle(bout))
}

pub(super) fn create(app: &Arc<App>, call: &Call) -> Outcome {
    let asked: NewGame = call.json()?;
    let seed = asked.seed.unwrap_or_else(fresh_seed);
    let game = new_game(app, call.lang, &asked, seed)?;
    let kind = if let Saved::Battle(bout) = &game { bout.game_id() } else { "gauntlet" };
    let _writing = lock(&app.writing);
    let mut file = Shelf::at(shelf(app)?.root().to_owned()).reserve(kind, seed);
    let id = file.path().file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let place = app.games.enter(&id)?;
    file.save(&game.record()).map_err(at(&id))?;
    let document = whole(call.lang, &id, &game);
    *lock(&place) = Some((game, file));
    Ok(document.into())
}

pub(super) fn list(app: &Arc<App>, call: &Call) -> Outcome {
    let shelf = shelf(app)?;
    let entry = |(name, _): (String, u64)| {
        let game = Saved::read(shelf.open(&name).ok()?.text()).ok()?;
        Some(
            json!({ "id": name.strip_suffix(".json")?, "summary": game.summary(call.lang), "over": game.is_over() }),
        )
    };
    Ok(json!({ "games": shelf.names().into_iter().take(MOST_LISTED).filter_map(entry).collect::<Value>() }).into())
}

fn bout_mut(game: &mut Saved) -> Outcome<&mut Box<dyn Playthrough>> {
    match game {
        Saved::Battle(bout) => Ok(bout),
        Saved::Gauntlet(run) => run.battle.as_mut().ok_or(Problem::NotAllowedNow.into()),
    }
}

/// A game saved from a terminal may have stopped on an opponent's turn.
pub(super) fn show(app: &Arc<App>, call: &Call) -> Outcome {
    with_game(app, call.id(), true, |game| {
        bout_mut(game).into_iter().for_each(|bout| bout.let_opponents_play());
        Ok(whole(call.lang, call.id(), game).into())
    })
}

#[derive(Deserialize)]
struct Turn {
    /// The moves played as the client last saw them.
    position: usize,
    #[serde(rename = "move")]
    number: Option<usize>,
}

impl Turn {
    fn on<'g>(&self, game: &'g mut Saved) -> Outcome<&'g mut Box<dyn Playthrough>> {
        Some(bout_mut(game)?)
            .filter(|bout| bout.moves_played() == self.position)
            .ok_or(Problem::OutOfDate.into())
    }
}

pub(super) fn play(app: &Arc<App>, call: &Call) -> Outcome {
    let turn: Turn = call.json()?;
    with_game(app, call.id(), true, |game| {
        let bout = turn.on(game)?;
        if bout.opponent_to_move().is_some() || !turn.number.is_some_and(|number| bout.play(number))
        {
            return Err(Problem::NotAllowedNow.into());
        }
        bout.let_opponents_play();
        let (first, last) = (turn.position + 1, bout.moves_played());
        let frames: Value = if last - first < MOST_FRAMES {
            (first..=last).map(|position| frame(call.lang, &**bout, position, position)).collect()
        } else {
            json!([frame(call.lang, &**bout, first, last)])
        };
        Ok(json!({ "position": last, "winner": bout.outcome(), "frames": frames }).into())
    })
}

pub(super) fn undo(app: &Arc<App>, call: &Call) -> Outcome {
    let turn: Turn = call.json()?;
    with_game(app, call.id(), true, |game| {
        turn.on(game)?.undo().then_some(()).ok_or(Problem::NotAllowedNow)?;
        Ok(whole(call.lang, call.id(), game).into())
    })
}

pub(super) fn advance(app: &Arc<App>, call: &Call) -> Outcome {
    #[derive(Deserialize)]
    #[serde(tag = "action", rename_all = "lowercase")]
    enum Step {
        Fight,
        Conclude,
        Take { card: usize },
        Equip { artefact: usize, wearer: Option<usize> },
    }
    let step: Step = call.json()?;
    with_game(app, call.id(), true, |game| {
        let Saved::Gauntlet(run) = game else { return Err(Problem::NotAllowedNow.into()) };
        let done = match step {
            Step::Fight => run.fight(),
            Step::Conclude => run.conclude(),
            Step::Take { card } => run.gauntlet.take(card),
            Step::Equip { artefact, wearer } if run.battle.is_none() => {
                run.gauntlet.equip(artefact, wearer)
            }
            Step::Equip { .. } => None,
        };
        done.ok_or(Problem::NotAllowedNow)?;
        run.battle.iter_mut().for_each(|bout| bout.let_opponents_play());
        Ok(whole(call.lang, call.id(), game).into())
    })
}

/// To think about without keeping the game waiting.
fn copy(app: &App, call: &Call) -> Outcome<Box<dyn Playthrough>> {
    with_game(app, call.id(), false, |game| {
        Ok(game.bout().ok_or(Problem::NotAllowedNow)?.duplicate())
    })
}

pub(super) fn position(app: &Arc<App>, call: &Call) -> Outcome {
    const RECALLED: usize = 30;
    let bout = copy(app, call)?;
    let position = joute_files::parse_whole(
        call.parameter("position").unwrap_or_default(),
        0,
        bout.moves_played() as u64,
    );
    let position = position.map_err(at("position"))? as usize;
    Ok(frame(call.lang, &*bout, position.saturating_sub(RECALLED), position).into())
}

pub(super) fn hint(app: &Arc<App>, call: &Call) -> Outcome {
    let bout = copy(app, call)?;
    let number = bout.advice(Level::Master).ok_or(Problem::NotAllowedNow)?;
    let text = say!(call.lang, "hint", deed = bout.deed(call.lang, number).unwrap_or_default());
    Ok(json!({ "position": bout.moves_played(), "move": number, "text": text }).into())
}

pub(super) fn chances(app: &Arc<App>, call: &Call) -> Outcome {
    let chances = copy(app, call)?.outlook(usize::MAX);
    Ok(super::joined(json!(chances), json!({ "text": review::outlook(call.lang, chances) })).into())
}

pub(super) fn review(app: &Arc<App>, call: &Call) -> Outcome {
    Ok(json!(copy(app, call)?.review(call.lang)).into())
}

pub(super) fn battle(app: &Arc<App>, call: &Call) -> Outcome {
    Ok(copy(app, call)?.json().into())
}
