//! The lab's uses, which ask questions about a whole roster.

pub mod arena;
pub mod balance;
pub mod balance_report;
pub mod equip;
mod output;
pub mod runs;
pub(crate) mod study;
pub mod sweep;
pub mod tune;
