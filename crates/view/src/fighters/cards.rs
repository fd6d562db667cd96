//! A roster as it was read.

use joute_fighters::{Fighter, Kind, Rules, Skill, ULTIMATE};
use serde_json::{Value, json};

use super::{name_in, stat_change};
use crate::{Align, Lang, Line, Table, Tone, say};

/// Each fighter's stats, and how each of its skills was read.
pub fn cards(lang: Lang, fighters: &[Fighter], rules: &Rules) -> Vec<Line> {
    fighters.iter().flat_map(|fighter| card(lang, fighter, rules)).collect()
}

fn card(lang: Lang, fighter: &Fighter, rules: &Rules) -> Vec<Line> {
    let stats = say!(
        lang,
        "fighter-stats",
        hp = format!("{}/{}", fighter.hp, fighter.max_hp),
        attack = fighter.attack,
        defense = fighter.defense,
        rate = fighter.crit_rate.get(),
        damage = fighter.crit_damage,
        speed = fighter.speed,
        dodge = fighter.dodge.get(),
    );
    let stars = "★".repeat(fighter.rarity.unwrap_or(0) as usize);
    let title = Tone::Strong.line(format!("{} {stars}", fighter.name).trim_end());
    let mut table = Table::new([]);
    for (index, skill) in fighter.skills.iter().enumerate() {
        let mut reading = effect(lang, skill, rules);
        if skill.kind_is_guessed {
            reading += &format!(" {}", say!(lang, "skill-guessed"));
        }
        table.row([
            skill.name.clone(),
            format!("cd {}", skill.cooldown),
            points(lang, skill, index == ULTIMATE),
            reading,
        ]);
    }
    let body =
        [Tone::Info.line(stats)].into_iter().chain(table.lines()).map(|line| line.indented(2));
    [title].into_iter().chain(body).chain([Line::default()]).collect()
}

pub(super) fn points(lang: Lang, skill: &Skill, is_ultimate: bool) -> String {
    if is_ultimate {
        say!(lang, "skill-cost", points = skill.points)
    } else {
        say!(lang, "skill-gain", points = skill.points)
    }
}

/// What a skill does, in a few words.
pub(super) fn effect(lang: Lang, skill: &Skill, rules: &Rules) -> String {
    let power = lang.percent(skill.power);
    let mut parts = vec![match (skill.kind, skill.element) {
        (Kind::Hit, None) => say!(lang, "skill-hit", power = power),
        (Kind::Hit, Some(element)) => {
            format!(
                "{} {}",
                say!(lang, "skill-hit", power = power),
                name_in(lang, &rules.element(element).names)
            )
        }
        (Kind::Heal, _) => say!(lang, "skill-heal", power = power),
        (Kind::Shield, _) => say!(lang, "skill-shield", power = power),
        (Kind::Boost, _) => say!(lang, "skill-boost"),
    }];
    if skill.zone {
        parts.push(if skill.kind == Kind::Hit {
            say!(lang, "skill-all-enemies")
        } else {
            say!(lang, "skill-all-allies")
        });
    }
    let lasting =
        |effect: String, turns: u8| say!(lang, "for-turns", effect = effect, turns = turns);
    let effects = &skill.effects;
    parts.extend(effects.burn.map(|burn| {
        lasting(say!(lang, "skill-burn", power = lang.percent(burn.percent)), burn.turns)
    }));
    let changes = effects.penalties.iter().chain(&effects.boosts);
    parts.extend(
        changes.map(|change| lasting(stat_change(lang, change.stat, change.percent), change.turns)),
    );
    parts.join(", ")
}

/// A header, then a line for each fighter: enough to pick a team.
pub(crate) fn summary_table(lang: Lang, fighters: &[Fighter], rules: &Rules) -> Vec<Line> {
    let mut table =
        Table::new([Align::Left, Align::Right, Align::Right, Align::Right, Align::Right]);
    table.header([&say!(lang, "column-name"), &say!(lang, "column-hp"), "atk", "def", "vit"]);
    for fighter in fighters {
        let mut traits = Vec::new();
        for skill in &fighter.skills {
            let word = match skill.kind {
                Kind::Hit => skill
                    .element
                    .map(|element| name_in(lang, &rules.element(element).names).to_owned()),
                Kind::Heal => Some(say!(lang, "skill-heal", power = "").trim().to_owned()),
                Kind::Shield => Some(say!(lang, "skill-shield", power = "").trim().to_owned()),
                Kind::Boost => Some(say!(lang, "skill-boost")),
            };
            traits.extend(word.filter(|word| !traits.contains(word)));
        }
        let stats = [fighter.attack, fighter.defense, fighter.speed].map(|stat| stat.to_string());
        table.row(
            [fighter.name.clone(), fighter.hp.to_string()]
                .into_iter()
                .chain(stats)
                .chain([traits.join(", ")]),
        );
    }
    table.lines()
}

pub fn skill_json(skill: &Skill, rules: &Rules) -> Value {
    json!({
        "name": skill.name,
        "description": skill.description,
        "power": skill.power,
        "element": skill.element.map(|element| &rules.element(element).names.id),
        "cooldown": skill.cooldown,
        "points": skill.points,
        "kind": skill.kind,
        "zone": skill.zone,
        "burn": skill.effects.burn,
        "modifiers": skill.effects.penalties.iter().chain(&skill.effects.boosts).collect::<Vec<_>>(),
    })
}

pub fn fighter_json(fighter: &Fighter, rules: &Rules) -> Value {
    json!({
        "name": fighter.name,
        "hp": fighter.hp,
        "max_hp": fighter.max_hp,
        "attack": fighter.attack,
        "defense": fighter.defense,
        "crit_rate": fighter.crit_rate,
        "crit_damage": fighter.crit_damage,
        "rarity": fighter.rarity,
        "speed": fighter.speed,
        "dodge": fighter.dodge,
        "skills": fighter.skills.each_ref().map(|skill| skill_json(skill, rules)),
    })
}
