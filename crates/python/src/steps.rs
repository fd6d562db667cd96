//! A battle of either game, played one move at a time.

use std::time::{Duration, Instant};

use joute_app::fighters::FightersMatch;
use joute_app::matches::Match;
use joute_app::steps::{Illegal, Key, Step, Stepped};
use joute_app::warriors::WarriorsMatch;
use joute_engine::{Level, Next, PerSide};
use joute_view::problems::Complaint;
use joute_view::{Stage, fighters, say, tell};
use pyo3::prelude::*;

use crate::arguments::parsed;
use crate::counts::{Counts, counts};
use crate::wait::controlled;
use crate::words::{Answer, json, lang, refuse, text};

/// Most battles are over sooner than a thread would start: only one that lasts this long gets one.
const BRIEF: Duration = Duration::from_millis(2);

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add_class::<Battle>()
}

#[derive(Clone)]
pub(crate) enum Either<F, W> {
    Fighters(F),
    Warriors(W),
}

/// Runs the same code for whichever game it is.
macro_rules! either {
    ($either:expr, $own:ident => $body:expr) => {
        match $either {
            Either::Fighters($own) => $body,
            Either::Warriors($own) => $body,
        }
    };
}
pub(crate) use either;

/// A [`Step`] as a battle pickles it. A level goes by its place in [`Level::ALL`].
#[derive(Clone, Copy, FromPyObject, IntoPyObject)]
enum Pickled {
    Played(Key),
    Reseeded((u64, u64)),
    Advised(usize),
}

type SteppedBy<M> = Stepped<<M as Match>::Game>;

#[pyclass(module = "joute._joute")]
#[derive(Clone)]
pub(crate) struct Battle(pub(crate) Either<SteppedBy<FightersMatch>, SteppedBy<WarriorsMatch>>);

impl Battle {
    fn take(&mut self, step: Step) -> PyResult<()> {
        either!(&mut self.0, own => own.take(step)).map_err(|illegal| {
            let why = match illegal {
                Illegal::BattleOver => say!(lang(), "python-battle-over"),
                Illegal::Move(Some((reason, rules))) => fighters::unusable(lang(), reason, &rules),
                Illegal::Move(None) => say!(lang(), "python-illegal-move"),
            };
            refuse("move", Complaint::new(why))
        })
    }

    fn play_builtin(&mut self, level: Option<Level>, sides: PerSide<bool>) -> bool {
        either!(&mut self.0, own => own.play_builtin(level, sides))
    }
}

#[pymethods]
impl Battle {
    /// Its seed, its number and its steps.
    fn history(&self) -> (u64, u64, Vec<Pickled>) {
        let pickled = |step: &Step| match *step {
            Step::Played(key) => Pickled::Played(key),
            Step::Reseeded(seed, number) => Pickled::Reseeded((seed, number)),
            Step::Advised(level) => Pickled::Advised(level as usize),
        };
        either!(&self.0, own => (own.seed, own.number, own.steps.iter().map(pickled).collect()))
    }

    fn replay(&mut self, steps: Vec<Pickled>) -> PyResult<()> {
        steps.into_iter().try_for_each(|step| {
            self.take(match step {
                Pickled::Played(key) => Step::Played(key),
                Pickled::Reseeded((seed, number)) => Step::Reseeded(seed, number),
                Pickled::Advised(level) => {
                    Step::Advised(Level::ALL.get(level).copied().unwrap_or_default())
                }
            })
        })
    }

    #[getter]
    fn round(&self) -> u32 {
        either!(&self.0, own => own.story().battle.round())
    }

    /// 0 for left and 1 for right; None once the battle is over.
    #[getter]
    fn turn(&self) -> Option<usize> {
        either!(&self.0, own => own.turn()).map(|side| side as usize)
    }

    #[getter]
    fn winner(&self) -> Option<String> {
        let Next::End(ending) = either!(&self.0, own => own.story().battle.next()) else {
            return None;
        };
        Some(json(&ending.outcome()).replace('"', ""))
    }

    fn moves(&self) -> Vec<Key> {
        either!(&self.0, own => own.moves())
    }

    fn combatants(&self) -> String {
        either!(&self.0, own => json(&own.combatants()))
    }

    fn play(&mut self, key: Key) -> PyResult<()> {
        self.take(Step::Played(key))
    }

    fn copy(&self) -> Self {
        self.clone()
    }

    fn reseed(&mut self, seed: u64) -> PyResult<()> {
        self.take(Step::Reseeded(seed, 0))
    }

    fn blind_copy(&self) -> PyResult<Self> {
        let mut copy = self.clone();
        copy.take(either!(&self.0, own => own.blindfold())).map(|()| copy)
    }

    /// What a built-in level would play. The battle's luck is left as it is.
    fn advice(&self, py: Python, ai: &str) -> PyResult<Option<Key>> {
        let (level, mut copy) = (parsed("ai", ai)?, self.clone());
        Ok(py.detach(|| either!(&mut copy.0, own => own.choose(level))))
    }

    /// Lets the built-in levels play for as long as it is the turn of one of `sides`.
    fn go_on(&mut self, py: Python, sides: (bool, bool), ai: Option<&str>) -> PyResult<()> {
        let (level, sides) =
            (ai.map(|ai| parsed("ai", ai)).transpose()?, PerSide { left: sides.0, right: sides.1 });
        let start = Instant::now();
        while self.play_builtin(level, sides) {
            if start.elapsed() > BRIEF {
                let mut copy = self.clone();
                *self = controlled(py, 1, None, move |control| {
                    while !control.is_stopped() && copy.play_builtin(level, sides) {}
                    copy
                })?;
            }
        }
        Ok(())
    }

    fn board(&self) -> String {
        either!(&self.0, own => {
            let story = own.story();
            text(&Stage::new(lang(), story.game).board(story.game, story.battle.state()))
        })
    }

    fn story(&self) -> Answer {
        either!(&self.0, own => (json(&own.story().summary()), text(&Vec::from_iter(tell(lang(), &own.story())))))
    }

    fn counts(&self, detail: bool) -> Counts {
        counts(&either!(&self.0, own => own.tally(detail)))
    }
}
