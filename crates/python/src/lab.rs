//! The balance lab.

use std::sync::atomic::Ordering;

use joute_engine::{Contest, MAX_BATTLES, MAX_TEAM, Side};
use joute_fighters::Matchup;
use joute_files::parse_hundredths;
use joute_lab::{Aim, Band, Control, EquipOptions, Halt, Lock, RosterFile, Study, SweepOptions};
use joute_view::lab::{Reported, STYLE};
use joute_view::problems::Complaint;
use joute_view::say;
use pyo3::exceptions::{PyKeyboardInterrupt, PyTypeError};
use pyo3::prelude::*;
use serde_json::json;

use crate::arguments::{checked, level, one_of, threads};
use crate::contest::Match;
use crate::fighters::{Artefacts, Fighters};
use crate::source::accept;
use crate::wait::interruptible;
use crate::warriors::Warriors;
use crate::words::{Answer, answer, bad_value, lang, refuse, text};

pub(crate) fn register(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("LAB_STYLE", STYLE)?;
    module.add_class::<Lab>()
}

/// Besides the usual answer: its records as JSON and as CSV, its HTML, and its whole page.
type Report = (Answer, [String; 4]);

type Given<'py> = Option<Bound<'py, PyAny>>;

/// Any object with these attributes. What is None takes the command's default.
#[derive(FromPyObject)]
struct Studying<'py> {
    ai: String,
    team_size: Given<'py>,
    precision: Option<f64>,
    band: Option<(f64, f64)>,
}

#[derive(FromPyObject)]
struct Sweeping<'py> {
    vary: String,
    start: Given<'py>,
    stop: Given<'py>,
    steps: Given<'py>,
    battles: Given<'py>,
}

#[derive(FromPyObject)]
struct Equipping<'py> {
    aim: String,
    turns: Given<'py>,
    best: Given<'py>,
}

fn count(name: &str, value: &Given, low: u64, high: u64) -> PyResult<Option<u64>> {
    value.as_ref().map(|value| checked(name, value, low, high)).transpose()
}

fn specimen(fighters: &Fighters) -> PyResult<RosterFile> {
    Ok(accept(RosterFile::read(&fighters.source.get().0, fighters.lineup().1))?.0)
}

fn fighters_contest(given: &Match) -> PyResult<&Contest<Matchup>> {
    given.contest().ok_or_else(|| PyTypeError::new_err(say!(lang(), "python-not-fighters")))
}

fn report(result: &impl Reported, subject: &str) -> Report {
    let document = result.document(lang());
    let (records, csv) = (json!(result.records()).to_string(), text(&result.csv()) + "\n");
    (
        answer(&result.json(), &document.lines()),
        [records, csv, document.html(), document.page(subject)],
    )
}

/// A page is passed around, and need not tell where its author keeps files.
fn file_name(path: &str) -> &str {
    path.rsplit(std::path::is_separator).next().unwrap_or(path)
}

/// How lab work is run.
#[pyclass(frozen, module = "joute._joute")]
struct Lab {
    seed: u64,
    threads: usize,
    progress: Option<Py<PyAny>>,
}

impl Lab {
    fn study(&self, options: &Studying) -> PyResult<Study> {
        let usual = Study::new(self.seed);
        let band = options.band.map(|(low, high)| Band { low, high }).unwrap_or(usual.band);
        if !band.is_sound() {
            return Err(refuse("band", Complaint::new(say!(lang(), "python-bad-band"))));
        }
        Ok(Study {
            level: level("ai", &options.ai)?,
            team_size: count("team_size", &options.team_size, 1, MAX_TEAM as u64)?
                .map(|size| size as usize),
            precision: options.precision.unwrap_or(usual.precision),
            band,
            ..usual
        })
    }

    /// What the progress callback raises stops the work, and is raised again here.
    fn run<T: Send>(
        &self,
        py: Python,
        place: &str,
        work: impl FnOnce(&mut Control) -> Result<T, Halt> + Send,
    ) -> PyResult<T> {
        let mut raised = None;
        let outcome = interruptible(py, |stop| {
            let mut last = std::time::Instant::now();
            let mut tell = |done: f64| {
                if done < 0.999_999 && last.elapsed().as_millis() < 50 {
                    return;
                }
                last = std::time::Instant::now();
                let callback = self.progress.as_ref().filter(|_| raised.is_none());
                let told = callback.and_then(|own| Python::try_attach(|py| own.call1(py, (done,))));
                if let Some(Err(error)) = told {
                    raised = Some(error);
                    stop.store(true, Ordering::Relaxed);
                }
            };
            work(&mut Control::new(self.threads, stop, &mut tell))
        })?;
        outcome.map_err(|halt| match halt {
            Halt::Cancelled => raised.unwrap_or_else(|| PyKeyboardInterrupt::new_err(())),
            Halt::Refused(problem) => bad_value(place, &problem),
        })
    }
}

#[pymethods]
impl Lab {
    #[new]
    fn new(seed: u64, threads: Given, progress: Option<Py<PyAny>>) -> PyResult<Self> {
        Ok(Self { seed, threads: self::threads(threads.as_ref())?, progress })
    }

    fn fighters_balance(
        &self,
        py: Python,
        roster: &Fighters,
        against: Option<&Fighters>,
        options: Studying,
    ) -> PyResult<Report> {
        let (new, study) = (specimen(roster)?, self.study(&options)?);
        let subject = file_name(new.source.name());
        Ok(match against.map(specimen).transpose()? {
            Some(old) => report(
                &self
                    .run(py, "roster", |control| joute_lab::compare(&old, &new, &study, control))?,
                subject,
            ),
            None => report(
                &self.run(py, "roster", |control| {
                    joute_lab::fighters_balance(&new, &study, control)
                })?,
                subject,
            ),
        })
    }

    fn warriors_balance(
        &self,
        py: Python,
        roster: &Warriors,
        options: Studying,
    ) -> PyResult<Report> {
        let study = self.study(&options)?;
        let balance = self.run(py, "roster", |control| {
            joute_lab::warriors_balance(&roster.roster, &study, control)
        })?;
        Ok(report(&balance, file_name(roster.source.get().0.name())))
    }

    fn tune(
        &self,
        py: Python,
        roster: &Fighters,
        locks: Vec<String>,
        options: Studying,
    ) -> PyResult<Report> {
        let (specimen, study) = (specimen(roster)?, self.study(&options)?);
        let locks: Result<Vec<_>, _> =
            locks.iter().map(|text| Lock::parse_list(text, &specimen.roster)).collect();
        let locks = locks.map_err(|problem| bad_value("lock", &problem))?.concat();
        let tuning =
            self.run(py, "roster", |control| joute_lab::tune(&specimen, &locks, &study, control))?;
        Ok(report(&tuning, file_name(specimen.source.name())))
    }

    fn sweep(
        &self,
        py: Python,
        roster: &Fighters,
        teams: &Match,
        options: Sweeping,
    ) -> PyResult<Report> {
        let end = |name, value: &Given| {
            let read = value
                .as_ref()
                .map(|value| parse_hundredths(&value.to_string(), SweepOptions::MAX_VALUE));
            read.transpose().map_err(|problem| bad_value(name, &problem))
        };
        let steps = count("steps", &options.steps, 2, SweepOptions::MAX_STEPS.into())?;
        let course = SweepOptions {
            from: end("start", &options.start)?,
            to: end("stop", &options.stop)?,
            steps: steps.map_or(SweepOptions::USUAL_STEPS, |steps| steps as u32),
            battles: count("battles", &options.battles, 1, MAX_BATTLES)?,
            seed: self.seed,
            knob: options.vary,
        };
        let (specimen, contest) = (specimen(roster)?, fighters_contest(teams)?);
        let sweep =
            self.run(py, "vary", |control| joute_lab::sweep(&specimen, contest, &course, control))?;
        Ok(report(&sweep, &sweep.knob))
    }

    /// The first on the left is equipped. Without a roster to measure it by, the match is its trial.
    fn equip(
        &self,
        py: Python,
        artefacts: &Artefacts,
        teams: &Match,
        roster: Option<&Fighters>,
        options: Equipping,
    ) -> PyResult<Report> {
        let Contest { game, levels } = fighters_contest(teams)?;
        let (teams, rules) = (game.teams(), game.rules());
        let enemies = &teams.members()[teams.seats(Side::Left).len()..];
        let turns = count("turns", &options.turns, 1, EquipOptions::MAX_TURNS.into())?;
        let keep = count("best", &options.best, 1, EquipOptions::MAX_KEPT as u64)?;
        let quest = EquipOptions {
            fighter: &teams.members()[0],
            inventory: &artefacts.inventory,
            rules,
            aim: one_of(
                "aim",
                &options.aim,
                &[("damage", Aim::Damage), ("survival", Aim::Survival)],
            )?,
            turns: turns.map_or(EquipOptions::USUAL_TURNS, |turns| turns as u32),
            keep: keep.map_or(EquipOptions::USUALLY_KEPT, |keep| keep as usize),
            rivals: roster.map_or(enemies, |own| own.roster.fighters()),
            trial: roster.is_none().then_some(teams),
            level: levels.left,
            seed: self.seed,
        };
        let found = self.run(py, "artefacts", |control| joute_lab::equip(&quest, control))?;
        Ok(report(&(&found, rules), &quest.fighter.name))
    }
}
