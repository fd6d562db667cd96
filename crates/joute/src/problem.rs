//! What only the command line can find wrong.

use serde::Serialize;

use crate::format::Format;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Problem {
    /// A sound file, of another format than the one expected.
    OtherFormat {
        format: Format,
    },
    SavedGame,
    NotAPrecision {
        found: String,
    },
    NotARange {
        found: String,
    },
    OverBudget {
        budget: u64,
        larger: u64,
    },
}
