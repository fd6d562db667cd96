//! Files that are easy to misread, each with its right value.

use joute_fighters::Rules;
use joute_fighters::artefacts::Inventory;
use joute_files::{Problem, Reading, Reporter, Source};
use joute_metabaron::{Catalogue, Compendium, Sheet};
use serde::Serialize;
use serde_json::json;

use crate::saving::Cell;
use crate::{read, warriors_of, workbooks};

fn case(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/forms/cases/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn fighters(bytes: &[u8]) -> Vec<joute_fighters::Fighter> {
    read(bytes, |file| joute_fighters::Roster::read(file, &Rules::default())).fighters().to_vec()
}

/// Each as its line, the marked text and its code.
fn errors<T, P: Serialize>(
    bytes: &[u8],
    read: impl FnOnce(&Source) -> Reading<T, P>,
) -> Vec<String> {
    let Err(report) = read(&Source::from_bytes("file", bytes).unwrap()) else { return Vec::new() };
    let placed = report.errors().filter_map(|found| {
        let (place, code) = (found.place.as_ref()?, &json!(found.problem)["code"]);
        let marked = place.excerpt[place.mark.clone()].trim_matches('"');
        Some(format!("{} {marked} {}", place.line, code.as_str()?))
    });
    placed.collect()
}

#[test]
fn windows_signs_are_not_taken_for_mac_roman() {
    assert_eq!(
        warriors_of(&case("cp1252-trademark.csv")),
        [("L'Ogre™".into(), [100, 6, 75, 3, 30])].into()
    );
}

#[test]
fn a_guessed_encoding_is_told_if_it_is_unusual_or_may_explain_errors() {
    let told = |bytes: &[u8], fails: bool| {
        let source = Source::from_bytes("file", bytes).unwrap();
        let mut reporter = Reporter::<Problem>::new(&source);
        if fails {
            reporter.error(None, "", Problem::EmptyName);
        }
        reporter.into_report().diagnostics.into_iter().find_map(|found| match found.problem {
            Problem::GuessedEncoding { encoding } => Some(encoding),
            _ => None,
        })
    };
    assert_eq!([told(b"Zo\xe9", false), told("Zoé".as_bytes(), true)], [None, None]);
    assert_eq!(told(b"Zo\xe9", true).as_deref(), Some("windows-1252"));
    let japanese =
        encoding_rs::SHIFT_JIS.encode("これは日本語の文章です。勇者は剣を持っています。").0;
    assert_eq!(told(&japanese, false).as_deref(), Some("Shift_JIS"));
}

#[test]
fn each_header_governs_the_rows_under_it() {
    let warriors = warriors_of(&case("second-header.csv"));
    assert_eq!([warriors["Helmut"], warriors["Olga"]], [[100, 6, 75, 3, 30], [98, 8, 90, 2, 35]]);

    let text = "nom;equipe;ptsVie;force;adresse;nbCoups;armure\nForce;Armure;1;2;3;4;5\n\
                armure;nom;ptsVie;force;adresse;nbCoups\n5;Olga;1;2;3;4\nnom;ptsVie;force;adresse;nbCoups";
    let (whole, last) = text.rsplit_once('\n').unwrap();
    assert!(warriors_of(whole.as_bytes()).into_values().eq([[1, 2, 3, 4, 5]; 2]));
    assert_eq!(
        errors(text.as_bytes(), joute_warriors::Roster::read),
        [format!("5 {last} missing_column")]
    );
}

#[test]
fn a_bonus_is_neither_an_artefacts_name_nor_a_remark() {
    let found =
        |text: &str| errors(text.as_bytes(), |file| Inventory::read(file, &Rules::default()));
    assert_eq!(found("emplacement;set;a;b\nanneau;Marée;atk+5;def+5"), ["2 atk+5 missing_column"]);
    assert_eq!(found("nom;emplacement;set;a;avis\nJonc;anneau;Marée;atk+5;joli"), [""; 0]);
    assert_eq!(found("nom;emplacement;set;a;def\nJonc;anneau;Marée;atk+5;5").len(), 1);
}

#[test]
fn a_description_may_hold_lines_and_commas() {
    let jab = &fighters(&case("csv-two-line-description.csv"))[0].skills[0];
    assert_eq!((&*jab.description, jab.power), ("Quick, sharp, cheap, and low. No element.", 100));
}

#[test]
fn skills_move_with_the_columns_of_their_header() {
    let reversed = String::from_utf8(case("roster-reversed.csv")).unwrap();
    let usual = reversed.lines().map(|line| Vec::from_iter(line.rsplit(';')).join(";") + "\n");
    let read = fighters(reversed.as_bytes());
    assert_eq!(read, fighters(String::from_iter(usual).as_bytes()));
    assert_eq!((&*read[0].skills[2].name, read[0].skills[2].cooldown), ("Soufflet de forge", 4));

    // The first skill fits both ways, and those under it say which is right.
    let swapped = "nom;pv;pvmax;def;atk;tc;dc\nAda;9;9;1;2;5;150\nA;a;90;1;0\nB;b;90;2;Feu\nC;c;90;3;Feu\nD;d;90;4;Feu";
    assert_eq!(
        fighters(swapped.as_bytes())[0]
            .skills
            .iter()
            .map(|skill| skill.cooldown)
            .collect::<Vec<_>>(),
        [1, 2, 3, 4]
    );
}

#[test]
fn a_workbook_reads_the_same_however_it_stores_its_cells() {
    for (file, name, accuracy) in [
        ("xlsx-styles-by-relationship.xlsx", "Ada", 100),
        ("xlsx-part-name-case.xlsx", "Ada", 75),
        ("xlsx-backslash-paths.xlsx", "Ada", 75),
        ("xlsx-conditional-format.xlsx", "Ada", 75),
        ("xlsx-xstring.xlsx", "Ada Lee", 75),
        ("ods-string-value.ods", "Ada", 75),
    ] {
        let bytes = case(file);
        assert_eq!(warriors_of(&bytes).get(name), Some(&[100, 6, accuracy, 3, 30]), "{file}");
        assert_eq!(read(&bytes, joute_warriors::Roster::read).team_names(), ["a", "b"], "{file}");
    }
    let fighter = &fighters(&case("xlsx-value-and-inline.xlsx"))[0];
    assert_eq!((&*fighter.name, fighter.attack), ("Tisonne", 222));
}

#[test]
fn a_date_or_a_formula_without_a_value_is_an_error_at_its_cell() {
    for (file, error) in [
        ("xlsx-date-format-31.xlsx", "2 (date) date_in_cell"),
        ("ods-date-shown-as-year.ods", "2 (date) date_in_cell"),
        ("xlsx-fullcalc-true.xlsx", "2 =… uncomputed_formula"),
        ("ods-failed-formula-float.ods", "2 #DIV/0! failed_formula"),
        ("xlsx-error-as-name.xlsx", "2 #N/A failed_formula"),
    ] {
        assert_eq!(errors(&case(file), joute_warriors::Roster::read), [error], "{file}");
    }
}

/// Each cell but the first `keys` of each row is spoilt in turn, in a workbook and in its export.
fn assert_each_cell_is_refused<T, P: Serialize>(
    table: &str,
    keys: usize,
    read: impl Fn(&Source) -> Reading<T, P>,
) {
    let rows: Vec<Vec<_>> = table.lines().map(|line| line.split(';').collect()).collect();
    assert_eq!(errors(table.as_bytes(), &read), [""; 0]);
    let places = rows
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| (keys..cells.len()).map(move |at| (row, at)));
    for (row, column) in places {
        for (mark, code) in
            [("#REF!", "failed_formula"), ("(date)", "date_in_cell"), ("=…", "uncomputed_formula")]
        {
            let mut rows = rows.clone();
            rows[row][column] = mark;
            let export = Vec::from_iter(rows.iter().map(|cells| cells.join(";"))).join("\n");
            let cells =
                |row: Vec<&str>| row.into_iter().map(|text| Cell::Text(text.into())).collect();
            let workbook = workbooks::xlsx(&Vec::from_iter(rows.into_iter().map(cells)), &[]);
            for bytes in [export.as_bytes(), &workbook] {
                let found = errors(bytes, &read);
                assert!(
                    found.contains(&format!("{} {mark} {code}", row + 1)),
                    "{found:?}\n{export}"
                );
            }
        }
    }
}

#[test]
fn no_format_takes_a_cell_without_a_value() {
    let (rules, catalogue) = (Rules::default(), Catalogue::embedded());
    let roster =
        "Ada;9;9;1;2;5;150;3;vit=90\nA;a;90;Feu;1;20;zone\nB;b;90;0;2\nC;c;90;0;3\nD;d;90;0;4";
    assert_each_cell_is_refused(roster, 0, |file| joute_fighters::Roster::read(file, &rules));
    assert_each_cell_is_refused("Jonc;anneau;Marée;atk+5;def+5", 0, |file| {
        Inventory::read(file, &rules)
    });
    assert_each_cell_is_refused("A;Corps;1D;4D\nC;Saut;0D;2D", 0, Catalogue::read);
    let compendium =
        "Arme;Masse;Épée;3D\nArchétype;Garde\nCompétences;Jeu\nÉquipement;Masse\nÂge;8;9";
    assert_each_cell_is_refused(compendium, 1, |file| Compendium::read(file, &catalogue));
    let sheet = "Nom;Ada\nArchétype;Garde\nSexe;F\nAge;9\nAgilité;2D\nNotes;a\nArme;Masse;Épée;3D";
    assert_each_cell_is_refused(sheet, 1, |file| Sheet::read(file, &catalogue));
}

#[test]
fn a_date_in_a_title_or_an_unused_column_does_no_harm() {
    let text =
        "Saison 2;(date)\nnom;ptsVie;force;adresse;nbCoups;armure;créé le\nAda;1;2;3;4;5;(date)";
    assert_eq!(warriors_of(text.as_bytes())["Ada"], [1, 2, 3, 4, 5]);
}
