//! What only a server can find wrong.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    ForeignRequest,
    NoSuchRoute,
    WrongMethod { allowed: Vec<&'static str> },
    BodyTooLarge { megabytes: usize },
    BadRequest { reason: String },
    TooManyJobs { limit: usize },
    TooBusy { limit: u64 },
    ServerFault,
}
