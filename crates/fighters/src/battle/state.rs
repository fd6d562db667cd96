//! What changes during a battle.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use joute_engine::{Seat, Seats, Side, Teams};
use smallvec::SmallVec;

use super::Order;
use crate::{ElementId, Fighter, Hp, ReactionId, SKILLS, Stat};

#[derive(Debug, PartialEq, Eq)]
pub struct State {
    conditions: Box<[Condition]>,
    /// Everyone's, sorted, so that the order in which they came does not tell states apart.
    /// Most duels have room in place, which spares the solver an allocation for each position.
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
    /// The sum of its modifiers on each [`Stat`]. At most 32 skills raise one, by 1,000 each.
    pub(super) shifts: [i16; 4],
    /// How many it bears.
    pub(super) modifiers: u16,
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
    pub(crate) fn new(teams: &Teams<Fighter>, first: Side) -> Self {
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

    pub(crate) fn living(&self) -> Seats {
        self.living
    }

    pub fn modifiers(&self, seat: Seat) -> impl Iterator<Item = &Modifier> {
        self.modifiers.iter().filter(move |modifier| modifier.bearer == seat)
    }

    pub(super) fn set_modifier(&mut self, new: Modifier) {
        let key = |modifier: &Modifier| (modifier.bearer, modifier.stat, modifier.origin);
        match self.modifiers.binary_search_by_key(&key(&new), key) {
            Ok(index) => {
                let old = std::mem::replace(&mut self.modifiers[index], new);
                self[old.bearer].shifts[old.stat as usize] -= old.percent;
            }
            Err(index) => {
                self.modifiers.insert(index, new);
                self[new.bearer].modifiers += 1;
            }
        }
        self[new.bearer].shifts[new.stat as usize] += new.percent;
    }

    /// Takes a turn off this fighter's modifiers, and tells of those that end.
    #[inline(never)]
    pub(super) fn age_modifiers(&mut self, seat: Seat, mut ended: impl FnMut(Modifier)) {
        let condition = &mut self.conditions[seat.index()];
        self.modifiers.retain_mut(|modifier| {
            modifier.turns -= u8::from(modifier.bearer == seat);
            if modifier.turns == 0 {
                condition.shifts[modifier.stat as usize] -= modifier.percent;
                condition.modifiers -= 1;
                ended(*modifier);
            }
            modifier.turns > 0
        });
    }

    pub(super) fn knock_out(&mut self, seat: Seat) {
        if std::mem::take(&mut self[seat]).modifiers > 0 {
            self.modifiers.retain(|modifier| modifier.bearer != seat);
        }
        self.living.remove(seat);
    }
}

/// By hand, so that `clone_from` reuses the lists: the solver copies states by the million.
impl Clone for State {
    fn clone(&self) -> Self {
        Self { conditions: self.conditions.clone(), modifiers: self.modifiers.clone(), ..*self }
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        match (self.conditions.as_mut_array::<2>(), source.conditions.as_array()) {
            (Some(duel), Some(new)) => *duel = *new,
            _ => self.conditions.clone_from(&source.conditions),
        }
        self.modifiers.clear();
        for &modifier in &source.modifiers {
            self.modifiers.push(modifier);
        }
        (self.order, self.living, self.first) = (source.order, source.living, source.first);
    }
}

/// By hand, in one wide word for each fighter: the solver spends much of its time here. What is
/// left out seldom tells two states apart on its own.
impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let add_turns = |mix: u64, modifier: &Modifier| mix << 3 ^ u64::from(modifier.turns);
        let shared = self.modifiers.iter().fold(self.order.fingerprint(), add_turns);
        for condition in &self.conditions {
            let Condition { hp, shield, burn, points, cooldowns, .. } = *condition;
            let amounts = hp.hundredths()
                ^ shield.hundredths().rotate_left(24)
                ^ burn.hundredths().rotate_left(44);
            let aura = condition.aura.map_or(0, |aura| aura.index() as u64 + 1);
            let timers =
                [condition.burn_turns, condition.frozen_turns, condition.freeze_immunity, 0];
            let counters = u32::from_le_bytes(cooldowns) ^ u32::from_le_bytes(timers) << 4;
            let rest = u64::from(counters) << 32 ^ u64::from(points) << 20 ^ aura << 16 ^ shared;
            hasher.write_u128(u128::from(amounts) << 64 | u128::from(rest));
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
