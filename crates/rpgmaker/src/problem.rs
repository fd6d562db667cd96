//! What can be wrong with a project, or with a fight that is asked of it.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Gauge, Id};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub place: Place,
    pub problem: Problem,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Place {
    /// Its path from the project's folder, as `data/Skills.json`.
    pub file: String,
    /// The entry's id.
    pub id: Option<Id>,
    /// The entry's name, unless it is blank.
    pub name: Option<String>,
    /// The key in the file, as `damage.formula` or `actions[2].rating`. Lists count from 0.
    pub field: Option<String>,
    /// Only broken JSON has a line and a column, which count from 1.
    pub line: Option<usize>,
    pub column: Option<usize>,
}

impl Place {
    pub(crate) fn file(file: &str) -> Self {
        Self { file: file.to_owned(), ..Self::default() }
    }

    pub(crate) fn entry(kind: Kind, id: Id, name: &str) -> Self {
        Self {
            id: Some(id),
            name: (!name.is_empty()).then(|| name.to_owned()),
            ..Self::file(kind.file())
        }
    }

    pub(crate) fn at(&self, field: &str) -> Self {
        Self { field: Some(field.to_owned()), ..self.clone() }
    }
}

/// What an entry is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Actor,
    Class,
    Skill,
    Item,
    Weapon,
    Armor,
    Enemy,
    Troop,
    State,
    CommonEvent,
}

impl Kind {
    pub const fn file(self) -> &'static str {
        crate::DATA_FILES[1 + self as usize]
    }
}

/// A `column` counts a formula's characters from 1. A `skill` is a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    // These keep a project from being read.
    /// None of the data files is there.
    NotAMakerProject,
    /// `maker` is `VX Ace`, `VX`, `XP` or `2000/2003`, and `found` is the file that shows it.
    OlderMaker {
        maker: &'static str,
        found: String,
    },
    /// The data files are inside `found`, an archive or a program.
    PackedProject {
        found: String,
    },
    DataMissing,
    DataTruncated,
    DataEncrypted,
    DataNotJson,
    /// It is JSON, but not what the editor writes in this file.
    DataMisshapen,
    DataTooLarge {
        megabytes: usize,
    },
    DataTooLong {
        limit: usize,
    },

    // These are odd in a file that can still be read. `check` gives them first.
    /// The field counts as if it were absent.
    FieldMisshapen {
        found: String,
    },
    /// The nearest value that is allowed, `used`, stands in for it.
    FieldOutOfRange {
        found: String,
        used: String,
    },
    /// The list is cut there.
    FieldTooLong {
        limit: usize,
    },
    /// Some of its bytes are not UTF-8, which is all that the game reads.
    NameGarbled,

    // `check` finds these.
    /// JavaScript can't parse it, so it always gives 0. `found` is empty if it ends too early.
    DamageSyntax {
        column: usize,
        found: String,
    },
    /// The formula gives 0 whenever it reaches `found`.
    DamageThrows {
        column: usize,
        found: String,
        nearest: Option<String>,
    },
    /// `found` is undefined, and so is any sum that it enters, which gives 0.
    DamageNamesNoStat {
        column: usize,
        found: String,
        nearest: Option<String>,
    },
    /// `found`, which is `a.level` or `b.level`, is read of an enemy, and enemies have no level.
    DamageReadsEnemyLevel {
        found: String,
    },
    /// JavaScript drops all that stands before such a comma.
    DamageDecimalComma {
        column: usize,
    },
    /// No actor who gets the skill ever has more than `most`, with any equipment.
    SkillTooCostly {
        gauge: Gauge,
        cost: i32,
        most: i32,
    },
    ActionTooCostly {
        skill: String,
        gauge: Gauge,
        cost: i32,
        most: i32,
    },
    /// Whenever it could fire, so could `rival`, whose rating `best` is at least 3 higher.
    ActionOutrated {
        skill: String,
        rating: i32,
        rival: String,
        best: i32,
    },
    ActionConditionNeverHolds {
        skill: String,
    },
    /// The skill is not for battle, or the enemy's own traits seal it.
    ActionUnusable {
        skill: String,
    },
    /// It is also why a fight can't be set up with an id that does not exist.
    DanglingId {
        kind: Kind,
        id: Id,
    },

    // These keep a fight from being set up.
    /// The troop has no member, or only hidden ones.
    TroopEmpty,
    TroopTooLarge {
        limit: usize,
    },
    PartyEmpty,
    PartyTooLarge {
        limit: usize,
    },
    ActorTwice {
        id: Id,
    },
}
