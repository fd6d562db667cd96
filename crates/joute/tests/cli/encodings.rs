//! `--encoding`, for the files whose own can't be told.

use encoding_rs::MACINTOSH;
use serde_json::json;

use crate::server::Server;
use crate::shell::Shell;

const WARRIORS: &str = "nom;ptsVie;force;adresse;nbCoups;armure\nZoé;100;6;75;3;30\n";

#[test]
fn a_named_encoding_reads_what_detection_cannot() {
    let shell = Shell::new();
    shell.write("mac.txt", MACINTOSH.encode(WARRIORS).0);
    shell.write("wide.txt", Vec::from_iter(WARRIORS.encode_utf16().flat_map(u16::to_le_bytes)));
    let battle =
        |options: &str| shell.run(&format!("warriors battle --left Zoé --right Zoé {options}"));
    battle("--roster mac.txt --encoding mac-roman").succeeds().shows("Zoé");
    battle("--roster wide.txt --encoding UTF-16LE").succeeds().shows("Zoé");
    battle("--roster wide.txt").fails(1, "--encoding utf-16le");
    battle("--roster mac.txt --encoding utf-8").fails(1, "line 2 is not valid UTF-8");
    battle("--encoding klingon").fails(2, "“klingon” is not a known encoding");
}

#[test]
fn a_sheet_is_saved_back_and_read_again_by_the_same_command() {
    let shell = Shell::new();
    shell.copy("examples", ".");
    shell.write("anita.txt", MACINTOSH.encode(&shell.read("anita.txt")).0);
    for _ in 0..3 {
        shell.run("--encoding macintosh metabaron advance anita.txt --award 1").succeeds();
    }
    assert!(shell.read("anita.txt").contains("Agilité"));
    shell.run("metabaron check anita.txt").succeeds();
}

#[test]
fn the_server_reads_and_saves_its_folder_with_it() {
    let shell = Shell::new();
    shell.write("mac.txt", MACINTOSH.encode(WARRIORS).0);
    let server = Server::of(shell.command("serve --port 0 --no-open --encoding macintosh"));
    let read = server.get("files/mac.txt");
    assert_eq!(read["text"], WARRIORS);
    let text = WARRIORS.replace("Zoé", "Léa");
    let saved =
        server.ask(200, "PUT files/mac.txt", json!({ "text": text, "stamp": read["stamp"] }));
    assert_eq!(server.get("files/mac.txt"), json!({ "text": text, "stamp": saved["stamp"] }));
}
