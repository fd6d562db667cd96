//! The engines' Auto Battle.
//!
//! It tries each skill that bears on HP on each target, variance and all. A skill is worth the share
//! of the target's HP that it takes or gives back, plus luck from 0 to 1, and the best one is chosen.

use joute_engine::{Chance, Log, Seat};

use super::evaluation::fraction;
use super::{Action, Event, Run};
use crate::data::Scope;
use crate::fight::{Slot, Technique};
use crate::{Engine, Gauge, Param};

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    pub(super) fn choose_by_itself(&mut self, user: Seat) {
        let repertoire = &self.fight.repertoires[user];
        // Where nothing is worth anything, an actor does nothing in MV, and attacks in MZ.
        let mut best = if self.fight.project.engine == Engine::Mv { 0.0 } else { f64::MIN };
        self.battler(user).agenda.propose(Action::default());
        if let Some(attack) = self.who(user).attack() {
            self.consider(user, attack, &mut best);
        }
        // The skills that don't bear on HP are worth 0 at most.
        let every: Vec<_> = if best < 0.0 {
            (0..repertoire.techniques.len() as Slot).collect()
        } else {
            Vec::new()
        };
        for &slot in if best < 0.0 { &every } else { &repertoire.on_hp } {
            let (who, technique) = (self.who(user), self.fight.technique(user, slot));
            if who.knows(technique) && who.can_use(technique) {
                self.consider(user, slot, &mut best);
            }
        }
        self.battler(user).agenda.confirm();
    }

    #[inline]
    fn consider(&mut self, user: Seat, slot: Slot, best: &mut f64) {
        let (worth, target) = self.appraise(user, slot, self.fight.technique(user, slot));
        if worth > *best {
            *best = worth;
            self.battler(user).agenda.propose(Action { slot: Some(slot), target });
        }
    }

    fn appraise(&mut self, user: Seat, slot: Slot, technique: &Technique) -> (f64, Option<Seat>) {
        let (skill, scope) = (&*technique.skill, technique.skill.scope);
        if !self.who(user).can_use(technique) {
            return (0.0, None);
        }
        let looked_at = match scope {
            Scope::Everyone => Scope::Opponents,
            Scope::Nobody | Scope::AnyFriend | Scope::AllFriends => Scope::Friends,
            _ => scope,
        };
        let candidates = self.fight.candidates(self.state, user, looked_at);
        let Some(damage) = skill.damage.as_ref().filter(|damage| damage.gauge == Gauge::Hp) else {
            // The engines add up what is undefined, and the sum is never the best.
            return (
                if scope.is_for_all() && !candidates.is_empty() { f64::NAN } else { 0.0 },
                None,
            );
        };
        let (mut worth, mut aim) = (0.0, None);
        for target in candidates {
            let amount = self.roll_damage(user, technique, damage, target, &mut false);
            let battler = self.state.battler(target);
            let share = if scope.is_for_opponents() {
                f64::from(amount) / f64::from(battler.hp.max(1))
            } else {
                let most = battler.param(Param::Mhp);
                f64::from((-amount).min(most - battler.hp)) / f64::from(most)
            };
            if scope.is_for_all() {
                worth += share;
            } else if share > worth {
                (worth, aim) = (share, Some(target));
            }
        }
        worth *= f64::from(self.who(user).repeats(slot, skill));
        (if worth > 0.0 { worth + fraction(self.chance) } else { worth }, aim)
    }
}
