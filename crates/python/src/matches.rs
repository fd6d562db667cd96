//! Two teams of either game, kept for battles played move by move and for simulations in parts.

use std::sync::Arc;

use joute_app::fighters::FightersMatch;
use joute_app::matches::Match as Request;
use joute_app::simulate::{Sample, Simulating, Simulation};
use joute_app::steps::{Steppable, Stepped};
use joute_app::warriors::WarriorsMatch;
use joute_app::{Answer, Context};
use joute_engine::{Contest, MAX_BATTLES, PerSide, Reported};
use joute_files::{Memory, Store};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::arguments::threads;
use crate::call::{Reply, gather};
use crate::counts::{Counts, counts, tally};
use crate::steps::{Battle, Either, either};
use crate::wait::controlled;
use crate::words::{exception, json};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("MAX_BATTLES", MAX_BATTLES)?;
    module.add_class::<Match>()
}

type Shared<M> = Arc<Contest<<M as Request>::Game>>;

#[pyclass(frozen, module = "joute._joute")]
struct Match {
    contest: Either<Shared<FightersMatch>, Shared<WarriorsMatch>>,
    /// Python plays a side for which this is false.
    is_builtin: PerSide<bool>,
}

fn read<M: Request>(keywords: &Bound<PyDict>) -> PyResult<Shared<M>> {
    gather(keywords, |teams: M, context| teams.contest(context).map(Arc::new))
}

impl Match {
    fn players<G>(&self, contest: &Contest<G>) -> PerSide<Option<joute_engine::Level>> {
        PerSide::from_fn(|side| self.is_builtin[side].then_some(contest.levels[side]))
    }
}

#[pymethods]
impl Match {
    #[new]
    fn new(game: &str, keywords: &Bound<PyDict>, is_builtin: (bool, bool)) -> PyResult<Self> {
        let contest = match game {
            "fighters" => Either::Fighters(read::<FightersMatch>(keywords)?),
            _ => Either::Warriors(read::<WarriorsMatch>(keywords)?),
        };
        Ok(Self { contest, is_builtin: PerSide { left: is_builtin.0, right: is_builtin.1 } })
    }

    /// For each seat: its side, its name and its skills.
    fn seats(&self) -> String {
        either!(&self.contest, contest => {
            let names = contest.game.names();
            json(&Vec::from_iter(names.everyone().map(|seat| (names.side_of(seat), &names[seat], contest.game.skills(seat)))))
        })
    }

    /// The numbers of the battles that these keywords of `simulate` ask for.
    fn numbers(&self, keywords: &Bound<PyDict>) -> PyResult<(u64, u64)> {
        let plan = gather(keywords, |asked: Simulating, _| {
            Ok(either!(&self.contest, contest => asked.plan(contest)))
        })?;
        Ok((plan.numbers.start, plan.numbers.end))
    }

    fn start(&self, seed: u64, number: u64) -> Battle {
        Battle(match &self.contest {
            Either::Fighters(contest) => Either::Fighters(Stepped::start(
                contest.clone(),
                self.players(contest),
                seed,
                number,
            )),
            Either::Warriors(contest) => Either::Warriors(Stepped::start(
                contest.clone(),
                self.players(contest),
                seed,
                number,
            )),
        })
    }

    /// One part of a simulation.
    fn count(
        &self,
        keywords: &Bound<PyDict>,
        threads: Option<&Bound<PyAny>>,
        progress: Option<Py<PyAny>>,
    ) -> PyResult<Counts> {
        let (asked, contest) =
            (gather(keywords, |asked: Simulating, _| Ok(asked))?, self.contest.clone());
        let played =
            controlled(keywords.py(), self::threads(threads)?, progress, move |control| {
                let store: Arc<dyn Store> = Arc::new(Memory::default());
                Context::gather(&store, control, |context| {
                    Ok(either!(&contest, contest => asked.play(contest, context)).0)
                })
            })?;
        Ok(counts(&played.map_err(|refusal| exception(refusal, str::to_owned))?.response))
    }

    fn report(&self, counts: Counts, seed: u64, first: u64) -> Reply {
        let tally = tally(counts);
        let response = either!(&self.contest, contest => {
            let mut simulation = Simulation::of(contest, &tally, Sample::of(&tally, seed, first));
            simulation.cast.players = self.players(contest);
            simulation
        });
        Box::<dyn joute_api::Reply>::from(Answer { response, notices: Vec::new() }).into()
    }
}
