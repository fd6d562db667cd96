//! What can be wrong with a roster, a rules file or an inventory.

use joute_files::Term;
use serde::Serialize;

use crate::Kind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    NoFighters,
    SkillBeforeFighter,
    StrayLine,
    SkillCount {
        name: String,
        count: usize,
    },
    /// The rules allow any number of skills, but not this one.
    AnySkillCount {
        name: String,
        count: usize,
        limit: usize,
    },
    SecondUltimate,
    UltimateNotLast,
    ShortFighterLine {
        count: usize,
    },
    ShortSkillLine {
        count: usize,
    },
    /// A header moves the fighters' columns, and none says whether the skills' moved too.
    SkillOrderAssumed {
        has_moved: bool,
    },
    SkillHeaderKept,
    SeparatorInText {
        separator: char,
        quoted: String,
    },
    HpAboveMax {
        hp: u32,
        max_hp: u32,
    },
    UnknownFighterOption {
        found: String,
        nearest: Option<String>,
    },
    RepeatedOption,
    UnknownElement {
        found: String,
        nearest: Option<Term>,
        known: Vec<Term>,
    },
    UnknownEffect {
        found: String,
        nearest: Option<Term>,
    },
    MalformedEffect {
        found: String,
        example: String,
    },
    ClashingEffects {
        first: String,
        second: String,
    },
    DodgeOnlyRises,
    EffectNeedsHit {
        effect: String,
        kind: String,
    },

    EffectNeedsSupport {
        effect: String,
    },
    /// `section` is the part of the rules that would have it.
    NotInRules {
        found: String,
        section: String,
        nearest: Option<String>,
    },
    UnknownVariable {
        found: String,
        nearest: Option<String>,
    },
    MissingValue {
        name: String,
    },
    BadResistance {
        found: String,
    },
    TooManyPassives {
        limit: usize,
    },

    /// Type 2 is no element code, and is read as fire.
    TypeTwo {
        count: usize,
    },
    /// The same, in a file whose only types are 1 and 2.
    TypesBeforeCodes {
        count: usize,
    },
    /// `example` is the line that would have the effect.
    UnkeptPromise {
        name: String,
        skill: String,
        promise: Promise,
        example: String,
        /// These are the power and the effects of that line.
        #[serde(skip)]
        cells: (u32, String),
    },
    /// `kind` is what the skill does in its place.
    ImpossiblePromise {
        name: String,
        skill: String,
        promise: Impossible,
        kind: Kind,
    },
    OutlyingStat {
        name: String,
        value: u32,
        median: u32,
    },
    NeverCritical {
        name: String,
    },
    SkillNamedTwice {
        name: String,
        first_line: usize,
    },
    UnpayableUltimate {
        name: String,
        cost: u32,
    },
    EmptyBoost,
    UnpayableCost {
        name: String,
        skill: String,
        resource: String,
        cost: u32,
        most: u32,
    },
    HitsOwnSide,
    /// `count` is how many pairs of a skill and a target it does so for. The basic strike has no
    /// skill's name.
    FormulaGivesNothing {
        name: String,
        skill: String,
        target: String,
        formula: String,
        value: Box<str>,
        count: usize,
    },

    TomlSyntax {
        fault: TomlFault,
    },
    WrongValue {
        expected: Expected,
    },
    ElementNameTaken {
        name: String,
        other: String,
    },
    NewReactionNeedsPair {
        nearest: Option<String>,
    },
    PairTaken {
        other: String,
    },
    PairCannotMeet,
    NotAReactionEffect {
        effect: String,
    },
    NotATriggerEffect {
        effect: String,
    },
    UnknownChoice {
        found: String,
        nearest: Option<String>,
        known: Vec<String>,
    },
    NameTaken {
        name: String,
    },
    NotAWord {
        found: String,
    },
    NoSuchCell,
    WouldMisread,
    RulesNotEditable,
    CommaBetweenDigits,
    NearlyDefault,
    SignedRate,
    SignedAmount,
    EmptyTrigger,
    LongAbout {
        length: usize,
        limit: usize,
    },
    OnlyAtTurnStart,
    StrikeNeedsTarget,
    CouldLoop {
        depth: u8,
        turns: u8,
    },
    NotAnAura {
        found: String,
    },

    NoArtefacts,
    ShortArtefactLine,
    MalformedBonus {
        found: String,
    },
    UnknownBonus {
        found: String,
        nearest: Option<Term>,
    },
    FlatBonusOnly {
        found: String,
    },
    TooManyBonuses {
        limit: usize,
    },
    UnknownSet {
        found: String,
        nearest: Option<Term>,
        known: Vec<Term>,
    },

    #[serde(untagged)]
    File(joute_files::Problem),
    #[serde(untagged)]
    Formula(joute_formula::Problem),
}

/// An effect that a description speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Promise {
    Hit,
    Heal,
    Shield,
    Burn,
    Boost,
    Penalty,
    Zone,
}

/// What a description speaks of, and no line is proposed for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Impossible {
    Revive,
    Stun,
    HitAndHeal,
    /// An attack that also shields, or that boosts allies.
    HitAndHelp,
    HealAndShield,
    BoostOneAlly,
    Other,
}

/// Why a line is not TOML.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum TomlFault {
    RepeatedKey,
    Key,
    NoValue,
    Quotes,
    Bracket,
    Comma,
    Number,
    Nesting,
    Other,
}

/// What a key of a rules file takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Expected {
    Section,
    Text,
    Texts,
    Boolean,
    Gains,
    Pair,
}

impl From<joute_files::Problem> for Problem {
    fn from(problem: joute_files::Problem) -> Self {
        Self::File(problem)
    }
}

impl Problem {
    /// The fighter that a warning is about, if it is about one alone.
    pub fn fighter(&self) -> Option<&str> {
        match self {
            Self::UnkeptPromise { name, .. }
            | Self::ImpossiblePromise { name, .. }
            | Self::OutlyingStat { name, .. }
            | Self::NeverCritical { name }
            | Self::UnpayableCost { name, .. }
            | Self::FormulaGivesNothing { name, .. }
            | Self::UnpayableUltimate { name, .. } => Some(name),
            _ => None,
        }
    }
}
