//! One hit on one target: dodge, critical, damage, shield, PV, then aura, reaction and effects.

use joute_engine::{Chance, Log, Seat};

use super::state::Origin;
use super::{Action, Event, Turn};
use crate::{Blow, Contact, Effects, Hp, Multiplier, ReactionId};

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    #[inline]
    pub(super) fn hit(&mut self, actor: Seat, action: Action, target: Seat) {
        let (game, card) = (self.game, self.game.card(actor));
        if self.chance.percent(game.dodge(self.state, target)) {
            return self.log.record(Event::Dodged { target });
        }
        let critical = self.chance.percent(card.crit_rate);
        let (blow, contact) = game.blow(self.state, actor, action, target);
        // Chosen without a branch, which luck would make unpredictable.
        let factor = std::hint::select_unpredictable(critical, card.critical, Multiplier::ONE);

        let condition = &mut self.state[target];
        let (damage, absorbed) =
            condition.take_hit(Blow { critical: Some(factor), ..blow }.damage());
        let (reaction, hp) = (contact.reaction(), condition.hp);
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
        if card.technique(action).inflicts {
            let effects = &game.skill(actor, action).effects;
            self.inflict(actor, target, effects, Origin::Skill(actor, action), blow.attack);
        }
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
