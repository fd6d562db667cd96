//! Méta-Baron's catalogue, creation, sheets and play, through the crate's public face.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod archetypes;
mod creation;
mod encounter;
mod fight;
mod files;
mod look_ahead;
mod play;
mod settings;
mod stat_blocks;

use joute_dice::DiceCode;
use joute_files::{Report, Source};
use joute_metabaron::{Catalogue, Character, Problem, Sheet};

const MARTIUS: &str = include_str!("cases/martius.txt");
const ANITA: &str = include_str!("cases/anita.txt");

fn sheet(text: &str) -> Sheet {
    Sheet::read(&source(text), &Catalogue::embedded()).unwrap().value
}

fn character(text: &str) -> Character {
    Character::of(&sheet(text), &Catalogue::embedded())
}

fn dice(code: &str) -> DiceCode {
    code.parse().unwrap()
}

fn source(text: &str) -> Source {
    Source::from_text("file.txt", text)
}

fn catalogue(text: &str) -> Catalogue {
    Catalogue::read(&source(text)).unwrap().value
}

/// Each as its line, or 0, and the name of its problem.
fn findings(report: &Report<Problem>) -> Vec<String> {
    let describe = report.diagnostics.iter().map(|found| {
        let problem = format!("{:?}", found.problem).replace("File(", "").replace("Dice(", "");
        let name: String = problem.chars().take_while(char::is_ascii_alphabetic).collect();
        format!("{} {name}", found.place.as_ref().map_or(0, |place| place.line))
    });
    describe.collect()
}
