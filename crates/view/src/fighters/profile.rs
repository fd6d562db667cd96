//! A fighter for a player: every number named in full, and every status explained.

use joute_engine::Seat;
use joute_fighters::{Action, Does, Fighter, Hp, Matchup, Multiplier, Rules, Skill, Stat};

use super::{cards, effects, name_in, named, stat_name, statuses};
use crate::portrait::{Explained, WordedSkill, WordedStat};
use crate::{Lang, say};

pub(super) fn numbers(lang: Lang, fighter: &Fighter, rules: &Rules) -> Vec<WordedStat> {
    let health = match fighter.hp {
        hp if hp == fighter.max_hp => lang.decimal(hp),
        hp => format!("{} / {}", lang.decimal(hp), lang.decimal(fighter.max_hp)),
    };
    let mut all = vec![WordedStat::new("health", say!(lang, "stat-health"), health, None)];
    for stat in rules.stats().filter(|&stat| stat != Stat::Dodge || fighter.stat(stat) > 0) {
        let (id, value) = (stat.id(rules), fighter.stat(stat));
        let value = if stat == Stat::Dodge { lang.percent(value) } else { value.to_string() };
        let meaning =
            (!matches!(stat, Stat::Own(_))).then(|| say!(lang, "stat-meaning", stat = id));
        all.push(WordedStat::new(id, stat_name(lang, stat, rules), value, meaning));
    }
    if let Some(times) =
        Multiplier::critical(fighter.crit_damage).filter(|_| fighter.crit_rate.get() > 0)
    {
        let (chance, times) = (lang.percent(fighter.crit_rate.get()), lang.decimal(times));
        let meaning = say!(lang, "stat-critical-meaning", chance = &chance, times = &times);
        let (name, value) = (say!(lang, "stat-critical"), format!("{chance} × {times}"));
        all.push(WordedStat::new("critical", name, value, Some(meaning)));
    }
    for id in rules.resource_ids().filter(|&id| fighter.uses(id, rules)) {
        let (names, most) = (&rules.resource(id).names, fighter.resource(id).to_string());
        let meaning = say!(lang, "stat-resource-meaning");
        all.push(WordedStat::new(&names.id, name_in(lang, names).into(), most, Some(meaning)));
    }
    for &(element, percent) in &fighter.resistances {
        let names = &rules.element(element).names;
        let (element, times) = (name_in(lang, names), lang.decimal(Multiplier::resisted(percent)));
        let name = match percent {
            ..0 => say!(lang, "stat-weakness", element = element),
            _ => say!(lang, "stat-resistance", element = element),
        };
        let meaning = say!(lang, "fighter-resists", element = element, times = &times);
        all.push(WordedStat::new(&names.id, name, format!("× {times}"), Some(meaning)));
    }
    all
}

pub(super) fn passives(lang: Lang, fighter: &Fighter, rules: &Rules) -> Vec<Explained> {
    let passives = fighter.passives.iter();
    passives
        .map(|own| statuses::explained(lang, own.status, Hp::whole(own.amount), rules))
        .collect()
}

pub(super) fn action_name(lang: Lang, game: &Matchup, actor: Seat, action: Action) -> String {
    match action {
        Action::Strike => say!(lang, "basic-strike"),
        Action::Skill(_) => game.skill(actor, action).name.clone(),
    }
}

/// `skill` is the one that `action` names.
pub(super) fn skill(
    lang: Lang,
    fighter: &Fighter,
    (action, skill): (Action, &Skill),
    rules: &Rules,
) -> WordedSkill {
    let (name, details) = match action {
        Action::Strike => (say!(lang, "basic-strike"), effects::skill(lang, skill, rules)),
        Action::Skill(at) => (skill.name.clone(), cards::details(lang, fighter, at.into(), rules)),
    };
    let given = skill.effects.iter().filter_map(|effect| match effect.does {
        Does::Status(own) => {
            Some(statuses::explained(lang, own.status, Hp::whole(own.amount), rules))
        }
        _ => None,
    });
    WordedSkill {
        name,
        details,
        description: skill.description.clone(),
        kind: skill.kind,
        element: skill.element.map(|id| named(lang, &rules.element(id).names)),
        is_ultimate: skill.is_ultimate,
        statuses: given.collect(),
    }
}
