//! What a battle's screens are given: previews, intents, hints, lessons and looks.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use joute_app::games::guided;
use joute_app::lineup::Lineup;
use joute_engine::{Generator, Level, PerSide, Side, Teams};
use joute_fighters::artefacts::Inventory;
use joute_fighters::{Example, Fighter, Matchup, Roster, Rules};
use joute_files::Source;
use joute_playthrough::{History, Playthrough, Saved};
use joute_view::Lang;
use joute_view::cue::Cue;
use joute_view::fighters::{guide, portrait};
use joute_view::look::{Look, Role};
use joute_view::playthrough::Told;
use joute_view::scene::{Aim, Fate, Scene};

const FROZEN: &str = include_str!("../../fighters/tests/game/cases/frozen-roster.txt");

fn roster(text: &str, rules: &Rules) -> Vec<Fighter> {
    Roster::read(&Source::from_text("", text), rules).unwrap().value.fighters().to_vec()
}

fn battle(rules: Rules, [left, right]: [&[Fighter]; 2], opponent: Level) -> Playthrough {
    let teams = Teams::new(left.into(), right.into()).unwrap();
    let (game, players) = (
        Matchup::new(rules, teams, Some(Side::Left)),
        PerSide { left: None, right: Some(opponent) },
    );
    let mut battle = Playthrough::Fighters(History::new(game, players, 1));
    battle.let_opponents_play();
    battle
}

fn scene(battle: &Playthrough) -> Scene {
    battle.scene(Lang::EN, usize::MAX)
}

fn aim(battle: &Playthrough, option: usize) -> Aim {
    scene(battle).menu.unwrap().options[option].aims[0].clone()
}

fn play(battle: &mut Playthrough, number: usize) {
    assert!(battle.play(number));
    battle.let_opponents_play();
}

fn the_guide(lang: Lang) -> Playthrough {
    let Saved::Battle(battle) = guided(guide::roster(lang)) else { panic!() };
    battle
}

#[test]
fn a_preview_promises_no_freeze_to_a_target_that_cannot_be_frozen() {
    let rules = Rules::default();
    let skills = "Eau;;10;Eau;0;0\nGivre;;10;Givre;0;0\nRien;;1;0;0;0\nFin;;1;0;0;99";
    let line = |name, speed| format!("{name};900;900;10;0;0;150;vit={speed}\n{skills}\n");
    let all = roster(&[line("A", 120), line("B", 110), line("C", 50)].concat(), &rules);
    let mut battle = battle(rules, [&all[..2], &all[2..]], Level::Normal);
    let mut promised = Vec::new();
    for _ in 0..2 {
        let wets = aim(&battle, 0).number;
        play(&mut battle, wets);
        let chills = aim(&battle, 1);
        promised.push(chills.previews[0].facts[1].clone());
        play(&mut battle, chills.number);
    }
    assert_eq!(
        promised,
        ["Freeze! (frozen (2 turns))", "can't be frozen yet: the aura is spent for nothing"]
    );
    let log = battle.told(Lang::EN, 0..usize::MAX);
    assert!(format!("{log:?}").contains("can't be frozen again yet"));
}

#[test]
fn a_frozen_foe_intends_nothing_and_a_random_one_cannot_be_foreseen() {
    let (rules, lang) = (Rules::default(), Lang::EN);
    let skills = "Eau;;10;Eau;0;0\nGel;;10;0;0;0;gel 2\nRien;;1;0;0;0\nFin;;1;0;0;99";
    let all = roster(&format!("A;900;900;10;0;0;150\n{skills}"), &rules);
    let mut battle = battle(rules, [&all, &all], Level::Random);
    assert_eq!(battle.scene(lang, 0).intents[0].name, "at random");
    let freezes = aim(&battle, 1).number;
    play(&mut battle, freezes);
    assert_eq!(scene(&battle).intents[0].name, "Turn lost");
}

/// The hero only waits, so nothing changes between what is foreseen and the foe's turn.
#[test]
fn an_intent_is_the_move_that_the_opponent_then_plays() {
    let rules = Rules::default();
    let waits = "Attente;;0;0;0;0;renfort,vit +1 1\n".repeat(3) + "Fin;;1;0;0;99";
    let hero = roster(&format!("Héros;90000;90000;1;50;0;150;vit=900\n{waits}"), &rules);
    for foe in roster(FROZEN, &rules) {
        let mut battle = battle(rules.clone(), [&hero, &[foe]], Level::Normal);
        for _ in 0..12 {
            let (intent, waits) = (scene(&battle).intents.remove(0), aim(&battle, 0).number);
            let reply = battle.moves_played() + 2;
            play(&mut battle, waits);
            let cues = battle.cues(Lang::EN, reply);
            let Some(Cue::Move { actor: 1, name, .. }) = cues.first() else { panic!("{cues:?}") };
            assert_eq!(*name, intent.name);
        }
    }
}

#[test]
fn a_hint_tells_what_a_move_prepares_or_sets_off() {
    let mut battle = the_guide(Lang::EN);
    let splash = aim(&battle, 0).number;
    let why = battle.why(Lang::EN, splash).unwrap();
    assert!(why.starts_with("It leaves Water on Quintaine, for Blaise to set off Evaporation."));
    play(&mut battle, splash);
    let why = battle.why(Lang::EN, aim(&battle, 0).number).unwrap();
    assert!(why.starts_with("It sets off Evaporation: damage × 1.5."), "{why}");
    assert_eq!(battle.why(Lang::EN, 999), None);
}

#[test]
fn the_guide_teaches_all_in_order_in_both_languages_and_outlives_its_record() {
    let logs = [Lang::EN, Lang::FR].map(|lang| {
        let (mut battle, mut lessons) = (the_guide(lang), Vec::new());
        while let Some(lesson) = battle.scene(lang, usize::MAX).lesson {
            lessons.push(lesson.number);
            let number = lesson.place.or_else(|| battle.advice(Level::Hard)).unwrap();
            play(&mut battle, number);
            let Ok(Saved::Battle(read)) = Saved::read(&battle.record().to_string()) else {
                panic!()
            };
            battle = read;
        }
        lessons.dedup();
        assert_eq!((lessons, scene(&battle).result), (vec![1, 2, 3, 4, 5, 6], Some(Fate::Victory)));
        scene(&battle).tiles.iter().map(|tile| tile.hp).collect::<Vec<_>>()
    });
    assert_eq!(logs[0], logs[1]);
}

#[test]
fn a_player_who_strays_from_the_guide_always_has_a_lesson() {
    for seed in 0..30 {
        let mut battle = the_guide(Lang::EN).again(seed);
        while battle.outcome().is_none() {
            assert!(scene(&battle).lesson.is_some());
            let number = battle.advice(Level::Random).unwrap();
            play(&mut battle, number);
        }
    }
}

#[test]
fn every_move_of_a_designers_game_is_explained_without_a_bare_variable() {
    for example in Example::ALL {
        let rules = Rules::read(&Source::from_text("", example.rules())).unwrap().value;
        let all = roster(example.roster(), &rules);
        let mut battle = battle(rules, [&all[..3], &all[3..6]], Level::Hard);
        while let Some(number) = battle.advice(Level::Hard) {
            assert!(battle.why(Lang::FR, number).is_some_and(|why| why.ends_with('.')));
            for badge in scene(&battle).tiles.iter().flat_map(|tile| &tile.badges) {
                let is_bare =
                    |word: &str| word == "P" || word.contains("a.") || word.contains("b.");
                assert!(!badge.meaning.split(' ').any(is_bare), "{}", badge.meaning);
            }
            play(&mut battle, number);
        }
    }
}

#[test]
fn a_look_follows_the_element_the_role_and_the_name_but_not_the_artefacts() {
    let rules = Rules::default();
    let all = roster(FROZEN, &rules);
    let find = |name| all.iter().find(|own| own.name == name).unwrap();
    let look = |name| portrait(Lang::EN, find(name), &rules).look;
    let fire = Some("fire".to_owned());
    assert_eq!(look("Tisonne"), Look { element: fire, role: Role::Striker, number: 2997632227 });
    let roles = ["Nérélie", "Bernique", "Zigzag", "Dynamine"].map(|name| look(name).role);
    assert_eq!(roles, [Role::Healer, Role::Guardian, Role::Scout, Role::Caster]);
    let boots = Inventory::read(&Source::from_text("", "Bottes;arme;;vit+50"), &rules).unwrap();
    let quick = find("Tisonne").wearing(boots.value.artefacts().into(), &rules).unwrap();
    assert_eq!(Look::of_fighter(&quick, &rules), look("Tisonne"));
}

#[test]
fn a_drawn_team_leaves_out_those_who_were_picked() {
    let roster = joute_warriors::Roster::embedded();
    for seed in 0..20 {
        let picked = PerSide { left: roster.members()[..2].to_vec(), right: Vec::new() };
        let teams = roster.completed(picked, &mut Generator::new(seed));
        assert_eq!(teams.right.len(), 2);
        assert!(teams.right.iter().all(|drawn| !teams.left.contains(drawn)));
    }
}
