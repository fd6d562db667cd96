//! Effects as a file writes them.

use std::mem::discriminant;

use joute_engine::Percent;

use super::read::{KEYWORDS, TARGETS};
use super::{Does, Effect};
use crate::Rules;

impl Does {
    /// The word that it starts with.
    pub fn keyword(self, rules: &Rules) -> &str {
        let is_it = |known: &Self| match self {
            Self::Kind(_) => *known == self,
            _ => discriminant(known) == discriminant(&self),
        };
        match self {
            Self::Status(grant) => &rules.status(grant.status).names.id,
            Self::Change(change) => change.stat.keyword(rules),
            _ => KEYWORDS.iter().find(|(_, known)| is_it(known)).map_or("", |(words, _)| words[0]),
        }
    }

    pub fn text(self, rules: &Rules) -> String {
        // An error's example may be of something that the rules do not have.
        let name = match self {
            Self::Formula(id) => Some(rules.formulas().get(id.index()).map_or("ID", |it| &it.0)),
            Self::Cost(id, _) => {
                Some(rules.resources().get(id.index()).map_or("mana", |it| &it.names.id))
            }
            Self::Target(own) => TARGETS.iter().find(|it| it.1 == own).map(|(words, _)| words[0]),
            _ => None,
        };
        let amount = match self {
            Self::Change(change) => Some(format!("{:+}", change.percent)),
            _ => self.amount().map(|(amount, _)| amount.to_string()),
        };
        let rest = [name.map(str::to_owned), amount, self.turns().map(|turns| turns.to_string())];
        rest.iter().flatten().fold(self.keyword(rules).to_owned(), |text, word| text + " " + word)
    }
}

impl Effect {
    pub fn text(&self, rules: &Rules) -> String {
        match self.chance {
            Percent::ALWAYS => self.does.text(rules),
            chance => format!("{} @{}", self.does.text(rules), chance.get()),
        }
    }

    pub(crate) fn list_text(effects: &[Self], rules: &Rules) -> String {
        effects.iter().map(|effect| effect.text(rules)).collect::<Vec<_>>().join(",")
    }
}
