//! Skills that no actor who gets them can ever pay for.

use std::collections::BTreeMap;

use crate::data::MAX_TP;
use crate::numbers::{floor, round};
use crate::traits::{Sort, Stat, Traits};
use crate::{Actor, Class, Finding, Gauge, Id, Kind, Param, Place, Problem, Project};

/// The most MP that someone can have, and the least that it can pay of a cost.
#[derive(Clone, Copy)]
struct Means {
    plain: f64,
    rate: f64,
    cost_rate: f64,
}

impl Means {
    const NONE: Self = Self { plain: 0.0, rate: 1.0, cost_rate: 1.0 };

    fn of(mp: i32, traits: &Traits) -> Self {
        let rate = |stat| traits.apply(stat, 1.0);
        Self {
            plain: mp.into(),
            rate: rate(Stat::rate_of(Param::Mmp)),
            cost_rate: rate(Stat::MP_COST),
        }
    }

    fn best(self, other: Self) -> Self {
        let cost_rate = self.cost_rate.min(other.cost_rate);
        Self { plain: self.plain.max(other.plain), rate: self.rate.max(other.rate), cost_rate }
    }

    fn and(self, other: Self) -> Self {
        let cost_rate = self.cost_rate * other.cost_rate;
        Self { plain: self.plain + other.plain, rate: self.rate * other.rate, cost_rate }
    }
}

pub(super) fn check(project: &Project, findings: &mut Vec<Finding>) {
    let outfit = best_outfit(project);
    let (mut learners, mut anyone) = (BTreeMap::<Id, Means>::new(), None::<Means>);
    for (_, actor) in project.actors.iter() {
        let Some(class) = project.classes.get(actor.class) else { continue };
        let means = own_means(actor, class).and(outfit);
        anyone = Some(anyone.map_or(means, |other| other.best(means)));
        let added = [&actor.traits, &class.traits].into_iter().flat_map(|it| it.of(Sort::AddSkill));
        for skill in class.learnings.iter().map(|(_, skill)| *skill).chain(added.map(|it| it.id)) {
            learners.entry(skill).and_modify(|other| *other = other.best(means)).or_insert(means);
        }
    }
    // Anyone might wear what gives a skill.
    let equipment = project.weapons.iter().chain(project.armors.iter());
    for added in equipment.flat_map(|(_, item)| item.traits.of(Sort::AddSkill)) {
        learners.extend(anyone.map(|means| (added.id, means)));
    }
    for (id, means) in learners {
        let Some(skill) = project.skills.get(id) else { continue };
        let most =
            round(means.plain * means.rate).clamp(0, project.engine.bounds(Param::Mmp, true)[1]);
        let (field, problem) = if skill.tp_cost > MAX_TP {
            (
                "tpCost",
                Problem::SkillTooCostly { gauge: Gauge::Tp, cost: skill.tp_cost, most: MAX_TP },
            )
        } else if floor(f64::from(skill.mp_cost) * means.cost_rate) > most {
            ("mpCost", Problem::SkillTooCostly { gauge: Gauge::Mp, cost: skill.mp_cost, most })
        } else {
            continue;
        };
        findings
            .push(Finding { place: Place::entry(Kind::Skill, id, &skill.name).at(field), problem });
    }
}

fn own_means(actor: &Actor, class: &Class) -> Means {
    let curve = &class.curves[Param::Mmp as usize];
    let most =
        curve.iter().take(actor.max_level as usize + 1).skip(1).max().map_or(0, |most| *most);
    Means::of(most, &class.traits).and(Means::of(0, &actor.traits))
}

/// The best of each type of slot, whoever may wear it.
fn best_outfit(project: &Project) -> Means {
    let mut slots = BTreeMap::new();
    for (_, item) in project.weapons.iter().chain(project.armors.iter()) {
        let best = slots.entry(item.slot).or_insert(Means::NONE);
        *best = best.best(Means::of(item.params[Param::Mmp as usize], &item.traits));
    }
    slots.into_values().fold(Means::NONE, Means::and)
}
