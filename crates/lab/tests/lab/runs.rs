//! Whole runs of the gauntlet.

use joute_fighters::artefacts::Inventory;
use joute_fighters::gauntlet::{Difficulty, with_statuses};
use joute_fighters::{Roster, Rules};
use joute_lab::{Control, Pilot, RunTally, Runs};

fn play(pilot: Pilot, difficulty: Difficulty, (count, threads): (u64, usize)) -> RunTally {
    let rules = &with_statuses(&Rules::default()).unwrap();
    let roster = &Roster::embedded(rules).unwrap().value;
    let inventory = &Inventory::embedded(rules).unwrap().value.with_relics(rules);
    let runs = Runs { rules, roster, inventory, difficulty, pilot, seed: 1 };
    runs.play(count, &mut Control::unwatched(threads)).unwrap()
}

#[test]
fn enter_alone_seldom_wins_and_any_number_of_threads_counts_the_same() {
    let tally = play(Pilot::Enter, Difficulty::FIRST, (300, 2));
    assert!(tally.wins < 6, "{tally:?}");
    assert_eq!(tally.wins + tally.losses.iter().sum::<u64>(), 300);
    assert_eq!(tally, play(Pilot::Enter, Difficulty::FIRST, (300, 1)));
}

#[test]
fn a_good_player_wins_a_quarter_to_a_half_with_no_pick_that_it_must_have() {
    let tally = play(Pilot::Hard, Difficulty::FIRST, (300, 2));
    assert!((75..=150).contains(&tally.wins), "{tally:?}");
    assert_eq!(tally.fighters.iter().sum::<u64>(), 3 * tally.wins);
    let most = tally.fighters.iter().chain(&tally.artefacts).max().unwrap();
    assert!(2 * most <= tally.wins, "{tally:?}");
    assert!(play(Pilot::Hard, Difficulty::LAST, (60, 2)).wins * 5 < tally.wins / 2);
}
