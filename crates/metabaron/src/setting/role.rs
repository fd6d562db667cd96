//! The parts that the rules give to an attribute or a skill, whatever a game calls it.

use joute_files::Term;
use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It is rolled against damage.
    Resistance,
    Initiative,
    Dodge,
    /// It gives Strength Damage.
    Lifting,
    Unarmed,
    /// This one and those that follow attack with an imported weapon that names no skill.
    Melee,
    Shooting,
    Throwing,
    Archery,
}

impl Role {
    pub const ALL: [Self; 9] = [
        Self::Resistance,
        Self::Initiative,
        Self::Dodge,
        Self::Lifting,
        Self::Unarmed,
        Self::Melee,
        Self::Shooting,
        Self::Throwing,
        Self::Archery,
    ];

    /// Its key in a setting's file.
    pub fn key(self) -> Term {
        let (french, english) = match self {
            Self::Resistance => ("Résistance", "Resistance"),
            Self::Initiative => ("Initiative", "Initiative"),
            Self::Dodge => ("Esquive", "Dodge"),
            Self::Lifting => ("Levage", "Lifting"),
            Self::Unarmed => ("Bagarre", "Unarmed"),
            Self::Melee => ("Mêlée", "Melee"),
            Self::Shooting => ("Tir", "Shooting"),
            Self::Throwing => ("Lancer", "Throwing"),
            Self::Archery => ("Archerie", "Archery"),
        };
        Term::new(french, english)
    }

    /// What D6 games call it, between semicolons: skills first, then attributes to fall back on.
    pub(super) fn usual_names(self) -> &'static str {
        macro_rules! or_agility {
            ($skills:literal) => {
                concat!($skills, ";Agilité;Agility;Réflexes;Reflexes;Dextérité;Dexterity;Adresse")
            };
        }
        match self {
            Self::Resistance => "Vigueur;Strength;Physique;Force;Might;Puissance;Corps;Body",
            Self::Initiative => "Perception;Acumen;Sagacité;Wits;Awareness",
            Self::Dodge => or_agility!("Esquive;Dodge"),
            Self::Lifting => {
                "Levage;Lift;Lifting;Vigueur;Strength;Physique;Force;Might;Puissance;Corps;Body"
            }
            Self::Unarmed => or_agility!("Bagarre;Brawling;Fighting;Brawl;Combat à mains nues"),
            Self::Melee => or_agility!("Armes blanches;Melee combat;Melee weapons;Melee"),
            Self::Shooting => {
                or_agility!("Armes à feu;Firearms;Blaster;Marksmanship;Tir;Coordination")
            }
            Self::Throwing => or_agility!("Armes de jet;Throwing;Lancer;Grenade;Coordination"),
            Self::Archery => or_agility!(
                "Missile weapons;Armes de trait;Bows;Marksmanship;Armes de jet;Coordination"
            ),
        }
    }
}
