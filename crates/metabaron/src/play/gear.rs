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
    /// `+1D`: added to the wielder's Strength Damage.
    Muscle(DiceCode),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Armour {
    pub name: String,
    pub protection: DiceCode,
}

/// A hide or a frailty, which counts against damage whatever armour is worn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Toughness {
    pub name: String,
    pub amount: DiceCode,
    pub is_penalty: bool,
}

impl Weapon {
    pub(crate) fn parse(name: &str, skill: &str, damage: &str) -> Result<Self, Problem> {
        Ok(Self {
            name: check_name(name)?,
            skill: check_name(skill)?,
            damage: Damage::parse(damage)?,
        })
    }
}

impl Damage {
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let kind = if text.trim_start().starts_with('+') { Self::Muscle } else { Self::Fixed };
        Ok(kind(text.parse()?))
    }

    pub fn pool(self, strength_damage: DiceCode) -> DiceCode {
        match self {
            Self::Fixed(code) => code,
            Self::Muscle(code) => strength_damage + code,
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

impl Toughness {
    pub(crate) fn parse(name: &str, bonus: &str) -> Result<Self, Problem> {
        let penalty = bonus.strip_prefix(['-', '−']).map(|amount| format!("+{amount}"));
        let amount = penalty.as_deref().unwrap_or(bonus).parse()?;
        Ok(Self { name: check_name(name)?, amount, is_penalty: penalty.is_some() })
    }

    /// `+1D`, or `-2`.
    pub fn signed(&self) -> String {
        self.amount.as_bonus().replacen('+', if self.is_penalty { "-" } else { "+" }, 1)
    }
}
