//! A roster as it was read.

use joute_app::fighters::Fighters;
use joute_app::fighters::check::CheckedRoster;
use joute_fighters::{Effects, Fighter, Kind, Rules, Skill, ULTIMATE};

use super::{artefacts, name_in, stat_change};
use crate::portrait::{Portrait, WordedSkill};
use crate::{Align, Document, Lang, Line, Shown, Table, Tone, say};

/// Each fighter's stats, and how each of its skills was read.
impl Shown for CheckedRoster {
    fn document(&self, lang: Lang) -> Document<'_> {
        let Fighters { roster, rules, warnings, .. } = &self.read;
        let (fighters, count) = (roster.fighters(), warnings.diagnostics.len() + warnings.unlisted);
        let cards = fighters
            .iter()
            .fold(Document::default(), |all, fighter| all.then(card(lang, fighter, rules)));
        cards.concluding(say!(
            lang,
            "roster-valid",
            file = &warnings.file,
            fighters = fighters.len(),
            warnings = count
        ))
    }
}

/// A fighter's name, then its stats.
fn heading(lang: Lang, fighter: &Fighter) -> [String; 2] {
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
    [format!("{} {stars}", fighter.name).trim_end().to_owned(), stats]
}

pub fn portrait(lang: Lang, fighter: &Fighter, rules: &Rules) -> Portrait {
    let [name, stats] = heading(lang, fighter);
    let skills = fighter.skills.iter().enumerate().map(|(index, skill)| WordedSkill {
        name: skill.name.clone(),
        details: details(lang, fighter, index, rules),
    });
    let worn: Vec<_> = fighter.artefacts().iter().map(|artefact| &*artefact.name).collect();
    let bonuses = artefacts::bonuses(
        lang,
        &joute_fighters::artefacts::bonuses(fighter.artefacts(), rules),
        rules,
    );
    let artefacts =
        (!worn.is_empty()).then(|| say!(lang, "labelled", label = worn.join(", "), text = bonuses));
    Portrait { name, stats, skills: skills.collect(), artefacts }
}

/// A skill's effect, cooldown and points.
pub(super) fn details(lang: Lang, fighter: &Fighter, index: usize, rules: &Rules) -> String {
    let skill = &fighter.skills[index];
    format!(
        "{} · cd {} · {}",
        effect(lang, skill, rules),
        skill.cooldown,
        points(lang, fighter, index)
    )
}

fn card<'a>(lang: Lang, fighter: &Fighter, rules: &Rules) -> Document<'a> {
    let [title, stats] = heading(lang, fighter);
    let mut table = Table::new([]);
    for (index, skill) in fighter.skills.iter().enumerate() {
        let mut reading = effect(lang, skill, rules);
        if skill.kind_is_guessed {
            reading += &format!(" {}", say!(lang, "skill-guessed"));
        }
        table.row([
            skill.name.clone(),
            format!("cd {}", skill.cooldown),
            points(lang, fighter, index),
            reading,
        ]);
    }
    let heading = [Tone::Strong.line(title), Tone::Info.line(stats).indented(2)];
    Document::default().saying(heading).table(table, 2).gap()
}

fn points(lang: Lang, fighter: &Fighter, index: usize) -> String {
    let points = fighter.skills[index].points;
    if index == ULTIMATE {
        say!(lang, "skill-cost", points = points)
    } else {
        say!(lang, "skill-gain", points = fighter.charged(points))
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
    parts.extend(lasting(lang, &skill.effects));
    parts.join(", ")
}

/// Burns and modifiers, each with its turns.
pub(super) fn lasting(lang: Lang, effects: &Effects) -> Vec<String> {
    let burn = effects
        .burn
        .map(|burn| (say!(lang, "skill-burn", power = lang.percent(burn.percent)), burn.turns));
    let changes = effects.penalties.iter().chain(&effects.boosts);
    let changes =
        changes.map(|change| (stat_change(lang, change.stat, change.percent), change.turns));
    burn.into_iter()
        .chain(changes)
        .map(|(effect, turns)| say!(lang, "for-turns", effect = effect, turns = turns))
        .collect()
}

/// Its elements, and what it does besides hitting.
pub(crate) fn traits(lang: Lang, fighter: &Fighter, rules: &Rules) -> String {
    let mut traits = Vec::new();
    for skill in &fighter.skills {
        let word = match skill.kind {
            Kind::Hit => {
                skill.element.map(|element| name_in(lang, &rules.element(element).names).to_owned())
            }
            Kind::Heal => Some(say!(lang, "skill-heal", power = "").trim().to_owned()),
            Kind::Shield => Some(say!(lang, "skill-shield", power = "").trim().to_owned()),
            Kind::Boost => Some(say!(lang, "skill-boost")),
        };
        traits.extend(word.filter(|word| !traits.contains(word)));
    }
    traits.join(", ")
}

/// A header, then a line for each fighter: enough to pick a team.
pub(crate) fn summary_table(lang: Lang, fighters: &[Fighter], rules: &Rules) -> Vec<Line> {
    let mut table =
        Table::new([Align::Left, Align::Right, Align::Right, Align::Right, Align::Right]);
    table.header([&say!(lang, "column-name"), &say!(lang, "column-hp"), "atk", "def", "vit"]);
    for fighter in fighters {
        let stats = [fighter.attack, fighter.defense, fighter.speed].map(|stat| stat.to_string());
        table.row(
            [fighter.name.clone(), fighter.hp.to_string()]
                .into_iter()
                .chain(stats)
                .chain([traits(lang, fighter, rules)]),
        );
    }
    table.lines()
}
