//! `joute metabaron check`, `show` and `random`.

use serde_json::json;

use crate::shell::{ANITA, MARTIUS, Shell};

#[test]
fn check_shows_the_sums_and_judges_them_only_when_asked() {
    let shell = Shell::new();
    shell
        .run("metabaron check martius.txt --tpa 18D --tpc 7D")
        .succeeds()
        .shows("TPA = 2D+2 + 4D + 3D + 2D+1 + 3D + 3D + 0D = 17D+3 = 18D\n")
        .shows("TPC = 0D+2 + 1D+1 + 2D + 1D + 1D + 1D = 6D+3 = 7D\n");
    shell
        .run("metabaron check anita.txt")
        .succeeds()
        .shows("TPC = 0D+1 + 0D+2 + 1D+2 + 1D + 2D + 2*(1D+2) = 6D+9 = 9D\n");
    let verdict = shell
        .run("metabaron check anita.txt --tpa 18D --tpc 7D --json")
        .fails(1, "Spend 1D more")
        .warns("Take away 2D")
        .json();
    assert_eq!(
        json!([verdict["valid"], verdict["tpa"], verdict["tpc"], verdict["problems"][1]["code"]]),
        json!([false, "17D", "9D", "wrong_total"])
    );
}

#[test]
fn show_tidies_a_sheet_and_keeps_what_the_catalogue_lacks() {
    let shell = Shell::new();
    shell.write("pasted.txt", ANITA.replace("\n  ", "\r\n\u{a0} "));
    assert_eq!(shell.run("metabaron show pasted.txt").succeeds().stdout, ANITA);
    let odd = MARTIUS.replace("Esquive", "Esqive");
    shell.write("odd.txt", &odd);
    assert_eq!(
        shell.run("metabaron show odd.txt").succeeds().warns("Did you mean “Esquive”?").stdout,
        odd
    );
}

#[test]
fn random_gives_a_valid_sheet_and_never_overwrites() {
    let shell = Shell::new();
    let drawn = shell.run("metabaron random --tpa 20D --tpc 9D+1 --seed 4").succeeds().stdout;
    shell.run("metabaron random --tpa 20D --tpc 9D+1 --seed 4 --out npc.txt").succeeds();
    assert_eq!(shell.read("npc.txt"), drawn);
    shell.run("metabaron check npc.txt --tpa 20D --tpc 9D+1").succeeds();
    shell.run("metabaron random --out anita.txt").fails(1, "already exists");
    assert_eq!(shell.read("anita.txt"), ANITA);
    shell.run("metabaron random --tpa 40D").fails(1, "The nearest total that can be met is 28D");
}

#[test]
fn the_working_folders_catalogue_is_used_unless_another_is_named() {
    let shell = Shell::new();
    shell.write("full.txt", shell.run("template catalogue").stdout);
    shell.write("metabaron.txt", "A;Corps;1D;20D\nC;Saut;0D;9D\n");
    shell
        .run("metabaron random")
        .succeeds()
        .shows("Corps : 18D\n  Saut : 7D\n")
        .warns("from this folder");
    shell.run("metabaron check martius.txt --data full.txt").succeeds();
}
