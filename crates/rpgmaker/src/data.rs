//! What a project's database holds, as far as battles go.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::formula::Formula;
use crate::traits::Traits;
use crate::{Change, Id, Named};

/// The state of those who are out.
pub(crate) const DEATH: Id = 1;
pub(crate) const ATTACK: Id = 1;
pub(crate) const GUARD: Id = 2;
pub(crate) const MAX_TP: i32 = 100;

/// The eight parameters, in the editor's order: `param as usize` indexes an array of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Param {
    Mhp,
    Mmp,
    Atk,
    Def,
    Mat,
    Mdf,
    Agi,
    Luk,
}

impl Param {
    pub const ALL: [Self; 8] =
        [Self::Mhp, Self::Mmp, Self::Atk, Self::Def, Self::Mat, Self::Mdf, Self::Agi, Self::Luk];

    /// Its name in a formula.
    pub const fn id(self) -> &'static str {
        ["mhp", "mmp", "atk", "def", "mat", "mdf", "agi", "luk"][self as usize]
    }

    pub(crate) fn from_id(id: Id) -> Option<Self> {
        Self::ALL.get(id as usize).copied()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Gauge {
    Hp,
    Mp,
    Tp,
}

#[derive(Clone, Debug)]
pub struct Actor {
    pub name: String,
    pub class: Id,
    pub initial_level: u32,
    pub max_level: u32,
    /// The weapon or armor in each slot, or 0.
    pub equipment: Vec<Id>,
    pub(crate) traits: Traits,
}

#[derive(Clone, Debug)]
pub struct Class {
    pub name: String,
    /// Each level, with a skill that is learnt at it.
    pub learnings: Vec<(u32, Id)>,
    /// Each parameter's value at each level, from level 0.
    pub(crate) curves: [Vec<i32>; 8],
    pub(crate) traits: Traits,
}

impl Class {
    /// Past the end of a curve, its last value holds.
    pub fn params(&self, level: u32) -> [i32; 8] {
        let at = |curve: &Vec<i32>| curve.get(level as usize).or(curve.last()).map_or(0, |it| *it);
        self.curves.each_ref().map(at)
    }
}

/// A weapon or an armor.
#[derive(Clone, Debug)]
pub struct Equipment {
    pub name: String,
    pub params: [i32; 8],
    /// The type of slot that it goes in.
    pub(crate) slot: Id,
    /// Its weapon type or its armor type.
    pub(crate) family: Id,
    pub(crate) traits: Traits,
}

#[derive(Clone, Debug)]
pub struct Skill {
    pub name: String,
    pub mp_cost: i32,
    pub tp_cost: i32,
    pub(crate) family: Id,
    /// An actor needs a weapon of either type, unless both are 0.
    pub(crate) weapon_types: [Id; 2],
    pub(crate) is_for_battle: bool,
    pub(crate) scope: Scope,
    pub(crate) hit_type: HitType,
    pub(crate) speed: i32,
    /// It goes from 0 to 1.
    pub(crate) success: f64,
    pub(crate) repeats: u32,
    pub(crate) tp_gain: i32,
    pub(crate) damage: Option<Damage>,
    pub(crate) effects: Vec<Effect>,
}

impl Skill {
    /// Whether its formula is meant to take HP from an opponent.
    pub fn is_damaging(&self) -> bool {
        let takes_hp = |damage: &Damage| damage.gauge == Gauge::Hp && damage.flow != Flow::Recover;
        self.scope.is_for_opponents() && self.damage.as_ref().is_some_and(takes_hp)
    }

    /// The text of its formula, unless its damage type is none.
    pub fn formula(&self) -> Option<&str> {
        self.damage.as_ref().map(|damage| damage.formula.text.as_str())
    }
}

/// Nobody uses items in a simulated battle, but their slips are still found.
#[derive(Clone, Debug)]
pub struct Item {
    pub name: String,
    pub(crate) damage: Option<Damage>,
    pub(crate) effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Scope {
    Nobody,
    Opponent,
    Opponents,
    RandomOpponents(u8),
    Friend,
    Friends,
    DeadFriend,
    DeadFriends,
    User,
    /// This scope and the next two are MZ's. It reaches the dead as well as the living.
    AnyFriend,
    AllFriends,
    Everyone,
}

impl Scope {
    #[inline]
    pub(crate) fn is_for_opponents(self) -> bool {
        matches!(self, Self::Opponent | Self::Opponents | Self::RandomOpponents(_) | Self::Everyone)
    }

    #[inline]
    pub(crate) fn is_for_the_dead(self) -> bool {
        matches!(self, Self::DeadFriend | Self::DeadFriends)
    }

    #[inline]
    pub(crate) fn is_for_all(self) -> bool {
        use Scope::*;
        matches!(self, Opponents | Friends | DeadFriends | AllFriends | Everyone)
    }

    #[inline]
    pub(crate) fn needs_a_target(self) -> bool {
        matches!(self, Self::Opponent | Self::Friend | Self::DeadFriend | Self::AnyFriend)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum HitType {
    Certain,
    Physical,
    Magical,
    /// No editor writes it. Nothing evades it, but it is not certain either.
    Other,
}

#[derive(Clone, Debug)]
pub(crate) struct Damage {
    pub(crate) gauge: Gauge,
    pub(crate) flow: Flow,
    /// There is none if it has the elements of its user's attack.
    pub(crate) element: Option<Id>,
    pub(crate) formula: Formula,
    /// It is a percentage.
    pub(crate) variance: f64,
    pub(crate) may_be_critical: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Flow {
    Harm,
    Recover,
    Drain,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Effect {
    Recover { gauge: Gauge, share: f64, amount: f64 },
    GainTp(i32),
    AttackStates { chance: f64 },
    AddState { state: Id, chance: f64 },
    RemoveState { state: Id, chance: f64 },
    Buff { param: Param, turns: u16 },
    Debuff { param: Param, turns: u16 },
    RemoveBuff(Param),
    RemoveDebuff(Param),
    Escape,
    Grow { param: Param, amount: i32 },
    Learn(Id),
    CommonEvent(Id),
}

/// A state of the database, such as poison.
#[derive(Clone, Debug)]
pub struct StateEntry {
    pub name: String,
    pub(crate) restriction: Restriction,
    pub(crate) priority: i32,
    pub(crate) expiry: Expiry,
    pub(crate) turns: [u16; 2],
    /// The chance that damage removes it.
    pub(crate) fragility: f64,
    pub(crate) is_removed_by_restriction: bool,
    pub(crate) traits: Traits,
}

/// Of several, the last one here prevails.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Restriction {
    #[default]
    Free,
    AttacksOpponent,
    AttacksAnyone,
    AttacksFriend,
    CannotMove,
}

/// When a state whose turns have run out is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Expiry {
    Never,
    AfterActions,
    AfterTurn,
}

#[derive(Clone, Debug)]
pub struct Enemy {
    pub name: String,
    /// They are as typed in the editor, in the order of [`Param::ALL`].
    pub params: [i32; 8],
    pub(crate) patterns: Vec<Pattern>,
    pub(crate) drops: Vec<(crate::Kind, Id)>,
    pub(crate) traits: Traits,
}

impl Enemy {
    /// The skill of each of its action patterns.
    pub fn skills(&self) -> impl Iterator<Item = Id> {
        self.patterns.iter().map(|pattern| pattern.skill)
    }
}

/// One line of an enemy's action patterns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pattern {
    pub(crate) skill: Id,
    pub(crate) rating: i32,
    pub(crate) condition: Condition,
}

impl Pattern {
    /// A pattern whose rating is this far below the best one's is never chosen.
    pub(crate) const RATING_SPAN: i32 = 3;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Condition {
    Always,
    Turn { first: u32, every: u32 },
    Hp { least: f64, most: f64 },
    Mp { least: f64, most: f64 },
    State(Id),
    PartyLevel(u32),
    Switch(Id),
}

#[derive(Clone, Debug)]
pub struct Troop {
    pub name: String,
    pub members: Vec<TroopMember>,
    /// A page without a condition never runs, and has no command here.
    pub(crate) pages: Vec<Vec<Command>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TroopMember {
    pub enemy: Id,
    /// Only an event can bring it in, so it takes no part.
    pub is_hidden: bool,
}

#[derive(Clone, Debug)]
pub struct CommonEvent {
    pub name: String,
    pub(crate) commands: Vec<Command>,
}

/// A command of an event that may bear on a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Changes(Change),
    Calls(Id),
    SetsSwitches { first: Id, last: Id },
    SetsVariables { first: Id, last: Id },
}

macro_rules! named {
    ($($entry:ty),*) => {$(
        impl Named for $entry {
            fn name(&self) -> &str {
                &self.name
            }
        }
    )*};
}

named!(Actor, Class, Equipment, Skill, Item, StateEntry, Enemy, Troop, CommonEvent);
