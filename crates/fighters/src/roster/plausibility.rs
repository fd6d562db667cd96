//! Warnings about values that are legal but unlikely to be meant.

use joute_engine::Percent;
use joute_files::{Reporter, Span, fold};

use crate::{
    Does, Fighter, Multiplier, Operation, Problem, ResourceId, Rules, Slip, fields, slips,
};

/// Where a fighter's values were written.
#[derive(Clone, Debug, Default)]
pub struct Spans {
    pub hp: Span,
    pub max_hp: Span,
    pub attack: Span,
    pub defense: Span,
    pub crit_damage: Span,
    pub powers: Vec<Span>,
    pub(super) skills: Vec<Span>,
}

pub(super) fn warn(
    fighters: &[Fighter],
    spans: &[Spans],
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) {
    for (fighter, spans) in fighters.iter().zip(spans) {
        warn_about(fighter, spans, reporter);
        warn_of_costs(fighter, spans, rules, reporter);
    }
    let mut outliers = |field, stat: fn(&Fighter) -> u32, span: fn(&Spans) -> Span| {
        let values: Vec<_> = fighters.iter().map(stat).enumerate().collect();
        for Slip { place, median, .. } in slips(fighters, &values) {
            let (name, value) = (fighters[place].name.clone(), values[place].1);
            let problem = Problem::OutlyingStat { name, value, median };
            reporter.warn(span(&spans[place]), field, problem);
        }
    };
    let health = |fighter: &Fighter| (fighter.max_hp.hundredths() / 100) as u32;
    outliers(fields::MAX_HP.name, health, |spans| spans.max_hp);
    outliers(fields::ATTACK.name, |fighter| fighter.attack, |spans| spans.attack);
    outliers(fields::DEFENSE.name, |fighter| fighter.defense, |spans| spans.defense);
}

fn warn_about(fighter: &Fighter, spans: &Spans, reporter: &mut Reporter<Problem>) {
    let name = || fighter.name.clone();
    if fighter.crit_rate > Percent::NEVER && Multiplier::critical(fighter.crit_damage).is_none() {
        reporter.warn(
            spans.crit_damage,
            fields::CRIT_DAMAGE.name,
            Problem::NeverCritical { name: name() },
        );
    }
    if let Some(at) = fighter.ultimate()
        && let cost @ 1.. = fighter.skills[at].points
        && fighter.skills.iter().all(|skill| skill.is_ultimate || skill.points == 0)
    {
        reporter.warn(
            spans.skills[at],
            fields::POINTS.name,
            Problem::UnpayableUltimate { name: name(), cost },
        );
    }
    let names: Vec<_> = fighter.skills.iter().map(|skill| fold(&skill.name)).collect();
    for (index, skill) in fighter.skills.iter().enumerate() {
        if let Some(first) = names[..index].iter().position(|name| *name == names[index]) {
            let first_line = reporter.line_of(spans.skills[first]);
            reporter.warn(
                spans.skills[index],
                "nom",
                Problem::SkillNamedTwice { name: skill.name.clone(), first_line },
            );
        }
    }
}

fn warn_of_costs(
    fighter: &Fighter,
    spans: &Spans,
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) {
    for (skill, span) in fighter.skills.iter().zip(&spans.skills) {
        for effect in &skill.effects {
            if let Does::Cost(id, cost) = effect.does
                && let most = most_held(fighter, id, rules)
                && cost > most
            {
                let (name, skill) = (fighter.name.clone(), skill.name.clone());
                let resource = rules.resource(id).names.id.clone();
                reporter.warn(
                    *span,
                    "effets",
                    Problem::UnpayableCost { name, skill, resource, cost, most },
                );
            }
        }
    }
}

/// A resource that nothing brings never passes its start.
fn most_held(fighter: &Fighter, id: ResourceId, rules: &Rules) -> u32 {
    let (resource, most) = (rules.resource(id), fighter.resource(id));
    let triggers = rules.statuses.iter().flat_map(|status| &status.triggers);
    let brings_it =
        |operation: &Operation| matches!(operation, Operation::Gain(own, _) if *own == id);
    let start = resource.at_start(most);
    let grows = || resource.regen > 0 || triggers.flat_map(|it| &it.operations).any(brings_it);
    if start == most || grows() { most } else { start }
}
