//! Other D6 games: `--setting`, the sheets that record one, and imports that recognise one.

use std::fs;

use serde_json::json;

use crate::server::Server;
use crate::shell::{ANITA, Shell};

fn with_campaign() -> Shell {
    let shell = Shell::new();
    fs::create_dir(shell.path("west")).unwrap();
    shell.copy("crates/joute/tests/cli/stored/settings", "west");
    shell
}

#[test]
fn a_sheet_records_its_setting_and_no_later_command_needs_a_flag() {
    let shell = Shell::new();
    shell.run("metabaron random --setting fantasy --archetype warrior --out w.txt").succeeds();
    // The folder's own catalogue is Méta-Baron's alone.
    shell.write("metabaron.txt", "A;Cran;1D;4D");
    for command in [
        "check w.txt --tpa 18D --tpc 7D",
        "odds w.txt esquive",
        "edit w.txt --add Crossbow --amarax 2",
        "advance w.txt dodge --award 20 --yes",
        "party w.txt",
    ] {
        assert_eq!(shell.run(&format!("metabaron {command}")).succeeds().stderr, "", "{command}");
    }
    let text = shell.read("w.txt");
    assert!(text.contains("\n\nUnivers : fantasy\n") && text.contains("Points de destin : 2"));
    shell.run("metabaron export w.txt --to markdown").shows("Fate Points: 2").shows("Bare hands");
    shell.run("metabaron show w.txt --setting space").succeeds().shows("keeps it");
}

#[test]
fn a_users_setting_is_found_from_its_sheets_wherever_the_command_is_run() {
    let shell = with_campaign();
    let drawn = "metabaron random --setting west/west.txt --archetype ranger --count 1 --json";
    let drawn = shell.run(&format!("{drawn} --out west/posse")).succeeds().json();
    assert_eq!(drawn["characters"][0]["tpa"], "8D");
    fs::rename(shell.path("west"), shell.path("moved")).unwrap();
    let file = drawn["characters"][0]["file"].as_str().unwrap().replacen("west", "moved", 1);
    let fight = format!("metabaron fight --left {file} --right moved/jo.txt anita.txt+Blaster");
    shell.run(&fight).succeeds().shows("Six-shooter").shows("Bowie").shows("Blaster");
    shell.run("metabaron export moved/jo.txt --to markdown --lang fr").shows("Jetons : 2");

    fs::rename(shell.path("moved/jo.txt"), shell.path("jo.txt")).unwrap();
    let lost = shell.run("metabaron show jo.txt").shows("line 10").shows("--setting");
    assert_eq!(lost.status, 1);
    shell.run("metabaron odds jo.txt scrap --setting moved/west.txt").succeeds().shows("4D+1");
}

#[test]
fn a_wrong_setting_is_named_with_its_likely_fix() {
    let shell = with_campaign();
    shell.write("west/bad.txt", shell.read("west/west.txt").replace("Duck", "Duk"));
    for (setting, said) in
        [("fantasie", "“fantasy”"), ("west/bad.txt", "“Duck”"), ("anita.txt", "sheet")]
    {
        assert_eq!(
            shell.run(&format!("metabaron random --setting {setting}")).shows(said).status,
            1
        );
    }
    // Such a line was a mere note before there were settings.
    shell.write("old.txt", format!("{ANITA}\nUnivers : Les Technopères\n"));
    shell.run("metabaron odds old.txt esquive").succeeds().shows("no setting “Les Technopères”");
    shell.run("metabaron edit anita.txt --setting fantasy --note x").succeeds();
    assert!(!shell.read("anita.txt").contains("Univers"));
}

#[test]
fn a_fighter_with_nothing_to_resist_with_is_warned_of_once() {
    let shell = Shell::new();
    shell.write("frail.txt", ANITA.replace("Vigueur : 2D", "Vigueur : 0D"));
    let ran = shell.run("metabaron fight --left frail.txt --right frail.txt").succeeds();
    assert_eq!(ran.stderr.matches("no dice in Vigueur").count(), 1);
}

#[test]
fn the_creator_follows_a_settings_totals_and_catalogue() {
    let shell = with_campaign();
    let answers = "\n\nJo\nRanger\nF\n30\n4D\n4D\nDuck 2D\n\n";
    let new = "metabaron new --setting west/west.txt --out jo.txt";
    shell.answer(new, answers).succeeds().shows("The Far West");
    assert!(shell.read("jo.txt").ends_with("Nerve : 4D\n  Duck : 2D\n\nUnivers : west/west.txt\n"));
    shell.answer("metabaron edit jo.txt", "age\n31\n\n").succeeds();
    shell.run("metabaron check jo.txt --tpa 8D --tpc 2D").succeeds();
}

#[test]
fn an_import_gives_a_line_for_each_block() {
    let shell = Shell::new();
    shell
        .write("all.txt", shell.read("bestiary.txt") + "\nImp: Agility 3D, dodge 1D, Physique 1D.");
    let ran = shell.run("metabaron import all.txt --out beasts");
    assert_eq!(ran.status, 1);
    insta::assert_snapshot!(ran.stdout + &ran.stderr);
    shell
        .run("metabaron import stat-blocks.txt --setting space")
        .succeeds()
        .shows("Univers : space");
}

#[test]
fn the_server_lists_settings_imports_pasted_text_and_keeps_a_drafts_setting() {
    let shell = Shell::new();
    shell.copy("crates/joute/tests/cli/stored/settings", ".");
    let server = Server::start(&shell);
    let listed = server.post("metabaron/settings?lang=fr", json!({}))["settings"].take();
    let own = json!([listed[5]["name"], listed[5]["fate_points"], listed[5]["roles"]["dodge"]]);
    assert_eq!(own, json!(["west.txt", "Jetons", "Duck"]));

    let pasted = server.post("metabaron/import", json!({ "text": shell.read("bestiary.txt") }));
    let drake = &pasted["blocks"][0];
    assert_eq!(drake["text"], pasted["characters"][0]["text"]);
    assert!(drake["summary"].as_str().unwrap().ends_with("damage 5D (Claws), resistance 7D"));
    assert!(drake["doubts"][0].as_str().unwrap().starts_with("line 3: “venom"));

    let draft = server.post("drafts", json!({ "file": "jo.txt" }));
    assert_eq!((&draft["valid"], &draft["tpa"]), (&json!(true), &json!("8D")));
}
