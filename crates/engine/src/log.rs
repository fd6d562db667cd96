//! Where rules tell what happened.

/// Receives a battle's events, in order.
pub trait Log<E> {
    fn record(&mut self, event: E);

    /// The driver counts rounds, not the rules, so it announces them here.
    fn open_round(&mut self, _number: u32) {}
}

/// Keeps nothing, so that building the events compiles away.
#[derive(Clone, Copy, Debug, Default)]
pub struct Silence;

impl<E> Log<E> for Silence {
    #[inline(always)]
    fn record(&mut self, _event: E) {}
}

impl<E> Log<E> for Vec<E> {
    fn record(&mut self, event: E) {
        self.push(event);
    }
}

/// Keeps every event with its round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Transcript<E> {
    round: u32,
    entries: Vec<Entry<E>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry<E> {
    pub round: u32,
    pub event: E,
}

impl<E> Transcript<E> {
    pub fn entries(&self) -> &[Entry<E>] {
        &self.entries
    }

    /// Empties it, and stays in its round.
    pub fn take(&mut self) -> Vec<Entry<E>> {
        std::mem::take(&mut self.entries)
    }

    /// Goes back to when it held `length` entries, in round `round`.
    pub fn rewind(&mut self, length: usize, round: u32) {
        self.entries.truncate(length);
        self.round = round;
    }
}

impl<E> Default for Transcript<E> {
    fn default() -> Self {
        Self { round: 0, entries: Vec::new() }
    }
}

impl<E> Log<E> for Transcript<E> {
    fn record(&mut self, event: E) {
        self.entries.push(Entry { round: self.round, event });
    }

    fn open_round(&mut self, number: u32) {
        self.round = number;
    }
}
