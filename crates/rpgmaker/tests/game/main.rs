//! RPG Maker's battles, against values worked out from the makers' rules and by their engines.

mod actions;
mod check;
mod damage;
mod draft;
mod extremes;
mod formulas;
mod not_simulated;
mod opponents;
mod patterns;
mod reading;
mod reference;
mod setup;
mod statuses;
