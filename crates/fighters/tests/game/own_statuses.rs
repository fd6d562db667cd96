//! Statuses that no Rust knows, each written in a rules file and worked out by hand.

use joute_engine::{Ending, Next, Outcome, Seat};
use joute_fighters::{Action, Event, Forecast, Hp, Stat};

use crate::scene::{Scene, pv};

fn under(status: &str, left: &[&str], right: &[&str]) -> Scene {
    Scene::own(
        &format!("resources.rage = {{ max = 9, start = 0 }}\n[statuses.it]\n{status}"),
        left,
        right,
    )
}

#[test]
fn a_bleed_stacks_up_to_its_limit() {
    let bleed = "harmful = true\nstacks = 3\nturn_start.lose = 'P * stacks'";
    let mut scene = under(bleed, &["|0;0;0;;it 10 2"], &[""]);
    let health = [0; 4].map(|_| (scene.round(0, 1), scene.health()[1]).1);
    assert_eq!(health, [990.0, 970.0, 940.0, 910.0]);
}

#[test]
fn a_hit_ends_a_sleep_but_not_the_hit_that_gives_it() {
    let sleep = "harmful = true\nturn_start.lose_turn = true\ntaking.end = true";
    let mut scene = under(sleep, &["|0;0;0;;renfort,atk +1 1|10;0;0;;it 9|10;0;0"], &[""]);
    scene.skill(1, 1);
    assert_eq!(scene.actors(3), [0, 0, 0]);
    scene.skill(2, 1);
    assert_eq!(scene.actor(), 1);
}

#[test]
fn blindness_multiplies_accuracy() {
    let mut scene = under("accuracy = 50", &["passif=it|100;0;0;;precision 80"], &[""]);
    scene.roll(Action::Skill(0), 1, &[(40, false)]);
    scene.pass();
    scene.roll(Action::Strike, 1, &[(50, true)]);
    assert_eq!(scene.health()[1], 980.0);
}

#[test]
fn thorns_return_a_share_of_the_damage_and_can_fell_the_attacker_between_hits() {
    let thorns = "taking = { target = 'other', lose = 'damage * P / 100' }";
    let mut scene = under(thorns, &["|100;0;0;;coups 5", ""], &["passif=it 400"]);
    scene.skill(0, 2);
    assert_eq!((scene.health(), scene.actor()), (vec![0.0, 1000.0, 700.0], 2));
}

#[test]
fn invulnerability_lasts_until_its_bearers_next_turn_ends() {
    let mut scene = under("damage_taken = 0", &["|0;0;0;;renfort,it 1|0;0;0"], &["|100;0;0"]);
    let health =
        [0, 1].map(|skill| (scene.skill(skill, 1), scene.skill(0, 0), scene.health()[0]).2);
    assert_eq!(health, [1000.0, 900.0]);
}

#[test]
fn attack_rises_below_half_pv_only() {
    let fury = "while = 'a.pv < a.pvmax / 2'\nstats.atk = 'P'";
    let mut scene = under(fury, &["|500;0;0|1;0;0"], &["passif=it 50|0;0;0|1;0;0;;soin"]);
    scene.skill(0, 1);
    assert_eq!(scene.stat(1, Stat::Attack), 100);
    scene.skill(0, 0);
    scene.skill(1, 1);
    assert_eq!(scene.stat(1, Stat::Attack), 150);
    scene.skill(1, 1);
    assert_eq!((scene.health()[1], scene.stat(1, Stat::Attack)), (500.5, 100));
}

#[test]
fn a_status_that_reads_the_stat_that_it_changes_reads_it_without_statuses() {
    let scene = under("while = 'a.atk < 101'\nstats.atk = 'a.atk / 4'", &["passif=it"], &[""]);
    assert_eq!(scene.stat(0, Stat::Attack), 125);
}

#[test]
fn a_knock_out_grants_an_extra_turn() {
    let mut scene = under("knock_out.extra_turn = true", &["passif=it|500;0;0"], &["", ""]);
    assert_eq!(scene.actors(6), [0, 1, 2, 0, 0, 2]);
}

#[test]
fn allies_get_a_bonus_when_one_of_them_falls() {
    let grief = "ally_knock_out.give = 'atk +40 3'";
    let mut scene = under(grief, &["passif=it|1000;0;0"], &["passif=it", "passif=it", ""]);
    scene.skill(0, 1);
    assert_eq!([0, 2, 3].map(|seat| scene.stat(seat, Stat::Attack)), [100, 140, 100]);
}

#[test]
fn one_fatal_blow_is_survived_and_not_two() {
    let mut scene = under("falling = { heal = 1, end = true }", &["|5000;0;0"], &["passif=it"]);
    scene.round(0, 1);
    assert_eq!(scene.health()[1], 1.0);
    scene.skill(0, 1);
    assert_eq!(scene.health()[1], 0.0);
}

#[test]
fn a_last_blow_that_leaves_nobody_is_a_draw() {
    let mut scene =
        under("falling = { target = 'enemies', lose = 'b.pv' }", &["|5000;0;0"], &["passif=it"]);
    scene.skill(0, 1);
    assert_eq!(scene.battle.next(), Next::End(Ending::Decided(Outcome::Draw)));
}

#[test]
fn each_other_moment_comes_when_it_says() {
    let status = "battle_start = { target = 'allies', shield = 'b.pvmax / 100' }\n\
        dealing.gain.rage = 1\nreaction.gain.rage = 4\n\
        turn_end = { if = 'a.rage > 5', chance = 25, target = 'enemies', lose = 'a.rage' }";
    let mut scene = under(status, &["passif=it|0;Eau;0|0;Feu;0"], &["|0;0;0;;renfort,atk +1 1"]);
    assert_eq!([0, 1].map(|seat| scene.seat(seat).shield), [pv(10.0), pv(0.0)]);
    scene.skill(0, 1);
    scene.skill(0, 1);
    scene.roll(Action::Skill(1), 1, &[(25, true)]);
    assert_eq!((scene.seat(0).resources[0], scene.health()[1]), (6, 994.0));
}

#[test]
fn an_immunity_follows_a_status_for_so_many_moves() {
    let mut scene = under(
        "harmful = true\nimmunity = 2\nturn_start.lose_turn = true",
        &["|0;0;0;;it 1"],
        &[""],
    );
    assert_eq!(scene.actors(7), [0, 0, 1, 0, 1, 0, 0]);
}

#[test]
fn an_embedded_status_can_be_changed_key_by_key() {
    let mut scene =
        Scene::own("statuses.burn.turn_start.lose = 'P * 2'", &["|0;0;0;;brulure 10 2"], &[""]);
    scene.skill(0, 1);
    assert_eq!(scene.health()[1], 980.0);
}

#[test]
fn triggers_that_loop_stop_at_the_stated_limits() {
    let hits =
        |events: Vec<Event>| events.iter().filter(|it| matches!(it, Event::Hit { .. })).count();
    let mut scene = under("dealing = { target = 'other', strike = 1 }", &["passif=it"], &[""]);
    assert_eq!(hits(scene.skill(0, 1)), 1 + 4);

    let mut scene = under("dealing = { target = 'enemies', strike = 0 }", &["passif=it"], &[""; 8]);
    assert_eq!(hits(scene.skill(0, 1)), 1 + 256 * 8);

    let mut scene = under("turn_end.extra_turn = true", &["passif=it"], &[""]);
    assert_eq!(scene.actors(19), [vec![0; 17], vec![1, 0]].concat());
}

#[test]
fn a_status_sets_nothing_off_unless_its_while_holds() {
    let status = "while = 'a.pv < 500'\nturn_start.heal = 10";
    let mut scene = under(status, &["|300;0;0"], &["passif=it|0;0;0"]);
    scene.round(0, 1);
    assert_eq!(scene.battle.state()[Seat::new(1)].hp, Hp::whole(700));
    scene.round(0, 1);
    assert_eq!(scene.battle.state()[Seat::new(1)].hp, Hp::whole(410));
}

#[test]
fn a_forecast_follows_what_one_hit_does_to_the_next() {
    let rules =
        "statuses.it = { harmful = true, stacks = 9 }\nformulas.default = 'power * (1 + b.it)'";
    let scene = Scene::own(rules, &["|10;0;0;;coups 3,it 2"], &[""]);
    let forecast = scene.game.forecast(scene.battle.state(), scene.moves()[1])[0].1;
    assert!(
        matches!(forecast, Forecast::Hit { total, .. } if total == Hp::whole(10 + 20 + 30)),
        "{forecast:?}"
    );
}
