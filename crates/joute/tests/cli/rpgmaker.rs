//! An RPG Maker project, with faults planted in the example.

use serde_json::{Value, json};

use crate::shell::Shell;

fn with_game() -> Shell {
    let shell = Shell::new();
    shell.copy("examples/rpgmaker", "game");
    shell
}

fn edit(shell: &Shell, file: &str, change: impl FnOnce(&mut Value)) {
    let name = format!("game/data/{file}.json");
    let mut data = serde_json::from_str(&shell.read(&name)).unwrap();
    change(&mut data);
    shell.write(&name, data.to_string());
}

fn answer(shell: &Shell, line: &str) -> Value {
    shell.run(&format!("rpgmaker {line} --json --seed 1")).succeeds().json()
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

#[test]
fn a_project_is_found_by_its_folder_its_data_or_a_file_of_it() {
    let shell = with_game();
    shell.copy("examples/rpgmaker", "deployed/www");
    shell.write("game/game.rmmzproject", "RPGMZ 1.8.0");
    for path in ["game/", "game/data", "game/data/Troops.json", "game/game.rmmzproject", "deployed"]
    {
        let check = answer(&shell, &format!("check {path}"));
        assert_eq!((&check["valid"], &check["engine"]), (&true.into(), &"mz".into()), "{path}");
        assert_eq!(check["not_simulated"].as_array().unwrap().len(), 1, "{path}");
        assert_eq!(check["warnings"][0]["field"], "#10 Nettle Dart, damage.formula");
    }
}

#[test]
fn what_cannot_be_read_is_called_what_it_is() {
    let shell = with_game();
    std::fs::create_dir_all(shell.path("ace/Data")).unwrap();
    shell.write("ace/Data/Actors.rvdata2", [4, 8, 0]);
    shell.run("rpgmaker curve ace").fails(1, "VX Ace");
    shell.run("rpgmaker odds nowhere").fails(1, "no RPG Maker MV or MZ project");
    shell.write("game/data/Skills.json", &shell.read("game/data/Skills.json")[..2_000]);
    let check = shell.run("rpgmaker check game --json").fails(1, "cut short").json();
    assert_eq!(check["problems"][0]["file"], "game/data/Skills.json");
    shell.write("game/data/Skills.json", " ".repeat((16 << 20) + 1));
    shell.run("rpgmaker check game").fails(1, "16 MB");
}

#[test]
fn what_is_not_simulated_comes_first_and_a_time_gauge_is_refused_unless_asked() {
    let shell = with_game();
    std::fs::create_dir(shell.path("game/js/plugins")).unwrap();
    shell.write("game/js/plugins.js", r#"var $plugins = [{"name":"Crits","status":true}];"#);
    shell.write("game/js/plugins/Crits.js", "Game_Action.prototype.applyCritical = d => d * 2;");
    edit(&shell, "System", |system| system["battleSystem"] = 1.into());
    for command in ["odds", "battle", "curve --troop 1", "tune --troop 2 --level 2 --wins 60%"] {
        shell.run(&format!("rpgmaker {command} game")).fails(1, "add --turn-based");
        let text =
            shell.run(&format!("rpgmaker {command} game --turn-based --seed 1")).succeeds().stdout;
        let head = Vec::from_iter(text.lines().take(3)).concat();
        assert!(head.contains("Crits") && head.contains("time gauge"), "{text}");
    }
    shell.run("rpgmaker curve game --troop 1 --turn-based --csv").succeeds().warns("Crits");
}

#[test]
fn a_party_has_the_levels_and_the_equipment_that_are_given() {
    let shell = with_game();
    edit(&shell, "Weapons", |weapons| weapons[4]["name"] = "Oar+1".into());
    let party = |options: &str| {
        let odds = answer(&shell, &format!("odds game --battles 1 {options}"));
        let member = |own: &Value| {
            let worn =
                own["equipment"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap());
            format!("{}@{} {}", own["id"], own["level"], Vec::from_iter(worn).join(" "))
        };
        Vec::from_iter(odds["party"].as_array().unwrap().iter().map(member))
    };
    assert_eq!(party("")[0], "1@12 w4 a2");
    assert_eq!(party("--level 3")[0], "1@3 w4 a2");
    assert_eq!(party("--party maren,2@7 --level 3"), ["1@3 w1 a2", "2@7 w2 a1"]);
    assert_eq!(party("--party 1+oar+1+a3,2+none+a3"), ["1@12 w4 a2 a3", "2@12 a3"]);
    shell
        .run("rpgmaker odds game --party 2+w4 --level 60 --battles 1")
        .succeeds()
        .warns("can't wear Oar+1")
        .warns("stops at level 50");
    shell.run("rpgmaker odds game --party Marin").fails(1, "Maren");
    shell.run("rpgmaker odds game --troop 60").fails(1, "no entry number 60");
}

#[test]
fn slips_of_the_hand_are_told_in_formulas_and_in_options() {
    let shell = with_game();
    edit(&shell, "Skills", |skills| {
        skills[3]["damage"]["formula"] = "Math.max(1,2) * 2,5".into();
        skills[4]["damage"]["formula"] = "Math.randomint(5)".into();
    });
    edit(&shell, "Enemies", |enemies| {
        let action = |skill: u8, rating: u8| json!({ "skillId": skill, "rating": rating });
        enemies[1]["actions"] = json!([action(11, 7), action(1, 9), action(12, 3)]);
    });
    let check = shell.run("rpgmaker check game").succeeds();
    check.warns("comma at column 18").warns("“Math.randomInt”").warns("below the 9 of Attack");
    shell.run("rpgmaker odds game --troop bell").fails(1, "among: Drowned Bellman\n");
    shell.run("rpgmaker odds game --party 1+w4@5").fails(1, "level comes before");
    shell.run("rpgmaker odds game --party 1,1").fails(1, "--party: actor 1");
    shell.run("rpgmaker tune game --wins 1").fails(2, "as 80%");
    shell.run("rpgmaker curve game --troop 1 --party 1@5").succeeds().warns("is ignored");
}

#[test]
fn switches_and_variables_reach_the_formulas() {
    let shell = with_game();
    edit(&shell, "Skills", |skills| {
        skills[1]["damage"]["formula"] =
            "a.isActor() ? ($gameSwitches.value(2) ? v[3] : 0) : 0".into();
    });
    let wins = |options| {
        number(
            &answer(
                &shell,
                &format!("odds game --troop 1 --left-ai attack --battles 20 {options}"),
            )["left"],
        )
    };
    assert_eq!(
        ["--switch 2", "--variable 3=99", "--switch 2 --variable 3=99"].map(wins),
        [0.0, 0.0, 1.0]
    );
}

#[test]
fn a_curves_levels_are_the_first_at_which_the_odds_reach_each_share() {
    let shell = with_game();
    let curve = answer(&shell, "curve game --troop 3,4 --battles 300");
    assert_eq!(curve, answer(&shell, "curve game --troop 3,4 --battles 300 --threads 1"));
    for troop in curve["troops"].as_array().unwrap() {
        for own in troop["players"].as_array().unwrap() {
            let wins = |level: u64| {
                let (id, ai) = (&troop["id"], own["player"].as_str().unwrap());
                let line = format!(
                    "odds game --troop {id} --party 1,2,3 --level {level} --left-ai {ai} --battles 300"
                );
                number(&answer(&shell, &line)["left"])
            };
            for (key, share) in [("level_50", 0.5), ("level_90", 0.9)] {
                let level = own[key].as_u64().unwrap();
                assert!(wins(level) >= share && wins(level - 1) < share, "{own}");
            }
        }
    }
}

#[test]
fn a_curve_finds_each_planted_fault_and_compares_with_the_older_game() {
    let shell = with_game();
    shell.copy("examples/rpgmaker", "old");
    let findings = |curve: &Value| {
        let brief =
            |own: &Value| format!("{} {}", own["code"].as_str().unwrap(), own["troops"][0]["id"]);
        Vec::from_iter(curve["findings"].as_array().unwrap().iter().map(brief))
    };
    assert_eq!(findings(&answer(&shell, "curve game --battles 100")), ["spike 6", "unlosable 1"]);

    edit(&shell, "Enemies", |enemies| {
        enemies[1]["params"] = json!([900, 0, 1, 16, 8, 10, 10, 10]);
        enemies[6]["params"] = json!([999_999, 500, 999, 58, 999, 56, 60, 50]);
    });
    edit(&shell, "Classes", |classes| classes[2]["learnings"][2]["level"] = 1.into());
    edit(&shell, "Skills", |skills| {
        skills[6]["mpCost"] = 0.into();
        skills[6]["damage"]["formula"] = "60 + a.mat * 4 - b.mdf * 2".into();
    });
    let found = findings(&answer(&shell, "curve game --battles 100"));
    for planted in ["unwinnable 6", "harmless 1", "dominant 1"] {
        assert!(found.iter().any(|own| own == planted), "{found:?}");
    }
    let line = "rpgmaker curve game --troop 5,6 --against old --battles 40 --seed 1";
    shell
        .run(&format!("{line} --html curve.html"))
        .succeeds()
        .shows("The levels of 2 troops have changed")
        .shows("→ – / –");
    assert!(shell.read("curve.html").contains("<svg"));
    shell
        .run(&format!("{line} --csv"))
        .succeeds()
        .shows("level_90_before")
        .shows("6,The Tide Mother,hard,,,");
}

#[test]
fn typing_a_tuning_into_the_editor_meets_its_goal_and_the_project_is_not_written() {
    let shell = with_game();
    let (fight, before) = ("game --troop 3 --level 4", shell.read("game/data/Enemies.json"));
    let tuning = answer(&shell, &format!("tune {fight} --wins 85% --rounds 5"));
    assert_eq!(shell.read("game/data/Enemies.json"), before);
    let others = tuning["others"].as_array().unwrap().iter().map(|own| own["id"].as_u64().unwrap());
    assert_eq!(Vec::from_iter(others), [2, 4, 6]);
    edit(&shell, "Enemies", |enemies| {
        for change in tuning["changes"].as_array().unwrap() {
            // Neither enemy casts, so its magic must be left alone.
            let at = ["mhp", "mmp", "atk", "def", "", "mdf", "agi"]
                .iter()
                .position(|it| change["param"] == *it);
            enemies[number(&change["enemy"]) as usize]["params"][at.unwrap()] =
                change["new"].clone();
        }
    });
    let odds = answer(&shell, &format!("odds {fight}"));
    assert!((number(&odds["left"]) - 0.85).abs() < 0.035, "{odds}");
    assert!((number(&odds["mean_rounds"]) - 5.0).abs() < 0.3, "{odds}");
    shell
        .run(&format!("rpgmaker tune {fight} --wins 85% --seed 1"))
        .succeeds()
        .shows("already meets");
}

#[test]
fn a_tuning_keeps_to_its_limits_and_fails_when_they_stand_in_the_way() {
    let shell = with_game();
    let tuning =
        answer(&shell, "tune game --troop 3 --level 4 --wins 85% --enemy 3 --lock atk,def");
    let changes = tuning["changes"].as_array().unwrap();
    assert!(
        !changes.is_empty() && changes.iter().all(|it| it["enemy"] == 3 && it["param"] == "mhp"),
        "{tuning}"
    );
    let missed =
        shell.run("rpgmaker tune game --troop 6 --level 1 --wins 90% --lock mhp,atk,mat --seed 1");
    assert_eq!(missed.shows("was not met").status, 1);
    shell.run("rpgmaker tune game").fails(1, "Give --wins, --rounds or both");
}
