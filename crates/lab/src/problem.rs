//! Why a question can't be asked.

use joute_engine::Stopped;
use serde::Serialize;

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Halt {
    Cancelled,
    Refused(Problem),
}

impl From<Stopped> for Halt {
    fn from(Stopped: Stopped) -> Self {
        Self::Cancelled
    }
}

impl From<Problem> for Halt {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem)
    }
}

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
    UnknownCharacteristic {
        found: String,
        nearest: Option<String>,
    },
    NotAChange {
        found: String,
    },
    EmptyCourse,
    NoArtefactsToWear,
    NotTwoShares {
        found: String,
    },
    OneFighterOnly {
        count: usize,
    },
    TunedFileExists,
    NoWorkbookWritten,

    /// The knob can't take the first value of a sweep.
    #[serde(untagged)]
    Start(joute_files::Problem),
    #[serde(untagged)]
    Edit(joute_fighters::Problem),
    #[serde(untagged)]
    Stop(joute_files::Problem),
}
