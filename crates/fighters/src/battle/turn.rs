//! A fighter's turn: cooldowns drop, its burn hurts, it moves unless frozen, its modifiers age.

use joute_engine::{Chance, Log, Seat, Seats};

use super::state::Origin;
use super::{Action, Event, Matchup, Modifier, Move, Order, State};
use crate::{Hp, Kind, SKILLS, StatChange};

/// All that the rules work on.
pub(super) struct Turn<'a, C, L> {
    pub(super) game: &'a Matchup,
    pub(super) state: &'a mut State,
    pub(super) chance: &'a mut C,
    pub(super) log: &'a mut L,
}

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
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
        let (game, action) = (self.game, chosen.action);
        let technique = game.card(actor).technique(action);
        self.pay(actor, action);
        self.log.record(Event::Moved { actor, chosen, points: self.state[actor].points });

        let targets = game.landing(self.state, actor, chosen);
        for target in targets {
            match technique.kind {
                Kind::Hit => self.hit(actor, action, target),
                Kind::Heal => self.heal(actor, action, target),
                Kind::Shield => self.shield(actor, action, target),
                Kind::Boost => {}
            }
        }
        if technique.boosts && game.winner(self.state).is_none() {
            let boosts = &game.skill(actor, action).effects.boosts;
            for receiver in if technique.kind == Kind::Hit { Seats::only(actor) } else { targets } {
                self.modify(receiver, boosts, Origin::Skill(actor, action));
            }
        }
        self.close(actor);
        self.reach_decision();
    }

    /// Whether the fighter gets to move.
    #[inline(always)]
    fn open(&mut self, seat: Seat) -> bool {
        let condition = &mut self.state[seat];
        condition.cooldowns = one_turn_later(condition.cooldowns);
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

    #[inline]
    fn suffer_burn(&mut self, target: Seat) {
        let condition = &mut self.state[target];
        let damage = condition.lose(condition.burn);
        condition.burn_turns -= 1;
        if condition.burn_turns == 0 {
            condition.burn = Hp::ZERO;
        }
        self.log.record(Event::Burned { target, damage, hp: condition.hp });
        self.falls(target);
    }

    #[inline(always)]
    fn close(&mut self, seat: Seat) {
        // An empty order here means that the battle ended during this turn.
        if self.state.order.next().is_some() && self.state[seat].modifiers > 0 {
            self.state.age_modifiers(seat, |Modifier { stat, percent, .. }| {
                self.log.record(Event::ModifierEnded { target: seat, stat, percent });
            });
        }
    }

    #[inline]
    fn pay(&mut self, actor: Seat, action: Action) {
        let (card, condition) = (self.game.card(actor), &mut self.state[actor]);
        condition.freeze_immunity = condition.freeze_immunity.saturating_sub(1);
        let Action::Skill(index) = action else { return };
        let technique = card.technique(action);
        condition.cooldowns[usize::from(index)] = technique.cooldown;
        condition.points = (condition.points.saturating_sub(technique.cost) + technique.gain)
            .min(card.points_ceiling);
    }

    fn heal(&mut self, actor: Seat, action: Action, target: Seat) {
        let offered = self.game.support(self.state, actor, action);
        let amount = self.state[target].heal(offered, self.game.card(target).max_hp);
        self.log.record(Event::Healed { actor, target, amount, hp: self.state[target].hp });
    }

    fn shield(&mut self, actor: Seat, action: Action, target: Seat) {
        let offered = self.game.support(self.state, actor, action);
        let shield = self.state[target].raise_shield(offered);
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
        let is_out = self.state[target].is_out();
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

/// Each cooldown less one, down to 0, in one word: byte by byte takes thrice the instructions.
#[inline(always)]
fn one_turn_later(cooldowns: [u8; SKILLS]) -> [u8; SKILLS] {
    const LOW_BITS: u32 = 0x7f7f_7f7f;
    let all = u32::from_le_bytes(cooldowns);
    let running = (((all & LOW_BITS) + LOW_BITS) | all) & !LOW_BITS;
    (all - (running >> 7)).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cooldowns_drop_one_by_one() {
        for turns in 0..=u8::MAX {
            let cooldowns = [turns, 0, !turns, turns / 2];
            assert_eq!(one_turn_later(cooldowns), cooldowns.map(|turns| turns.saturating_sub(1)));
        }
    }
}
