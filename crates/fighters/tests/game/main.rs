//! The fighters' rules and files, through the crate's public face.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod advice;
mod artefacts;
mod cases;
mod cast;
mod elements;
mod odds;
mod opponents;
mod own_effects;
mod own_files;
mod own_opponents;
mod own_properties;
mod own_statuses;
mod properties;
mod roster;
mod rules_file;
mod scene;
mod table;
mod turns;
