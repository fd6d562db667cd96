//! Edits of a roster's text, and of its rules'.

use joute_fighters::table::{Edit, Table, edited, edited_rules};
use joute_fighters::{Example, Problem, Roster, Rules};
use joute_files::Source;

use crate::scene::{roster, rules};

const ANY: &str = "battle.skills = 'any'\nstats.mag.default = 1";

fn after(text: &str, edits: &[Edit]) -> Result<String, Problem> {
    edited(&Source::from_text("", text), &rules(ANY), edits)
}

#[test]
fn a_cell_is_found_by_what_it_is_read_as() {
    let text = "nom,atk,def,pv,pvmax,tc,dc,notes,vit\nnom,description,damage,type,cd\nA,7,8,90,90,5,150,mine,,mag=4 // A\nS,,100,0,0,zone";
    let table = Table::read(&Source::from_text("", text), &rules(ANY));
    let values = ["pv", "atk", "vit", "mag"].map(|key| table.fighters[0].line.value(key));
    assert_eq!(values, ["90", "7", "", "4"]);
    assert_eq!(
        ["points", "effets"].map(|key| table.fighters[0].skills[0].value(key)),
        ["", "zone"]
    );
    let edits = [("atk", "12"), ("vit", "120"), ("mag", ""), ("res.fire", "-50"), ("nom", "A, B")];
    let mut edits = edits.map(|(key, value)| Edit::set(0, None, key, value)).to_vec();
    edits.push(Edit::set(0, Some(0), "points", 9));
    let new = after(text, &edits).unwrap();
    assert!(
        new.contains("\n\"A, B\",12,8,90,90,5,150,mine,120,") && new.contains(" // A\n"),
        "{new}"
    );
    let read = roster(&new, &rules(ANY)).fighters()[0].clone();
    assert_eq!((read.speed, read.own_stats[0], read.resistances[0].1), (120, 1, -50));
    assert_eq!((read.skills[0].points, read.skills[0].zone), (9, true));
}

#[test]
fn text_in_place_of_numbers_never_turns_a_fighter_into_a_skill() {
    let text = "A;9;9;1;1;5;150\nS;;1;0;0\nB;9;9;1;1;5;150\nS;;1;0;0\n";
    let words = |keys: &[&str]| Vec::from_iter(keys.iter().map(|key| Edit::set(1, None, key, "x")));
    let new = after(
        text,
        &[words(&["pv", "pvmax"]), vec![Edit::Remove { fighter: 0, skill: None }]].concat(),
    );
    assert_eq!(new.unwrap(), "B;x;x;1;1;5;150\nS;;1;0;0\n");
    assert_eq!(after(text, &words(&["pv", "pvmax", "dc"])), Err(Problem::WouldMisread));
    assert_eq!(after(text, &[Edit::set(2, None, "pv", 1)]), Err(Problem::NoSuchCell));
}

#[test]
fn fighters_move_with_their_comments() {
    let text = "// Mine\nA;9;9;1;1;5;150\nS;;1;0;0 // s\n\n// Of B\nB;8;8;1;1;5;150\nT;;1;0;0";
    assert_eq!(
        after(text, &[Edit::Order { fighters: vec![1, 0] }]).unwrap(),
        "// Mine\n// Of B\nB;8;8;1;1;5;150\nT;;1;0;0\n\nA;9;9;1;1;5;150\nS;;1;0;0 // s"
    );
    let edits = [
        Edit::Duplicate { fighter: 0, name: "C".into() },
        Edit::AddSkill { fighter: 1, name: "U".into() },
        Edit::Ultimate { fighter: 1, skill: 1 },
        Edit::Remove { fighter: 1, skill: Some(0) },
        Edit::Remove { fighter: 2, skill: None },
    ];
    assert_eq!(
        after(text, &edits).unwrap(),
        "// Mine\nA;9;9;1;1;5;150\nS;;1;0;0 // s\n\nC;9;9;1;1;5;150\nU;;1;0;0;20;ultime\n\n"
    );
}

#[test]
fn a_new_fighter_is_an_ordinary_one() {
    let games = Example::ALL.map(|game| (game.roster(), game.rules()));
    for (text, rules_text) in [(Roster::EMBEDDED_TEXT, ""), ("", "")].into_iter().chain(games) {
        let (rules, edits) = (rules(rules_text), [Edit::Add { name: "Neuf; né".into() }]);
        let new = edited(&Source::from_text("", text), &rules, &edits).unwrap();
        let read = Roster::read(&Source::from_text("", &new), &rules).unwrap();
        assert!(
            new.starts_with(text) && read.warnings.diagnostics.is_empty(),
            "{:?}",
            read.warnings
        );
        assert_eq!(read.value.fighters().last().unwrap().name, "Neuf; né");
    }
}

#[test]
fn a_new_fighters_skills_follow_its_name_until_they_have_their_own() {
    let edits = [
        Edit::Add { name: "New".into() },
        Edit::set(0, Some(1), "nom", "Bite"),
        Edit::Order { fighters: vec![0] },
        Edit::set(0, None, "nom", "Rat"),
    ];
    let new = edited(&Source::from_text("", ""), &rules(""), &edits).unwrap();
    let names: Vec<_> = new.trim().lines().filter_map(|line| line.split(';').next()).collect();
    assert_eq!(names, ["Rat", "Rat 1", "Bite", "Rat 3", "Rat 4"]);
}

#[test]
fn a_rule_is_set_and_removed_however_it_is_written() {
    let edit = |text: &str, key: &str, value: Option<&str>| {
        edited_rules(text, &[Edit::Rule { key: key.into(), value: value.map(Into::into) }])
    };
    let cases = [
        ("", "\n[battle]\nvariance = 5\n"),
        ("[battle]\nvariance = 1 # why\n", "[battle]\nvariance = 5 # why\n"),
        (
            "[battle]\nskills = 4\n\n[ultimate]\n",
            "[battle]\nskills = 4\nvariance = 5\n\n[ultimate]\n",
        ),
        ("battle = { skills = 4 }", "battle = { variance = 5, skills = 4 }"),
        ("battle.skills = 4\n", "battle.variance = 5\nbattle.skills = 4\n"),
    ];
    for (text, expected) in cases {
        assert_eq!(edit(text, "battle.variance", Some("5")).unwrap(), expected);
        assert_eq!(rules(&edit(expected, "battle.variance", None).unwrap()), Rules::default());
    }
    let party = edit(Example::Party.rules(), "formulas.sort", Some("a.mag * 2")).unwrap();
    assert!(party.contains("\nsort = \"a.mag * 2\"\n"));
    assert!(!edit(&party, "resources.mana", None).unwrap().contains("resources"));
    assert_eq!(edit("[battle", "battle.variance", Some("5")), Err(Problem::RulesNotEditable));
}

#[test]
fn a_spreadsheets_table_gains_a_column_for_a_new_option() {
    let text = "nom;pv;pvmax;atk;def;tc;dc;Notes\nA;9;9;1;1;5;150;mine\nS;;1;0;0;;;\nB;9;9;1;1;5;150;\nS;;1;0;0;;;\n";
    let edits = [
        Edit::set(0, None, "vit", 120),
        Edit::set(1, None, "esq", 5),
        Edit::set(1, Some(0), "effets", "zone"),
    ];
    assert_eq!(
        after(text, &edits).unwrap(),
        "nom;pv;pvmax;atk;def;tc;dc;Notes;vit;esq\nA;9;9;1;1;5;150;mine;120\nS;;1;0;0;;;\nB;9;9;1;1;5;150;;;5\nS;;1;0;0;;zone;\n"
    );
}

#[test]
fn no_column_is_added_over_a_cell_that_means_something_else() {
    let text = "nom;pv;pvmax;atk;def;tc;dc\nA;9;9;1;1;5;150;4\nS;;1;0;0\n";
    let new = after(text, &[Edit::set(0, None, "vit", 120)]).unwrap();
    assert!(new.starts_with("nom;pv;pvmax;atk;def;tc;dc\nA;9;9;1;1;5;150;4;"), "{new}");
    assert_eq!(roster(&new, &rules(ANY)).fighters()[0].speed, 120);
}

#[test]
fn a_new_fighter_has_no_more_pv_than_its_pvmax() {
    let new = after("A;99;9;1;1;5;150\nS;;1;0;0\n", &[Edit::Add { name: "B".into() }]).unwrap();
    assert!(new.contains("\nB;9;9;"), "{new}");
}
