//! A battle of either game, as a front end plays it.

use std::ops::{Deref, DerefMut};

use crate::history::{History, Playable};

/// It derefs to all that does not depend on the game.
#[derive(Clone)]
pub enum Playthrough {
    Fighters(History<joute_fighters::Matchup>),
    Warriors(History<joute_warriors::Matchup>),
}

/// Runs the same code on the [`History`] of whichever game a [`Playthrough`] is of.
#[macro_export]
macro_rules! either {
    ($playthrough:expr, $history:ident => $body:expr) => {
        match $playthrough {
            $crate::Playthrough::Fighters($history) => $body,
            $crate::Playthrough::Warriors($history) => $body,
        }
    };
}

impl Playthrough {
    /// The same teams and players, from the start and with other dice.
    pub fn again(&self, seed: u64) -> Self {
        match self {
            Self::Fighters(history) => Self::Fighters(history.again(seed)),
            Self::Warriors(history) => Self::Warriors(history.again(seed)),
        }
    }
}

impl Deref for Playthrough {
    type Target = dyn Playable;

    fn deref(&self) -> &Self::Target {
        either!(self, history => history)
    }
}

impl DerefMut for Playthrough {
    fn deref_mut(&mut self) -> &mut Self::Target {
        either!(self, history => history)
    }
}
