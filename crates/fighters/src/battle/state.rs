//! What changes during a battle.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use joute_engine::{Seat, Seats, Side};
use smallvec::SmallVec;

use super::Order;
use crate::rules::MAX_RESOURCES;
use crate::stat::MAX_STATS;
use crate::statuses::Marks;
use crate::{ElementId, Hp, MAX_SKILLS, ReactionId, Stat, StatusId};

#[derive(Debug, PartialEq, Eq)]
pub struct State {
    conditions: Box<[Condition]>,
    /// Both lists are everyone's, and sorted, so that the order in which things came does not tell
    /// states apart. Most duels have room in place, which spares the solver its allocations.
    pub(super) modifiers: SmallVec<[Modifier; 2]>,
    pub(super) statuses: SmallVec<[Borne; 2]>,
    /// These are everyone's together.
    pub(crate) marks: Marks,
    /// Whose turn it is, then who follows. Empty between rounds and once the battle is over.
    pub(super) order: Order,
    /// Each of these plays again once the turn under way is over.
    pub(super) owed_a_turn: Seats,
    /// This many were granted in the round.
    pub(super) extra_turns: u8,
    pub(super) living: Seats,
    pub(super) first: Side,
}

/// How one fighter is doing. One who is out has the default condition.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Condition {
    pub hp: Hp,
    pub shield: Hp,
    pub points: u32,
    /// How many own turns until each skill can be used.
    pub cooldowns: [u8; MAX_SKILLS],
    pub resources: [u32; MAX_RESOURCES],
    pub aura: Option<ElementId>,
    pub gauge: u16,
    /// Its gauge gained this much in the round.
    pub(super) pace: u16,
    /// The sum of its modifiers on each stat.
    pub(crate) shifts: [i16; MAX_STATS],
    pub(super) has_modifiers: bool,
    pub(crate) marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Modifier {
    pub(super) bearer: Seat,
    pub stat: Stat,
    pub(crate) origin: Origin,
    pub percent: i16,
    /// It ends with the last of this many of its bearer's turns, one under way included.
    pub turns: u8,
}

/// A modifier replaces the one of the same origin on the same stat, and adds to the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Origin {
    Reaction(ReactionId),
    Skill(Seat, super::Action),
    Status(StatusId),
}

/// A status on a fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Borne {
    pub(crate) bearer: Seat,
    pub status: StatusId,
    pub(crate) giver: Seat,
    /// Its P, to a hundredth.
    pub amount: Hp,
    pub stacks: u8,
    /// They are counted as a modifier's are. With none left, only the immunity remains.
    pub(crate) turns: u8,
    /// The bearer has this many moves to make before it can be given the status again.
    pub immunity: u8,
}

impl Borne {
    /// A passive has this many turns, and never loses one.
    pub(crate) const FOR_GOOD: u8 = u8::MAX;

    #[inline]
    pub fn is_in_force(&self) -> bool {
        self.turns > 0
    }

    #[inline]
    pub fn is_for_good(&self) -> bool {
        self.turns == Self::FOR_GOOD
    }
}

impl Condition {
    /// Gives a bit for each skill that is cooling down, eight skills at a time.
    #[inline(always)]
    pub(super) fn cooling(&self) -> u32 {
        const ONES: u64 = u64::MAX / 255;
        let (eights, _) = self.cooldowns.as_chunks();
        eights.iter().rfold(0, |later, &eight| {
            // A cooldown is below 128, so adding 127 sets its byte's top bit unless it is 0. The
            // product then gathers those bits in the top byte.
            let waiting = (u64::from_le_bytes(eight) + 127 * ONES) >> 7 & ONES;
            later << 8 | (waiting.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32
        })
    }
}

impl State {
    pub(super) fn new(conditions: impl Iterator<Item = Condition>, first: Side) -> Self {
        let conditions: Box<[_]> = conditions.collect();
        Self {
            living: (0..conditions.len()).map(Seat::new).collect(),
            conditions,
            modifiers: SmallVec::new(),
            statuses: SmallVec::new(),
            marks: Marks::default(),
            order: Order::default(),
            owed_a_turn: Seats::default(),
            extra_turns: 0,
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

    #[inline]
    pub(crate) fn living(&self) -> Seats {
        self.living
    }

    pub fn modifiers(&self, seat: Seat) -> impl Iterator<Item = &Modifier> {
        self.modifiers.iter().filter(move |modifier| modifier.bearer == seat)
    }

    /// Those of which only an immunity is left come too.
    #[inline]
    pub fn statuses(&self, seat: Seat) -> impl Iterator<Item = &Borne> {
        self.statuses.iter().filter(move |borne| borne.bearer == seat)
    }

    #[inline]
    pub fn status(&self, seat: Seat, status: StatusId) -> Option<&Borne> {
        self.statuses(seat).find(|borne| borne.status == status)
    }

    pub(super) fn set_modifier(&mut self, new: Modifier) {
        let key = |modifier: &Modifier| (modifier.bearer, modifier.stat, modifier.origin);
        match self.modifiers.binary_search_by_key(&key(&new), key) {
            Ok(index) => self.modifiers[index] = new,
            Err(index) => self.modifiers.insert(index, new),
        }
        self.sum_modifiers(new.bearer);
    }

    /// Ends those of a fighter's modifiers for which `stays` is false.
    #[inline(never)]
    pub(super) fn keep_modifiers(
        &mut self,
        seat: Seat,
        mut stays: impl FnMut(&mut Modifier) -> bool,
    ) {
        let before = self.modifiers.len();
        self.modifiers.retain_mut(|modifier| modifier.bearer != seat || stays(modifier));
        if self.modifiers.len() < before {
            self.sum_modifiers(seat);
        }
    }

    fn sum_modifiers(&mut self, seat: Seat) {
        let condition = &mut self.conditions[seat.index()];
        (condition.shifts, condition.has_modifiers) = Default::default();
        for modifier in self.modifiers.iter().filter(|modifier| modifier.bearer == seat) {
            let shift = &mut condition.shifts[modifier.stat.index()];
            (*shift, condition.has_modifiers) = (shift.saturating_add(modifier.percent), true);
        }
    }

    pub(super) fn set_marks(&mut self, seat: Seat, marks: Marks) {
        self[seat].marks = marks;
        self.marks = self.conditions.iter().map(|own| own.marks).fold(marks, Marks::and);
    }

    pub(super) fn knock_out(&mut self, seat: Seat) {
        let condition = std::mem::take(&mut self[seat]);
        if condition.has_modifiers {
            self.modifiers.retain(|modifier| modifier.bearer != seat);
        }
        if condition.marks != Marks::default() {
            self.statuses.retain(|borne| borne.bearer != seat);
            self.set_marks(seat, Marks::default());
        }
        self.living.remove(seat);
        self.owed_a_turn.remove(seat);
    }
}

/// By hand, so that `clone_from` reuses the lists: the solver copies states by the million.
impl Clone for State {
    fn clone(&self) -> Self {
        Self {
            conditions: self.conditions.clone(),
            modifiers: SmallVec::from_slice(&self.modifiers),
            statuses: SmallVec::from_slice(&self.statuses),
            ..*self
        }
    }

    #[inline(always)]
    fn clone_from(&mut self, source: &Self) {
        match (self.conditions.as_mut_array::<2>(), source.conditions.as_array()) {
            (Some(duel), Some(new)) => *duel = *new,
            _ => self.conditions.clone_from(&source.conditions),
        }
        self.modifiers.clear();
        source.modifiers.iter().for_each(|&modifier| self.modifiers.push(modifier));
        self.statuses.clear();
        source.statuses.iter().for_each(|&borne| self.statuses.push(borne));
        (self.order, self.living, self.first) = (source.order, source.living, source.first);
        (self.marks, self.owed_a_turn) = (source.marks, source.owed_a_turn);
        self.extra_turns = source.extra_turns;
    }
}

/// By hand, in one wide word for each fighter: the solver spends much of its time here. What is
/// left out seldom tells two states apart on its own.
impl Hash for State {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let mix = |mix: u64, more: u64| mix.rotate_left(11) ^ more;
        let modifiers = self.modifiers.iter().map(|modifier| u64::from(modifier.turns));
        let statuses = self.statuses.iter().map(|borne| {
            let counts = [borne.turns, borne.stacks ^ borne.immunity << 4, borne.status.0, 0];
            borne.amount.hundredths() << 24 ^ u64::from(u32::from_le_bytes(counts))
        });
        let shared = modifiers.chain(statuses).fold(self.order.fingerprint(), mix);
        for condition in &self.conditions {
            let Condition { hp, shield, points, cooldowns, resources, gauge, .. } = *condition;
            let resources = resources.into_iter().map(u64::from).fold(gauge.into(), mix);
            let amounts =
                hp.hundredths() ^ shield.hundredths().rotate_left(24) ^ resources.rotate_left(40);
            let aura = condition.aura.map_or(0, |aura| aura.index() as u64 + 1);
            let cooldowns = u128::from_le_bytes(cooldowns);
            let cooldowns = (cooldowns as u64 ^ (cooldowns >> 60) as u64).rotate_left(32);
            let rest = cooldowns ^ u64::from(points) << 20 ^ aura << 16 ^ shared;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_skill_that_is_cooling_down_has_its_bit() {
        let longest = crate::fields::COOLDOWN.max as u8;
        for bits in 0..1 << MAX_SKILLS {
            for turns in [1, longest] {
                let cooldowns = std::array::from_fn(|at| turns * (bits >> at & 1) as u8);
                assert_eq!(Condition { cooldowns, ..Condition::default() }.cooling(), bits);
            }
        }
    }
}
