//! How badly a character is hurt.

use joute_dice::DiceCode;
use joute_files::{Term, fold};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Problem;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    JsonSchema,
)]
#[serde(rename_all = "snake_case")]
pub enum Wound {
    #[default]
    None,
    Stunned,
    Wounded,
    SeverelyWounded,
    Incapacitated,
    MortallyWounded,
    Dead,
}

/// For each level: the sheet's words, the English ones, then other spellings.
const NAMES: [&[&str]; 7] = [
    &["indemne", "none", "aucune", "unhurt"],
    &["sonné", "stunned", "étourdi"],
    &["blessé", "wounded"],
    &["gravement blessé", "severely wounded", "severely", "grave"],
    &["hors de combat", "incapacitated"],
    &["mortellement blessé", "mortally wounded", "mortally"],
    &["mort", "dead"],
];

impl Wound {
    pub const ALL: [Self; 7] = [
        Self::None,
        Self::Stunned,
        Self::Wounded,
        Self::SeverelyWounded,
        Self::Incapacitated,
        Self::MortallyWounded,
        Self::Dead,
    ];

    /// What one blow can do, each from the least that its damage must exceed the resistance by.
    pub(crate) const BY_MARGIN: [(i32, Self); 5] = [
        (1, Self::Stunned),
        (4, Self::Wounded),
        (9, Self::Incapacitated),
        (13, Self::MortallyWounded),
        (16, Self::Dead),
    ];

    /// What a blow does whose damage exceeds the resistance by this much.
    pub(crate) fn of_margin(margin: i32) -> Self {
        let reached = Self::BY_MARGIN.into_iter().rfind(|&(least, _)| margin >= least);
        reached.map_or(Self::None, |(_, level)| level)
    }

    /// What is left of it once the fight is over, since a stun wears off.
    pub fn lasting(self) -> Self {
        if self == Self::Stunned { Self::None } else { self }
    }

    /// In French, masculine or feminine, or in English.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let typed = fold(&text.replace(['_', '-'], " "));
        let is_it = |name: &&str| typed == fold(name) || typed == fold(name) + "e";
        let found = Self::ALL.into_iter().find(|&level| NAMES[level as usize].iter().any(is_it));
        let known = NAMES.map(|names| Term::new(names[0], names[1]));
        found.ok_or_else(|| joute_files::Problem::unknown_term(text.trim(), known, None).into())
    }

    /// As a sheet writes it.
    pub fn label(self) -> &'static str {
        NAMES[self as usize][0]
    }

    pub(crate) fn english(self) -> &'static str {
        NAMES[self as usize][1]
    }

    pub fn is_out(self) -> bool {
        self >= Self::Incapacitated
    }

    pub fn penalty(self) -> DiceCode {
        DiceCode::from_dice(match self {
            Self::Stunned | Self::Wounded => 1,
            Self::SeverelyWounded => 2,
            _ => 0,
        })
    }

    /// Once wounded, a blow no worse than the present level raises it by one.
    pub fn after(self, blow: Self) -> Self {
        if blow == Self::None || blow > self || self < Self::Wounded {
            self.max(blow)
        } else {
            Self::ALL.get(self as usize + 1).copied().unwrap_or(Self::Dead)
        }
    }
}
