//! The damage formula, step by step.

use joute_app::fighters::damage::Damage;
use joute_fighters::{Blow, Factor, Hp, Multiplier};

use super::name_in;
use crate::{Align, Document, Lang, Shown, Table, Tone, say};

/// What each factor adds or takes, which sums to the total, and the subtotal after it.
impl Shown for Damage {
    fn document(&self, lang: Lang) -> Document<'_> {
        let blow = self.blow;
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
        for step in &self.steps {
            let (name, operation) = match step.factor {
                Factor::Power => {
                    (say!(lang, "factor-power"), format!("{attack} × {}", lang.percent(blow.power)))
                }
                Factor::Defense => {
                    (say!(lang, "factor-defense"), format!("× {attack} / ({attack} + {defense})"))
                }
                Factor::Formula => (say!(lang, "factor-formula"), String::new()),
                Factor::Resistance => (say!(lang, "factor-resistance"), times(blow.resistance)),
                Factor::Statuses => (say!(lang, "factor-statuses"), times(blow.statuses)),
                Factor::Variance => (say!(lang, "factor-variance"), times(blow.variance)),
                Factor::Critical => (say!(lang, "factor-critical"), times(blow.critical)),
                Factor::Affinity => (say!(lang, "factor-affinity"), times(blow.affinity)),
                Factor::Reaction => (
                    self.reaction_names
                        .as_ref()
                        .map_or("", |names| name_in(lang, names))
                        .to_owned(),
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
        let total =
            Tone::Damage.line(say!(lang, "damage-total", damage = lang.decimal(self.damage)));
        let formula = self.formula.iter().map(|(text, _)| Tone::Info.line(text.clone()));
        let values = self.formula.iter().filter(|(_, read)| !read.is_empty()).map(|(_, read)| {
            let read: Vec<_> =
                read.iter().map(|(name, value)| format!("{name} = {value}")).collect();
            Tone::Info.line(say!(lang, "damage-values", values = read.join(", ")))
        });
        let range = self.range.map(|range| {
            let ([least, most], variance) =
                (range.map(|end| lang.decimal(end)), lang.percent(self.variance));
            Tone::Info.line(say!(
                lang,
                "damage-range",
                least = least,
                most = most,
                variance = variance
            ))
        });
        Document::default()
            .saying(formula.chain(values))
            .table(table, 0)
            .saying([total])
            .saying(range)
    }
}
