//! A fighter as its roster gives it.

use std::sync::Arc;

use joute_engine::Percent;
use schemars::JsonSchema;
use serde::Serialize;

use crate::artefacts::Outfit;
use crate::{Effects, ElementId, Hp};

pub const SKILLS: usize = 4;
/// The index of the ultimate among a fighter's skills.
pub const ULTIMATE: usize = SKILLS - 1;
/// Of a fighter whose line gives none.
pub(crate) const USUAL_SPEED: u32 = 100;

/// The numbers of a roster, by the file's names, with their ranges.
pub mod fields {
    use joute_files::NumberField;

    const MAX_STAT: u32 = 10_000_000;

    pub const HP: NumberField = NumberField::new("pv", 1, MAX_STAT);
    pub const MAX_HP: NumberField = NumberField::new("pvmax", 1, MAX_STAT);
    pub const ATTACK: NumberField = NumberField::new("atk", 0, MAX_STAT);
    pub const DEFENSE: NumberField = NumberField::new("def", 0, MAX_STAT);
    pub const CRIT_RATE: NumberField = NumberField::percent("tc", 0, 100);
    pub const CRIT_DAMAGE: NumberField = NumberField::percent("dc", 0, 10_000);
    pub(crate) const RARITY: NumberField = NumberField::new("rareté", 0, 9);
    pub const SPEED: NumberField = NumberField::new("vit", 1, 10_000);
    pub const DODGE: NumberField = NumberField::percent("esq", 0, 100);
    pub const POWER: NumberField = NumberField::percent("damage", 0, 10_000);
    pub const COOLDOWN: NumberField = NumberField::new("cd", 0, 100);
    pub const POINTS: NumberField = NumberField::new("points", 0, 10_000);
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fighter {
    pub name: String,
    pub hp: Hp,
    pub max_hp: Hp,
    pub attack: u32,
    pub defense: u32,
    pub crit_rate: Percent,
    /// In % of an ordinary hit.
    pub crit_damage: u32,
    /// Stars, for show only.
    pub rarity: Option<u32>,
    pub speed: u32,
    pub dodge: Percent,
    pub skills: [Skill; SKILLS],
    /// The stats above count its artefacts already.
    pub(crate) outfit: Option<Arc<Outfit>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Skill {
    pub name: String,
    pub description: String,
    /// In % of the caster's attack.
    pub power: u32,
    pub element: Option<ElementId>,
    /// It can be used again this many own turns later.
    pub cooldown: u8,
    /// Ultimate points gained; for the ultimate, spent.
    pub points: u32,
    pub kind: Kind,
    /// The line lists no effect, and the description says that it heals.
    pub kind_is_guessed: bool,
    /// It takes a whole team.
    pub zone: bool,
    pub effects: Effects,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[default]
    Hit,
    Heal,
    Shield,
    /// Only gives its boosts.
    Boost,
}
