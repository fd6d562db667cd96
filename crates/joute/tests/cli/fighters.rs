//! `joute fighters`.

use insta::assert_snapshot;
use serde_json::json;

use crate::shell::Shell;

const MATCH: &str =
    "--roster personnages.txt --left tisonne,NERELIE --right Giboulée,Bernique --seed 5";

#[test]
fn check_shows_how_each_skill_was_read() {
    let shell = Shell::new();
    let ran = shell.run("fighters check dracaufeu.txt").succeeds();
    assert_snapshot!(ran.stdout + &ran.stderr);
    let dragon = shell.run("fighters check dracaufeu.txt --json").json()["fighters"][0].clone();
    let stats = ["name", "hp", "max_hp", "attack", "defense", "crit_rate", "crit_damage"]
        .map(|key| &dragon[key]);
    assert_eq!(json!(stats), json!(["Dracaufeu", 1000, 1000, 50, 15, 75, 150]));
    let heal = ["name", "description", "power", "element", "cooldown", "points", "kind"]
        .map(|key| &dragon["skills"][2][key]);
    assert_eq!(json!(heal), json!(["Récupération", "Soin moyen", 125, "fire", 3, 5, "heal"]));
}

#[test]
fn every_error_names_its_file_line_and_field() {
    let shell = Shell::new();
    shell.write(
        "bad.txt",
        shell.read("dracaufeu.txt").replace(";50;15", ";;15").replace("50;2;4", "50;Fue;4"),
    );
    assert_snapshot!(
        shell.run("fighters check bad.txt --lang fr").fails(1, "bad.txt, ligne 1, atk").stderr
    );
    let verdict = shell.run("fighters check bad.txt --json").json();
    assert_eq!(
        json!([verdict["valid"], verdict["problems"][1]["line"], verdict["problems"][1]["field"]]),
        json!([false, 3, "type"])
    );
}

#[test]
fn damage_shows_steps_that_add_up_to_its_total() {
    let shell = Shell::new();
    let command = "fighters damage --atk 20 --def 25 --power 150";
    assert_snapshot!(shell.run(&format!("{command} --crit 200 --aura eau --element feu")).stdout);
    for (more, expected) in [
        ("", json!([13.33, false, null])),
        ("--crit 200", json!([26.67, true, null])),
        ("--crit 99", json!([13.33, false, null])),
        ("--aura 1000 --element FIRE", json!([26.67, false, "fonte"])),
    ] {
        let hit = shell.run(&format!("{command} {more} --json")).json();
        assert_eq!(json!([hit["damage"], hit["critical"], hit["reaction"]]), expected);
    }
    shell.run(&format!("{command} --aura vent --element feu")).fails(1, "never stays as an aura");
    shell.run(&format!("{command} --aura eau")).fails(2, "missing --element");
}

#[test]
fn a_rules_file_adds_an_element_and_a_reaction() {
    let shell = Shell::new();
    shell.write("stone.toml", "[elements.stone]\nfr = 'Roche'\n[reactions.magma]\npair = ['stone', 'fire']\nmultiplier = 1.15");
    let command = "fighters damage --atk 100 --def 0 --power 100 --aura roche --element feu";
    shell.run(&format!("{command} --rules stone.toml")).shows("magma").shows("Damage: 115");
    shell.run(command).fails(1, "“roche” is no element");
}

#[test]
fn a_battle_is_narrated_and_its_seed_repeats_it_in_any_language() {
    let shell = Shell::new();
    assert_snapshot!(shell.run(&format!("fighters battle {MATCH} --lang fr")).succeeds().stdout);
    let drawn = shell
        .run("fighters battle --left Zigzag,Zigzag --right Alizé --left-ai random --json")
        .json();
    let again = format!(
        "fighters battle --left Zigzag,Zigzag --right Alizé --left-ai random --json --lang fr --seed {}",
        drawn["seed"]
    );
    assert_eq!(shell.run(&again).json(), drawn);
}

#[test]
fn a_player_who_takes_every_suggestion_plays_the_normal_battle() {
    let shell = Shell::new();
    let watched = shell.run(&format!("fighters battle {MATCH} --json")).json();
    for players in ["", "--right-ai human"] {
        assert_eq!(
            shell
                .answer(&format!("fighters play {MATCH} {players} --json"), "\n".repeat(400))
                .succeeds()
                .json(),
            watched
        );
    }
}

#[test]
fn a_turn_shows_the_board_and_why_a_move_is_refused() {
    let ran = Shell::new()
        .answer(&format!("fighters play {MATCH}"), "4\nfer\n<\n2\n2\n1\nbern\n2\nq\ny\n")
        .succeeds();
    assert_snapshot!(ran.stdout + &ran.stderr);
}

#[test]
fn play_warns_of_what_its_fighters_descriptions_promise() {
    Shell::new()
        .run("fighters play --roster dracaufeu.txt --left dracaufeu --right dracaufeu")
        .fails(1, "Coup de feu;Inflige des brulures;30;2;2;;brulure 10 3")
        .warns("the input ran out before this was answered: What does Dracaufeu (1) do?");
}

#[test]
fn colours_are_blue_green_and_red_each_with_a_reset() {
    let shell = Shell::new();
    let play = |color| shell.answer(&format!("fighters play {MATCH} {color}"), "a\n").stdout;
    play("--color always").lines().filter(|line| line.contains('\u{1b}')).for_each(|line| {
        assert_eq!(
            line.matches('\u{1b}').count(),
            2 * line.matches("\u{1b}[0m").count(),
            "{line:?}"
        );
    });
    for painted in ["\u{1b}[34m── Round 1", "\u{1b}[32mWhat does", "\u{1b}[31mTisonne loses"] {
        assert!(play("--color always").contains(painted), "{painted:?}");
    }
    assert!(!play("").contains('\u{1b}'));
}

#[test]
fn stalemates_end_in_a_draw_without_a_wall_of_text() {
    let shell = Shell::new();
    let roster = |name, attack| {
        format!("{name};100;100;{attack};0;0;100\nA;Soin;900;0;0\nB;;1;0;0\nC;;1;0;0\nD;;1;0;0\n")
    };
    shell.write("stale.txt", roster("Healer", 10) + &roster("Pacifist", 0));
    let healers = shell
        .run("fighters battle --roster stale.txt --left Healer --right Healer")
        .shows("no winner after 1000 rounds");
    assert!(healers.stdout.lines().count() < 100);
    shell
        .run("fighters play --roster stale.txt --left Pacifist --right Pacifist")
        .succeeds()
        .shows("Draw: nobody can hurt anybody");
}

#[test]
fn a_team_has_one_to_eight_known_fighters() {
    let shell = Shell::new();
    let battle = |left: &str| shell.run(&format!("fighters battle --left {left} --right Sérac"));
    battle(&["Sérac"; 8].join(",")).succeeds().shows("Sérac (9)");
    battle(&["Sérac"; 9].join(",")).fails(1, "--left: a team has 1 to 8 members, not 9");
    battle(",").fails(1, "not 0");
    battle("Tisone").fails(1, "Did you mean “Tisonne”?");
}

#[test]
fn control_characters_in_a_file_never_reach_the_terminal() {
    let shell = Shell::new();
    shell.write(
        "odd.txt",
        shell.read("dracaufeu.txt").replace("des brulures", "des brulures\u{1b}[2J\u{9b}"),
    );
    for form in ["--color always", "--json"] {
        let ran = shell.run(&format!("fighters check odd.txt {form}")).succeeds();
        let printed = ran.stdout + &ran.stderr;
        assert!(!printed.contains("\u{1b}[2J") && !printed.contains('\u{9b}'));
    }
}

#[test]
fn known_words_and_synonyms_come_in_the_users_language() {
    let shell = Shell::new();
    shell.write("ice.txt", "F;9;9;1;1;0;100\nA;;1;Ice;0\nB;;1;0;0;;charm 1\nC;;1;0;0\nD;;1;0;0\n");
    let english = shell.run("fighters check ice.txt").fails(1, "Did you mean “Frost”?");
    let english = english.warns("1 Water, 10 Fire").warns("hit, heal, shield").stderr;
    assert_eq!(english.matches("Did you mean").count(), 1);
    let french = shell.run("fighters check ice.txt --lang fr").fails(1, "1 Eau, 10 Feu").stderr;
    assert!(french.contains("Vouliez-vous dire") && !french.contains("Frost"));
}
