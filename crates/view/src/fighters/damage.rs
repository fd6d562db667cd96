//! The damage formula, step by step.

use joute_fighters::{Blow, Factor, Hp, Multiplier, Reaction};
use serde_json::{Value, json};

use super::name_in;
use crate::{Align, Lang, Line, Table, Tone, say};

/// What each factor adds or takes, which sums to the total, and the subtotal after it.
pub fn damage(lang: Lang, blow: Blow, reaction: Option<&Reaction>) -> Vec<Line> {
    let mut table = Table::new([Align::Left, Align::Left, Align::Right, Align::Right]);
    table.header([
        String::new(),
        String::new(),
        say!(lang, "column-change"),
        say!(lang, "column-subtotal"),
    ]);
    let times = |factor: Option<Multiplier>| {
        format!("× {}", lang.decimal(factor.unwrap_or(Multiplier::ONE)))
    };
    let Blow { attack, defense, .. } = blow;
    let mut before = Hp::ZERO;
    for step in blow.steps() {
        let (name, operation) = match step.factor {
            Factor::Power => {
                (say!(lang, "factor-power"), format!("{attack} × {}", lang.percent(blow.power)))
            }
            Factor::Defense => {
                (say!(lang, "factor-defense"), format!("× {attack} / ({attack} + {defense})"))
            }
            Factor::Critical => (say!(lang, "factor-critical"), times(blow.critical)),
            Factor::Affinity => (say!(lang, "factor-affinity"), times(blow.affinity)),
            Factor::Reaction => (
                reaction.map_or("", |reaction| name_in(lang, &reaction.names)).to_owned(),
                times(blow.reaction),
            ),
        };
        let after = step.subtotal;
        let change = if after < before {
            format!("-{}", before - after)
        } else {
            format!("+{}", after - before)
        };
        table.row([name, operation, lang.decimal(change), lang.decimal(after)]);
        before = after;
    }
    let total = Tone::Damage.line(say!(lang, "damage-total", damage = lang.decimal(blow.damage())));
    table.lines().into_iter().chain([total]).collect()
}

pub fn damage_json(blow: Blow, reaction: Option<&Reaction>) -> Value {
    json!({
        "damage": blow.damage(),
        "critical": blow.critical.is_some(),
        "reaction": reaction.map(|reaction| &reaction.names.id),
        "steps": blow.steps(),
    })
}
