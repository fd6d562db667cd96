//! `balance`, `tune`, `sweep` and `equip`.

use crate::shell::Shell;

const SOUND: &str = include_str!("../../../lab/tests/lab/cases/sound.txt");
const QUICK: &str = "--precision 3% --seed 1";

/// `faulty.txt` has a typo, and a name that could pass for markup or a formula.
fn shell() -> Shell {
    let line = SOUND.lines().find(|line| line.starts_with("Mascaret;")).unwrap();
    let mut cells: Vec<_> = line.split(';').collect();
    (cells[0], cells[4]) = ("=Zoé, <b>", "7575");
    let shell = Shell::new();
    shell.write("sound.txt", SOUND);
    shell.write("faulty.txt", SOUND.replace(line, &cells.join(";")));
    shell
}

#[test]
fn balance_opens_with_the_gravest_finding_in_either_language() {
    let shell = shell();
    let run = |options| {
        shell.run(&format!("fighters balance --roster faulty.txt {QUICK} {options}")).succeeds()
    };
    let english =
        run("").shows("did you mean 75?").shows("played by the normal AI").shows("Assumed:");
    assert!(
        english
            .stdout
            .lines()
            .nth(1)
            .unwrap()
            .contains("[serious] The defence (def) of =Zoé, <b>, 7575")
    );
    run("--lang fr").shows("sa défense (def), 7575, ressemble à une faute de frappe");
    let json = run("--json --threads 1").json();
    assert_eq!(json, run("--json --lang fr --threads 3").json());
    assert_eq!(
        (&json["findings"][0]["meant"], &json["ranking"][0]["name"]),
        (&75.into(), &"=Zoé, <b>".into())
    );
}

#[test]
fn names_stay_text_in_the_page_and_the_csv() {
    let shell = shell();
    let command = format!(
        "fighters balance --roster faulty.txt --against sound.txt {QUICK} --csv --html out.html"
    );
    for _ in 0..2 {
        shell
            .run(&command)
            .succeeds()
            .shows("measure,name,other,rate,low,high,battles\nwins,\"'=Zoé, <b>\",,");
    }
    let page = shell.read("out.html");
    assert_eq!(page.matches("<svg").count(), 4);
    assert!(page.contains("=Zoé, &lt;b&gt;") && page.contains("Removed: Mascaret."));
    assert!(
        ["<b>", " style=", "<script", "src=", "href=", "NaN"]
            .iter()
            .all(|text| !page.contains(text))
    );
}

#[test]
fn a_page_never_replaces_another_kind_of_file() {
    let shell = shell();
    shell.run("fighters balance --html sound.txt").fails(1, "already exists");
    assert_eq!(shell.read("sound.txt"), SOUND);
    shell.run("fighters balance --html no/page.html").fails(1, "folder does not exist");
}

#[test]
fn a_band_makes_it_a_check() {
    let shell = shell();
    let check = |file| {
        shell.run(&format!("fighters balance --roster {file} --fail-outside 42..58 {QUICK}"))
    };
    check("sound.txt").succeeds().shows("No fault was found.");
    check("faulty.txt").fails(1, "outside 42–58%").shows("Ranking");
    shell
        .run("warriors balance --fail-outside 45..55 --precision 5%")
        .fails(1, "Olga")
        .shows("Duels");
    shell.run("fighters balance --fail-outside 0.45..0.55").fails(2, "Write it as 45..55");
    shell.run("fighters balance --roster dracaufeu.txt").fails(1, "take 2 different members");
}

#[test]
fn tune_writes_beside_the_roster_with_its_line_ends_and_replaces_nothing() {
    let shell = shell();
    shell.write("team.csv", shell.read("faulty.txt").replace('\n', "\r\n"));
    let tune = |options| {
        shell.run(&format!("fighters tune --roster team.csv --band 40..60 {QUICK} {options}"))
    };
    tune("")
        .succeeds()
        .shows("taken for a typo of 75")
        .shows("now within 40–60%")
        .warns("team-tuned.csv");
    let mended = shell.read("team.csv").replace("7575", "75");
    assert_eq!(shell.read("team-tuned.csv"), format!("\u{feff}{mended}"));
    tune("").fails(1, "--force");
    tune("--lock atq --force").fails(1, "Did you mean “atk”?");
    let locked = tune("--lock pv,atk --lock def --force --json");
    assert_eq!(
        (locked.status, &locked.json()["reached"], &locked.json()["file"]),
        (1, &false.into(), &().into())
    );
}

#[test]
fn a_sweep_is_plotted() {
    let shell = shell();
    let sweep = |options| {
        shell.run(&format!(
            "fighters sweep --roster sound.txt --left Tisonne --right Sérac {options}"
        ))
    };
    sweep("--vary tisonne.atk --html out.html")
        .succeeds()
        .shows("The lead changes sides at about")
        .shows("████");
    assert!(shell.read("out.html").contains("<polyline"));
    sweep("--vary fonte.multiplier --start 1 --stop 1,5 --steps 3 --csv")
        .succeeds()
        .shows("\n1.25,");
    sweep("--vary Tisone.atk").fails(1, "Did you mean “Tisonne.atk”?");
}

#[test]
fn a_build_can_be_fielded_as_equip_prints_it() {
    let shell = shell();
    let found =
        shell.run("fighters equip tisonne --roster sound.txt --best 2 --json").succeeds().json();
    let mut odds = shell.command("fighters odds --roster sound.txt --right Tisonne --json --left");
    let odds = odds.arg(found["builds"][0]["member"].as_str().unwrap()).output().unwrap();
    let odds: serde_json::Value = serde_json::from_slice(&odds.stdout).unwrap();
    assert!(odds["left"].as_f64().unwrap() > 0.9);
    shell.run("fighters equip Tisone").fails(1, "Did you mean “Tisonne”?");
}

#[test]
fn a_sweep_of_a_rule_that_nobody_uses_names_what_to_vary() {
    let (shell, sweep) = (shell(), "fighters sweep --left Tisonne --right Sérac --steps 2");
    let advice = "Try instead: Tisonne.points4, Sérac.points4.";
    let run = |options| shell.run(&format!("{sweep} --vary ultimate.cost {options}")).succeeds();
    run("").shows("Nobody here uses that default").shows(advice);
    run("--csv").warns(advice);
    assert_eq!(run("--json").json()["idle"], "default_unused");
}

#[test]
fn a_rate_just_outside_the_band_is_borderline_and_never_faultless() {
    let shell = shell();
    let check = "fighters balance --roster sound.txt --fail-outside 47..53 --precision 6% --seed 1";
    let ran = shell.run(check).fails(1, "Check failed");
    let named = ran.stderr.lines().last().unwrap().trim().to_owned();
    assert!(!ran.shows(&format!("Borderline: {named}")).stdout.contains("No fault"));
}

#[test]
fn an_older_roster_may_have_rules_of_its_own() {
    let shell = shell();
    shell.write("short.toml", "[battle]\nmax_rounds = 1\n");
    let old_findings = |options| {
        let command =
            "fighters balance --roster sound.txt --against sound.txt --precision 5% --json";
        shell.run(&format!("{command} --seed 1 {options}")).succeeds().json()["against"]["findings"]
            .to_string()
    };
    assert!(old_findings("--against-rules short.toml").contains("teams_stall"));
    assert!(!old_findings("").contains("teams_stall"));
}

#[test]
fn a_band_alone_fails_no_check_and_csv_is_not_json() {
    let shell = shell();
    let ran = shell.run("warriors balance --band 49..51 --precision 5% --json").succeeds();
    assert_ne!(ran.json()["outside"], serde_json::json!([]));
    shell.run("warriors balance --csv --json").fails(2, "--csv");
}

#[test]
fn several_settings_are_listed_and_any_of_them_fails_a_check() {
    let shell = shell();
    shell.write("roles.txt", include_str!("../../../lab/tests/lab/cases/roles.txt"));
    let run =
        |more: &str| shell.run(&format!("fighters balance --roster roles.txt {QUICK} {more}"));
    let report = run("--ai normal,hard --team-size 3,2 --json").succeeds().json();
    let settings = report["settings"].as_array().unwrap().iter();
    let settings: Vec<_> = settings
        .map(|own| format!("{} {}", own["ai"].as_str().unwrap(), own["team_size"]))
        .collect();
    assert_eq!(settings, ["normal 3", "normal 2", "hard 3", "hard 2"]);
    assert_eq!(report["ranking"], report["settings"][0]["ranking"]);
    run("")
        .succeeds()
        .shows("The verdict changes in another setting (hard AI")
        .shows("never uses these skills");
    run("--ai hard,normal --fail-outside 45..55").fails(1, "(normal AI, teams of 3)");
    run("--ai hard,best").fails(2, "best");
}

#[test]
fn mend_writes_a_roster_with_the_fixes_asked_for() {
    let shell = shell();
    let run =
        |more: &str| shell.run(&format!("fighters balance --roster faulty.txt {QUICK} {more}"));
    run("--mend typo").succeeds().shows("def 7575 → 75").warns("faulty-mended.txt");
    assert_eq!(shell.read("faulty-mended.txt"), shell.read("faulty.txt").replace("7575", "75"));
    run("--mend all").fails(1, "already exists");
    run("--mend teams_stall --force").succeeds().warns("Nothing was mended");
    let tuned = run("--mend too_weak --force").succeeds().shows("def 7575 → 75");
    assert_eq!(tuned.stdout.matches("7575 →").count(), 1);
    assert!(!shell.read("faulty-mended.txt").contains("7575"));
    run("--mend tyop").fails(1, "typo");
    run("--out new.txt").fails(1, "--mend");
    run("--mend typo --out new.xlsx").fails(1, "does not write workbooks");
    shell.run("fighters balance faulty.txt").fails(2, "--roster faulty.txt");
}

#[test]
fn mend_tunes_the_roster_that_its_other_fixes_leave() {
    let (shell, study) = (shell(), "fighters balance --precision 2% --seed 1 --roster");
    let skills = "a;;100;0;0;30\nb;;110;0;2;30\nc;;120;0;3;30\nd;;400;0;2";
    let fighter = |(name, attack, cost)| {
        format!("{name};1200;1200;{attack};80;20;150;;vit={attack}\n{skills};{cost}\n")
    };
    // Its ultimate is out of reach, and once that is mended it needs far less attack.
    let fighters = [("Rat", 150, 9000), ("Ox", 200, 60), ("Elk", 201, 60), ("Yak", 202, 60)];
    shell.write("rat.txt", fighters.map(fighter).concat());
    let mend = format!("{study} rat.txt --mend too_weak,rare_ultimates --json");
    let report = shell.run(&mend).succeeds().json();
    let findings = report["findings"].as_array().unwrap();
    let edits = &findings.iter().find(|own| own["code"] == "too_weak").unwrap()["edits"];
    let attack = edits.as_array().unwrap().iter().find(|own| own["key"] == "atk").unwrap();
    let written = shell.read("rat-mended.txt");
    let rat: Vec<_> = written.lines().next().unwrap().split(';').collect();
    assert_eq!((&attack["fighter"], &attack["value"]), (&0.into(), &rat[3].into()));
    shell.run(&format!("{study} rat-mended.txt --fail-outside 40..60")).succeeds();
}

#[test]
fn equip_says_when_no_build_wins() {
    let hopeless = "fighters equip Zigzag --aim wins --enemies Sérac,Magmarok,Bernique,Ferraille";
    shell().run(&format!("{hopeless} --seed 1")).succeeds().shows("No build won");
}
