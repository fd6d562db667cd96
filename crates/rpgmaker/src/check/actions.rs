//! Enemies' actions that never fire.

use std::collections::BTreeSet;

use crate::data::{Condition, MAX_TP, Pattern};
use crate::numbers::{floor, round};
use crate::traits::{Sort, Stat};
use crate::{Enemy, Engine, Finding, Gauge, Id, Kind, Param, Place, Problem, Project, Skill};

pub(super) fn check(project: &Project, findings: &mut Vec<Finding>) {
    let sealed = |sort| {
        project.states.iter().flat_map(|(_, state)| state.traits.of(sort)).map(|it| it.id).collect()
    };
    let checker = Checker {
        project,
        highest_level: project
            .actors
            .iter()
            .map(|(_, actor)| actor.max_level)
            .max()
            .unwrap_or(u32::MAX),
        sealed_skills: sealed(Sort::SealSkill),
        sealed_types: sealed(Sort::SealSkillType),
    };
    for (id, enemy) in project.enemies.iter() {
        let lines = enemy.patterns.iter().enumerate();
        let lines = lines.filter_map(|(at, own)| Some((at, own, project.skills.get(own.skill)?)));
        let lines: Vec<_> = lines
            .map(|(at, own, skill)| (at, own, skill, checker.obstacle(enemy, own, skill)))
            .collect();
        for (at, own, skill, obstacle) in &lines {
            let outrated = || {
                let rivals = lines.iter().filter(|(.., obstacle)| obstacle.is_none());
                let (_, best, rival, _) = rivals
                    .filter(|(_, other, rival, _)| checker.outrates((other, rival), (own, skill)))
                    .min_by_key(|(_, other, ..)| -other.rating)?;
                let (skill, rival) = (skill.name.clone(), rival.name.clone());
                Some((
                    "rating",
                    Problem::ActionOutrated { skill, rating: own.rating, rival, best: best.rating },
                ))
            };
            if let Some((field, problem)) = obstacle.clone().or_else(outrated) {
                let place = Place::entry(Kind::Enemy, id, &enemy.name)
                    .at(&format!("actions[{at}].{field}"));
                findings.push(Finding { place, problem });
            }
        }
    }
}

struct Checker<'p> {
    project: &'p Project,
    highest_level: u32,
    /// Some state seals these.
    sealed_skills: BTreeSet<Id>,
    sealed_types: BTreeSet<Id>,
}

impl Checker<'_> {
    /// What keeps a pattern from firing even if it were the only one, with its field.
    fn obstacle(
        &self,
        enemy: &Enemy,
        pattern: &Pattern,
        skill: &Skill,
    ) -> Option<(&'static str, Problem)> {
        let (traits, name) = (&enemy.traits, || skill.name.clone());
        let mp = f64::from(enemy.params[Param::Mmp as usize])
            * traits.apply(Stat::rate_of(Param::Mmp), 1.0);
        let mp = round(mp).clamp(0, self.project.engine.bounds(Param::Mmp, false)[1]);
        let mp_cost = floor(f64::from(skill.mp_cost) * traits.apply(Stat::MP_COST, 1.0));
        let too_costly = |gauge, cost, most| {
            ("skillId", Problem::ActionTooCostly { skill: name(), gauge, cost, most })
        };
        if !skill.is_for_battle
            || traits.has(Sort::SealSkill, pattern.skill)
            || traits.has(Sort::SealSkillType, skill.family)
        {
            Some(("skillId", Problem::ActionUnusable { skill: name() }))
        } else if mp_cost > mp {
            Some(too_costly(Gauge::Mp, mp_cost, mp))
        } else if skill.tp_cost > MAX_TP {
            Some(too_costly(Gauge::Tp, skill.tp_cost, MAX_TP))
        } else if !self.may_hold(pattern.condition, enemy, mp) {
            Some(("conditionType", Problem::ActionConditionNeverHolds { skill: name() }))
        } else {
            None
        }
    }

    fn may_hold(&self, condition: Condition, enemy: &Enemy, mp: i32) -> bool {
        match condition {
            Condition::Turn { first: 0, every: 0 } => self.project.engine == Engine::Mv,
            Condition::Hp { least, most } => least <= most.min(1.0) && most > 0.0,
            Condition::Mp { least, most } => least <= most.min(f64::from(mp > 0)) && most >= 0.0,
            Condition::State(state) => {
                state != crate::data::DEATH && !enemy.traits.has(Sort::StateResist, state)
            }
            Condition::PartyLevel(level) => level <= self.highest_level,
            Condition::Always | Condition::Turn { .. } | Condition::Switch(_) => true,
        }
    }

    /// Whether the first pattern is open whenever the second is, with a rating that shuts it out.
    fn outrates(
        &self,
        (rival, its): (&Pattern, &Skill),
        (pattern, own): (&Pattern, &Skill),
    ) -> bool {
        let covers = match (rival.condition, pattern.condition) {
            (Condition::Hp { least, most }, Condition::Hp { least: from, most: to })
            | (Condition::Mp { least, most }, Condition::Mp { least: from, most: to }) => {
                least <= from && to <= most
            }
            (Condition::Hp { least, most } | Condition::Mp { least, most }, _) => {
                least <= 0.0 && most >= 1.0
            }
            (one, other) => one == Condition::Always || one == other,
        };
        let may_be_sealed_alone = rival.skill != pattern.skill
            && (self.sealed_skills.contains(&rival.skill)
                || (its.family != own.family && self.sealed_types.contains(&its.family)));
        rival.rating - pattern.rating >= Pattern::RATING_SPAN
            && covers
            && its.mp_cost <= own.mp_cost
            && its.tp_cost <= own.tp_cost
            && !may_be_sealed_alone
    }
}
