//! The served folder's files, as the Files page handles them. The browser tests go through the page.

use std::fs;

use joute_files::archive::{pack, unpack};
use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::Shell;

fn listed(server: &Server, name: &str) -> Value {
    let files = server.get("files?all=true")["files"].take();
    files.as_array().unwrap().iter().find(|file| file["name"] == name).unwrap().clone()
}

#[test]
fn whichever_cell_or_line_is_wrong_a_file_is_still_known_for_what_it_is() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let template = |name| shell.run(&format!("template {name}")).succeeds().stdout;
    let mut models = ["roster", "artefacts", "warriors", "catalogue"]
        .map(|name| (name, template(name)))
        .to_vec();
    models.push(("sheet", shell.read("anita.txt")));
    for (content, text) in models {
        let lines: Vec<_> = text
            .lines()
            .filter(|line| !line.is_empty() && !line.starts_with("//"))
            .take(15)
            .collect();
        for place in 0..lines.len() {
            let spoilt = lines[place].replacen(|sign: char| sign.is_ascii_digit(), "?", 1);
            for changed in [&*spoilt, "?", ""] {
                let text = [&lines[..place], &[changed], &lines[place + 1..]].concat().join("\n");
                let checked =
                    server.post("files/mine.txt/check", json!({ "files": { "mine.txt": text } }));
                assert_eq!(checked["content"], content, "{text}");
            }
        }
    }
    shell.write("notes.txt", "Buy dice, and call the others on Friday.");
    assert_eq!(listed(&server, "notes.txt")["content"], Value::Null);
}

#[test]
fn an_archive_leads_nowhere_out_of_the_folder_and_tells_what_it_leaves_out() {
    let names = [
        "../up.txt",
        "/root.txt",
        "a\\b\\deep.txt",
        "saved/games/one.json",
        "run.sh",
        "__MACOSX/._up.txt",
    ];
    let zip = pack(names.map(|name| (name.to_owned(), name.into())));
    let api = joute_api::Api::new(
        std::sync::Arc::new(joute_files::Memory::default()),
        "",
        joute_view::Lang::EN,
        1,
    );
    let ask = |method, path, query, body| {
        api.answer(&joute_api::HttpRequest { method, path, query, body }, &false.into()).body
    };
    let added: Value =
        serde_json::from_slice(&ask("POST", "/files", "name=all.zip", &zip)).unwrap();
    assert!(added["warnings"][0]["message"].as_str().unwrap().ends_with("(1): run.sh"), "{added}");
    let exported = unpack(&ask("GET", "/archive", "", &[]), |_| true).unwrap();
    let names: Vec<_> = exported.into_iter().map(|member| member.name).collect();
    assert_eq!(names, ["up.txt", "root.txt", "deep.txt", "games/one.json"]);
}

#[test]
fn only_joutes_own_kinds_of_file_can_be_taken_renamed_or_deleted() {
    let shell = Shell::new();
    shell.write("secret.key", "mine");
    let server = Server::start(&shell);
    for route in
        ["GET files/secret.key/bytes", "DELETE files/secret.key", "DELETE files/..%2Fx.txt"]
    {
        server.ask(422, route, json!({}));
    }
    server.ask(422, "PATCH files/secret.key", json!({ "name": "open.txt" }));
    server.ask(422, "PATCH files/anita.txt", json!({ "name": "../anita.txt" }));
    assert_eq!(server.get("files")["ignored"], json!(["secret.key"]));
}

#[test]
fn a_draft_follows_its_sheet_when_that_is_renamed() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let id = server.post("drafts", json!({ "file": "anita.txt" }))["id"].take();
    server.ask(200, "PATCH files/anita.txt", json!({ "name": "nurse" }));
    let draft = server.get(&format!("drafts/{}", id.as_str().unwrap()));
    assert_eq!((&draft["file"], &draft["saved"]), (&json!("nurse.txt"), &json!(true)));
    assert!(fs::exists(shell.path("nurse.txt")).unwrap());
}

#[test]
fn a_link_never_brings_a_file_that_would_stand_in_for_the_catalogue() {
    let shell = Shell::new();
    let (server, roster) = (Server::start(&shell), shell.read("personnages.txt"));
    let link = server
        .post("links", json!({ "roster": "metabaron.txt", "files": { "metabaron.txt": roster } }));
    assert_eq!(server.post("links/open", link)["roster"], "metabaron_.txt");
}

#[test]
fn a_folder_that_the_zip_leaves_out_is_named() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    server.post("metabaron/random", json!({ "count": 2, "out": "guards" }));
    assert_eq!(server.get("files?all=true")["ignored"], json!(["guards/"]));
    let api = joute_api::Api::new(
        std::sync::Arc::new(joute_files::Disk::within(shell.path(""))),
        "",
        joute_view::Lang::EN,
        1,
    );
    let zip = api.answer(
        &joute_api::HttpRequest { method: "GET", path: "/archive", query: "", body: &[] },
        &false.into(),
    );
    assert!(
        zip.headers
            .iter()
            .any(|(name, value)| *name == "joute-warnings" && value.contains("guards"))
    );
}
