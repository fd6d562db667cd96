//! Artefacts: their file, their sets, and what they make of the fighter who wears them.

mod bonus;
mod outfit;
mod read;

use joute_files::{Reading, Source, fold};
use schemars::JsonSchema;
use serde::Serialize;

pub use bonus::{Aspect, Bonus};
pub(crate) use outfit::Outfit;
pub use outfit::{SlotTaken, bonuses};

use crate::{Names, Problem, Rules};

/// Of one artefact, the main one included; and of each step of a set.
pub(crate) const MAX_BONUSES: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    Weapon,
    Armour,
    Ring,
    Amulet,
}

impl Slot {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Armour, Self::Ring, Self::Amulet];

    /// Its names in files, the usual one first.
    /// In French, in English, then in other ways.
    pub(crate) fn keywords(self) -> &'static [&'static str] {
        match self {
            Self::Weapon => &["arme", "weapon", "1"],
            Self::Armour => &["armure", "armour", "armor", "2"],
            Self::Ring => &["anneau", "ring", "bague", "3"],
            Self::Amulet => &["amulette", "amulet", "4"],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SetId(pub(crate) u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub names: Names,
    /// From two pieces on.
    pub two: Vec<Bonus>,
    /// With all four, on top of the others.
    pub four: Vec<Bonus>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Artefact {
    pub name: String,
    pub slot: Slot,
    pub set: Option<SetId>,
    /// The main one first.
    pub bonuses: Vec<Bonus>,
}

/// Each artefact has a name of its own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    pub(crate) artefacts: Vec<Artefact>,
}

impl Artefact {
    /// Whether it changes how its wearer fights, rather than only its stats.
    pub fn is_relic(&self) -> bool {
        self.bonuses.iter().any(|bonus| matches!(bonus.aspect, Aspect::Passive(_)))
    }
}

impl Inventory {
    /// Joute's own artefacts, as a file to start one's own from.
    pub const EMBEDDED_TEXT: &str = include_str!("../../data/artefacts.txt");

    /// Sets and elements are looked up in `rules`.
    pub fn read(source: &Source, rules: &Rules) -> Reading<Self, Problem> {
        read::read(source, rules)
    }

    /// Fails only under rules that rename the usual elements.
    pub fn embedded(rules: &Rules) -> Reading<Self, Problem> {
        Self::read(&Source::from_text("artefacts.txt", Self::EMBEDDED_TEXT), rules)
    }

    pub fn artefacts(&self) -> &[Artefact] {
        &self.artefacts
    }

    /// Whatever the case and accents. Joute's own also answer to their English names.
    pub fn find(&self, name: &str) -> Option<&Artefact> {
        let called = |name: String| self.artefacts.iter().find(|own| fold(&own.name) == name);
        called(fold(name)).or_else(|| called(fold(crate::from_english(name)?)))
    }

    /// The first piece of this set for each slot that has one.
    pub fn whole_set(&self, set: SetId) -> Vec<Artefact> {
        let piece = |slot| {
            self.artefacts
                .iter()
                .find(|artefact| artefact.set == Some(set) && artefact.slot == slot)
        };
        Slot::ALL.into_iter().filter_map(piece).cloned().collect()
    }
}
