//! Setting off the triggers of a fighter's statuses, within limits that no rules can pass.

use joute_engine::{Chance, Log, Seat, Seats};

use super::{Borne, Event, Matchup, Scope, State, Turn};
use crate::statuses::Marks;
use crate::{Hp, Moment, Operation, Receiver, StatusId, Trigger};

/// A trigger may set off another, and so on, this many deep.
pub(crate) const MAX_DEPTH: u8 = 4;
/// Even a shallow chain can spread wide, so one move sets off no more triggers than this.
const MAX_TRIGGERS: u16 = 256;

/// What has been set off so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Chain {
    depth: u8,
    count: u16,
    /// The hit under way is a riposte.
    pub(super) is_answering: bool,
}

/// One trigger at work.
pub(crate) struct Firing {
    pub(crate) borne: Borne,
    pub(crate) moment: Moment,
    pub(crate) scope: Scope,
}

impl Matchup {
    #[inline]
    pub(crate) fn receivers(&self, state: &State, trigger: &Trigger, scope: &Scope) -> Seats {
        state.living.among(match trigger.receiver {
            Receiver::Bearer => Seats::only(scope.a),
            Receiver::Other => Seats::only(scope.b),
            Receiver::Allies => self.card(scope.a).allies,
            Receiver::Enemies => self.card(scope.a).enemies,
        })
    }
}

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    /// `other` is whom the moment concerns besides the bearer, and `damage` what its hit took.
    #[inline(always)]
    pub(super) fn trigger(
        &mut self,
        bearer: Seat,
        moment: Moment,
        other: Option<Seat>,
        damage: Hp,
    ) {
        self.fire(self.watching(bearer, moment), bearer, moment, other, damage);
    }

    /// Gives a bit for each of a fighter's statuses that has a trigger at this moment.
    #[inline(always)]
    pub(super) fn watching(&self, bearer: Seat, moment: Moment) -> u64 {
        let marks = Marks::moment(moment);
        if !(self.state.marks.has(marks) && self.state[bearer].marks.has(marks)) {
            return 0;
        }
        let watches = |borne: &&Borne| self.game.rules.status(borne.status).marks.has(marks);
        self.state.statuses(bearer).filter(watches).map(|borne| 1 << borne.status.0).sum()
    }

    #[inline(always)]
    pub(super) fn fire(
        &mut self,
        mut watching: u64,
        bearer: Seat,
        moment: Moment,
        other: Option<Seat>,
        damage: Hp,
    ) {
        while watching != 0 {
            self.fire_status(
                bearer,
                StatusId(watching.trailing_zeros() as u8),
                moment,
                other,
                damage,
            );
            watching &= watching - 1;
        }
    }

    #[inline(never)]
    fn fire_status(
        &mut self,
        bearer: Seat,
        status: StatusId,
        moment: Moment,
        other: Option<Seat>,
        damage: Hp,
    ) {
        let game = self.game;
        for trigger in game.rules.status(status).triggers.iter().filter(|it| it.moment == moment) {
            // An earlier trigger may have ended the status, its bearer or the battle.
            let Some(&borne) = self.state.status(bearer, status).filter(|it| it.is_in_force())
            else {
                return;
            };
            let Chain { depth, count, is_answering } = self.chain;
            if depth == MAX_DEPTH || count == MAX_TRIGGERS || game.outcome(self.state).is_some() {
                return;
            }
            let scope = Scope { damage, ..Scope::of(&borne, other.unwrap_or(borne.giver)) };
            let strikes = || trigger.operations.iter().any(|it| matches!(it, Operation::Strike(_)));
            if (is_answering && moment == Moment::Taking && strikes())
                || !game.is_in_effect(self.state, &borne)
                || trigger.condition.as_ref().is_some_and(|it| !game.holds(self.state, it, &scope))
                || !self.chance.percent(trigger.chance)
            {
                continue;
            }
            (self.chain.depth, self.chain.count) = (depth + 1, count + 1);
            self.operate(trigger, Firing { borne, moment, scope });
            self.chain.depth = depth;
        }
    }

    #[inline]
    fn operate(&mut self, trigger: &Trigger, mut firing: Firing) {
        let (game, Borne { bearer, status, .. }) = (self.game, firing.borne);
        if !trigger.operations.iter().all(Operation::names_its_status) {
            self.log.record(Event::Triggered { actor: bearer, status });
        }
        let is_for_several = matches!(trigger.receiver, Receiver::Allies | Receiver::Enemies);
        for operation in &trigger.operations {
            let receivers = match operation {
                Operation::End | Operation::LoseTurn => Seats::only(bearer),
                _ => game.receivers(self.state, trigger, &firing.scope),
            };
            for receiver in receivers {
                if is_for_several {
                    firing.scope.b = receiver;
                }
                if self.state.living.contains(receiver) && game.outcome(self.state).is_none() {
                    operation.apply(self, &firing, receiver);
                }
            }
        }
    }
}
