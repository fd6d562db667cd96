//! Artefacts, opponents, saved games and the gauntlet, in plain prompts.

use insta::assert_snapshot;

use crate::shell::Shell;

const MATCH: &str =
    "--roster personnages.txt --left Tisonne,Sérac --right Mascaret,Zigzag --seed 3";

#[test]
fn cards_go_four_to_a_row_and_line_up_whatever_the_script() {
    let shell = Shell::new();
    let lines = [
        "Épée;arme;Braise;atk+18%;tc+6",
        "竜の鱗の鎧;armure;;pv+400",
        "Anneau du très vieux roi des montagnes de l'Ouest;anneau;marée;eau+10%",
        "Œil;4;Orage;vit+5",
        "Cinq;1;;def+1",
    ];
    shell.write("mine.txt", lines.join("\n"));
    assert_snapshot!(shell.run("fighters artefacts mine.txt --lang fr").succeeds().stdout);
    assert_eq!(
        shell.run("fighters artefacts mine.txt --json").json()["artefacts"][2]["bonuses"][0]["element"],
        "water"
    );
}

#[test]
fn a_team_says_who_wears_what() {
    let shell = Shell::new();
    shell.write(
        "mine.txt",
        "Lame+1;arme;;atk+300%\nHache;arme;;atk+1\nLame+2,grande;arme;;atk+300%",
    );
    let odds = |left: &str| {
        shell.run(&format!("fighters odds --roster personnages.txt --artefacts mine.txt --left {left} --right Zigzag --json"))
    };
    assert!(odds("Zigzag").json()["left"].as_f64().unwrap() < 0.6);
    assert!(odds("zigzag+lame+1").json()["left"].as_f64().unwrap() > 0.95);
    assert!(odds("Zigzag+Lame+2,grande").json()["left"].as_f64().unwrap() > 0.95);
    odds("Zigzag+Hache+Lame+1").fails(1, "they take the same slot");
    odds("Zigzag+Hach").fails(1, "Hache");
    odds("Zigzak+Hache").fails(1, "Zigzag");
}

#[test]
fn odds_against_a_search_are_simulated() {
    let shell = Shell::new();
    shell.write("small.txt", "nom;ptsVie;force;adresse;nbCoups;armure\nA;5;5;50;1;0\nB;5;5;50;1;0");
    let odds = |more: &str| {
        shell.run(&format!("warriors odds --roster small.txt --left A,B --right B --json {more}"))
    };
    assert_eq!(odds("--left-ai hard").json()["method"], "exact");
    assert_eq!(odds("--left-ai master").json()["method"], "simulated");
    odds("--left-ai master --exact").fails(1, "--exact");
}

#[test]
fn the_arena_prints_a_ladder() {
    let arena = Shell::new().run("fighters arena --roster personnages.txt --without Zigzag --level hard --battles 200 --seed 1 --json").json();
    let rung = &arena["ladder"][0];
    assert_eq!(
        (&rung["level"], &rung["against"], &rung["battles"]),
        (&"hard".into(), &"normal".into(), &200.into())
    );
    assert!(rung["interval"][0].as_f64().unwrap() > 0.6);
}

#[test]
fn a_battle_that_is_left_resumes_and_replays_after_its_roster_is_gone() {
    let shell = Shell::new();
    let straight = shell.answer(&format!("fighters play {MATCH} --json"), "\n".repeat(200)).json();
    shell
        .answer(&format!("fighters play {MATCH} --save game.json"), "\n\n3\n1\nu\nh\nq\n")
        .succeeds()
        .shows("Hint: ")
        .warns("joute resume game.json");
    shell.run(&format!("fighters play {MATCH} --save game.json")).fails(1, "game.json");
    shell.write("personnages.txt", "");
    assert_eq!(
        shell.answer("resume game.json --json", "\n".repeat(200)).succeeds().json(),
        straight
    );
    assert_eq!(shell.run("replay game.json --json").json(), straight);
    shell.run("resume").fails(1, "no game is waiting");
}

#[test]
fn a_damaged_record_is_left_untouched() {
    let shell = Shell::new();
    shell.answer(&format!("fighters play {MATCH} --save game.json"), "a\n").succeeds();
    let whole = shell.read("game.json");
    for (text, message) in [
        (whole.replace("\"version\": 1", "\"version\": 9"), "format 9"),
        (whole[..200].to_owned(), "cut short"),
        (whole.replace("Mascaret;", "Mascaret;9"), "damaged"),
    ] {
        shell.write("game.json", &text);
        shell.run("resume game.json").fails(1, message);
        shell.run("replay game.json").fails(1, message);
        assert_eq!(shell.read("game.json"), text);
    }
}

#[test]
fn a_gauntlet_is_left_at_its_reward_and_resumed() {
    let shell = Shell::new();
    let start = "fighters gauntlet --roster personnages.txt --seed 1 --team";
    shell.run(&format!("{start} Tisonne")).fails(1, "takes 3 fighters, not 1");
    shell
        .answer(&format!("{start} Tisonne,Mascaret,Zigzag --save run.json"), "c\na\n")
        .fails(1, "Take one artefact")
        .shows("25 gold");
    let run = shell.answer("resume run.json --json", "2\ne\n1\nzigzag\nq\n").succeeds().json();
    assert_eq!(
        (&run["cleared"], run["team"][2]["artefacts"].as_array().unwrap().len()),
        (&1.into(), 1)
    );
}

#[test]
fn a_finished_run_is_scored_once_and_only_a_win_opens_a_level() {
    let shell = Shell::new();
    let start = "fighters gauntlet --team Cinder,Serac,Zigzag --seed 3";
    shell.run(&format!("{start} --level 2")).fails(1, "still locked");
    shell.run(&format!("{start} --daily")).fails(2, "--daily");
    let run = shell
        .answer(&format!("{start} --save run.json --json"), "\n".repeat(3_000))
        .succeeds()
        .json();
    assert_eq!((&run["phase"], &run["team"][0]["name"]), (&"lost".into(), &"Tisonne".into()));
    shell.answer("resume run.json", "").succeeds().shows("The run ends");
    let scores = shell.run("fighters scores --json").succeeds().json();
    assert_eq!((&scores["played"], &scores["best"]), (&1.into(), &run["score"]));
    assert_eq!(scores["highest_level"], 1);

    let won = include_str!("../../../playthrough/tests/records/cases/score-1.json");
    std::fs::write(shell.state.path().join("scores/won.json"), won).unwrap();
    shell.run("games --clear").succeeds();
    shell.run("fighters scores").succeeds().shows("2 runs, 1 won").shows("Level 3 (locked)");
    let second = shell.answer(&format!("{start} --level 2 --json"), "q\n").succeeds().json();
    assert_eq!(second["level"], 2);
}
