//! A block's equipment: `sabre (damage +2D); mail (Armor Value +1D); rope`.

use joute_dice::DiceCode;
use joute_files::{check_name, fold, tidy};

use super::Reader;
use super::blocks::parts;
use super::write::capitalised;
use crate::{Armour, Compendium, Damage, Key, Problem, Record, Weapon};

const DAMAGE: &[&str] = &["damage", "degats", "dommages"];
const PROTECTION: &[&str] =
    &["armor value", "armour value", "valeur d'armure", "armure", "protection"];
const THROWN: [&str; 3] = ["grenade", "javel", "throw"];

/// What follows one of these words at the start of a detail.
fn value_of(detail: &str, words: &[&str]) -> Option<String> {
    let folded = fold(detail);
    let value = words.iter().find_map(|word| folded.strip_prefix(word))?;
    Some(value.trim_start_matches([' ', ':']).to_owned())
}

impl<'s> Reader<'s> {
    pub(super) fn belongings(&mut self, list: &'s str) -> Vec<Record> {
        let has_semicolons = parts(list, |_, sign, _| sign == ';').nth(1).is_some();
        let separator = if has_semicolons { ';' } else { ',' };
        let mut records = Vec::new();
        for item in parts(list, |_, sign, _| sign == separator) {
            if !self.has_room(item) {
                break;
            }
            let read = self.belonging(item);
            records.extend(self.accept(item, read));
        }
        records
    }

    fn belonging(&mut self, item: &'s str) -> Result<Record, Problem> {
        let split = item.strip_suffix(')').and_then(|item| item.rsplit_once('('));
        let (name, details) = split.unwrap_or((item, ""));
        let (mut damage, mut protection, mut skill, mut others) = (None, None, None, Vec::new());
        for detail in details.split([';', ',']).map(tidy).filter(|detail| !detail.is_empty()) {
            if let Some(value) = value_of(&detail, DAMAGE) {
                let kind = if value.starts_with('+') { Damage::Muscle } else { Damage::Fixed };
                damage = Some(kind(DiceCode::parse_pool(&value)?));
            } else if let Some(value) = value_of(&detail, PROTECTION) {
                protection = Some(DiceCode::parse_pool(&value)?);
            } else if let [id] = self.skills_named(&detail, None)[..] {
                skill = Some(self.catalogue[id].name.clone());
            } else {
                others.push(detail);
            }
        }
        let remarks =
            if others.is_empty() { String::new() } else { format!("({})", others.join(", ")) };
        let name = || check_name(&capitalised(&format!("{name} {remarks}")));
        match (damage, protection) {
            (Some(damage), _) => {
                let name = name()?;
                let skill = skill.unwrap_or_else(|| self.likely_skill(item, &name, damage));
                Ok(Record::Weapon(Weapon { name, skill, damage }))
            }
            (None, Some(protection)) => Ok(Record::Armour(Armour { name: name()?, protection })),
            (None, None) => {
                Record::parse(Key::Item, &capitalised(&tidy(item)), Compendium::embedded())
            }
        }
    }

    /// Books leave it to the reader, who is told what was taken.
    fn likely_skill(&mut self, item: &str, weapon: &str, damage: Damage) -> String {
        let skill = match damage {
            _ if THROWN.iter().any(|word| fold(weapon).contains(word)) => "Armes de jet",
            Damage::Muscle(_) => "Armes blanches",
            Damage::Fixed(_) => "Armes à feu",
        };
        let (weapon, skill) = (weapon.to_owned(), skill.to_owned());
        self.warn(item, Problem::WeaponSkillAssumed { weapon, skill: skill.clone() });
        skill
    }
}
