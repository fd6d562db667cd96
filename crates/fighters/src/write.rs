//! Fighters and artefacts as their files' lines, with nothing left to a default or a guess.

use crate::artefacts::Artefact;
use crate::{Does, Effect, Fighter, Passive, Rules, Skill};

fn quoted(text: &str) -> String {
    joute_files::quoted(text, ';')
}

fn skill_line(skill: &Skill, rules: &Rules) -> String {
    let Skill { power, cooldown, points, .. } = skill;
    let element = skill.element.map_or("0", |element| &rules.element(element).names.fr);
    let effects = skill.effects_text(rules);
    let [name, description, element] = [&skill.name, &skill.description, element].map(quoted);
    format!("{name};{description};{power};{element};{cooldown};{points};{effects}\n")
}

impl Skill {
    /// Its whole list of effects, its kind first.
    pub fn effects_text(&self, rules: &Rules) -> String {
        let shape = [
            Some(Does::Kind(self.kind)),
            self.zone.then_some(Does::Zone),
            (self.is_ultimate && rules.has_any_skills).then_some(Does::Ultimate),
        ];
        let shape = shape.into_iter().flatten().map(Effect::from);
        Effect::list_text(&Vec::from_iter(shape.chain(self.effects.clone())), rules)
    }
}

impl Passive {
    /// What follows `passif=`.
    pub fn text(self, rules: &Rules) -> String {
        let id = &rules.status(self.status).names.id;
        if self.amount > 0 { format!("{id} {}", self.amount) } else { id.clone() }
    }
}

impl Fighter {
    /// The options that its rules add to its line.
    fn own_options(&self, rules: &Rules) -> Vec<String> {
        let stats = rules.own_stats().iter().map(|stat| &stat.names.id).zip(self.own_stats);
        let resources = rules.resources().iter().map(|own| &own.names.id).zip(self.resources);
        let resistances = self.resistances.iter().map(|&(element, percent)| {
            quoted(&format!("res.{}={percent}", rules.element(element).names.id))
        });
        let passives =
            self.passives.iter().map(|passive| format!("passif={}", passive.text(rules)));
        let numbers = stats.chain(resources).map(|(id, value)| format!("{id}={value}"));
        numbers.chain(resistances).chain(passives).collect()
    }

    /// Its lines of a roster, without its artefacts.
    pub fn text(&self, rules: &Rules) -> String {
        let Self {
            name,
            hp,
            max_hp,
            attack,
            defense,
            crit_rate,
            crit_damage,
            rarity,
            speed,
            dodge,
            skills,
            ..
        } = self.bare();
        let (name, crit_rate, dodge) = (quoted(name), crit_rate.get(), dodge.get());
        let rarity = rarity.map_or(String::new(), |stars| format!(";{stars}"));
        let own: String =
            self.bare().own_options(rules).iter().map(|it| format!(";{it}")).collect();
        let head = format!(
            "{name};{hp};{max_hp};{attack};{defense};{crit_rate};{crit_damage}{rarity};vit={speed};esq={dodge}{own}\n"
        );
        skills.iter().fold(head, |text, skill| text + &skill_line(skill, rules))
    }
}

impl Artefact {
    /// Its line of an inventory.
    pub fn text(&self, rules: &Rules) -> String {
        let set = self.set.map_or("", |set| &rules.set(set).names.id);
        let bonuses: Vec<_> = self.bonuses.iter().map(|bonus| quoted(&bonus.text(rules))).collect();
        format!(
            "{};{};{};{}\n",
            quoted(&self.name),
            self.slot.keywords()[0],
            quoted(set),
            bonuses.join(";")
        )
    }
}
