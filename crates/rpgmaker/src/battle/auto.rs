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
    pub(super) fn auto_action(&mut self, user: Seat) -> Action {
        let fight = self.fight;
        // Where nothing is worth anything, an actor does nothing in MV, and attacks in MZ.
        let mut best = if fight.project.engine == Engine::Mv { 0.0 } else { f64::MIN };
        let mut chosen = Action::default();
        let mut consider = |run: &mut Self, slot, technique: &Technique, best: &mut f64| {
            let (worth, target) = run.appraise(user, slot, technique);
            if worth > *best {
                (*best, chosen) = (worth, Action { slot: Some(slot), target });
            }
        };
        if let Some(attack) = self.who(user).attack() {
            consider(self, attack, fight.technique(user, attack), &mut best);
        }
        let (repertoire, mut consider_known) =
            (&fight.repertoires[user], |run: &mut Self, slot, best: &mut f64| {
                let (who, technique) = (run.who(user), fight.technique(user, slot));
                if who.knows(technique) && who.can_use(technique) {
                    consider(run, slot, technique, best);
                }
            });
        // The skills that don't bear on HP are worth 0 at most.
        if best < 0.0 {
            (0..repertoire.techniques.len() as Slot)
                .for_each(|slot| consider_known(self, slot, &mut best));
        } else {
            repertoire.on_hp.iter().for_each(|&slot| consider_known(self, slot, &mut best));
        }
        chosen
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
