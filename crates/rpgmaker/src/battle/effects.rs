//! A skill's effects on a target that it has hit.

use joute_engine::{Chance, Log, Seat};

use super::{Cause, Event, Run, Who};
use crate::data::{Effect, HitType};
use crate::numbers::floor;
use crate::traits::{Sort, Stat, Trait};
use crate::{Gauge, Id, MAX_AMOUNT, Param, Skill};

impl Who<'_> {
    /// Each point of luck over the target's adds a thousandth to a chance.
    #[inline]
    fn luck_against(self, target: Self) -> f64 {
        let lead = self.battler.param(Param::Luk) - target.battler.param(Param::Luk);
        (1.0 + f64::from(lead) * 0.001).max(0.0)
    }

    /// A certain hit ignores the target's rate, and luck.
    #[inline]
    pub(crate) fn state_chance(self, skill: &Skill, state: Id, chance: f64, target: Self) -> f64 {
        if skill.hit_type == HitType::Certain {
            return chance;
        }
        chance * target.rate(Sort::StateRate, state) * self.luck_against(target)
    }

    #[inline]
    pub(crate) fn debuff_chance(self, param: Param, target: Self) -> f64 {
        target.stat(Stat::debuff_rate_of(param)) * self.luck_against(target)
    }

    #[inline]
    pub(crate) fn recovery(self, gauge: Gauge, share: f64, amount: f64) -> i32 {
        floor((f64::from(self.battler.most(gauge)) * share + amount) * self.stat(Stat::RECOVERY))
    }
}

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    #[inline]
    pub(super) fn take_effect(&mut self, user: Seat, skill: &Skill, effect: &Effect, target: Seat) {
        // Nearly every attack has this effect, and few attackers have a state to give.
        if !matches!(effect, Effect::AttackStates { .. })
            || self.who(user).has_any(Sort::AttackState)
        {
            self.apply_effect(user, skill, *effect, target);
        }
    }

    #[inline(never)]
    fn apply_effect(&mut self, user: Seat, skill: &Skill, effect: Effect, target: Seat) {
        let (giver, taker) = (self.fight.who(self.state, user), self.fight.who(self.state, target));
        match effect {
            Effect::Recover { gauge, share, amount } => {
                self.gain(target, gauge, taker.recovery(gauge, share, amount), Cause::Effect);
            }
            Effect::GainTp(amount) => self.gain(target, Gauge::Tp, amount, Cause::Effect),
            Effect::AttackStates { chance } => self.give_attack_states(user, chance, target),
            Effect::AddState { state, chance } => {
                if self.chance.happens(giver.state_chance(skill, state, chance, taker)) {
                    self.add_state(target, state);
                }
            }
            Effect::RemoveState { state, chance } => {
                if taker.battler.has_state(state) && self.chance.happens(chance) {
                    self.remove_state(target, state);
                }
            }
            Effect::Buff { param, turns } => self.shift_buff(target, param, 1, turns),
            Effect::Debuff { param, turns } => {
                if self.chance.happens(giver.debuff_chance(param, taker)) {
                    self.shift_buff(target, param, -1, turns);
                }
            }
            Effect::RemoveBuff(param) if taker.battler.buffs[param as usize] > 0 => {
                self.remove_buff(target, param)
            }
            Effect::RemoveDebuff(param) if taker.battler.buffs[param as usize] < 0 => {
                self.remove_buff(target, param)
            }
            Effect::Escape => self.escape(target),
            Effect::Grow { param, amount } => {
                let grown =
                    &mut self.battler(target).gains.get_or_insert_default().params[param as usize];
                *grown = (*grown + amount).clamp(-MAX_AMOUNT, MAX_AMOUNT);
                self.log.record(Event::Grows { who: target, param, amount });
                self.refresh(target);
            }
            Effect::Learn(skill) if self.fight.party().contains(target) => {
                self.learn(target, skill)
            }
            Effect::RemoveBuff(_)
            | Effect::RemoveDebuff(_)
            | Effect::Learn(_)
            | Effect::CommonEvent(_) => {}
        }
    }

    /// A state that two traits name is tried twice, each time with the sum of their chances.
    fn give_attack_states(&mut self, user: Seat, chance: f64, target: Seat) {
        let (who, mut with_states) = (self.who(user), Vec::new());
        let mut states =
            self.fight.builds[usize::from(who.battler.build)].traits.of(Sort::AttackState);
        if who.battler.marks & Sort::AttackState.mark() != 0 {
            who.each(Sort::AttackState, |own| with_states.push(*own));
            states = &with_states;
        }
        for &Trait { id: state, .. } in states {
            let own: f64 = states.iter().filter(|own| own.id == state).map(|own| own.value).sum();
            let (giver, taker) = (self.who(user), self.who(target));
            let chance =
                chance * taker.rate(Sort::StateRate, state) * own * giver.luck_against(taker);
            if self.chance.happens(chance) {
                self.add_state(target, state);
            }
        }
    }

    fn learn(&mut self, who: Seat, skill: Id) {
        let is_new = !self.who(who).build().learnt.contains(&skill);
        let skills = &mut self.battler(who).gains.get_or_insert_default().skills;
        if is_new && !skills.contains(&skill) {
            skills.push(skill);
            self.log.record(Event::Learns { who, skill });
            self.refresh(who);
        }
    }

    fn escape(&mut self, who: Seat) {
        if self.state.is_present(who) {
            self.log.record(Event::Escapes { who });
        }
        self.state.alive.remove(who);
        self.state.dead.remove(who);
        self.battler(who).agenda.open(0);
        self.battler(who).states.clear();
        self.refresh(who);
    }
}
