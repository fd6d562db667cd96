//! From a formula to a gauge.

use joute_rpgmaker::Event;
use serde_json::json;

use crate::draft::{Draft, HERO, IDLE, SLIME, amounts, effect};

#[test]
fn rates_multiply_by_the_hit_type_and_then_round() {
    let mut draft = Draft::mv();
    draft.give("Enemies", 1, &[(11, 2, 1.5), (11, 2, 2.0), (23, 6, 0.5), (23, 7, 0.1)]);
    let mut fire = |hit| {
        draft.skill(json!({"hitType": hit, "damage": {"type": 1, "elementId": 2, "formula": "35"}}))
    };
    let skills = [fire(0), fire(1), fire(2)];
    assert_eq!(skills.map(|skill| draft.dealt(skill)), [105, 53, 11]);
}

#[test]
fn an_attack_has_the_best_of_its_elements_and_bare_hands_have_the_first() {
    let mut draft = Draft::mv();
    draft.give("Enemies", 1, &[(11, 1, 3.0), (11, 2, 0.5), (11, 3, 2.0)]);
    draft.give("Actors", 1, &[(31, 2, 0.0), (31, 3, 0.0)]);
    assert_eq!(draft.dealt(1), 60);
    draft.add("Weapons", json!({"etypeId": 1, "wtypeId": 1}));
    assert_eq!(draft.edit("Actors", 1, json!({"equips": [1]})).dealt(1), 40);
}

#[test]
fn a_rate_below_zero_heals() {
    let mut draft = Draft::mv();
    let wound = draft.harm("300");
    let mut table = draft.give("Enemies", 1, &[(11, 1, -2.0)]).start();
    table.play(wound);
    table.play(1);
    assert_eq!(table.hp(SLIME), 740);
}

#[test]
fn a_critical_hit_triples_and_critical_evasion_scales_its_chance() {
    let mut draft = Draft::mv();
    assert_eq!(draft.give("Actors", 1, &[(22, 2, 1.0)]).dealt(1), 60);
    draft.give("Enemies", 1, &[(22, 3, 0.7)]);
    draft.assert_chance(&[1], 0.3, |it| {
        matches!(it, Event::Hits { is_critical: true, amount: 60, .. })
    });
}

#[test]
fn variance_is_the_sum_of_two_rolls() {
    let mut draft = Draft::mv();
    let skill = draft.skill(json!({"damage": {"type": 1, "formula": "14", "variance": 20}}));
    for (amount, ninths) in [(11, 0), (12, 1), (13, 2), (14, 3), (15, 2), (16, 1), (17, 0)] {
        draft.assert_chance(&[skill], f64::from(ninths) / 9.0, |it| amounts(&[*it]) == [amount]);
    }
}

#[test]
fn guarding_halves_for_one_turn_and_the_guard_effect_divides_further() {
    let mut draft = Draft::mv();
    let mut table = draft.slime_uses(1).give("Actors", 1, &[(23, 1, 2.5)]).start();
    assert_eq!([amounts(&table.play(2)), amounts(&table.play(IDLE))], [[4], [20]]);
}

#[test]
fn physical_hits_need_accuracy_and_each_type_has_its_own_evasion() {
    let mut draft = Draft::mv();
    draft.give("Actors", 1, &[(22, 0, -0.5)]).give("Enemies", 1, &[(22, 1, 0.25), (22, 4, 0.5)]);
    for (hit, missed, evaded) in [(0, 0.2, 0.0), (1, 0.6, 0.1), (2, 0.2, 0.4)] {
        let skill = draft.skill(json!({"hitType": hit, "successRate": 80}));
        draft.assert_chance(&[skill], missed, |it| matches!(it, Event::Misses { .. }));
        draft.assert_chance(&[skill], evaded, |it| matches!(it, Event::Evades { .. }));
    }
}

#[test]
fn recovery_is_scaled_by_its_target_and_stops_at_the_most() {
    let mut draft = Draft::mv();
    let wound = draft.skill(json!({"scope": 11, "damage": {"type": 1, "formula": "500"}}));
    let heal = draft.skill(json!({"scope": 11, "damage": {"type": 3, "formula": "100"}}));
    let salve =
        draft.skill(json!({"scope": 11, "effects": [{"code": 11, "value1": 0.1, "value2": 33}]}));
    let mut table = draft.give("Actors", 1, &[(23, 2, 1.5)]).start();
    let hp = [wound, heal, salve, salve].map(|skill| (table.play(skill), table.hp(HERO)).1);
    assert_eq!(hp, [500, 650, 849, 1_000]);
}

#[test]
fn a_drain_takes_only_what_is_there() {
    let mut draft = Draft::mv();
    let drain = draft.skill(json!({"mpCost": 90, "damage": {"type": 6, "formula": "70"}}));
    let burn = draft.skill(json!({"damage": {"type": 2, "formula": "70"}}));
    let mut table = draft.start();
    table.play(burn);
    assert_eq!(amounts(&table.play(drain)), [30]);
    assert_eq!((table.gauges(HERO)[1], table.gauges(SLIME)[1]), (40, 0));

    let wound = draft.skill(json!({"scope": 11, "damage": {"type": 1, "formula": "500"}}));
    let bite = draft.skill(json!({"damage": {"type": 5, "formula": "400"}}));
    draft.files["Enemies"][1]["params"][0] = json!(120);
    let mut table = draft.start();
    table.play(wound);
    table.play(bite);
    assert_eq!(table.hp(HERO), 620);
}

#[test]
fn tp_come_of_hitting_and_of_being_hurt_at_the_charge_rate() {
    let mut draft = Draft::mv();
    let skill =
        draft.skill(json!({"tpGain": 7, "repeats": 2, "damage": {"type": 1, "formula": "190"}}));
    let rally = draft.skill(json!({"scope": 11, "tpCost": 15, "effects": [effect(13, 0, 30.0)]}));
    let mut table = draft.give("Actors", 1, &[(23, 5, 1.5)]).start();
    assert!(table.play(rally).contains(&Event::CannotUse { user: HERO, skill: rally }));
    table.play(skill);
    assert_eq!((table.gauges(HERO)[2], table.gauges(SLIME)[2]), (20, 18));
    table.play(rally);
    assert_eq!(table.gauges(HERO)[2], 35);
}

#[test]
fn a_battle_starts_with_up_to_24_tp_unless_they_are_preserved() {
    let mut draft = Draft::mv();
    draft.edit("Enemies", 1, json!({"traits": []}));
    let tp = |seat| (0..300).map(|seed| draft.start_with(seed).gauges(seat)[2]).max();
    assert_eq!((tp(HERO), tp(SLIME)), (Some(0), Some(24)));
}
