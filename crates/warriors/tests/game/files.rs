//! The table, JSON and Python forms.

use joute_files::Source;
use joute_warriors::{Lookup, Roster};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const SESSION: &str = ">>>helmut={'ptsVie':100,'force':6,'adresse':75,'nbCoups':3,'armure':30}
>>>olga={'ptsVie':98,'force':8,'adresse':90,'nbCoups':2,'armure':35}
>>>irina={'ptsVie':100,'force':2,'adresse':55,'nbCoups':2,'armure':20}
>>>boris={'ptsVie':100,'force':3,'adresse':30,'nbCoups':3,'armure':15}
>>> winners = {'Helmut':helmut, 'Olga':olga}
>>> loosers = {'Irina':irina, 'Boris':boris}  # sic
";

fn read(text: &str) -> Roster {
    Roster::read(&Source::from_text("warriors", text)).unwrap().value
}

/// Each as `line field code`.
fn errors(text: &str) -> Vec<String> {
    let report = Roster::read(&Source::from_text("warriors", text)).unwrap_err();
    let describe = report.errors().map(|found| {
        let code =
            serde_json::to_value(&found.problem).unwrap()["code"].as_str().unwrap().to_owned();
        let line = found.place.as_ref().map_or(0, |place| place.line);
        format!("{line} {} {code}", found.field.as_deref().unwrap_or("-"))
    });
    describe.collect()
}

#[test]
fn every_form_gives_the_same_teams() {
    let embedded = Roster::embedded();
    let team = |name| -> serde_json::Map<_, _> {
        let members = embedded.team(name).unwrap().into_iter();
        members.map(|member| (member.name, serde_json::json!(member.warrior))).collect()
    };
    let json = serde_json::json!({ "winners": team("winners"), "loosers": team("loosers") });
    for form in [
        SESSION.to_owned(),
        format!("{json:#}"),
        json.to_string().replace('"', "'").replace('}', ",}"),
        serde_json::json!({ "valid": true, "warriors": embedded.members() }).to_string(),
        format!(
            "Mes guerriers\n\n{}",
            Roster::EMBEDDED_TEXT.replace(';', ",").replace("ptsVie", "Pts Vie")
        ),
    ] {
        assert_eq!(read(&form), embedded, "{form}");
    }
}

#[test]
fn a_lone_team_and_a_shuffled_table_agree() {
    let python = read(
        "{'Zoé d’Arc': {'ptsVie': 1_200, 'force': 6, 'adresse': 75.0, 'nbCoups': 3, 'armure': 30, 'xp': [1]}}",
    );
    assert_eq!(
        python,
        read(
            "ARMURE\tnom\tforce\tnotes\tadresse\tnbCoups\tptsVie\n30\tZoé d'Arc\t6\tx\t75 %\t3\t1 200"
        )
    );
    assert_eq!(python.find("zoe d'arc").unwrap().warrior.hp, 1_200);
}

#[test]
fn namesakes_are_told_apart_by_their_team() {
    let roster =
        read("nom;equipe;ptsVie;force;adresse;nbCoups;armure\nA;x;1;1;1;1;1\nA;y;2;1;1;1;1");
    assert_eq!(roster.find("a"), Err(Lookup::Ambiguous(vec!["x/A".to_owned(), "y/A".to_owned()])));
    assert_eq!(roster.find("Y/a").unwrap().warrior.hp, 2);
}

#[test]
fn every_error_of_a_table_is_listed() {
    let text = "nom;ptsVie;forse;adresse;nbCoups\nA;-1;1;101;x\na;1;1;1\nB;1;1;1;1;1";
    let expected = [
        "1 - unknown_key",
        "1 - missing_column",
        "2 ptsVie out_of_range",
        "2 adresse out_of_range",
        "2 nbCoups not_a_number",
        "3 nbCoups missing_number",
        "3 nom duplicate",
        "4 - extra_field",
    ];
    assert_eq!(errors(text), expected);
    assert_eq!(errors("Helmut;100;6;75;3;30"), ["1 - missing_header"]);
    assert_eq!(errors(""), ["0 - no_warriors"]);
}

#[test]
fn every_error_of_a_literal_is_listed() {
    let text = "{'A': {'ptsVie': True, 'force': '6', 'adrese': 1, 'nbCoups': 1},\n'B': olga,\n'C': 3,\n\
        'a': {'ptsVie': 1, 'ptsVie': 2, 'force': 1.5, 'adresse': 1, 'nbCoups': 1, 'armure': 1}}";
    let expected = [
        "1 - unknown_key",
        "1 armure missing_key",
        "1 ptsVie not_a_number",
        "1 force number_in_quotes",
        "2 - undefined_name",
        "3 - not_a_warrior",
        "4 - repeated_key",
        "4 force not_whole",
        "4 nom duplicate",
    ];
    assert_eq!(errors(text), expected);
    assert_eq!(errors("{'A': __import__('os').system('x')}"), ["1 - literal_syntax"]);
    assert_eq!(errors("{}"), ["0 - no_warriors"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_read_or_refused_with_an_error(at in 0..140_usize, length in 0..9_usize, inserted in "[;,:'\"\n={}\\[\\]\\\\é0-9]{0,4}") {
        for text in [SESSION, Roster::EMBEDDED_TEXT] {
            let mut bytes = text.as_bytes().to_vec();
            bytes.splice(at..at + length, inserted.bytes());
            let read = Roster::read(&Source::from_bytes("damaged", &bytes).unwrap());
            prop_assert!(read.map_or_else(|report| report.has_errors(), |parsed| !parsed.value.members().is_empty()));
        }
    }
}
