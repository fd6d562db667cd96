//! What programs may rely on. These snapshots may gain lines; a line that goes breaks someone.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::server::Server;
use crate::shell::Shell;

/// A line for each key, with its path and its kind of value.
fn keys(owner: &str, value: &Value, found: &mut BTreeSet<String>) {
    let kind = match value {
        Value::Object(entries) => {
            // Each type of event has keys of its own.
            let tag = entries.get("type").and_then(Value::as_str).map(|it| format!("({it})"));
            let owner = format!("{owner}{}", tag.unwrap_or_default());
            return entries.iter().for_each(|(key, it)| keys(&format!("{owner}.{key}"), it, found));
        }
        Value::Array(items) if !items.is_empty() => {
            return items.iter().for_each(|item| keys(&format!("{owner}[]"), item, found));
        }
        Value::Array(_) => "list",
        Value::Null => "null",
        Value::Bool(_) => "boolean",
        Value::Number(_) => "number",
        Value::String(_) => "text",
    };
    found.insert(format!("{owner}: {kind}"));
}

fn listed(lines: BTreeSet<String>) -> String {
    Vec::from_iter(lines).join("\n")
}

#[test]
fn commands_and_flags() {
    let shell = Shell::new();
    let flags = |command: &str| -> BTreeSet<String> {
        let help = shell.run(&format!("{command} --help")).stdout;
        let named = help.lines().filter(|line| {
            ["  -", "      --", "  <", "  ["].iter().any(|start| line.starts_with(start))
        });
        named.map(|line| line.trim().split("  ").next().unwrap().to_owned()).collect()
    };
    let (common, mut found) = (flags(""), BTreeSet::new());
    found.extend(common.iter().map(|flag| format!("joute {flag}")));
    for command in shell.commands("") {
        found.insert(format!("joute{command}"));
        found.extend(flags(&command).difference(&common).map(|it| format!("joute{command} {it}")));
    }
    insta::assert_snapshot!(listed(found));
}

#[test]
fn json_keys() {
    let (shell, mut found) = (Shell::new(), BTreeSet::new());
    shell.copy("examples", ".");
    shell.write("broken.txt", "Zoé;x");
    let teams = "--left Tisonne,Nérélie,Zigzag,Sérac --right Mascaret,Frimaire,Dynamine,Bernique";
    let duel = "--left Bernique --right Magmarok";
    let frozen = |line: String| format!("fighters {line} --roster personnages.txt");
    let fighters = [
        format!("battle {teams} --left-ai random --right-ai random"),
        format!("odds {duel}"),
        format!("odds {duel} --budget 1"),
        format!("simulate {duel} --battles 10 --detail"),
        format!("sweep {duel} --vary Bernique.atk --steps 2"),
        "arena --level hard --battles 2".into(),
        "equip Tisonne --enemies Sérac --best 1".into(),
        "runs --player enter --runs 2".into(),
        "gauntlet --team Tisonne,Sérac,Zigzag".into(),
    ];
    let others = [
        "fighters check personnages.txt",
        "fighters check broken.txt",
        "fighters artefacts",
        "fighters scores",
        "fighters damage --atk 20 --def 25 --power 150 --crit 200 --aura eau --element feu",
        "fighters balance --roster faulty.txt --against personnages.txt --precision 5%",
        "fighters tune --roster faulty.txt --band 30..70 --precision 5%",
        "warriors check",
        "warriors stats",
        "warriors stats --team winners --on force",
        "warriors battle --left Helmut --right Olga",
        "warriors play --left Helmut --right Olga --left-ai normal --save game.json",
        "warriors odds --left Helmut --right Olga",
        "warriors simulate --left Helmut --right Olga --battles 10 --detail",
        "warriors balance --precision 5%",
        "warriors sweep --left Helmut --right Olga --vary Olga.force --steps 2",
        "replay game.json",
        "games",
        "dice roll 4D --at-least 9",
        "dice roll 4D --against 3D",
        "dice odds 4D --at-least 9 --against 3D --fraction",
        "metabaron check anita.txt --tpa 18D",
        "metabaron random --archetype guard --count 1",
        "metabaron edit anita.txt --add Blaster --add Gilet --add Corde --note x --wound stunned",
        "metabaron advance anita.txt esquive --award 10 --reason x --yes",
        "metabaron show anita.txt",
        "metabaron roll anita.txt esquive --at-least 9",
        "metabaron odds anita.txt esquive --at-least 9",
        "metabaron fight --left anita.txt --right martius.txt",
        "metabaron fight --left anita.txt --right martius.txt --narrate --dodge left",
        "metabaron fight --left anita.txt --right martius.txt --even",
        "metabaron party anita.txt",
        "metabaron party anita.txt --award 1",
        "metabaron status anita.txt --at-least 9",
        "metabaron roll anita.txt attack:Blaster --points 1",
        "metabaron import stat-blocks.txt",
        "metabaron import examples/bestiary.txt --out beasts",
        "metabaron settings",
        "metabaron export anita.txt --to json",
        "metabaron export anita.txt --to markdown",
        "metabaron export anita.txt --to markdown --out anita.md",
        "rpgmaker check rpgmaker",
        "rpgmaker odds rpgmaker --troop 6 --battles 10",
        "rpgmaker battle rpgmaker",
        "rpgmaker curve rpgmaker --against rpgmaker --battles 40",
        "rpgmaker tune rpgmaker --troop 2 --level 2 --wins 60%",
        "template rules",
        "completions bash",
        "manual --out man1",
    ];
    shell.copy("examples", "examples");
    for line in fighters.map(frozen).into_iter().chain(others.map(String::from)) {
        let ran = shell.answer(&format!("{line} --json --seed 1"), "q\n");
        let words = line.split(' ').take(2).filter(|word| !word.contains(['-', '.']));
        let document =
            serde_json::from_str(&ran.stdout).unwrap_or_else(|_| panic!("{line}: {ran:?}"));
        keys(&format!("{} ", Vec::from_iter(words).join(" ")), &document, &mut found);
    }
    insta::assert_snapshot!(listed(found));
}

#[test]
fn routes_and_their_keys() {
    let (shell, mut found) = (Shell::new(), BTreeSet::new());
    let server = Server::start(&shell);
    let mut ask = |route: &str, id: &str, body: Value| {
        let mut answer = server.ask(200, &route.replace("ID", id), body);
        let route = route.split('?').next().unwrap();
        let whole = answer.clone();
        // The pages' words are theirs alone, and a job's result is its command's JSON.
        for key in ["words", "result"] {
            answer.get_mut(key).map(Value::take);
        }
        found.insert(route.to_owned());
        keys(&format!("{route} "), &answer, &mut found);
        whole
    };
    let (none, text) = (|| json!({}), shell.read("personnages.txt"));
    let mut teams =
        json!({ "roster": "personnages.txt", "left": ["Tisonne+braise"], "right": ["Sérac"] });
    ask("POST lineup", "", teams.clone());
    teams["seed"] = json!(1);
    let position = ask("POST games", "", teams)["battle"]["position"].take();
    let played =
        ask("POST games/ID/moves", "fighters-1", json!({ "position": position, "move": 1 }));
    ask("POST games/ID/undo", "fighters-1", json!({ "position": played["position"] }));
    for part in ["", "/positions/0", "/hint", "/chances", "/review", "/battle"] {
        ask(&format!("GET games/ID{part}"), "fighters-1", none());
    }
    ask("POST games/ID/concede", "fighters-1", json!({ "position": position }));
    ask("POST guide", "", none());
    ask("DELETE games/ID", "fighters-1", none());
    ask("POST games", "", json!({ "game": "gauntlet", "roster": "personnages.txt", "seed": 2 }));
    ask("POST games/ID/gauntlet", "gauntlet-2", json!({ "action": "fight" }));
    let burners = json!({ "game": "gauntlet", "roster": "personnages.txt", "team": ["Cendrelin", "Cendrelin", "Cendrelin"], "seed": 3 });
    ask("POST games", "", burners);
    ask("POST games/ID/gauntlet", "gauntlet-3", json!({ "action": "fight" }));
    ask("GET gauntlet", "", none());
    let draft = ask("POST drafts", "", json!({ "file": "anita.txt" }))["id"].take();
    let draft = draft.as_str().unwrap();
    ask("PATCH drafts/ID", draft, json!({ "revision": 1, "age": "35" }));
    ask("POST drafts/ID/roll", draft, json!({ "skill": "Esquive", "at_least": 9, "seed": 1 }));
    ask("POST drafts/ID/save", draft, json!({ "revision": 2 }));
    for route in ["GET drafts/ID", "GET drafts/ID/export?to=json", "GET drafts", "DELETE drafts/ID"]
    {
        ask(route, draft, none());
    }
    let begun = ask(
        "POST encounters",
        "",
        json!({ "left": "anita.txt", "right": "martius.txt", "seed": 1 }),
    );
    let encounter = begun["id"].as_str().unwrap();
    let steps = [
        json!({ "play_turn": true }),
        json!({ "attacks": 1 }),
        json!({ "who": 0, "wound": "dead" }),
    ];
    for (revision, mut step) in (1..).zip(steps) {
        step["revision"] = json!(revision);
        ask("PATCH encounters/ID", encounter, step);
    }
    ask("POST table/character", "", json!({ "sheet": "anita.txt" }));
    for route in
        ["GET table", "GET encounters/ID/odds", "POST encounters/ID/wounds", "DELETE encounters/ID"]
    {
        ask(route, encounter, none());
    }
    ask("PUT files/ID", "mine.txt", json!({ "text": text }));
    ask("POST roster", "", json!({ "text": text }));
    let typo = json!({ "action": "set", "fighter": 0, "key": "def", "value": "7070" });
    ask("POST lab/table", "", json!({ "text": text, "edits": [typo] }));
    ask("POST lab/plot", "", json!({ "roster": "personnages.txt" }));
    shell.write("broken.toml", "[battle]\nmax_rounds = 0");
    for route in [
        "GET words",
        "GET games",
        "DELETE games",
        "GET files",
        "GET files/ID",
        "POST decode",
        "GET dice/odds?pool=4D&at_least=9",
        "POST dice/roll?pool=4D&seed=1",
    ] {
        ask(route, "mine.txt", none());
    }
    ask("POST files/ID/check", "mine.txt", none());
    ask("PATCH files/ID", "mine.txt", json!({ "name": "ours" }));
    let link = ask("POST links", "", json!({ "roster": "ours.txt" }));
    ask("POST links/open", "", link);
    ask("POST files?name=added.txt", "", none());
    ask("DELETE files/ID", "ours.txt", none());
    let job = server.post(
        "jobs",
        json!({ "kind": "odds", "text": text, "left": ["Bernique"], "right": ["Magmarok"] }),
    );
    server.awaited(&job);
    for route in ["GET jobs/ID", "DELETE jobs/ID"] {
        ask(route, &job["id"].to_string(), none());
    }
    insta::assert_snapshot!(listed(found));
}
