//! Heavy work waits for its turn apart, so that it never holds up a light request.

use std::sync::{Condvar, Mutex, PoisonError};

use joute_app::{Refusal, Result, lock};

use crate::problem::Problem;

/// The most requests in one queue, those at work included.
pub const LONGEST_QUEUE: u64 = 100;

/// First come, first served, so many at a time.
pub(crate) struct Queue {
    width: u64,
    tickets: Mutex<Tickets>,
    moved: Condvar,
}

#[derive(Default)]
struct Tickets {
    given: u64,
    done: u64,
}

/// The work may go on for as long as this lives.
pub(crate) struct Turn<'q>(&'q Queue);

impl Queue {
    pub(crate) fn new(width: usize) -> Self {
        Self { width: width as u64, tickets: Mutex::default(), moved: Condvar::new() }
    }

    pub(crate) fn wait(&self) -> Result<Turn<'_>> {
        let mut tickets = lock(&self.tickets);
        let ticket = tickets.given;
        if ticket - tickets.done >= LONGEST_QUEUE {
            return Err(Refusal::of(Problem::TooBusy { limit: LONGEST_QUEUE }));
        }
        tickets.given += 1;
        let waited = self.moved.wait_while(tickets, |tickets| ticket >= tickets.done + self.width);
        drop(waited.unwrap_or_else(PoisonError::into_inner));
        Ok(Turn(self))
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        lock(&self.0.tickets).done += 1;
        self.0.moved.notify_all();
    }
}
