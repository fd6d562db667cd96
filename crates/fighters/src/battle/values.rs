//! Stats, formulas and amounts, as a battle's state makes them.

use joute_engine::{Percent, Seat};

use super::{Borne, Matchup, State, Technique};
use crate::statuses::Marks;
use crate::variables::{Measure, Variable};
use crate::{Formula, Hp, Rate, Stat, Status};

/// What a formula's names stand for.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Scope {
    pub(crate) a: Seat,
    pub(crate) b: Seat,
    pub(crate) power: u32,
    pub(crate) amount: Hp,
    pub(crate) stacks: u8,
    pub(crate) damage: Hp,
    /// A status's own stats and `while` read stats without any status, or they would never end.
    pub(crate) ignores_statuses: bool,
}

impl Scope {
    #[inline]
    pub(crate) fn of(borne: &Borne, other: Seat) -> Self {
        Self {
            a: borne.bearer,
            b: other,
            amount: borne.amount,
            stacks: borne.stacks,
            ..Self::default()
        }
    }
}

impl Matchup {
    /// A stat as it stands, modifiers and statuses counted.
    #[inline(always)]
    pub fn stat(&self, state: &State, seat: Seat, stat: Stat) -> u64 {
        if state[seat].marks.has(Marks::stat(stat)) {
            self.swayed(state, seat, stat)
        } else {
            self.modified(state, seat, stat)
        }
    }

    /// Statuses are left out.
    #[inline(always)]
    pub(super) fn modified(&self, state: &State, seat: Seat, stat: Stat) -> u64 {
        self.shifted(state, seat, stat, 0)
    }

    #[inline(always)]
    fn shifted(&self, state: &State, seat: Seat, stat: Stat, more: i16) -> u64 {
        let base = self.card(seat).stats[stat.index()];
        let shift = i64::from(state[seat].shifts[stat.index()].saturating_add(more));
        if stat == Stat::Dodge {
            return (i64::from(base) + shift).clamp(0, 100) as u64;
        }
        (u64::from(base) * (100 + shift).max(0) as u64 + 50) / 100
    }

    /// A fighter's statuses add to a stat as a modifier would.
    #[inline(never)]
    fn swayed(&self, state: &State, seat: Seat, stat: Stat) -> u64 {
        let each = self.standing(state, seat, Marks::stat(stat)).filter_map(|(status, scope)| {
            let (_, formula) = status.stats.iter().find(|(own, _)| *own == stat)?;
            Some(self.value(state, formula, &Scope { ignores_statuses: true, ..scope }))
        });
        self.shifted(state, seat, stat, each.sum::<f64>().round() as i16)
    }

    /// A fighter's statuses that have one of these marks, and whose `while` holds.
    #[inline]
    pub(crate) fn standing<'s>(
        &'s self,
        state: &'s State,
        seat: Seat,
        marks: Marks,
    ) -> impl Iterator<Item = (&'s Status, Scope)> {
        state.statuses(seat).filter_map(move |borne| {
            let status = self.rules.status(borne.status);
            let is_marked = borne.is_in_force() && status.marks.has(marks);
            (is_marked && self.is_in_effect(state, borne))
                .then(|| (status, Scope::of(borne, borne.giver)))
        })
    }

    /// Whether a status's `while` holds, if it has one.
    #[inline]
    pub(crate) fn is_in_effect(&self, state: &State, borne: &Borne) -> bool {
        let scope = || Scope { ignores_statuses: true, ..Scope::of(borne, borne.giver) };
        let condition = &self.rules.status(borne.status).condition;
        condition.as_ref().is_none_or(|it| self.holds(state, it, &scope()))
    }

    #[inline(always)]
    pub(crate) fn is(&self, state: &State, seat: Seat, marks: Marks) -> bool {
        state[seat].marks.has(marks) && self.standing(state, seat, marks).next().is_some()
    }

    /// The product of one rate over a fighter's statuses, of which 1 changes nothing.
    #[inline(always)]
    pub(super) fn rate(&self, state: &State, seat: Seat, rate: Rate, other: Seat) -> Option<f64> {
        state[seat].marks.has(Marks::rate(rate)).then(|| self.product(state, seat, rate, other))
    }

    #[inline(never)]
    fn product(&self, state: &State, seat: Seat, rate: Rate, other: Seat) -> f64 {
        let each = self.standing(state, seat, Marks::rate(rate)).filter_map(|(status, scope)| {
            let (_, formula) = status.rates.iter().find(|(own, _)| *own == rate)?;
            Some(self.value(state, formula, &Scope { b: other, ..scope }).max(0.0) / 100.0)
        });
        each.product()
    }

    pub(crate) fn value(&self, state: &State, formula: &Formula, scope: &Scope) -> f64 {
        formula.value(
            #[inline(always)]
            |variable| match variable {
                Variable::Power => scope.power.into(),
                Variable::Amount => scope.amount.points(),
                Variable::Stacks => scope.stacks.into(),
                Variable::Damage => scope.damage.points(),
                Variable::A(measure) => self.measure(state, scope.a, measure, scope),
                Variable::B(measure) => self.measure(state, scope.b, measure, scope),
            },
        )
    }

    pub(crate) fn holds(&self, state: &State, condition: &Formula, scope: &Scope) -> bool {
        joute_formula::is_true(self.value(state, condition, scope))
    }

    /// Most of what formulas read is a stat that no status sways.
    #[inline(always)]
    fn measure(&self, state: &State, seat: Seat, measure: Measure, scope: &Scope) -> f64 {
        match measure {
            Measure::Stat(stat)
                if scope.ignores_statuses || !state[seat].marks.has(Marks::stat(stat)) =>
            {
                self.modified(state, seat, stat) as i64 as f64
            }
            _ => self.any_measure(state, seat, measure),
        }
    }

    fn any_measure(&self, state: &State, seat: Seat, measure: Measure) -> f64 {
        let (card, condition) = (self.card(seat), &state[seat]);
        match measure {
            Measure::Stat(stat) => self.stat(state, seat, stat) as i64 as f64,
            Measure::Hp => condition.hp.points(),
            Measure::MaxHp => card.max_hp.points(),
            Measure::Shield => condition.shield.points(),
            Measure::Points => condition.points.into(),
            Measure::CritRate => self.teams[seat].crit_rate.get().into(),
            Measure::CritDamage => self.teams[seat].crit_damage.into(),
            Measure::Resource(id) => condition.resources[id.index()].into(),
            Measure::MaxResource(id) => card.resources[id.index()].into(),
            Measure::Status(id) => {
                let borne = state.status(seat, id).filter(|borne| borne.is_in_force());
                borne.map_or(0.0, |borne| borne.stacks.into())
            }
        }
    }

    #[inline]
    pub(crate) fn dodge(&self, state: &State, seat: Seat) -> Percent {
        Percent::clamped(self.stat(state, seat, Stat::Dodge) as u32)
    }

    #[inline(always)]
    pub(super) fn formula_value(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> Option<f64> {
        let formula = self.rules.formula(technique.formula?);
        let scope = Scope { a: actor, b: target, power: technique.power, ..Scope::default() };
        std::hint::cold_path();
        Some(self.value(state, formula, &scope))
    }

    /// The size of a heal or a shield.
    pub(crate) fn support(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> Hp {
        let rounding = self.rules.rounding;
        match self.formula_value(state, actor, technique, target) {
            Some(value) => rounding.of_points(value),
            None => {
                rounding.of(Hp::percent_of(self.stat(state, actor, Stat::Attack), technique.power))
            }
        }
    }

    /// The PV really gained.
    pub(crate) fn healing(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> Hp {
        self.support(state, actor, technique, target)
            .min(self.card(target).max_hp - state[target].hp)
    }

    /// The shield that stays.
    pub(crate) fn shielding(
        &self,
        state: &State,
        actor: Seat,
        technique: &Technique,
        target: Seat,
    ) -> Hp {
        self.support(state, actor, technique, target).max(state[target].shield)
    }

    /// The PV with which a fallen fighter returns, which are never none.
    pub(crate) fn revival(&self, technique: &Technique, target: Seat) -> Hp {
        let whole = self.card(target).max_hp.hundredths() / 100;
        let share = self.rules.rounding.of(Hp::percent_of(whole, technique.revival.into()));
        if share == Hp::ZERO { Hp::whole(1) } else { share }
    }
}
