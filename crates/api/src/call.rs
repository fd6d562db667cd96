//! What all requests share, and what one of them knows.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use joute_app::games::{GAMES_FOLDER, OpenGames};
use joute_app::{Answer, Context, Effort, Result};
use joute_engine::Control;
use joute_files::Store;
use joute_playthrough::Shelf;
use joute_view::Lang;

use crate::jobs::Jobs;
use crate::queue::Queue;
use crate::reply::{Envelope, Reply};
use crate::route::Route;
use crate::routes;
use crate::uses::Work;

pub struct Api {
    pub(crate) routes: Vec<Route>,
    pub(crate) store: Arc<dyn Store>,
    /// What the user calls the store.
    pub(crate) folder: String,
    /// For a request that names no language.
    pub lang: Lang,
    /// That of an uploaded file, if the user named one.
    pub encoding: Option<joute_files::Encoding>,
    /// Only the arena reads it, to time moves. Unless it is set, they take no time.
    pub clock: fn() -> Duration,
    /// For a host without threads. A job then runs within the request that starts it, and tells
    /// its progress here, first of all 0.
    pub job_progress: Option<fn(f64)>,
    /// For each long job.
    pub(crate) threads: usize,
    pub(crate) games: OpenGames,
    pub(crate) jobs: Jobs,
    /// Each kind of slow work waits apart: uses by their effort, an opponent that searches, and
    /// reading many or large files.
    pub(crate) heavy: Queue,
    pub(crate) long: Queue,
    pub(crate) thinking: Queue,
    pub(crate) reading: Queue,
}

impl Api {
    /// `threads` is the most that the machine offers.
    pub fn new(store: Arc<dyn Store>, folder: &str, lang: Lang, threads: usize) -> Self {
        Self { routes: routes::all(), ..Self::for_games(store, folder, lang, threads) }
    }

    /// It answers only what playing takes, so a program that calls nothing else is much smaller.
    pub fn for_games(store: Arc<dyn Store>, folder: &str, lang: Lang, threads: usize) -> Self {
        // One core stays free for those who are playing.
        let spare = threads.saturating_sub(1).max(1);
        Self {
            routes: routes::of_games(),
            games: OpenGames::new(Shelf::new(&store, GAMES_FOLDER)),
            store,
            folder: folder.to_owned(),
            lang,
            encoding: None,
            clock: || Duration::ZERO,
            job_progress: None,
            threads: spare,
            jobs: Jobs::default(),
            heavy: Queue::new(spare),
            long: Queue::new(2),
            thinking: Queue::new(threads),
            reading: Queue::new(threads),
        }
    }
}

pub(crate) struct Call<'a> {
    pub(crate) api: &'a Api,
    /// The API's own, under any file that the request has brought.
    pub(crate) store: Arc<dyn Store>,
    pub(crate) lang: Lang,
    pub(crate) body: &'a [u8],
    /// It is set once the client has gone.
    pub(crate) stop: &'a AtomicBool,
}

impl Call<'_> {
    pub(crate) fn gather<R>(
        &self,
        work: impl FnOnce(&mut Context) -> Result<R>,
    ) -> Result<Answer<R>> {
        Context::gather(
            &self.store,
            &mut Control::new(self.api.threads, self.stop, &mut |_| {}),
            work,
        )
    }

    /// The response of `work`, with its warnings beside it.
    pub(crate) fn reply<R>(
        &self,
        work: impl FnOnce(&mut Context) -> Result<R>,
    ) -> Result<Envelope<R>> {
        let Answer { response, notices } = self.gather(work)?;
        Ok(Envelope::new(self.lang, response, &notices, false))
    }

    pub(crate) fn run(&self, work: Box<dyn Work>) -> Result<Box<dyn Reply>> {
        let _turn = match work.effort() {
            Effort::Light => None,
            Effort::Heavy => Some(self.api.heavy.wait()?),
            Effort::Long => Some(self.api.long.wait()?),
        };
        let mut ignore = |_| {};
        let mut control =
            Control::new(self.api.threads, self.stop, &mut ignore).with_clock(self.api.clock);
        // The client may have gone while it waited.
        control.report(0.0)?;
        work.run(&self.store, &mut control)
    }
}
