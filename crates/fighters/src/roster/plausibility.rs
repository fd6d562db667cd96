//! Warnings about values that are legal but unlikely to be meant.

use joute_engine::Percent;
use joute_files::{Reporter, Span, fold};

use crate::{Fighter, Multiplier, Problem, SKILLS, Slip, ULTIMATE, fields, slips};

/// Where a fighter's values were written.
#[derive(Clone, Copy, Debug, Default)]
pub struct Spans {
    pub hp: Span,
    pub max_hp: Span,
    pub attack: Span,
    pub defense: Span,
    pub crit_damage: Span,
    pub powers: [Span; SKILLS],
    pub(super) skills: [Span; SKILLS],
}

pub(super) fn warn(fighters: &[Fighter], spans: &[Spans], reporter: &mut Reporter<Problem>) {
    for (fighter, spans) in fighters.iter().zip(spans) {
        warn_about(fighter, spans, reporter);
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
    let cost = fighter.skills[ULTIMATE].points;
    if cost > 0 && fighter.skills[..ULTIMATE].iter().all(|skill| skill.points == 0) {
        reporter.warn(
            spans.skills[ULTIMATE],
            fields::POINTS.name,
            Problem::UnpayableUltimate { name: name(), cost },
        );
    }
    let names = fighter.skills.each_ref().map(|skill| fold(&skill.name));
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
