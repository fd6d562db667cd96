//! Any use as a job: on threads of its own, with progress and a way to stop.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use joute_app::{Refusal, Result, fresh_seed, lock};
use joute_engine::Control;
use joute_view::Line;
use joute_view::problems::WordedNotice;
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value;

use crate::problem::Problem;

const MAX_RUNNING: usize = 4;
/// So many finished jobs can still be asked for their results.
const KEPT: usize = 16;

#[derive(Default)]
pub(crate) struct Jobs(Mutex<BTreeMap<u64, Arc<Job>>>);

#[derive(Default)]
struct Job {
    stop: AtomicBool,
    progress: Mutex<f64>,
    state: Mutex<State>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Job")]
pub(crate) struct JobReply {
    id: u64,
    progress: f64,
    #[serde(flatten)]
    state: State,
}

#[derive(Clone, Default, Serialize, JsonSchema)]
#[serde(tag = "status", rename_all = "lowercase")]
pub(crate) enum State {
    #[default]
    Running,
    Done {
        /// What the use's own route gives.
        result: Value,
        html: String,
        /// It is kept for old clients.
        #[serde(skip_serializing_if = "Option::is_none")]
        lines: Option<Vec<Line>>,
        /// A tuned roster.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
    },
    Cancelled,
    Failed {
        problems: Vec<WordedNotice>,
    },
}

impl Jobs {
    /// `on_panic` is the state that it ends in if `work` panics.
    pub(crate) fn start(
        &self,
        threads: usize,
        clock: fn() -> Duration,
        on_panic: State,
        work: impl FnOnce(&mut Control) -> State + Send + 'static,
    ) -> Result<JobReply> {
        let mut jobs = lock(&self.0);
        let is_over = |(&id, job): (&u64, &Arc<Job>)| {
            (!matches!(*lock(&job.state), State::Running)).then_some(id)
        };
        let finished: Vec<_> = jobs.iter().filter_map(is_over).collect();
        if jobs.len() - finished.len() >= MAX_RUNNING {
            return Err(Refusal::of(Problem::TooManyJobs { limit: MAX_RUNNING }));
        }
        // Numbers start anywhere, so that a page left open across a restart is not given another's job.
        let (id, job) = (
            jobs.last_key_value().map_or_else(fresh_seed, |(last, _)| last + 1),
            Arc::new(Job::default()),
        );
        jobs.retain(|id, _| !finished[..finished.len().saturating_sub(KEPT)].contains(id));
        let (own, reply) = (job.clone(), job.reply(id));
        let run = move || {
            let mut tell = |done| *lock(&own.progress) = done;
            let ended = catch_unwind(AssertUnwindSafe(|| {
                work(&mut Control::new(threads, &own.stop, &mut tell).with_clock(clock))
            }));
            *lock(&own.state) = if own.stop.load(Ordering::Relaxed) {
                State::Cancelled
            } else {
                ended.unwrap_or(on_panic)
            };
        };
        std::thread::Builder::new().spawn(run).map_err(|_| Refusal::of(Problem::ServerFault))?;
        jobs.insert(id, job);
        Ok(reply)
    }

    pub(crate) fn find(&self, id: &str, cancels: bool) -> Result<JobReply> {
        let found = id.parse().ok().and_then(|id| Some((id, lock(&self.0).get(&id)?.clone())));
        let (id, job) =
            found.ok_or(joute_app::Problem::NoSuchItem { found: joute_files::excerpt(id) })?;
        job.stop.fetch_or(cancels, Ordering::Relaxed);
        Ok(job.reply(id))
    }
}

impl JobReply {
    /// A job that runs to its end on the caller's thread.
    pub(crate) fn in_place(
        mut tell: fn(f64),
        clock: fn() -> Duration,
        work: impl FnOnce(&mut Control) -> State,
    ) -> Self {
        tell(0.0);
        let state =
            work(&mut Control::new(1, &AtomicBool::new(false), &mut tell).with_clock(clock));
        Self { id: 0, progress: 1.0, state }
    }
}

impl Job {
    fn reply(&self, id: u64) -> JobReply {
        let state = lock(&self.state).clone();
        JobReply {
            id,
            progress: if let State::Done { .. } = state { 1.0 } else { *lock(&self.progress) },
            state,
        }
    }
}
