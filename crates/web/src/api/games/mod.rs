//! Battles and gauntlets.

mod new;
mod open;
mod state;

use std::sync::Arc;
use std::time::UNIX_EPOCH;

use joute_engine::{Level, Side};
use joute_playthrough::{Listing, Playthrough, Saved};
use joute_view::{review, say};
pub(super) use new::create;
pub(crate) use open::OpenGames;
pub(super) use open::{clear, discard};
use open::{shelf, with_game};
use serde::Deserialize;
use serde_json::{Value, json};
use state::{frame, stamp, whole};

use crate::App;
use crate::call::Call;
use crate::fault::{Outcome, Problem, at};

/// Moves shown one by one; more come as a single frame.
const MOST_FRAMES: usize = 20;

pub(super) fn list(app: &Arc<App>, call: &Call) -> Outcome {
    let (shelf, _turn) = (shelf(app)?, app.documents.wait()?);
    let entry = |(name, _): (String, u64)| {
        let game = Saved::read(shelf.open(&name).ok()?.text()).ok()?;
        let changed = shelf.path(&name).ok()?.metadata().and_then(|about| about.modified()).ok()?;
        let played = changed.duration_since(UNIX_EPOCH).unwrap_or_default().as_secs();
        Some(
            json!({ "id": name.strip_suffix(".json")?, "summary": game.summary(call.lang), "over": game.is_over(), "played": played }),
        )
    };
    let Listing { games, finished } =
        Listing::of(shelf.names().into_iter().filter_map(entry), |game| game["over"] == true);
    Ok(json!({ "games": games, "finished": finished }).into())
}

/// `master` takes long enough to wait for its turn.
fn let_opponents_play(app: &App, bout: &mut dyn Playthrough) {
    let is_master = Side::BOTH.iter().any(|&side| bout.players()[side] == Some(Level::Master));
    // A move that was played must get its reply, so a full queue is passed by.
    let _turn = (is_master && bout.opponent_to_move().is_some()).then(|| app.thinking.wait());
    bout.let_opponents_play();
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
        bout_mut(game).into_iter().for_each(|bout| let_opponents_play(app, &mut **bout));
        Ok(whole(call.lang, call.id(), game).into())
    })
}

/// After an undo, two different games can be at the same position.
fn check_stamp(seen: Option<&str>, game: &Saved) -> Outcome<()> {
    if seen.is_none_or(|seen| seen == stamp(game)) {
        Ok(())
    } else {
        Err(Problem::OutOfDate.into())
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Turn {
    stamp: Option<String>,
    /// The moves played as the client last saw them.
    position: usize,
    #[serde(rename = "move")]
    number: Option<usize>,
}

impl Turn {
    fn on<'g>(&self, game: &'g mut Saved) -> Outcome<&'g mut Box<dyn Playthrough>> {
        check_stamp(self.stamp.as_deref(), game)?;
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
        let_opponents_play(app, &mut **bout);
        let (first, last) = (turn.position + 1, bout.moves_played());
        let frames: Value = if last - first < MOST_FRAMES {
            (first..=last).map(|position| frame(call.lang, &**bout, position, position)).collect()
        } else {
            json!([frame(call.lang, &**bout, first, last)])
        };
        let winner = bout.outcome();
        Ok(json!({ "position": last, "stamp": stamp(game), "winner": winner, "frames": frames })
            .into())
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
    #[serde(tag = "action", rename_all = "lowercase", deny_unknown_fields)]
    enum Step {
        Fight,
        Conclude,
        Take { card: usize },
        Equip { artefact: usize, wearer: Option<usize> },
    }
    #[derive(Deserialize)]
    struct Asked {
        stamp: Option<String>,
        #[serde(flatten)]
        step: Step,
    }
    let Asked { stamp, step } = call.json()?;
    with_game(app, call.id(), true, |game| {
        check_stamp(stamp.as_deref(), game)?;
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
        run.battle.iter_mut().for_each(|bout| let_opponents_play(app, &mut **bout));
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
    let (bout, _turn) = (copy(app, call)?, app.thinking.wait()?);
    let number = bout.advice(Level::Master).ok_or(Problem::NotAllowedNow)?;
    let text = say!(call.lang, "hint", deed = bout.deed(call.lang, number).unwrap_or_default());
    Ok(json!({ "position": bout.moves_played(), "move": number, "text": text }).into())
}

pub(super) fn chances(app: &Arc<App>, call: &Call) -> Outcome {
    let (bout, _turn) = (copy(app, call)?, app.thinking.wait()?);
    let chances = bout.outlook(usize::MAX);
    Ok(super::joined(json!(chances), json!({ "text": review::outlook(call.lang, chances) })).into())
}

pub(super) fn review(app: &Arc<App>, call: &Call) -> Outcome {
    let (bout, _turn) = (copy(app, call)?, app.thinking.wait()?);
    Ok(json!(bout.review(call.lang)).into())
}

pub(super) fn battle(app: &Arc<App>, call: &Call) -> Outcome {
    Ok(copy(app, call)?.json().into())
}
