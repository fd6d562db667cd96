//! All of a battle that changes.

use std::hash::{Hash, Hasher};
use std::ops::{Index, IndexMut};

use joute_engine::{MAX_TEAM, Outcome, Seat, Seats};
use smallvec::SmallVec;

use crate::data::{Expiry, Restriction};
use crate::fight::{Build, Slot};
use crate::traits::{Marks, Stat};
use crate::{Fight, Gauge, Id, MAX_ACTIONS, Param};

/// A state has taken some of its equipment off.
pub(crate) const STRIPPED: Marks = 1 << 63;
/// It has learnt a skill in this battle.
pub(crate) const TAUGHT: Marks = 1 << 62;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub(crate) battlers: Battlers,
    /// Those who have escaped are neither alive nor dead.
    pub(crate) alive: Seats,
    pub(crate) dead: Seats,
    pub(crate) phase: Phase,
    /// How many turns have begun. Unlike other games' rounds it is here, since action patterns read it.
    pub(crate) turns: u32,
    /// The variables that formulas have set, each with its value's bits.
    pub(crate) variables: Vec<(Id, u64)>,
}

/// A value for every seat that there could be, so that no index needs checking.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Seated<T>([T; 2 * MAX_TEAM]);

impl<T> Index<Seat> for Seated<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, seat: Seat) -> &T {
        &self.0[seat.index() % (2 * MAX_TEAM)]
    }
}

impl<T> IndexMut<Seat> for Seated<T> {
    #[inline(always)]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat.index() % (2 * MAX_TEAM)]
    }
}

/// Like [`Seated`], on the heap.
#[derive(Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Battlers(Box<[Battler; 2 * MAX_TEAM]>);

impl Clone for Battlers {
    /// A derived clone would go through the stack and copy the empty seats, which takes a third of
    /// a short battle. Whoever is seated has at least 1 as its most HP.
    fn clone(&self) -> Self {
        let seated = self.0.iter().take_while(|battler| battler.most(Gauge::Hp) > 0).count();
        let mut battlers = Vec::with_capacity(self.0.len());
        battlers.extend_from_slice(&self.0[..seated]);
        battlers.extend((seated..self.0.len()).map(|_| Battler::default()));
        Self(battlers.try_into().expect("the length is the same"))
    }
}

impl Index<Seat> for Battlers {
    type Output = Battler;

    #[inline(always)]
    fn index(&self, seat: Seat) -> &Battler {
        &self.0[seat.index() % (2 * MAX_TEAM)]
    }
}

impl IndexMut<Seat> for Battlers {
    #[inline(always)]
    fn index_mut(&mut self, seat: Seat) -> &mut Battler {
        &mut self.0[seat.index() % (2 * MAX_TEAM)]
    }
}

/// The stats that every hit reads, with the battler's states. They follow from the rest of the
/// battler, so they have no say in whether two are equal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Stats(pub(crate) [f64; Stat::KEPT]);

impl PartialEq for Stats {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Stats {}

impl Hash for Stats {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Phase {
    BetweenTurns,
    /// This actor has an action to choose.
    Input(Seat),
    Over(Outcome),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Battler {
    pub(crate) hp: i32,
    pub(crate) mp: i32,
    pub(crate) tp: i32,
    /// This and the next five follow from the rest, and are kept up with it.
    pub(crate) params: [i32; 8],
    /// What its states, buffs and growth have a say in.
    pub(crate) marks: Marks,
    /// What any of its traits has a say in, its build's included.
    pub(crate) all_marks: Marks,
    pub(crate) stats: Stats,
    /// There is none if the project lacks that skill.
    pub(crate) attack: Option<Slot>,
    pub(crate) restriction: Restriction,
    /// It is an index in the fight's builds.
    pub(crate) build: u16,
    /// They are in the order of their priority.
    pub(crate) states: SmallVec<[Borne; 4]>,
    /// Each goes from -2 to 2.
    pub(crate) buffs: [i8; 8],
    pub(crate) buff_turns: [u16; 8],
    pub(crate) gains: Option<Box<Gains>>,
    pub(crate) agenda: Agenda,
}

/// What effects have given for good, which few battles see.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Gains {
    pub(crate) params: [i32; 8],
    pub(crate) skills: Vec<Id>,
}

/// A state on a battler.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Borne {
    pub(crate) id: Id,
    pub(crate) turns: u16,
    pub(crate) expiry: Expiry,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Action {
    /// Without one, the battler does nothing.
    pub(crate) slot: Option<Slot>,
    /// Without one, the scope or luck decides.
    pub(crate) target: Option<Seat>,
}

/// A battler's actions in this turn.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Agenda {
    actions: [Action; MAX_ACTIONS],
    count: u8,
    chosen: u8,
    done: u8,
}

impl Agenda {
    #[inline]
    pub(crate) fn open(&mut self, count: usize) {
        (self.count, self.chosen, self.done) = (count.min(MAX_ACTIONS) as u8, 0, 0);
    }

    #[inline]
    pub(crate) fn needs_a_choice(&self) -> bool {
        self.chosen < self.count
    }

    #[inline]
    pub(crate) fn choose(&mut self, action: Action) {
        self.actions[usize::from(self.chosen) % MAX_ACTIONS] = action;
        self.chosen += 1;
    }

    /// A formula that Auto Battle tries may cost the actor its actions. It then keeps only what is
    /// proposed after that.
    #[inline]
    pub(crate) fn propose(&mut self, action: Action) {
        self.count = self.count.max(1);
        self.actions[usize::from(self.chosen) % MAX_ACTIONS] = action;
    }

    #[inline]
    pub(crate) fn confirm(&mut self) {
        self.chosen += u8::from(self.needs_a_choice());
    }

    #[inline]
    pub(crate) fn chosen(&self) -> &[Action] {
        &self.actions[..usize::from(self.chosen)]
    }

    #[inline]
    pub(crate) fn take_next(&mut self) -> Option<Action> {
        if self.done == self.chosen {
            return None;
        }
        let action = self.actions[usize::from(self.done) % MAX_ACTIONS];
        self.done += 1;
        Some(action)
    }
}

impl Battler {
    pub(crate) fn fresh(fight: &Fight, seat: Seat) -> Self {
        let mut battler = Self { build: seat.index() as u16, ..Self::default() };
        battler.take_stats(&fight.builds[seat.index()]);
        battler.params = Param::ALL.map(|param| fight.who_is(&battler, seat).work_out(param));
        [battler.hp, battler.mp] = [Param::Mhp, Param::Mmp].map(|param| battler.param(param));
        battler
    }

    /// Its stats become its build's, as if it had no state.
    #[inline]
    pub(super) fn take_stats(&mut self, build: &Build) {
        self.stats.0.copy_from_slice(&build.stats[..Stat::KEPT]);
        self.all_marks = build.traits.marks;
    }

    #[inline]
    pub(crate) fn param(&self, param: Param) -> i32 {
        self.params[param as usize]
    }

    #[inline]
    pub(crate) fn gauge(&self, gauge: Gauge) -> i32 {
        match gauge {
            Gauge::Hp => self.hp,
            Gauge::Mp => self.mp,
            Gauge::Tp => self.tp,
        }
    }

    #[inline]
    pub(crate) fn gauge_mut(&mut self, gauge: Gauge) -> &mut i32 {
        match gauge {
            Gauge::Hp => &mut self.hp,
            Gauge::Mp => &mut self.mp,
            Gauge::Tp => &mut self.tp,
        }
    }

    #[inline]
    pub(crate) fn most(&self, gauge: Gauge) -> i32 {
        match gauge {
            Gauge::Hp => self.param(Param::Mhp),
            Gauge::Mp => self.param(Param::Mmp),
            Gauge::Tp => crate::data::MAX_TP,
        }
    }

    #[inline]
    pub(crate) fn share(&self, gauge: Gauge) -> f64 {
        f64::from(self.gauge(gauge)) / f64::from(self.most(gauge).max(1))
    }

    #[inline]
    pub(crate) fn has_state(&self, state: Id) -> bool {
        self.states.iter().any(|borne| borne.id == state)
    }

    #[inline]
    pub(crate) fn can_move(&self) -> bool {
        self.restriction != Restriction::CannotMove
    }

    #[inline]
    pub(crate) fn is_confused(&self) -> bool {
        self.restriction != Restriction::Free && self.can_move()
    }
}

impl State {
    pub(crate) fn new(everyone: Seats) -> Self {
        let (battlers, variables, phase) = (Battlers::default(), Vec::new(), Phase::BetweenTurns);
        Self { battlers, alive: everyone, dead: Seats::default(), phase, turns: 0, variables }
    }

    #[inline]
    pub(crate) fn battler(&self, seat: Seat) -> &Battler {
        &self.battlers[seat]
    }

    #[inline]
    pub(crate) fn is_present(&self, seat: Seat) -> bool {
        self.alive.contains(seat) || self.dead.contains(seat)
    }

    /// It is alive, with under a quarter of its HP.
    #[inline]
    pub(crate) fn is_dying(&self, seat: Seat) -> bool {
        let battler = self.battler(seat);
        self.alive.contains(seat)
            && 4 * i64::from(battler.hp) < i64::from(battler.param(Param::Mhp))
    }

    pub fn gauge(&self, seat: Seat, gauge: Gauge) -> i32 {
        self.battler(seat).gauge(gauge)
    }

    /// It is with the battler's states and buffs.
    pub fn param(&self, seat: Seat, param: Param) -> i32 {
        self.battler(seat).param(param)
    }

    /// Its states come in the order of their priority.
    pub fn states(&self, seat: Seat) -> impl Iterator<Item = Id> {
        self.battler(seat).states.iter().map(|borne| borne.id)
    }

    /// Those who are neither dead nor gone.
    pub fn alive(&self) -> Seats {
        self.alive
    }

    /// The actor who has an action to choose, if any.
    pub fn chooser(&self) -> Option<Seat> {
        if let Phase::Input(seat) = self.phase { Some(seat) } else { None }
    }
}
