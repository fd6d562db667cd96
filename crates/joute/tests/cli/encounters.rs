//! Running a fight, in the terminal and through the API, and what a sheet spends in play.

use serde_json::json;

use crate::server::Server;
use crate::shell::{ANITA, MARTIUS, Shell};

const PLAY: &str = "metabaron fight --left martius.txt+Blaster --right anita.txt --play --seed 1";

#[test]
fn a_fight_is_run_with_typed_dice_taken_up_again_and_written_back() {
    let shell = Shell::new();
    let play =
        |answers: &str| shell.answer(&format!("{PLAY} --save fight.json"), answers).succeeds();
    play("4 5\n4 5 6\n9\n\n\n30\nu\n12\nq\n")
        .warns("2 faces do not make a roll of 3D")
        .shows("Martius, initiative (3D): 4 5 6 = 15")
        .shows("Anita, with Blaster: 3D+1 against 10")
        .shows("From here, the left side wins");
    assert_eq!(shell.read("anita.txt"), ANITA);

    play("20\n10\nq\nn\n")
        .shows("goes on where it stopped")
        .shows("Anita (anita.txt): unhurt → incapacitated");
    assert_eq!(shell.read("anita.txt"), ANITA);
    play("\ny\n").shows("Finish the fight").shows("Saved to anita.txt");
    assert_eq!(shell.read("anita.txt"), format!("{ANITA}\nBlessure : hors de combat\n"));
    assert_eq!(shell.read("martius.txt"), MARTIUS);

    shell.write("anita.txt", ANITA);
    assert!(!play("\ny\n").stdout.contains("→"));
    assert_eq!(shell.read("anita.txt"), ANITA);
}

#[test]
fn an_encounter_undoes_a_step_with_its_own_rolls_and_refuses_a_stale_tab() {
    let shell = Shell::new();
    shell.write("guard, old.txt", ANITA);
    let server = Server::start(&shell);
    let sides = json!({ "left": ["martius.txt+Blaster"], "right": ["guard, old.txt*2"], "rolls_for": ["right"], "seed": 1 });
    let begun = server.post("encounters", sides);
    let route = format!("encounters/{}", begun["id"].as_str().unwrap());
    let patch = |status, step| server.ask(status, &format!("PATCH {route}"), step);
    let rolled = patch(200, json!({ "revision": 1, "dice": "60" }));
    assert_eq!((&rolled["round"], &rolled["awaited"]["type"]), (&json!(1), &json!("declaration")));
    assert_eq!(
        patch(409, json!({ "revision": 1, "attacks": 1 }))["problems"][0]["code"],
        "out_of_date"
    );
    assert_eq!(patch(200, json!({ "revision": 2, "undo": true }))["log"], begun["log"]);
    assert_eq!(patch(200, json!({ "revision": 3, "redo": true }))["log"], rolled["log"]);

    let chance = || server.get(&format!("{route}/odds"))["left"].as_f64().unwrap();
    let before = chance();
    patch(200, json!({ "revision": 4, "who": 1, "wound": "dead" }));
    assert!(chance() > before);
    let hurt = patch(200, json!({ "revision": 5, "who": 0, "wound": "wounded" }));
    assert_eq!(hurt["unwritten"].as_array().unwrap().len(), 1);
    assert_eq!(server.post(&format!("{route}/wounds"), json!({}))["unwritten"], json!([]));
    assert_eq!(shell.read("martius.txt"), format!("{MARTIUS}\nBlessure : blessé\n"));
    assert_eq!(shell.read("guard, old.txt"), ANITA);
    let table = server.get("table");
    let martius = table["characters"].as_array().unwrap().last().unwrap();
    assert_eq!([&martius["arm"]["attack"], &martius["attack"]], ["2D+2", "1D+2"]);
    shell.write("martius.txt", MARTIUS);
    assert_eq!(server.get(&route)["unwritten"], json!([]));

    let file = format!("{route}.json");
    shell.write(&file, shell.read(&file).replace("\"who\":0", "\"who\":9"));
    assert_eq!(server.get("table")["warnings"][0]["code"], "damaged_encounter");
}

#[test]
fn points_are_spent_on_a_roll_only_if_the_sheet_has_them() {
    let shell = Shell::new();
    let roll =
        |more: &str| shell.run(&format!("metabaron roll anita.txt esquive --seed 3 --json {more}"));
    roll("--fate --spend").fails(1, "no Fate Point left");
    shell.run("metabaron party anita.txt martius.txt anita.txt --award 2 --reason raid").succeeds();
    shell.run("metabaron edit anita.txt --amarax 1").succeeds();
    roll("--fate --points 3 --spend").fails(1, "too few character points");

    let first = roll("--fate --points 1 --spend").succeeds().json();
    let second = roll("--fate --points 2 --spend --one-more").succeeds().json();
    assert_eq!(
        (&first["dice"], &first["extra_dice"][0]),
        (&second["dice"], &second["extra_dice"][0])
    );
    let added: i64 =
        second["extra_dice"][1].as_array().unwrap().iter().flat_map(|it| it.as_i64()).sum();
    assert_eq!(second["total"], first["total"].as_i64().unwrap() + added);
    let spent = "Points dépensés : 1 ; Esquive\n".repeat(2);
    assert_eq!(
        shell.read("anita.txt"),
        format!("{ANITA}\nPoints de personnage : +2 ; raid\n{spent}")
    );
    shell.run("metabaron status anita.txt").succeeds().shows("Character points: 0");
    shell.run("metabaron status martius.txt").succeeds().shows("Character points: 2");
}

#[test]
fn non_player_characters_share_a_printed_page() {
    let shell = Shell::new();
    let pages = || {
        let sheets = format!("martius.txt{}", " anita.txt".repeat(4));
        shell.run(&format!("metabaron export {sheets} --to pdf --out all.pdf --force")).succeeds();
        let bytes = std::fs::read(shell.path("all.pdf")).unwrap();
        bytes.windows(9).filter(|window| window == b"/MediaBox").count()
    };
    assert_eq!(pages(), 5);
    shell.run("metabaron edit anita.txt --played-by gm").succeeds();
    assert_eq!((shell.read("anita.txt"), pages()), (format!("{ANITA}\nPNJ : oui\n"), 2));
}
