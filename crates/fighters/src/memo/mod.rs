//! A shortcut for simulations of `normal` against `normal`.
//!
//! Critical hits make every battle's PV different, but little else: the same few thousand turns
//! make up most battles of a match. So the rules play each new turn once, and the memo notes what
//! it asks of the dice and does to health. A later battle repeats only that, with the same dice in
//! the same order, and so ends just as the rules would end it.
//!
//! This holds because all that the rules ask of health is whether a fighter is out.

mod follow;
mod learn;
mod notes;
mod tree;

use joute_engine::{Game, Generator, MAX_TEAM, PerSide, Shortcut, Side, Victory};

use self::follow::Detour;
use self::tree::{Place, Tree};
use crate::{Condition, Matchup, State};

/// A longer battle is left to the simulator, which knows a stalemate when it sees one.
const MOST_ROUNDS: u32 = 256;
/// After so many battles in a row that it could not finish, the memo costs more than it saves.
const MOST_FAILURES: u32 = 48;

pub(crate) struct Memo<'g> {
    game: &'g Matchup,
    tree: Tree,
    /// The first turn, for each side that may be first.
    openings: PerSide<Option<Place>>,
    last_round: u32,
    failures: u32,
    fresh: Box<[Condition]>,
    /// Of the battle being followed. Only PV and shields are kept up.
    conditions: [Condition; 2 * MAX_TEAM],
}

impl<'g> Memo<'g> {
    pub(crate) fn new(game: &'g Matchup) -> Self {
        Self {
            game,
            tree: Tree::default(),
            openings: PerSide::default(),
            last_round: game.round_limit().min(MOST_ROUNDS),
            failures: 0,
            fresh: State::new(game.teams(), Side::Left).conditions().into(),
            conditions: Default::default(),
        }
    }
}

impl Shortcut for Memo<'_> {
    fn victory(&mut self, dice: &Generator) -> Option<Victory> {
        while self.failures < MOST_FAILURES {
            match self.follow(dice.clone()) {
                Ok(victory) => {
                    self.failures = 0;
                    return Some(victory);
                }
                Err(Detour::Unknown { round })
                    if !self.tree.is_full() && self.learn(dice.clone(), round) => {}
                Err(_) => {
                    self.failures += 1;
                    break;
                }
            }
        }
        None
    }
}
