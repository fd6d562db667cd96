//! Reading `rules.toml`.

use joute_fighters::{Action, Multiplier, Rules};
use joute_files::Source;

use crate::scene::{Scene, dummy, fighter, pv, rules};

/// Each as `line field code`, and the suggestion if there is one.
pub(crate) fn errors(text: &str) -> Vec<String> {
    let report = Rules::read(&Source::from_text("rules.toml", text)).unwrap_err();
    let describe = report.errors().map(|found| {
        let problem = serde_json::to_value(&found.problem).unwrap();
        let word = |key: &str| problem[key].as_str().unwrap_or_default().to_owned();
        let (line, field) =
            (found.place.as_ref().unwrap().line, found.field.as_deref().unwrap_or("-"));
        format!("{line} {field} {} {}", word("code"), word("nearest")).trim().to_owned()
    });
    describe.collect()
}

#[test]
fn an_empty_file_and_the_default_file_change_nothing() {
    assert_eq!(rules(""), Rules::default());
    assert_eq!(rules(Rules::DEFAULT_TEXT), Rules::default());
}

#[test]
fn a_key_overrides_only_itself_whatever_its_case() {
    let changed = rules("[Réactions.Fonte]\nMultiplier = \"2,35\"");
    let fonte = |rules: &Rules| {
        rules.reactions().iter().find(|known| known.names.id == "fonte").unwrap().clone()
    };
    let mut expected = fonte(&Rules::default());
    expected.multiplier = Multiplier::from_percent(235);
    assert_eq!(fonte(&changed), expected);
    assert_eq!(changed.reactions().len(), 7);
}

#[test]
fn the_defaults_reach_the_battle() {
    let changed = rules(
        "battle.basic_strike = 35\nultimate = { gains = [40, 0, 0], cost = 33, ceiling = 110 }",
    );
    let mut scene = Scene::under(changed, &[fighter("10;10;100;0;0;100", &[])], &[dummy()]);
    scene.round(0, 1);
    assert_eq!(scene.seat(0).points, 36, "the ceiling is rounded down");
    scene.round(3, 1);
    scene.roll(Action::Strike, 1, &[]);
    assert_eq!((scene.seat(0).points, scene.seat(1).hp), (3, pv(99_965.0)));
}

#[test]
fn every_error_is_listed_with_its_key() {
    let text = r#"[battle]
        max_round = 5
        basic_strike = -1
        [ultimate]
        gains = [1, 2]
        [elements.ice]
        code = 1000
        [reactions.fonte]
        multiplier = 1.234
        effects = "atk +5 2"
        [reactions.steam]
        pair = ["feu", "eau"]
        [reactions.surchage]
        multiplier = 3
        [reactions.storm]
        pair = ["wind", "watter"]
        [reactions.void]
        pair = ["fire", "fire"]
        [reactions.melt]
        [reaction]"#;
    let expected = [
        "2 battle.max_round unknown_key max_rounds",
        "3 battle.basic_strike out_of_range",
        "5 ultimate.gains wrong_value",
        "6 elements.ice element_name_taken",
        "9 reactions.fonte.multiplier not_a_decimal",
        "10 reactions.fonte.effects not_a_reaction_effect",
        "11 reactions.steam pair_taken",
        "13 reactions.surchage new_reaction_needs_pair surcharge",
        "16 reactions.storm.pair unknown_element Water",
        "18 reactions.void.pair pair_cannot_meet",
        "19 reactions.melt new_reaction_needs_pair fonte",
        "20 reaction unknown_key reactions",
    ];
    assert_eq!(errors(text), expected);
}

#[test]
fn each_broken_line_is_reported_once() {
    assert_eq!(
        errors("[reactions.fonte]\nmultiplier = [1 5]\nfr = Fonte\n"),
        ["2 - toml_syntax", "3 - toml_syntax"]
    );
}

#[test]
fn a_syntax_error_says_its_kind_and_the_usual_slips_are_none() {
    use joute_fighters::{Problem, TomlFault::*};
    let read = |text| Rules::read(&joute_files::Source::from_text("rules.toml", text));
    for (text, fault) in [
        ("a = 1\na = 2", RepeatedKey),
        ("a b = 1", NoValue),
        ("a! = 1", Key),
        ("a = Fonte", Quotes),
        ("a = \"Fonte", Quotes),
        ("[battle", Bracket),
        ("a = [\"b\" \"c\"]", Comma),
        ("a = 01", Number),
    ] {
        let found = read(text).unwrap_err().diagnostics.remove(0).problem;
        assert_eq!(found, Problem::TomlSyntax { fault }, "{text}");
    }
    assert_eq!(
        read("// x\n[reactions.fonte]\nmultiplier = 1,7\nfr = « Fondu »\nenabled = False").unwrap(),
        read("[reactions.fonte]\nmultiplier = 1.7\nfr = \"Fondu\"\nenabled = false").unwrap()
    );
}
