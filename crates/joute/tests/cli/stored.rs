//! What users stored with a release opens, whole, in every later one. `stored/` has a folder for
//! each release that changed a format: add to them, never rewrite one. Saved games have their
//! samples in `playthrough/tests/records`.

use std::fs;

use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::Shell;

fn stored() -> Shell {
    let shell = Shell::new();
    shell.copy("crates/joute/tests/cli/stored/0.1", ".");
    shell
}

/// Later releases may add keys.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, path: &str) {
    match (now, then) {
        (_, Value::Object(entries)) => {
            entries
                .iter()
                .for_each(|(key, it)| assert_holds(&now[key], it, &format!("{path}.{key}")));
        }
        (Value::Array(items), Value::Array(old)) if items.len() == old.len() => {
            items.iter().zip(old).for_each(|(now, then)| assert_holds(now, then, path));
        }
        _ => assert_eq!(now, then, "{path}"),
    }
}

#[test]
fn each_text_format_reads_as_it_did() {
    let shell = stored();
    let readings: Value = serde_json::from_str(&shell.read("readings.json")).unwrap();
    assert_eq!(readings.as_object().unwrap().len(), 7);
    for (command, then) in readings.as_object().unwrap() {
        assert_holds(&shell.run(&format!("{command} --json")).succeeds().json(), then, command);
    }
}

#[test]
fn a_setting_and_the_sheets_that_name_one_read_as_they_did() {
    let shell = Shell::new();
    shell.copy("crates/joute/tests/cli/stored/settings", ".");
    for sheet in ["jo.txt", "drake.txt"] {
        assert_eq!(
            shell.run(&format!("metabaron show {sheet}")).succeeds().stdout,
            shell.read(sheet)
        );
    }
    let fight =
        shell.run("metabaron fight --left jo.txt --right drake.txt --json").succeeds().json();
    let then = json!([
        { "weapon": "Bowie", "attack": "4D+1", "damage": "4D+1", "resistance": "3D+1" },
        { "weapon": "Claws", "attack": "5D", "damage": "4D", "resistance": "6D+2" },
    ]);
    assert_holds(&fight["characters"], &then, "characters");
}

#[test]
fn the_creators_draft_is_taken_up() {
    let shell = stored();
    fs::rename(shell.path("state/drafts"), shell.state.path().join("drafts")).unwrap();
    shell
        .answer("metabaron new --data catalogue.txt --resume --out new.txt", "Tir 1D\n\n")
        .succeeds();
    assert_eq!(shell.read("new.txt"), shell.read("finished.txt"));
}

#[test]
fn the_browsers_draft_is_taken_up() {
    let shell = stored();
    let server = Server::start(&shell);
    let id = server.get("drafts")["drafts"][0]["id"].take();
    let route = format!("drafts/{}/save", id.as_str().unwrap());
    server.post(&route, json!({ "revision": 2, "file": "new.txt" }));
    assert_eq!(shell.read("new.txt"), shell.read("anita.txt").replace("34", "35"));
}

#[test]
fn each_kind_of_shared_link_opens() {
    let links: Value = serde_json::from_str(include_str!("stored/links.json")).unwrap();
    let shell = stored();
    let server = Server::start(&shell);
    let open = |kind: &str| server.post("links/open", json!({ "link": links[kind] }));
    let id = |kind: &str| open(kind)["id"].as_str().unwrap().to_owned();
    let draft = server.get(&format!("drafts/{}", id("draft")));
    assert_eq!((&draft["name"], &draft["valid"]), (&json!("Anita"), &json!(true)));
    assert_eq!(server.get(&format!("games/{}/battle", id("game")))["seed"], 4);
    assert_eq!(open("seed")["seed"], "7");
    let opened = open("roster");
    let [roster, rules] = ["roster", "rules"].map(|key| opened[key].as_str().unwrap());
    let check =
        |files: String| shell.run(&format!("fighters check {files} --json")).succeeds().json();
    assert_eq!(
        check(format!("{roster} --rules {rules}"))["fighters"],
        check("roster.txt --rules rules.toml".into())["fighters"]
    );
}

#[test]
fn an_encounter_goes_on_and_a_sheet_keeps_what_it_spent() {
    let shell = Shell::new();
    shell.copy("crates/joute/tests/cli/stored/table", ".");
    assert_eq!(shell.run("metabaron show guard.txt").succeeds().stdout, shell.read("guard.txt"));
    let then = json!({
        "round": 1,
        "order": [0, 1],
        "members": [{ "wound": "none", "dodge": 11 }, { "wound": "none", "resistance": "2D" }],
        "awaited": { "type": "roll", "who": 1, "purpose": "resistance" },
        "can_redo": true,
    });
    assert_holds(&Server::start(&shell).get("encounters/1"), &then, "encounter");
}
