//! The web app's API.

use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::Shell;

#[test]
fn only_its_own_pages_are_answered_and_under_a_strict_policy() {
    let server = Server::start(&Shell::new());
    let own = format!("Host: {}", server.address);
    let (status, head, _) = server.raw("GET /", &own, "");
    assert!(
        status == 200 && head.contains("default-src 'none'") && !head.contains("unsafe"),
        "{head}"
    );
    let status = |headers: &str| server.raw("GET /api/v1/words", headers, "").0;
    assert_eq!(status(&own.replace("127.0.0.1", "localhost")), 200);
    assert_eq!(status(&format!("{own}\r\nOrigin: http://{}", server.address)), 200);
    for foreign in
        ["Origin: http://elsewhere.example", "Origin: null", "Sec-Fetch-Site: cross-site"]
    {
        assert_eq!(status(&format!("{own}\r\n{foreign}")), 403, "{foreign}");
    }
    assert_eq!(
        [own.replace("127.0.0.1", "elsewhere.example"), "Accept: */*".into()]
            .map(|headers| status(&headers)),
        [403; 2]
    );
    assert_eq!(server.raw("POST /api/v1/decode", &own, &"x".repeat((2 << 20) + 1)).0, 413);
    assert_eq!(server.raw("POST /api/v1/games", &own, "{").0, 400);
    assert_eq!(server.ask(404, "GET nothing", json!({}))["problems"][0]["code"], "no_such_route");
}

#[test]
fn no_name_leads_out_of_the_folder() {
    let (shell, outside) = (Shell::new(), Shell::new());
    let server = Server::start(&shell);
    let climbing = format!("..%2F{}%2Fanita.txt", outside.path("").file_name().unwrap().display());
    #[cfg(unix)]
    std::os::unix::fs::symlink(outside.path("anita.txt"), shell.path("link.txt")).unwrap();
    for name in [&climbing, "link.txt", ".hidden.txt", "run.sh"]
        .into_iter()
        .filter(|name| cfg!(unix) || *name != "link.txt")
    {
        server.ask(422, &format!("GET files/{name}"), json!({}));
        server.ask(422, &format!("PUT files/{name}"), json!({ "text": "", "force": true }));
    }
    server.ask(422, "POST games", json!({ "roster": outside.path("personnages.txt") }));
    server.ask(422, "DELETE drafts/..%2Fmartius", json!({}));
    assert_eq!(outside.read("anita.txt"), shell.read("anita.txt"));
}

#[test]
fn the_api_gives_the_command_lines_keys() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let same = |mut web: Value, command: &str| {
        for (key, value) in shell.run(command).json().as_object().unwrap() {
            assert_eq!(&web[key].take(), value, "{command}: {key}");
        }
    };
    same(
        server.get("dice/odds?pool=4D%2B2&at_least=15&lang=fr"),
        "dice odds 4D+2 --at-least 15 --json",
    );
    same(server.post("dice/roll?pool=4D&seed=3", json!({})), "dice roll 4D --seed 3 --json");
    let text = shell.read("personnages.txt");
    same(server.post("roster", json!({ "text": text })), "fighters check personnages.txt --json");
    let job = server.post(
        "jobs",
        json!({ "kind": "odds", "text": text, "left": ["Bernique"], "right": ["Magmarok"] }),
    );
    same(
        server.awaited(&job)["result"].take(),
        "fighters odds --roster personnages.txt --left Bernique --right Magmarok --json",
    );
}

#[test]
fn what_was_acknowledged_outlives_a_kill_and_opens_on_the_command_line() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let game = server.post("games", json!({ "roster": "personnages.txt", "left": ["Tisonne+braise"], "right": ["Sérac"], "seed": 1 }));
    let played = server.post(
        "games/fighters-1/moves",
        json!({ "position": game["battle"]["position"], "move": 1 }),
    );
    server.ask(
        409,
        "POST games/fighters-1/moves",
        json!({ "position": game["battle"]["position"], "move": 1 }),
    );
    server.ask(
        409,
        "POST games/fighters-1/moves",
        json!({ "position": played["position"], "move": 99 }),
    );
    server.post("games", json!({ "game": "gauntlet", "seed": 2 }));
    let run = server.post("games/gauntlet-2/gauntlet", json!({ "action": "fight" }));
    let path = format!("drafts/{}", server.post("drafts", json!({}))["id"].as_str().unwrap());
    let draft = server.ask(
        200,
        &format!("PATCH {path}"),
        json!({ "revision": 1, "name": "Zoé", "raise": "Agilité/Esquive" }),
    );
    let (game, story) = (server.get("games/fighters-1"), server.get("games/fighters-1/battle"));
    drop(server);

    let server = Server::start(&shell);
    assert_eq!(
        [server.get("games/fighters-1"), server.get("games/gauntlet-2"), server.get(&path)],
        [game, run, draft]
    );
    assert_eq!(shell.run("replay games/fighters-1.json --json").json(), story);
    assert_eq!(
        server.post("games/fighters-1/undo", json!({ "position": played["position"] }))["battle"]["can_undo"],
        false
    );
}

#[test]
fn a_cell_is_mended_where_its_error_is_and_comments_stay() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let sound = format!("// mine\n{}", shell.read("dracaufeu.txt"));
    let checked = server.post("roster", json!({ "text": sound, "edit": { "action": "set", "row": 2, "column": 4, "value": "x;y" } }));
    let problem = &checked["problems"][0];
    assert_eq!([&problem["line"], &problem["row"], &problem["column"]], [4, 2, 4]);
    let value = server.post("roster", json!({ "text": sound }))["rows"][2]["cells"][4].take();
    let mended = server.post("roster", json!({ "text": checked["text"], "edit": { "action": "set", "row": 2, "column": 4, "value": value } }));
    assert_eq!(mended["text"], sound);
    let added =
        server.post("roster", json!({ "text": sound, "edit": { "action": "add", "name": "Zoé" } }));
    let removed = server.post(
        "roster",
        json!({ "text": added["text"], "edit": { "action": "remove", "row": 0, "count": 5 } }),
    );
    assert_eq!(
        (&removed["fighters"][0]["name"], removed["fighters"].as_array().unwrap().len()),
        (&json!("Zoé"), 1)
    );
}

#[test]
fn jobs_are_limited_block_nothing_and_can_be_cancelled() {
    let server = Server::start(&Shell::new());
    let endless = json!({ "kind": "balance", "ai": "master" });
    let jobs = [(); 4].map(|()| server.post("jobs", endless.clone()));
    server.ask(429, "POST jobs", endless);
    assert_eq!(server.get("dice/odds?pool=1D&wild=none")["mean"], 3.5);
    for job in &jobs {
        server.ask(200, &format!("DELETE jobs/{}", job["id"]), json!({}));
    }
    jobs.iter().for_each(|job| assert_eq!(server.awaited(job)["status"], "cancelled"));
}

#[test]
fn any_number_of_games_can_be_started_and_opened() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    (0..200)
        .for_each(|seed| drop(server.post("games", json!({ "game": "warriors", "seed": seed }))));
    server.post("games", json!({}));
    server.post("games/warriors-0/moves", json!({ "position": 0, "move": 0 }));
    shell.write("games/more.json", shell.read("games/warriors-0.json"));
    assert_eq!(server.get("games/more")["stamp"], server.get("games/warriors-0")["stamp"]);
    assert_eq!(server.get("games")["games"].as_array().unwrap().len(), 202);
}

#[test]
fn a_tab_that_missed_an_undo_is_out_of_date_though_its_position_is_right() {
    let server = Server::start(&Shell::new());
    let play = |stamp: &Value, position, number| json!({ "stamp": stamp, "position": position, "move": number });
    let start = server.post("games", json!({ "game": "warriors", "right_ai": "human", "seed": 1 }));
    let missed = server.post("games/warriors-1/moves", play(&start["stamp"], 0, 0));
    let undone = server.post("games/warriors-1/undo", json!({ "position": 1 }));
    let latest = server.post("games/warriors-1/moves", play(&undone["stamp"], 0, 1));
    server.ask(409, "POST games/warriors-1/moves", play(&missed["stamp"], 1, 0));
    server.post("games/warriors-1/moves", play(&latest["stamp"], 1, 0));

    server.ask(200, "DELETE games/warriors-1", json!({}));
    server.ask(404, "GET games/warriors-1", json!({}));
}

#[test]
fn a_request_is_taken_whole_or_refused_at_its_field() {
    let server = Server::start(&Shell::new());
    for route in ["POST games", "POST lineup", "POST roster", "POST drafts"] {
        let refusal = server.ask(400, route, json!({ "lfet": [] })).to_string();
        assert!(refusal.contains("lfet"), "{refusal}");
    }
    for field in ["seed", "right_ai"] {
        let refusal = server.ask(422, "POST games", json!({ field: "abc" }));
        assert_eq!(refusal["problems"][0]["field"], field);
    }
    assert_eq!(
        server.post("games", json!({ "seed": "9007199254740993" }))["id"],
        "fighters-9007199254740993"
    );
}

#[test]
fn an_older_client_may_still_ask_for_any_precision_and_leave_out_the_pool() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let job = server
        .post("jobs", json!({ "kind": "balance", "roster": "personnages.txt", "precision": 5 }));
    assert_eq!(server.awaited(&job)["status"], "done");
    for route in ["GET dice/odds", "POST dice/roll"] {
        assert_eq!(server.ask(422, route, json!({}))["problems"][0]["code"], "missing_dice");
    }
}
