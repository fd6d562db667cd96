//! The creator's page never loses a sheet's content.

use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::{ANITA, MARTIUS, Shell};

/// A draft as its page holds it.
struct Page<'s> {
    server: &'s Server,
    draft: Value,
}

impl<'s> Page<'s> {
    fn open(server: &'s Server, from: Value) -> Self {
        Self { server, draft: server.post("drafts", from) }
    }

    fn path(&self) -> String {
        format!("drafts/{}", self.draft["id"].as_str().unwrap())
    }

    /// A refusal leaves the draft as it was, and gives its first problem.
    #[track_caller]
    fn ask(&mut self, status: u16, route: &str, mut body: Value) -> Value {
        body["revision"] = self.draft["revision"].clone();
        let answer = self.server.ask(status, &route.replace("ID", &self.path()), body);
        if status != 200 {
            return answer["problems"][0].clone();
        }
        self.draft = answer.clone();
        answer
    }

    fn value(&self, key: &str) -> &Value {
        let mut entries = self.draft["entries"].as_array().unwrap().iter();
        &entries.find(|entry| entry["key"] == key).unwrap()["value"]
    }
}

#[test]
fn two_tabs_on_one_sheet_do_not_overwrite_each_other() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let [mut one, mut other] =
        [(); 2].map(|()| Page::open(&server, json!({ "file": "martius.txt" })));
    one.ask(200, "PATCH ID", json!({ "age": "48" }));
    assert_eq!(other.ask(409, "PATCH ID", json!({ "age": "49" }))["code"], "out_of_date");
    assert_eq!(one.ask(200, "POST ID/save", json!({}))["saved"], true);
    assert_eq!(shell.read("martius.txt"), MARTIUS.replace("47", "48"));

    shell.write("martius.txt", MARTIUS);
    assert_eq!(one.ask(409, "POST ID/save", json!({}))["code"], "file_changed");
    assert_eq!(one.ask(409, "POST ID/save", json!({ "file": "anita.txt" }))["code"], "file_exists");
    assert_eq!([shell.read("martius.txt"), shell.read("anita.txt")], [MARTIUS, ANITA]);
    one.ask(200, "POST ID/save", json!({ "force": true }));
    assert_eq!(shell.read("martius.txt"), MARTIUS.replace("47", "48"));
}

#[test]
fn a_changed_file_is_noticed_rolled_as_it_is_and_reloaded_with_both_sides_changes() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let mut page = Page::open(&server, json!({ "file": "anita.txt" }));
    let roll = format!("{}/roll", page.path());
    let pool = || server.post(&roll, json!({ "skill": "Agilité" }))["pool"].take();
    let healthy = pool();
    shell.run("metabaron edit anita.txt --wound severely").succeeds();
    let seen = server.get(&page.path());
    assert_eq!([&seen["file_state"], &seen["saved"]], [&json!("changed"), &json!(false)]);
    let wounded = shell.run("metabaron roll anita.txt Agilité --json").json()["pool"].take();
    assert!(pool() == wounded && wounded != healthy);

    page.ask(200, "PATCH ID", json!({ "age": "35" }));
    shell.write("anita.txt", shell.read("anita.txt").replace("Anita", "Annie"));
    let expected = shell.read("anita.txt").replace("34", "35");
    assert_eq!(page.ask(200, "PATCH ID", json!({ "reload": true }))["file_state"], Value::Null);
    page.ask(200, "POST ID/save", json!({}));
    assert_eq!(shell.read("anita.txt"), expected);

    shell.write("anita.txt", ANITA);
    let again = Page::open(&server, json!({ "file": "anita.txt" }));
    assert_eq!([&again.draft["id"], &again.draft["age"]], [&page.draft["id"], &json!("34")]);
    assert_eq!(server.get("drafts")["drafts"].as_array().unwrap().len(), 1);

    std::fs::remove_file(shell.path("anita.txt")).unwrap();
    page.draft = server.get(&page.path());
    assert_eq!(
        [&page.draft["file_state"], &page.draft["saved"]],
        [&json!("deleted"), &json!(false)]
    );
    page.ask(200, "POST ID/save", json!({}));
    assert_eq!(shell.read("anita.txt"), ANITA);
}

#[test]
fn what_the_catalogue_loses_stays_on_the_sheet_with_a_warning() {
    const CATALOGUE: &str =
        "A;Corps;1D;2D\nC;Lutte;0D;1D\nC;Nage;0D;1D\nA;Esprit;1D;2D\nC;Ruse;0D;1D";
    let changes = [("Lutte", "Bagarre"), ("Corps", "Physique"), ("C;Lutte;0D;1D\n", "")];
    for ((old, new), is_saved_first) in changes.into_iter().flat_map(|it| [(it, false), (it, true)])
    {
        let shell = Shell::new();
        shell.write("metabaron.txt", CATALOGUE);
        let server = Server::start(&shell);
        let mut page = Page::open(&server, json!({}));
        let who = json!({ "name": "Zoé", "archetype": "Pirate", "sex": "F", "age": "20", "tpa": "2D+1", "tpc": "0D+1", "raise": "Corps/Lutte" });
        page.ask(200, "PATCH ID", who);
        page.ask(200, "PATCH ID", json!({ "raise": "Corps" }));
        if is_saved_first {
            page.ask(200, "POST ID/save", json!({}));
        }
        shell.write("metabaron.txt", CATALOGUE.replace(old, new));
        let tpa = if old == "Corps" { "3D+1" } else { "2D+1" };
        let warnings = page.ask(200, "PATCH ID", json!({ "tpa": tpa }))["warnings"].to_string();
        assert!(warnings.contains("Lutte") || warnings.contains("Corps"), "{warnings}");
        page.ask(200, "POST ID/save", json!({}));
        assert!(
            shell.read("Zoé.txt").contains("Corps : 1D+1\n  Lutte : 0D+1\n"),
            "{}",
            shell.read("Zoé.txt")
        );
    }
}

#[test]
fn finishing_takes_nothing_back_and_can_be_undone() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let mut page = Page::open(&server, json!({ "file": "anita.txt" }));
    let (before, finish) = (page.draft["entries"].clone(), json!({ "finish": "guard" }));
    for total in [json!({ "tpa": "15D" }), json!({ "tpc": "7D" })] {
        page.ask(200, "PATCH ID", total);
        let refusal = page.ask(422, "PATCH ID", finish.clone());
        assert!(refusal["message"].as_str().unwrap().contains("exceeded by 2D"), "{refusal}");
        assert_eq!(page.ask(200, "PATCH ID", json!({ "undo": true }))["entries"], before);
    }

    // Every attribute is raised, so the points left can only go to some that were.
    let mut page = Page::open(&server, json!({}));
    let attributes =
        ["Agilité", "Savoir", "Perception", "Vigueur", "Mécanique", "Technique", "Psionique"];
    for attribute in attributes.repeat(2) {
        page.ask(200, "PATCH ID", json!({ "raise": attribute }));
    }
    let raised = attributes.map(|key| page.value(key).as_str().unwrap().to_owned());
    let finished = page.ask(200, "PATCH ID", finish);
    assert_eq!(finished["budgets"]["tpa"]["left"], "0D");
    for (key, raised) in attributes.iter().zip(&raised) {
        assert!(page.value(key).as_str().unwrap() >= raised.as_str(), "{key}");
    }
    page.ask(200, "PATCH ID", json!({ "undo": true }));
    assert_eq!(attributes.map(|key| page.value(key).as_str().unwrap()), raised);
    assert_eq!(page.ask(200, "PATCH ID", json!({ "redo": true }))["entries"], finished["entries"]);
}

#[test]
fn finishing_a_new_character_gives_the_archetypes_gear_once() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let gear = Page::open(&server, json!({ "archetype": "guard" })).draft["play"].take();
    assert_ne!(gear, json!([]));
    let mut page = Page::open(&server, json!({}));
    page.ask(
        200,
        "PATCH ID",
        json!({ "name": "Zoé", "archetype": "Garde", "sex": "F", "age": "20" }),
    );
    assert_eq!(page.ask(200, "PATCH ID", json!({ "finish": "guard" }))["play"], gear);
    assert_eq!(page.ask(200, "PATCH ID", json!({ "undo": true }))["play"], json!([]));
    page.ask(200, "PATCH ID", json!({ "redo": true }));
    let saved = page.ask(200, "POST ID/save", json!({}));
    assert_eq!([&saved["play"], &saved["saved"]], [&gear, &json!(true)]);
    assert!(shell.read("Zoé.txt").contains(gear[0].as_str().unwrap()));
}

#[test]
fn neither_undoing_nor_a_copy_loses_what_the_file_has_gained() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let mut page = Page::open(&server, json!({ "file": "anita.txt" }));
    page.ask(200, "PATCH ID", json!({ "age": "35" }));
    shell.write("anita.txt", ANITA.replace("Anita", "Annie"));
    page.ask(200, "PATCH ID", json!({ "reload": true }));
    let undone = page.ask(200, "PATCH ID", json!({ "undo": true }));
    assert_eq!([&undone["name"], &undone["age"]], ["Annie", "34"]);
    shell.run("metabaron edit anita.txt --wound severely").succeeds();
    page.ask(200, "POST ID/save", json!({ "file": "copy.txt" }));
    assert_eq!(shell.read("copy.txt"), shell.read("anita.txt"));
}

#[test]
fn a_damaged_draft_or_game_is_told_in_its_list() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    for list in ["drafts", "games"] {
        std::fs::create_dir(shell.path(list)).unwrap();
        shell.write(&format!("{list}/cut.json"), "{ \"format\": ");
        assert_eq!(server.get(list)["warnings"][0]["file"], format!("{list}/cut.json"));
    }
}

#[test]
fn a_download_is_named_in_ascii_too() {
    let server = Server::start(&Shell::new());
    for (name, header) in [
        ("Zoé d'Arc", "filename=\"Zoe-d-Arc.txt\"; filename*=UTF-8''Zo%C3%A9%2Dd%2DArc.txt"),
        ("龍", "filename=\"joute.txt\"; filename*=UTF-8''%E9%BE%8D.txt"),
    ] {
        let page = Page::open(&server, json!({ "text": MARTIUS.replace("Martius", name) }));
        let head = server.send(&format!("GET {}/export", page.path()), &json!({})).1;
        assert!(head.contains(header), "{head}");
    }
}
