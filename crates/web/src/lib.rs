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
mod connections;
mod fault;
mod folder;
mod guard;
mod queue;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::{Body, Bytes, to_bytes};
use axum::middleware::from_fn_with_state;
use hyper::service::Service;
use hyper_util::service::TowerToHyperService;
use joute_playthrough::fresh_seed;
use joute_view::Lang;

use crate::folder::Folder;
use crate::queue::Queue;

/// Requests worked on at once: more than all the queues of heavy work can hold.
const WORKERS: usize = 4 * queue::LONGEST as usize;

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
    /// Held while a new game or draft is given its name.
    naming: Mutex<()>,
    /// For the odds of large pools.
    large_pools: Queue,
    /// For `master`, and for what plays many battles.
    thinking: Queue,
    /// For PDFs, large uploads, and lists that read many files.
    documents: Queue,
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
            naming: Mutex::new(()),
            large_pools: Queue::new(threads.saturating_sub(1).max(1)),
            thinking: Queue::new(threads),
            documents: Queue::new(threads),
        };
        Ok(Self { listener, app: Arc::new(app) })
    }

    /// Reads the folder's files and uploads in this encoding, rather than detecting theirs.
    pub fn reading(mut self, encoding: Option<joute_files::Encoding>) -> Self {
        Arc::get_mut(&mut self.app).expect("no request has come yet").folder.encoding = encoding;
        self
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
        let answer = move |request: hyper::Request<Option<Bytes>>| {
            let (head, body) = request.into_parts();
            let mut request = hyper::Request::from_parts(head, Body::empty());
            request.extensions_mut().insert(body);
            let response = TowerToHyperService::new(routes.clone()).call(request);
            async move {
                let Ok((head, body)) = response.await.map(hyper::Response::into_parts);
                hyper::Response::from_parts(
                    head,
                    to_bytes(body, usize::MAX).await.unwrap_or_default(),
                )
            }
        };
        runtime.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(self.listener)?, answer).await
        })
    }
}

/// What a lock guards here is sound between any two statements, so a panic elsewhere spoils nothing.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
