//! `joute metabaron new` and `edit`, answered from a pipe.

use std::io::{Read, Write};
use std::process::{Child, Stdio};

use crate::shell::{ANITA, MARTIUS, Shell};

/// Answers are written with bars between them.
fn lines(answers: &str) -> String {
    answers.split('|').map(|answer| format!("{answer}\n")).collect()
}

const MARTIUS_IDENTITY: &str = "||Martius|Explorateur non-violent|M|47";
const MARTIUS_VALUES: &str = "2D+2|4D|3D|2D+1|3D|3D|0D|Armes à feu 0D+2|Esquive 1D+1|Astrographie 2D|Survie 1D|Ordinateur 1D|Premiers soins 1D";

#[test]
fn typing_martius_gives_his_sheet_byte_for_byte() {
    let shell = Shell::new();
    shell
        .answer(
            "metabaron new --out new.txt",
            lines(&format!("{MARTIUS_IDENTITY}|{MARTIUS_VALUES}|")),
        )
        .succeeds();
    assert_eq!(shell.read("new.txt"), MARTIUS);
}

#[test]
fn typing_anita_gives_her_sheet_byte_for_byte() {
    let shell = Shell::new();
    let answers = "17D|9D|Anita|Infirmière diplomée|m|34|2D1|3D|3D+2|2D|2D|4D||medecine|1D+2|langues|+1|races : 0D2|nat 1d + 2|Ordinateur=1D||new.txt";
    shell
        .answer("metabaron new --lang fr", lines(answers).replace('\n', "\r\n"))
        .succeeds()
        .shows("Premiers soins passe à 2D");
    assert_eq!(shell.read("new.txt"), ANITA);
}

#[test]
fn a_wrong_answer_is_explained_and_asked_again() {
    let shell = Shell::new();
    let answers = "40D|18|1|| |Martius|Explorateur non-violent|x|M|0|47|5D|2D6|2|<|2D+2|4D|4D|4D|<|3D|2D+1|3D|3D|0D|\
        Tricot|arm|Armes à feu 0D+2|Esquive 1D+1|Astrographie 2D|Survie 1D|Désert|Ordinateur 1D|Saut 2D|Premiers soins 1D|";
    let ran = shell.answer("metabaron new --out new.txt", lines(answers)).succeeds();
    let explanations = [
        "The nearest total that can be met is 28D",
        "this can't be empty",
        "expected M or F",
        "0 is out of range",
        "Agilité goes from 2D to 4D",
        "that would exceed TPA by 0D+2",
        "unknown name “Tricot”",
        "“arm” has several meanings",
        "raise Survie to 2D first",
        "that would exceed TPC by 1D",
    ];
    explanations
        .iter()
        .fold(ran, |ran, explanation| ran.warns(explanation))
        .shows("Vigueur (2D to 3D+1; TPA: 7D+1 left of 18D)");
    assert_eq!(shell.read("new.txt"), MARTIUS);
}

#[test]
fn any_answer_can_be_changed_from_the_summary() {
    let shell = Shell::new();
    let changes = "name|Zoé d'Arc / <b>|sex|F|attributes|3D|||2D||||tpc|6D|8D|Esquive 0D|Saut 2D|Course 0D+1||";
    let ran = shell
        .answer("metabaron new", lines(&format!("{MARTIUS_IDENTITY}|{MARTIUS_VALUES}|{changes}")));
    ran.succeeds().warns("the bonuses already cost 7D");
    let expected = MARTIUS
        .replace("Martius", "Zoé d'Arc / <b>")
        .replace("Sexe : M", "Sexe : F")
        .replace("Agilité : 2D+2", "Agilité : 3D")
        .replace("Esquive : 1D+1", "Course : 0D+1")
        .replace("Vigueur : 2D+1", "Vigueur : 2D\n  Saut : 2D");
    assert_eq!(shell.read("Zoé-d-Arc-b.txt"), expected);
}

#[test]
fn a_file_is_never_overwritten_unasked() {
    let shell = Shell::new();
    let create = |more: &str| {
        shell.answer(
            "metabaron new --out anita.txt",
            lines(&format!("{MARTIUS_IDENTITY}|{MARTIUS_VALUES}|{more}")),
        )
    };
    create("").fails(1, "anita.txt already exists. Replace it?");
    create("||nowhere/x.txt|other.txt").succeeds().warns("its folder does not exist");
    assert_eq!([shell.read("anita.txt"), shell.read("other.txt")], [ANITA, MARTIUS]);
    create("|y").succeeds();
    assert_eq!(shell.read("anita.txt"), MARTIUS);
}

#[test]
fn an_unfinished_character_is_not_saved() {
    let shell = Shell::new();
    let unfinished = MARTIUS_VALUES.replace("Premiers soins 1D", "|save");
    shell
        .answer("metabaron new --out new.txt", lines(&format!("{MARTIUS_IDENTITY}|{unfinished}")))
        .fails(1, "1D of TPC is still to be spent");
    assert!(!shell.path("new.txt").exists());
}

#[test]
fn editing_keeps_comments_and_unknown_skills() {
    let shell = Shell::new();
    let annotated = format!("// PNJ\n{ANITA}\nNotes : myope\n")
        .replace("  Natation : 1D+2", "  Tricot : 1D+2  // laine");
    shell.write("anita.txt", &annotated);
    shell.answer("metabaron edit anita.txt", lines("save")).succeeds();
    assert_eq!(shell.read("anita.txt"), annotated);
    shell.answer("metabaron edit anita.txt", lines("age|35|save")).succeeds();
    assert_eq!(shell.read("anita.txt"), annotated.replace("34", "35"));
}

#[test]
fn a_skill_and_its_specialisation_are_undone_together_or_not_at_all() {
    let shell = Shell::new();
    shell
        .answer(
            "metabaron edit anita.txt",
            lines("skills|Premiers soins 1D|Premiers soins 0D||q|y"),
        )
        .succeeds()
        .warns("must stay at its maximum while Médecine has a bonus")
        .shows("Médecine goes to 0D with it")
        .shows("TPC: 5D+1 left of 9D");
    assert_eq!(shell.read("anita.txt"), ANITA);
}

#[test]
fn an_edit_saves_no_value_that_the_user_has_not_chosen() {
    let shell = Shell::new();
    for (sheet, answers, unchosen) in [
        (ANITA.replace("Mécanique : 2D\n", ""), "save", "Mécanique"),
        (ANITA.replace("Premiers soins : 2D", "Premiers soins : 1D"), "save", "Médecine"),
        (ANITA.to_owned(), "attributes|4D|<|<|save", "Technique"),
    ] {
        shell.write("anita.txt", &sheet);
        shell
            .answer("metabaron edit anita.txt", lines(answers))
            .fails(1, &format!("error: to be chosen again before saving: {unchosen}"));
        assert_eq!(shell.read("anita.txt"), sheet);
    }
}

#[test]
fn a_missing_misspelt_or_unreadable_line_can_be_mended() {
    let shell = Shell::new();
    for (sheet, answers) in [
        (ANITA.replace("Mécanique : 2D\n", ""), "|||||2D|||"),
        (ANITA.replace("Mécanique", "Mécanik"), "n||||||2D|||0D|"),
        (ANITA.replace("Technique", "Tecnique").replace("Ordinateur", "Ordinatuer"), "y|y|"),
        (ANITA.replace("  Natation : 1D+2\n", "") + "  Natation : 1D+2", "y|"),
        (ANITA.replace("Age : 34", "Age : 0").replace("Sexe : M\n", ""), "M|34|"),
        (ANITA.replace("Savoir : 3D", "Savoir : 3D6").replace("Natation :", "Natation"), "3D|"),
    ] {
        shell.write("anita.txt", sheet);
        shell.answer("metabaron edit anita.txt", lines(answers)).succeeds();
        assert_eq!(shell.read("anita.txt"), ANITA);
    }
}

/// A dialogue that has had these answers, and waits at the question that holds `prompt`.
fn waiting(shell: &Shell, arguments: &str, answers: &str, prompt: &str) -> Child {
    let mut command = shell.command(arguments);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(lines(answers).as_bytes()).unwrap();
    let (mut shown, mut byte) = (Vec::new(), [0]);
    while !shown.ends_with(prompt.as_bytes()) {
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        shown.push(byte[0]);
    }
    child
}

fn drafts(shell: &Shell) -> usize {
    std::fs::read_dir(shell.state.path().join("drafts")).unwrap().count()
}

#[test]
fn a_killed_creator_goes_on_from_its_last_answer() {
    let shell = Shell::new();
    let (early, late) = MARTIUS_VALUES.split_once("|Astrographie").unwrap();
    let mut creator =
        waiting(&shell, "metabaron new", &format!("{MARTIUS_IDENTITY}|{early}"), "TPC: 5D left");
    creator.kill().unwrap();
    creator.wait().unwrap();

    // A script that knows of no draft is not asked about it, and does not destroy it.
    shell.run("metabaron new").fails(1, "There is a draft of Martius");
    let rest = lines(&format!("Astrographie{late}|"));
    shell.answer("metabaron new --resume --out new.txt", rest).succeeds();
    assert_eq!((shell.read("new.txt"), drafts(&shell)), (MARTIUS.into(), 0));
}

#[test]
fn an_editors_draft_keeps_its_changes_and_knows_if_the_file_changed_since() {
    let shell = Shell::new();
    shell.run("metabaron edit anita.txt").fails(1, "the input ran out");
    assert!(!shell.state.path().join("drafts").exists());
    shell
        .answer("metabaron edit anita.txt", lines("age|35|wounds|notes|myope"))
        .fails(1, "Your answers are kept");
    shell.run("metabaron edit martius.txt --resume").fails(1, "There is no draft");
    shell.write("anita.txt", ANITA.replace("Anita", "Nita"));
    shell
        .answer("metabaron edit anita.txt --resume", lines("save|y"))
        .succeeds()
        .shows("has changed since");
    assert_eq!(shell.read("anita.txt"), ANITA.replace("34", "35") + "\nNotes : myope\n");
    assert_eq!(drafts(&shell), 0);
}

#[test]
fn a_sheet_that_someone_changed_meanwhile_is_saved_elsewhere() {
    let shell = Shell::new();
    let mut editor = waiting(&shell, "metabaron edit anita.txt", "age|35", "Age : 35");
    shell.write("anita.txt", MARTIUS);
    editor.stdin.take().unwrap().write_all(lines("save|n|mine.txt").as_bytes()).unwrap();
    assert!(editor.wait_with_output().unwrap().status.success());
    assert_eq!(
        [shell.read("anita.txt"), shell.read("mine.txt")],
        [MARTIUS, &ANITA.replace("34", "35")]
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_said_and_another_place_is_asked_for() {
    let shell = Shell::new();
    let ran =
        shell.answer("metabaron edit anita.txt --out /dev/full", lines("age|35|save|mine.txt"));
    ran.succeeds().warns("the disk is full");
    assert_eq!(shell.read("mine.txt"), ANITA.replace("34", "35"));
}

#[test]
fn an_archetype_starts_a_character_or_finishes_one() {
    let shell = Shell::new();
    let started = "metabaron new --archetype scout --tpa 20D --tpc 9D+1 --out a.txt";
    shell.answer(started, lines("Zoé|F|30|")).succeeds();
    shell.run("metabaron check a.txt --tpa 20D --tpc 9D+1").succeeds();
    shell.run("metabaron show a.txt").shows("Archétype : Éclaireuse").shows("Arme : Couteau");

    shell.answer("metabaron new --out b.txt", lines("||Zoé|Pilote|F|30|2D|4D|*||")).succeeds();
    shell.run("metabaron check b.txt --tpa 18D --tpc 7D").succeeds();
    shell
        .run("metabaron show b.txt")
        .shows("Agilité : 2D\n")
        .shows("Savoir : 4D\n")
        .shows("Pilotage");

    shell.write("c.txt", &MARTIUS[..MARTIUS.find("Savoir").unwrap()]);
    shell.answer("metabaron edit c.txt --archetype medic", "\n").succeeds();
    shell.run("metabaron check c.txt --tpa 18D --tpc 7D").succeeds();
    shell.run("metabaron show c.txt").shows("Esquive : 1D+1").shows("Premiers soins");
}
