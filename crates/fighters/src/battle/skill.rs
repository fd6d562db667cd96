//! The use of a skill: its price, its targets, what it does to each, and what it gives.

use joute_engine::{Chance, Log, Seat, Seats};

use super::{Action, Event, Modifier, Move, Origin, Spread, Technique, Turn};
use crate::statuses::Marks;
use crate::{Does, Effect, Kind, StatChange};

impl<C: Chance, L: Log<Event>> Turn<'_, C, L> {
    #[inline(always)]
    pub(super) fn use_skill(&mut self, actor: Seat, chosen: Move) {
        let offered = self.game.card(actor).technique(chosen.action);
        let rolled;
        let technique = if offered.is_chancy {
            rolled = self.roll_terms(actor, chosen.action);
            &rolled
        } else {
            offered
        };
        self.pay(actor, technique, chosen);
        let has_strayed = (technique.reach, technique.spread) != (offered.reach, offered.spread);
        let targets = match chosen.target {
            Some(target) if !has_strayed => Seats::only(target),
            _ => self.draw_targets(actor, technique),
        };
        self.perform(actor, technique, targets);
    }

    /// The skill as it is this once.
    #[inline(never)]
    pub(super) fn roll_terms(&mut self, actor: Seat, action: Action) -> Technique {
        let (game, holds) = (self.game, |effect: &Effect| self.chance.percent(effect.chance));
        Technique::new(&game.teams[actor], action, game.skill(actor, action), &game.rules, holds)
    }

    #[inline]
    fn draw_targets(&mut self, actor: Seat, technique: &Technique) -> Seats {
        let mut reached = self.game.within_reach(self.state, actor, technique);
        if technique.spread == Spread::All {
            return reached;
        }
        reached.nth(self.chance.pick(reached.len())).into_iter().collect()
    }

    #[inline(always)]
    pub(super) fn pay(&mut self, actor: Seat, technique: &Technique, chosen: Move) {
        let (card, condition) = (self.game.card(actor), &mut self.state[actor]);
        if let Action::Skill(index) = technique.action {
            condition.cooldowns[usize::from(index)] = technique.cooldown;
            condition.points = (condition.points.saturating_sub(technique.cost) + technique.gain)
                .min(card.points_ceiling);
        }
        let (points, is_ultimate) = (condition.points, technique.is_ultimate);
        self.log.record(Event::Moved { actor, chosen, points, is_ultimate });
        if condition.marks.has(Marks::IMMUNE) {
            self.wear_immunities(actor);
        }
        if technique.spends {
            for id in self.game.rules.resource_ids() {
                self.change_resource(actor, id, -(technique.costs[id.index()] as i32));
            }
        }
    }

    #[inline(always)]
    pub(super) fn perform(&mut self, actor: Seat, technique: &Technique, targets: Seats) {
        if technique.kind != Kind::Hit {
            return self.assist(actor, technique, targets);
        }
        for target in targets {
            for _ in 0..technique.hits {
                self.hit(actor, technique, target);
            }
        }
        if technique.helps && self.game.outcome(self.state).is_none() {
            self.give_skill(actor, technique, actor, |effect| !effect.is_harmful());
        }
    }

    /// A skill that is no hit.
    fn assist(&mut self, actor: Seat, technique: &Technique, targets: Seats) {
        let mut receivers = targets;
        for target in targets {
            let offered = |turn: &Self| turn.game.support(turn.state, actor, technique, target);
            match technique.kind {
                _ if !self.chance.percent(technique.accuracy) => {
                    self.log.record(Event::Missed { actor, target });
                    receivers.remove(target);
                }
                _ if self.state[target].is_out() => self.revive(actor, technique, target),
                Kind::Heal => self.heal(actor, target, offered(self)),
                Kind::Shield => self.shield(target, offered(self)),
                Kind::Hit | Kind::Boost => {}
            }
        }
        if technique.helps || technique.harms {
            receivers.for_each(|receiver| self.give_skill(actor, technique, receiver, |_| true));
        }
    }

    #[inline]
    pub(super) fn give_skill(
        &mut self,
        actor: Seat,
        technique: &Technique,
        receiver: Seat,
        is_due: fn(&Effect) -> bool,
    ) {
        let effects = &self.game.skill(actor, technique.action).effects;
        self.give(actor, receiver, effects, is_due, Origin::Skill(actor, technique.action));
    }

    /// Gives those of the effects that are due, each by its own chance.
    pub(crate) fn give(
        &mut self,
        actor: Seat,
        receiver: Seat,
        effects: &[Effect],
        is_due: fn(&Effect) -> bool,
        origin: Origin,
    ) {
        if self.state[receiver].is_out() {
            return;
        }
        for effect in effects.iter().filter(|effect| effect.is_given() && is_due(effect)) {
            match effect.does {
                _ if !self.chance.percent(effect.chance) => {}
                Does::Status(grant) => self.give_status(actor, receiver, grant),
                Does::Change(change) => self.modify(receiver, change, origin),
                _ => self.purge(receiver),
            }
        }
    }

    fn modify(&mut self, bearer: Seat, change: StatChange, origin: Origin) {
        let StatChange { stat, percent, turns } = change;
        let turns = self.lasting(bearer, turns);
        self.state.set_modifier(Modifier { bearer, stat, origin, percent, turns });
        self.log.record(Event::Modified { target: bearer, change });
    }

    /// The turn under way is about to age what is given now, and must not count.
    pub(super) fn lasting(&self, bearer: Seat, turns: u8) -> u8 {
        turns + u8::from(self.state.actor() == Some(bearer))
    }
}
