//! Games on disk.

use std::fs;
use std::sync::Arc;

use joute_engine::Level;
use joute_fighters::gauntlet::{Difficulty, Gauntlet};
use joute_files::{Disk, Memory, Problem, Store};
use joute_playthrough::{Autosave, Run, Saved, Shelf};

use crate::{fighters, files, play, warriors};

#[test]
fn a_game_never_replaces_a_file_that_is_not_its_own() {
    let (shelf, mut mine) = (Shelf::new(&memory(), "games"), warriors());
    let mut first = shelf.reserve("fighters", 1).1;
    first.save(&mine.record()).unwrap();
    assert_eq!(shelf.reserve("fighters", 1).0, "fighters-1-2");

    let (theirs, mut second) =
        (fighters(Level::Hard), Autosave::open(&shelf.store, first.name()).unwrap().1);
    second.save(&theirs.record()).unwrap();
    play(&mut mine, 1);
    assert_eq!(first.save(&mine.record()), Err(Problem::FileChanged));
    assert_eq!(shelf.store.open(first.name()).unwrap().text(), theirs.record().to_string());
}

fn battle_and_gauntlet() -> [Saved; 2] {
    let (roster, rules, inventory) = files();
    let heroes = roster.fighters()[..3].to_vec();
    let mut run =
        Run::new(Gauntlet::new(rules, &roster, &inventory, heroes, (3, Difficulty::FIRST)));
    run.fight();
    [Saved::Battle(fighters(Level::Normal)), Saved::Gauntlet(Box::new(run))]
}

fn memory() -> Arc<dyn Store> {
    Arc::new(Memory::default())
}

#[test]
fn a_move_is_added_to_the_file_in_place_and_an_undo_replaces_it() {
    for mut game in battle_and_gauntlet() {
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("game.json"), folder.path().join("link"));
        let mut file =
            Autosave::new(&(Arc::new(Disk::within(folder.path().into())) as _), "game.json");
        file.save(&game.record()).unwrap();
        // A second name only follows the file for as long as it is not replaced.
        fs::hard_link(&path, &link).unwrap();
        for _ in 0..3 {
            play(game.battle_mut().unwrap(), 1);
            file.save(&game.record()).unwrap();
            assert_eq!(fs::read_to_string(&link).unwrap(), game.record().to_string());
        }
        // Another move in place of the last leaves as many turns.
        let other = game.battle_mut().unwrap();
        assert!(other.undo());
        let another = usize::from(other.advice(Level::Hard) == Some(0));
        assert!(other.play(another));
        other.let_opponents_play();
        file.save(&game.record()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), game.record().to_string());
    }
}

#[test]
fn a_save_cut_short_at_any_byte_leaves_the_game_as_it_was() {
    for mut game in battle_and_gauntlet() {
        let before = game.record().to_string();
        assert!(game.battle_mut().unwrap().play(0));
        let after = game.record().to_string();
        for end in (before.len()..after.len()).filter(|&end| after.is_char_boundary(end)).step_by(7)
        {
            let cut = [&before, &after[before.len()..end]].concat();
            assert_eq!(Saved::read(&cut).unwrap().record().to_string(), before);
        }
        assert!(Saved::read(&format!("{before}{after}")).is_err());
    }
}

#[test]
fn clearing_a_shelf_leaves_unfinished_and_damaged_games() {
    let (shelf, mut finished) = (Shelf::new(&memory(), "games"), warriors());
    shelf.reserve("a", 0).1.save(&finished.record()).unwrap();
    play(&mut finished, usize::MAX);
    (0..60).for_each(|seed| shelf.reserve("b", seed).1.save(&finished.record()).unwrap());
    shelf
        .store
        .save("games/damaged.json", b"{", joute_files::Existing::Keep, joute_files::Haste::Waits)
        .unwrap();

    assert_eq!(shelf.games().flatten().position(|shelved| shelved.id == "a-0"), Some(60));
    assert_eq!(shelf.clear_finished(), Ok(60));
    assert_eq!(
        Vec::from_iter(shelf.store.list("games").into_iter().map(|file| file.0)),
        ["damaged.json", "a-0.json"]
    );
}
