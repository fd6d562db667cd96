//! A status as a rules file writes it.

use super::{ABOUT_KEYS, RATES, RECEIVERS, Status, Trigger};
use crate::rules::{quoted, section};
use crate::{Formula, Rules};

fn formula_line(key: &str, formula: &Formula) -> String {
    format!("{key} = {}\n", quoted(formula.text()))
}

impl Status {
    /// What it leaves out is what a new status starts without.
    pub(crate) fn text(&self, rules: &Rules) -> String {
        let aliases: Vec<_> = self.aliases.iter().map(|alias| quoted(alias)).collect();
        let mut text = section("statuses", &self.names);
        text += &format!("aliases = [{}]\nstacks = {}\n", aliases.join(", "), self.most_stacks);
        for (key, about) in ABOUT_KEYS.iter().zip(&self.about).filter(|(_, it)| !it.is_empty()) {
            text += &format!("about.{key} = {}\n", quoted(about));
        }
        let flags = [
            ("harmful", self.is_harmful),
            ("quiet", self.is_quiet),
            ("first_skill_only", self.is_silencing),
            ("taunts", self.is_taunting),
        ];
        text.extend(flags.iter().filter(|it| it.1).map(|(key, _)| format!("{key} = true\n")));
        text.extend(self.default_amount.map(|amount| format!("default = {amount}\n")));
        text.extend(self.immunity.map(|moves| format!("immunity = {moves}\n")));
        text.extend(self.amount.iter().map(|formula| formula_line("amount", formula)));
        text.extend(self.condition.iter().map(|formula| formula_line("while", formula)));
        for (stat, formula) in &self.stats {
            text += &formula_line(&format!("stats.{}", quoted(stat.keyword(rules))), formula);
        }
        text.extend(self.rates.iter().map(|(rate, it)| formula_line(RATES[*rate as usize].0, it)));
        for Trigger { moment, condition, chance, receiver, operations } in &self.triggers {
            text += &format!(
                "[[statuses.{}.{}]]\nchance = {}\ntarget = \"{}\"\n",
                quoted(&self.names.id),
                moment.key(),
                chance.get(),
                RECEIVERS[*receiver as usize].0,
            );
            text.extend(condition.iter().map(|formula| formula_line("if", formula)));
            text.extend(operations.iter().map(|operation| operation.text(rules) + "\n"));
        }
        text
    }
}
