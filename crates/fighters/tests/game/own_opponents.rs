//! The opponents, under rules that they have never seen.

use joute_engine::{
    Arena, Chance, Control, Generator, Level, Opponents, PerSide, Plan, Seat, Teams, simulate,
};
use joute_fighters::{Action, Example, Matchup};

use crate::scene::{Scene, roster, rules};

/// The skill that `hard` uses, and on whom.
fn hard(scene: &Scene) -> (Action, Option<usize>) {
    let chosen = scene.game.hard_move(scene.battle.state());
    (chosen.action, chosen.target.map(Seat::index))
}

#[test]
fn hard_beats_normal_seven_times_in_ten_in_each_worked_game() {
    for game in Example::ALL {
        let rules = std::sync::Arc::new(rules(game.rules()));
        let roster = roster(game.roster(), &rules);
        let draw = |chance: &mut Generator| {
            let member = |_| roster.fighters()[chance.pick(roster.fighters().len())].clone();
            let team: Vec<_> = (0..3).map(member).collect();
            Matchup::new(rules.clone(), Teams::new(team.clone(), team).unwrap(), None)
        };
        let arena = Arena::new(draw, PerSide { left: Level::Hard, right: Level::Normal }, 1);
        let wins = simulate(&arena, &Plan::of(0..2_000), &mut Control::unwatched(2)).wins;
        assert!(wins.left >= 1_400, "{game:?}: {wins:?}");
    }
}

#[test]
fn hard_weighs_a_status_by_what_its_rules_do() {
    let choice = |status: &str| {
        let skills = "|100;0;0|0;0;0;;renfort,cible ennemi,it 3";
        hard(&Scene::own(
            &format!("[statuses.it]\nharmful = true\n{status}"),
            &[skills],
            &["|100;0;0"],
        ))
        .0
    };
    for strong in
        ["turn_start.lose_turn = true", "turn_end.lose = 90", "accuracy = 10", "stats.atk = -90"]
    {
        assert_eq!(choice(strong), Action::Skill(1), "{strong}");
    }
    for weak in
        ["turn_start = { chance = 5, lose_turn = true }", "turn_end.lose = 9", "turn_end.heal = 90"]
    {
        assert_eq!(choice(weak), Action::Skill(0), "{weak}");
    }
}

#[test]
fn hard_raises_the_stat_that_its_formula_reads_and_not_twice_running() {
    let skills = "|100;0;0|0;0;0;;renfort,mag +100 5|0;0;0;;renfort,atk +200 5";
    let mut scene = Scene::own(
        "stats.mag.default = 50\nformulas.default = 'a.mag * power / 100'",
        &[skills],
        &["|100;0;0"],
    );
    assert_eq!(hard(&scene).0, Action::Skill(1));
    scene.round(1, 0);
    assert_eq!(hard(&scene).0, Action::Skill(0));
}

#[test]
fn hard_cleanses_an_ally_only_once_it_suffers() {
    let healer = "|100;0;0|0;0;0;;renfort,cible allie,purge";
    let mut scene =
        Scene::own("", &[healer, "vit=1|100;0;0"], &["vit=200|20;0;0;;poison 15 6|20;0;0"]);
    scene.skill(1, 1);
    assert_eq!(hard(&scene).0, Action::Skill(0));
    scene.actors(2);
    scene.skill(0, 1);
    assert_eq!(hard(&scene), (Action::Skill(1), Some(1)));
}

#[test]
fn hard_keeps_off_thorns_and_lets_a_sleeper_lie() {
    let statuses = "statuses.thorns.taking = { target = 'other', lose = 'damage * 2' }\n\
        statuses.sleep = { harmful = true, turn_start.lose_turn = true, taking.end = true }";
    let scene = Scene::own(statuses, &["|100;0;0"], &["|100;0;0", "passif=thorns|100;0;0"]);
    assert_eq!(hard(&scene).1, Some(1));
    let mut scene =
        Scene::own(statuses, &["|100;0;9;;sleep 4", "vit=99|100;0;0"], &["vit=1|100;0;0"; 2]);
    scene.skill(0, 3);
    assert_eq!(hard(&scene).1, Some(2));
}

#[test]
fn hard_gives_a_status_that_only_a_formula_reads() {
    let rules = "battle.basic_strike = 0\nstatuses.mark.harmful = true\nformulas.default = 'power * (b.mark ? 10 : 1)'";
    let mut scene = Scene::own(rules, &["|5;0;0|0;0;0;;renfort,cible ennemi,mark 5"], &["|10;0;0"]);
    assert_eq!(hard(&scene).0, Action::Skill(1));
    scene.round(1, 1);
    assert_eq!(hard(&scene).0, Action::Skill(0));
}

#[test]
fn hard_renews_nothing_that_has_no_more_to_give() {
    let first_two = |rules: &str, skills: &str, target| {
        let mut scene =
            Scene::own(&format!("formulas.default = 'power'\n{rules}"), &[skills], &["|10;0;0"]);
        let first = hard(&scene).0;
        scene.round(1, target);
        [first, hard(&scene).0]
    };
    let charge = "resources.mp = { max = 10, start = 0 }\nstatuses.it.turn_start.gain.mp = 10";
    let skills = "|20;0;0|0;0;0;;renfort,it 1|600;0;0;;coute mp 10";
    assert_eq!(first_two(charge, skills, 0), [1, 2].map(Action::Skill));
    let skills = "|100;0;0|0;0;0;;renfort,cible ennemi,poison 20 5";
    assert_eq!(first_two("", skills, 1), [1, 0].map(Action::Skill));
    let skills = "|100;0;0|0;0;0;;renfort,it 5";
    assert_eq!(first_two("statuses.it.damage_dealt = 500", skills, 0), [1, 0].map(Action::Skill));
}

#[test]
fn normal_skips_what_it_cannot_pay_for_and_revives() {
    let skills = "|30;0;0|900;0;0;;coute mana 20|0;0;0;;ranime 50";
    let mut scene = Scene::own("resources.mana.max = 25", &[skills, "vit=1"], &["|1000;0;0"]);
    let mut normal = |then: usize| {
        let chosen = scene.game.normal_move(scene.battle.state());
        scene.roll(chosen.action, chosen.target.unwrap().index(), &[]);
        scene.roll(if then == 1 { Action::Skill(0) } else { Action::Strike }, then, &[]);
        chosen.action
    };
    assert_eq!([normal(1), normal(0), normal(0)], [1, 2, 0].map(Action::Skill));
}
