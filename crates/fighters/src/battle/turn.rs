//! A fighter's turn: cooldowns drop, its burn hurts, it moves unless frozen, its modifiers age.

use joute_engine::{Chance, Log, Seat, Seats};

use super::state::Origin;
use super::{Action, Event, Matchup, Modifier, Move, Order, State};
use crate::{Hp, Kind, Skill, Stat, StatChange};

/// All that the rules work on.
pub(super) struct Turn<'a, C, L> {
    pub(super) game: &'a Matchup,
    pub(super) state: &'a mut State,
    pub(super) chance: &'a mut C,
    pub(super) log: &'a mut L,
}

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    /// Opens turn after turn, until a fighter has a move to choose or the round is over.
    #[inline]
    pub(super) fn reach_decision(&mut self) {
        while let Some(seat) = self.state.actor() {
            if self.state.living.contains(seat) && self.open(seat) {
                return;
            }
            self.close(seat);
        }
    }

    #[inline]
    pub(super) fn play(&mut self, chosen: Move) {
        let Some(actor) = self.state.actor() else { return };
        let (game, Move { action, target }) = (self.game, chosen);
        let skill = game.skill(actor, action);
        self.pay(actor, action, skill);
        self.log.record(Event::Moved { actor, chosen, points: self.state[actor].points });

        let targets =
            target.map_or_else(|| game.within_reach(self.state, actor, action), Seats::only);
        let origin = Origin::Skill(actor, action);
        for target in targets {
            match skill.kind {
                Kind::Hit => self.hit(actor, target, skill, origin),
                Kind::Heal => self.heal(actor, target, skill),
                Kind::Shield => self.shield(actor, target, skill),
                Kind::Boost => {}
            }
        }
        if !skill.effects.boosts.is_empty() && game.winner(self.state).is_none() {
            for receiver in if skill.kind == Kind::Hit { Seats::only(actor) } else { targets } {
                self.modify(receiver, &skill.effects.boosts, origin);
            }
        }
        self.close(actor);
        self.reach_decision();
    }

    /// Whether the fighter gets to move.
    #[inline]
    fn open(&mut self, seat: Seat) -> bool {
        let condition = &mut self.state[seat];
        condition.cooldowns = condition.cooldowns.map(|turns| turns.saturating_sub(1));
        if condition.burn_turns > 0 {
            self.suffer_burn(seat);
            if !self.state.living.contains(seat) {
                return false;
            }
        }
        let condition = &mut self.state[seat];
        if condition.frozen_turns == 0 {
            return true;
        }
        condition.frozen_turns -= 1;
        self.log.record(Event::TurnLost { target: seat, turns_left: condition.frozen_turns });
        false
    }

    fn suffer_burn(&mut self, target: Seat) {
        let condition = &mut self.state[target];
        let damage = condition.burn.min(condition.hp);
        condition.hp -= damage;
        condition.burn_turns -= 1;
        if condition.burn_turns == 0 {
            condition.burn = Hp::ZERO;
        }
        self.log.record(Event::Burned { target, damage, hp: condition.hp });
        self.falls(target);
    }

    #[inline]
    fn close(&mut self, seat: Seat) {
        // An empty order here means that the battle ended during this turn.
        if self.state.order.next().is_none() || self.state.modifiers(seat).next().is_none() {
            return;
        }
        self.state.modifiers.retain(|modifier| {
            modifier.turns -= u8::from(modifier.bearer == seat);
            if modifier.turns == 0 {
                let Modifier { stat, percent, .. } = *modifier;
                self.log.record(Event::ModifierEnded { target: seat, stat, percent });
            }
            modifier.turns > 0
        });
    }

    #[inline]
    fn pay(&mut self, actor: Seat, action: Action, skill: &Skill) {
        let condition = &mut self.state[actor];
        condition.freeze_immunity = condition.freeze_immunity.saturating_sub(1);
        let Action::Skill(index) = action else { return };
        condition.cooldowns[usize::from(index)] = skill.cooldown;
        condition.points = match action {
            Action::ULTIMATE => condition.points.saturating_sub(skill.points),
            _ => (condition.points + skill.points).min(self.game.points_ceiling(actor)),
        };
    }

    fn support_amount(&self, actor: Seat, skill: &Skill) -> Hp {
        Hp::percent_of(self.game.stat(self.state, actor, Stat::Attack), skill.power)
    }

    fn heal(&mut self, actor: Seat, target: Seat, skill: &Skill) {
        let missing = self.game.teams[target].max_hp - self.state[target].hp;
        let amount = self.support_amount(actor, skill).min(missing);
        self.state[target].hp += amount;
        self.log.record(Event::Healed { actor, target, amount, hp: self.state[target].hp });
    }

    fn shield(&mut self, actor: Seat, target: Seat, skill: &Skill) {
        let shield = self.support_amount(actor, skill).max(self.state[target].shield);
        self.state[target].shield = shield;
        self.log.record(Event::Shielded { target, shield });
    }

    pub(super) fn modify(&mut self, bearer: Seat, changes: &[StatChange], origin: Origin) {
        // The turn under way is about to age the modifier, and must not count.
        let under_way = u8::from(self.state.actor() == Some(bearer));
        for &change in changes {
            let StatChange { stat, percent, turns } = change;
            self.state.set_modifier(Modifier {
                bearer,
                stat,
                origin,
                percent,
                turns: turns + under_way,
            });
            self.log.record(Event::Modified { target: bearer, change });
        }
    }

    /// Takes the fighter out if it has no PV left, and ends the battle if it was its side's last.
    #[inline]
    pub(super) fn falls(&mut self, target: Seat) -> bool {
        let is_out = self.state[target].hp == Hp::ZERO;
        if is_out {
            self.state.knock_out(target);
            self.log.record(Event::KnockedOut { target });
            if self.game.winner(self.state).is_some() {
                self.state.order = Order::default();
            }
        }
        is_out
    }
}
