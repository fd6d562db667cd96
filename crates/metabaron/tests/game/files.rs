//! Catalogues and sheets, read, judged and written.

use joute_metabaron::{Catalogue, Draft, Problem, Rank, Sheet, Totals, Verdict, check};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{ANITA, MARTIUS, catalogue, dice, findings, source};

fn judge(text: &str) -> Verdict {
    check(&source(text), &Catalogue::embedded(), Totals::default())
}

fn rewritten(text: &str) -> String {
    judge(text).sheet.unwrap().to_string()
}

#[test]
fn the_two_example_sheets_are_valid_and_written_back_byte_for_byte() {
    for (text, tpa, tpc) in [(MARTIUS, "18D", "7D"), (ANITA, "17D", "9D")] {
        let verdict = judge(text);
        assert_eq!(findings(&verdict.report), [""; 0]);
        assert_eq!(verdict.totals, Totals { tpa: dice(tpa), tpc: dice(tpc) });
        assert_eq!(rewritten(text), text);
    }
}

#[test]
fn a_sheet_reads_the_same_however_it_was_saved() {
    for form in [
        include_str!("cases/anita-pasted.txt").to_owned(),
        ANITA.replace("\n  ", "\n").replace(" : ", ":").replace("D+", "d"),
        ANITA.replace("\n  ", "\n\t").replace('\n', " \r\n\r\n"),
        ANITA.replace(" : ", ";").replace('\n', ";;\n"),
        ANITA.replace(" : ", "\t"),
        ANITA.lines().map(|line| format!("\"{line}\"\n")).collect(),
        ANITA.replace("Age", "ÂGE").replace("Médecine", "medecine").replace("4D", "3D + 3"),
        ANITA.replace("Agilité : 2D+1\n", "") + "Agilité : 2D+1\n  Esquive : 0D\n",
    ] {
        assert_eq!(rewritten(&form), ANITA, "{form}");
    }
}

#[test]
fn any_name_stays_intact() {
    for name in ["Zoé d'Arc / <b>", "=1+1", "R2 : #7 // x", "\"Doc\"", "Un, deux"] {
        let text = MARTIUS.replace("Martius", name);
        assert_eq!(rewritten(&text), text);
    }
}

#[test]
fn every_broken_rule_is_listed() {
    let text = ANITA
        .replace("Savoir : 3D", "Savoir : 5D")
        .replace("Langues", "Langes")
        .replace("Races aliens", "Esquive")
        .replace("Perception : 3D+2\n", "\n")
        .replace("Premiers soins : 2D", "Premiers soins : 1D")
        + "  Prescience : 1D\n";
    let expected = Totals { tpa: Some(dice("18D")), tpc: Some(dice("9D")) };
    let report = check(&source(&text), &Catalogue::embedded(), expected).report;
    let listed = [
        "6 OutsideLimits",
        "7 UnknownSkill",
        "8 MisplacedSkill",
        "16 SkillNotAtMax",
        "18 BonusWithoutAttribute",
        "0 MissingAttribute",
        "0 WrongTotal",
    ];
    assert_eq!(findings(&report), listed);
    assert!(
        matches!(&report.diagnostics[1].problem, Problem::UnknownSkill { nearest: Some(name), .. } if name == "Langues")
    );
}

#[test]
fn unreadable_lines_are_listed_without_a_cascade() {
    let text = ANITA
        .replace("Anita", " ")
        .replace("Sexe : M", "Sexe : X")
        .replace("Age : 34", "")
        .replace("Savoir : 3D", "Savoir : 3D6")
        .replace("Natation : 1D+2", "Natation 1D+2")
        .replace("Premiers soins : 2D", "Premiers soins : 2")
        + "Savoir : 3D\n";
    let verdict = judge(&text);
    let listed = [
        "1 EmptyName",
        "3 NotASex",
        "6 FacesOrPoints",
        "11 MissingColon",
        "15 DiceOrPoints",
        "18 Duplicate",
        "0 MissingLine",
    ];
    assert_eq!(
        (findings(&verdict.report), verdict.sheet),
        (listed.map(str::to_owned).to_vec(), None)
    );
}

#[test]
fn what_the_catalogue_lacks_is_reported_and_kept_through_an_edit() {
    let text = format!("// PNJ\n{MARTIUS}Chance : 1D\n  Loto : 0D+1\n\nDevise : aime les chats\n")
        .replace("  Survie : 1D\n", "  # à revoir\n  Survie : 1D  // désert\n  Tricot : 1D\n");
    assert_eq!(
        findings(&judge(&text).report),
        ["13 UnknownSkill", "21 UnknownAttribute", "22 UnknownSkill", "24 UnknownLine"]
    );
    assert_eq!(rewritten(&text), text);

    let sheet = judge(&text).sheet.unwrap();
    let widened = sheet.widen(&Catalogue::embedded());
    let mut draft = Draft::new(&widened, sheet.totals()).unwrap();
    assert_eq!(draft.restore(sheet.answers(&widened)), []);
    assert_eq!(sheet.revised(sheet.identity.clone(), &draft).to_string(), text);
}

#[test]
fn one_name_under_two_attributes_is_two_skills() {
    let twins = catalogue("A;Corps;1D;2D\nC;Garde;0D;1D\nA;Esprit;1D;2D\nC;Garde;0D;2D");
    let text = "Nom : A\nArchétype : B\nSexe : F\nAge : 9\nCorps : 1D\n  Garde : 1D\nEsprit : 1D\n  Garde : 2D\n";
    assert_eq!(Sheet::read(&source(text), &twins).unwrap().value.to_string(), text);
    assert_eq!(twins.bonuses_named("garde").len(), 2);
    assert_eq!(twins.bonuses_named("esprit / garde"), twins.bonuses_named("garde")[1..]);
}

#[test]
fn a_catalogue_reads_the_same_however_it_was_saved() {
    let clean = "A;Technique;2D;4D\nC;Premiers soins;0D;2D\nS;Médecine;0D;2D\n";
    for form in [
        "Mon univers\nniveau,nom,min,max\na,Technique,2D0,4d\n,c,Premiers soins,0,2D # x\n,,s,Médecine,0D,1D+3",
        "// x\nA\tTechnique\t2D\t4D\n\tC\tPremiers soins\t0D\t2D\n\t\tS\tMédecine\t0D\t2D\n",
    ] {
        assert_eq!(catalogue(form), catalogue(clean));
    }
}

#[test]
fn every_error_of_a_catalogue_is_listed() {
    let text = "C;Tôt;0D;1D\nA;Corps;3D;2D\nS;Seule;0D;1D\nC;Saut;0D;2\nC;SAUT;0D;1D;x\nX;Quoi;0D;1D\nA;Age;0D\n";
    let listed = [
        "1 SkillBeforeAttribute",
        "2 MinAboveMax",
        "3 SpecialisationBeforeSkill",
        "4 DiceOrPoints",
        "5 Duplicate",
        "5 ExtraField",
        "6 UnknownRank",
        "7 ReservedName",
        "7 MissingDice",
    ];
    assert_eq!(findings(&Catalogue::read(&source(text)).unwrap_err()), listed);
    assert_eq!(findings(&Catalogue::read(&source("# rien")).unwrap_err()), ["0 NoAttributes"]);
}

#[test]
fn the_embedded_catalogue_has_seven_attributes_and_some_sixty_skills() {
    let embedded = Catalogue::embedded();
    let minimums: Vec<_> =
        embedded.of_rank(Rank::Attribute).map(|id| embedded[id].min.dice()).collect();
    assert_eq!(minimums, [2, 2, 2, 2, 2, 2, 0]);
    assert!((55..70).contains(&embedded.of_rank(Rank::Skill).count()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_sheet_that_reads_is_written_the_same_ever_after(at in 0..270_usize, length in 0..9_usize, inserted in "[;,:\"\n #/Dé0-9]{0,4}") {
        let mut bytes = ANITA.as_bytes().to_vec();
        bytes.splice(at..at + length, inserted.bytes());
        if let Some(sheet) = judge(&String::from_utf8_lossy(&bytes)).sheet {
            prop_assert_eq!(rewritten(&sheet.to_string()), sheet.to_string());
        }
    }
}
