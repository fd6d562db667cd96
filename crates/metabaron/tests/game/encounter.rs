//! Encounters run with given dice, worked out by hand, and held to the odds of the same fight.

use joute_dice::{Modifier, Pool, Wild};
use joute_engine::{Budget, Chance, Generator, Outcome, Seat, Side, Teams};
use joute_metabaron::fight::{Awaited, Combatant, Encounter, Fight, Plan, Step, Throw};
use joute_metabaron::{Conditions, Problem, Purpose, Wound};

use crate::{ANITA, MARTIUS, character};

/// Martius fires at 3D+1 for 5D, and resists at 2D+1. Anita stabs at 2D+1 for 2D+2, and resists at 2D+2.
fn duel() -> Encounter {
    let member =
        |sheet: &str, gear: &str| Combatant::of(&character(&format!("{sheet}{gear}"))).unwrap();
    let martius = member(MARTIUS, "Arme : Blaster ; Armes à feu ; 5D\n");
    let anita = member(ANITA, "Arme : Couteau ; Armes blanches ; +1D+2\nArmure : Gilet ; +2\n");
    Encounter::new(Fight::new(Teams::new(vec![martius], vec![anita]).unwrap()))
}

/// Checks which roll is asked for, and answers it.
#[track_caller]
fn roll(encounter: &mut Encounter, expected: (usize, Purpose, &str), total: i32) {
    let Awaited::Roll { who, purpose, pool, .. } = encounter.awaited() else {
        panic!("{:?}", encounter.awaited())
    };
    assert_eq!((who.index(), purpose, &*pool.code.to_string()), expected);
    encounter.take(&Step::Roll(Throw { wild_die: Vec::new(), dice: Vec::new(), total })).unwrap();
}

fn begun(martius: i32, anita: i32) -> Encounter {
    let mut encounter = duel();
    roll(&mut encounter, (0, Purpose::Initiative, "3D"), martius);
    roll(&mut encounter, (1, Purpose::Initiative, "3D+2"), anita);
    encounter
}

fn declare(encounter: &mut Encounter, attacks: u8, dodges: bool, others: u8) {
    encounter.take(&Step::Declare(Plan { attacks, dodges, others })).unwrap();
}

fn aim(encounter: &mut Encounter, target: usize, modifier: &str) {
    encounter
        .take(&Step::Attack { target, weapon: 0, modifier: modifier.parse().unwrap() })
        .unwrap();
}

fn wounds(encounter: &Encounter) -> [Wound; 2] {
    [0, 1].map(|seat| encounter.state().wound(Seat::new(seat)))
}

#[test]
fn actions_wounds_and_dodges_take_their_dice() {
    let fight = &mut begun(12, 12);
    assert_eq!((fight.round(), fight.awaited()), (1, Awaited::Declaration(Seat::new(0))));
    declare(fight, 2, true, 0);
    roll(fight, (0, Purpose::Dodge, "2D"), 2);
    aim(fight, 1, "+0");
    roll(fight, (0, Purpose::Attack, "1D+1"), 9);
    aim(fight, 1, "+1D-2");
    roll(fight, (0, Purpose::Attack, "2D-1"), 10);
    roll(fight, (0, Purpose::Damage, "5D"), 18);
    roll(fight, (1, Purpose::Resistance, "2D+2"), 10);
    assert_eq!(wounds(fight), [Wound::None, Wound::Wounded]);

    // The dodge of 2 counts as 3, and her wound lowers her attack but not her damage.
    declare(fight, 1, false, 0);
    aim(fight, 0, "+0");
    roll(fight, (1, Purpose::Attack, "1D+1"), 3);
    roll(fight, (1, Purpose::Damage, "2D+2"), 9);
    roll(fight, (0, Purpose::Resistance, "2D+1"), 6);
    assert_eq!((fight.round(), wounds(fight)), (2, [Wound::Stunned, Wound::Wounded]));

    // The stun lasts through the next round, and a dodge ends with its owner's next turn.
    declare(fight, 1, false, 1);
    assert_eq!(fight.aims(Modifier::default())[0].pool.code.to_string(), "1D+1");
    fight.take(&Step::Pass).unwrap();
    declare(fight, 1, false, 0);
    assert_eq!(fight.aims(Modifier::default())[0].difficulty, 10);
    fight.take(&Step::Pass).unwrap();
    assert_eq!((fight.round(), wounds(fight)), (3, [Wound::None, Wound::Wounded]));

    declare(fight, 1, false, 0);
    aim(fight, 1, "+0");
    roll(fight, (0, Purpose::Attack, "3D+1"), 10);
    roll(fight, (0, Purpose::Damage, "5D"), 23);
    roll(fight, (1, Purpose::Resistance, "2D+2"), 10);
    assert_eq!(wounds(fight), [Wound::None, Wound::MortallyWounded]);
    assert_eq!(fight.awaited(), Awaited::Over(Outcome::Win(Side::Left)));
}

#[test]
fn the_game_master_takes_somebody_out_and_brings_them_back() {
    let fight = &mut begun(5, 12);
    fight.take(&Step::Wound { who: 1, level: Wound::Dead }).unwrap();
    assert_eq!(fight.awaited(), Awaited::Over(Outcome::Win(Side::Left)));
    fight.take(&Step::Wound { who: 1, level: Wound::Wounded }).unwrap();
    assert_eq!(fight.awaited(), Awaited::Declaration(Seat::new(0)));
    declare(fight, 0, false, 0);
    assert_eq!((fight.round(), fight.awaited()), (2, Awaited::Declaration(Seat::new(1))));
}

#[test]
fn runs_end_as_often_as_the_odds_from_any_point_say() {
    let mut midway = begun(12, 5);
    declare(&mut midway, 3, true, 0);
    let chance = &mut Generator::new(1);
    for start in [duel(), midway] {
        const RUNS: usize = 4_000;
        let expected = start.remainder().exact_odds(Budget::default()).unwrap().0.outcomes.left;
        let is_won = |_: &usize| {
            let mut fight = start.clone();
            while let Some(step) = fight.usual_step(chance) {
                fight.take(&step).unwrap();
            }
            fight.awaited() == Awaited::Over(Outcome::Win(Side::Left))
        };
        let seen = (0..RUNS).filter(is_won).count() as f64 / RUNS as f64;
        let deviation = (expected * (1.0 - expected) / RUNS as f64).sqrt();
        assert!((seen - expected).abs() < 4.0 * deviation, "{seen} for {expected}");
    }
}

#[test]
fn a_step_out_of_turn_is_refused_and_changes_nothing() {
    let (chance, mut taken) = (&mut Generator::new(2), 0);
    for _ in 0..40 {
        let mut fight = duel();
        for _ in 0..200 {
            let mut few = || chance.pick(4);
            let step = match few() + few() {
                0 => Step::Pass,
                1 => Step::Wound { who: few(), level: Wound::ALL[few() + few()] },
                2 => Step::Declare(Plan {
                    attacks: few() as u8,
                    dodges: few() == 0,
                    others: few() as u8,
                }),
                3 => Step::Attack { target: few(), weapon: few(), modifier: Modifier::default() },
                _ => Step::Roll(Throw { wild_die: vec![], dice: vec![], total: 5 * few() as i32 }),
            };
            let before = (fight.state().clone(), fight.awaited(), fight.log().len());
            match fight.take(&step) {
                Ok(()) => taken += 1,
                Err(_) => {
                    assert_eq!((fight.state().clone(), fight.awaited(), fight.log().len()), before)
                }
            }
        }
    }
    assert!(taken > 1_000);
}

#[test]
fn typed_dice_are_a_total_or_every_face() {
    let pool = Pool { code: "3D+2".parse().unwrap(), wild: Wild::Explode };
    let total = |text| Throw::typed(text, pool).map(|throw| throw.total);
    assert_eq!(["17", " 1 2 3 ", "6,6,2,3,4", "4.5.1"].map(total), [17, 8, 23, 12].map(Ok));
    for text in ["3 4", "1 2 3 4", "6 1 2 3 4"] {
        assert!(matches!(total(text), Err(Problem::WrongDiceCount { .. })), "{text}");
    }
    for text in ["", "12+2", "7 1 1", "-3", "3D"] {
        assert!(matches!(total(text), Err(Problem::NotRolledDice { .. })), "{text}");
    }
    for text in ["0", "2", "99", "789", "99999999999"] {
        assert!(matches!(total(text), Err(Problem::UnlikelyTotal { .. })), "{text}");
    }
}

#[test]
fn faces_may_run_together_unless_they_could_be_the_total() {
    let total = |text: &str, code: &str| {
        let pool = Pool { code: code.parse().unwrap(), wild: Wild::Explode };
        Throw::typed(text, pool).map(|throw| throw.total)
    };
    for (text, code, expected) in [
        ("2453", "4D", 14),
        ("62453", "4D+1", 21),
        ("2+4+5", "3D", 11),
        ("35", "2D", 8),
        ("35", "3D", 35),
        ("12", "2D", 12),
        ("023", "2D", 23),
        ("2.3", "2D", 5),
    ] {
        assert_eq!(total(text, code), Ok(expected), "{text} for {code}");
    }
    assert!(matches!(total("23", "2D"), Err(Problem::TotalOrFaces { .. })));
    assert!(matches!(total("245", "4D"), Err(Problem::WrongDiceCount { count: 3, .. })));
}

#[test]
fn wounds_lower_an_attack_but_neither_damage_nor_resistance() {
    let martius =
        character(&format!("{MARTIUS}Arme : Blaster ; Armes à feu ; 5D\nBlessure : blessé\n"));
    let pool = |name| martius.attempt(name, Conditions::default()).unwrap().pool.code.to_string();
    let names = ["attack:bla", "attaque:", "dégâts:Blaster", "damage:mains", "damage-resistance"];
    assert_eq!(names.map(pool), ["2D+1", "2D+1", "5D", "1D", "2D+1"]);
    let unknown = martius.attempt("attack:Blastre", Conditions::default());
    assert!(matches!(unknown, Err(Problem::NotCarried { nearest: Some(_), .. })));
}

#[test]
fn a_character_point_adds_an_exploding_die_to_the_chance() {
    let nothing = character(MARTIUS).attempt("Psionique", Conditions::default()).unwrap();
    // One die reaches 8 by a 6 and then a 2 or more. Two reach 4 unless they show 1-1, 1-2 or 2-1.
    for (total, points, chance) in [(8, 1, 5.0 / 36.0), (4, 2, 33.0 / 36.0), (1, 0, 0.0)] {
        assert!((nothing.chance(total, points) - chance).abs() < 1e-12);
    }
}
