//! A fight between characters.

use joute_engine::{Battles, Budget, Extra, Level, PerSide, Teams, simulate};
use joute_metabaron::fight::{Combatant, reinforce};
use joute_view::lineup::wrong_size;
use joute_view::metabaron::{self as view, Forecast};
use joute_view::odds::{self, Sample};
use pyo3::prelude::*;

use super::Sheet;
use crate::arguments::{one_of, threads};
use crate::wait::interruptible;
use crate::words::{Answer, answer, bad_value, lang, refuse};

#[pyclass(frozen, module = "joute._joute")]
pub(super) struct Fight(joute_metabaron::fight::Fight);

type Team<'py> = Vec<PyRef<'py, Sheet>>;

#[pymethods]
impl Fight {
    #[new]
    fn new(left: Team, right: Team, dodge: Vec<String>) -> PyResult<Self> {
        let sides = ["left", "right"].map(|side| (side, side));
        let dodging: Vec<_> =
            dodge.iter().map(|side| one_of("dodge", side, &sides)).collect::<PyResult<_>>()?;
        let team = |side, sheets: Team| {
            let combatant = |sheet: &PyRef<Sheet>| {
                let mut combatant =
                    Combatant::of(&sheet.character()).map_err(|it| bad_value(side, &it))?;
                combatant.likes_dodging = dodging.contains(&side);
                Ok(combatant)
            };
            sheets.iter().map(combatant).collect::<PyResult<Vec<_>>>()
        };
        let teams = Teams::new(team("left", left)?, team("right", right)?);
        let teams = teams.map_err(|error| refuse("Fight", wrong_size(lang(), error.size)))?;
        Ok(Self(joute_metabaron::fight::Fight::new(teams)))
    }

    /// Exact if they can be, unless `battles` is given.
    fn odds(&self, py: Python, battles: Option<u64>, seed: u64) -> PyResult<Answer> {
        let (fight, threads) = (&self.0, threads(None)?);
        let forecast = interruptible(py, |stop| {
            let exact = battles.is_none().then(|| fight.exact_odds(Budget::default().until(stop)));
            if let Some(Ok((odds, fates))) = exact {
                return Forecast { fight, answer: odds::Answer { odds, sample: None }, fates };
            }
            let plan = joute_metabaron::fight::Fight::plan(battles);
            let policies = PerSide::<Level>::default();
            let series = Battles { game: fight, policies, seed, extra: Extra::Figures };
            let tally = simulate(
                &series,
                &plan,
                &mut joute_engine::Control::new(threads, stop, &mut |_| {}),
            );
            Forecast::seen(fight, Sample { tally, seed, first: 0, was_interrupted: false })
        })?;
        Ok(answer(&forecast.json(), &forecast.lines(lang())))
    }

    fn battle(&self, seed: u64) -> Answer {
        let (document, lines) = view::tell_fight(lang(), &self.0, seed);
        answer(&document, &lines)
    }

    fn even(&self, py: Python, seed: u64) -> PyResult<Answer> {
        let threads = threads(None)?;
        let tried = interruptible(py, |stop| {
            reinforce(&self.0, seed, &mut joute_engine::Control::new(threads, stop, &mut |_| {}))
                .unwrap_or_default()
        })?;
        Ok(answer(
            &view::reinforcements_json(&tried, seed),
            &view::reinforcements(lang(), &self.0, &tried),
        ))
    }
}
