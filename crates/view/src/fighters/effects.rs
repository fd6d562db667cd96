//! What a skill does, in a few words.

use joute_engine::Percent;
use joute_fighters::{
    Does, Effect, Kind, Multiplier, Passive, Reaction, Rules, Skill, StatusId, Target,
};

use super::{name_in, stat_change};
use crate::{Lang, say};

pub(super) fn skill(lang: Lang, skill: &Skill, rules: &Rules) -> String {
    let power = if skill.reads_power(rules) { lang.percent(skill.power) } else { String::new() };
    let revives = skill.effects.iter().any(|effect| matches!(effect.does, Does::Revive(_)));
    let target = skill.effects.iter().find_map(|effect| match effect.does {
        Does::Target(target) => Some(target),
        _ => None,
    });
    let kind = match (skill.kind, skill.element) {
        (Kind::Hit, None) => Some(say!(lang, "skill-hit", power = power)),
        (Kind::Hit, Some(element)) => Some(format!(
            "{} {}",
            say!(lang, "skill-hit", power = power),
            name_in(lang, &rules.element(element).names)
        )),
        (Kind::Heal, _) => Some(say!(lang, "skill-heal", power = power)),
        (Kind::Shield, _) => Some(say!(lang, "skill-shield", power = power)),
        (Kind::Boost, _) if revives || target == Some(Target::Enemy) => None,
        (Kind::Boost, _) => Some(say!(lang, "skill-boost")),
    };
    let takes_enemies = target.map_or(skill.kind == Kind::Hit, |target| target == Target::Enemy);
    let zone = skill.zone.then(|| {
        if takes_enemies { say!(lang, "skill-all-enemies") } else { say!(lang, "skill-all-allies") }
    });
    let is_news = |effect: &&Effect| !(skill.zone && matches!(effect.does, Does::Target(_)));
    let effects = skill.effects.iter().filter(is_news).map(|own| effect(lang, own, rules));
    let kind = kind.map(|text| text.replace("  ", " ").trim_end().to_owned());
    kind.into_iter().chain(zone).chain(effects).collect::<Vec<_>>().join(", ")
}

pub(super) fn effect(lang: Lang, effect: &Effect, rules: &Rules) -> String {
    let text = match effect.does {
        Does::Formula(id) => say!(lang, "effect-formula", name = &rules.formulas()[id.index()].0),
        Does::Cost(id, cost) => {
            say!(
                lang,
                "effect-cost",
                cost = cost,
                resource = name_in(lang, &rules.resource(id).names)
            )
        }
        Does::Accuracy(percent) => say!(lang, "effect-accuracy", percent = lang.percent(percent)),
        Does::Hits(hits) => say!(lang, "effect-hits", hits = hits),
        Does::Drain(percent) => say!(lang, "effect-drain", percent = lang.percent(percent)),
        Does::Revive(percent) => say!(lang, "effect-revive", percent = lang.percent(percent)),
        Does::Target(Target::Enemy) => say!(lang, "effect-on-enemy"),
        Does::Target(Target::Ally) => say!(lang, "effect-on-ally"),
        Does::Target(Target::Caster) => say!(lang, "effect-on-caster"),
        Does::Target(Target::Random) => say!(lang, "effect-at-random"),
        Does::Purge => say!(lang, "effect-purge"),
        Does::Status(grant) if grant.status == StatusId::BURN => {
            say!(lang, "skill-burn", power = lang.percent(grant.amount))
        }
        Does::Status(grant) => {
            passive(lang, Passive { status: grant.status, amount: grant.amount }, rules)
        }
        Does::Change(change) => stat_change(lang, change.stat, change.percent, rules),
        Does::Kind(_) | Does::Zone | Does::Ultimate => effect.does.text(rules),
    };
    let text = effect
        .does
        .turns()
        .iter()
        .fold(text, |text, &turns| say!(lang, "for-turns", effect = text, turns = turns));
    match effect.chance {
        Percent::ALWAYS => text,
        chance => {
            say!(lang, "effect-by-chance", effect = text, chance = lang.percent(chance.get()))
        }
    }
}

/// All that it does, and so nothing for a freeze that would not take.
pub(super) fn reaction(lang: Lang, reaction: &Reaction, freezes: bool, rules: &Rules) -> String {
    let times = (reaction.multiplier != Multiplier::ONE)
        .then(|| say!(lang, "reaction-times", times = lang.decimal(reaction.multiplier)));
    let all = times.into_iter().chain(of_reaction(lang, reaction, freezes, rules));
    all.collect::<Vec<_>>().join(", ")
}

/// What it does besides damage.
pub(super) fn of_reaction(
    lang: Lang,
    reaction: &Reaction,
    freezes: bool,
    rules: &Rules,
) -> Vec<String> {
    let frozen = (freezes && reaction.freeze > 0).then(|| {
        say!(lang, "for-turns", effect = say!(lang, "status-frozen"), turns = reaction.freeze)
    });
    frozen.into_iter().chain(reaction.effects.iter().map(|own| effect(lang, own, rules))).collect()
}

/// A status's name, and its P if it has one.
pub(super) fn passive(lang: Lang, Passive { status, amount }: Passive, rules: &Rules) -> String {
    let name = name_in(lang, &rules.status(status).names);
    if amount > 0 { format!("{name} {amount}") } else { name.to_owned() }
}
