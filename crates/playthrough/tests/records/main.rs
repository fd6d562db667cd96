//! Undo, records and the gauntlet's runs.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

mod gauntlet;
mod saving;

use joute_engine::{Chance, Generator, Level, PerSide, Teams};
use joute_fighters::artefacts::Inventory;
use joute_fighters::{Matchup, Roster, Rules};
use joute_files::Source;
use joute_playthrough::{History, Playthrough, Problem, Saved};
use serde_json::{Value, json};

fn files() -> (Roster, Rules, Inventory) {
    let rules =
        Rules::read(&Source::from_text("", "reactions.fonte.multiplier = 3")).unwrap().value;
    let text = include_str!("../../../fighters/tests/game/cases/frozen-roster.txt");
    let (roster, inventory) =
        (Roster::read(&Source::from_text("", text), &rules), Inventory::embedded(&rules));
    (roster.unwrap().value, rules, inventory.unwrap().value)
}

fn fighters(opponent: Level) -> Playthrough {
    let (roster, rules, inventory) = files();
    let set = inventory.whole_set(rules.parse_set("braise").unwrap().unwrap());
    let ring = vec![inventory.find("Chevalière").unwrap().clone()];
    let fighter = |name, worn| roster.find(name).unwrap().wearing(worn, &rules).unwrap();
    let left = vec![fighter("Tisonne", set), fighter("Sérac", Vec::new())];
    let teams =
        Teams::new(left, vec![fighter("Cendrelin", Vec::new()), fighter("Nérélie", ring)]).unwrap();
    Playthrough::Fighters(History::new(
        Matchup::new(rules.clone(), teams, None),
        PerSide { left: None, right: Some(opponent) },
        5,
    ))
}

fn warriors() -> Playthrough {
    let team = |name| joute_warriors::Roster::embedded().team(name).unwrap();
    let teams = Teams::new(team("winners"), team("loosers")).unwrap();
    let game = joute_warriors::Matchup::new(teams, None, joute_warriors::Initiative::Stays);
    Playthrough::Warriors(History::new(game, PerSide { left: None, right: Some(Level::Random) }, 5))
}

/// The person follows `hard`'s advice, so many times at most.
fn play(game: &mut Playthrough, moves: usize) {
    game.let_opponents_play();
    for _ in 0..moves {
        let Some(number) = game.advice(Level::Hard) else { return };
        assert!(game.play(number));
        game.let_opponents_play();
    }
}

fn events(battle: &Playthrough) -> String {
    joute_playthrough::either!(battle, history => format!("{:?}", history.entries(0..usize::MAX)))
}

fn battle(text: &str) -> Playthrough {
    let Ok(Saved::Battle(game)) = Saved::read(text) else { panic!("not a battle") };
    game
}

#[test]
fn saving_or_undoing_at_every_move_changes_nothing_in_the_battle() {
    for start in [fighters(Level::Random), warriors()] {
        let (mut straight, mut broken) = (start.clone(), start);
        play(&mut straight, usize::MAX);
        broken.let_opponents_play();
        assert!(!broken.undo() && !broken.play(999));
        while broken.outcome().is_none() {
            let before = broken.record().to_string();
            broken.play(0);
            broken.let_opponents_play();
            assert!(broken.undo());
            assert_eq!(broken.record().to_string(), before);
            broken = battle(&before);
            play(&mut broken, 1);
        }
        assert_eq!(broken.record().to_string(), straight.record().to_string());
        assert_eq!(events(&battle(&straight.record().to_string())), events(&straight));
    }
}

#[test]
fn a_record_plays_by_its_own_rolls_whatever_the_generator_would_give() {
    let mut game = fighters(Level::Normal);
    play(&mut game, usize::MAX);
    let mut document =
        serde_json::from_str::<serde_json::Value>(&game.record().to_string()).unwrap();
    document["seed"] = json!(6);
    assert_eq!(events(&battle(&document.to_string())), events(&game));
}

#[test]
fn a_sample_of_each_format_version_opens_whole() {
    let samples = [
        include_str!("cases/fighters-1.json"),
        include_str!("cases/warriors-1.json"),
        include_str!("cases/gauntlet-1.json"),
        include_str!("cases/gauntlet-2.json"),
    ];
    for sample in samples {
        let written = Saved::read(sample).map(|saved| saved.record().to_string()).unwrap();
        assert_eq!(
            serde_json::from_str::<Value>(&written).unwrap(),
            serde_json::from_str::<Value>(sample).unwrap()
        );
    }
}

#[test]
fn a_damaged_or_newer_record_is_named_for_what_it_is() {
    let mut game = fighters(Level::Normal);
    play(&mut game, 4);
    let edited = |pointer: &str, value: Value| {
        let mut document =
            serde_json::from_str::<serde_json::Value>(&game.record().to_string()).unwrap();
        *document.pointer_mut(pointer).unwrap() = value;
        Saved::read(&document.to_string()).err()
    };
    let damaged = |part: &str| Some(Problem::DamagedRecord { part: part.to_owned() });
    assert_eq!(edited("/version", json!(2)), Some(Problem::NewerRecord { version: 2, known: 1 }));
    assert_eq!(edited("/format", json!("other")), Some(Problem::NotARecord));
    assert_eq!(edited("/setup/rules", json!("[")), damaged("rules"));
    assert_eq!(edited("/setup/left/0/fighter", json!("Tisonne;0")), damaged("left"));
    assert_eq!(edited("/setup/right", json!([])), damaged("setup"));
    assert_eq!(
        edited("/turns/3/move/skill", json!(7)),
        Some(Problem::InconsistentRecord { turn: 3 })
    );
    assert_eq!(
        edited("/turns/2/rolls", json!([5, 5, 5])),
        Some(Problem::InconsistentRecord { turn: 2 })
    );
    assert_eq!(
        edited("/turns/4/events/0/points", json!(1)),
        Some(Problem::InconsistentRecord { turn: 4 })
    );
    let text = game.record().to_string();
    assert!(matches!(
        Saved::read(&text[..text.find("\"turns").unwrap()]),
        Err(Problem::BrokenRecord { line: 8 })
    ));
    assert_eq!(Saved::read("Nom;pv").err(), Some(Problem::NotARecord));
}

#[test]
fn a_record_with_any_digit_changed_is_refused_or_can_be_played_on() {
    let (chance, mut refused) = (&mut Generator::new(1), 0);
    for sample in [
        include_str!("cases/fighters-1.json"),
        include_str!("cases/warriors-1.json"),
        include_str!("cases/gauntlet-1.json"),
        include_str!("cases/gauntlet-2.json"),
    ] {
        let digits: Vec<_> = sample
            .match_indices(|character: char| character.is_ascii_digit())
            .map(|(at, _)| at)
            .collect();
        for _ in 0..60 {
            let (at, mut text) = (digits[chance.pick(digits.len())], sample.to_owned());
            text.replace_range(at..=at, ["0", "9", "99999999999", "-1"][chance.pick(4)]);
            match Saved::read(&text) {
                Ok(saved) => assert!(Saved::read(&saved.record().to_string()).is_ok()),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(refused > 60);
}

#[test]
fn a_concession_is_the_other_sides_win_and_is_recorded_only_while_it_stands() {
    for mut game in [fighters(Level::Normal), warriors()] {
        play(&mut game, 2);
        let (before, moves) = (game.record().to_string(), game.moves_played());
        assert!(!before.contains("conceded") && game.concede() && !game.concede());
        let Ok(Saved::Battle(mut read)) = Saved::read(&game.record().to_string()) else { panic!() };
        assert_eq!(read.outcome(), Some(joute_engine::Outcome::Win(joute_engine::Side::Right)));
        assert!(!read.play(0) && read.moves_played() == moves);
        assert!(read.undo());
        assert_eq!(read.record().to_string(), before);
    }
}
