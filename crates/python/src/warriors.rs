//! Warriors: rosters and matches.

use joute_engine::Seat;
use joute_files::Report;
use joute_view::lineup::Lineup;
use joute_warriors::{Initiative, Matchup, Member, Move, Problem, Roster, State, Warrior};
use pyo3::exceptions::PyKeyError;
use pyo3::prelude::*;
use serde_json::{Value, json};

use crate::arguments::first;
use crate::contest::{Match, pick, teams};
use crate::source::{Source, accept, warnings};
use crate::steps::{Key, Steppable};
use crate::words::{Answer, answer, lang, worded};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("WARRIORS_TEXT", Roster::EMBEDDED_TEXT)?;
    module.add_class::<Warriors>()?;
    module.add_function(wrap_pyfunction!(warriors_match, module)?)
}

#[pyclass(frozen, module = "joute._joute")]
pub(crate) struct Warriors {
    #[pyo3(get)]
    pub(crate) source: Py<Source>,
    pub(crate) roster: Roster,
    warnings: Report<Problem>,
}

#[pymethods]
impl Warriors {
    #[new]
    fn new(py: Python, source: Py<Source>) -> PyResult<Self> {
        let (roster, warnings) = accept(py.detach(|| Roster::read(&source.get().0)))?;
        Ok(Self { source, roster, warnings })
    }

    fn __getnewargs__(&self) -> (&Py<Source>,) {
        (&self.source,)
    }

    fn describe(&self) -> Answer {
        answer(&json!(self.roster.members()), &self.roster.table(lang()))
    }

    fn warnings(&self) -> Answer {
        warnings(&self.warnings)
    }

    /// The members of the team of this name, or the one warrior.
    fn find(&self, name: &str) -> PyResult<String> {
        let unknown = || Err(joute_view::lineup::unknown_name(lang(), name, &self.roster.names()));
        match self.roster.named(lang(), name).unwrap_or_else(unknown) {
            Ok(members) => Ok(json!(members).to_string()),
            Err(complaint) => {
                Err(PyKeyError::new_err(worded(self.source.get().0.name(), complaint)))
            }
        }
    }
}

#[pyfunction]
fn warriors_match(
    levels: [Option<String>; 2],
    sides: [Vec<(Py<Warriors>, String)>; 2],
    first: Option<&str>,
    duel: bool,
) -> PyResult<Match> {
    let teams = teams(sides, |roster, names| pick(&roster.get().roster, names))?;
    let initiative = if duel { Initiative::Stays } else { Initiative::Alternates };
    Match::new(Matchup::new(teams, self::first(first)?, initiative), levels)
}

impl Steppable for Matchup {
    fn key(_: &State, Move { attacker, target }: Move) -> Key {
        (attacker.index(), 0, Some(target.index()))
    }

    fn combatant(&self, state: &State, seat: Seat) -> Value {
        let Member { warrior, .. } = self.teams()[seat];
        json!(Warrior { hp: state.hp(seat), ..warrior })
    }
}
