//! What can be wrong with a saved game.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    NotARecord,
    /// It was cut short or mistyped.
    BrokenRecord {
        line: usize,
    },
    NewerRecord {
        version: u64,
        known: u64,
    },
    /// `part` is the key, in the file, of what can't be used.
    DamagedRecord {
        part: String,
    },
    /// The recorded move, rolls and events of this turn do not go together. The start is turn 0.
    InconsistentRecord {
        turn: usize,
    },
    NothingToResume,

    #[serde(untagged)]
    File(joute_files::Problem),
}

impl Problem {
    pub(crate) fn damaged(part: &str) -> Self {
        Self::DamagedRecord { part: part.to_owned() }
    }
}

impl From<joute_files::Problem> for Problem {
    fn from(problem: joute_files::Problem) -> Self {
        Self::File(problem)
    }
}
