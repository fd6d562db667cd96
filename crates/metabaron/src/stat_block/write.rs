//! A character as a stat block.

use crate::{Ability, Character, Rank, Record, Wound, glossary};

/// The language of a stat block's names and labels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tongue {
    French,
    English,
}

pub(super) fn capitalised(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

fn lowered(name: &str) -> String {
    let mut letters = name.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

/// With the totals as they stand, advances included.
pub fn stat_block(character: &Character, tongue: Tongue) -> String {
    let (identity, play) = (&character.identity, &character.play);
    let either = |french, english| if tongue == Tongue::French { french } else { english };
    let translated = |name: &str| {
        glossary::english(name).filter(|_| tongue == Tongue::English).unwrap_or(name).to_owned()
    };
    let total = |ability: &Ability| match ability.rank {
        Rank::Attribute => {
            Some(format!("{} {}", capitalised(&translated(&ability.name)), ability.pool))
        }
        _ => ability
            .is_trained()
            .then(|| format!("{} {}", lowered(&translated(&ability.name)), ability.pool)),
    };
    let belonging = |record: &Record| match record {
        Record::Weapon(weapon) => {
            let (label, skill) = (either("dégâts", "damage"), lowered(&translated(&weapon.skill)));
            Some(format!(
                "{} ({label} {}{} {skill})",
                weapon.name,
                weapon.damage,
                either(" ;", ";")
            ))
        }
        Record::Armour(armour) => {
            let label = either("valeur d'armure", "Armor Value");
            Some(format!("{} ({label} {})", armour.name, armour.protection.as_bonus()))
        }
        Record::Item(name) => Some(name.clone()),
        _ => None,
    };
    let totals: Vec<_> = character.abilities().iter().filter_map(total).collect();
    let belongings: Vec<_> = play.records().iter().filter_map(belonging).collect();
    let wound = Some(play.wound()).filter(|&wound| wound != Wound::None);
    let wound = wound.map_or("", |wound| either(wound.label(), wound.english()));
    let against = either("de résistance aux dégâts", "to damage resistance");
    let toughness = play.toughness().map(|it| format!("{} ({} {against})", it.name, it.signed()));
    let toughness: Vec<_> = toughness.collect();
    let strength_damage = play.strength_damage().map(|code| code.to_string());
    let fate_points = if play.setting().is_some() { "Points de destin" } else { "Points d'Amarax" };
    let mut fields = vec![
        (&*identity.name, totals.join(", ")),
        (either("Archétype", "Archetype"), identity.archetype.clone()),
        (either("Sexe", "Sex"), identity.sex.to_string()),
        (either("Âge", "Age"), identity.age.to_string()),
        (either("Univers", "Setting"), play.setting().unwrap_or_default().to_owned()),
        (either("Dégâts de force", "Strength Damage"), strength_damage.unwrap_or_default()),
        (either(fate_points, "Fate Points"), play.amarax().to_string()),
        (either("Points de personnage", "Character Points"), play.points().max(0).to_string()),
        (either("Blessure", "Wound"), wound.to_owned()),
        (either("Capacités naturelles", "Natural Abilities"), toughness.join(either(" ; ", "; "))),
        (either("Équipement", "Equipment"), belongings.join(either(" ; ", "; "))),
    ];
    fields.extend(
        play.honour().map(|text| (either("Code d'honneur", "Code of Honor"), text.clone())),
    );
    fields.extend(play.notes().map(|text| ("Notes", text.clone())));
    let line = |(label, value): (&str, String)| {
        format!("{label}{} {}.\n", either(" :", ":"), value.trim_end_matches('.'))
    };
    fields.into_iter().filter(|(_, value)| !value.is_empty()).map(line).collect()
}
