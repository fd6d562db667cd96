//! The parts that a character's printed documents share.

use joute_metabaron::Character;

use crate::{Lang, say};

pub(super) fn subtitle(lang: Lang, character: &Character) -> String {
    let identity = &character.identity;
    format!(
        "{} · {} · {}",
        identity.archetype,
        identity.sex,
        say!(lang, "years-old", age = identity.age)
    )
}

pub(super) fn weapon_titles(lang: Lang) -> [String; 4] {
    [
        say!(lang, "column-weapon"),
        say!(lang, "column-skill"),
        say!(lang, "column-attack"),
        say!(lang, "column-damage"),
    ]
}

/// Under [`weapon_titles`].
pub(super) fn weapon_rows(character: &Character) -> impl Iterator<Item = [String; 4]> {
    character.weapons().map(|weapon| {
        let (attack, damage) = match character.wielding(&weapon) {
            Ok((attack, damage)) => (attack.to_string(), damage.to_string()),
            Err(_) => (String::new(), weapon.damage.to_string()),
        };
        [weapon.name, weapon.skill, attack, damage]
    })
}

/// Each armour, what adds to it, then each item.
pub(super) fn belongings(character: &Character) -> Vec<String> {
    let play = &character.play;
    let armours = play.armours().map(|it| format!("{} ({})", it.name, it.protection.as_bonus()));
    let toughness = play.toughness().map(|it| format!("{} ({})", it.name, it.signed()));
    armours.chain(toughness).chain(play.items().cloned()).collect()
}
