//! One hit on one target: accuracy, dodge, critical, variance, damage, shield, PV, then aura,
//! reaction, effects and triggers.

use joute_engine::{Chance, Log, Seat};

use super::{Action, Event, Origin, Technique, Turn};
use crate::{Blow, Contact, Effect, Grant, Hp, Moment, Multiplier, ReactionId, StatusId};

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    #[inline]
    pub(super) fn hit(&mut self, actor: Seat, technique: &Technique, target: Seat) {
        let (game, card) = (self.game, self.game.card(actor));
        if self.state[actor].is_out() || self.state[target].is_out() {
            return;
        }
        let facing = game.facing(self.state, actor, target);
        if !self.chance.percent(facing.accuracy(technique)) {
            return self.log.record(Event::Missed { actor, target });
        }
        if self.chance.percent(facing.dodge) {
            return self.log.record(Event::Dodged { target });
        }
        let critical = self.chance.percent(card.crit_rate);
        let variance = roll_variance(game.rules.variance, self.chance);
        let (blow, contact) = facing.blow(technique);
        // Chosen without a branch, which luck would make unpredictable.
        let factor = std::hint::select_unpredictable(critical, card.critical, Multiplier::ONE);
        let damage = Blow { critical: Some(factor), variance, ..blow }.damage();
        self.land(actor, technique, target, (damage, critical), contact);
    }

    /// All that follows once a hit's damage, and whether it is critical, are known.
    #[inline(always)]
    pub(super) fn land(
        &mut self,
        actor: Seat,
        technique: &Technique,
        target: Seat,
        (damage, critical): (Hp, bool),
        contact: Contact,
    ) {
        let (game, condition) = (self.game, &mut self.state[target]);
        let (damage, absorbed) = condition.take_hit(damage);
        let (reaction, hp) = (contact.reaction(), condition.hp);
        self.log.record(Event::Hit { actor, target, damage, absorbed, critical, reaction, hp });
        if technique.drain > 0 {
            let drained = damage.points() * f64::from(technique.drain) / 100.0;
            self.heal(actor, actor, game.rules.rounding.of_points(drained));
        }
        // A sleep that this very hit gives must not be ended by it.
        let watching = self.watching(target, Moment::Taking);
        if !self.falls(target, actor, damage) {
            self.affect(actor, technique, target, contact);
        }

        self.trigger(actor, Moment::Dealing, Some(target), damage);
        if reaction.is_some() {
            self.trigger(actor, Moment::Reaction, Some(target), damage);
        }
        self.fire(watching, target, Moment::Taking, Some(actor), damage);
    }

    #[inline(always)]
    fn affect(&mut self, actor: Seat, technique: &Technique, target: Seat, contact: Contact) {
        match contact {
            Contact::Nothing => {}
            Contact::SetsAura(element) => {
                self.state[target].aura = Some(element);
                self.log.record(Event::AuraSet { target, element });
            }
            Contact::Reacts(reaction) => self.react(actor, target, reaction),
        }
        if technique.harms {
            self.give_skill(actor, technique, target, Effect::is_harmful);
        }
    }

    fn react(&mut self, actor: Seat, target: Seat, id: ReactionId) {
        let reaction = self.game.rules.reaction(id);
        self.state[target].aura = None;
        if reaction.freeze > 0 {
            self.give_status(actor, target, Grant::freeze(reaction.freeze));
        }
        if !reaction.effects.is_empty() {
            let (effects, origin) = (&reaction.effects, Origin::Reaction(id));
            self.give(actor, target, effects, Effect::is_harmful, origin);
            self.give(actor, actor, effects, |effect| !effect.is_harmful(), origin);
        }
    }

    /// A trigger's plain hit on an enemy. One that answers a hit gets no such answer itself.
    pub(crate) fn strike(&mut self, actor: Seat, target: Seat, power: u32, is_answer: bool) {
        let (card, was_answering) = (self.game.card(actor), self.chain.is_answering);
        if card.enemies.contains(target) {
            self.chain.is_answering |= is_answer;
            self.hit(actor, &Technique { power, ..*card.technique(Action::Strike) }, target);
            self.chain.is_answering = was_answering;
        }
    }

    /// A status takes PV, whatever the defence and the shield.
    pub(crate) fn hurt(&mut self, actor: Seat, target: Seat, status: StatusId, amount: Hp) {
        let damage = self.state[target].lose(amount);
        self.log.record(Event::Hurt { actor, target, status, damage, hp: self.state[target].hp });
        // One who was already falling is not felled twice.
        if damage > Hp::ZERO {
            self.falls(target, actor, damage);
        }
    }
}

#[inline(always)]
fn roll_variance(variance: u32, chance: &mut impl Chance) -> Option<Multiplier> {
    let mut roll = || 100 - variance + chance.pick(2 * variance as usize + 1) as u32;
    (variance > 0).then(|| Multiplier::from_percent(roll()))
}
