//! `odds` and `simulate`.

use insta::assert_snapshot;
use serde_json::{Value, json};

use crate::shell::Shell;

const DUEL: &str = "--left helmut --right olga --duel";
const TEAMS: &str = "--roster personnages.txt --left Tisonne,Alizé --right Sérac,Zigzag --seed 3";

fn sum(entries: &Value, key: &str) -> f64 {
    entries.as_array().unwrap().iter().map(|entry| entry[key].as_f64().unwrap()).sum()
}

#[test]
fn exact_odds_come_with_their_distributions() {
    let shell = Shell::new();
    assert_snapshot!(shell.run(&format!("warriors odds {DUEL}")).succeeds().stdout);
    let odds = shell.run(&format!("warriors odds {DUEL} --exact --json")).json();
    assert_eq!(odds["method"], "exact");
    for left in [odds["left"].as_f64().unwrap(), sum(&odds["winner_hp"]["left"], "chance")] {
        assert!((left - 0.172_638_078_179).abs() < 1e-12);
    }
    assert!((sum(&odds["lengths"], "chance") - 1.0).abs() < 1e-12);
}

#[test]
fn past_the_budget_odds_are_simulated_or_refused() {
    let shell = Shell::new();
    let odds = |more| shell.run(&format!("warriors odds {DUEL} --budget 1 --seed 1 {more}"));
    odds("--exact").fails(1, "can't be worked out exactly within a budget of 1");
    odds("").succeeds().shows("Simulated odds").shows("95% interval");
    let estimate = odds("--json").json();
    let [low, high] = [0, 1].map(|end| estimate["intervals"]["left"][end].as_f64().unwrap());
    assert!(
        estimate["method"] == "simulated"
            && low < 0.172_638
            && 0.172_638 < high
            && high - low <= 0.002,
        "{estimate}"
    );
}

#[test]
fn a_detailed_run_is_the_same_on_any_threads_and_in_parts() {
    let shell = Shell::new();
    let run =
        |more: &str| shell.run(&format!("fighters simulate {TEAMS} --detail {more}")).succeeds();
    assert_snapshot!(run("--battles 3000 --lang fr").stdout);
    let whole = run("--battles 3000 --threads 1 --json").json();
    assert_eq!(run("--battles 3000 --threads 7 --json").json(), whole);
    let parts =
        ["0..1001", "1001..3000"].map(|range| run(&format!("--range {range} --json")).json());
    for figure in ["/wins/left", "/total_rounds", "/detail/2/total/reactions"] {
        let of = |document: &Value| document.pointer(figure).unwrap().as_f64().unwrap();
        assert_eq!(of(&parts[0]) + of(&parts[1]), of(&whole));
    }
}

#[test]
fn a_numbered_battle_is_that_battle_of_the_run() {
    let shell = Shell::new();
    for game in [format!("fighters {{}} {TEAMS}"), format!("warriors {{}} {DUEL} --seed 3")] {
        let run =
            |command: &str| shell.run(&format!("{} --json", game.replace("{}", command))).json();
        let (counted, told) = (run("simulate --detail --range 41..42"), run("battle --number 41"));
        let hits: Vec<_> = told["events"]
            .as_array()
            .unwrap()
            .iter()
            .filter(|event| event["damage"].is_number())
            .collect();
        let taken: f64 = counted["detail"]
            .as_array()
            .unwrap()
            .iter()
            .map(|own| own["total"]["damage_taken"].as_f64().unwrap())
            .sum();
        assert!((sum(&json!(hits), "damage") - taken).abs() < 1e-6);
        assert_eq!(
            (&counted["total_rounds"], &counted["wins"][told["winner"].as_str().unwrap()]),
            (&told["rounds"], &json!(1))
        );
    }
}

#[test]
fn a_precision_is_reached_with_the_same_counts_whatever_the_vectors() {
    let shell = Shell::new();
    let run = |more| {
        shell
            .run(&format!("warriors simulate {DUEL} --seed 2 --precision 0,1% --json {more}"))
            .json()
    };
    assert_eq!(run("--vectors none --threads 3"), run(""));
    assert_eq!(run("")["battles"], 9 * 65_536, "548,000 battles are needed, and blocks are whole");
    shell
        .run(&format!("warriors simulate {DUEL} --precision 0.1"))
        .fails(2, "Write it with its sign");
    shell.run(&format!("warriors simulate {DUEL} --range 5..5")).fails(2, "A below B");
    shell
        .run(&format!("warriors simulate {DUEL} --range 1..5 --battles 3"))
        .fails(2, "can't go with");
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_c_prints_what_is_known_so_far() {
    use std::process::{Command, Stdio};
    let shell = Shell::new();
    let mut endless =
        shell.command(&format!("fighters simulate {TEAMS} --battles 1000000000000 --json"));
    let child = endless.stdout(Stdio::piped()).spawn().unwrap();
    // Workers start after the handler is in place.
    while std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count() < 2 {
        std::thread::yield_now();
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    let so_far: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((output.status.code(), &so_far["interrupted"]), (Some(130), &json!(true)));
    let again = shell
        .run(&format!(
            "fighters simulate {TEAMS} --battles {} --json",
            so_far["battles"].as_u64().unwrap().max(1)
        ))
        .json();
    assert!(so_far["battles"] == 0 || again["wins"] == so_far["wins"]);
}
