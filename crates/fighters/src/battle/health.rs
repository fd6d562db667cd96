//! All that ever happens to PV and shields.

use joute_engine::{Chance, Log, Seat};

use super::{Condition, Event, Order, Technique, Turn};
use crate::{Hp, Moment};

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    pub(crate) fn heal(&mut self, actor: Seat, target: Seat, offered: Hp) {
        let condition = &mut self.state[target];
        let amount = offered.min(self.game.card(target).max_hp - condition.hp);
        condition.hp += amount;
        self.log.record(Event::Healed { actor, target, amount, hp: condition.hp });
    }

    /// Shields do not add up.
    pub(crate) fn shield(&mut self, target: Seat, offered: Hp) {
        let shield = offered.max(self.state[target].shield);
        self.state[target].shield = shield;
        self.log.record(Event::Shielded { target, shield });
    }

    /// The fighter returns as it began the battle, but for its PV, and plays from the next round.
    pub(super) fn revive(&mut self, actor: Seat, technique: &Technique, target: Seat) {
        if technique.revival == 0 {
            return self.log.record(Event::Missed { actor, target });
        }
        let hp = self.game.revival(technique, target);
        self.state[target] = Condition { hp, ..self.game.card(target).fresh };
        self.state.living.insert(target);
        self.state.order.dismiss(target);
        self.game.give_passives(self.state, target);
        self.log.record(Event::Revived { actor, target, hp });
    }

    /// Whether the fighter is out, after a loss that `actor` dealt.
    #[inline(always)]
    pub(super) fn falls(&mut self, target: Seat, actor: Seat, damage: Hp) -> bool {
        self.state[target].is_out() && self.fall(target, actor, damage)
    }

    /// Takes the fighter out unless a status saves it, and ends the battle if it was its side's last.
    fn fall(&mut self, target: Seat, actor: Seat, damage: Hp) -> bool {
        self.trigger(target, Moment::Falling, Some(actor), damage);
        if !self.state[target].is_out() || !self.state.living.contains(target) {
            return self.state[target].is_out();
        }
        self.state.knock_out(target);
        self.log.record(Event::KnockedOut { target });
        if self.game.outcome(self.state).is_some() {
            self.state.order = Order::default();
            return true;
        }
        let card = self.game.card(target);
        if card.enemies.contains(actor) {
            self.trigger(actor, Moment::KnockOut, Some(target), damage);
        }
        for ally in self.state.living.among(card.allies) {
            self.trigger(ally, Moment::AllyKnockOut, Some(actor), damage);
        }
        true
    }
}

impl Condition {
    /// The PV lost, and what the shield took before them.
    #[inline(always)]
    pub(crate) fn take_hit(&mut self, damage: Hp) -> (Hp, Hp) {
        if self.shield == Hp::ZERO {
            return (self.lose(damage), Hp::ZERO);
        }
        let absorbed = damage.min(self.shield);
        self.shield -= absorbed;
        (self.lose(damage - absorbed), absorbed)
    }

    /// The PV really lost. A shield is no help.
    #[inline(always)]
    pub(crate) fn lose(&mut self, damage: Hp) -> Hp {
        let lost = damage.min(self.hp);
        self.hp -= damage;
        lost
    }

    #[inline(always)]
    pub(crate) fn is_out(&self) -> bool {
        self.hp == Hp::ZERO
    }
}
