//! Work done on another thread, so that keys answer meanwhile.

use std::thread::JoinHandle;

use joute_playthrough::Playthrough;

/// Dropping it drops the result; the work itself is always short.
pub(super) struct Task<T>(Option<JoinHandle<T>>);

impl<T: Send + 'static> Task<T> {
    pub(super) const NONE: Self = Self(None);

    /// On a copy of the battle.
    pub(super) fn on(
        battle: &Playthrough,
        work: impl FnOnce(&Playthrough) -> T + Send + 'static,
    ) -> Self {
        let copy = battle.clone();
        Self(Some(std::thread::spawn(move || work(&copy))))
    }

    pub(super) fn is_running(&self) -> bool {
        self.0.is_some()
    }

    pub(super) fn result(&mut self) -> Option<T> {
        let thread = self.0.take_if(|thread| thread.is_finished())?;
        Some(thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    }
}
