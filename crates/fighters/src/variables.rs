//! The names that a formula can read.

use joute_files::{excerpt, fold, nearest};

use crate::{Fighter, FormulaId, Problem, ResourceId, Rules, Stat, StatusId};

pub type Formula = joute_formula::Formula<Variable>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Variable {
    Power,
    /// This is the P of a status.
    Amount,
    Stacks,
    /// These are the PV lost to the hit that set off a trigger.
    Damage,
    /// `a` is the caster of a skill, or the bearer of a status.
    A(Measure),
    /// `b` is the target, or whoever else a status deals with.
    B(Measure),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Hp,
    MaxHp,
    Shield,
    Points,
    CritRate,
    CritDamage,
    Stat(Stat),
    Resource(ResourceId),
    MaxResource(ResourceId),
    /// It counts the stacks borne.
    Status(StatusId),
}

pub(crate) const USUAL_MEASURES: [(&str, Measure); 12] = [
    ("pv", Measure::Hp),
    ("hp", Measure::Hp),
    ("pvmax", Measure::MaxHp),
    ("hpmax", Measure::MaxHp),
    ("maxhp", Measure::MaxHp),
    ("max_hp", Measure::MaxHp),
    ("mhp", Measure::MaxHp),
    ("bouclier", Measure::Shield),
    ("shield", Measure::Shield),
    ("points", Measure::Points),
    ("tc", Measure::CritRate),
    ("dc", Measure::CritDamage),
];
pub(crate) const OF_SKILLS: [(&str, Variable); 2] =
    [("power", Variable::Power), ("puissance", Variable::Power)];
pub(crate) const OF_STATUSES: [(&str, Variable); 4] = [
    ("p", Variable::Amount),
    ("stacks", Variable::Stacks),
    ("damage", Variable::Damage),
    ("degats", Variable::Damage),
];

impl Rules {
    /// Gives all that can be read of `a` and `b`, after the names that have no owner.
    pub(crate) fn variables(&self, unowned: &[(&str, Variable)]) -> Vec<(String, Variable)> {
        let mut measures = Vec::from(USUAL_MEASURES.map(|(name, it)| (name.to_owned(), it)));
        for stat in self.stats() {
            let names =
                [stat.keyword(self)].into_iter().chain(stat.spellings().iter().copied().skip(1));
            measures.extend(names.map(|name| (name.to_owned(), Measure::Stat(stat))));
        }
        for id in self.resource_ids() {
            let name = &self.resource(id).names.id;
            measures.push((name.clone(), Measure::Resource(id)));
            measures.push((format!("{name}max"), Measure::MaxResource(id)));
        }
        for id in self.status_ids() {
            let names = self.status(id).keywords();
            measures.extend(names.map(|name| (name.to_owned(), Measure::Status(id))));
        }
        let owned = measures.iter().flat_map(|(name, it)| {
            [(format!("a.{name}"), Variable::A(*it)), (format!("b.{name}"), Variable::B(*it))]
        });
        unowned.iter().map(|&(name, it)| (name.to_owned(), it)).chain(owned).collect()
    }
}

impl Rules {
    /// Gives each name that a skill's formula reads with its value, and the formula's own. A name
    /// that is not `given` has its default, but PV and critical hits have none.
    pub fn work_out(
        &self,
        id: FormulaId,
        given: &[(String, f64)],
    ) -> Result<(Vec<(String, f64)>, f64), Problem> {
        let (known, formula, blank) =
            (self.variables(&OF_SKILLS), self.formula(id), Fighter::blank(self));
        let variable = |name: &str| {
            let found = known.iter().find(|(known, _)| *known == fold(name));
            found.map(|(_, variable)| *variable).ok_or_else(|| Problem::UnknownVariable {
                found: excerpt(name),
                nearest: nearest(name, known.iter().map(|(known, _)| known.as_str())),
            })
        };
        let given = given.iter().map(|(name, value)| Ok((variable(name)?, *value)));
        let given = given.collect::<Result<Vec<_>, Problem>>()?;
        let mut read: Vec<(&String, Variable, f64)> = Vec::new();
        for (name, variable) in known.iter().filter(|(_, own)| formula.reads(|it| it == *own)) {
            let value = match (given.iter().rfind(|(own, _)| own == variable), variable) {
                _ if read.iter().any(|(_, own, _)| own == variable) => continue,
                (Some((_, value)), _) => *value,
                (None, Variable::A(measure) | Variable::B(measure)) if measure.has_default() => {
                    blank.measure(*measure, self)
                }
                _ => return Err(Problem::MissingValue { name: name.clone() }),
            };
            read.push((name, *variable, value));
        }
        let value =
            formula.value(|it| read.iter().find(|own| own.1 == it).map_or(0.0, |own| own.2));
        Ok((read.into_iter().map(|(name, _, value)| (name.clone(), value)).collect(), value))
    }
}

impl Measure {
    fn has_default(self) -> bool {
        !matches!(self, Self::Hp | Self::MaxHp | Self::CritRate | Self::CritDamage)
    }
}

impl Fighter {
    /// The stats that its skills' amounts grow from.
    pub fn offence(&self, rules: &Rules) -> Vec<Stat> {
        let reads = |stat: &Stat, skill: &crate::Skill| match skill.formula(rules) {
            Some(id) => rules.formula(id).reads(|it| it == Variable::A(Measure::Stat(*stat))),
            None => *stat == Stat::Attack && skill.kind != crate::Kind::Boost,
        };
        rules.stats().filter(|stat| self.skills.iter().any(|skill| reads(stat, skill))).collect()
    }

    /// Whether it spends a resource, or any formula of the rules could read how much it holds.
    pub fn uses(&self, id: ResourceId, rules: &Rules) -> bool {
        let mut effects = self.skills.iter().flat_map(|skill| &skill.effects);
        let is_it =
            |it| matches!(it, Variable::A(own) | Variable::B(own) if own == Measure::Resource(id));
        let of_statuses = rules.status_ids().flat_map(|status| rules.status(status).formulas());
        let mut formulas = rules.formulas().iter().map(|(_, formula)| formula).chain(of_statuses);
        effects.any(|effect| matches!(effect.does, crate::Does::Cost(own, _) if own == id))
            || formulas.any(|formula| formula.reads(is_it))
    }

    /// What a skill's formula is worth between two fighters as their roster gives them.
    pub fn value_on(&self, target: &Self, formula: &Formula, power: u32, rules: &Rules) -> f64 {
        formula.value(|variable| match variable {
            Variable::Power => power.into(),
            Variable::A(measure) => self.measure(measure, rules),
            Variable::B(measure) => target.measure(measure, rules),
            Variable::Amount | Variable::Stacks | Variable::Damage => 0.0,
        })
    }

    fn measure(&self, measure: Measure, rules: &Rules) -> f64 {
        match measure {
            Measure::Hp => self.hp.points(),
            Measure::MaxHp => self.max_hp.points(),
            Measure::Shield | Measure::Points => 0.0,
            Measure::CritRate => self.crit_rate.get().into(),
            Measure::CritDamage => self.crit_damage.into(),
            Measure::Stat(stat) => self.stat(stat).into(),
            Measure::Resource(id) => rules.resource(id).at_start(self.resource(id)).into(),
            Measure::MaxResource(id) => self.resource(id).into(),
            Measure::Status(id) => self.passives.iter().any(|own| own.status == id).into(),
        }
    }
}

impl crate::Skill {
    /// Whether its power counts for anything.
    pub fn reads_power(&self, rules: &Rules) -> bool {
        self.formula(rules).is_none_or(|id| rules.formula(id).reads(|it| it == Variable::Power))
    }
}
