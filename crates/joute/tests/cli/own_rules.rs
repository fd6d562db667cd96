//! A designer's own game, through each command that takes one.

use insta::assert_snapshot;
use serde_json::json;

use crate::shell::Shell;

const FILES: &str = "--rules game.toml --roster game.txt";

fn game(like: &str) -> Shell {
    let shell = Shell::new();
    for (name, file) in [("rules", "game.toml"), ("roster", "game.txt")] {
        shell.write(file, shell.run(&format!("template {name} --like {like}")).succeeds().stdout);
    }
    shell
}

#[test]
fn cards_and_the_log_tell_of_everything_in_both_languages() {
    for (like, teams, lang) in [
        ("party", "--left Vide-gousset,Guérisseuse --right Goule,Pyromancienne", "fr"),
        ("gauge", "--left Porte-pavois,Écorcheur --right Bretteuse,Rebouteuse", "en"),
    ] {
        let shell = game(like);
        let cards = shell.run(&format!("fighters check game.txt --rules game.toml --lang {lang}"));
        let levels = "--left-ai hard --right-ai hard --seed 1";
        let log = shell.run(&format!("fighters battle {FILES} {teams} {levels} --lang {lang}"));
        assert_eq!(cards.stderr, "");
        assert_snapshot!(like, cards.stdout + &log.succeeds().stdout);
    }
}

#[test]
fn damage_works_a_formula_out() {
    let shell = game("party");
    let hit = "fighters damage --rules game.toml --formula sort --atk 0 --def 0 --power 150";
    let worked = shell.run(&format!("{hit} --values a.mag=36,b.esp=12 --resistance -50 --json"));
    // (36 × 4 − 12 × 2) × 1.5 = 180, and the weakness adds half.
    assert_eq!(
        (&worked.json()["damage"], &worked.json()["range"]),
        (&json!(270), &json!([243, 297]))
    );
    shell.run(hit).succeeds().shows("a.mag = 10").shows("Damage: 30");
    shell.run(&format!("{hit} --values a.mgi=3")).fails(1, "a.mgi");
}

#[test]
fn a_formulas_error_is_shown_at_its_column() {
    let shell = game("party");
    shell.write(
        "game.toml",
        shell.read("game.toml").replace("a.mag * 4 * power", "a.mag * 4 * powr"),
    );
    shell.run("fighters check game.txt --rules game.toml").fails(1, "column 13").warns("“power”");
}

#[test]
fn a_saved_game_holds_its_own_rules() {
    let shell = game("gauge");
    let play = format!(
        "fighters play {FILES} --left Tambour,Forcené --right Écorcheur,Bretteuse --seed 2"
    );
    let straight = shell.answer(&format!("{play} --json"), "\n".repeat(200)).succeeds().json();
    shell.answer(&format!("{play} --save game.json"), "\n\nq\n").succeeds();
    shell.write("game.toml", "");
    assert_eq!(shell.answer("resume game.json --json", "\n".repeat(200)).json(), straight);
    assert_eq!(shell.run("replay game.json --json").json(), straight);
}

#[test]
fn sweep_turns_what_the_rules_add() {
    let shell = game("party");
    let teams = "--left Vide-gousset,Pyromancienne --right Goule,Reître";
    let rise = |knob: &str, range: &str| {
        let options =
            format!("--vary {knob} {range} --steps 2 --battles 2000 --left-ai hard --seed 1");
        let sweep =
            shell.run(&format!("fighters sweep {FILES} {teams} {options} --json")).succeeds();
        let wins = |at: usize| sweep.json()["points"][at]["left"].as_f64().unwrap();
        wins(1) - wins(0)
    };
    assert!(rise("Pyromancienne.mag", "--start 10 --stop 90") > 0.3);
    assert!(rise("Vide-gousset.poison2", "--start 1 --stop 40") > 0.1);
    assert!(rise("Goule.mana", "--start 0 --stop 60") < -0.05);
}

#[test]
fn tune_moves_the_stat_that_a_formula_reads() {
    let shell = game("party");
    shell.write("game.txt", shell.read("game.txt").replace("mag=34", "mag=70"));
    let tuning = shell.run(&format!("fighters tune {FILES} --lock pv,def --team-size 2 --band 40..60 --precision 2% --seed 1 --json"));
    let changes = tuning.succeeds().json()["changes"].take();
    let of_mage = changes.as_array().unwrap().iter().filter(|it| it["name"] == "Pyromancienne");
    assert_eq!(Vec::from_iter(of_mage.map(|it| &it["field"])), ["mag"]);
    let read = shell.run("fighters check game-tuned.txt --rules game.toml --json").json();
    assert!(read["fighters"][1]["stats"]["mag"].as_u64().unwrap() < 50);
}

#[test]
fn equip_follows_the_formulas_and_says_that_it_estimates() {
    let shell = game("party");
    shell.write("pieces.txt", "Épée;arme;;atk+90%\nBâton;arme;;mag+20%\nBroche;amulette;;passif=regen 9\nGrigri;amulette;;esp+1");
    let equip = |more: &str| {
        shell
            .run(&format!("fighters equip {FILES} --artefacts pieces.txt --seed 1 {more}"))
            .succeeds()
    };
    let best = |more: &str, slot: usize| {
        equip(&format!("{more} --json")).json()["builds"][0]["artefacts"][slot].take()
    };
    assert_eq!(best("Pyromancienne", 0), "Bâton");
    assert_eq!(best("Goule", 0), "Épée");
    assert_eq!(best("Goule --aim survival", 1), "Broche");
    equip("Goule").shows("The scores are estimates.");
}
