//! Two teams of either game: their odds and their simulations.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use joute_engine::{Budget, Contest, Extra, Level, MAX_BATTLES, PerSide, Plan, Tally, Teams};
use joute_view::lineup::{Lineup, sized, wrong_size};
use joute_view::odds::{self, Sample};
use joute_view::problems::Complaint;
use joute_view::{Line, Stage, say};
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::arguments::{level, threads};
use crate::counts::{Counts, counts, tally};
use crate::steps::{Battle, Steppable};
use crate::wait::interruptible;
use crate::words::{Answer, answer, lang, refuse};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("MAX_BATTLES", MAX_BATTLES)?;
    module.add_class::<Match>()
}

/// A level for each side, or None for a side that Python plays.
pub(crate) type Players = PerSide<Option<Level>>;

pub(crate) struct Setup<G> {
    pub(crate) contest: Contest<G>,
    pub(crate) players: Players,
}

/// What Python asks of a [`Setup`], whatever its game.
trait AnySetup: Any + Send + Sync {
    fn start(self: Arc<Self>, seed: u64, number: u64) -> Battle;
    fn exact_odds(&self, budget: Budget) -> Option<Answer>;
    fn estimated_odds(&self, seed: u64, threads: usize, stop: &AtomicBool) -> Answer;
    fn simulate(
        &self,
        seed: u64,
        extra: Extra,
        plan: &Plan,
        threads: usize,
        stop: &AtomicBool,
    ) -> Tally;
    fn report(&self, sample: &Sample) -> Answer;
    fn seats(&self) -> Value;
    fn usual_battles(&self) -> u64;
}

impl<G: Steppable> Setup<G> {
    fn titled(&self, lines: Vec<Line>) -> Vec<Line> {
        [Stage::new(lang(), &self.contest.game).teams(self.players), lines].concat()
    }

    fn odds(&self, odds: &odds::Answer) -> Answer {
        answer(&odds.json(), &self.titled(odds.lines(lang())))
    }
}

impl<G: Steppable> AnySetup for Setup<G> {
    fn start(self: Arc<Self>, seed: u64, number: u64) -> Battle {
        Battle::start(self, seed, number)
    }

    fn exact_odds(&self, budget: Budget) -> Option<Answer> {
        let odds = self.contest.exact_odds(budget).ok()?;
        Some(self.odds(&odds::Answer { odds, sample: None }))
    }

    fn estimated_odds(&self, seed: u64, threads: usize, stop: &AtomicBool) -> Answer {
        let plan = self.contest.affordable(Plan::estimate());
        let tally = self.simulate(seed, Extra::HealthLeft, &plan, threads, stop);
        let odds = tally.as_odds(&self.contest.game);
        let sample = Some(Sample { tally, seed, first: 0, was_interrupted: false });
        self.odds(&odds::Answer { odds, sample })
    }

    fn simulate(
        &self,
        seed: u64,
        extra: Extra,
        plan: &Plan,
        threads: usize,
        stop: &AtomicBool,
    ) -> Tally {
        let series = self.contest.series(seed, extra);
        joute_engine::simulate(
            &*series,
            plan,
            &mut joute_engine::Control::new(threads, stop, &mut |_| {}),
        )
    }

    fn report(&self, sample: &Sample) -> Answer {
        let (game, stage) = (&self.contest.game, Stage::new(lang(), &self.contest.game));
        answer(&sample.json::<G>(&stage), &self.titled(sample.lines(game, &stage)))
    }

    fn usual_battles(&self) -> u64 {
        self.contest.affordable(Plan::asked(None, None)).numbers.end
    }

    fn seats(&self) -> Value {
        let (game, names) = (&self.contest.game, self.contest.game.names());
        let member = |seat| json!([names.side_of(seat), names[seat], game.skills(seat)]);
        names.everyone().map(member).collect()
    }
}

#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Match(Arc<dyn AnySetup>);

/// Those whom a name stands for, or else several names apart by commas.
pub(crate) fn pick<L: Lineup>(lineup: &L, names: &str) -> Result<Vec<L::Member>, Complaint> {
    lineup.named(lang(), names).unwrap_or_else(|| lineup.team(lang(), names))
}

/// Each side is a list of rosters, each with names in it.
pub(crate) fn teams<R, T: Clone>(
    [left, right]: [Vec<(R, String)>; 2],
    pick: impl Fn(&R, &str) -> Result<Vec<T>, Complaint>,
) -> PyResult<Teams<T>> {
    let team = |side, picks: Vec<(R, String)>| {
        let picked: Result<Vec<_>, _> =
            picks.iter().map(|(roster, names)| pick(roster, names)).collect();
        picked.and_then(|picked| sized(lang(), picked.concat())).map_err(|why| refuse(side, why))
    };
    Teams::new(team("left", left)?, team("right", right)?)
        .map_err(|error| refuse("left", wrong_size(lang(), error.size)))
}

impl Match {
    /// None if it is another game's.
    pub(crate) fn contest<G: 'static>(&self) -> Option<&Contest<G>> {
        (&*self.0 as &dyn Any).downcast_ref::<Setup<G>>().map(|setup| &setup.contest)
    }

    pub(crate) fn new(game: impl Steppable, levels: [Option<String>; 2]) -> PyResult<Self> {
        let player = |name, text: &Option<String>| text.as_ref().map(|text| level(name, text));
        let players = PerSide {
            left: player("left_ai", &levels[0]).transpose()?,
            right: player("right_ai", &levels[1]).transpose()?,
        };
        let levels = PerSide::from_fn(|side| players[side].unwrap_or_default());
        Ok(Self(Arc::new(Setup { contest: Contest { game, levels }, players })))
    }
}

#[pymethods]
impl Match {
    /// For each seat: its side, its name and its skills.
    fn seats(&self) -> String {
        self.0.seats().to_string()
    }

    fn usual_battles(&self) -> u64 {
        self.0.usual_battles()
    }

    fn start(&self, seed: u64, number: u64) -> Battle {
        self.0.clone().start(seed, number)
    }

    fn odds(
        &self,
        py: Python,
        budget: Option<u64>,
        exact: bool,
        seed: u64,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Answer> {
        let (budget, threads) =
            (budget.map_or_else(Budget::default, Budget::of), self::threads(threads)?);
        match interruptible(py, |stop| self.0.exact_odds(budget.until(stop)))? {
            Some(answer) => Ok(answer),
            None if exact => {
                let message = say!(lang(), "python-over-budget", budget = budget.transitions);
                Err(refuse("exact", Complaint::new(message)))
            }
            None => interruptible(py, |stop| self.0.estimated_odds(seed, threads, stop)),
        }
    }

    /// Plays the battles of these numbers, or as many of them as the precision takes.
    fn count(
        &self,
        py: Python,
        numbers: (u64, u64),
        seed: u64,
        detail: bool,
        precision: Option<f64>,
        threads: Option<&Bound<PyAny>>,
    ) -> PyResult<Counts> {
        let numbers = Range { start: numbers.0, end: numbers.1 };
        let (plan, threads) = (Plan::asked(Some(numbers), precision), self::threads(threads)?);
        let extra = if detail { Extra::Figures } else { Extra::Nothing };
        interruptible(py, |stop| counts(&self.0.simulate(seed, extra, &plan, threads, stop)))
    }

    fn report(&self, counts: Counts, seed: u64, first: u64) -> Answer {
        self.0.report(&Sample { tally: tally(counts), seed, first, was_interrupted: false })
    }
}
