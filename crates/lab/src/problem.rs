//! Why a question can't be asked.

use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    RosterTooSmall {
        count: usize,
        needed: usize,
    },
    RosterTooLarge {
        count: usize,
        limit: usize,
    },
    NotABand {
        found: String,
    },
    UnknownLock {
        found: String,
        nearest: Option<String>,
    },
    UnknownKnob {
        found: String,
        nearest: Option<String>,
    },
    EmptyCourse,
    NoArtefactsToWear,

    #[serde(untagged)]
    File(joute_files::Problem),
}
