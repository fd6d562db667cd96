//! Long work, during which other Python threads run and Ctrl-C is heard.
//!
//! Python only runs signal handlers when asked, and on its main thread: so the work goes to another
//! thread, and the caller's asks.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::Builder;
use std::time::Duration;

use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;

const LISTEN_EVERY: Duration = Duration::from_millis(50);

/// If a signal handler raises, the work's flag is set and its result thrown away.
pub(crate) fn interruptible<T: Send>(
    py: Python,
    work: impl FnOnce(&AtomicBool) -> T + Send,
) -> PyResult<T> {
    let stop = AtomicBool::new(false);
    py.detach(|| {
        std::thread::scope(|scope| {
            let (alive, ended) = mpsc::channel();
            let worker = Builder::new().spawn_scoped(scope, || {
                let _alive = alive;
                work(&stop)
            })?;
            listen(&ended).inspect_err(|_| stop.store(true, Ordering::Relaxed))?;
            Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
        })
    })
}

/// For bounded work that takes no flag: if a signal handler raises, it is left to end by itself.
pub(crate) fn abandonable<T: Send + 'static>(
    py: Python,
    work: impl FnOnce() -> T + Send + 'static,
) -> PyResult<T> {
    py.detach(|| {
        let (alive, ended) = mpsc::channel();
        let worker = Builder::new().spawn(|| {
            let _alive = alive;
            work()
        })?;
        listen(&ended)?;
        Ok(worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// Until the channel's sender is dropped, or a signal handler raises.
fn listen(ended: &Receiver<()>) -> PyResult<()> {
    while ended.recv_timeout(LISTEN_EVERY) == Err(RecvTimeoutError::Timeout) {
        // A daemon thread may outlive the interpreter, and then has nobody to work for.
        Python::try_attach(|py| py.check_signals()).unwrap_or(Err(PySystemExit::new_err(())))?;
    }
    Ok(())
}
