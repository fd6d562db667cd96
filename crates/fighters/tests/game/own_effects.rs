//! A designer's own stats, formulas, orders of turns and effects, each worked out by hand.

use joute_engine::testing::{Roll, Script};
use joute_engine::{Battle, Ending, Game, Level, Luck, Next, PerSide, Seat, Silence};
use joute_fighters::{Action, Event, Hp, Stat, Unusable};

use crate::scene::{Scene, pv};

const MANA: &str = "resources.mana = { max = 25, regen = 3 }";

fn usable(scene: &Scene, skill: u8) -> Result<(), Unusable> {
    scene.game.usable(scene.battle.state(), Seat::new(scene.actor()), Action::Skill(skill))
}

fn targets(scene: &Scene, skill: u8) -> Vec<Option<usize>> {
    let moves = scene.moves().into_iter().filter(|legal| legal.action == Action::Skill(skill));
    moves.map(|legal| legal.target.map(Seat::index)).collect()
}

fn pick(options: usize, index: usize) -> Script {
    Script::new([Roll::Pick { options, index }])
}

#[test]
fn a_fighter_has_up_to_sixteen_skills_and_its_ultimate_is_the_one_marked() {
    let skills = format!("|300;0;0;30;ultime{}", "|10;0;3".repeat(15));
    let mut scene = Scene::own("", &[&skills], &[""]);
    assert_eq!(usable(&scene, 0), Err(Unusable::NeedsPoints { has: 0, needs: 30 }));
    scene.round(15, 1);
    assert_eq!(usable(&scene, 15), Err(Unusable::CoolingDown { turns: 2 }));
    scene.round(1, 1);
    assert_eq!(scene.seat(0).points, 5 + 25);
    assert!(matches!(scene.skill(0, 1)[0], Event::Moved { is_ultimate: true, points: 0, .. }));
}

#[test]
fn without_a_basic_strike_whoever_has_no_usable_skill_passes() {
    let mut scene = Scene::own("battle.basic_strike = false", &["|100;0;2"], &[""]);
    assert_eq!(scene.moves().len(), 1);
    scene.skill(0, 1);
    assert!(scene.skill(0, 0).contains(&Event::Passed { actor: Seat::new(0) }));
    assert_eq!(scene.actors(2), [1, 0]);
}

#[test]
fn gauges_give_turns_in_the_order_in_which_they_fill() {
    let gauge = |left, right| Scene::own("battle.order = 'gauge'", left, right);
    // Seat 0 is full at a half and at the end of each round, seat 2 at the end of every other.
    let mut scene = gauge(&["vit=200"], &["vit=100", "vit=50"]);
    assert_eq!(scene.actors(7), [0, 0, 1, 0, 0, 1, 2]);
    assert_eq!(scene.battle.round(), 3);
    // They fill at 2/3, 4/3 and 2, against 1/1.2 and 2/1.2.
    assert_eq!(gauge(&["vit=120"], &["vit=150"]).actors(5), [1, 0, 1, 0, 1]);
    // A round may have more turns than the queue has room for.
    let mut scene = gauge(&["vit=4000"], &["vit=100"]);
    assert_eq!(scene.actors(41), [vec![0; 40], vec![1]].concat());
    // A slowed gauge gains less from the next round on.
    let mut scene = gauge(&["|0;0;0;;vit -50 9"], &[""]);
    assert_eq!(scene.actors(5), [0, 1, 0, 0, 1]);
}

#[test]
fn the_fastest_gauges_do_not_make_a_battle_endless() {
    let rules =
        "battle = { order = 'gauge', max_rounds = 10000, basic_strike = 0, skills = 'any' }";
    let team = vec!["F;9;9;1;0;0;100;vit=10000\nS;;0;0;0".to_owned(); 8];
    let Scene { game, mut battle } = Scene::under(crate::scene::rules(rules), &team, &team);
    assert_eq!(game.round_limit(), 200_000 / 1_600);
    let ending =
        battle.finish(&game, &PerSide::<Level>::default(), &mut Luck::new(1, 0), &mut Silence);
    assert_eq!(ending, Ending::RoundLimit);
}

#[test]
fn a_formula_is_multiplied_by_every_factor_then_rounded_once() {
    let rules = "battle.variance = 10\nbattle.rounding = 'whole'\nstats.mag.default = 7\n\
        formulas.sort = 'a.mag * power / 100 - b.mag'";
    let fighter =
        |options: &str, skills: &str| format!("F;1000;1000;0;0;50;150;{options}\n{skills}");
    let mage = fighter("mag=30", "A;;100;Eau;0\nB;;150;Feu;0;;formule sort\nC;;0;0;0\nD;;0;0;0");
    let target = fighter("res.feu=30;vit=1", "A;;0;0;0\nB;;0;0;0\nC;;0;0;0\nD;;0;0;0");
    let mut scene = Scene::under(crate::scene::rules(rules), &[mage.clone(), mage], &[target]);
    let luck = |success, index| {
        Script::new([Roll::Percent { chance: 50, success }, Roll::Pick { options: 21, index }])
    };
    scene.script(Action::Skill(0), 2, luck(false, 0));
    scene.script(Action::Skill(1), 2, luck(true, 17));
    // (45 - 7) × 1.5 × 1.5 × 0.7 × 1.07 = 64.0395
    assert_eq!(scene.health()[2], 1000.0 - 64.0);
}

#[test]
fn the_usual_formula_stays_exact_under_a_weakness_a_variance_and_whole_rounding() {
    let mut scene = Scene::own("battle.variance = 10", &["|33;Feu;0"], &["res.feu=-50"]);
    scene.script(Action::Skill(0), 1, pick(21, 1));
    assert_eq!(scene.health()[1], 1000.0 - 45.05, "33 × 1.5 × 0.91 = 45.045");
    let mut scene = Scene::own("battle.rounding = 'whole'", &["|33;Feu;0"], &["res.feu=-50"]);
    scene.skill(0, 1);
    assert_eq!(scene.health()[1], 1000.0 - 50.0, "49.5 goes up");
}

#[test]
fn a_formula_below_zero_or_without_a_value_gives_nothing_and_an_infinite_one_fells() {
    for (formula, left) in
        [("b.def - a.atk", 1000.0), ("b.def / b.def", 1000.0), ("1 / b.def", 0.0)]
    {
        let mut scene = Scene::own(&format!("formulas.default = '{formula}'"), &[""], &[""]);
        scene.skill(0, 1);
        assert_eq!(scene.health()[1], left, "{formula}");
    }
}

#[test]
fn a_formula_gives_a_heal_or_a_shield_and_reads_stats_as_they_stand() {
    let rules = "stats.mag = {}\nformulas.f = 'a.mag + (b.pvmax - b.pv) / 2'";
    let skills = "mag=30|0;0;0;;renfort,mag +20 2|0;0;0;;soin,formule f|0;0;0;;bouclier,formule f";
    let mut scene = Scene::own(rules, &[skills], &["|200;0;0"]);
    scene.skill(0, 0);
    scene.skill(0, 0);
    assert_eq!(scene.stat(0, Stat::Own(0)), 36);
    scene.skill(1, 0);
    assert_eq!(scene.health()[0], 800.0 + 36.0 + 100.0);
    scene.pass();
    scene.skill(2, 0);
    assert_eq!(scene.seat(0).shield, pv(36.0 + 42.0));
}

#[test]
fn a_cost_is_needed_and_spent_and_a_resource_returns_up_to_its_own_most() {
    let mut scene = Scene::own(MANA, &["mana=20|0;0;0|100;0;0;;coute mana 12"], &[""]);
    scene.round(1, 1);
    assert!(matches!(usable(&scene, 1), Err(Unusable::NeedsResource { has: 11, needs: 12, .. })));
    let held = [0; 4].map(|_| (scene.round(0, 1), scene.seat(0).resources[0]).1);
    assert_eq!((held, scene.seat(1).resources[0]), ([14, 17, 20, 20], 25));
}

#[test]
fn accuracy_is_rolled_for_each_hit_before_any_dodge() {
    let mut scene = Scene::own("", &["|100;0;0;;precision 70,coups 3"], &["esq=20"]);
    let rolls = [(70, false), (70, true), (20, true), (70, true), (20, false)];
    scene.roll(Action::Skill(0), 1, &rolls);
    assert_eq!(scene.health()[1], 900.0);
}

#[test]
fn hits_stop_when_the_target_falls_and_a_drain_counts_what_was_really_lost() {
    let mut scene =
        Scene::own("", &["vit=1|400;0;0;;coups 5,drain 50"], &["|900;0;0", "|50;0;0;;bouclier"]);
    scene.skill(0, 0);
    scene.skill(0, 1);
    let events = scene.skill(0, 1);
    assert_eq!(events.iter().filter(|event| matches!(event, Event::Hit { .. })).count(), 3);
    // The shield's 50 and the overkill give nothing: half of 350, 400 and 250.
    assert_eq!(scene.health(), [100.0 + 500.0, 0.0, 1000.0]);
}

#[test]
fn a_skill_takes_whom_its_target_says() {
    let skills = "|0;0;0;;renfort,cible allie,atk +50 2|10;0;0;;soin,cible soi|100;0;0;;cible hasard\
        |30;0;0;;attaque,cible allie|0;0;0;;renfort,cible ennemi,atk -50 2";
    let mut scene = Scene::own("", &[skills, ""], &["", "", ""]);
    let (allies, enemies) = (vec![Some(0), Some(1)], vec![Some(2), Some(3), Some(4)]);
    let expected = [allies.clone(), vec![None], vec![None], allies, enemies];
    assert_eq!([0, 1, 2, 3, 4].map(|skill| targets(&scene, skill)), expected);
    scene.script(Action::Skill(2), 0, pick(3, 1));
    assert_eq!(scene.health()[2..], [1000.0, 900.0, 1000.0]);
    scene.actors(4);
    scene.round(0, 1);
    scene.skill(4, 2);
    assert_eq!([0, 1, 2].map(|seat| scene.stat(seat, Stat::Attack)), [100, 150, 50]);
}

#[test]
fn a_cleanse_ends_what_harms_and_nothing_else() {
    let harms = "vit=200|0;0;0;;poison 1 9,brulure 1 9,def -10 9";
    let own = "passif=silence|0;0;0;;renfort,purge,regen 1 9,atk +10 9";
    let mut scene = Scene::own("", &[own], &[harms]);
    scene.actors(4);
    let borne = ["poison", "brulure", "silence", "regen"].map(|id| scene.borne(0, id).is_some());
    assert_eq!(borne, [false, false, true, true]);
    assert_eq!(
        Vec::from_iter(scene.battle.state().modifiers(Seat::new(0)).map(|it| it.percent)),
        [10]
    );
}

#[test]
fn a_fallen_ally_returns_with_a_share_of_its_pv_and_plays_from_the_next_round() {
    let mut scene =
        Scene::own("", &["|0;0;0|0;0;0;;ranime 35", "passif=provoc"], &["vit=200|1000;0;9|0;0;0"]);
    scene.skill(0, 1);
    assert_eq!(targets(&scene, 1), [Some(1)]);
    scene.skill(1, 1);
    assert_eq!((scene.health()[1], scene.battle.round(), scene.actor()), (350.0, 2, 2));
    assert!(scene.borne(1, "provoc").is_some());
    scene.skill(1, 1);
    assert_eq!(usable(&scene, 1), Err(Unusable::NobodyFallen));
}

#[test]
fn poison_goes_to_the_target_and_regeneration_to_the_caster_of_a_hit() {
    let mut scene =
        Scene::own("", &["vit=50|0;0;0;;poison 7 2,regen 3 2|0;0;0"], &["|500;0;9|0;0;0"]);
    scene.skill(0, 0);
    scene.skill(0, 1);
    let health = [0; 3].map(|_| (scene.skill(1, 0), scene.skill(1, 1), scene.health()).2);
    assert_eq!(health, [[530.0, 860.0], [560.0, 860.0], [560.0, 860.0]]);
}

#[test]
fn a_status_replaces_itself() {
    let mut scene = Scene::own("", &["|0;0;0;;poison 9 9|0;0;0;;poison 1 3"], &[""]);
    scene.round(0, 1);
    scene.round(1, 1);
    assert_eq!((scene.health()[1], scene.turns(1, "poison")), (900.0, 2));
}

#[test]
fn a_stun_takes_the_next_turns_and_a_silence_leaves_the_first_skill() {
    let mut scene =
        Scene::own("", &["|0;0;0|0;0;0;;etourdi 2|0;0;0;;silence 1"], &["|0;0;0|0;0;0"]);
    scene.skill(1, 1);
    assert_eq!(scene.actors(3), [0, 0, 1]);
    scene.skill(2, 1);
    assert_eq!(
        Vec::from_iter(scene.moves().iter().map(|it| it.action)),
        [Action::Strike, Action::Skill(0)]
    );
    assert_eq!(usable(&scene, 1), Err(Unusable::Silenced));
    scene.actors(2);
    assert_eq!(usable(&scene, 1), Ok(()));
}

#[test]
fn a_taunt_draws_single_hits_but_not_zones() {
    let attacker = "|10;0;0|10;0;0;;zone|10;0;0;;cible hasard";
    let mut scene =
        Scene::own("", &[attacker], &["vit=1", "vit=200|0;0;0;;renfort,provoc 1|0;0;0"]);
    scene.skill(0, 2);
    assert_eq!(targets(&scene, 0), [Some(2)]);
    assert_eq!(scene.game.forecast(scene.battle.state(), scene.moves()[2]).len(), 2);
    scene.skill(2, 0);
    assert_eq!(scene.health()[1..], [1000.0, 990.0]);
    scene.skill(0, 0);
    scene.skill(1, 0);
    assert_eq!(targets(&scene, 0), [Some(1), Some(2)]);
}

#[test]
fn a_riposte_answers_a_hit_that_is_survived_and_sets_off_no_riposte() {
    let mut scene =
        Scene::own("", &["passif=riposte 30|100;0;0|900;0;0"], &["|0;0;0;;renfort,riposte 60 2"]);
    scene.skill(0, 1);
    scene.skill(0, 1);
    scene.skill(0, 1);
    assert_eq!(scene.health(), [940.0, 800.0]);
    scene.skill(0, 1);
    scene.skill(1, 1);
    assert_eq!(scene.health(), [940.0, 0.0]);
}

#[test]
fn any_effect_may_come_by_chance() {
    let played = |effects: &str, success| {
        let rules = format!("{MANA}\nformulas.f = 7");
        let mut scene = Scene::own(&rules, &[&format!("|100;0;0;;attaque,{effects} @30")], &[""]);
        scene.roll(Action::Skill(0), 1, &[(30, success)]);
        (scene.health(), scene.actor(), scene.seat(0).resources[0], scene.stat(1, Stat::Attack))
    };
    let plain = (vec![1000.0, 900.0], 1, 25, 100);
    let cases = [
        ("etourdi 1", (vec![1000.0, 900.0], 0, 25, 100)),
        ("atk -10 2", (vec![1000.0, 900.0], 1, 25, 90)),
        ("coups 2", (vec![1000.0, 800.0], 1, 25, 100)),
        ("formule f", (vec![1000.0, 993.0], 1, 25, 100)),
        ("coute mana 5", (vec![1000.0, 900.0], 1, 20, 100)),
        ("precision 0", (vec![1000.0, 1000.0], 1, 25, 100)),
        ("cible soi", (vec![900.0, 1000.0], 1, 25, 100)),
    ];
    for (effect, lucky) in cases {
        assert_eq!(
            [played(effect, false), played(effect, true)],
            [plain.clone(), lucky],
            "{effect}"
        );
    }
}

#[test]
fn a_reaction_gives_statuses_to_both_fighters() {
    let rules = "reactions.evaporation.effects = 'silence 2,regen 5 1'";
    let mut scene = Scene::own(rules, &["|0;Eau;0|0;Feu;0"], &[""]);
    scene.round(0, 1);
    scene.skill(1, 1);
    assert_eq!([scene.turns(1, "silence"), scene.turns(0, "regen")], [2, 1]);
}

#[test]
fn no_attack_is_no_deadlock_where_something_else_can_hurt() {
    let mage =
        |effects| format!("F;10;10;0;0;0;100\nA;;100;0;0;;{effects}\nB;;0;0;0\nC;;0;0;0\nD;;0;0;0");
    for (rules, effects) in [("formulas.default = 4", ""), ("", "poison 30 2")] {
        let Scene { game, .. } =
            Scene::under(crate::scene::rules(rules), &[mage(effects)], &[mage(effects)]);
        let mut luck = Luck::new(1, 0);
        let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
        battle.finish(&game, &PerSide::<Level>::default(), &mut luck, &mut Silence);
        assert!(matches!(battle.next(), Next::End(Ending::Decided(_))));
        assert_eq!(battle.state()[Seat::new(1)].hp, Hp::ZERO);
    }
}
