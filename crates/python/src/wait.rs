//! Long work, during which other Python threads run and Ctrl-C is heard.
//!
//! Python only runs signal handlers when asked, and on its main thread: so the work goes to another
//! thread, and the caller's asks.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::time::{Duration, UNIX_EPOCH};

use joute_engine::Control;
use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

const LISTEN_EVERY: Duration = Duration::from_millis(50);

/// If a signal handler or `progress` raises, the work is told to stop and is left to end by itself.
pub(crate) fn controlled<T: Send + 'static>(
    py: Python,
    threads: usize,
    progress: Option<Py<PyAny>>,
    work: impl FnOnce(&mut Control) -> T + Send + 'static,
) -> PyResult<T> {
    let shared = Arc::new((AtomicBool::new(false), AtomicU64::new(0)));
    let (own, (alive, ended)) = (shared.clone(), mpsc::channel::<()>());
    let worker = std::thread::Builder::new().spawn(move || {
        let (_alive, mut tell) =
            (alive, |done: f64| own.1.store(done.to_bits(), Ordering::Relaxed));
        work(
            &mut Control::new(threads, &own.0, &mut tell)
                .with_clock(|| UNIX_EPOCH.elapsed().unwrap_or_default()),
        )
    })?;
    let listen = |py: Python| {
        py.check_signals()?;
        progress
            .as_ref()
            .map(|progress| progress.call1(py, (f64::from_bits(shared.1.load(Ordering::Relaxed)),)))
            .transpose()
            .map(drop)
    };
    let heard = py.detach(move || {
        loop {
            let is_over = ended.recv_timeout(LISTEN_EVERY) != Err(mpsc::RecvTimeoutError::Timeout);
            // A daemon thread may outlive the interpreter, and then has nobody to work for.
            Python::try_attach(listen).unwrap_or(Err(PySystemExit::new_err(())))?;
            if is_over {
                return Ok(());
            }
        }
    });
    heard.inspect_err(|_: &PyErr| shared.0.store(true, Ordering::Relaxed))?;
    Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
}
