//! What can be wrong with a request, beyond what the games and the files find.

use serde::Serialize;

use crate::format::Format;

/// A field whose name ends in `_argument` names a field of the request, which each front end spells.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    Unlisted {
        count: usize,
    },
    /// A sound file, of another format than the one expected.
    OtherFormat {
        format: Format,
    },
    SavedGame,

    UnknownArgument {
        known: Vec<&'static str>,
        nearest: Option<String>,
    },
    MissingArgument,
    ClashingArguments {
        other_argument: &'static str,
    },
    NeedsArgument {
        other_argument: &'static str,
    },
    /// A list where a text is expected, for example.
    WrongKind {
        found: String,
    },
    NotAPrecision {
        found: String,
    },
    NotARange {
        found: String,
    },
    OverBudget {
        budget: u64,
        larger: u64,
        exact_argument: &'static str,
        budget_argument: &'static str,
    },

    TeamSize {
        size: usize,
        max: usize,
    },
    UnknownName {
        name: String,
        names: Vec<String>,
        nearest: Option<String>,
    },
    AmbiguousName {
        name: String,
        names: Vec<String>,
    },
    SlotTaken {
        name: String,
        one: String,
        other: String,
    },
    NoTeams,
    CritCancelled,
    NoSuchExample,
    NotOfASetting,
    NoSuchRung,

    /// The folder's own file stands in for the embedded one.
    LocalFile {
        file: String,
    },
    /// The request names another setting than the sheet does.
    KeepsOwnSetting {
        file: String,
        setting: String,
    },
    MissingSigns {
        signs: String,
    },
    /// It was added as typed, though it is close to the name of a weapon or an armour.
    PlainEquipment {
        name: String,
        nearest: Option<String>,
    },
    SignedCount {
        found: String,
    },
    /// An attribute at 0D is only raised once the game master has agreed.
    UnconfirmedGift {
        name: String,
    },

    TimeGauge {
        turns_argument: &'static str,
    },
    NoSuchEntry {
        id: u32,
        file: &'static str,
    },
    NotAnAssignment {
        found: String,
    },
    CannotWear {
        name: String,
        item: String,
    },
    LevelCapped {
        name: String,
        level: u32,
    },
    /// Only so many actors fight in the game itself.
    LargeParty {
        limit: usize,
    },
    LevelIgnored,
    LateLevel,
    NoTroops,
    NotInTroop {
        name: String,
    },
    NoGoal {
        wins_argument: &'static str,
        rounds_argument: &'static str,
    },
    NotAWinRate {
        found: String,
    },
    NotALength {
        found: String,
    },

    LockedLevel {
        highest: u8,
    },
    NoRoomForRelics,
    GauntletTeamSize {
        count: usize,
        size: usize,
    },
    /// Another client has played or typed since this one last looked.
    OutOfDate,
    NotAllowedNow,
    DamagedEncounter,
    NoSuchItem {
        found: String,
    },
    TooManyDrafts {
        limit: usize,
    },
    UnknownExtension {
        known: Vec<&'static str>,
    },
    /// An archive's files of kinds that Joute does not read.
    LeftOut {
        count: usize,
        names: String,
    },
    MoreInFile {
        count: usize,
    },
    FolderLeftOut,
    DamagedLink,
    NewerLink,
    LinkTooLarge {
        limit: usize,
    },
    TooManyRows {
        limit: usize,
    },
}
