//! Turn order, cooldowns, points, effects and the end of a battle.

use joute_engine::testing::{Roll, Script};
use joute_engine::{Battle, Ending, Level, Luck, Next, Outcome, PerSide, Seat, Side, Silence};
use joute_fighters::{Action, Event, Forecast, Hp, Rules, Stat, Unusable};

use crate::scene::{Scene, dummy, fighter, matchup, pv, roster, rules};

const PLAIN: &str = "1000;1000;100;0;0;100";

fn usable(scene: &Scene, action: Action) -> Result<(), Unusable> {
    scene.game.usable(scene.battle.state(), Seat::new(0), action)
}

fn finish(scene: &mut Scene) -> Ending {
    scene.battle.finish(
        &scene.game,
        &PerSide::<Level>::default(),
        &mut Luck::new(1, 0),
        &mut Silence,
    )
}

#[test]
fn speed_orders_a_round_then_place_then_the_first_side() {
    let rules = Rules::default();
    let text =
        fighter(PLAIN, &[]) + &fighter(&format!("{PLAIN};vit=101"), &[]).replace("F;", "Fast;");
    let game = matchup(&roster(&text, &rules), rules, &["F", "F", "Fast"], &["F", "F"], None);
    let mut coin = Script::new([Roll::Pick { options: 2, index: 1 }]);
    let battle = Battle::start(&game, &mut coin, &mut Silence);
    assert_eq!(
        battle.state().still_to_play().map(Seat::index).collect::<Vec<_>>(),
        [2, 3, 0, 4, 1]
    );
}

#[test]
fn a_change_of_speed_counts_from_the_next_round() {
    let mut scene = Scene::new(&[fighter(PLAIN, &["0;0;0;;vit -50 2"]), dummy()], &[dummy()]);
    scene.skill(0, 2);
    assert_eq!(scene.actor(), 2);
    scene.pass();
    scene.pass();
    assert_eq!(
        scene.battle.state().still_to_play().map(Seat::index).collect::<Vec<_>>(),
        [0, 1, 2]
    );
}

#[test]
fn cooldowns_of_zero_and_one_mean_every_turn_and_two_every_other() {
    let mut scene = Scene::new(&[fighter(PLAIN, &["1;0;0", "1;0;1", "1;0;2"])], &[dummy()]);
    for skill in [0, 0, 1, 1, 2] {
        scene.round(skill, 1);
    }
    assert_eq!(usable(&scene, Action::Skill(2)), Err(Unusable::CoolingDown { turns: 1 }));
    scene.round(0, 1);
    assert_eq!(usable(&scene, Action::Skill(2)), Ok(()));
}

#[test]
fn with_every_skill_on_cooldown_the_basic_strike_remains() {
    let mut scene =
        Scene::new(&[fighter(PLAIN, &["0;0;9", "0;0;9", "0;0;9", "0;0;9;45"])], &[dummy()]);
    for skill in 0..4 {
        scene.round(skill, 1);
    }
    assert_eq!(
        scene.moves().iter().map(|legal| legal.action).collect::<Vec<_>>(),
        [Action::Strike]
    );
    let blocked = Unusable::CoolingDownAndNeedsPoints { turns: 8, has: 0, needs: 45 };
    assert_eq!(usable(&scene, Action::Skill(3)), Err(blocked));
    scene.pass();
    assert_eq!((scene.seat(1).hp, scene.seat(0).points), (pv(99_980.0), 0));
}

#[test]
fn points_stop_at_the_ceiling_and_the_ultimate_leaves_the_rest() {
    let mut scene = Scene::new(&[fighter(PLAIN, &[])], &[dummy()]);
    let mut held = Vec::new();
    for skill in [0, 1, 2, 1] {
        scene.round(skill, 1);
        held.push(scene.seat(0).points);
    }
    assert_eq!(usable(&scene, Action::Skill(3)), Err(Unusable::NeedsPoints { has: 70, needs: 80 }));
    for skill in [0, 0, 0, 1, 3] {
        scene.round(skill, 1);
        held.push(scene.seat(0).points);
    }
    assert_eq!(held, [15, 40, 45, 70, 85, 100, 115, 120, 40]);
}

#[test]
fn a_fighter_at_exactly_zero_has_no_turn_and_is_no_target() {
    let victim = fighter("100;500;100;0;0;100", &[]);
    let healer = fighter(PLAIN, &["50;0;0;;soin"]);
    let mut scene = Scene::new(&[fighter(PLAIN, &["100;0;0"])], &[victim, healer]);
    let events = scene.skill(0, 1);
    assert_eq!(events.last(), Some(&Event::KnockedOut { target: Seat::new(1) }));
    for actor in [2, 0] {
        assert_eq!(scene.actor(), actor);
        assert!(scene.moves().iter().all(|legal| legal.target != Some(Seat::new(1))));
        scene.pass();
    }
}

#[test]
fn reports_count_neither_overkill_nor_overhealing() {
    let attacker = fighter("990;1000;900;0;0;100", &["100;0;0", "100;0;0;;soin"]);
    let mut scene = Scene::new(&[attacker], &[fighter("10;10;0;0;0;100", &[])]);
    assert!(
        matches!(scene.round(1, 0)[1], Event::Healed { amount, hp, .. } if (amount, hp) == (pv(10.0), pv(1000.0)))
    );
    assert!(
        matches!(scene.skill(0, 1)[1], Event::Hit { damage, hp: Hp::ZERO, .. } if damage == pv(10.0))
    );
}

#[test]
fn a_dodge_spares_the_target_but_the_caster_keeps_points_and_boosts() {
    let attacker =
        fighter("1000;1000;100;0;50;200", &["100;Feu;0;;brulure 10 2,def -10 2,atk +50 1"]);
    let mut scene = Scene::new(&[attacker], &[fighter("1000;1000;0;10;0;100;esq=30", &[])]);
    let before = scene.seat(1);
    scene.roll(Action::Skill(0), 1, &[(30, true)]);
    assert_eq!((scene.seat(1), scene.stat(1, Stat::Defense)), (before, 10));
    assert_eq!((scene.seat(0).points, scene.stat(0, Stat::Attack)), (15, 150));
}

#[test]
fn a_zone_rolls_for_each_enemy_in_team_order() {
    let attacker = fighter("1000;1000;100;0;50;200", &["100;0;0;;zone"]);
    let dodger = |chance| fighter(&format!("1000;1000;0;0;0;100;esq={chance}"), &[]);
    let mut scene = Scene::new(&[attacker], &[dodger(10), dodger(20), dodger(0)]);
    assert_eq!(scene.moves().iter().filter(|legal| legal.action == Action::Skill(0)).count(), 1);
    scene.roll(Action::Skill(0), 0, &[(10, true), (20, false), (50, true), (50, false)]);
    assert_eq!([1, 2, 3].map(|seat| scene.seat(seat).hp), [1000.0, 800.0, 900.0].map(pv));
}

#[test]
fn the_larger_shield_stays_and_absorbs_hits_but_not_burns() {
    let guard = fighter(PLAIN, &["80;0;0;;bouclier", "30;0;0;;bouclier"]);
    let mut scene = Scene::new(&[guard], &[fighter(PLAIN, &["30;0;0;;brulure 7 1", "100;0;0"])]);
    scene.skill(0, 0);
    scene.skill(0, 0);
    scene.skill(1, 0);
    assert_eq!((scene.seat(0).shield, scene.seat(0).hp), (pv(50.0), pv(993.0)));
    scene.skill(1, 0);
    assert_eq!((scene.seat(0).shield, scene.seat(0).hp), (Hp::ZERO, pv(943.0)));
}

#[test]
fn a_burn_uses_the_attack_at_the_hit_and_a_new_one_replaces_it() {
    let attacker = fighter(PLAIN, &["0;0;0;;brulure 10 3,atk +100 9", "0;0;0;;brulure 1 1"]);
    let mut scene = Scene::new(&[attacker], &[fighter("1000;1000;0;500;0;100", &[])]);
    let left = [0, 2, 1, 2].map(|skill| {
        scene.round(skill, 1);
        scene.seat(1).hp
    });
    assert_eq!(left, [990.0, 980.0, 978.0, 978.0].map(pv));
}

#[test]
fn a_burn_that_fells_the_last_fighter_ends_the_battle_there() {
    let attacker = fighter(PLAIN, &["0;0;0;;brulure 50 2"]);
    let mut scene = Scene::new(&[attacker, dummy()], &[fighter("50;50;100;0;0;100", &[])]);
    let events = scene.skill(0, 2);
    assert_eq!(events.last(), Some(&Event::KnockedOut { target: Seat::new(2) }));
    assert_eq!(scene.battle.next(), Next::End(Ending::Decided(Outcome::Win(Side::Left))));
    assert_eq!(scene.battle.round(), 1);
}

#[test]
fn a_boost_does_not_count_the_turn_under_way() {
    let mut scene = Scene::new(&[fighter(PLAIN, &["0;0;0;;renfort,atk +25 2"])], &[dummy()]);
    let attacks = [0, 1, 1].map(|skill| {
        scene.round(skill, 1);
        scene.stat(0, Stat::Attack)
    });
    assert_eq!(attacks, [125, 125, 100]);
}

#[test]
fn modifiers_of_different_sources_add_up_within_bounds() {
    let skills = ["0;0;0;;def -70 9,esq +60 9", "0;0;0;;def -70 9,esq +60 9"];
    let mut scene = Scene::new(&[fighter(PLAIN, &skills)], &[fighter("1000;1000;0;15;0;100", &[])]);
    scene.skill(0, 1);
    assert_eq!(scene.stat(1, Stat::Defense), 5, "4.5 rounds up");
    scene.roll(Action::Strike, 0, &[(60, true)]);
    scene.skill(1, 1);
    assert_eq!((scene.stat(1, Stat::Defense), scene.stat(0, Stat::Dodge)), (0, 100));
}

#[test]
fn a_zone_boost_reaches_the_whole_team_and_a_heal_boosts_its_receiver() {
    let leader = fighter(PLAIN, &["0;0;0;;renfort,zone,vit +10 5", "1;0;0;;soin,vit +5 5"]);
    let mut scene = Scene::new(&[leader, dummy()], &[dummy()]);
    scene.round(0, 0);
    scene.skill(1, 1);
    assert_eq!([0, 1, 2].map(|seat| scene.stat(seat, Stat::Speed)), [110, 115, 100]);
}

#[test]
fn healers_who_outheal_each_other_draw_at_the_round_limit() {
    let healer = || [fighter(PLAIN, &["900;0;0;;soin"])];
    let mut scene = Scene::new(&healer(), &healer());
    assert_eq!((finish(&mut scene), scene.battle.round()), (Ending::RoundLimit, 1_000));
    let mut short = Scene::under(rules("battle.max_rounds = 3"), &healer(), &healer());
    assert_eq!((finish(&mut short), short.seat(0).hp), (Ending::RoundLimit, pv(940.0)));
}

#[test]
fn fighters_without_attack_draw_at_once() {
    let scene = Scene::new(&[dummy()], &[dummy()]);
    assert_eq!((scene.battle.next(), scene.battle.round()), (Next::End(Ending::Deadlock), 1_000));
}

fn modifiers(scene: &Scene, seat: usize) -> Vec<i16> {
    scene.battle.state().modifiers(Seat::new(seat)).map(|modifier| modifier.percent).collect()
}

#[test]
fn a_modifier_that_has_ended_leaves_no_trace() {
    let mut scene = Scene::new(&[fighter(PLAIN, &["0;0;0;;def -20 2"])], &[dummy()]);
    let before = scene.seat(1);
    scene.round(0, 1);
    assert_eq!([modifiers(&scene, 0), modifiers(&scene, 1)], [vec![], vec![-20]]);
    scene.round(1, 1);
    assert_eq!((scene.seat(1), modifiers(&scene, 1)), (before, vec![]));
}

#[test]
fn modifiers_go_with_a_fighter_who_is_out() {
    let striker = fighter(PLAIN, &["0;0;0;;def -20 9", "1000;0;0"]);
    let mut scene = Scene::new(&[striker], &[fighter("10;10;0;0;0;100", &[]), dummy()]);
    scene.round(0, 1);
    scene.round(1, 1);
    assert_eq!(modifiers(&scene, 1), [0; 0]);
}

#[test]
fn nothing_follows_the_last_knock_out() {
    let striker = fighter(PLAIN, &["0;0;0;;renfort,def +10 1", "1000;0;0;;atk +10 1"]);
    let mut scene = Scene::new(&[striker], &[fighter("10;10;0;0;0;100", &[])]);
    assert_eq!(scene.game.first(), Some(Side::Left));
    scene.round(0, 0);
    assert_eq!(scene.skill(1, 1).last(), Some(&Event::KnockedOut { target: Seat::new(1) }));
}

#[test]
fn a_forecast_has_no_critical_hit_where_none_can_come() {
    let scene = Scene::new(&[fighter("1000;1000;100;0;0;200", &[])], &[dummy()]);
    let forecasts = scene.game.forecast(scene.battle.state(), scene.moves()[0]);
    assert!(matches!(forecasts[..], [(_, Forecast::Hit { critical: None, .. })]), "{forecasts:?}");
}
