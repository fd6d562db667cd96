//! Watching a long run: a progress bar, and Ctrl-C as a request to stop.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use joute_view::Line;
use signal_hook::consts::SIGINT;

use crate::output::{Channel, Output};

/// A run shorter than this shows no bar.
const PATIENCE: Duration = Duration::from_millis(400);
const DRAW_EVERY: Duration = Duration::from_millis(50);

/// While it lives, the first Ctrl-C is only noted. Any other ends the program as usual.
pub struct Watch {
    output: Output,
    next_drawing: Instant,
    /// Set by Ctrl-C, and once the watch is over.
    is_released: Arc<AtomicBool>,
    /// The width of the bar on screen.
    drawn: usize,
}

impl Watch {
    pub fn start(output: Output) -> Self {
        let is_released = Arc::new(AtomicBool::new(false));
        // Should this fail, Ctrl-C simply ends the program.
        let _ = signal_hook::flag::register_conditional_default(SIGINT, is_released.clone())
            .and_then(|_| signal_hook::flag::register(SIGINT, is_released.clone()));
        Self { output, next_drawing: Instant::now() + PATIENCE, is_released, drawn: 0 }
    }

    /// Ctrl-C sets this flag.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.is_released.clone()
    }

    pub fn show(&mut self, bar: impl FnOnce() -> Line) {
        let now = Instant::now();
        if now < self.next_drawing {
            return;
        }
        self.next_drawing = now + DRAW_EVERY;
        if io::stderr().is_terminal() {
            let bar = bar();
            self.drawn = self.drawn.max(bar.width());
            let _ = self.output.overwrite(Channel::Stderr, &bar);
        }
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        self.is_released.store(true, Ordering::Relaxed);
        if self.drawn > 0 {
            // A little wider, to take the terminal's own ^C with it.
            let _ = self.output.overwrite(Channel::Stderr, &" ".repeat(self.drawn + 2).into());
        }
    }
}
