//! Auras, reactions and freeze, in battle.

use joute_fighters::{Action, Event, Stat};

use crate::scene::{Scene, dummy, fighter, pv, rules};

/// Hits for 100 with each of four types, and needs no points for the last.
fn caster([one, two, three, four]: [&str; 4]) -> String {
    let skills = [one, two, three, four].map(|element| format!("100;{element};0;0"));
    fighter("1000;1000;100;0;0;100", &skills.each_ref().map(String::as_str))
}

fn aura(scene: &Scene, seat: usize) -> Option<&str> {
    scene.seat(seat).aura.map(|id| scene.game.rules().element(id).names.id.as_str())
}

fn reaction<'s>(scene: &'s Scene, events: &[Event]) -> Option<(&'s str, String)> {
    events.iter().find_map(|event| match event {
        Event::Hit { reaction: Some(id), damage, .. } => {
            Some((scene.game.rules().reaction(*id).names.id.as_str(), damage.to_string()))
        }
        _ => None,
    })
}

#[test]
fn each_pair_of_codes_reacts_in_either_order_and_clears_the_aura() {
    for (one, other, id, damage) in [
        ("1", "10", "evaporation", "150"),
        ("10", "100", "surcharge", "130"),
        ("100", "1", "electrocution", "150"),
        ("10", "1000", "fonte", "200"),
        ("1000", "1", "freeze", "100"),
        ("100", "1000", "supraconduction", "130"),
    ] {
        for (opener, closer) in [(0, 1), (1, 0)] {
            let mut scene = Scene::new(&[caster([one, other, "0", "0"])], &[dummy()]);
            scene.round(opener, 1);
            let events = scene.round(closer, 1);
            assert_eq!(reaction(&scene, &events), Some((id, damage.to_owned())));
            assert_eq!(aura(&scene, 1), None);
        }
    }
}

#[test]
fn an_aura_outlasts_its_own_element_and_plain_hits() {
    let mut scene = Scene::new(&[caster(["Eau", "0", "0", "0"])], &[dummy()]);
    for skill in [0, 0, 1, 1, 1] {
        let events = scene.round(skill, 1);
        assert_eq!((reaction(&scene, &events), aura(&scene, 1)), (None, Some("water")));
    }
}

#[test]
fn wind_disperses_an_aura_and_never_leaves_one() {
    let target = fighter("9000;9000;0;100;0;100", &[]);
    let mut scene = Scene::new(&[caster(["Vent", "Cryo", "0", "0"])], &[target]);
    scene.round(0, 1);
    assert_eq!(aura(&scene, 1), None);
    scene.round(1, 1);
    let events = scene.round(0, 1);
    assert_eq!(reaction(&scene, &events), Some(("dispersion", "50".to_owned())));
    assert_eq!((aura(&scene, 1), scene.stat(1, Stat::Defense)), (None, 80));
}

#[test]
fn a_hit_of_no_damage_sets_an_aura_but_a_heal_does_not() {
    let harmless = fighter("1000;1000;100;0;0;100", &["0;Feu;0", "50;Eau;0;;soin"]);
    let mut scene = Scene::new(&[harmless], &[dummy()]);
    scene.round(0, 1);
    scene.round(1, 0);
    assert_eq!((aura(&scene, 0), aura(&scene, 1)), (None, Some("fire")));
}

#[test]
fn a_critical_reaction_is_rounded_once() {
    let attacker = fighter("1000;1000;20;0;50;200", &["150;Eau;0", "150;Feu;0"]);
    let mut scene = Scene::new(&[attacker], &[fighter("1000;1000;0;25;0;0", &[])]);
    scene.roll(Action::Skill(0), 1, &[(50, false)]);
    scene.pass();
    scene.roll(Action::Skill(1), 1, &[(50, true)]);
    assert_eq!(scene.seat(1).hp, pv(1000.0 - 13.33 - 40.0));
}

#[test]
fn freeze_does_not_chain() {
    let attackers = [caster(["Eau"; 4]), caster(["Givre"; 4])];
    let mut scene = Scene::new(&attackers, &[fighter("100000;100000;0;0;0;100;vit=1", &[])]);
    let mut turns = String::new();
    while scene.battle.round() <= 8 {
        let events = if scene.actor() == 2 { scene.pass() } else { scene.skill(0, 2) };
        turns.extend(events.iter().filter_map(|event| match event {
            Event::TurnLost { .. } => Some('-'),
            Event::Moved { actor, .. } if actor.index() == 2 => Some('x'),
            _ => None,
        }));
    }
    assert_eq!(turns, "--xx--xx");
}

#[test]
fn fire_on_a_frozen_target_that_bears_water_is_an_ordinary_evaporation() {
    let casters = [(); 4].map(|()| caster(["Eau", "Givre", "Feu", "0"]));
    let mut scene = Scene::new(&casters, &[fighter("9000;9000;0;0;0;100;vit=1", &[])]);
    for skill in [0, 1, 0] {
        scene.skill(skill, 4);
    }
    assert_eq!((scene.turns(4, "gel"), aura(&scene, 4)), (2, Some("water")));
    let events = scene.skill(2, 4);
    assert_eq!(reaction(&scene, &events), Some(("evaporation", "150".to_owned())));
    assert_eq!(scene.turns(4, "gel"), 1);
}

#[test]
fn superconduction_twice_restarts_its_duration_without_stacking() {
    let attackers = [caster(["Électro"; 4]), caster(["Givre"; 4])];
    let mut scene = Scene::new(&attackers, &[fighter("9000;9000;0;100;0;100;vit=1", &[])]);
    let mut defenses = Vec::new();
    for reacts in [true, true, false, false] {
        for _ in 0..2 {
            if reacts {
                scene.skill(0, 2)
            } else {
                scene.pass()
            };
        }
        defenses.push(scene.stat(2, Stat::Defense));
        scene.pass();
    }
    assert_eq!(defenses, [70, 70, 70, 100]);
}

const STONE: &str = r#"
    [elements.stone]
    code = 100000
    fr = "Roche"

    [reactions.magma]
    pair = ["Roche", "fire"]
    multiplier = 1.15
    effects = "brulure 10 2, vit -50 3"
"#;

#[test]
fn a_new_element_with_a_new_reaction_needs_no_code() {
    let mut scene =
        Scene::under(rules(STONE), &[caster(["100000", "Feu", "Eau", "Vent"])], &[dummy()]);
    scene.round(0, 1);
    assert_eq!(aura(&scene, 1), Some("stone"));
    let events = scene.round(1, 1);
    assert_eq!(reaction(&scene, &events), Some(("magma", "115".to_owned())));
    assert_eq!(
        (scene.borne(1, "brulure").unwrap().amount, scene.stat(1, Stat::Speed)),
        (pv(10.0), 50)
    );

    scene.round(2, 1);
    scene.round(0, 1);
    assert_eq!(aura(&scene, 1), Some("stone"), "a pair without a reaction replaces the aura");
    let events = scene.round(3, 1);
    assert_eq!(reaction(&scene, &events).unwrap().0, "dispersion", "wind takes any aura");
}

#[test]
fn wind_without_its_reaction_leaves_the_aura() {
    let calm = rules("reactions.dispersion.enabled = false");
    let mut scene = Scene::under(calm, &[caster(["Eau", "Vent", "0", "0"])], &[dummy()]);
    scene.round(0, 1);
    scene.round(1, 1);
    assert_eq!(aura(&scene, 1), Some("water"));
}

#[test]
fn even_without_immunity_a_frozen_fighter_is_not_frozen_again() {
    let team = [caster(["Eau", "Givre", "0", "0"]), caster(["Eau", "Givre", "0", "0"])];
    let mut scene = Scene::under(
        rules("battle.freeze_immunity = 0\nreactions.freeze.freeze = 5"),
        &team,
        &[dummy()],
    );
    scene.skill(0, 2);
    scene.pass();
    scene.skill(1, 2);
    scene.skill(0, 2);
    let events = scene.skill(1, 2);
    assert!(events.iter().any(|event| matches!(event, Event::StatusResisted { .. })), "{events:?}");
}
