//! Statuses in words: what each does, from its rules, and how it shows on its bearer.

use std::collections::BTreeSet;

use joute_engine::{Percent, Seat};
use joute_fighters::{
    Borne, Does, Effect, Fighter, Formula, Hp, Matchup, Moment, Operation, Rate, Receiver, Rules,
    State, Status, StatusId, Trigger,
};
use joute_files::Order as _;

use super::reading::Reading;
use super::{effects, name_in, stat_change, stat_name};
use crate::portrait::{Definition, Explained};
use crate::scene::{Badge, Mood};
use crate::{Lang, say};

#[derive(Clone, Copy)]
pub(super) enum Reader {
    Designer,
    Player,
}

/// The formulas and statuses that these fighters can bring into a battle, burn and freeze aside.
pub(super) fn definitions(
    lang: Lang,
    fighters: &[Fighter],
    rules: &Rules,
    reader: Reader,
) -> Vec<Definition> {
    let skills = || fighters.iter().flat_map(|fighter| &*fighter.skills);
    let formulas: BTreeSet<_> =
        skills().filter_map(|skill| Some(skill.formula(rules)?.index())).collect();
    let formulas =
        formulas.into_iter().map(|at| &rules.formulas()[at]).map(|(id, formula)| Definition {
            name: say!(lang, "effect-formula", name = id),
            text: formula.text().to_owned(),
        });

    let of_reactions =
        rules.reactions_of(fighters).into_iter().flat_map(|id| &rules.reaction(id).effects);
    let passives =
        fighters.iter().flat_map(|fighter| &fighter.passives).map(|own| (own.status, own.amount));
    let mut pending: Vec<_> = given(skills().flat_map(|skill| &skill.effects).chain(of_reactions))
        .chain(passives)
        .collect();
    let mut met = BTreeSet::new();
    while let Some((id, amount)) = pending.pop() {
        let operations = rules.status(id).triggers.iter().flat_map(|trigger| &trigger.operations);
        // A designer reads each status once, and a player once for each P.
        if met.insert((id, if let Reader::Player = reader { amount } else { 0 })) {
            pending.extend(given(operations.flat_map(|operation| match operation {
                Operation::Give(effects) => &effects[..],
                _ => &[],
            })));
        }
    }
    let statuses = met.into_iter().filter(|&(id, _)| id > StatusId::FREEZE).map(|(id, amount)| {
        let amount = Hp::whole(amount);
        let text = match reader {
            Reader::Designer => meaning(lang, rules.status(id), rules),
            Reader::Player => explained(lang, id, amount, rules).meaning,
        };
        Definition { name: named(lang, id, amount, 1, rules), text }
    });
    formulas.chain(statuses).collect()
}

fn given<'e>(effects: impl Iterator<Item = &'e Effect>) -> impl Iterator<Item = (StatusId, u32)> {
    effects.filter_map(|effect| match effect.does {
        Does::Status(grant) => Some((grant.status, grant.amount)),
        _ => None,
    })
}

/// For a designer, with its formulas as they were written.
pub(super) fn meaning(lang: Lang, status: &Status, rules: &Rules) -> String {
    meaning_as(lang, status, Reading::Written, rules)
}

/// For a player, as it would be given with this P.
pub(super) fn explained(lang: Lang, id: StatusId, amount: Hp, rules: &Rules) -> Explained {
    let (status, given) = (rules.status(id), lang.decimal(amount));
    let derived = status.amount.as_ref().map(|it| Reading::Given(&given).term(lang, it, rules));
    let meaning = match &status.about[usize::from(!lang.is_french())][..] {
        "" => meaning_as(lang, status, Reading::Spoken(derived.as_ref().unwrap_or(&given)), rules),
        about => about.to_owned(),
    };

    Explained { id: status.names.id.clone(), name: name_in(lang, &status.names).into(), meaning }
}

fn meaning_as(lang: Lang, status: &Status, reading: Reading, rules: &Rules) -> String {
    let term = |formula: &Formula| reading.term(lang, formula, rules);
    let stats = status.stats.iter().map(|&(stat, ref formula)| {
        let sign = if term(formula).starts_with(['-', '+']) { "" } else { "+" };
        format!("{} {sign}{}", stat_name(lang, stat, rules), lang.percent(term(formula)))
    });
    let rates = status.rates.iter().map(|(rate, formula)| {
        let percent = lang.percent(term(formula));
        match rate {
            Rate::Accuracy => say!(lang, "meaning-accuracy", percent = percent),
            Rate::DamageDealt => say!(lang, "meaning-dealt", percent = percent),
            Rate::DamageTaken => say!(lang, "meaning-taken", percent = percent),
        }
    });
    let silence = status.is_silencing.then(|| say!(lang, "meaning-silence"));
    let taunt = status.is_taunting.then(|| say!(lang, "meaning-taunt"));
    let standing = stats.chain(rates).chain(silence).chain(taunt).collect::<Vec<_>>().join(", ");
    let condition = status.condition.as_ref().map(|it| reading.whole(lang, it, rules));
    let amount = status.amount.as_ref().filter(|_| matches!(reading, Reading::Written));
    let others = [
        condition.map(|condition| say!(lang, "meaning-while", condition = condition)),
        amount.map(|amount| say!(lang, "meaning-amount", amount = term(amount))),
        (status.most_stacks > 1).then(|| say!(lang, "meaning-stacks", most = status.most_stacks)),
        status.immunity.map(|moves| say!(lang, "meaning-immunity", moves = moves)),
    ];
    let triggers = status.triggers.iter().map(|own| trigger(lang, own, reading, rules));
    let parts = [standing].into_iter().chain(triggers).chain(others.into_iter().flatten());
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" · ")
}

fn trigger(lang: Lang, trigger: &Trigger, reading: Reading, rules: &Rules) -> String {
    let moment: Moment = trigger.moment;
    let condition = trigger.condition.as_ref().map(|it| reading.whole(lang, it, rules));
    let when = [
        Some(say!(lang, "meaning-moment", moment = moment.key())),
        condition.map(|condition| say!(lang, "meaning-if", condition = condition)),
        (trigger.chance < Percent::ALWAYS)
            .then(|| say!(lang, "meaning-chance", chance = lang.percent(trigger.chance.get()))),
        match trigger.receiver {
            Receiver::Bearer => None,
            Receiver::Other => Some(say!(lang, "meaning-other", moment = moment.key())),
            Receiver::Allies => Some(say!(lang, "meaning-allies")),
            Receiver::Enemies => Some(say!(lang, "meaning-enemies")),
        },
    ];
    let operations: Vec<_> =
        trigger.operations.iter().map(|own| operation(lang, own, reading, rules)).collect();
    let when = when.into_iter().flatten().collect::<Vec<_>>().join(", ");
    say!(lang, "labelled", label = when, text = operations.join(", "))
}

fn operation(lang: Lang, operation: &Operation, reading: Reading, rules: &Rules) -> String {
    let term = |formula: &Formula| reading.term(lang, formula, rules);
    let is_in_words = |formula| {
        matches!(reading, Reading::Spoken(_)) && term(formula).contains(char::is_alphabetic)
    };
    match operation {
        Operation::Lose(amount) if is_in_words(amount) => {
            say!(lang, "spoken-lose", amount = term(amount))
        }
        Operation::Heal(amount) if is_in_words(amount) => {
            say!(lang, "spoken-heal", amount = term(amount))
        }
        Operation::Lose(amount) => say!(lang, "operation-lose", amount = term(amount)),
        Operation::Heal(amount) => say!(lang, "preview-heal", amount = term(amount)),
        Operation::Shield(amount) => say!(lang, "skill-shield", power = term(amount)),
        Operation::Strike(power) => say!(lang, "skill-hit", power = lang.percent(term(power))),
        Operation::Give(given) => {
            given.iter().map(|own| effects::effect(lang, own, rules)).collect::<Vec<_>>().join(", ")
        }
        Operation::Gain(id, amount) => {
            let sign = if term(amount).starts_with('-') { "" } else { "+" };
            format!("{sign}{} {}", term(amount), name_in(lang, &rules.resource(*id).names))
        }
        Operation::ExtraTurn => say!(lang, "operation-extra-turn"),
        Operation::LoseTurn => say!(lang, "operation-lose-turn"),
        Operation::End => say!(lang, "operation-end"),
    }
}

/// A status's name, with its P and its stacks where it has some.
pub(super) fn named(lang: Lang, status: StatusId, amount: Hp, stacks: u8, rules: &Rules) -> String {
    let mut text = name_in(lang, &rules.status(status).names).to_owned();
    text.extend((amount > Hp::ZERO).then(|| format!(" {}", lang.decimal(amount))));
    text.extend((stacks > 1).then(|| format!(" ×{stacks}")));
    text
}

/// Something that a fighter bears.
pub(super) struct Lasting {
    pub(super) name: String,
    /// A passive has none.
    pub(super) turns: Option<u8>,
    short: String,
    mood: Mood,
    icon: String,
    stacks: u8,
    meaning: String,
}

impl Lasting {
    /// What hinders most comes first.
    pub(super) fn all(game: &Matchup, lang: Lang, state: &State, seat: Seat) -> Vec<Self> {
        let mut borne: Vec<_> = state.statuses(seat).collect();
        borne.order_by_key(|borne| (borne.is_for_good(), borne.status != StatusId::FREEZE));
        let modifiers = state.modifiers(seat).map(|modifier| Self {
            name: stat_change(lang, modifier.stat, modifier.percent, game.rules()),
            turns: Some(modifier.turns),
            short: format!(
                "{}{:+}",
                stat_name(lang, modifier.stat, game.rules()),
                modifier.percent
            ),
            mood: if modifier.percent > 0 { Mood::Good } else { Mood::Bad },
            icon: modifier.stat.id(game.rules()).to_owned(),
            stacks: 1,
            meaning: String::new(),
        });
        let statuses = borne.into_iter().map(|borne| Self::of(game, lang, state, borne));
        statuses.chain(modifiers).filter(|own| own.turns != Some(0)).collect()
    }

    fn of(game: &Matchup, lang: Lang, state: &State, borne: &Borne) -> Self {
        let (status, turns) = (game.rules().status(borne.status), game.turns_left(state, borne));
        let own = name_in(lang, &status.names);
        if !borne.is_in_force() {
            let (name, short) = match borne.status {
                StatusId::FREEZE => {
                    (say!(lang, "status-freeze-proof"), say!(lang, "badge-freeze-proof"))
                }
                _ => (say!(lang, "status-immune", status = own), say!(lang, "badge-immune")),
            };
            let meaning = say!(lang, "meaning-immune", status = own, moves = borne.immunity);
            let (turns, mood, icon) = (Some(borne.immunity), Mood::Neutral, "immune".to_owned());
            return Self { name, turns, short, mood, icon, stacks: 1, meaning };
        }
        let (name, short) = match (borne.status, turns) {
            (StatusId::FREEZE, Some(turns)) => {
                (say!(lang, "status-frozen"), format!("{}×{turns}", say!(lang, "status-frozen")))
            }
            (StatusId::BURN, Some(turns)) => (
                say!(lang, "skill-burn", power = lang.decimal(borne.amount)),
                say!(lang, "badge-burn", turns = turns),
            ),
            _ => (
                named(lang, borne.status, borne.amount, borne.stacks, game.rules()),
                own.chars().take(6).collect(),
            ),
        };
        let mood = match () {
            () if status.is_harmful => Mood::Bad,
            () if turns.is_none() => Mood::Neutral,
            () => Mood::Good,
        };
        let amount = lang.decimal(borne.amount);
        let meaning = meaning_as(lang, status, Reading::Spoken(&amount), game.rules());
        Self {
            name,
            turns,
            short,
            mood,
            icon: status.names.id.clone(),
            stacks: borne.stacks,
            meaning,
        }
    }

    pub(super) fn badge(self, lang: Lang) -> Badge {
        let Self { name, turns, short, mood, icon, stacks, meaning } = self;
        let text = turns
            .iter()
            .fold(name, |name, &turns| say!(lang, "for-turns", effect = name, turns = turns));
        Badge { text, short, mood, icon, turns, stacks, meaning }
    }
}
