//! Accepting connections, and closing those on which nothing happens.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use http_body_util::{BodyExt, Full, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use joute_app::lock;
use tokio::net::TcpListener;
use tokio::task::JoinHandle;
use tokio::time::{sleep, timeout};

/// The time that a client has to take its answer and to send its next request whole.
const PATIENCE: Duration = Duration::from_secs(15);
/// That time, while another connection waits for room.
const PATIENCE_WHEN_FULL: Duration = Duration::from_millis(250);
const TICK: Duration = Duration::from_millis(50);

/// Files that are added, as a whole folder's zip is, may be larger than any other request.
pub(crate) fn body_megabytes(path: &str) -> usize {
    // A job, like any use of an RPG Maker project, may bring the project's files.
    let is_large =
        matches!(path, "/api/v1/files" | "/api/v1/jobs") || path.starts_with("/api/v1/rpgmaker/");
    if is_large { 32 } else { 2 }
}

struct Connection {
    task: JoinHandle<()>,
    /// None while the server works on a request of its.
    idle_since: Arc<Mutex<Option<Instant>>>,
}

impl Connection {
    fn idle_for(&self) -> Duration {
        lock(&self.idle_since).map_or(Duration::ZERO, |since| since.elapsed())
    }
}

/// Half of the files that the process may open, so that a request can still open its own.
fn most_connections() -> usize {
    const MOST_FILES: u64 = 1_024;
    #[cfg(unix)]
    let files = rustix::process::getrlimit(rustix::process::Resource::Nofile).current;
    #[cfg(not(unix))]
    let files = None;
    files.map_or(MOST_FILES, |files: u64| files.min(MOST_FILES)) as usize / 2
}

/// Until the process ends. A request's body is None if it is past the limit or was cut short.
pub(crate) async fn serve<F: Future<Output = Response<Bytes>> + Send>(
    listener: TcpListener,
    answer: impl Fn(Request<Option<Bytes>>) -> F + Clone + Send + Sync + 'static,
) -> ! {
    let (mut open, most) = (Vec::<Connection>::new(), most_connections());
    loop {
        open.retain(|connection| !connection.task.is_finished());
        let is_full = open.len() >= most;
        let patience = if is_full { PATIENCE_WHEN_FULL } else { PATIENCE };
        if let Some(idlest) = (0..open.len()).max_by_key(|&index| open[index].idle_for())
            && open[idlest].idle_for() > patience
        {
            let task = open.swap_remove(idlest).task;
            task.abort();
            let _ = task.await;
        } else if is_full {
            sleep(TICK).await;
        } else {
            match timeout(20 * TICK, listener.accept()).await {
                Ok(Ok((stream, _))) => open.push(start(stream, answer.clone())),
                // The system is short of something, which may pass.
                Ok(Err(_)) => sleep(TICK).await,
                Err(_) => {}
            }
        }
    }
}

fn start<F: Future<Output = Response<Bytes>> + Send>(
    stream: tokio::net::TcpStream,
    answer: impl Fn(Request<Option<Bytes>>) -> F + Clone + Send + Sync + 'static,
) -> Connection {
    let idle_since = Arc::new(Mutex::new(Some(Instant::now())));
    let clock = idle_since.clone();
    let service = service_fn(move |request: Request<Incoming>| {
        let (clock, answer) = (clock.clone(), answer.clone());
        async move {
            let (head, body) = request.into_parts();
            let body = Limited::new(body, body_megabytes(head.uri.path()) << 20).collect().await;
            let body = body.ok().map(|body| body.to_bytes());
            *lock(&clock) = None;
            let response = answer(Request::from_parts(head, body)).await;
            *lock(&clock) = Some(Instant::now());
            Ok::<_, Infallible>(response.map(Full::new))
        }
    });
    let connection = http1::Builder::new().serve_connection(TokioIo::new(stream), service);
    // A client that breaks off has nobody else to harm.
    Connection { task: tokio::spawn(async { drop(connection.await) }), idle_since }
}
