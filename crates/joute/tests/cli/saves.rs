//! Several writers on one file, and games left unfinished.

use std::process::Stdio;
use std::sync::Barrier;

use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::Shell;

const RACES: u64 = 500;

#[test]
fn of_two_commands_on_one_sheet_each_is_kept_or_refused() {
    let shell = Shell::new();
    for _ in 0..RACES {
        shell.write("anita.txt", crate::shell::ANITA);
        let racers = ["one", "other"].map(|reason| {
            let mut command =
                shell.command(&format!("metabaron advance anita.txt --award 1 --reason {reason}"));
            (reason, command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap())
        });
        let ends = racers.map(|(reason, mut racer)| (reason, racer.wait().unwrap().success()));
        let sheet = shell.read("anita.txt");
        assert!(ends.iter().any(|end| end.1));
        assert!(
            ends.iter().all(|&(reason, succeeded)| sheet.contains(reason) == succeeded),
            "{ends:?}\n{sheet}"
        );
    }
}

/// Sends each server its request at the same moment, and gives the place of the one that was taken.
#[track_caller]
fn race(servers: &[Server; 2], route: &str, body: impl Fn(usize) -> Value + Sync) -> usize {
    let start = Barrier::new(2);
    let statuses = std::thread::scope(|scope| {
        let (start, body) = (&start, &body);
        let send = |place: usize| {
            scope.spawn(move || {
                start.wait();
                servers[place].send(route, &body(place)).0
            })
        };
        [0, 1].map(send).map(|racer| racer.join().unwrap())
    });
    assert!([[200, 409], [409, 200]].contains(&statuses), "{route}: {statuses:?}");
    usize::from(statuses[1] == 200)
}

#[test]
fn of_two_servers_on_one_file_draft_or_game_one_is_refused() {
    let shell = Shell::new();
    let servers = [(); 2].map(|()| Server::start(&shell));
    for round in 0..RACES {
        let stamp = servers[0].get("files/anita.txt")["stamp"].take();
        let text = |place| format!("{round} {place}");
        let taken = race(
            &servers,
            "PUT files/anita.txt",
            |place| json!({ "text": text(place), "stamp": stamp }),
        );
        assert_eq!(shell.read("anita.txt"), text(taken));
    }
    let draft = format!("drafts/{}", servers[0].post("drafts", json!({}))["id"].as_str().unwrap());
    for revision in 1..=30 {
        let name = |place| format!("{revision} {place}");
        let taken = race(
            &servers,
            &format!("PATCH {draft}"),
            |place| json!({ "revision": revision, "name": name(place) }),
        );
        assert_eq!(servers[1 - taken].get(&draft)["name"], name(taken));
    }
    servers[0]
        .post("games", json!({ "roster": "personnages.txt", "right_ai": "human", "seed": 1 }));
    for position in 0..12 {
        let taken = race(
            &servers,
            "POST games/fighters-1/moves",
            |place| json!({ "position": position, "move": place }),
        );
        let [winner, loser] =
            [taken, 1 - taken].map(|place| servers[place].get("games/fighters-1"));
        assert!(winner == loser && loser["battle"]["position"] == position + 1);
    }
}

#[test]
fn an_unfinished_game_is_found_behind_finished_ones_which_can_be_cleared() {
    let shell = Shell::new();
    let duel = "warriors play --left Helmut --right Olga --seed 1";
    shell.answer(&format!("{duel} --save left.json"), "q\n").succeeds();
    shell.run(&format!("{duel} --left-ai normal --save over.json")).succeeds();
    for folder in [shell.path("games"), shell.state.path().join("games")] {
        std::fs::create_dir(&folder).unwrap();
        std::fs::write(folder.join("a.json"), shell.read("left.json")).unwrap();
        for number in 0..60 {
            std::fs::write(folder.join(format!("b{number}.json")), shell.read("over.json"))
                .unwrap();
        }
    }
    shell.answer("resume", "q\n").succeeds().warns("a.json");
    shell.answer("", "q\n").succeeds().shows("Resume");
    shell.run("games").succeeds().shows("a.json").shows("Unfinished games: 1. Finished games: 60.");
    let cleared = shell.run("games --clear --json").json();
    assert_eq!(
        [&cleared["cleared"], &cleared["finished"], &cleared["games"][0]["over"]],
        [&json!(60), &json!(0), &json!(false)]
    );

    let server = Server::start(&shell);
    let listed = server.get("games");
    assert_eq!([&listed["games"][30]["id"], &listed["finished"]], [&json!("a"), &json!(60)]);
    assert_eq!(server.ask(200, "DELETE games", json!({}))["cleared"], 60);
    assert_eq!(std::fs::read_dir(shell.path("games")).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_state_folder_is_for_its_user_alone() {
    use std::os::unix::fs::PermissionsExt;
    for is_there_already in [false, true] {
        let shell = Shell::new();
        if is_there_already {
            std::fs::create_dir_all(shell.path("state/joute")).unwrap();
        }
        let mut command = shell.command("metabaron new");
        command.env_remove("JOUTE_STATE").env("XDG_STATE_HOME", shell.path("state"));
        assert_cmd::Command::from_std(command).write_stdin("\n\nZoé\n").output().unwrap();
        for folder in ["state/joute", "state/joute/drafts"] {
            assert_eq!(shell.path(folder).metadata().unwrap().permissions().mode() & 0o777, 0o700);
        }
    }
}
