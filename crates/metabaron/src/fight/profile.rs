//! The few numbers that a character brings to a fight.

use std::str::FromStr;

use joute_dice::DiceCode;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

use crate::{Character, Problem, Role, Weapon, Wound};

/// Of a larger arsenal, only the hardest weapons are brought.
pub(super) const MAX_ARMS: usize = 8;

/// An encounter keeps it, and so goes on whatever becomes of the sheet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub wound: Wound,
    #[serde(deserialize_with = "parsed")]
    pub initiative: DiceCode,
    #[serde(deserialize_with = "parsed")]
    pub dodge: DiceCode,
    #[serde(deserialize_with = "parsed")]
    pub resistance: DiceCode,
    /// The highest damage first.
    pub arms: Vec<Arm>,
}

/// A weapon in its wielder's hands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Arm {
    pub weapon: String,
    #[serde(deserialize_with = "parsed")]
    #[schemars(with = "DiceCode")]
    pub attack: DiceCode,
    #[serde(deserialize_with = "parsed")]
    #[schemars(with = "DiceCode")]
    pub damage: DiceCode,
}

impl Profile {
    pub fn of(character: &Character) -> Result<Self, Problem> {
        let arm = |weapon: Weapon| {
            let (attack, damage) = character.wielding(&weapon)?;
            Ok(Arm { weapon: weapon.name, attack, damage })
        };
        let arms = character.arsenal()?.into_iter().take(MAX_ARMS).map(arm);
        Ok(Self {
            name: character.identity.name.clone(),
            wound: character.play.wound(),
            arms: arms.collect::<Result<_, Problem>>()?,
            resistance: character.resistance()?,
            dodge: character.role(Role::Dodge)?.pool,
            initiative: character.role(Role::Initiative)?.pool,
        })
    }
}

pub(super) fn parsed<'de, T: FromStr, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
    String::deserialize(from)?.parse().map_err(|_| D::Error::custom("not dice"))
}
