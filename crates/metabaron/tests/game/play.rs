//! Pools, advancement, and the lines that play adds to a sheet.

use joute_dice::Modifier;
use joute_metabaron::{
    Catalogue, Character, Conditions, Difficulty, Problem, Record, Totals, Weapon, Wound, check,
    compare,
};

use crate::{ANITA, MARTIUS, character, dice, findings, sheet, source};

const PLAYED: &str = "
Points de personnage : +20 ; Le raid ; la fuite
// séance 2
Progression : Agilité/Esquive ; +2 ; coût 8
Blessure : gravement blessé
Arme : Blaster ; Armes à feu ; 5D
Arme : Lame ; dentée ; Épée ; +1D+1
Armure : Gilet ; +2
Équipement : corde, 20 m # usée
Points d'Amarax : 2
Code d'honneur : Ne jamais tuer.
Notes : 2D
";

fn pool(character: &Character, skill: &str) -> String {
    character.find(skill).unwrap().pool.to_string()
}

#[test]
fn a_skill_rolls_its_attribute_and_every_bonus_above_it() {
    let (anita, martius) = (character(ANITA), character(MARTIUS));
    let skills =
        ["Médecine", "medec", "medicine", "Technique/Médecine", "Cybernétique", "Robotique"];
    assert_eq!(
        skills.map(|skill| pool(&anita, skill)),
        ["7D+2", "7D+2", "7D+2", "7D+2", "6D", "4D"]
    );
    assert_eq!(["Esquive", "agilite"].map(|skill| pool(&martius, skill)), ["4D", "2D+2"]);
    assert!(matches!(anita.find("armes"), Err(Problem::AmbiguousName { .. })));
    assert!(matches!(anita.find("Medcine"), Err(Problem::UnknownAbility { nearest: Some(_), .. })));
}

#[test]
fn a_fate_point_doubles_before_modifiers_and_wounds_which_stop_at_nothing() {
    let hurt = character(&format!("{ANITA}\nBlessure : blessée"));
    let rolled = |modifier: &str, wound, spends_fate| {
        let modifier = modifier.parse().unwrap();
        let conditions = Conditions { modifier, wound, spends_fate, ..Conditions::default() };
        hurt.attempt("Médecine", conditions).map(|attempt| attempt.pool.code.to_string())
    };
    assert_eq!(rolled("0", None, false).unwrap(), "6D+2");
    assert_eq!(rolled("0", Some(Wound::None), true).unwrap(), "14D+4");
    assert_eq!(rolled("+1", None, true).unwrap(), "13D+5");
    assert_eq!(rolled("+1", Some(Wound::None), false).unwrap(), "7D+3");
    assert_eq!(rolled("-1D-3", Some(Wound::None), false).unwrap(), "6D-1");
    assert_eq!(rolled("-33D", Some(Wound::SeverelyWounded), false).unwrap(), "0D+2");
    assert!(matches!(
        rolled("0", Some(Wound::Incapacitated), false),
        Err(Problem::CannotAct { .. })
    ));
}

#[test]
fn each_point_costs_by_the_dice_before_it() {
    let cost = |text, skill, raise| character(text).quote(skill, dice(raise)).unwrap().cost;
    assert_eq!(cost(MARTIUS, "Esquive", "+1"), 4);
    assert_eq!(cost(MARTIUS, "Course", "+2"), 2 + 3);
    assert_eq!(cost(ANITA, "Médecine", "+2"), 4 + 4);
    assert_eq!(cost(ANITA, "Perception", "+2"), 30 + 40);
    assert_eq!(cost(ANITA, "Prescience", "+1"), 1);
    assert_eq!(cost(ANITA, "Psionique", "+1"), 10);
    let asks = |skill| character(ANITA).quote(skill, dice("+1")).unwrap().needs_confirmation();
    assert_eq!([asks("Psionique"), asks("Prescience"), asks("Savoir")], [true, false, false]);
}

#[test]
fn an_advance_needs_its_points_and_is_undone_to_the_byte() {
    let (mut sheet, quote) =
        (sheet(MARTIUS), character(MARTIUS).quote("Savoir", dice("+1")).unwrap());
    sheet.play.add(Record::Award { points: 15, reason: String::new() });
    assert!(matches!(sheet.play.buy(&quote), Err(Problem::TooFewPoints { missing: 25, .. })));
    sheet.play.add(Record::Award { points: 24, reason: String::new() });
    assert!(matches!(sheet.play.buy(&quote), Err(Problem::TooFewPoints { missing: 1, .. })));
    sheet.play.add(Record::Award { points: 1, reason: String::new() });
    sheet.play.buy(&quote).unwrap();
    assert_eq!(pool(&character(&sheet.to_string()), "Astrographie"), "6D+1");
    (0..4).for_each(|_| _ = sheet.play.undo().unwrap());
    assert_eq!(
        (sheet.to_string(), sheet.play.undo()),
        (MARTIUS.into(), Err(Problem::NothingToUndo))
    );
}

#[test]
fn what_play_adds_is_written_back_and_is_not_judged_as_creation() {
    let text = format!("{MARTIUS}{PLAYED}");
    let usual = Totals { tpa: Some(dice("18D")), tpc: Some(dice("7D")) };
    let verdict = check(&source(&text), &Catalogue::embedded(), usual);
    assert_eq!(findings(&verdict.report), [""; 0]);
    assert_eq!(verdict.sheet.unwrap().to_string(), text);

    let martius = character(&text);
    assert_eq!((pool(&martius, "Esquive"), martius.play.points()), ("4D+2".into(), 12));
    let blade = martius.weapons().nth(1).unwrap();
    assert_eq!(
        (&*blade.name, martius.wielding(&blade)),
        ("Lame ; dentée", Ok((dice("2D+2"), dice("2D+1"))))
    );
    assert_eq!(martius.resistance(), Ok(dice("3D")));
}

#[test]
fn a_weapon_reads_the_same_in_cells_or_by_its_name_alone() {
    let clean = format!("{MARTIUS}\nArme : Blaster ; Armes à feu ; 5D\n");
    for line in [
        "arme;Blaster;Armes à feu;5d;;",
        "Weapon\tBlaster\tArmes à feu\t5D",
        "Arme : blaster",
        "\"Arme\",\"Blaster\",\"Armes à feu\",\"5D\"",
    ] {
        assert_eq!(sheet(&format!("{MARTIUS}{line}")).to_string(), clean, "{line}");
    }
}

#[test]
fn a_slip_in_those_lines_is_reported_at_its_line() {
    let lines = "Arme : épée de mon père\nBlessure : bléssé\nBlessure : mort\nProgression : Tricot ; +1 ; 3\nArme : A ; B ; 5\n";
    let verdict =
        check(&source(&format!("{MARTIUS}{lines}")), &Catalogue::embedded(), Totals::default());
    let listed =
        ["18 MalformedRecord", "20 Duplicate", "21 StrayAdvance", "22 DiceOrPoints", "0 Overspent"];
    assert_eq!(findings(&verdict.report), listed);
}

#[test]
fn a_party_shows_who_is_best_and_what_nobody_has() {
    let party = [character(&MARTIUS.replace("Survie", "Tricot")), character(ANITA)];
    let standings = compare(&party);
    let of = |name: &str| standings.iter().find(|standing| standing.ability.name == name).unwrap();
    assert_eq!(of("Tricot").pools, [dice("5D"), dice("3D")]);
    let best = |name| of(name).best().collect::<Vec<_>>();
    assert_eq!(
        [best("Esquive"), best("Premiers soins"), best("Psionique")],
        [vec![0], vec![1], vec![]]
    );
    assert_eq!(
        ["Survie", "Natation", "Pistolet"].map(|name| of(name).is_gap()),
        [true, false, false]
    );
}

#[test]
fn a_difficulty_is_a_total_or_a_name_in_either_language() {
    let totals =
        ["12", "very easy", "heroic", "Très facile", "moyen", "tres_difficile", "Légendaire"];
    assert_eq!(totals.map(|it| Difficulty::parse_total(it).unwrap()), [12, 5, 30, 5, 15, 25, 31]);
    assert!(Difficulty::parse_total("hard").is_err());
}

#[test]
fn no_raise_or_modifier_takes_a_pool_past_a_thousand_dice() {
    // Savoir is at 4D.
    let martius = character(MARTIUS);
    let can_raise = |by| martius.quote("Savoir", dice(by)).is_ok();
    assert_eq!(["996D", "996D+1", "999D"].map(can_raise), [true, false, false]);
    let conditions =
        Conditions { modifier: Modifier { dice: 997, pips: 0 }, ..Conditions::default() };
    assert!(martius.attempt("Savoir", conditions).is_err());
}

#[test]
fn each_attribute_comes_with_what_is_under_it() {
    let anita = character(ANITA);
    assert_eq!(anita.attributes().count(), 7);
    for (attribute, under) in anita.attributes() {
        assert!(!under.is_empty() && under.iter().all(|it| it.attribute == attribute.name));
    }
}

#[test]
fn only_bare_hands_fall_back_on_agility_when_their_skill_is_missing() {
    let small = crate::catalogue("A;Agilité;1D;4D\nA;Vigueur;1D;4D");
    let text = "Nom : A\nArchétype : B\nSexe : F\nAge : 9\nAgilité : 3D\nVigueur : 2D";
    let sheet = joute_metabaron::Sheet::read(&source(text), &small).unwrap().value;
    let bare = Character::of(&sheet, &small);
    let hands = bare.weapons().next().unwrap();
    assert_eq!(bare.wielding(&hands), Ok((dice("3D"), dice("1D"))));
    let club = Weapon { name: "Gourdin".into(), skill: "Bagarre".into(), ..hands };
    assert!(matches!(bare.wielding(&club), Err(Problem::UnknownWeaponSkill { .. })));
}

/// What a character rolls with its first weapon: the attack, then the damage.
fn first_weapon(character: &Character) -> [String; 2] {
    let (attack, damage) = character.wielding(&character.weapons().next().unwrap()).unwrap();
    [attack.to_string(), damage.to_string()]
}

#[test]
fn a_weapon_rolls_the_specialisation_that_its_name_holds() {
    let duellist = "Nom : Lame\nArchétype : Duelliste\nSexe : F\nAge : 30\nAgilité : 4D\n  \
        Armes à feu : 2D\n    Pistolet : 0D+2\n  Armes blanches : 2D\n    Épée : 1D\n\
        Vigueur : 4D\n\nArme : ";
    for (weapon, attack) in [
        ("Épée", "7D"),
        ("Vieille epee longue ; Armes blanches ; +2D", "7D"),
        ("Long sword ; Armes blanches ; +2D", "7D"),
        ("Rapière ; Épée ; +2D", "7D"),
        ("Pistolet laser", "6D+2"),
        ("Couteau", "6D"),
        ("Fusil d'assaut", "6D"),
        ("Crosse de pistolet ; Armes blanches ; +1", "6D"),
        ("Épée lancée ; Armes de jet ; +1D", "4D"),
    ] {
        assert_eq!(first_weapon(&character(&format!("{duellist}{weapon}")))[0], attack, "{weapon}");
    }
}

#[test]
fn strength_damage_comes_from_lifting_where_that_is_higher() {
    let catalogue = Catalogue::embedded();
    for (lift, damage) in [("lift 6D+2, ", "4D"), ("lifting 5D, ", "4D"), ("", "2D")] {
        let block = format!(
            "Porter: Agility 3D, melee combat 4D, Strength 2D, {lift}Perception 2D. \
            Equipment: knife (damage +1D)."
        );
        let import =
            joute_metabaron::import(&source(&block), &[joute_metabaron::Books::metabaron()]);
        assert_eq!(
            first_weapon(&Character::of(import.sheets().next().unwrap(), &catalogue)),
            ["4D", damage]
        );
    }
}
