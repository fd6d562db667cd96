//! The rules of a battle.
//!
//! In each turn the party chooses, then the troop does, and then everyone acts in the order of
//! their speed. Where MV and MZ differ, the rule says so.

mod action;
mod auto;
mod damage;
mod effects;
mod evaluation;
mod event;
mod patterns;
mod state;
mod statuses;
mod turn;
mod who;

use joute_engine::{
    Chance, Figures, Game, Log, Measured, Scored, Seat, Seats, Side, Status, Teams,
};
use smallvec::SmallVec;

pub(crate) use damage::Blow;
pub use event::{Cause, Event};
pub use state::State;
pub(crate) use state::{Action, Battler, Phase, STRIPPED, Seated, TAUGHT};
use who::Who;

use crate::data::{GUARD, Scope};
use crate::fight::{Slot, Technique};
use crate::traits::Sort;
use crate::{Fight, Gauge, Id, Param, TURN_LIMIT};

/// What an actor is told to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// The engine's Auto Battle chooses.
    Auto,
    /// A skill has a target if the game asks the player for one.
    Use { skill: Id, target: Option<Seat> },
}

/// A battle while the rules move it on.
struct Run<'a, C, L> {
    fight: &'a Fight,
    state: &'a mut State,
    chance: &'a mut C,
    log: &'a mut L,
    /// MV does not give back a state that the same hit has removed.
    removed: SmallVec<[(Seat, Id); 4]>,
}

impl<'a, C: Chance, L: Log<Event>> Run<'a, C, L> {
    #[inline]
    fn new(fight: &'a Fight, state: &'a mut State, chance: &'a mut C, log: &'a mut L) -> Self {
        Self { fight, state, chance, log, removed: SmallVec::new() }
    }

    #[inline(always)]
    fn who(&self, seat: Seat) -> Who<'_> {
        self.fight.who(self.state, seat)
    }

    #[inline(always)]
    fn battler(&mut self, seat: Seat) -> &mut Battler {
        &mut self.state.battlers[seat]
    }
}

impl Fight {
    /// What the actor's commands offer. The attack is always there, though it may come to nothing.
    #[inline]
    pub(crate) fn menu<'a>(
        &'a self,
        state: &'a State,
        seat: Seat,
    ) -> impl Iterator<Item = (Slot, &'a Technique)> {
        let (who, attack) = (self.who(state, seat), self.who(state, seat).attack());
        (0..).zip(&self.repertoires[seat].techniques).filter(move |&(slot, technique)| {
            let is_listed =
                || who.knows(technique) && who.has(Sort::AddSkillType, technique.skill.family);
            Some(slot) == attack
                || (who.can_use(technique) && (technique.id == GUARD || is_listed()))
        })
    }

    /// Those whom a scope may reach now.
    #[inline]
    pub(crate) fn candidates(&self, state: &State, user: Seat, scope: Scope) -> Seats {
        let friends = self.friends_of(user);
        match scope {
            Scope::Nobody => Seats::default(),
            Scope::Opponent | Scope::Opponents | Scope::RandomOpponents(_) => {
                state.alive.without(friends)
            }
            Scope::Friend | Scope::Friends => state.alive.among(friends),
            Scope::DeadFriend | Scope::DeadFriends => state.dead.among(friends),
            Scope::User => Seats::only(user),
            Scope::AnyFriend | Scope::AllFriends => {
                friends.filter(|&it| state.is_present(it)).collect()
            }
            Scope::Everyone => state.alive,
        }
    }

    /// Each way to aim a technique, of which there is at least one.
    pub(crate) fn aims(
        &self,
        state: &State,
        user: Seat,
        technique: &Technique,
    ) -> impl Iterator<Item = Move> + use<> {
        let (skill, scope) = (technique.id, technique.skill.scope);
        let targets = if scope.needs_a_target() {
            self.candidates(state, user, scope)
        } else {
            Seats::default()
        };
        let unaimed = targets.is_empty().then_some(None);
        targets.map(Some).chain(unaimed).map(move |target| Move::Use { skill, target })
    }
}

impl Game for Fight {
    type State = State;
    type Move = Move;
    type Event = Event;

    fn round_limit(&self) -> u32 {
        TURN_LIMIT
    }

    fn start(&self, chance: &mut impl Chance, log: &mut impl Log<Event>) -> State {
        let mut state = self.start.clone();
        Run::new(self, &mut state, chance, log).begin();
        state
    }

    #[inline]
    fn status(&self, state: &State) -> Status {
        match state.phase {
            Phase::BetweenTurns => Status::BetweenRounds,
            Phase::Input(_) => Status::Turn(Side::Left),
            Phase::Over(outcome) => Status::Over(outcome),
        }
    }

    fn open_round(&self, state: &mut State, chance: &mut impl Chance, log: &mut impl Log<Event>) {
        Run::new(self, state, chance, log).open_turn();
    }

    fn moves(&self, state: &State) -> impl Iterator<Item = Move> {
        let mut moves = Vec::new();
        if let Some(seat) = state.chooser() {
            moves.extend(self.menu(state, seat).flat_map(|(_, own)| self.aims(state, seat, own)));
            moves.push(Move::Auto);
        }
        moves.into_iter()
    }

    #[inline]
    fn play(
        &self,
        state: &mut State,
        chosen: Move,
        chance: &mut impl Chance,
        log: &mut impl Log<Event>,
    ) {
        if let Some(seat) = state.chooser() {
            Run::new(self, state, chance, log).command(seat, chosen);
        }
    }
}

impl Measured for Fight {
    const UNITS_PER_POINT: u64 = 1;

    fn full_health(&self) -> Teams<u64> {
        self.combatants.map(|_, own| own.params[Param::Mhp as usize] as u64)
    }

    /// Those who have escaped count for nothing, and nobody for more than at the start.
    fn health(&self, state: &State, seats: Seats) -> u64 {
        let hp = |seat| state.battler(seat).hp.min(self.start.battler(seat).hp) as u64;
        seats.among(state.alive).map(hp).sum()
    }
}

impl Scored for Fight {
    /// It is whoever used the last skill, to whom that skill's effects are due.
    type Memory = Seat;

    fn score(event: Event, last_user: &mut Seat, figures: &mut [Figures]) {
        let (by, target, change) = match event {
            Event::Uses { user, .. } => return *last_user = user,
            Event::Counters { who, .. } | Event::Reflects { who, .. } => {
                return figures[who.index()].reactions += 1;
            }
            Event::Hits { user, target, gauge: Gauge::Hp, before, after, .. } => {
                (user, target, after - before)
            }
            Event::Gains { who, gauge: Gauge::Hp, cause, before, after, .. } => {
                (if cause == Cause::Effect { *last_user } else { who }, who, after - before)
            }
            _ => return,
        };
        let amount = u128::from(change.unsigned_abs());
        if change > 0 {
            figures[by.index()].healing += amount;
        } else {
            figures[target.index()].taken += amount;
            figures[by.index()].dealt += if by == target { 0 } else { amount };
        }
    }
}
