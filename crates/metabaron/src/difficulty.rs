//! The totals that the rules call by name.

use joute_files::{Term, fold, looks_numeric, parse_whole};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Problem;

/// Each is the highest total of its level; legendary, which has no highest, is its lowest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    VeryEasy = 5,
    Easy = 10,
    Moderate = 15,
    Difficult = 20,
    VeryDifficult = 25,
    Heroic = 30,
    Legendary = 31,
}

/// Words that people try, and the difficulty to suggest for each.
const SYNONYMS: [(&str, &str); 9] = [
    ("hard", "difficult"),
    ("very-hard", "very-difficult"),
    ("medium", "moderate"),
    ("average", "moderate"),
    ("dur", "difficile"),
    ("tres-dur", "très-difficile"),
    ("modere", "moyen"),
    ("moderee", "moyen"),
    ("moyenne", "moyen"),
];

impl Difficulty {
    pub const ALL: [Self; 7] = [
        Self::VeryEasy,
        Self::Easy,
        Self::Moderate,
        Self::Difficult,
        Self::VeryDifficult,
        Self::Heroic,
        Self::Legendary,
    ];

    pub fn total(self) -> u32 {
        self as u32
    }

    fn name(self) -> Term {
        match self {
            Self::VeryEasy => Term::new("très-facile", "very-easy"),
            Self::Easy => Term::new("facile", "easy"),
            Self::Moderate => Term::new("moyen", "moderate"),
            Self::Difficult => Term::new("difficile", "difficult"),
            Self::VeryDifficult => Term::new("très-difficile", "very-difficult"),
            Self::Heroic => Term::new("héroïque", "heroic"),
            Self::Legendary => Term::new("légendaire", "legendary"),
        }
    }

    /// A total, or a difficulty's name in English or French.
    pub fn parse_total(text: &str) -> Result<u32, Problem> {
        if looks_numeric(text) {
            return Ok(parse_whole(text, 0, 100_000)? as u32);
        }
        let typed = fold(text).replace([' ', '_'], "-");
        let is_it = |level: &Self| level.name().spellings().iter().any(|it| fold(it) == typed);
        Self::ALL.into_iter().find(is_it).map(Self::total).ok_or_else(|| {
            let meant = SYNONYMS.iter().find(|(word, _)| *word == typed).map(|(_, meant)| *meant);
            joute_files::Problem::unknown_term(text, Self::ALL.map(Self::name), meant).into()
        })
    }
}
