//! `joute dice`.

use insta::assert_snapshot;
use serde_json::json;

use crate::shell::Shell;

#[test]
fn odds_give_the_chance_its_fraction_and_the_distribution() {
    let shell = Shell::new();
    assert_snapshot!(
        shell.run("dice odds 2D+1 --at-least 15 --against 3d6 --fraction").succeeds().stdout
    );
    let odds = shell.run("dice odds 4d6 --at-least 15 --wild drop --fraction --json").json();
    assert_eq!(json!([odds["pool"], odds["fraction"]]), json!(["4D", "1753/3888"]));
    assert!((odds["at_least"].as_f64().unwrap() - 1753.0 / 3888.0).abs() < 1e-15);
    let listed: f64 = odds["distribution"]
        .as_array()
        .unwrap()
        .iter()
        .map(|entry| entry["chance"].as_f64().unwrap())
        .sum();
    assert!((listed - 1.0).abs() < 1e-14 && odds["beyond"].as_f64().unwrap() > 0.0);
}

#[test]
fn a_remote_chance_is_never_shown_as_none() {
    let shell = Shell::new();
    shell.run("dice odds 1D --at-least 9000").shows("At least 9000: < 1e-300");
    shell.run("dice odds 1D --at-least 7 --wild none").shows("At least 7: 0%");
    shell.run("dice odds 30D --at-least 31").shows("At least 31: > 99.999999999%");
}

#[test]
fn a_roll_shows_each_die_and_is_judged() {
    let shell = Shell::new();
    shell.run("dice roll 0D+2 --against +2").succeeds().shows("Success: 2 was needed");
    shell.run("dice roll 3D --wild none --at-least 19").succeeds().shows("Failure");
    let roll = shell.run("dice roll 4D+2 --seed 1 --json").json();
    let dice = ["wild_die", "dice"].iter().flat_map(|key| roll[key].as_array().unwrap());
    assert_eq!(roll["total"], dice.map(|die| die.as_u64().unwrap()).sum::<u64>() + 2);
    shell.run("dice odds 1001D").fails(2, "limit of 1000 dice");
}

#[test]
fn a_pool_is_rolled_as_typed() {
    let shell = Shell::new();
    let odds = shell.run("dice odds 2d6+3 --wild none --json").json();
    assert_eq!(json!([odds["pool"], odds["distribution"][0]["total"]]), json!(["2D+3", 5]));
    shell.run("dice odds 1D-4 --wild none").succeeds().shows("Mean: -0.50").shows("-3  16.67%");
    shell.run("dice roll 0D-2 --at-least 0").succeeds().shows("-2 = -2").shows("Failure");
    shell.run("dice roll 0D --against 0D-2").succeeds().shows("Success: -2 was needed");
}

#[test]
fn a_difficulty_is_named_in_either_language_and_listed_in_the_users() {
    let shell = Shell::new();
    for name in ["moderate", "moyen"] {
        shell.run(&format!("dice odds 4D --at-least {name} --fraction")).shows("(929/1944)");
    }
    let refusal = shell.run("dice roll 4D --at-least hard").fails(2, "Did you mean “difficult”?");
    assert!(refusal.stderr.contains("heroic, legendary") && !refusal.stderr.contains("moyen"));
    shell.run("dice roll 4D --at-least x --lang fr").fails(2, "héroïque, légendaire");
}

#[test]
fn other_dice_have_exact_odds_and_no_wild_die() {
    let shell = Shell::new();
    shell.run("dice odds 4d6kh3 --at-least 18 --fraction").shows("(15869/1296)").shows("(7/432)");
    shell.run("dice odds d20 --against d20 --fraction").shows("1d20: 52.50% (21/40)");
    shell.run("dice odds 1d8-1d8").shows("Mean: 0.00");
    let odds = shell.run("dice odds d4 --against 1D --wild drop --fraction --json").json();
    assert_eq!(json!([odds["wild"], odds["wins_fraction"]]), json!(["none", "5/12"]));
    shell.run("dice odds 2d6>=7").fails(2, "give the number as the total to reach");
    shell.run("dice odds 101d8 --lang fr").fails(2, "100 dés au plus");
}

#[test]
fn a_roll_of_other_dice_shows_what_was_dropped_and_what_succeeded() {
    let shell = Shell::new();
    let rolls = ["4d6kh3", "2d20kl1+5 --against d20", "6d10>=7 --at-least 2", "2d6-1d4-3"]
        .map(|dice| shell.run(&format!("dice roll {dice} --seed 1")).succeeds().stdout);
    assert_snapshot!(rolls.join("\n"));
}
