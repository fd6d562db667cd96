//! The lab, on a sound roster in which faults are planted.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod balance;
mod equip;
mod sweep;
mod tune;

use std::sync::atomic::AtomicBool;

use joute_fighters::Rules;
use joute_files::Source;
use joute_lab::{Control, RosterFile, Study};

/// Six fighters in whom the lab finds no fault.
const SOUND: &str = include_str!("cases/sound.txt");

fn run<T>(work: impl FnOnce(&mut Control) -> T) -> T {
    work(&mut Control::new(2, &AtomicBool::new(false), &mut |_| {}))
}

fn study() -> Study {
    Study { precision: 0.015, ..Study::new(1) }
}

fn roster_file(text: &str, rules: &str) -> RosterFile {
    let rules = Rules::read(&Source::from_text("rules.toml", rules)).unwrap().value;
    RosterFile::read(&Source::from_text("personnages.txt", text), &rules).unwrap().value
}

/// The sound roster, with one cell of the line that starts with `name` replaced.
fn planted(edits: &[(&str, usize, &str)]) -> String {
    edits.iter().fold(SOUND.to_owned(), |text, &(name, cell, value)| {
        let line = text.lines().find(|line| line.starts_with(&format!("{name};"))).unwrap();
        let mut cells: Vec<_> = line.split(';').collect();
        cells[cell] = value;
        text.replace(line, &cells.join(";"))
    })
}

/// So many fighters who differ only by name.
fn clones(count: usize, stats: &str, skills: &str) -> String {
    (0..count).map(|number| format!("Clone {number};{stats}\n{skills}\n")).collect()
}
