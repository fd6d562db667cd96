//! The local web server: it carries requests to the API, and serves the pages.
//!
//! It listens on loopback only, and touches no file outside its folder. It is internal to Joute.
//!
//! ```
//! let server = joute_web::Server::bind(0, std::env::temp_dir(), joute_view::Lang::EN, 1, None)?;
//! assert!(server.url().starts_with("http://127.0.0.1:"));
//! # Ok::<(), std::io::Error>(())
//! ```

mod assets;
mod connections;
mod guard;

use std::io;
use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hyper::Request;
use hyper::body::Bytes;
use joute_api::{Api, HttpRequest, HttpResponse, LONGEST_QUEUE, Problem};
use joute_app::Refusal;
use joute_files::{Disk, Encoding};
use joute_view::Lang;

/// So many requests are worked on at once, which is more than all the queues of slow work can hold.
const WORKERS: usize = 5 * LONGEST_QUEUE as usize;

pub struct Server {
    listener: TcpListener,
    port: u16,
    api: Arc<Api>,
}

/// It is dropped with its request's future, which happens early if the client goes.
struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Server {
    /// Port 0 picks a free one. `threads` is the most that the machine offers.
    pub fn bind(
        port: u16,
        folder: PathBuf,
        lang: Lang,
        threads: usize,
        encoding: Option<Encoding>,
    ) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        let name = folder.display().to_string();
        let mut api =
            Api::new(Arc::new(Disk::within(folder).reading(encoding)), &name, lang, threads);
        api.encoding = encoding;
        api.clock = || std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
        Ok(Self { port: listener.local_addr()?.port(), listener, api: Arc::new(api) })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/", self.port)
    }

    /// Until the process ends. Whatever was acknowledged is saved by then.
    pub fn run(self) -> io::Result<()> {
        let Self { listener, port, api } = self;
        let runtime = tokio::runtime::Builder::new_current_thread()
            .max_blocking_threads(WORKERS)
            .enable_all()
            .build()?;
        let respond = move |request| {
            let answer = answer(api.clone(), port, request);
            async { guard::secured(answer.await) }
        };
        runtime.block_on(async {
            connections::serve(tokio::net::TcpListener::from_std(listener)?, respond).await
        })
    }
}

async fn answer(api: Arc<Api>, port: u16, request: Request<Option<Bytes>>) -> HttpResponse {
    let lang = api.lang;
    let refuse = |problem| HttpResponse::refusing(lang, &Refusal::of(problem));
    if !guard::is_ours(port, &request) {
        return refuse(Problem::ForeignRequest);
    }
    let megabytes = connections::body_megabytes(request.uri().path());
    let (head, Some(body)) = request.into_parts() else {
        return refuse(Problem::BodyTooLarge { megabytes });
    };
    let Some(path) = head.uri.path().strip_prefix("/api/v1").map(str::to_owned) else {
        return match assets::find(head.uri.path()) {
            Some(page) if ["GET", "HEAD"].contains(&head.method.as_str()) => page,
            Some(_) => HttpResponse {
                headers: vec![("allow", "GET".into())],
                ..refuse(Problem::WrongMethod { allowed: vec!["GET"] })
            },
            None => refuse(Problem::NoSuchRoute),
        };
    };
    let stop = Arc::new(AtomicBool::new(false));
    let _waiting = StopOnDrop(stop.clone());
    let work = move || {
        let (method, query) = (head.method.as_str(), head.uri.query().unwrap_or_default());
        api.answer(&HttpRequest { method, path: &path, query, body: &body }, &stop)
    };
    tokio::task::spawn_blocking(work).await.unwrap_or_else(|_| refuse(Problem::ServerFault))
}
