//! One warrior, and what it does to another.

use joute_engine::{Chance, Percent};
use joute_files::{NumberField, fold};
use schemars::JsonSchema;
use serde::Serialize;

/// JSON uses the files' own names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Warrior {
    #[serde(rename = "ptsVie")]
    pub hp: u32,
    #[serde(rename = "force")]
    pub strength: u32,
    #[serde(rename = "adresse")]
    pub accuracy: Percent,
    #[serde(rename = "nbCoups")]
    pub blows: u32,
    #[serde(rename = "armure")]
    pub armour: Percent,
}

/// One warrior's blows on another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volley {
    pub landed: u32,
    /// What the target really lost.
    pub damage: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attack {
    pub assault: Volley,
    /// None if the defender fell.
    pub riposte: Option<Volley>,
}

impl Warrior {
    /// From values in the order of [`Characteristic::ALL`], each within its field's range.
    pub fn new([hp, strength, accuracy, blows, armour]: [u32; 5]) -> Self {
        Self {
            hp,
            strength,
            accuracy: Percent::clamped(accuracy),
            blows,
            armour: Percent::clamped(armour),
        }
    }

    /// `est_vivant`.
    #[inline]
    pub fn is_alive(&self) -> bool {
        self.hp > 0
    }

    /// `donne_un_coup`: its strength if the blow lands, else 0.
    pub fn give_blow(&self, chance: &mut impl Chance) -> u32 {
        self.strength * self.land(1, chance)
    }

    /// `prend_un_coup`.
    pub fn take_blow(&mut self, blow: u32) -> &mut Self {
        self.take_blows(blow, 1);
        self
    }

    /// `attaque`: all of its blows, then all of the defender's if that one is still alive.
    #[inline]
    pub fn attack(&mut self, defender: &mut Self, chance: &mut impl Chance) -> Attack {
        let assault = self.volley(defender, chance);
        Attack { assault, riposte: defender.is_alive().then(|| defender.volley(self, chance)) }
    }

    /// What is left of a blow once the armour has stopped its share, rounded half up.
    #[inline]
    pub(crate) fn soften(&self, blow: u32) -> u32 {
        blow - ((u64::from(blow) * u64::from(self.armour.get()) + 50) / 100) as u32
    }

    /// Whether any of its blows could ever cost `target` something.
    pub(crate) fn can_hurt(&self, target: &Self) -> bool {
        self.blows > 0 && self.accuracy > Percent::NEVER && target.soften(self.strength) > 0
    }

    /// The blows of a volley are alike, so only how many land matters.
    #[inline]
    pub(crate) fn volley(&self, target: &mut Self, chance: &mut impl Chance) -> Volley {
        let landed = self.land(self.blows, chance);
        Volley { landed, damage: target.take_blows(self.strength, landed) }
    }

    #[inline]
    fn land(&self, blows: u32, chance: &mut impl Chance) -> u32 {
        if self.is_alive() { chance.successes(blows, self.accuracy) } else { 0 }
    }

    #[inline]
    fn take_blows(&mut self, blow: u32, count: u32) -> u32 {
        let damage = self.soften(blow).saturating_mul(count).min(self.hp);
        self.hp -= damage;
        damage
    }

    pub fn get(&self, characteristic: Characteristic) -> u32 {
        match characteristic {
            Characteristic::Hp => self.hp,
            Characteristic::Strength => self.strength,
            Characteristic::Accuracy => self.accuracy.get(),
            Characteristic::Blows => self.blows,
            Characteristic::Armour => self.armour.get(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Characteristic {
    Hp,
    Strength,
    Accuracy,
    Blows,
    Armour,
}

impl Characteristic {
    pub const ALL: [Self; 5] =
        [Self::Hp, Self::Strength, Self::Accuracy, Self::Blows, Self::Armour];

    /// Its name in files, and its range.
    pub const fn field(self) -> NumberField {
        match self {
            Self::Hp => NumberField::new("ptsVie", 0, 10_000_000),
            Self::Strength => NumberField::new("force", 0, 10_000_000),
            Self::Accuracy => NumberField::percent("adresse", 0, 100),
            Self::Blows => NumberField::new("nbCoups", 0, 1_000),
            Self::Armour => NumberField::percent("armure", 0, 100),
        }
    }

    /// By its French or English name, whatever the case, accents and spaces.
    pub fn parse(name: &str) -> Result<Self, joute_files::Problem> {
        let known = Self::ALL.map(|known| known.field().name);
        Self::named(name).ok_or_else(|| joute_files::Problem::unknown_key(name, known))
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        match fold(name).replace(|c: char| !c.is_alphanumeric(), "").as_str() {
            "ptsvie" | "pointsdevie" | "pv" | "hp" | "health" => Some(Self::Hp),
            "force" | "strength" => Some(Self::Strength),
            "adresse" | "accuracy" => Some(Self::Accuracy),
            "nbcoups" | "nombredecoups" | "coups" | "blows" => Some(Self::Blows),
            "armure" | "armour" | "armor" => Some(Self::Armour),
            _ => None,
        }
    }
}
