use joute_engine::{Contest, Teams};
use joute_fighters::Matchup;
use joute_lab::{Halt, IdleReason, Problem, RosterFile, Sweep, SweepOptions, sweep};

use super::{SOUND, planted, roster_file, run};

fn duel(roster: &RosterFile, names: [&str; 2]) -> Contest<Matchup> {
    let [left, right] = names.map(|name| vec![roster.roster.find(name).unwrap().clone()]);
    let game = Matchup::new(roster.rules.clone(), Teams::new(left, right).unwrap(), None);
    Contest { game, levels: Default::default() }
}

fn swept(text: &str, names: [&str; 2], knob: &str, [from, to]: [u32; 2]) -> Result<Sweep, Halt> {
    let roster = roster_file(text, "");
    let options = SweepOptions {
        knob: knob.to_owned(),
        from: Some(from),
        to: Some(to),
        steps: 3,
        battles: None,
        seed: 1,
    };
    run(|control| sweep(&roster, &duel(&roster, names), &options, control))
}

#[test]
fn each_point_has_the_odds_of_the_files_edited_to_its_value() {
    let (names, costless) = (["Tisonne", "Sérac"], planted(&[("Débâcle", 5, "")]));
    let cases = [
        (
            SOUND,
            "tisonne.ATK",
            [20_000, 26_000],
            roster_file(&planted(&[("Tisonne", 3, "260")]), ""),
        ),
        (
            SOUND,
            "Sérac.damage4",
            [5_000, 30_000],
            roster_file(&planted(&[("Débâcle", 2, "300")]), ""),
        ),
        (SOUND, "basic_strike", [0, 11_000], roster_file(SOUND, "battle.basic_strike = 110")),
        (&costless, "ultimate.cost", [0, 20_000], roster_file(&costless, "ultimate.cost = 200")),
    ];
    for (text, knob, ends, edited) in cases {
        let Sweep { points, idle, .. } = swept(text, names, knob, ends).unwrap();
        assert_eq!(idle, None, "{knob}");
        let exact = duel(&edited, names).exact_odds(Default::default()).unwrap();
        assert!((points[2].chances.left - exact.outcomes.left).abs() < 1e-12, "{knob}");
        assert_ne!(points[0].chances, points[2].chances, "{knob}");
    }
}

#[test]
fn a_mirror_match_varies_the_left_fighter_and_is_even_near_its_own_value() {
    let sweep = swept(SOUND, ["Sérac"; 2], "Sérac.atk", [10_000, 32_000]).unwrap();
    assert!(sweep.points[0].chances.left < 0.01 && sweep.points[2].chances.left > 0.99);
    assert!((sweep.even_at().unwrap() - f64::from(sweep.current) / 100.0).abs() < 40.0);
}

#[test]
fn a_wrong_knob_or_range_is_refused() {
    let refusal = |knob, ends| match swept(SOUND, ["Sérac"; 2], knob, ends) {
        Err(Halt::Refused(problem)) => problem,
        other => panic!("{other:?}"),
    };
    assert!(matches!(refusal("Tisonne.atk", [0, 100]), Problem::UnknownKnob { .. }));
    assert!(matches!(refusal("Sérac.tc", [0, 10_100]), Problem::Stop(_)));
    assert!(matches!(refusal("Sérac.tc", [0, 150]), Problem::Stop(_)));
    assert_eq!(refusal("Sérac.tc", [100, 100]), Problem::EmptyCourse);
}

#[test]
fn a_knob_that_changes_nothing_says_why_and_names_others() {
    let idle = |knob, ends| {
        let idle = swept(SOUND, ["Tisonne", "Sérac"], knob, ends).unwrap().idle.unwrap();
        (idle.reason, idle.instead.join(" "))
    };
    let (costs, attacks) = ("Tisonne.points4 Sérac.points4", "Tisonne.atk Sérac.atk");
    assert_eq!(idle("ultimate.cost", [4_000, 12_000]), (IdleReason::DefaultUnused, costs.into()));
    // Fire and frost are on opposite sides, so they never meet on one target.
    assert_eq!(idle("fonte.multiplier", [100, 300]), (IdleReason::ReactionUnused, attacks.into()));
    assert_eq!(idle("freeze_immunity", [0, 400]), (IdleReason::NoEffect, attacks.into()));
}

#[test]
fn a_sweep_stops_at_the_next_point() {
    let (file, knob) = (roster_file(SOUND, ""), "Tisonne.atk".to_owned());
    let options = SweepOptions { knob, from: None, to: None, steps: 200, battles: None, seed: 1 };
    let contest = duel(&file, ["Tisonne", "Sérac"]);
    super::assert_stops_at_once(|control| sweep(&file, &contest, &options, control));
}
