//! States, buffs, regeneration and death.

use joute_engine::{Game, Seat};
use joute_rpgmaker::{Event, Move, Param};
use serde_json::json;

use crate::draft::{Draft, HERO, IDLE, SLIME, amounts, effect, traits, uses};

fn gets_a_state(event: &Event) -> bool {
    matches!(event, Event::GetsState { .. })
}

#[test]
fn a_states_chance_takes_the_rate_and_luck_unless_the_hit_is_certain() {
    let mut draft = Draft::mv();
    let state = draft.add("States", json!({}));
    draft.give("Enemies", 1, &[(13, state, 0.5)]).give(
        "Actors",
        1,
        &[(21, 7, 26.0), (32, state, 0.4)],
    );
    let mut skill = |hit| draft.skill(json!({"hitType": hit, "effects": [effect(21, state, 0.8)]}));
    for (skill, chance) in [(skill(0), 0.8), (skill(2), 0.6), (1, 0.3)] {
        draft.assert_chance(&[skill], chance, gets_a_state);
    }
    draft.give("Enemies", 1, &[(14, state, 0.0)]).assert_chance(&[4], 0.0, gets_a_state);
}

#[test]
fn a_state_ends_with_the_turn_or_after_its_bearers_next_actions() {
    for (timing, lost_turns) in [(2, 2), (1, 3)] {
        let mut draft = Draft::mv();
        let (_, stun) = draft.state(
            1,
            json!({"restriction": 4, "autoRemovalTiming": timing, "minTurns": 2, "maxTurns": 2}),
        );
        let mut table = draft.start();
        let acts = [stun, IDLE, IDLE, IDLE].map(|skill| uses(&table.play(skill)).len() == 2);
        assert_eq!(acts.iter().position(|&it| it), Some(lost_turns));
    }
}

#[test]
fn a_states_turns_are_drawn_evenly() {
    let mut draft = Draft::mv();
    let (_, mark) = draft.state(1, json!({"autoRemovalTiming": 2, "minTurns": 1, "maxTurns": 4}));
    draft.assert_chance(&[mark, IDLE, IDLE], 0.75, |it| matches!(it, Event::LosesState { .. }));
}

#[test]
fn mv_does_not_give_back_a_state_that_the_same_hit_removed() {
    for (mut draft, states) in [(Draft::mv(), 0), (Draft::mz(), 1)] {
        let sleep = draft.add("States", json!({"removeByDamage": true, "chanceByDamage": 100}));
        let mut table = draft.give("Actors", 1, &[(32, sleep, 1.0)]).start();
        table.play(1);
        assert_eq!(table.states(SLIME), [sleep]);
        table.play(1);
        assert_eq!(table.states(SLIME).len(), states);
    }
}

#[test]
fn damage_removes_a_state_by_its_chance() {
    let mut draft = Draft::mv();
    let (_, mark) = draft.state(1, json!({"removeByDamage": true, "chanceByDamage": 30}));
    let nothing = draft.harm("0");
    draft.assert_chance(&[mark, nothing, 1], 0.3, |it| matches!(it, Event::LosesState { .. }));
}

#[test]
fn a_restriction_ousts_and_bars_the_states_that_it_removes() {
    let mut draft = Draft::mv();
    let (_, stance) = draft.state(1, json!({"removeByRestriction": true}));
    let (stunned, stun) = draft.state(1, json!({"restriction": 4}));
    let mut table = draft.start();
    for skill in [stance, stun, stance] {
        table.play(skill);
    }
    assert_eq!(table.states(SLIME), [stunned]);
}

#[test]
fn a_state_erases_those_that_it_resists_and_the_rest_go_by_priority() {
    let mut draft = Draft::mv();
    let (low, first) = draft.state(1, json!({"priority": 1}));
    let (high, second) = draft.state(1, json!({"priority": 9}));
    let (cure, third) = draft.state(1, json!({"priority": 5, "traits": traits(&[(14, low, 0.0)])}));
    let lift = draft.skill(json!({"effects": [effect(22, high, 1.0)]}));
    let mut table = draft.start();
    let states =
        [first, second, third, lift].map(|skill| (table.play(skill), table.states(SLIME)).1);
    assert_eq!(states, [vec![low], vec![high, low], vec![high, cure], vec![cure]]);
}

#[test]
fn a_states_traits_count_while_it_lasts() {
    let mut draft = Draft::mv();
    let weakness = traits(&[(11, 1, 2.0), (23, 6, 1.5), (21, 0, 0.5)]);
    let (_, curse) =
        draft.state(1, json!({"autoRemovalTiming": 2, "minTurns": 2, "traits": weakness}));
    let mut table = draft.start();
    let hp = [curse, 1, 1].map(|skill| (table.play(skill), table.hp(SLIME)).1);
    assert_eq!(hp, [500, 440, 420]);
}

#[test]
fn poison_only_kills_if_the_project_says_so() {
    for (kills, last) in [(false, 1), (true, 0)] {
        let mut draft = Draft::mv();
        draft.files["System"]["optSlipDeath"] = json!(kills);
        let mut table =
            draft.give("Enemies", 1, &[(22, 7, -0.6005), (22, 8, -0.25), (22, 9, 0.1)]).start();
        table.play(IDLE);
        assert_eq!(table.gauges(SLIME), [399, 75, 10]);
        table.play(IDLE);
        assert_eq!(table.hp(SLIME), last);
    }
}

#[test]
fn buffs_stack_twice_cancel_debuffs_and_end_after_actions() {
    let mut draft = Draft::mv();
    let buff = draft.skill(json!({"scope": 11, "effects": [effect(31, 2, 2.0)]}));
    let debuff = draft.skill(json!({"scope": 11, "effects": [effect(32, 2, 9.0)]}));
    let mut table = draft.start();
    let attack = [buff, buff, buff, debuff, IDLE]
        .map(|skill| (table.play(skill), table.state().param(HERO, Param::Atk)).1);
    assert_eq!(attack, [25, 30, 30, 25, 20]);
    table.play(debuff);
    assert_eq!(amounts(&table.play(1)), [15]);
}

#[test]
fn a_debuff_has_a_rate_and_only_its_own_effect_removes_it() {
    let mut draft = Draft::mv();
    let [debuff, dispel, cure] =
        [32, 33, 34].map(|code| draft.skill(json!({"effects": [effect(code, 3, 5.0)]})));
    let mut table = draft.start();
    let defence = [debuff, dispel, cure]
        .map(|skill| (table.play(skill), table.state().param(SLIME, Param::Def)).1);
    assert_eq!(defence, [15, 15, 20]);
    draft
        .give("Enemies", 1, &[(12, 3, 0.4)])
        .assert_chance(&[debuff], 0.4, |it| matches!(it, Event::Buffed { .. }));
}

#[test]
fn death_clears_all_and_its_removal_leaves_one_hp() {
    let mut draft = Draft::mv();
    let (_, mark) = draft.state(7, json!({}));
    let doom =
        draft.skill(json!({"scope": 7, "effects": [effect(31, 2, 9.0), effect(21, 1, 1.0)]}));
    let raise = draft.skill(json!({"scope": 9, "effects": [effect(22, 1, 1.0)]}));
    let (mut table, friend) = (draft.with_friend().start(), Seat::new(1));
    table.aim(mark, 1);
    assert!(table.aim(doom, 1).contains(&Event::Falls { who: friend }));
    assert_eq!(
        (table.hp(friend), table.states(friend), table.state().param(friend, Param::Atk)),
        (0, vec![1], 20)
    );
    assert!(table.play(raise).contains(&Event::Revives { who: friend }));
    assert_eq!((table.hp(friend), table.states(friend)), (1, vec![]));
}

#[test]
fn whoever_resists_death_falls_once_it_no_longer_does() {
    let mut draft = Draft::mv();
    let (_, bless) = draft.state(
        1,
        json!({"autoRemovalTiming": 2, "minTurns": 3, "traits": traits(&[(14, 1, 0.0)])}),
    );
    let kill = draft.harm("9999");
    let mut table = draft.start();
    let falls =
        [bless, kill, IDLE].map(|skill| table.play(skill).contains(&Event::Falls { who: SLIME }));
    assert_eq!(falls, [false, false, true]);
}

#[test]
fn growth_and_learning_last() {
    let mut draft = Draft::mv();
    let secret = draft.add("Skills", json!({"stypeId": 1}));
    let study =
        draft.skill(json!({"scope": 11, "effects": [effect(42, 2, 7.0), effect(43, secret, 0.0)]}));
    let mut table = draft.start();
    let offers = |table: &crate::draft::Table| {
        table.fight.moves(table.state()).any(|it| it == Move::Use { skill: secret, target: None })
    };
    assert!(!offers(&table));
    table.play(study);
    assert!(offers(&table));
    assert_eq!(amounts(&table.play(1)), [27]);
}

#[test]
fn equipment_that_a_state_seals_stays_off() {
    let mut draft = Draft::mv();
    draft.add("Weapons", json!({"etypeId": 1, "wtypeId": 1, "params": [0, 0, 30], "traits": traits(&[(34, 0, 1.0)])}));
    let (_, disarm) =
        draft.state(11, json!({"autoRemovalTiming": 2, "traits": traits(&[(54, 1, 0.0)])}));
    let mut table = draft.edit("Actors", 1, json!({"equips": [1]})).start();
    assert_eq!(
        [1, disarm, 1].map(|skill| amounts(&table.play(skill))),
        [vec![50, 50], vec![], vec![20]]
    );
    assert_eq!(table.states(HERO), [0; 0]);
}
