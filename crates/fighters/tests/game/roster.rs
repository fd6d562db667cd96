//! Reading `personnages.txt`.

use joute_engine::Percent;
use joute_fighters::{Hp, Kind, Problem, Promise, Roster, Rules};
use joute_files::{Diagnostic, Source};

use crate::scene::{fighter, roster};

const DRACAUFEU: &str = include_str!("cases/dracaufeu.txt");
const STATS: &str = "10;10;1;1;0;100";

/// Errors or else warnings, each as `line field code`.
fn findings(text: &str) -> Vec<String> {
    let describe = |found: &Diagnostic<Problem>| {
        let code =
            serde_json::to_value(&found.problem).unwrap()["code"].as_str().unwrap().to_owned();
        let line = found.place.as_ref().map_or(0, |place| place.line);
        format!("{line} {} {code}", found.field.as_deref().unwrap_or("-"))
    };
    match Roster::read(&Source::from_text("roster.txt", text), &Rules::default()) {
        Ok(parsed) => parsed.warnings.diagnostics.iter().map(describe).collect(),
        Err(report) => report.errors().map(describe).collect(),
    }
}

fn with_first_skill(line: &str) -> String {
    fighter(STATS, &[]).replace("S0;;0;0;0", line)
}

#[test]
fn dracaufeu_reads_as_written() {
    let rules = Rules::default();
    let roster = roster(DRACAUFEU, &rules);
    let dragon = roster.find("DRACAUFEU").unwrap();
    assert_eq!(
        (dragon.hp, dragon.max_hp, dragon.attack, dragon.defense),
        (Hp::whole(1000), Hp::whole(1000), 50, 15)
    );
    assert_eq!(
        (dragon.crit_rate.get(), dragon.crit_damage, dragon.speed, dragon.dodge),
        (75, 150, 100, Percent::NEVER)
    );
    let skills = Vec::from_iter(
        dragon.skills.iter().map(|skill| (skill.power, skill.cooldown, skill.points, skill.kind)),
    );
    assert_eq!(
        skills,
        [
            (30, 2, 15, Kind::Hit),
            (50, 4, 25, Kind::Hit),
            (125, 3, 5, Kind::Heal),
            (160, 5, 80, Kind::Hit)
        ]
    );
    assert!(dragon.skills.iter().all(|skill| Ok(skill.element) == rules.parse_element("feu")));
    assert_eq!(findings(DRACAUFEU), ["2 description unkept_promise", "2 type types_before_codes"]);
}

#[test]
fn type_two_among_later_codes_gets_the_plain_warning() {
    assert_eq!(findings(&fighter(STATS, &["1;2;0", "1;10;0"])), ["2 type type_two"]);
}

#[test]
fn a_roster_reads_the_same_however_it_was_saved() {
    let clean = "Zoé d'Arc;1200;1200;50;15;75;150;3;vit=120\n\
        A;Un, deux;150;10;2;20;zone,def -10 2\nB;Soin;1;0;0\nC;;1;1000;0\nD;x;1;0;0\n";
    let rules = Rules::default();
    let headed = format!(
        "Mes héros\nNom;pv;pvmax;atk;def;tc;dc\nNom_de_la_capacité;Description_de_la_capacité;damage;type;cd\n{clean}"
    );
    for form in [
        headed,
        clean.replace(';', "\t"),
        clean.replace('\n', ";;;\r\n;;;;\r\n"),
        clean.replace("1200", "1\u{a0}200").replace(";75;150", ";75 %;150,0").replace('\'', "’"),
        clean
            .replace("vit=120", "VIT = 120")
            .replace(";10;", ";FEU;")
            .replace("zone,def -10 2", "Zone; déf-10% 2 tours"),
        format!("nom;pv;pvmax;atk;def;tc;dc;rareté;vitesse\n{}", clean.replace("vit=", "")),
        clean.replace("Un, deux", "\"Un, deux\"").replace(';', ","),
    ] {
        assert_eq!(roster(&form, &rules), roster(clean, &rules), "{form}");
    }
}

#[test]
fn only_whole_healing_words_make_a_heal_and_only_without_effects() {
    let kind = |line: &str| {
        roster(&with_first_skill(line), &Rules::default()).fighters()[0].skills[0].kind
    };
    for description in [
        "Soin moyen",
        "GUÉRIT tout",
        "Regenere un peu",
        "Rend de la vie a l'allié",
        "rend des PV",
        "Self-heal",
    ] {
        assert_eq!(kind(&format!("S;{description};1;0;0")), Kind::Heal, "{description}");
    }
    for line in [
        "S;En cas de besoin;1;0;0",
        "Soin;Crée un bouclier;1;0;0",
        "S;Soin;1;0;0;;attaque",
        "S;Soin;1;0;0;;zone",
    ] {
        assert_eq!(kind(line), Kind::Hit, "{line}");
    }
}

#[test]
fn a_promised_effect_comes_with_a_line_that_keeps_the_promise() {
    for (line, promise, mended) in [
        (
            "S;Crée un bouclier enflammé;50;10;2",
            Promise::Shield,
            "S;Crée un bouclier enflammé;50;10;2;;bouclier",
        ),
        (
            "S;Brûle tous les ennemis;50;10;2;9",
            Promise::Burn,
            "S;Brûle tous les ennemis;50;10;2;9;brulure 10 3,zone",
        ),
        (
            "S;Augmente fort la défense;0;1;2",
            Promise::Boost,
            "S;Augmente fort la défense;0;1;2;;renfort,def +20 2",
        ),
        (
            "S;Soigne toute l'équipe;5;1;2",
            Promise::Zone,
            "S;Soigne toute l'équipe;5;1;2;;soin,zone",
        ),
        (
            "S;\"Ralentit; fort\";5;1;2;;zone",
            Promise::Penalty,
            "S;\"Ralentit; fort\";5;1;2;;zone,vit -20 2",
        ),
    ] {
        let source = Source::from_text("roster.txt", &with_first_skill(line));
        let warning =
            Roster::read(&source, &Rules::default()).unwrap().warnings.diagnostics.remove(0);
        let (name, skill, example) = ("F".to_owned(), "S".to_owned(), mended.to_owned());
        let Problem::UnkeptPromise { cells, .. } = warning.problem.clone() else {
            panic!("{warning:?}")
        };
        assert!(example.ends_with(&cells.1));
        assert_eq!(
            warning.problem,
            Problem::UnkeptPromise { name, skill, promise, example, cells }
        );
        assert_eq!(findings(&with_first_skill(mended)), [""; 0]);
    }
}

#[test]
fn every_error_is_listed_at_its_line_and_field() {
    let text = "A;20;10;;x;101;150;12;vitt=3\nS;;-1;3;2,5\nS;;1;0;0;;soin,brulure 5 2\nS;;1;0;0;;bouklier,atk 5 2\nS;;1;0\n\
        a;10;10;1;1;0;100\n;;1;0;0;;soin,bouclier\nS;;1;0;0;;def -101 2,esq -1 1\nS;un;deux;1;0;0\nS;;1,200;0;0";
    let expected = [
        "1 atk missing_number",
        "1 def not_a_number",
        "1 tc out_of_range",
        "1 pv hp_above_max",
        "1 rareté out_of_range",
        "1 - unknown_fighter_option",
        "2 damage out_of_range",
        "2 type unknown_element",
        "2 cd not_whole",
        "3 effets effect_needs_hit",
        "4 effets unknown_effect",
        "4 effets malformed_effect",
        "5 - short_skill_line",
        "6 nom duplicate",
        "7 nom empty_name",
        "7 effets clashing_effects",
        "8 effets out_of_range",
        "8 effets dodge_only_rises",
        "9 description separator_in_text",
        "10 damage ambiguous_number",
    ];
    assert_eq!(findings(text), expected);
}

#[test]
fn a_wrong_number_of_skills_is_reported_at_its_fighter_alone() {
    let named = |name: &str| fighter(STATS, &[]).replace("F;", &format!("{name};"));
    let three = named("Three").replace("S3;;0;0;0\n", "");
    let five = named("Five") + "S4;;0;0;0\n";
    assert_eq!(
        findings(&(three + &five + &named("Sound"))),
        ["1 - skill_count", "5 - skill_count"]
    );
}

#[test]
fn a_broken_layout_gets_one_error() {
    assert_eq!(findings("// nothing\n"), ["0 - no_fighters"]);
    assert_eq!(
        findings(&format!("S;;1;0;0\nS;;1;0;0\n{}", fighter(STATS, &[]))),
        ["1 - skill_before_fighter"]
    );
    assert_eq!(findings(&fighter("10;10;1;0;100", &[])), ["1 - short_fighter_line"]);
    assert_eq!(findings(&fighter("dix;10;1;1;0;100", &[])), ["1 pv not_a_number"]);
    assert_eq!(findings(&(fighter(STATS, &[]) + "The end")), ["6 - stray_line"]);
    assert_eq!(
        findings(&format!("nom;pv;pvmax;def;tc;dc\n{}", fighter("10;10;1;0;100", &[]))),
        ["1 - missing_column", "2 atk missing_number"]
    );
}

#[test]
fn unlikely_values_get_a_warning() {
    let odd = "Odd;10;10;1;900;5;99\nS;;1;0;0;0\ns;;1;0;0;0\nT;;1;0;0;0;renfort\nU;;1;0;0\n";
    let text = format!("{odd}{}{}", fighter(STATS, &[]), fighter(STATS, &[]).replace("F;", "G;"));
    let expected = [
        "1 dc never_critical",
        "1 def outlying_stat",
        "3 nom skill_named_twice",
        "4 effets empty_boost",
        "5 points unpayable_ultimate",
    ];
    assert_eq!(findings(&text), expected);
}

#[test]
fn the_embedded_roster_is_clean_and_uses_every_element_and_effect() {
    let rules = Rules::default();
    let parsed = Roster::embedded(&rules).unwrap();
    assert_eq!(parsed.warnings.diagnostics, []);
    assert!(parsed.value.fighters().len() >= 12);
    let skills = || parsed.value.fighters().iter().flat_map(|fighter| &*fighter.skills);
    for name in ["aucun", "eau", "feu", "electro", "givre", "vent"] {
        assert!(skills().any(|skill| Ok(skill.element) == rules.parse_element(name)), "{name}");
    }
    for kind in [Kind::Hit, Kind::Heal, Kind::Shield, Kind::Boost] {
        for zone in [false, true] {
            assert!(
                skills().any(|skill| (skill.kind, skill.zone) == (kind, zone)),
                "{kind:?} {zone}"
            );
        }
    }
    let kind = |effect: &joute_fighters::Effect| (effect.does.keyword(&rules), effect.is_harmful());
    let kinds: std::collections::HashSet<_> =
        skills().flat_map(|skill| &skill.effects).map(kind).collect();
    assert_eq!(kinds.len(), 8 + 9, "a burn, three stats both ways, dodge upwards, and nine more");
}

#[test]
fn under_one_header_skills_are_read_whether_or_not_their_columns_moved_too() {
    let rules = Rules::default();
    let swapped = |line: &str, one, other| {
        let mut cells: Vec<_> = line.split(';').collect();
        cells.swap(one, other);
        cells.join(";") + "\n"
    };
    let clean = "nom;pv;pvmax;atk;def;tc;dc\nA;10;20;3;4;5;150\n".to_owned()
        + &["B", "C", "D", "E"].map(|name| format!("{name};Coup;30;1;2\n")).concat();
    let moved = |rows, one, other| -> String {
        let line =
            |(at, line)| if at < rows { swapped(line, one, other) } else { format!("{line}\n") };
        clean.lines().enumerate().map(line).collect()
    };
    for text in [moved(6, 0, 2), moved(6, 1, 4), moved(2, 3, 4)] {
        assert_eq!(roster(&text, &rules), roster(&clean, &rules), "{text}");
        assert_eq!(findings(&text), ["3 - skill_order_assumed"]);
    }
    let with_extras = clean.replace("dc\n", "dc;vitese\n").replace("2\n", "2;;;à revoir\n");
    assert_eq!(roster(&with_extras, &rules), roster(&clean, &rules));
    assert_eq!(findings(&with_extras), ["1 - ignored_column"]);
    let first = "nom;pv;pvmax;atk;def;tc;dc\nnom;description;cd;type;damage\nZ;10;20;3;4;5;150\n";
    let second = moved(2, 3, 4);
    let both = format!(
        "{first}{}{second}",
        ["B", "C", "D", "E"].map(|name| format!("{name};Coup;2;1;30\n")).concat()
    );
    assert!(findings(&both).contains(&"10 - skill_header_kept".to_owned()));
}
