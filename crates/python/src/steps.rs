//! A battle of either game, played one move at a time.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use joute_engine::{
    Contested, Figures, Game, Level, Luck, Next, Policy, Seat, Seats, Side, Tally, Transcript,
};
use joute_view::problems::Complaint;
use joute_view::{Narrator, Stage, Story, say};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::arguments::level;
use crate::contest::Setup;
use crate::counts::{Counts, counts};
use crate::wait::interruptible;
use crate::words::{Answer, answer, lang, refuse, text};

/// Most battles are over sooner than a thread would start: only one that lasts this long gets one.
const BRIEF: Duration = Duration::from_millis(2);

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Battle>()
}

/// A move in any game: the actor's seat, the action's number, and the target's seat.
pub(crate) type Key = (usize, usize, Option<usize>);

/// What a game adds to be played from Python.
pub(crate) trait Steppable:
    Contested + Narrator + Game<State: Send + Sync, Event: Copy + Send + Sync> + Send + 'static
{
    fn key(state: &Self::State, chosen: Self::Move) -> Key;

    /// The fields of the game's `Combatant` class, besides its seat and name.
    fn combatant(&self, state: &Self::State, seat: Seat) -> Value;

    /// What each of a combatant's actions does, by its number.
    fn skills(&self, _seat: Seat) -> Value {
        json!([])
    }

    /// Why a move that is not among the legal ones is not, if the game can tell.
    fn objection(&self, _state: &Self::State, _key: Key) -> Option<String> {
        None
    }
}

/// What was done to a battle since its start. A battle pickles as these.
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
enum Step {
    Played(Key),
    /// New luck: that of this seed and battle number.
    Reseeded((u64, u64)),
    /// The level of this place in [`Level::ALL`] chose a move, which drew on its luck.
    Advised(usize),
}

struct Position<G: Game> {
    setup: Arc<Setup<G>>,
    battle: joute_engine::Battle<G::State>,
    luck: Luck,
    log: Transcript<G::Event>,
}

trait AnyPosition: Send + Sync {
    fn duplicate(&self) -> Box<dyn AnyPosition>;
    fn next(&self) -> Next;
    fn round(&self) -> u32;
    fn moves(&self) -> Vec<Key>;
    fn combatants(&self) -> Value;
    fn play(&mut self, key: Key) -> Result<(), String>;
    fn reseed(&mut self, luck: Luck);
    /// The side's own level unless one is given, and its move; nothing once the battle is over.
    fn advice(&mut self, level: Option<Level>) -> Option<(Level, Key)>;
    fn board(&self) -> String;
    fn story(&self, seed: u64) -> Answer;
    fn tally(&self, detail: bool) -> Tally;
}

impl<G: Steppable> Position<G> {
    fn game(&self) -> &G {
        &self.setup.contest.game
    }
}

impl<G: Steppable> AnyPosition for Position<G> {
    fn duplicate(&self) -> Box<dyn AnyPosition> {
        let (setup, battle) = (self.setup.clone(), self.battle.clone());
        Box::new(Self { setup, battle, luck: self.luck.clone(), log: self.log.clone() })
    }

    fn next(&self) -> Next {
        self.battle.next()
    }

    fn round(&self) -> u32 {
        self.battle.round()
    }

    fn moves(&self) -> Vec<Key> {
        let state = self.battle.state();
        self.game().moves(state).map(|chosen| G::key(state, chosen)).collect()
    }

    fn combatants(&self) -> Value {
        let (game, names) = (self.game(), self.game().names());
        let combatant = |seat| {
            let mut fields = game.combatant(self.battle.state(), seat);
            (fields["seat"], fields["name"]) = (json!(seat.index()), json!(names[seat]));
            fields["side"] = json!(names.side_of(seat));
            fields
        };
        names.everyone().map(combatant).collect()
    }

    fn play(&mut self, key: Key) -> Result<(), String> {
        if let Next::End(_) = self.next() {
            return Err(say!(lang(), "python-battle-over"));
        }
        let (game, state) = (&self.setup.contest.game, self.battle.state());
        let chosen = game.moves(state).find(|&legal| G::key(state, legal) == key);
        let chosen = chosen.ok_or_else(|| {
            game.objection(state, key).unwrap_or_else(|| say!(lang(), "python-illegal-move"))
        })?;
        self.battle.play(game, chosen, &mut self.luck.dice, &mut self.log);
        Ok(())
    }

    fn reseed(&mut self, luck: Luck) {
        self.luck = luck;
    }

    fn advice(&mut self, level: Option<Level>) -> Option<(Level, Key)> {
        let Next::Turn(side) = self.next() else { return None };
        let (contest, state) = (&self.setup.contest, self.battle.state());
        let level = level.unwrap_or(contest.levels[side]);
        Some((level, G::key(state, level.choose(&contest.game, state, &mut self.luck.whims))))
    }

    fn board(&self) -> String {
        text(&Stage::new(lang(), self.game()).board(self.game(), self.battle.state()))
    }

    fn story(&self, seed: u64) -> Answer {
        let (game, entries, players) = (self.game(), self.log.entries().into(), self.setup.players);
        let story = Story { game, battle: &self.battle, entries, players, seed };
        answer(&serde_json::json!(story), &Vec::from_iter(story.lines(lang())))
    }

    fn tally(&self, detail: bool) -> Tally {
        let mut tally = Tally::default();
        let Next::End(ending) = self.next() else { return tally };
        tally.wins[ending.outcome()] = 1;
        tally.lengths.add(self.round() as usize, 1);
        if detail {
            let health = |seat| self.game().health(self.battle.state(), Seats::only(seat));
            let survivor =
                |seat| Figures { survivals: (health(seat) > 0).into(), ..Figures::default() };
            tally.figures = self.game().names().everyone().map(survivor).collect();
            let mut memory = G::Memory::default();
            for entry in self.log.entries() {
                G::score(entry.event, &mut memory, &mut tally.figures);
            }
        }
        tally
    }
}

#[pyclass(module = "joute._joute")]
pub(crate) struct Battle {
    position: Box<dyn AnyPosition>,
    #[pyo3(get)]
    seed: u64,
    #[pyo3(get)]
    number: u64,
    #[pyo3(get)]
    steps: Vec<Step>,
}

impl Battle {
    pub(crate) fn start<G: Steppable>(setup: Arc<Setup<G>>, seed: u64, number: u64) -> Self {
        let (mut luck, mut log) = (Luck::new(seed, number), Transcript::default());
        let battle = joute_engine::Battle::start(&setup.contest.game, &mut luck.dice, &mut log);
        let position = Box::new(Position { setup, battle, luck, log });
        Self { position, seed, number, steps: Vec::new() }
    }

    fn take(&mut self, step: Step) -> PyResult<()> {
        match step {
            Step::Played(key) => {
                self.position.play(key).map_err(|why| refuse("move", Complaint::new(why)))?
            }
            Step::Reseeded((seed, number)) => self.position.reseed(Luck::new(seed, number)),
            Step::Advised(level) => drop(self.position.advice(Level::ALL.get(level).copied())),
        }
        self.steps.push(step);
        Ok(())
    }

    /// Plays one move of a built-in level, if it is the turn of one of `sides`.
    fn play_builtin(&mut self, level: Option<Level>, sides: [bool; 2]) -> bool {
        let is_due = self.turn().is_some_and(|side| sides[side]);
        let Some((level, key)) = is_due.then(|| self.position.advice(level)).flatten() else {
            return false;
        };
        let place = Level::ALL.iter().position(|&known| known == level).unwrap_or_default();
        self.steps.push(Step::Advised(place));
        self.take(Step::Played(key)).is_ok()
    }
}

#[pymethods]
impl Battle {
    #[getter]
    fn round(&self) -> u32 {
        self.position.round()
    }

    /// 0 for left and 1 for right; None once the battle is over.
    #[getter]
    fn turn(&self) -> Option<usize> {
        if let Next::Turn(side) = self.position.next() { Some(side as usize) } else { None }
    }

    #[getter]
    fn winner(&self) -> Option<&'static str> {
        let Next::End(ending) = self.position.next() else { return None };
        Some(match ending.outcome() {
            joute_engine::Outcome::Win(Side::Left) => "left",
            joute_engine::Outcome::Win(Side::Right) => "right",
            joute_engine::Outcome::Draw => "draw",
        })
    }

    fn moves(&self) -> Vec<Key> {
        if self.turn().is_some() { self.position.moves() } else { Vec::new() }
    }

    fn combatants(&self) -> String {
        self.position.combatants().to_string()
    }

    fn play(&mut self, key: Key) -> PyResult<()> {
        self.take(Step::Played(key))
    }

    fn replay(&mut self, steps: Vec<Step>) -> PyResult<()> {
        steps.into_iter().try_for_each(|step| self.take(step))
    }

    fn copy(&self) -> Self {
        Self { position: self.position.duplicate(), steps: self.steps.clone(), ..*self }
    }

    fn reseed(&mut self, seed: u64) -> PyResult<()> {
        self.take(Step::Reseeded((seed, 0)))
    }

    /// A copy whose luck tells nothing of this battle's rolls to come, yet repeats with its seed.
    fn blind_copy(&self) -> PyResult<Self> {
        let mut copy = self.copy();
        let seed = Luck::kernel_key(self.seed, self.number);
        copy.take(Step::Reseeded((seed, self.steps.len() as u64)))?;
        Ok(copy)
    }

    /// What a built-in level would play. The battle's luck is left as it is.
    fn advice(&self, py: Python, ai: &str) -> PyResult<Option<Key>> {
        let (level, mut position) = (level("ai", ai)?, self.position.duplicate());
        Ok(py.detach(|| position.advice(Some(level))).map(|(_, key)| key))
    }

    /// Lets the built-in levels play for as long as it is the turn of one of `sides`.
    fn go_on(&mut self, py: Python, sides: [bool; 2], ai: Option<&str>) -> PyResult<()> {
        let level = ai.map(|ai| level("ai", ai)).transpose()?;
        let start = Instant::now();
        while self.play_builtin(level, sides) {
            if start.elapsed() > BRIEF {
                return interruptible(py, |stop| {
                    while !stop.load(Ordering::Relaxed) && self.play_builtin(level, sides) {}
                });
            }
        }
        Ok(())
    }

    fn board(&self) -> String {
        self.position.board()
    }

    fn story(&self) -> Answer {
        self.position.story(self.seed)
    }

    fn counts(&self, detail: bool) -> Counts {
        counts(&self.position.tally(detail))
    }
}
