//! The positions that a battle may be in, each once, with its chance.

use std::hash::{BuildHasher, Hash};

use foldhash::fast::FixedState;
use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

/// Positions are kept in order of arrival, so that sums come out the same on every run.
pub(super) struct Frontier<S> {
    /// Those past the index's length are earlier positions, whose memory is reused.
    positions: Vec<(S, f64)>,
    /// Part of each position's hash, and its index.
    index: HashTable<(u32, u32)>,
}

impl<S: Clone + Eq + Hash> Frontier<S> {
    pub(super) fn new() -> Self {
        Self { positions: Vec::new(), index: HashTable::new() }
    }

    pub(super) fn len(&self) -> usize {
        self.index.len()
    }

    pub(super) fn chance(&self) -> f64 {
        self.positions().iter().map(|(_, chance)| chance).sum()
    }

    #[inline]
    pub(super) fn add(&mut self, state: &S, chance: f64) {
        // The table reads both ends of a hash, and growing must not hash the states again.
        let spread = |part: u32| u64::from(part) << 32 | u64::from(part);
        let part = FixedState::default().hash_one(state) as u32;
        let is_it =
            |&(known, at): &(u32, u32)| known == part && self.positions[at as usize].0 == *state;
        let free = self.index.len();
        match self.index.entry(spread(part), is_it, |&(known, _)| spread(known)) {
            Entry::Occupied(found) => self.positions[found.get().1 as usize].1 += chance,
            Entry::Vacant(room) => {
                room.insert((part, free as u32));
                match self.positions.get_mut(free) {
                    Some(old) => {
                        old.0.clone_from(state);
                        old.1 = chance;
                    }
                    None => self.positions.push((state.clone(), chance)),
                }
            }
        }
    }

    pub(super) fn positions(&self) -> &[(S, f64)] {
        &self.positions[..self.len()]
    }

    /// Empties it, and gives its memory back to the frontier that it was taken from if that one is
    /// still empty. A duel then fills two frontiers instead of three.
    pub(super) fn hand_back(&mut self, origin: &mut Self) {
        self.index.clear();
        if origin.len() == 0 {
            std::mem::swap(self, origin);
        }
    }
}
