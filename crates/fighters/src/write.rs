//! Fighters and artefacts as their files' lines, with nothing left to a default or a guess.

use crate::artefacts::Artefact;
use crate::effects::Effect;
use crate::{Effects, Fighter, Rules, Skill};

fn quoted(text: &str) -> String {
    joute_files::quoted(text, ';')
}

pub(crate) fn effects_text(effects: &Effects) -> Vec<String> {
    let changes =
        effects.penalties.iter().chain(&effects.boosts).map(|&change| Effect::Change(change));
    effects
        .burn
        .map(Effect::Burn)
        .into_iter()
        .chain(changes)
        .map(|effect| effect.to_string())
        .collect()
}

fn skill_line(skill: &Skill, rules: &Rules) -> String {
    let Skill { power, cooldown, points, .. } = skill;
    let element = skill.element.map_or("0", |element| &rules.element(element).names.fr);
    let shape = [Some(Effect::Kind(skill.kind)), skill.zone.then_some(Effect::Zone)];
    let effects: Vec<_> =
        shape.iter().flatten().map(Effect::to_string).chain(effects_text(&skill.effects)).collect();
    let [name, description, element] = [&skill.name, &skill.description, element].map(quoted);
    format!("{name};{description};{power};{element};{cooldown};{points};{}\n", effects.join(","))
}

impl Fighter {
    /// Its five lines of a roster, without its artefacts.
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
        let head = format!(
            "{name};{hp};{max_hp};{attack};{defense};{crit_rate};{crit_damage}{rarity};vit={speed};esq={dodge}\n"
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
