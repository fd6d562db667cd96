//! Méta-Baron at the table: rolls, advancement, fights, documents and stat blocks.

use serde_json::json;

use crate::server::Server;
use crate::shell::{ANITA, MARTIUS, Shell};

#[test]
fn a_roll_shows_its_pool_and_each_die() {
    let shell = Shell::new();
    let arguments =
        "anita.txt médec --fate --modifier -1D --modifier +2 --wound stunned --at-least difficile";
    insta::assert_snapshot!(
        shell.run(&format!("metabaron roll {arguments} --seed 3")).succeeds().stdout
    );
    let opposed = shell.run("metabaron roll martius.txt esq --against anita.txt --json").json();
    assert_eq!(json!([opposed["pool"], opposed["against"]["pool"]]), json!(["4D", "2D+1"]));
    assert_eq!(
        opposed["success"],
        opposed["total"].as_u64() >= opposed["against"]["total"].as_u64()
    );
}

#[test]
fn a_skills_odds_are_those_of_its_pool() {
    let shell = Shell::new();
    let odds =
        shell.run("metabaron odds anita.txt Médecine --at-least 25 --wild drop --json").json();
    let pool = shell.run("dice odds 7D+2 --at-least 25 --wild drop --json").json();
    for key in ["pool", "mean", "at_least"] {
        assert_eq!(odds[key], pool[key]);
    }
    assert_eq!(
        odds["difficulties"][4],
        json!({ "name": "very_difficult", "total": 25, "chance": pool["at_least"] })
    );
}

#[test]
fn a_modifier_is_read_as_it_is_shown() {
    let shell = Shell::new();
    for modifier in ["-1D-2", "−1D−2", "-2 --modifier -1D"] {
        let odds = shell.run(&format!("metabaron odds martius.txt esquive --modifier {modifier}"));
        odds.succeeds().shows("4D, modifier −1D−2 → 3D-2");
    }
}

#[test]
fn a_dodge_does_not_guard_against_whoever_strikes_before_its_first_turn() {
    let shell = Shell::new();
    let block = |name, dodge, perception| {
        format!(
            "{name}: Agility 3D, firearms 5D, {dodge}Strength 2D, Perception {perception}. \
            Equipment: pistol (damage 5D).\n\n"
        )
    };
    shell.write("duel.txt", block("Slow", "dodge 8D, ", "1D") + &block("Quick", "", "5D"));
    shell.run("metabaron import duel.txt --out duel").succeeds();
    let fight = "metabaron fight --left duel/Slow.txt --right duel/Quick.txt --dodge left --json";
    let slow_wins = shell.run(fight).succeeds().json()["left"].as_f64().unwrap();
    assert!((0.30..0.32).contains(&slow_wins), "{slow_wins}");
}

#[test]
fn points_are_awarded_spent_and_taken_back() {
    let shell = Shell::new();
    shell.run("metabaron advance martius.txt --award 15 --reason raid").succeeds();
    shell
        .run("metabaron advance martius.txt esq --dry-run")
        .shows("from 4D to 4D+1: 4 character points");
    shell.answer("metabaron advance martius.txt psionique", "n\n").shows("left as it is");
    shell.run("metabaron advance martius.txt esq --by +2").succeeds().shows("points left: 7");
    let ledger =
        "\nPoints de personnage : +15 ; raid\nProgression : Agilité/Esquive ; +2 ; coût 8\n";
    assert_eq!(shell.read("martius.txt"), format!("{MARTIUS}{ledger}"));
    shell.run("metabaron check martius.txt --tpa 18D --tpc 7D").succeeds();
    (0..2).for_each(|_| _ = shell.run("metabaron advance martius.txt --undo").succeeds());
    assert_eq!(shell.read("martius.txt"), MARTIUS);
}

#[test]
fn a_gift_is_only_bought_through_the_api_once_it_is_confirmed() {
    let shell = Shell::new();
    let server = Server::start(&shell);
    let mut request = json!({ "sheet": "martius.txt", "skill": "psionique", "award": 10 });
    let refusal = server.ask(422, "POST metabaron/advance", request.clone());
    assert_eq!(refusal["problems"][0]["code"], "unconfirmed_gift");
    assert_eq!(shell.read("martius.txt"), MARTIUS);
    request["yes"] = json!(true);
    let advanced = server.ask(200, "POST metabaron/advance", request);
    assert_eq!(json!([advanced["saved"], advanced["points"]]), json!([true, 0]));
    assert_eq!(advanced["text"], shell.read("martius.txt"));
}

#[test]
fn a_sign_that_the_pdf_lacks_is_a_warning_of_the_response() {
    let shell = Shell::new();
    shell.write("dragon.txt", ANITA.replace("Anita", "竜"));
    let request = json!({ "sheets": ["dragon.txt"], "to": "pdf", "paper": "Letter" });
    let exported = Server::start(&shell).ask(200, "POST metabaron/export", request);
    assert_eq!(exported["warnings"][0]["code"], "missing_signs");
}

#[test]
fn a_slip_in_an_edit_is_told_and_a_keepsake_still_opens() {
    let shell = Shell::new();
    let added = shell.run("metabaron edit martius.txt --add Blastr --json").json();
    assert_eq!(added["warnings"][0]["code"], "plain_equipment");
    let server = Server::start(&shell);
    let refusal =
        server.ask(422, "POST metabaron/edit", json!({ "sheet": "martius.txt", "amarax": "+1" }));
    assert_eq!(refusal["problems"][0]["code"], "signed_count");
    shell.write(
        "martius.txt",
        format!("{MARTIUS}\nArme : Blastr\nÉquipement : corde\nÉquipement : corde\n"),
    );
    let edited = shell.run("metabaron edit martius.txt --remove cor --json").json();
    assert_eq!(edited["play"]["equipment"], json!(["corde"]));
    assert!(shell.read("martius.txt").contains("Arme : Blastr"));
}

#[test]
fn wounds_and_equipment_are_set_through_edit() {
    let shell = Shell::new();
    shell
        .run("metabaron edit anita.txt --wound wounded --add blaster --add corde --amarax 1")
        .succeeds();
    shell
        .answer("metabaron edit anita.txt", "wounds\nweapon\nGilet\nremove\ncorde\n\n\n")
        .succeeds();
    let added = "\nArme : Blaster ; Armes à feu ; 5D\nBlessure : blessé\nPoints d'Amarax : 1\nArmure : Gilet ; +2\n";
    assert_eq!(shell.read("anita.txt"), format!("{ANITA}{added}"));
    shell
        .run("metabaron edit anita.txt --wound none --remove blas --remove gilet --amarax 0")
        .succeeds();
    assert_eq!(shell.read("anita.txt"), ANITA);
}

#[test]
fn a_refusal_says_why_and_changes_nothing() {
    let shell = Shell::new();
    let broken = ANITA.replace("Savoir : 3D", "Savoir : 3");
    shell.write("broken.txt", &broken);
    for (arguments, why) in [
        ("roll anita.txt Medcine", "Did you mean “Médecine”?"),
        ("odds anita.txt armes", "Choose among: Agilité/Armes à feu"),
        ("advance anita.txt --award 3 médecine", "costs 4, and the character has 3"),
        ("advance anita.txt --award 3 tricot", "no attribute or skill “tricot”"),
        ("advance anita.txt --undo", "no award or advance"),
        ("advance broken.txt --award 3", "line 6"),
        ("edit anita.txt --add corde --remove luth", "no equipment or note “luth”"),
        ("export anita.txt --to markdown --out broken.txt", "--force"),
        ("fight --left anita.txt+Blastre --right martius.txt", "Did you mean “Blaster”?"),
        ("fight --left anita.txt*4,anita.txt martius.txt*4 --right martius.txt", "9"),
        ("fight --left anita.txt*9 --right martius.txt", "from 1 to 8"),
        ("random --archetype barde", "no archetype “barde”"),
        ("import anita.txt", "this is a Méta-Baron sheet"),
        ("show stat-blocks.txt", "joute metabaron import"),
    ] {
        shell.run(&format!("metabaron {arguments}")).fails(1, why);
        assert_eq!([shell.read("anita.txt"), shell.read("broken.txt")], [ANITA, &broken]);
    }
}

#[test]
fn a_fight_is_solved_simulated_told_and_evened() {
    let shell = Shell::new();
    let fight = |more| {
        shell
            .run(&format!(
                "metabaron fight --left martius.txt+Blaster --right anita.txt+Épée{more}"
            ))
            .succeeds()
    };
    let (exact, seen) =
        (fight("*2 --json").json(), fight("*2 --json --battles 20000 --seed 1").json());
    assert_eq!(json!([exact["method"], seen["method"]]), json!(["exact", "simulated"]));
    for key in ["/left", "/right", "/characters/0/out", "/characters/1/dead"] {
        let [exact, seen] =
            [&exact, &seen].map(|odds| odds.pointer(key).unwrap().as_f64().unwrap());
        assert!((exact - seen).abs() < 0.02 && exact > 0.01, "{key}");
    }
    insta::assert_snapshot!(
        fight("*2").stdout + &fight(" --narrate --dodge right --seed 2").stdout
    );
    fight(" --even --seed 1").shows("The most even fight: Anita × ");
}

#[test]
fn many_characters_get_a_file_each_and_replace_none() {
    let shell = Shell::new();
    let draw = || {
        shell.run("metabaron random --archetype garde --count 30 --out pnj --seed 1 --json").json()
    };
    let (first, again) = (draw(), draw());
    assert_eq!(std::fs::read_dir(shell.path("pnj")).unwrap().count(), 60);
    let files = [first, again].map(|it| it["characters"][29]["file"].as_str().unwrap().to_owned());
    assert_eq!(files[1], files[0].replace(".txt", "-2.txt"));
    shell.run(&format!("metabaron check {} --tpa 18D --tpc 7D", files[0])).succeeds();
}

#[test]
fn an_imported_character_rolls_fights_and_is_edited_past_creations_limits() {
    let shell = Shell::new();
    shell.run("metabaron import stat-blocks.txt --out .").succeeds().shows("2 sheets saved");
    let before = shell.read("Cartographe-errante.txt");
    assert_eq!(shell.run("metabaron odds Cartographe-errante.txt astro").shows("6D+1").stderr, "");
    shell.run("metabaron fight --left Dock-Warden.txt --right Cartographe-errante.txt").succeeds();
    shell.answer("metabaron edit Cartographe-errante.txt", "age\n62\n\n").succeeds();
    assert_eq!(shell.read("Cartographe-errante.txt"), before.replace("61", "62"));
}

#[test]
fn a_party_and_the_text_documents_keep_names_as_text() {
    let shell = Shell::new();
    shell.write(
        "zoe.txt",
        ANITA.replace("Anita", "Zoé d'Arc / <b>") + "Arme : Épée\nNotes : 1. *a* | b",
    );
    let shown = [
        "party martius.txt zoe.txt",
        "export zoe.txt --to markdown",
        "export zoe.txt --to stat-block",
    ];
    insta::assert_snapshot!(
        shown.map(|it| shell.run(&format!("metabaron {it}")).succeeds().stdout).join("\n")
    );
    let document = shell.run("metabaron export zoe.txt --to json").json();
    assert!(document["abilities"].as_array().unwrap().iter().any(|it| it["pool"] == "7D+2"));
}

#[test]
fn a_pdf_has_a_page_for_each_sheet_and_more_for_long_content() {
    let shell = Shell::new();
    shell.write(
        "long.txt",
        format!("{}{}", ANITA.replace("Anita", "竜"), "Notes : encore\n".repeat(40)),
    );
    let pages = |arguments: &str| {
        let ran = shell
            .run(&format!("metabaron export {arguments} --to pdf --out a.pdf --force"))
            .succeeds();
        let pdf =
            String::from_utf8_lossy(&std::fs::read(shell.path("a.pdf")).unwrap()).into_owned();
        assert!(
            pdf.starts_with("%PDF") && pdf.contains("/FontFile2") && pdf.contains("/ToUnicode")
        );
        (pdf.matches("/MediaBox").count(), ran.stderr.contains('竜'))
    };
    assert_eq!(pages("martius.txt --paper letter"), (1, false));
    assert_eq!(pages("martius.txt anita.txt --lang fr"), (2, false));
    assert_eq!(pages("long.txt"), (2, true));
}

#[test]
fn gear_that_is_typed_with_dice_counts_or_is_told_of() {
    let shell = Shell::new();
    shell.run("metabaron edit anita.txt --add Épée(+2D) --add Gilet+2").succeeds();
    shell.run("metabaron edit anita.txt --add Trousse(+1D)").succeeds().warns("counts for nothing");
    let added =
        "Arme : Épée ; Armes blanches ; +2D\nArmure : Gilet ; +2\nÉquipement : Trousse(+1D)\n";
    assert_eq!(shell.read("anita.txt"), format!("{ANITA}\n{added}"));
}

#[test]
fn a_setting_without_archetypes_says_so() {
    let shell = Shell::new();
    shell.write("mine.txt", "Catalogue : fantasy\n");
    shell.run("metabaron random --setting mine.txt --archetype guard").fails(1, "has no archetype");
}
