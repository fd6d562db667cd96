//! The lab, on a sound roster in which faults are planted.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod balance;
mod equip;
mod remedies;
mod runs;
mod sweep;
mod tune;

use std::sync::atomic::{AtomicBool, Ordering};

use joute_fighters::Rules;
use joute_files::Source;
use joute_lab::{Control, Halt, RosterFile, Study};

/// Six fighters in whom the lab finds no fault.
const SOUND: &str = include_str!("cases/sound.txt");

/// Six fighters with clear roles: Lame is the glass cannon, and Barde the support.
const ROLES: &str = include_str!("cases/roles.txt");

fn run<T>(work: impl FnOnce(&mut Control) -> T) -> T {
    work(&mut Control::unwatched(2))
}

/// Sets the flag at the first sign of progress. Each job reports once, so the reports that follow
/// count the work that was still done.
fn assert_stops_at_once<T>(work: impl FnOnce(&mut Control) -> Result<T, Halt>) {
    let (stop, mut late_reports) = (AtomicBool::new(false), 0);
    let mut give_up =
        |done: f64| late_reports += u32::from(stop.fetch_or(done > 0.0, Ordering::Relaxed));
    assert_eq!(work(&mut Control::new(1, &stop, &mut give_up)).err(), Some(Halt::Cancelled));
    assert!(late_reports <= 1, "{late_reports}");
}

#[test]
fn balance_and_tune_stop_at_the_next_battle() {
    let (sound, endless) = (roster_file(SOUND, ""), Study { precision: 1e-6, ..study() });
    assert_stops_at_once(|control| joute_lab::fighters_balance(&sound, &endless, control));
    assert_stops_at_once(|control| joute_lab::tune(&sound, &Default::default(), &endless, control));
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
