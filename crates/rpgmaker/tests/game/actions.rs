//! Order, scopes, costs, and who steps in.

use joute_engine::{Game, Next, Outcome, Seat, Side};
use joute_rpgmaker::{Ai, Event, Move};
use serde_json::json;

use crate::draft::{Draft, HERO, IDLE, SLIME, amounts, effect, targets, uses};

#[test]
fn speed_is_agility_and_a_roll_and_ties_go_to_the_party() {
    let mut draft = Draft::mv();
    // The hero has 50 and a roll below 17. The slime has 60 and a roll below 20.
    draft.files["Enemies"][1]["params"][6] = json!(60);
    let firsts = draft.sample(&[IDLE], |events| uses(events)[0].0 == 0);
    let share = firsts.iter().filter(|&&it| it).count() as f64 / 2_000.0;
    assert!((share - 28.0 / 340.0).abs() < 0.02, "{share}");

    let quick = draft.skill(json!({"speed": 29}));
    draft.give("Actors", 1, &[(33, 0, 29.0)]);
    for skill in [quick, 1] {
        assert!(draft.sample(&[skill], |events| uses(events)[0].0 == 0).iter().all(|&it| it));
    }
}

#[test]
fn several_actions_go_at_the_speed_of_the_slowest() {
    let mut draft = Draft::mv();
    let slow = draft.skill(json!({"speed": -100}));
    let mut table = draft.give("Actors", 1, &[(61, 0, 1.0)]).start();
    table.play(1);
    assert_eq!(uses(&table.play(slow)), [(1, IDLE), (0, 1), (0, slow)]);
}

#[test]
fn each_extra_action_has_its_own_chance() {
    let mut draft = Draft::mv();
    draft.give("Enemies", 1, &[(61, 0, 0.5), (61, 0, 0.5)]);
    let counts = draft.sample(&[IDLE], |events| uses(events).len() - 1);
    let of = |count| counts.iter().filter(|&&it| it == count).count();
    assert!(of(1).abs_diff(500) < 80 && of(2).abs_diff(1_000) < 90 && of(3).abs_diff(500) < 80);
}

#[test]
fn attack_times_only_repeat_the_attack() {
    let mut draft = Draft::mv();
    let skill = draft.harm("5");
    let mut table = draft.give("Actors", 1, &[(34, 0, 1.5), (34, 0, 1.0)]).start();
    assert_eq!((amounts(&table.play(1)), amounts(&table.play(skill))), (vec![20; 3], vec![5]));
}

#[test]
fn only_mz_lets_a_trait_replace_the_attack() {
    for (mut draft, hp) in [(Draft::mv(), 980), (Draft::mz(), 993)] {
        let skill = draft.harm("7");
        let fight = draft.give("Actors", 1, &[(35, skill, 0.0)]).fight();
        let story = fight.battle(Ai::Attack, 1, 0, &joute_engine::Control::unwatched(1)).unwrap();
        assert!(matches!(story.entries[1].event, Event::Hits { after, .. } if after == hp));
    }
}

#[test]
fn each_scope_reaches_its_own() {
    let reached = |mut draft: Draft, scope: u32| {
        let kill = draft.skill(json!({"scope": 7, "damage": {"type": 1, "formula": "9999"}}));
        let skill = draft.skill(json!({"scope": scope, "damage": {"type": 4, "formula": "1"}}));
        let mut table = draft.with_friend().slimes(2).start();
        table.aim(kill, 1);
        table.play(IDLE);
        targets(&table.aim(skill, if scope == 1 { 3 } else { 1 }))
    };
    let expected: [(u32, &[usize]); 11] = [
        (0, &[]),
        (1, &[3]),
        (2, &[2, 3]),
        (7, &[0]),
        (8, &[0]),
        (9, &[1]),
        (10, &[1]),
        (11, &[0]),
        (12, &[1]),
        (13, &[0, 1]),
        (14, &[2, 3, 0]),
    ];
    for (scope, seats) in expected {
        assert_eq!(reached(Draft::mz(), scope), seats, "scope {scope}");
        assert_eq!(
            reached(Draft::mv(), scope),
            if scope < 12 { seats } else { &[] },
            "scope {scope}"
        );
    }
    assert_eq!([3, 4, 5, 6].map(|scope| reached(Draft::mv(), scope).len()), [1, 2, 3, 4]);
}

#[test]
fn a_dead_target_gives_way_to_the_first_but_not_within_an_action() {
    let mut draft = Draft::mv();
    let kill = draft.skill(json!({"repeats": 2, "damage": {"type": 1, "formula": "9999"}}));
    let mut table = draft.with_friend().slimes(3).start();
    table.aim(kill, 4);
    assert_eq!(targets(&table.aim(1, 4)), [4, 2]);
}

#[test]
fn enemies_aim_by_the_target_rate() {
    let mut draft = Draft::mv();
    draft.with_friend().slime_uses(1).give("Actors", 2, &[(23, 0, 3.0)]);
    draft.assert_chance(&[IDLE, IDLE], 0.75, |it| targets(&[*it]) == [1]);
    draft.give("Actors", 1, &[(23, 0, 0.0)]);
    draft.assert_chance(&[IDLE, IDLE], 0.0, |it| targets(&[*it]) == [0]);
}

#[test]
fn a_counter_replaces_a_blow_and_a_reflection_turns_a_spell() {
    let mut draft = Draft::mv();
    let spell = draft.skill(json!({"hitType": 2, "damage": {"type": 1, "formula": "70"}}));
    let certain = draft.harm("5");
    let (_, stun) = draft.state(1, json!({"restriction": 4}));
    let mut table = draft.give("Enemies", 1, &[(22, 5, 1.0), (22, 6, 1.0), (21, 2, 2.0)]).start();
    let hp = [1, spell, certain, stun, 1]
        .map(|skill| (table.play(skill), [table.hp(HERO), table.hp(SLIME)]).1);
    assert_eq!(hp, [[960, 1_000], [890, 1_000], [890, 995], [890, 995], [890, 975]]);
}

#[test]
fn a_reflected_drain_feeds_the_reflector() {
    let mut draft = Draft::mv();
    let (wound, drain) = (
        draft.harm("500"),
        draft.skill(json!({"hitType": 2, "damage": {"type": 5, "formula": "70"}})),
    );
    let mut table = draft.give("Enemies", 1, &[(22, 5, 1.0)]).start();
    table.play(wound);
    table.play(drain);
    assert_eq!([table.hp(HERO), table.hp(SLIME)], [930, 570]);
}

#[test]
fn a_substitute_covers_a_friend_under_a_quarter_of_its_hp_except_from_certain_hits() {
    let mut draft = Draft::mv();
    let (wound, scratch) = (draft.harm("750"), draft.harm("1"));
    let mut table = draft.slimes(2).give("Enemies", 1, &[(62, 2, 0.0)]).start();
    assert_eq!([wound, 1, 1, scratch].map(|skill| targets(&table.aim(skill, 2))[0]), [2, 2, 1, 2]);
}

#[test]
fn the_menu_lacks_what_is_sealed_unpaid_unlisted_or_needs_another_weapon() {
    let mut draft = Draft::mv();
    let cheap = draft.skill(json!({"mpCost": 201}));
    let sealed = draft.skill(json!({}));
    for changes in [
        json!({"mpCost": 202}),
        json!({"stypeId": 2}),
        json!({"stypeId": 3}),
        json!({"occasion": 2}),
        json!({"requiredWtypeId1": 1}),
        json!({"effects": [effect(41, 0, 0.0)]}),
    ] {
        draft.skill(changes);
    }
    draft.give("Actors", 1, &[(23, 4, 0.5), (44, sealed, 0.0), (41, 3, 0.0), (42, 3, 0.0)]);
    let mut table = draft.start();
    let aimed = |skill| Move::Use { skill, target: Some(SLIME) };
    let moves: Vec<_> = table.fight.moves(table.state()).collect();
    assert_eq!(moves, [aimed(1), Move::Use { skill: 2, target: None }, aimed(cheap), Move::Auto]);
    table.play(cheap);
    assert_eq!(table.gauges(HERO)[1], 0);
}

#[test]
fn a_troop_that_escapes_is_beaten() {
    let mut draft = Draft::mv();
    let flee = draft.skill(json!({"scope": 11, "effects": [effect(41, 0, 0.0)]}));
    let mut table = draft.slime_uses(flee).start();
    assert!(table.play(IDLE).contains(&Event::Escapes { who: SLIME }));
    assert!(
        matches!(table.battle.next(), Next::End(end) if end.outcome() == Outcome::Win(Side::Left))
    );
}

#[test]
fn a_battle_is_a_draw_after_100_turns() {
    let mut draft = Draft::mv();
    draft.files["Enemies"][1]["params"][0] = json!(2_001);
    let summary = draft.simulate(Ai::Attack, 1);
    assert_eq!((summary.wins.draw, summary.rounds), (1, 100));
    draft.files["Enemies"][1]["params"][0] = json!(2_000);
    assert_eq!(draft.simulate(Ai::Attack, 1).wins.left, 1);
}

#[test]
fn each_confusion_attacks_its_own_side() {
    for (restriction, on_the_hero) in [(1, 1.0), (2, 0.5), (3, 0.0)] {
        let mut draft = Draft::mv();
        let (_, daze) = draft.state(1, json!({"restriction": restriction}));
        let is_by_the_slime = |it: &Event, at: Seat| matches!(it, Event::Hits { user: SLIME, target, .. } if *target == at);
        draft.assert_chance(&[daze, IDLE], on_the_hero, |it| is_by_the_slime(it, HERO));
        draft.assert_chance(&[daze, IDLE], 1.0 - on_the_hero, |it| is_by_the_slime(it, SLIME));
    }
}
