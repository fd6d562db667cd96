//! A fighter's turn: cooldowns drop, resources return, statuses act, it moves, and what lasts ages.

use joute_engine::{Chance, Log, Seat};

use super::triggers::Chain;
use super::{Borne, Event, Matchup, Modifier, Move, State};
use crate::statuses::Marks;
use crate::{Hp, Moment, ResourceId, TurnOrder};

/// A round has no more, so that it ends whatever the rules grant.
pub(crate) const MAX_EXTRA_TURNS: u8 = 16;

/// All that the rules work on.
pub(crate) struct Turn<'a, C, L> {
    pub(crate) game: &'a Matchup,
    pub(crate) state: &'a mut State,
    pub(super) chance: &'a mut C,
    pub(super) log: &'a mut L,
    pub(super) chain: Chain,
    /// It takes the turn that is starting.
    hindrance: Option<Borne>,
}

impl<'a, C: Chance, L: Log<Event>> Turn<'a, C, L> {
    #[inline(always)]
    pub(super) fn new(
        game: &'a Matchup,
        state: &'a mut State,
        chance: &'a mut C,
        log: &'a mut L,
    ) -> Self {
        Self { game, state, chance, log, chain: Chain::default(), hindrance: None }
    }

    pub(super) fn start_battle(&mut self) {
        for seat in self.state.living {
            self.chain = Chain::default();
            self.trigger(seat, Moment::BattleStart, None, Hp::ZERO);
        }
    }

    /// Opens turn after turn, until a fighter has a move to choose or the round is over.
    #[inline(always)]
    pub(super) fn reach_decision(&mut self) {
        while let Some(seat) = self.state.actor() {
            if self.state.living.contains(seat) && self.open(seat) {
                return;
            }
            self.close(seat);
        }
    }

    #[inline(always)]
    pub(super) fn play(&mut self, chosen: Move) {
        let Some(actor) = self.state.actor() else { return };
        self.use_skill(actor, chosen);
        self.close(actor);
        self.reach_decision();
    }

    /// Whether the fighter gets to move.
    #[inline(always)]
    pub(super) fn open(&mut self, seat: Seat) -> bool {
        self.chain = Chain::default();
        let (game, condition) = (self.game, &mut self.state[seat]);
        condition.cooldowns = condition.cooldowns.map(|turns| turns.saturating_sub(1));
        for (at, resource) in game.rules.resources().iter().enumerate() {
            let (held, most) = (&mut condition.resources[at], game.card(seat).resources[at]);
            *held = (*held + resource.regen).min(most);
        }
        if condition.marks.has(Marks::moment(Moment::TurnStart)) && !self.bear_statuses(seat) {
            return false;
        }
        let is_usable = |own| game.allows(self.state, seat, own).is_ok();
        let passes =
            game.rules.basic_strike.is_none() && !game.card(seat).techniques.iter().any(is_usable);
        if passes {
            self.log.record(Event::Passed { actor: seat });
        }
        !passes
    }

    /// Whether its statuses leave the fighter its move.
    fn bear_statuses(&mut self, target: Seat) -> bool {
        self.trigger(target, Moment::TurnStart, None, Hp::ZERO);
        let goes_on = self.state.living.contains(target) && self.state.actor().is_some();
        match self.hindrance.take() {
            Some(cause) if goes_on => {
                let turns_left = if cause.is_for_good() { 0 } else { cause.turns - 1 };
                self.log.record(Event::TurnLost { target, status: cause.status, turns_left });
                false
            }
            _ => goes_on,
        }
    }

    pub(crate) fn lose_turn(&mut self, cause: &Borne) {
        self.hindrance.get_or_insert(*cause);
    }

    #[inline(always)]
    fn close(&mut self, seat: Seat) {
        self.trigger(seat, Moment::TurnEnd, None, Hp::ZERO);
        // An empty order here means that the battle ended during this turn.
        if self.state.order.next().is_none() {
            return;
        }
        if self.state[seat].has_modifiers {
            self.keep_modifiers(seat, |modifier| {
                modifier.turns -= 1;
                modifier.turns > 0
            });
        }
        if self.state[seat].marks.has(Marks::AGES) {
            self.age_statuses(seat);
        }
        if let Some(owed) = self.state.owed_a_turn.next() {
            self.state.order.push_front(owed);
        } else if self.game.rules.order == TurnOrder::Gauge
            && self.state.actor().is_none()
            && self.state.has_a_full_gauge()
        {
            self.game.queue_turns(self.state);
        }
    }

    #[inline]
    pub(super) fn keep_modifiers(&mut self, target: Seat, stays: impl Fn(&mut Modifier) -> bool) {
        self.state.keep_modifiers(target, |modifier| {
            let (stays, Modifier { stat, percent, .. }) = (stays(modifier), *modifier);
            if !stays {
                self.log.record(Event::ModifierEnded { target, stat, percent });
            }
            stays
        });
    }

    pub(crate) fn grant_extra_turn(&mut self, target: Seat) {
        if self.state.extra_turns < MAX_EXTRA_TURNS && !self.state.owed_a_turn.contains(target) {
            self.state.extra_turns += 1;
            self.state.owed_a_turn.insert(target);
            self.log.record(Event::ExtraTurn { target });
        }
    }

    /// It stays between nothing and the fighter's most.
    pub(crate) fn change_resource(&mut self, target: Seat, resource: ResourceId, change: i32) {
        let held = &mut self.state[target].resources[resource.index()];
        let most = self.game.card(target).resources[resource.index()];
        let value = held.saturating_add_signed(change).min(most);
        let change = value.wrapping_sub(std::mem::replace(held, value)) as i32;
        if change != 0 {
            self.log.record(Event::ResourceChanged { target, resource, change, value });
        }
    }
}
