//! Expected values that were worked out independently of this code.

use joute_engine::{Battle, Level, Luck, PerSide, Side, Silence};
use joute_fighters::{Blow, Factor, Multiplier, Rules};
use serde_json::{Value, json};

use crate::scene::{matchup, pv, roster};

fn cases(json: &str) -> Vec<Value> {
    let cases: Vec<Value> = serde_json::from_str(json).unwrap();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn damage_matches_to_the_hundredth_and_its_steps_lead_to_it() {
    let rules = Rules::default();
    for case in cases(include_str!("cases/fighters-damage.json")) {
        let element =
            |key: &str| case[key].as_str().and_then(|name| rules.parse_element(name).unwrap());
        let reaction = rules
            .contact(element("aura"), element("element"))
            .reaction()
            .map(|id| rules.reaction(id));
        let blow = Blow {
            affinity: None,
            attack: case["atk"].as_u64().unwrap(),
            defense: case["def"].as_u64().unwrap(),
            power: case["power"].as_u64().unwrap() as u32,
            critical: case["crit"].as_u64().and_then(|dc| Multiplier::critical(dc as u32)),
            reaction: reaction.map(|reaction| reaction.multiplier),
            ..Blow::default()
        };
        assert_eq!(blow.damage(), pv(case["damage"].as_f64().unwrap()), "{case}");
        assert_eq!(json!(reaction.map(|reaction| &reaction.names.id)), case["reaction"], "{case}");
        assert_eq!(blow.steps().last().unwrap().subtotal, blow.damage());
    }
}

#[test]
fn battles_match_to_the_hundredth() {
    let roster = roster(include_str!("cases/effects.txt"), &Rules::default());
    for case in cases(include_str!("cases/fighters-battles.json")) {
        let list = |key: &str| case[key].as_array().unwrap().iter();
        let names = |key| list(key).map(|name| name.as_str().unwrap()).collect::<Vec<_>>();
        let first = if case["first"] == "left" { Side::Left } else { Side::Right };
        let game = matchup(&roster, Rules::default(), &names("left"), &names("right"), Some(first));
        let mut luck = Luck::new(0, 0);
        let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
        let ending = battle.finish(&game, &PerSide::<Level>::default(), &mut luck, &mut Silence);

        assert_eq!(
            json!([ending.outcome(), battle.round()]),
            json!([case["winner"], case["rounds"]]),
            "{case}"
        );
        let reached: Vec<_> = game.teams().everyone().map(|seat| battle.state()[seat].hp).collect();
        assert_eq!(
            reached,
            list("hp").map(|hp| pv(hp.as_f64().unwrap())).collect::<Vec<_>>(),
            "{case}"
        );
        assert_eq!(luck, Luck::new(0, 0), "a battle without luck drew some");
    }
}

#[test]
fn the_steps_show_each_factor_in_turn() {
    let (critical, reaction) = (Multiplier::critical(200), Some(Multiplier::from_percent(150)));
    let steps = Blow {
        affinity: None,
        attack: 20,
        defense: 25,
        power: 150,
        critical,
        reaction,
        ..Blow::default()
    }
    .steps();
    let steps: Vec<_> = steps.iter().map(|step| (step.factor, step.subtotal)).collect();
    // Rounding after each factor would give 26.66, then 39.99.
    let expected = [
        (Factor::Power, 30.0),
        (Factor::Defense, 13.33),
        (Factor::Critical, 26.67),
        (Factor::Reaction, 40.0),
    ];
    assert_eq!(steps, expected.map(|(factor, subtotal)| (factor, pv(subtotal))));
}

#[test]
fn numbers_at_their_limits_do_not_overflow() {
    let hundredfold = Some(Multiplier::from_percent(10_000));
    let blow = Blow {
        affinity: None,
        attack: 10_000_000,
        defense: 10_000_000,
        power: 10_000,
        critical: hundredfold,
        reaction: hundredfold,
        ..Blow::default()
    };
    assert_eq!(blow.damage().to_string(), "5000000000000");
    // Four skills of eight allies, each adding 1,000 %.
    let boosted = Blow { affinity: None, attack: 321 * 10_000_000, defense: 0, ..blow };
    assert_eq!(boosted.damage().to_string(), "3210000000000000");
}

#[test]
fn an_affinity_counts_in_the_last_step_alone() {
    let [reaction, affinity] = [200, 110].map(|percent| Some(Multiplier::from_percent(percent)));
    let blow = Blow {
        attack: 100,
        defense: 100,
        power: 100,
        critical: None,
        reaction,
        affinity,
        ..Blow::default()
    };
    let subtotals = blow.steps().into_iter().map(|step| step.subtotal);
    assert_eq!(Vec::from_iter(subtotals), [100.0, 50.0, 100.0, 110.0].map(pv));
}

#[test]
fn a_product_past_64_bits_is_rounded_half_up_too() {
    let (critical, reaction, affinity) = (None, None, None);
    let blow = Blow {
        attack: 10_000_000,
        defense: 20_000_000,
        power: 200,
        critical,
        reaction,
        affinity,
        ..Blow::default()
    };
    assert_eq!(blow.damage().to_string(), "6666666.67");
}
