//! `joute warriors`.

use insta::assert_snapshot;
use serde_json::json;

use crate::shell::Shell;

#[test]
fn stats_give_the_mean_and_the_best() {
    let shell = Shell::new();
    assert_eq!(
        shell.run("warriors stats --team WINNERS --on force --json").json(),
        json!({ "mean": 7, "best": ["Olga"] })
    );
    let hp = shell.run("warriors stats --json").json()["ptsVie"].clone();
    assert_eq!(hp, json!({ "mean": 99.5, "best": ["Helmut", "Irina", "Boris"] }));
    shell.run("warriors stats --team losers").fails(1, "Did you mean “loosers”?");
    shell.run("warriors stats --on forse").fails(2, "Did you mean “force”?");
}

#[test]
fn what_check_prints_reads_back() {
    let shell = Shell::new();
    let checked = shell.run("warriors check --json").succeeds();
    let helmut = json!({ "name": "Helmut", "team": "winners", "ptsVie": 100, "force": 6, "adresse": 75, "nbCoups": 3, "armure": 30 });
    assert_eq!(checked.json()["warriors"][0], helmut);
    shell.write("team.json", &checked.stdout);
    assert_eq!(shell.run("warriors check team.json --json").json(), checked.json());
}

#[test]
fn a_duel_is_narrated() {
    assert_snapshot!(
        Shell::new()
            .run("warriors battle --left helmut --right olga --duel --seed 3")
            .succeeds()
            .stdout
    );
}

#[test]
fn a_player_picks_an_attacker_then_a_target() {
    let shell = Shell::new();
    let teams = "--left winners --right loosers --seed 2 --json";
    let left_early =
        shell.answer(&format!("warriors play {teams}"), "helmut\n2\nq\ny\n").succeeds().json();
    let opening = &left_early["events"][0];
    assert_eq!(
        json!([left_early["winner"], opening["actor"]["name"], opening["target"]["name"]]),
        json!([null, "Helmut", "Boris"])
    );
    let played = shell.answer(&format!("warriors play {teams}"), "\n".repeat(200)).json();
    assert_eq!(played, shell.run(&format!("warriors battle {teams}")).json());
}

#[test]
fn warriors_who_cannot_hit_draw() {
    let shell = Shell::new();
    shell.write(
        "blind.py",
        "{'Un,myope': {'ptsVie': 9, 'force': 5, 'adresse': 0, 'nbCoups': 1, 'armure': 0}}",
    );
    let battle = shell
        .run("warriors battle --roster blind.py --left un,myope --right un,myope --json")
        .json();
    assert_eq!(
        json!([battle["winner"], battle["rounds"], battle["left"]]),
        json!(["draw", 10_000, [{ "name": "Un,myope", "hp": 9 }]])
    );
}
