//! The lab's responses in words, tables and charts.

mod arena;
mod balance;
mod charts;
mod comparison;
mod equip;
mod findings;
pub(crate) mod rates;
mod runs;
mod settings;
mod sweep;
mod tune;

pub use balance::WordedBalance;
