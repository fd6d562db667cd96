//! What every command shares: help, languages, exit statuses, pipes and the menu.

use std::process::Stdio;

use crate::shell::Shell;

#[test]
fn every_command_has_help_in_both_languages_with_an_example_that_runs() {
    let shell = Shell::new();
    shell.write("guerriers.txt", shell.run("template warriors").stdout);
    shell
        .answer("warriors play --left Olga --right Boris --save fighters-7.json", "a\n")
        .succeeds();
    shell.copy("examples/rpgmaker", "examples/rpgmaker");
    let commands = shell.commands("");
    assert!(commands.len() > 15);
    for command in commands {
        let french = shell
            .run(&format!("{command} --help --lang fr"))
            .succeeds()
            .shows("Utilisation :")
            .shows("Exemple :");
        let example = french.stdout.lines().last().unwrap().trim().strip_prefix("joute ").unwrap();
        // It never ends, and has tests of its own.
        if command.ends_with("serve") {
            continue;
        }
        let ran = shell.run(example.split('>').next().unwrap());
        assert!(ran.status == 0 || ran.stderr.contains("the input ran out"), "{example}: {ran:?}");
    }
}

#[test]
fn wrong_usage_exits_with_two_and_suggests_the_nearest() {
    let shell = Shell::new();
    shell.run("fighter").fails(2, "Did you mean “fighters”?");
    shell.run("warriors").fails(2, "needs a command: play, battle");
    shell.run("fighters battle --lft a --lang fr").fails(2, "Vouliez-vous dire « --left » ?");
    shell.run("fighters battle --left a").fails(2, "missing --right");
    shell.run("fighters damage --atk -1 --def 0 --power 1").fails(2, "--atk: -1 is out of range");
    shell
        .run("warriors battle --left a --right b --left-ai human")
        .fails(2, "expected one of: random, normal");
    shell.run("metabaron random --tpa 2D6").fails(2, "Write 2D for the dice alone, or 4D");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_chooses_the_language() {
    let stats = |locale| {
        String::from_utf8(
            Shell::new().command("warriors stats").env("LANG", locale).output().unwrap().stdout,
        )
        .unwrap()
    };
    assert!(stats("fr_CA.UTF-8").contains("moyenne"));
    assert!(stats("de_DE.UTF-8").contains("mean"));
}

#[test]
fn a_file_that_is_not_what_it_should_be_is_called_what_it_is() {
    let shell = Shell::new();
    shell.write("scan.pdf", "%PDF-1.7");
    shell.run("fighters check scan.pdf").fails(1, "this is a PDF");
    shell.run("fighters check .").fails(1, "this is a folder");
    shell.run("fighters check personages.txt").fails(1, "personnages.txt”?");
    shell.run("warriors check martius.txt").fails(1, "this is a Méta-Baron sheet");
    shell.run("metabaron show dracaufeu.txt").fails(1, "this is a roster of fighters");
    assert_eq!(
        shell.run("warriors check nothing --json").json()["problems"][0]["code"],
        "file_not_found"
    );
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let shell = Shell::new();
    for arguments in
        ["--help", "fighters check", "fighters check --json", "warriors play", "metabaron new"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = shell.command(arguments).stdin(Stdio::null()).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]), "{arguments}");
    }
}

#[test]
fn the_menu_leads_to_each_game() {
    let shell = Shell::new();
    shell.answer("", "1\na\nq\n").succeeds().shows("What does").shows("team wins");
    shell.answer("", "2\n\n\n\na\nq\n").succeeds().shows("What does").shows("team wins");
    shell.answer("", "3\n\nq\nq\n").succeeds().shows("Act 1 of 3");
    shell
        .answer("", "4\nwinners\n3,4\n\na\n")
        .succeeds()
        .shows("Right (AI, normal): Irina, Boris")
        .shows("team wins");
    shell
        .answer("--lang fr", "6\n5\n")
        .fails(1, "l'entrée s'est terminée avant la réponse à : Total de points d'attribut")
        .shows("Psionique : ");
}

#[test]
fn input_that_never_answers_stops_the_dialogue() {
    let shell = Shell::new();
    shell.run("").fails(1, "the input ran out");
    shell.answer("", "x\n".repeat(500)).fails(1, "no usable answer");
    shell.answer("", [0; 64]).fails(1, "no usable answer");
}

#[test]
fn every_template_is_a_valid_file() {
    let shell = Shell::new();
    for (name, check) in [
        ("roster", "fighters check"),
        ("rules", "fighters check --rules"),
        ("artefacts", "fighters artefacts"),
        ("warriors", "warriors check"),
        ("catalogue", "metabaron check anita.txt --data"),
        ("compendium", "metabaron fight --left anita.txt --right anita.txt --compendium"),
    ] {
        shell.write("mine", shell.run(&format!("template {name}")).stdout);
        assert_eq!(shell.run(&format!("{check} mine")).succeeds().stderr, "");
    }
}

#[test]
fn each_command_gets_completions_and_a_manual_page() {
    let shell = Shell::new();
    for name in ["bash", "zsh", "fish", "powershell", "elvish"] {
        shell.run(&format!("completions {name}")).succeeds().shows("gauntlet").shows("at-least");
    }
    let pages = shell.run("manual --out man1 --lang fr --json").succeeds().json()["files"].take();
    assert_eq!(pages.as_array().unwrap().len(), shell.commands("").len());
    let page = shell.read("man1/joute-dice-odds.1");
    assert!(page.contains(".SH EXEMPLE") && page.contains("\\-\\-fraction"), "{page}");
}

#[test]
fn data_never_passes_for_a_title_or_joins_another_team() {
    let shell = Shell::new();
    let roster = shell.read("personnages.txt");
    let warrior = "{'ptsVie': 98, 'force': 8, 'adresse': 90, 'nbCoups': 2, 'armure': 35}";
    let table = "nom;ptsVie;force;adresse;nbCoups;armure\nA;100;6;75;3;30";
    for (command, text, message) in [
        ("fighters check", format!("Bob\t100\t100\t50\t15\t75\t150\n{roster}"), "not separated"),
        (
            "fighters artefacts",
            "Épée,arme,,atk+12%\nX;arme;;atk+1\nY;arme;;atk+1".into(),
            "not separated",
        ),
        ("fighters artefacts", "Épée;arme;;\nX;arme;;atk+1".into(), "line 1"),
        ("warriors check", format!("Z,100,6,75,3,30\n{table}"), "not separated"),
        ("warriors check", format!("{table}\nZ,100,6,75,3,30"), "not separated"),
        ("warriors check", format!("t = {{'A': {warrior}}}\nt = {{'B': {warrior}}}"), "line 2"),
        (
            "metabaron random --data",
            "A,Vue,2D,4D\nA;Force;1D;4D\nC;Lever;0D;2D".into(),
            "not separated",
        ),
    ] {
        shell.write("file.txt", &text);
        shell.run(&format!("{command} file.txt")).fails(1, message);
    }
    shell.write("file.txt", format!("Mine, version 2, for Friday, 2026\n{roster}"));
    shell.run("fighters check file.txt").succeeds();

    shell.answer("warriors play --left Olga --right Boris --save game.json", "a\n").succeeds();
    shell.run("fighters check game.json").fails(1, "this is a saved game");
}

#[test]
fn a_refused_workbook_says_which_tab_was_read() {
    let shell = Shell::new();
    shell.write("book.xlsx", include_bytes!("../forms/cases/openpyxl.xlsx"));
    shell.run("warriors check book.xlsx").fails(1, "never computed").fails(1, "Notes");
}
