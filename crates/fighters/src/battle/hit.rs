//! One hit on one target: dodge, critical, damage, shield, PV, then aura, reaction and effects.

use joute_engine::{Chance, Log, Percent, Seat};

use super::state::Origin;
use super::{Event, Turn};
use crate::{Blow, Contact, Effects, Hp, Multiplier, ReactionId, Skill, Stat};

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    #[inline]
    pub(super) fn hit(&mut self, actor: Seat, target: Seat, skill: &Skill, origin: Origin) {
        let (game, fighter) = (self.game, &self.game.teams[actor]);
        let dodge = game.stat(self.state, target, Stat::Dodge);
        if self.chance.percent(Percent::clamped(dodge as u32)) {
            return self.log.record(Event::Dodged { target });
        }
        let critical = Multiplier::critical(fighter.crit_damage)
            .filter(|_| self.chance.percent(fighter.crit_rate));
        let contact = game.rules.contact(self.state[target].aura, skill.element);
        let reaction = contact.reaction();
        let blow = Blow {
            attack: game.stat(self.state, actor, Stat::Attack),
            defense: game.stat(self.state, target, Stat::Defense),
            power: skill.power,
            critical,
            reaction: reaction.map(|reaction| game.rules.reaction(reaction).multiplier),
        };

        let (full, condition) = (blow.damage(), &mut self.state[target]);
        let absorbed = full.min(condition.shield);
        let damage = (full - absorbed).min(condition.hp);
        condition.shield -= absorbed;
        condition.hp -= damage;
        let (critical, hp) = (critical.is_some(), condition.hp);
        self.log.record(Event::Hit { actor, target, damage, absorbed, critical, reaction, hp });
        if self.falls(target) {
            return;
        }

        match contact {
            Contact::Nothing => {}
            Contact::SetsAura(element) => {
                self.state[target].aura = Some(element);
                self.log.record(Event::AuraSet { target, element });
            }
            Contact::Reacts(reaction) => self.react(actor, target, reaction, blow.attack),
        }
        self.inflict(actor, target, &skill.effects, origin, blow.attack);
    }

    fn react(&mut self, actor: Seat, target: Seat, id: ReactionId, attack: u64) {
        let rules = &self.game.rules;
        let (reaction, condition) = (rules.reaction(id), &mut self.state[target]);
        condition.aura = None;
        if reaction.freeze > 0 {
            // Without the immunity, two fighters could keep a third frozen for ever.
            if condition.frozen_turns > 0 || condition.freeze_immunity > 0 {
                self.log.record(Event::FreezeResisted { target });
            } else {
                condition.frozen_turns = reaction.freeze;
                condition.freeze_immunity = rules.freeze_immunity;
                self.log.record(Event::Frozen { target, turns: reaction.freeze });
            }
        }
        self.inflict(actor, target, &reaction.effects, Origin::Reaction(id), attack);
    }

    #[inline]
    fn inflict(
        &mut self,
        actor: Seat,
        target: Seat,
        effects: &Effects,
        origin: Origin,
        attack: u64,
    ) {
        if let Some(burn) = effects.burn {
            let (damage, turns) = (Hp::percent_of(attack, burn.percent), burn.turns);
            (self.state[target].burn, self.state[target].burn_turns) = (damage, turns);
            self.log.record(Event::BurnSet { actor, target, damage, turns });
        }
        if !effects.penalties.is_empty() {
            self.modify(target, &effects.penalties, origin);
        }
    }
}
