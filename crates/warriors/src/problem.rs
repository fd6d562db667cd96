//! What can be wrong with a file of warriors.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    NoWarriors,
    MissingHeader,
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
