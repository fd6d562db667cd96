//! Games on disk.

use std::fs;

use joute_engine::Level;
use joute_fighters::gauntlet::Gauntlet;
use joute_files::Problem;
use joute_playthrough::{Autosave, Listing, Run, Saved, Shelf};

use crate::{fighters, files, play, warriors};

#[test]
fn a_game_never_replaces_a_file_that_is_not_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (shelf, mut mine) = (Shelf::at(folder.path().join("games")), warriors());
    let mut first = shelf.reserve("fighters", 1);
    first.save(&mine.record()).unwrap();
    assert_ne!(shelf.reserve("fighters", 1).path(), first.path());
    assert_eq!(shelf.files(), [first.path()]);

    let (theirs, mut second) = (fighters(Level::Hard), Autosave::open(first.path()).unwrap().1);
    second.save(&theirs.record()).unwrap();
    play(&mut *mine, 1);
    assert_eq!(first.save(&mine.record()), Err(Problem::FileChanged));
    assert_eq!(fs::read_to_string(first.path()).unwrap(), theirs.record().to_string());
}

fn battle_and_gauntlet() -> [Saved; 2] {
    let (roster, rules, inventory) = files();
    let heroes = roster.fighters()[..3].to_vec();
    let mut run = Run::new(Gauntlet::new(rules, &roster, &inventory, heroes, 3));
    run.fight();
    [Saved::Battle(fighters(Level::Normal)), Saved::Gauntlet(Box::new(run))]
}

fn bout(game: &mut Saved) -> &mut dyn joute_playthrough::Playthrough {
    match game {
        Saved::Battle(bout) => &mut **bout,
        Saved::Gauntlet(run) => run.battle.as_deref_mut().unwrap(),
    }
}

#[test]
fn a_move_is_added_to_the_file_in_place_and_an_undo_replaces_it() {
    for mut game in battle_and_gauntlet() {
        let folder = tempfile::tempdir().unwrap();
        let (path, link) = (folder.path().join("game.json"), folder.path().join("link"));
        let mut file = Autosave::new(&path);
        file.save(&game.record()).unwrap();
        // A second name only follows the file for as long as it is not replaced.
        fs::hard_link(&path, &link).unwrap();
        for _ in 0..3 {
            play(bout(&mut game), 1);
            file.save(&game.record()).unwrap();
            assert_eq!(fs::read_to_string(&link).unwrap(), game.record().to_string());
        }
        // Another move in place of the last leaves as many turns.
        let other = bout(&mut game);
        assert!(other.undo() && other.play(usize::from(other.advice(Level::Hard) == Some(0))));
        other.let_opponents_play();
        file.save(&game.record()).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), game.record().to_string());
    }
}

#[test]
fn a_save_cut_short_at_any_byte_leaves_the_game_as_it_was() {
    for mut game in battle_and_gauntlet() {
        let before = game.record().to_string();
        assert!(bout(&mut game).play(0));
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
fn an_unfinished_game_stays_in_reach_of_any_number_of_finished_ones() {
    let folder = tempfile::tempdir().unwrap();
    let (shelf, mut finished) = (Shelf::at(folder.path().into()), warriors());
    let mut left = shelf.reserve("a", 0);
    left.save(&finished.record()).unwrap();
    play(&mut *finished, usize::MAX);
    (0..60).for_each(|seed| shelf.reserve("b", seed).save(&finished.record()).unwrap());
    fs::write(folder.path().join("damaged.json"), "{").unwrap();

    let Listing { games, finished } = Listing::of(shelf.games(), |(_, game)| game.is_over());
    assert_eq!((games.len(), finished, &*games[30].0), (31, 60, left.path()));
    assert_eq!(shelf.clear_finished(), Ok(60));
    assert_eq!(shelf.files(), [&folder.path().join("damaged.json"), left.path()]);
}
