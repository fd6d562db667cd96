//! Battles that a game can finish sooner for having seen others like them.

use std::ops::Range;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};

use super::{Battles, Series, Tally};
use crate::{Contested, Generator, Level, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Victory {
    pub side: Side,
    pub rounds: u32,
    /// What the winners have left, in the game's units.
    pub health: u64,
}

pub trait Shortcut: Send {
    /// Just what the rules would make of these dice. None leaves the battle to them.
    fn victory(&mut self, dice: &Generator) -> Option<Victory>;
}

/// Each thread borrows a shortcut for a block, so that what it learns serves the next one.
pub(crate) struct Shortened<'g, G> {
    pub(crate) battles: Battles<'g, G, Level>,
    pub(crate) idle: Mutex<Vec<Box<dyn Shortcut + 'g>>>,
}

impl<G: Contested> Series for Shortened<'_, G> {
    fn block(&self) -> u64 {
        self.battles.block()
    }

    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
        let Battles { game, policies, .. } = self.battles;
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let borrowed = idle().pop();
        let mut shortcut = borrowed.or_else(|| game.shortcut(policies));
        let tally = self.battles.play_by(shortcut.as_deref_mut(), numbers, stop);
        idle().extend(shortcut);
        tally
    }
}
