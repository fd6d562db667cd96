//! Weapons and armour.

use std::fmt;

use joute_dice::DiceCode;
use joute_files::check_name;
use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::Problem;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Weapon {
    pub name: String,
    /// The name of the skill that attacks with it.
    pub skill: String,
    pub damage: Damage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, JsonSchema)]
#[schemars(with = "String", rename = "WeaponDamage")]
pub enum Damage {
    /// `5D`.
    Fixed(DiceCode),
    /// `+1D`: added to half the dice of the wielder's strength, rounded up.
    Muscle(DiceCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Armour {
    pub name: String,
    pub protection: DiceCode,
}

impl Weapon {
    pub(crate) fn parse(name: &str, skill: &str, damage: &str) -> Result<Self, Problem> {
        Ok(Self {
            name: check_name(name)?,
            skill: check_name(skill)?,
            damage: Damage::parse(damage)?,
        })
    }

    pub(crate) fn bare_hands() -> Self {
        let damage = Damage::Muscle(DiceCode::ZERO);
        Self { name: "Mains nues".to_owned(), skill: "Bagarre".to_owned(), damage }
    }
}

impl Damage {
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let kind = if text.trim_start().starts_with('+') { Self::Muscle } else { Self::Fixed };
        Ok(kind(text.parse()?))
    }

    /// `strength` is the higher of Vigueur and the lifting skill.
    pub fn pool(self, strength: DiceCode) -> DiceCode {
        match self {
            Self::Fixed(code) => code,
            Self::Muscle(code) => DiceCode::from_dice(strength.dice().div_ceil(2)) + code,
        }
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fixed(code) => code.fmt(formatter),
            Self::Muscle(code) => formatter.write_str(&code.as_bonus()),
        }
    }
}

impl Serialize for Damage {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Armour {
    pub(crate) fn parse(name: &str, protection: &str) -> Result<Self, Problem> {
        Ok(Self { name: check_name(name)?, protection: protection.parse()? })
    }
}
