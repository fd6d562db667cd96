//! What can be wrong with a catalogue or a sheet.

use joute_dice::DiceCode;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    NoAttributes,
    UnknownRank {
        found: String,
    },
    SkillBeforeAttribute,
    SpecialisationBeforeSkill,
    MinAboveMax {
        min: DiceCode,
        max: DiceCode,
    },
    /// A sheet could not tell this attribute from one of its first four lines.
    ReservedName {
        name: String,
    },

    MissingLine {
        example: String,
    },
    NotASex {
        found: String,
    },
    BonusBeforeAttribute,
    MissingColon {
        example: String,
    },
    /// It is kept as it is.
    UnknownLine,

    UnknownAttribute {
        name: String,
        nearest: Option<String>,
    },
    UnknownSkill {
        name: String,
        attribute: String,
        nearest: Option<String>,
    },
    MisplacedSkill {
        name: String,
        attribute: String,
        home: String,
    },
    MissingAttribute {
        name: String,
        min: DiceCode,
    },
    MissingBonus {
        name: String,
        attribute: String,
        min: DiceCode,
    },
    OutsideLimits {
        name: String,
        value: DiceCode,
        min: DiceCode,
        max: DiceCode,
    },
    SkillNotAtMax {
        name: String,
        skill: String,
        max: DiceCode,
    },
    WrongTotal {
        budget: crate::Budget,
        total: DiceCode,
        expected: DiceCode,
        gap: DiceCode,
        is_over: bool,
    },
    BonusWithoutAttribute {
        name: String,
        attribute: String,
    },

    #[serde(untagged)]
    Dice(joute_dice::Problem),
    #[serde(untagged)]
    File(joute_files::Problem),
}

impl From<joute_files::Problem> for Problem {
    fn from(problem: joute_files::Problem) -> Self {
        Self::File(problem)
    }
}

impl From<joute_dice::Problem> for Problem {
    fn from(problem: joute_dice::Problem) -> Self {
        Self::Dice(problem)
    }
}
