//! The local web app: its pages, and the JSON API that they call.
//!
//! It holds no rule: it asks the games, the lab and `view`, as the terminal does. It listens on
//! loopback only, and touches no file outside its folder. It is internal to Joute; its routes are not.
//!
//! ```
//! let server = joute_web::Server::bind(0, std::env::temp_dir(), joute_view::Lang::En, 1)?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod api;
mod assets;
mod call;
mod fault;
mod folder;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::middleware::from_fn_with_state;
use joute_playthrough::fresh_seed;
use joute_view::Lang;

use crate::folder::Folder;

/// Requests worked on at once; others wait their turn. Long jobs have threads of their own.
const WORKERS: usize = 32;

/// What all requests share.
struct App {
    port: u16,
    /// For a request that names no language.
    lang: Lang,
    /// For each long job.
    threads: usize,
    folder: Folder,
    games: api::OpenGames,
    jobs: api::Jobs,
    /// Held while a draft or a file is compared and replaced.
    writing: Mutex<()>,
}

pub struct Server {
    listener: TcpListener,
    app: Arc<App>,
}

impl Server {
    /// Port 0 picks a free one. `threads` is the most that the machine offers.
    pub fn bind(port: u16, folder: PathBuf, lang: Lang, threads: usize) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let app = App {
            port: listener.local_addr()?.port(),
            lang,
            // One core stays free for those who are playing.
            threads: threads.saturating_sub(1).max(1),
            folder: Folder::new(folder),
            games: Default::default(),
            jobs: Default::default(),
            writing: Mutex::new(()),
        };
        Ok(Self { listener, app: Arc::new(app) })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.app.port)
    }

    /// Until the process ends. Whatever was acknowledged is saved by then.
    pub fn run(self) -> io::Result<()> {
        let routes = assets::routes()
            .nest("/api/v1", api::routes())
            .fallback(call::api(|_, _| Err(fault::Problem::NoSuchRoute.into())));
        let routes =
            routes.layer(from_fn_with_state(self.app.clone(), guard::guard)).with_state(self.app);
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(WORKERS)
            .enable_all()
            .build()?;
        runtime.block_on(async {
            axum::serve(tokio::net::TcpListener::from_std(self.listener)?, routes).await
        })
    }
}

/// What a lock guards here is sound between any two statements, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
