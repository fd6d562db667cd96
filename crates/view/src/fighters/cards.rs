//! A roster as it was read.

use joute_app::fighters::Fighters;
use joute_app::fighters::check::CheckedRoster;
use joute_fighters::artefacts::Aspect;
use joute_fighters::{Action, Does, Fighter, Kind, Rules};

use super::{artefacts, effects, name_in, profile, statuses};
use crate::look::{Look, Role};
use crate::portrait::{Definition, Portrait};
use crate::{Align, Document, Lang, Line, Shown, Table, Tone, say};

/// Each fighter's stats, and how each of its skills was read.
impl Shown for CheckedRoster {
    fn document(&self, lang: Lang) -> Document<'_> {
        let Fighters { roster, rules, warnings, .. } = &self.read;
        let (fighters, count) = (roster.fighters(), warnings.diagnostics.len() + warnings.unlisted);
        let cards = fighters
            .iter()
            .fold(Document::default(), |all, fighter| all.then(card(lang, fighter, rules)));
        let definitions = statuses::definitions(lang, fighters, rules, statuses::Reader::Designer);
        let cards = match &definitions[..] {
            [] => cards,
            all => cards.saying(all.iter().map(Definition::line)).gap(),
        };
        cards.concluding(say!(
            lang,
            "roster-valid",
            file = &warnings.file,
            fighters = fighters.len(),
            warnings = count + self.warnings_of_rules
        ))
    }
}

/// A fighter's name, then its stats.
fn heading(lang: Lang, fighter: &Fighter, rules: &Rules) -> [String; 2] {
    let usual = say!(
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
    let stats = rules.own_stats().iter().map(|stat| &stat.names).zip(fighter.own_stats);
    let resources = rules.resources().iter().map(|own| &own.names).zip(fighter.resources);
    let numbers =
        stats.chain(resources).map(|(names, value)| format!("{} {value}", name_in(lang, names)));
    let resistances = fighter.resistances.iter().map(|&(element, percent)| {
        let times = lang.decimal(joute_fighters::Multiplier::resisted(percent));
        say!(
            lang,
            "fighter-resists",
            element = name_in(lang, &rules.element(element).names),
            times = times
        )
    });
    let passives = fighter.passives.iter().map(|&passive| {
        say!(lang, "fighter-passive", status = effects::passive(lang, passive, rules))
    });
    let stats = [usual]
        .into_iter()
        .chain(numbers)
        .chain(resistances)
        .chain(passives)
        .collect::<Vec<_>>()
        .join(", ");
    let stars = "★".repeat(fighter.rarity.unwrap_or(0) as usize);
    [format!("{} {stars}", fighter.name).trim_end().to_owned(), stats]
}

pub fn portrait(lang: Lang, fighter: &Fighter, rules: &Rules) -> Portrait {
    let translated = lang.translates_names().then(|| fighter.in_english());
    let fighter = translated.as_ref().unwrap_or(fighter);
    let [name, stats] = heading(lang, fighter, rules);
    let skills = (0..).map(Action::Skill).zip(&*fighter.skills);
    let skills = skills.map(|own| profile::skill(lang, fighter, own, rules));
    let worn: Vec<_> = fighter.artefacts().iter().map(|artefact| &*artefact.name).collect();
    let worded =
        joute_fighters::artefacts::bonuses(fighter.artefacts(), rules).into_iter().map(|own| {
            // A passive is explained with the fighter's others.
            let is_passive = matches!(own.aspect, Aspect::Passive(_));
            if is_passive {
                artefacts::bonus(lang, own, rules)
            } else {
                artefacts::effect(lang, own, rules)
            }
        });
    let bonuses = worded.collect::<Vec<_>>().join(", ");
    let artefacts =
        (!worn.is_empty()).then(|| say!(lang, "labelled", label = worn.join(", "), text = bonuses));
    let look = Look::of_fighter(fighter, rules);
    Portrait {
        name,
        stats,
        skills: skills.collect(),
        artefacts,
        label: fighter.name.clone(),
        rarity: fighter.rarity.unwrap_or(0),
        calling: calling(lang, &look, rules),
        look,
        numbers: profile::numbers(lang, fighter, rules),
        passives: profile::passives(lang, fighter, rules),
    }
}

fn calling(lang: Lang, look: &Look, rules: &Rules) -> String {
    let role = match look.role {
        Role::Striker => say!(lang, "role-striker"),
        Role::Guardian => say!(lang, "role-guardian"),
        Role::Healer => say!(lang, "role-healer"),
        Role::Caster => say!(lang, "role-caster"),
        Role::Scout => say!(lang, "role-scout"),
    };
    let mut elements = rules.element_ids().map(|id| &rules.element(id).names);
    match elements.find(|names| look.element.as_ref() == Some(&names.id)) {
        Some(names) => format!("{} · {role}", name_in(lang, names)),
        None => role,
    }
}

/// A skill's effect, cooldown and points.
pub(super) fn details(lang: Lang, fighter: &Fighter, index: usize, rules: &Rules) -> String {
    let skill = &fighter.skills[index];
    let wait = (skill.cooldown > 1).then(|| say!(lang, "skill-every", turns = skill.cooldown));
    let points = fighter.ultimate().and_then(|ultimate| match fighter.charged(skill.points) {
        _ if index == ultimate => Some(say!(lang, "skill-spends", points = skill.points)),
        0 => None,
        points => Some(say!(lang, "skill-charges", points = points)),
    });
    let parts = [Some(effects::skill(lang, skill, rules)), wait, points];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn card<'a>(lang: Lang, fighter: &Fighter, rules: &Rules) -> Document<'a> {
    let [title, stats] = heading(lang, fighter, rules);
    let mut table = Table::new([]);
    for (index, skill) in fighter.skills.iter().enumerate() {
        let mut reading = effects::skill(lang, skill, rules);
        if skill.kind_is_guessed {
            reading += &format!(" {}", say!(lang, "skill-guessed"));
        }
        let head = [skill.name.clone(), format!("cd {}", skill.cooldown)];
        table.row(head.into_iter().chain(points(lang, fighter, index)).chain([reading]));
    }
    let heading = [Tone::Strong.line(title), Tone::Info.line(stats).indented(2)];
    Document::default().saying(heading).table(table, 2).gap()
}

/// Points mean nothing to a fighter without an ultimate.
fn points(lang: Lang, fighter: &Fighter, index: usize) -> Option<String> {
    let points = fighter.skills[index].points;
    Some(if index == fighter.ultimate()? {
        say!(lang, "skill-cost", points = points)
    } else {
        say!(lang, "skill-gain", points = fighter.charged(points))
    })
}

/// Its elements, and what it does besides hitting.
pub(crate) fn traits(lang: Lang, fighter: &Fighter, rules: &Rules) -> String {
    let mut traits = Vec::new();
    for skill in &*fighter.skills {
        let word = match skill.kind {
            Kind::Hit => {
                skill.element.map(|element| name_in(lang, &rules.element(element).names).to_owned())
            }
            Kind::Heal => Some(say!(lang, "skill-heal", power = "").trim().to_owned()),
            Kind::Shield => Some(say!(lang, "skill-shield", power = "").trim().to_owned()),
            Kind::Boost
                if skill
                    .effects
                    .iter()
                    .any(|it| it.is_harmful() || matches!(it.does, Does::Revive(_))) =>
            {
                None
            }
            Kind::Boost => Some(say!(lang, "skill-boost")),
        };
        traits.extend(word.filter(|word| !traits.contains(word)));
    }
    traits.join(", ")
}

/// A header, then a line for each fighter: enough to pick a team.
pub(crate) fn summary_table(lang: Lang, fighters: &[Fighter], rules: &Rules) -> Vec<Line> {
    let mut table =
        Table::new([Align::Left].into_iter().chain(rules.stats().map(|_| Align::Right)));
    let shown = || rules.stats().filter(|&stat| stat != joute_fighters::Stat::Dodge);
    let titles = shown().map(|stat| stat.keyword(rules).to_owned());
    table.header([say!(lang, "column-name"), say!(lang, "column-hp")].into_iter().chain(titles));
    for fighter in fighters {
        let stats = shown().map(|stat| fighter.stat(stat).to_string());
        table.row(
            [lang.name(&fighter.name).to_owned(), fighter.hp.to_string()]
                .into_iter()
                .chain(stats)
                .chain([traits(lang, fighter, rules)]),
        );
    }
    table.lines()
}
