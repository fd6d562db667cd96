//! Artefacts: their file, their sums, and what they change in a battle.

use joute_engine::{Percent, Teams};
use joute_fighters::artefacts::{Inventory, Slot, SlotTaken};
use joute_fighters::{Blow, Fighter, Hp, Matchup, Multiplier, Problem, Rules};
use joute_files::Source;

use crate::scene::{Scene, dummy, fighter, pv, roster, rules};

fn inventory(text: &str, rules: &Rules) -> Inventory {
    Inventory::read(&Source::from_text("artefacts.txt", text), rules).unwrap().value
}

fn dressed(line: &str, artefacts: &str, rules: &Rules) -> Fighter {
    let worn = inventory(artefacts, rules).artefacts().to_vec();
    roster(line, rules).fighters()[0].wearing(worn, rules).unwrap()
}

fn problems(text: &str) -> Vec<(usize, Problem)> {
    let report = Inventory::read(&Source::from_text("", text), &Rules::default()).unwrap_err();
    report
        .errors()
        .map(|error| (error.place.as_ref().map_or(0, |place| place.line), error.problem.clone()))
        .collect()
}

#[test]
fn percentages_add_up_and_are_rounded_before_flat_values_join() {
    let worn = "A;arme;;atk+18%;tc+60;pv+400;esq+70\nB;armure;;atk+7%;atk+3;pv+10%;tc+60;esq+70%\nC;anneau;;vit+5;dc+30;def+50%";
    let fighter = dressed(&fighter("105;1000;102;33;5;150", &[]), worn, &Rules::default());
    assert_eq!(
        (fighter.attack, fighter.defense, fighter.speed, fighter.crit_damage),
        (128 + 3, 50, 105, 180)
    );
    assert_eq!((fighter.hp, fighter.max_hp), (Hp::whole(116 + 400), Hp::whole(1_500)));
    assert_eq!((fighter.crit_rate, fighter.dodge), (Percent::ALWAYS, Percent::ALWAYS));
    assert_eq!(&fighter.wearing(Vec::new(), &Rules::default()).unwrap(), fighter.bare());
}

#[test]
fn under_a_header_the_columns_come_in_any_order() {
    let rules = Rules::default();
    let usual = inventory("A;arme;Braise;atk+14%;feu+8%", &rules);
    for moved in [
        "Set;Bonus;Nom;Emplacement;Autre\nBraise;atk+14%;A;arme;feu+8%",
        "Set (facultatif);Emplacement :;Objet;stat+N\nBraise;arme;A;atk+14%;feu+8%",
        "Slot;Item;Family\narme;A;Braise;atk+14%;feu+8%",
    ] {
        assert_eq!(inventory(moved, &rules).artefacts(), usual.artefacts(), "{moved}");
    }
}

#[test]
fn a_set_of_ones_own_gives_its_bonuses_at_two_and_four_pieces() {
    let rules = rules("[sets.roc]\ntwo = 'def+10'\nfour = ['def+100', 'vit+1']");
    let pieces = ["A;1;Roc;pv+0\n", "B;2;roc;pv+0\n", "C;ring;ROC;pv+0\n", "D;Amulette;Roc;pv+0\n"];
    let defense = |count| dressed(&dummy(), &pieces[..count].concat(), &rules).defense;
    assert_eq!([1, 2, 3, 4].map(defense), [0, 10, 10, 110]);
}

#[test]
fn an_element_is_one_more_factor_before_the_one_rounding_and_charge_rounds_down() {
    let rules = Rules::default();
    let wearer = dressed(
        &fighter("100;100;20;0;0;100", &["150;Feu;0;15", "150;Eau;0"]),
        "A;arme;;feu+50%;charge+25%",
        &rules,
    );
    let target = roster(&fighter("1000;1000;0;25;0;100", &[]), &rules).fighters()[0].clone();
    let teams = Teams::new(vec![wearer], vec![target]).unwrap();
    let mut scene = Scene::of(Matchup::new(rules, teams, Some(joute_engine::Side::Left)));
    scene.round(0, 1);
    assert_eq!((scene.seat(1).hp, scene.seat(0).points), (pv(980.0), 18));
    scene.round(1, 1);
    assert_eq!(
        scene.seat(1).hp,
        pv(960.0),
        "water gets the reaction's 1.5, and not the artefact's"
    );
    let blow = Blow {
        attack: 20,
        defense: 25,
        power: 150,
        critical: None,
        reaction: None,
        affinity: Some(Multiplier::from_percent(1_100)),
        ..Blow::default()
    };
    assert_eq!(blow.damage(), pv(146.67));
}

#[test]
fn every_number_at_its_limit_overflows_nothing() {
    let all = |stat: &str| [stat; 5].join(",");
    let rules = rules(&format!(
        "sets.x.two = '{0}'\nsets.x.four = '{0}'\nreactions.fonte.multiplier = 100",
        all("atk+1000%")
    ));
    for stat in ["atk+1000%", "feu+1000%", "dc+10000", "pv+1000%", "atk+10000000", "charge+1000%"] {
        let worn: String = (1..=4)
            .map(|slot| format!("A{slot};{slot};x;{}\n", all(stat).replace(',', ";")))
            .collect();
        let line = fighter(
            "10000000;10000000;10000000;0;100;10000",
            &["10000;Feu;0;10000;atk +1000 9", "0;0;0;0;renfort,atk +1000 9"],
        );
        let wearer = dressed(&line, &worn, &rules);
        let teams = Teams::new(vec![wearer.clone()], vec![wearer]).unwrap();
        let mut scene =
            Scene::of(Matchup::new(rules.clone(), teams, Some(joute_engine::Side::Left)));
        scene.skill(1, 0);
        scene.skill(1, 1);
        scene.skill(0, 1);
        assert_eq!(scene.seat(1).hp, Hp::ZERO, "{stat}");
    }
}

#[test]
fn a_slot_takes_one_artefact() {
    let rules = Rules::default();
    let worn = inventory("A;arme;;atk+1\nB;weapon;;atk+1", &rules).artefacts().to_vec();
    assert_eq!(
        roster(&dummy(), &rules).fighters()[0].wearing(worn, &rules),
        Err(SlotTaken("A".into(), "B".into()))
    );
}

#[test]
fn each_slip_is_named_at_its_line() {
    let text = "nom;emplacement;set;stats\nA;arme;Brase;atk+1\nB;arme;;atq+1\nC;arme;;vit+5%\nD;arme;atk+5\nE;arme;;atk 5\nF;arme;;pv+1;pv+1;pv+1;pv+1;pv+1;pv+1\nG;arm;;pv+1001%\na;arme;;pv+1";
    let found = problems(text);
    assert_eq!(
        found.iter().map(|(line, _)| *line).collect::<Vec<_>>(),
        [2, 3, 4, 5, 6, 7, 8, 8, 9]
    );
    assert!(
        matches!(&found[0].1, Problem::UnknownSet { nearest: Some(name), .. } if *name == "Braise".into())
    );
    assert!(
        matches!(&found[1].1, Problem::UnknownBonus { nearest: Some(name), .. } if *name == "atk".into())
    );
    assert_eq!(problems("// nothing"), [(0, Problem::NoArtefacts)]);
}

#[test]
fn a_file_saved_from_a_spreadsheet_reads_like_a_clean_one() {
    let rules = Rules::default();
    let saved = "sep=,\r\nMes artéfacts,,,,\r\nNom,Emplacement,Set,Stat 1,Stat 2,\r\n,,,\r\n\"Lame, fine\",ARME,maree,ATK + 18 %,,PV +1\u{a0}200,,";
    let saved = Source::from_bytes("", saved.as_bytes()).unwrap();
    assert_eq!(
        Inventory::read(&saved, &rules).unwrap().value,
        inventory("Lame, fine;arme;Marée;atk+18%;pv+1200", &rules)
    );
}

#[test]
fn the_embedded_sets_are_whole_and_everything_reads_back_as_written() {
    let rules = rules(
        "[elements.'roche \"dure\"']\naliases = ['a\\b']\n[reactions.x]\npair = ['a\\b', 'any']\nmultiplier = 1.25\neffects = 'brulure 5 2,vit -9 1'",
    );
    assert_eq!(Rules::read_whole(&Source::from_text("", &rules.text())).unwrap().value, rules);
    let embedded = Inventory::embedded(&rules).unwrap().value;
    assert!(
        rules.set_ids().count() >= 6
            && rules.set_ids().all(|set| embedded.whole_set(set).len() == Slot::ALL.len())
    );
    let text: String = embedded.artefacts().iter().map(|artefact| artefact.text(&rules)).collect();
    assert_eq!(inventory(&text, &rules), embedded);
    let odd = fighter("5;9;1;2;3;4", &["1;Feu;1;2;zone,def -5 2,atk +5 1"])
        .replace("F;", "\"a; \"\"b\"\" // c\";");
    for fighter in roster(&(crate::properties::FROZEN_ROSTER.to_owned() + &odd), &rules).fighters()
    {
        assert_eq!(roster(&fighter.text(&rules), &rules).fighters(), std::slice::from_ref(fighter));
    }
}

#[test]
fn a_wearer_lists_its_artefacts_by_slot_and_has_only_their_affinities() {
    let rules = Rules::default();
    let wearer = dressed(&dummy(), "B;anneau;;pv+1\nA;arme;;feu+8%", &rules);
    assert_eq!(Vec::from_iter(wearer.artefacts().iter().map(|worn| &*worn.name)), ["A", "B"]);
    let affinity = |name| wearer.affinity(rules.parse_element(name).unwrap().unwrap());
    assert_eq!(
        ["feu", "eau"].map(|name| affinity(name).map(Multiplier::percent)),
        [Some(108), None]
    );
}
