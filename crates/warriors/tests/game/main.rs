//! The warriors' rules and files, through the crate's public face.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod battles;
mod files;
mod odds;
mod operations;
mod opponents;
