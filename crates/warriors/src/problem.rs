//! What can be wrong with a file of warriors.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    NoWarriors,
    MissingHeader,
    MissingColumn {
        key: String,
    },
    RepeatedKey {
        key: String,
    },
    /// A header's name that is no column of this format; its cells are left alone.
    IgnoredColumn {
        found: String,
    },
    NotAWarrior,
    NotATeam,
    NameNotText,
    NumberInQuotes {
        found: String,
    },
    UndefinedName {
        found: String,
    },
    NamelessWarrior,

    #[serde(untagged)]
    File(joute_files::Problem),
}

impl From<joute_files::Problem> for Problem {
    fn from(problem: joute_files::Problem) -> Self {
        Self::File(problem)
    }
}
