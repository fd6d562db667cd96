//! What can be wrong with a file, or with what is asked of a character.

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

    /// No character can meet this total, and the nearest that one can lie on both sides.
    TotalBetween {
        budget: crate::Budget,
        total: DiceCode,
        below: DiceCode,
        above: DiceCode,
    },
    /// The same, when they all lie on one side.
    TotalOutOfReach {
        budget: crate::Budget,
        total: DiceCode,
        closest: DiceCode,
    },
    BudgetLeftOver {
        budget: crate::Budget,
        left: DiceCode,
    },
    BudgetExceeded {
        budget: crate::Budget,
        by: DiceCode,
    },
    RefusedLimits {
        name: String,
        min: DiceCode,
        max: DiceCode,
    },
    RefusedSkillNotAtMax {
        name: String,
        skill: String,
        max: DiceCode,
    },
    RefusedHeld {
        name: String,
        specialisation: String,
    },
    RefusedOverBudget {
        budget: crate::Budget,
        by: DiceCode,
    },
    RefusedUnspendable {
        budget: crate::Budget,
        left: DiceCode,
    },

    MalformedRecord {
        example: String,
    },
    StrayAdvance {
        name: String,
    },
    Overspent {
        missing: u64,
    },

    UnknownSetting {
        name: String,
        nearest: Option<String>,
        known: Vec<&'static str>,
    },
    /// The file that a sheet names is nowhere to be found.
    LostSetting {
        name: String,
    },
    UnknownSettingKey {
        found: String,
        nearest: Option<joute_files::Term>,
    },
    NotAShare {
        found: String,
    },

    EmptyCompendium,
    LineBeforeArchetype,
    NoArchetypes,
    UnknownArchetype {
        name: String,
        nearest: Option<String>,
        known: Vec<String>,
    },
    UnknownGear {
        name: String,
        nearest: Option<String>,
    },

    UnknownAbility {
        name: String,
        nearest: Option<String>,
    },
    AmbiguousName {
        name: String,
        names: Vec<String>,
    },
    CannotAct {
        name: String,
    },
    NotCarried {
        name: String,
        nearest: Option<String>,
    },
    NoRaise,
    TooFewPoints {
        name: String,
        cost: u32,
        points: u32,
        missing: u32,
    },
    NothingToUndo,
    NoFatePoint,
    NoPointToSpend {
        points: i64,
    },
    /// The step does not answer what the encounter is waiting for.
    OutOfTurn,
    TooManyActions {
        limit: u8,
    },
    NotRolledDice {
        found: String,
    },
    UnlikelyTotal {
        found: String,
        pool: String,
        least: i32,
        most: i32,
    },
    /// `23` for 2D.
    TotalOrFaces {
        found: String,
        faces: String,
    },
    WrongDiceCount {
        count: usize,
        pool: String,
    },
    /// The rules of a fight call for this attribute or skill.
    FightNeeds {
        name: String,
        /// The key by which a setting names it.
        key: joute_files::Term,
    },
    NoResistance {
        name: String,
        ability: String,
    },
    NoAttack {
        name: String,
        weapon: String,
        skill: String,
    },
    UnknownWeaponSkill {
        weapon: String,
        name: String,
        nearest: Option<String>,
    },

    NoStatBlocks,
    NotInABlock,
    MissingTotal {
        name: String,
    },
    TotalBelowBase {
        name: String,
        total: DiceCode,
        parent: String,
        base: DiceCode,
    },
    HomelessSkill {
        name: String,
        nearest: Option<String>,
    },
    UnwritableBlock,
    AttributeNotGiven {
        name: String,
    },
    IdentityNotGiven {
        age: u32,
    },
    KeptWithoutMatch {
        name: String,
        nearest: Option<String>,
    },
    NamelessBlock,
    BonusForTotal {
        name: String,
    },
    /// A value that may bear on a fight, and that no rule reads.
    NotCounted {
        text: String,
    },
    /// A protection that the block gives only in some cases.
    AlwaysCounted {
        name: String,
    },
    OneArmourCounted {
        name: String,
    },
    GearWithoutValue {
        name: String,
    },
    WeaponSkillAssumed {
        weapon: String,
        skill: String,
    },

    #[serde(untagged)]
    Dice(joute_dice::Problem),
    #[serde(untagged)]
    File(joute_files::Problem),
}

impl Problem {
    pub(crate) fn ambiguous(name: &str, candidates: impl Iterator<Item = String>) -> Self {
        const SHOWN: usize = 12;
        let name = joute_files::excerpt(name);
        Self::AmbiguousName { name, names: candidates.take(SHOWN).collect() }
    }

    /// Creation's limits are no concern at the table, nor are the names that an import kept.
    pub fn matters_in_play(&self, sheet: &crate::Sheet) -> bool {
        match self {
            Self::MissingBonus { .. }
            | Self::OutsideLimits { .. }
            | Self::SkillNotAtMax { .. }
            | Self::BonusWithoutAttribute { .. } => false,
            Self::UnknownSkill { .. } | Self::UnknownAttribute { .. } => !sheet.play.is_imported(),
            _ => true,
        }
    }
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
