//! Who gives the party its commands. Enemies always follow their own patterns.

mod hard;
mod strengths;

use std::sync::atomic::AtomicBool;

use joute_engine::{Chance, Level, Opponents, Policy};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use strengths::Strengths;

use crate::{Fight, Move, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Ai {
    /// Each actor attacks the first living enemy.
    Attack,
    /// The engine's own Auto Battle chooses.
    #[default]
    Auto,
    /// It weighs damage, healing, states and buffs, and what the others have been told to do.
    Hard,
    /// It plays each command out many times, and takes about a second for a battle.
    Master,
}

impl Ai {
    pub const ALL: [Self; 4] = [Self::Attack, Self::Auto, Self::Hard, Self::Master];

    /// Arguments and JSON use this name.
    pub const fn id(self) -> &'static str {
        ["attack", "auto", "hard", "master"][self as usize]
    }
}

impl Policy<Fight> for Ai {
    #[inline]
    fn choose(&self, fight: &Fight, state: &State, chance: &mut impl Chance) -> Move {
        self.choose_until(fight, state, chance, &AtomicBool::new(false))
    }

    #[inline]
    fn choose_until(
        &self,
        fight: &Fight,
        state: &State,
        chance: &mut impl Chance,
        stop: &AtomicBool,
    ) -> Move {
        match self {
            Self::Attack => fight.attack_move(state),
            Self::Auto => Move::Auto,
            Self::Hard => fight.hard_move(state),
            Self::Master => Level::Master.choose_until(fight, state, chance, stop),
        }
    }

    fn searches(&self) -> bool {
        *self == Self::Master
    }
}

impl Fight {
    /// In a project without an attack, Auto Battle stands in.
    #[inline]
    fn attack_move(&self, state: &State) -> Move {
        let attack = |seat| {
            self.aims(state, seat, self.technique(seat, self.who(state, seat).attack()?)).next()
        };
        state.chooser().and_then(attack).unwrap_or(Move::Auto)
    }
}

impl Opponents for Fight {
    /// A move here costs ten times one of the other games.
    const EFFORT: u64 = 40_000;
    /// Speeds and variance give a single turn millions of outcomes.
    const MAY_BE_SOLVED: bool = false;

    fn normal_move(&self, _: &State) -> Move {
        Move::Auto
    }

    fn hard_move(&self, state: &State) -> Move {
        state.chooser().and_then(|seat| hard::choose(self, state, seat)).unwrap_or(Move::Auto)
    }
}
