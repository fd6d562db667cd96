//! From a formula's value to the gauge that it moves.

use joute_engine::{Chance, Log, Seat};

use super::evaluation::{Acting, Watching};
use super::{Cause, Event, Run, Who};
use crate::data::{Damage, Flow, HitType};
use crate::fight::Technique;
use crate::numbers::{floor, round};
use crate::traits::{Sort, Stat};
use crate::{Fight, Gauge, MAX_AMOUNT, Param, Skill, State};

const CRITICAL_FACTOR: f64 = 3.0;
/// The TP that come of losing all of one's HP.
const TP_FOR_A_LIFE: f64 = 50.0;

impl Who<'_> {
    #[inline]
    fn critical_chance(self, damage: &Damage, target: Self) -> f64 {
        if !damage.may_be_critical {
            return 0.0;
        }
        self.stat(Stat::CRITICAL) * (1.0 - target.stat(Stat::CRITICAL_EVASION))
    }

    /// Of an attack's elements, the one that the target fears most counts.
    fn element_rate(self, damage: &Damage, target: Self) -> f64 {
        let rate = |element| target.rate(Sort::ElementRate, element);
        damage.element.map(rate).unwrap_or_else(|| {
            let mut highest = None;
            self.each(Sort::AttackElement, |own| {
                highest = Some(rate(own.id).max(highest.unwrap_or(f64::MIN)))
            });
            highest.unwrap_or(1.0)
        })
    }

    /// A formula that throws, or whose value is below 0 or no number, gives 0. The engines would
    /// turn an infinite one into HP that are no number; here it is the largest amount.
    fn scale(self, value: Option<f64>, skill: &Skill, damage: &Damage, target: Self) -> f64 {
        let size = value.map_or(0.0, |value| value.max(0.0).min(MAX_AMOUNT.into()));
        let is_recovery = damage.flow == Flow::Recover;
        let amount = if is_recovery { -size } else { size } * self.element_rate(damage, target);
        let amount = match skill.hit_type {
            HitType::Physical => amount * target.stat(Stat::PHYSICAL_DAMAGE),
            HitType::Magical => amount * target.stat(Stat::MAGICAL_DAMAGE),
            HitType::Certain | HitType::Other => amount,
        };
        if is_recovery { amount * target.stat(Stat::RECOVERY) } else { amount }
    }
}

/// A hit's damage before variance and guarding.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Blow {
    amount: f64,
    rounded: i32,
    /// Variance moves it by this much at most, either way.
    reach: i32,
}

impl Blow {
    #[inline]
    pub(crate) fn new(amount: f64, damage: &Damage) -> Self {
        Self {
            amount,
            rounded: round(amount),
            reach: floor(amount.abs() * damage.variance / 100.0).max(0),
        }
    }

    /// Variance is the sum of two even rolls, so it is most often small.
    #[inline(always)]
    fn roll(self, target: Who, chance: &mut impl Chance) -> i32 {
        let spread = chance.two_picks(self.reach as usize + 1) as i32 - self.reach;
        if target.is_guarding() && self.rounded + spread > 0 {
            return round(
                (self.amount + f64::from(spread)) / (2.0 * target.stat(Stat::GUARD_EFFECT)),
            );
        }
        (self.rounded + spread).clamp(-MAX_AMOUNT, MAX_AMOUNT)
    }
}

impl Technique {
    #[inline(always)]
    fn usual_damage(&self, state: &State, user: Seat, target: Seat) -> Option<Blow> {
        let usual = self.usual.as_ref()?;
        let changes = state.battler(user).marks & usual.user_marks
            | state.battler(target).marks & usual.target_marks;
        (changes == 0).then(|| usual.blows[target])
    }
}

impl Fight {
    /// It is before critical hits, variance and guarding. The formula changes nothing, and its luck
    /// is middling.
    pub(crate) fn foreseen_damage(
        &self,
        state: &State,
        user: Seat,
        skill: &Skill,
        damage: &Damage,
        target: Seat,
    ) -> f64 {
        let mut world = Watching { fight: self, state, user, target, is_critical: false };
        let value = damage.formula.script.as_ref().ok().and_then(|script| script.value(&mut world));
        self.who(state, user).scale(value, skill, damage, self.who(state, target))
    }

    /// What one hit that lands comes to on average.
    #[inline]
    pub(crate) fn mean_damage(
        &self,
        state: &State,
        user: Seat,
        technique: &Technique,
        damage: &Damage,
        target: Seat,
    ) -> f64 {
        let usual = technique.usual_damage(state, user, target).map(|blow| blow.amount);
        let amount = usual
            .unwrap_or_else(|| self.foreseen_damage(state, user, &technique.skill, damage, target));
        let critical = self.who(state, user).critical_chance(damage, self.who(state, target));
        amount * (1.0 + (CRITICAL_FACTOR - 1.0) * critical.clamp(0.0, 1.0))
    }
}

impl<C: Chance, L: Log<Event>> Run<'_, C, L> {
    /// A formula may say that the hit is critical, or that it is not. That only changes what is shown.
    #[inline(always)]
    pub(super) fn roll_damage(
        &mut self,
        user: Seat,
        technique: &Technique,
        damage: &Damage,
        target: Seat,
        is_critical: &mut bool,
    ) -> i32 {
        let blow = match technique.usual_damage(self.state, user, target) {
            Some(blow) if *is_critical => Blow::new(CRITICAL_FACTOR * blow.amount, damage),
            Some(blow) => blow,
            None => self.run_formula(user, &technique.skill, damage, target, is_critical),
        };
        blow.roll(self.fight.who(self.state, target), self.chance)
    }

    #[inline(never)]
    fn run_formula(
        &mut self,
        user: Seat,
        skill: &Skill,
        damage: &Damage,
        target: Seat,
        is_critical: &mut bool,
    ) -> Blow {
        let factor = if *is_critical { CRITICAL_FACTOR } else { 1.0 };
        let value = damage.formula.script.as_ref().ok().and_then(|script| {
            if damage.formula.acts {
                script.value(&mut Acting { run: self, user, target, is_critical })
            } else {
                let (fight, state, is_critical) = (self.fight, &*self.state, *is_critical);
                script.value(&mut Watching { fight, state, user, target, is_critical })
            }
        });
        Blow::new(factor * self.who(user).scale(value, skill, damage, self.who(target)), damage)
    }

    #[inline]
    pub(super) fn strike(
        &mut self,
        user: Seat,
        technique: &Technique,
        damage: &Damage,
        target: Seat,
        drinker: Seat,
    ) {
        let critical = self.who(user).critical_chance(damage, self.who(target));
        let mut is_critical = self.chance.happens(critical);
        let mut amount = self.roll_damage(user, technique, damage, target, &mut is_critical);
        let (gauge, battler) = (damage.gauge, self.battler(target));
        let before = battler.gauge(gauge);
        // Only what is there can be drained, and MP can't be harmed beyond that either.
        if damage.flow == Flow::Drain || (gauge, damage.flow) == (Gauge::Mp, Flow::Harm) {
            amount = amount.min(before);
        }
        let after = (before - amount).min(battler.most(gauge)).max(0);
        *battler.gauge_mut(gauge) = after;
        let (skill, is_critical) = (technique.id, is_critical && amount != 0);
        self.log.record(Event::Hits {
            user,
            target,
            skill,
            gauge,
            amount,
            is_critical,
            before,
            after,
        });
        self.settle(target);
        if gauge == Gauge::Hp && amount > 0 {
            self.shake_off_states(target);
            let who = self.who(target);
            let share = f64::from(amount) / f64::from(who.battler.param(Param::Mhp));
            self.charge(target, floor(TP_FOR_A_LIFE * share * who.stat(Stat::TP_CHARGE)));
        }
        if damage.flow == Flow::Drain {
            self.gain(drinker, gauge, amount, Cause::Drain);
        }
    }
}
