//! The elements, effects and passives that a page offers in lists, each with its meaning.

use joute_fighters::{
    Contact, Does, Effect, Grant, Kind, Rules, Stat, StatChange, StatusId, Target,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::{effects, name_in, statuses};
use crate::{Lang, say};

/// A file writes it as its stem, its amount, a space and its turns, then ` @` and its chance.
#[derive(Default, Serialize, JsonSchema)]
#[schemars(rename = "CellChoice")]
pub(super) struct Choice {
    stem: String,
    amount: Option<u32>,
    turns: Option<u8>,
    /// It is none if the effect can't be left to chance.
    chance: Option<u32>,
    name: String,
    meaning: String,
    /// This says it all in a few words, numbers included.
    gist: String,
}

impl Choice {
    fn plain(stem: &str, name: &str, meaning: String) -> Self {
        let (stem, name) = (stem.to_owned(), name.to_owned());
        Self { stem, gist: name.clone(), name, meaning, ..Self::default() }
    }

    /// What can't be read stays as it was written.
    fn unread(text: &str) -> Self {
        Self::plain(text, text, String::new())
    }

    fn of_effect(lang: Lang, effect: Effect, rules: &Rules) -> Self {
        let does = effect.does;
        let (amount, turns) = (does.amount().map(|(amount, _)| amount), does.turns());
        let mut stem = does.text(rules);
        let numbers = [amount.map(|it| it.to_string()), turns.map(|it| format!(" {it}"))];
        stem.truncate(stem.len() - numbers.iter().flatten().map(String::len).sum::<usize>());
        let (kind, subject) = match does {
            Does::Formula(id) => ("formula", &*rules.formulas()[id.index()].0),
            Does::Cost(id, _) => ("cost", name_in(lang, &rules.resource(id).names)),
            Does::Change(StatChange { stat: Stat::Dodge, .. }) => ("dodge", ""),
            Does::Change(StatChange { stat, percent, .. }) => {
                (if percent < 0 { "lower" } else { "raise" }, stat.keyword(rules))
            }
            Does::Target(_) => (stem.trim_start_matches("cible "), ""),
            _ => (does.keyword(rules), ""),
        };
        let (name, meaning) = match does {
            Does::Status(grant) => status(lang, grant.status, rules),
            Does::Formula(id) => {
                (say!(lang, "effect-formula", name = subject), rules.formula(id).text().to_owned())
            }
            _ => (
                say!(lang, "choice-name", kind = kind, subject = subject),
                say!(lang, "choice-meaning", kind = kind),
            ),
        };
        let is_bare = matches!(does, Does::Kind(_) | Does::Zone | Does::Ultimate);
        let gist = if is_bare { name.clone() } else { effects::effect(lang, &effect, rules) };
        let chance = effect.is_given().then(|| effect.chance.get());
        let chance = chance.or(Some(effect.chance.get()).filter(|&chance| chance < 100));
        Self { stem, amount, turns, chance, name, meaning, gist }
    }

    fn of_passive(lang: Lang, id: StatusId, amount: Option<u32>, rules: &Rules) -> Self {
        let (name, meaning) = status(lang, id, rules);
        let space = if amount.is_some() { " " } else { "" };
        let stem = format!("{}{space}", rules.status(id).names.id);
        let gist = amount.map_or_else(|| name.clone(), |amount| format!("{name} {amount}"));
        Self { stem, amount, name, meaning, gist, ..Self::default() }
    }
}

fn status(lang: Lang, id: StatusId, rules: &Rules) -> (String, String) {
    let status = rules.status(id);
    (name_in(lang, &status.names).to_owned(), statuses::meaning(lang, status, rules))
}

fn items(cell: &str) -> impl Iterator<Item = &str> {
    cell.split([',', ';']).map(str::trim).filter(|item| !item.is_empty())
}

pub(super) fn effects_in(lang: Lang, cell: &str, rules: &Rules) -> Vec<Choice> {
    let read = |item| match Effect::parse(item, rules) {
        Ok(effect) => Choice::of_effect(lang, effect, rules),
        Err(_) => Choice::unread(item),
    };
    items(cell).map(read).collect()
}

pub(super) fn passives_in(lang: Lang, cell: &str, rules: &Rules) -> Vec<Choice> {
    let read = |item: &str| {
        let (word, amount) = item.split_once(' ').unwrap_or((item, ""));
        let amount = if amount.is_empty() { None } else { Some(amount.parse().ok()?) };
        Some(Choice::of_passive(lang, rules.status_named(&joute_files::fold(word))?, amount, rules))
    };
    items(cell).map(|item| read(item).unwrap_or_else(|| Choice::unread(item))).collect()
}

/// Each has numbers to start from.
pub(super) fn all_effects(lang: Lang, rules: &Rules) -> Vec<Choice> {
    let mut all = Vec::from([Kind::Hit, Kind::Heal, Kind::Shield, Kind::Boost].map(Does::Kind));
    all.push(Does::Zone);
    for status in rules.status_ids() {
        let own = rules.status(status);
        let amount = if own.takes_amount { 10 } else { 0 };
        all.push(Does::Status(Grant { status, amount, turns: 2, is_harmful: own.is_harmful }));
    }
    for stat in rules.stats() {
        let percents = if stat == Stat::Dodge { &[20][..] } else { &[20, -20] };
        all.extend(
            percents.iter().map(|&percent| Does::Change(StatChange { stat, percent, turns: 2 })),
        );
    }
    all.extend([Does::Purge, Does::Hits(2), Does::Accuracy(90), Does::Drain(50), Does::Revive(50)]);
    all.extend([Target::Enemy, Target::Ally, Target::Caster, Target::Random].map(Does::Target));
    all.extend(rules.resource_ids().map(|id| Does::Cost(id, 5)));
    let formulas = rules.formulas().iter().filter_map(|(id, _)| rules.parse_formula(id).ok());
    all.extend(formulas.map(Does::Formula));
    all.into_iter().map(|does| Choice::of_effect(lang, does.into(), rules)).collect()
}

pub(super) fn all_passives(lang: Lang, rules: &Rules) -> Vec<Choice> {
    let passive =
        |id| Choice::of_passive(lang, id, rules.status(id).takes_amount.then_some(10), rules);
    rules.status_ids().map(passive).collect()
}

/// No element comes first. An element's meaning is the reactions that its hits set off.
pub(super) fn all_elements(lang: Lang, rules: &Rules) -> Vec<Choice> {
    let mut all = vec![Choice::plain("0", &say!(lang, "choice-no-element"), String::new())];
    for id in rules.element_ids() {
        let mut reactions = Vec::new();
        for aura in rules.element_ids().filter(|&aura| rules.element(aura).lingers) {
            let Contact::Reacts(reaction) = rules.contact(Some(aura), Some(id)) else { continue };
            reactions.push(say!(
                lang,
                "choice-reaction",
                aura = name_in(lang, &rules.element(aura).names),
                reaction = name_in(lang, &rules.reaction(reaction).names),
            ));
        }
        let (names, meaning) = (&rules.element(id).names, reactions.join(", "));
        // Two elements may share a name, but never an id.
        let name = name_in(lang, names);
        let is_own = rules.parse_element(name).is_ok_and(|found| found == Some(id));
        all.push(Choice::plain(if is_own { name } else { &names.id }, name, meaning));
    }
    all
}
