//! Warnings of formulas that come out below 0, or as no number, between a roster's own fighters.

use joute_files::Reporter;

use super::Spans;
use crate::{Fighter, Problem, Rules, Skill};

/// Pairs grow as the square of a roster, so only its first fighters are tried.
const MOST_FIGHTERS: usize = 200;

/// Each formula gets one warning, at the first skill that it fails for.
pub(super) fn warn(
    fighters: &[Fighter],
    spans: &[Spans],
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) {
    let fighters = &fighters[..fighters.len().min(MOST_FIGHTERS)];
    let strike = rules.basic_strike.map(|power| Skill { power, ..Skill::default() });
    let mut failures = vec![(None, 0); rules.formulas().len()];
    for (fighter, spans) in fighters.iter().zip(spans) {
        let skills =
            fighter.skills.iter().zip(&spans.skills).chain(strike.iter().zip([&spans.attack]));
        for (skill, span) in skills {
            let Some(id) = skill.formula(rules) else { continue };
            for target in fighters {
                let value = fighter.value_on(target, rules.formula(id), skill.power, rules);
                if !(0.0..f64::INFINITY).contains(&value) {
                    let (first, count) = &mut failures[id.index()];
                    first.get_or_insert((fighter, skill, target, value, *span));
                    *count += 1;
                }
            }
        }
    }
    for ((first, count), (formula, _)) in failures.into_iter().zip(rules.formulas()) {
        let Some((fighter, skill, target, value, span)) = first else { continue };
        let [name, skill, target, formula] =
            [&fighter.name, &skill.name, &target.name, formula].map(String::clone);
        let value = ((value * 100.0).round() / 100.0).to_string().into();
        reporter.warn(
            span,
            "",
            Problem::FormulaGivesNothing { name, skill, target, formula, value, count },
        );
    }
}
