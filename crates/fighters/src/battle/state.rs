//! What changes during a battle.

use std::ops::{Index, IndexMut};

use joute_engine::{Seat, Seats, Side, Teams};
use smallvec::SmallVec;

use super::Order;
use crate::{ElementId, Fighter, Hp, ReactionId, SKILLS, Stat};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// Inline for a duel, where the solver makes millions of states.
    conditions: SmallVec<[Condition; 2]>,
    /// Everyone's, sorted, so that the order in which they came does not tell states apart.
    pub(super) modifiers: SmallVec<[Modifier; 2]>,
    /// Whose turn it is, then who follows. Empty between rounds and once the battle is over.
    pub(super) order: Order,
    pub(super) living: Seats,
    pub(super) first: Side,
}

/// How one fighter is doing. One who is out has the default condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Condition {
    pub hp: Hp,
    pub shield: Hp,
    /// Lost at the start of each of its next `burn_turns` turns.
    pub burn: Hp,
    pub burn_turns: u8,
    pub points: u32,
    /// How many own turns until each skill can be used.
    pub cooldowns: [u8; SKILLS],
    pub aura: Option<ElementId>,
    /// Turns still to lose.
    pub frozen_turns: u8,
    /// Moves still to make before it can be frozen again.
    pub freeze_immunity: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub(super) bearer: Seat,
    pub stat: Stat,
    pub(super) origin: Origin,
    pub percent: i16,
    /// It ends with the last of this many of its bearer's turns, one under way included.
    pub turns: u8,
}

/// A modifier replaces the one of the same origin on the same stat, and adds to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Origin {
    Reaction(ReactionId),
    Skill(Seat, super::Action),
}

impl State {
    pub(super) fn new(teams: &Teams<Fighter>, first: Side) -> Self {
        let fresh = |fighter: &Fighter| Condition { hp: fighter.hp, ..Condition::default() };
        Self {
            conditions: teams.members().iter().map(fresh).collect(),
            modifiers: SmallVec::new(),
            order: Order::default(),
            living: teams.everyone(),
            first,
        }
    }

    /// Who has a move to choose.
    #[inline]
    pub fn actor(&self) -> Option<Seat> {
        self.order.peek()
    }

    /// Who is still to play in this round, the actor first.
    pub fn still_to_play(&self) -> impl Iterator<Item = Seat> {
        self.order.filter(|&seat| self.living.contains(seat))
    }

    pub fn modifiers(&self, seat: Seat) -> impl Iterator<Item = &Modifier> {
        self.modifiers.iter().filter(move |modifier| modifier.bearer == seat)
    }

    #[inline]
    pub(super) fn total_modifier(&self, seat: Seat, stat: Stat) -> i32 {
        let on_stat = self.modifiers(seat).filter(|modifier| modifier.stat == stat);
        on_stat.map(|modifier| i32::from(modifier.percent)).sum()
    }

    pub(super) fn set_modifier(&mut self, new: Modifier) {
        let key = |modifier: &Modifier| (modifier.bearer, modifier.stat, modifier.origin);
        match self.modifiers.binary_search_by_key(&key(&new), key) {
            Ok(index) => self.modifiers[index] = new,
            Err(index) => self.modifiers.insert(index, new),
        }
    }

    pub(super) fn knock_out(&mut self, seat: Seat) {
        self[seat] = Condition::default();
        self.modifiers.retain(|modifier| modifier.bearer != seat);
        self.living.remove(seat);
    }
}

/// By hand, since the derived one would copy the lists item by item.
impl Clone for State {
    #[inline]
    fn clone(&self) -> Self {
        Self {
            conditions: SmallVec::from_slice(&self.conditions),
            modifiers: SmallVec::from_slice(&self.modifiers),
            ..*self
        }
    }
}

impl Index<Seat> for State {
    type Output = Condition;

    #[inline]
    fn index(&self, seat: Seat) -> &Condition {
        &self.conditions[seat.index()]
    }
}

impl IndexMut<Seat> for State {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Condition {
        &mut self.conditions[seat.index()]
    }
}
