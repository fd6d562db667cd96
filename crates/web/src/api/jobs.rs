//! The lab's long work, on threads of its own, with progress and a way to stop.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use joute_engine::{Budget, Contest, Extra, Level, PerSide, Plan, Side, simulate};
use joute_fighters::Matchup;
use joute_lab::{Band, Control, Halt, Lock, Specimen, Study};
use joute_view::Lang;
use joute_view::lab::Reported;
use joute_view::odds::{Answer, Sample};
use serde::Deserialize;
use serde_json::{Value, json};

use super::lineup::teams;
use crate::call::Call;
use crate::fault::{Fault, Outcome, Problem, at};
use crate::{App, fresh_seed, lock};

const MAX_RUNNING: usize = 4;
/// Finished jobs whose results can still be asked for.
const KEPT: usize = 16;
/// Half the command line's memory, since several may run.
const EXACT: Budget = Budget::of(5_000_000);

#[derive(Default)]
pub(crate) struct Jobs(Mutex<BTreeMap<u64, Arc<Job>>>);

#[derive(Default)]
struct Job {
    stop: AtomicBool,
    progress: Mutex<f64>,
    /// Its status, and what goes with that.
    end: Mutex<Option<Value>>,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Balance,
    Tune,
    Odds,
}

#[derive(Deserialize)]
struct Asked {
    kind: Kind,
    #[serde(flatten)]
    roster: super::roster::Asked,
    ai: Option<Level>,
    /// Half an interval's width, from 0 to 1.
    precision: Option<f64>,
    band: Option<String>,
    lock: Option<String>,
    seed: Option<u64>,
}

/// None if it was cancelled.
type Work = Box<dyn FnOnce(&Job) -> Outcome<Option<Value>> + Send>;

fn in_the_lab<R: Reported>(
    lang: Lang,
    threads: usize,
    job: &Job,
    work: impl FnOnce(&mut Control) -> Result<R, Halt>,
) -> Outcome<Option<(R, Value)>> {
    match work(&mut Control::new(threads, &job.stop, &mut |done| *lock(&job.progress) = done)) {
        Ok(found) => {
            let document = json!({ "result": found.json(), "html": found.document(lang).html() });
            Ok(Some((found, document)))
        }
        Err(Halt::Cancelled) => Ok(None),
        Err(Halt::Refused(problem)) => Err(Fault::of(&problem, None)),
    }
}

fn odds(
    lang: Lang,
    contest: &Contest<Matchup>,
    threads: usize,
    seed: u64,
    job: &Job,
) -> Option<Value> {
    let answer = contest
        .exact_odds(EXACT.until(&job.stop))
        .map(|odds| Answer { odds, sample: None })
        .unwrap_or_else(|_| {
            let plan = contest.affordable(Plan::estimate());
            let tally = simulate(
                &*contest.series(seed, Extra::HealthLeft),
                &plan,
                &mut Control::new(threads, &job.stop, &mut |done| *lock(&job.progress) = done),
            );
            Answer {
                odds: tally.as_odds(&contest.game),
                sample: Some(Sample { tally, seed, first: 0, was_interrupted: false }),
            }
        });
    (!job.stop.load(Ordering::Relaxed))
        .then(|| json!({ "result": answer.json(), "lines": answer.lines(lang) }))
}

/// All that can be refused at once is, before any thread starts.
fn prepare(app: &App, lang: Lang, asked: Asked) -> Outcome<Work> {
    let (files, threads, seed) =
        (&asked.roster.files, app.threads, asked.seed.unwrap_or_else(fresh_seed));
    let specimen = Specimen::read(&asked.roster.source(), &files.rules(app)?)?.value;
    let usual = Study::new(seed);
    let study = Study {
        level: asked.ai.unwrap_or(usual.level),
        precision: asked
            .precision
            .map_or(usual.precision, |precision| precision.clamp(0.0005, 0.5)),
        band: asked.band.as_deref().map_or(Ok(usual.band), Band::parse).map_err(at("band"))?,
        ..usual
    };
    Ok(match asked.kind {
        Kind::Balance => Box::new(move |job| {
            Ok(in_the_lab(lang, threads, job, |control| {
                joute_lab::fighters_balance(&specimen, &study, control)
            })?
            .map(|(_, document)| document))
        }),
        Kind::Tune => {
            let locks = asked
                .lock
                .filter(|text| !text.trim().is_empty())
                .map_or(Ok(Vec::new()), |text| Lock::parse_list(&text, &specimen.roster));
            let locks = locks.map_err(at("lock"))?;
            Box::new(move |job| {
                let done = in_the_lab(lang, threads, job, |control| {
                    joute_lab::tune(&specimen, &locks, &study, control)
                })?;
                Ok(done.map(|(tuning, document)| {
                    super::joined(document, json!({ "text": tuning.text }))
                }))
            })
        }
        Kind::Odds => {
            let lineup =
                (&specimen.roster, &specimen.rules, &files.inventory(app, &specimen.rules)?);
            let picked = PerSide {
                left: files.team(lang, &lineup, Side::Left)?,
                right: files.team(lang, &lineup, Side::Right)?,
            };
            let game = Matchup::new(specimen.rules.clone(), teams(lang, picked)?, None);
            let contest = Contest { game, levels: PerSide::from_fn(|_| study.level) };
            Box::new(move |job| Ok(odds(lang, &contest, threads, seed, job)))
        }
    })
}

pub(super) fn start(app: &Arc<App>, call: &Call) -> Outcome {
    let (lang, work) = (call.lang, prepare(app, call.lang, call.json()?)?);
    let mut jobs = lock(&app.jobs.0);
    let finished: Vec<_> =
        jobs.iter().filter(|(_, job)| lock(&job.end).is_some()).map(|(&id, _)| id).collect();
    if jobs.len() - finished.len() >= MAX_RUNNING {
        return Err(Problem::TooManyJobs { limit: MAX_RUNNING }.into());
    }
    // Numbers start anywhere, so that a page left open across a restart is not given another's job.
    let (id, job) = (
        jobs.last_key_value().map_or_else(fresh_seed, |(last, _)| last + 1),
        Arc::new(Job::default()),
    );
    jobs.retain(|id, _| !finished[..finished.len().saturating_sub(KEPT)].contains(id));
    let own = job.clone();
    let run = move || {
        let result = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| work(&own)));
        *lock(&own.end) = Some(match result.unwrap_or_else(|_| Err(Problem::ServerFault.into())) {
            Ok(Some(document)) => {
                super::joined(json!({ "status": "done", "progress": 1 }), document)
            }
            Ok(None) => json!({ "status": "cancelled" }),
            Err(fault) => json!({ "status": "failed", "problems": fault.problems(lang) }),
        });
    };
    std::thread::Builder::new().spawn(run).map_err(|_| Problem::ServerFault)?;
    jobs.insert(id, job.clone());
    described(id, &job)
}

fn described(id: u64, job: &Job) -> Outcome {
    let running = json!({ "id": id, "status": "running", "progress": *lock(&job.progress) });
    Ok(super::joined(running, lock(&job.end).clone().unwrap_or_default()).into())
}

fn find(app: &App, call: &Call) -> Outcome<(u64, Arc<Job>)> {
    let id = call.id().parse().map_err(|_| call.no_such_item())?;
    Ok((id, lock(&app.jobs.0).get(&id).cloned().ok_or_else(|| call.no_such_item())?))
}

pub(super) fn show(app: &Arc<App>, call: &Call) -> Outcome {
    let (id, job) = find(app, call)?;
    described(id, &job)
}

pub(super) fn cancel(app: &Arc<App>, call: &Call) -> Outcome {
    let (id, job) = find(app, call)?;
    job.stop.store(true, Ordering::Relaxed);
    described(id, &job)
}
