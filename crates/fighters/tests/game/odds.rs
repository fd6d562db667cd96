//! Exact odds and simulation of fighters.

use std::sync::atomic::{AtomicBool, Ordering};

use joute_engine::testing::assert_fits_odds;
use joute_engine::{
    Battle, Battles, Budget, Control, Extra, Figures, Level, Likelihood, Luck, Outcome, PerSide,
    Plan, Tally, simulate, solve,
};
use joute_fighters::{Event, Matchup, Rules};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::properties::FROZEN_ROSTER;
use crate::scene::{Scene, fighter, matchup, roster, rules};

const LEVELS: PerSide<Level> = PerSide { left: Level::Normal, right: Level::Random };

pub(crate) fn frozen(left: &str, right: &str, rules: Rules) -> Matchup {
    let roster = roster(FROZEN_ROSTER, &rules);
    matchup(
        &roster,
        rules,
        &left.split(',').collect::<Vec<_>>(),
        &right.split(',').collect::<Vec<_>>(),
        None,
    )
}

pub(crate) fn everyone() -> Matchup {
    let left = "Tisonne,Magmarok,Mascaret,Zigzag,Frimaire,Tramontane,Giboulée";
    frozen(left, "Cendrelin,Nérélie,Bernique,Dynamine,Sérac,Alizé,Ferraille", Rules::default())
}

fn run(game: &Matchup, extra: Extra, plan: &Plan, threads: usize) -> Tally {
    simulate(
        &Battles { game, policies: LEVELS, seed: 1, extra },
        plan,
        &mut Control::unwatched(threads),
    )
}

#[test]
fn a_small_duel_has_the_odds_worked_out_by_hand() {
    // Left needs one critical hit in two tries; right wins with its second hit.
    let left = fighter("20;20;10;0;30;300", &["100;0;0"]);
    let game = Scene::new(&[left], &[fighter("30;30;10;0;0;100", &["100;0;0"])]).game;
    let odds = solve(&game, &PerSide::<Level>::default(), Budget::default()).unwrap();
    let health: Vec<_> = odds.health_left.left.entries().collect();
    assert_eq!(health.iter().map(|(band, _)| band + 1).collect::<Vec<_>>(), [10, 20]);
    for (found, expected) in
        [(odds.outcomes.left, 0.51), (odds.mean_rounds(), 1.7), (health[0].1, 0.21)]
    {
        assert!((found - expected).abs() < 1e-12, "{found}");
    }
    assert_eq!(odds.likelihood(Outcome::Draw), Likelihood::Never);
}

#[test]
fn healers_draw_in_odds_and_in_simulation() {
    let healer = || [fighter("1000;1000;100;0;0;100", &["900;0;0;;soin"])];
    let (game, policies) = (Scene::new(&healer(), &healer()).game, PerSide::<Level>::default());
    let odds = solve(&game, &policies, Budget::default()).unwrap();
    assert_eq!((odds.likelihood(Outcome::Draw), odds.mean_rounds()), (Likelihood::Always, 1_000.0));
    let tally = simulate(
        &Battles { game: &game, policies, seed: 1, extra: Extra::Nothing },
        &Plan::of(0..100),
        &mut Control::unwatched(2),
    );
    assert_eq!((tally.wins.draw, tally.mean_rounds()), (100, 1_000.0));
}

#[test]
fn counts_depend_on_neither_threads_nor_ranges() {
    let game = frozen("Tisonne,Alizé", "Nérélie,Zigzag", Rules::default());
    let whole = run(&game, Extra::Figures, &Plan::of(0..15_000), 1);
    assert_eq!(run(&game, Extra::Figures, &Plan::of(0..15_000), 7), whole);
    let mut parts = run(&game, Extra::Figures, &Plan::of(3_001..15_000), 2);
    parts.merge(&run(&game, Extra::Figures, &Plan::of(0..3_001), 2));
    assert_eq!(parts, whole);

    let precise = |threads| {
        run(
            &game,
            Extra::Nothing,
            &Plan { precision: Some(0.005), ..Plan::of(0..1_000_000) },
            threads,
        )
    };
    assert_eq!(precise(1), precise(7));
    assert!(precise(2).precision() <= 0.005 && precise(2).battles() < 50_000);
}

#[test]
fn a_stopped_run_holds_the_first_battles_whole() {
    let series = Battles { game: &everyone(), policies: LEVELS, seed: 1, extra: Extra::Nothing };
    let stop = AtomicBool::new(false);
    let mut give_up = |done: f64| stop.store(done > 0.0, Ordering::Relaxed);
    let stopped =
        simulate(&series, &Plan::of(0..1 << 39), &mut Control::new(2, &stop, &mut give_up));
    assert!(stopped.battles() > 0);
    assert_eq!(
        stopped,
        simulate(&series, &Plan::of(0..stopped.battles()), &mut Control::unwatched(2))
    );
}

#[test]
fn a_battles_figures_are_those_of_its_events() {
    let game = everyone();
    let (mut luck, mut events) = (Luck::new(1, 9), Vec::new());
    let mut battle = Battle::start(&game, &mut luck.dice, &mut events);
    battle.finish(&game, &LEVELS, &mut luck, &mut events);
    let figures = run(&game, Extra::Figures, &Plan::of(9..10), 1).figures;
    let sum = |side, figure: fn(&Figures) -> u128| {
        game.teams().seats(side).map(|seat| figure(&figures[seat.index()])).sum::<u128>()
    };
    for side in joute_engine::Side::BOTH {
        let lost: u64 = game
            .teams()
            .seats(side)
            .map(|seat| (game.teams()[seat].hp - battle.state()[seat].hp).hundredths())
            .sum();
        assert_eq!(sum(side, |own| own.taken) - sum(side, |own| own.healing), lost.into());
        assert_eq!(sum(side, |own| own.dealt), sum(side.other(), |own| own.taken));
        assert_eq!(sum(side, |own| own.survivals), game.living(battle.state(), side).len() as u128);
    }
    let reactions =
        events.iter().filter(|event| matches!(event, Event::Hit { reaction: Some(_), .. })).count();
    assert_eq!(figures.iter().map(|own| own.reactions).sum::<u128>(), reactions as u128);
}

/// A change made for speed must leave these numbers as they are.
#[test]
fn seeded_battles_keep_their_fingerprint() {
    let tally = run(&everyone(), Extra::Figures, &Plan::of(0..5_000), 2);
    let sum = |figure: fn(&Figures) -> u128| {
        (1..).zip(&tally.figures).map(|(weight, own)| weight * figure(own)).sum::<u128>()
    };
    let figures = [
        sum(|own| own.dealt),
        sum(|own| own.healing),
        sum(|own| own.reactions),
        sum(|own| own.ultimates),
    ];
    assert_eq!(
        (tally.wins.left, tally.total_rounds(), figures),
        (5_000, 31_787, [38_838_623_380, 516_224_095, 436_923, 163_327])
    );
    assert_eq!(run(&everyone(), Extra::Nothing, &Plan::of(0..5_000), 2).lengths, tally.lengths);
}

#[test]
fn hard_and_master_keep_their_fingerprint() {
    let game = frozen("Tisonne,Alizé,Frimaire", "Nérélie,Zigzag,Magmarok", Rules::default());
    let fingerprint = |left, right, battles| {
        let series = Battles {
            game: &game,
            policies: PerSide { left, right },
            seed: 1,
            extra: Extra::Figures,
        };
        let tally = simulate(&series, &Plan::of(0..battles), &mut Control::unwatched(2));
        let dealt = (1..).zip(&tally.figures).map(|(weight, own)| weight * own.dealt).sum::<u128>();
        (tally.wins.left, tally.total_rounds(), dealt)
    };
    assert_eq!(
        [fingerprint(Level::Hard, Level::Hard, 2_000), fingerprint(Level::Master, Level::Hard, 2)],
        [(1_895, 17_691, 4_301_080_893), (2, 21, 4_448_933)]
    );
}

const NAMES: [&str; 8] =
    ["Tisonne", "Cendrelin", "Nérélie", "Mascaret", "Zigzag", "Frimaire", "Tramontane", "Giboulée"];

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), cases: 16, ..ProptestConfig::default() })]

    #[test]
    fn the_simulator_agrees_with_the_exact_odds(left in select(&NAMES), right in select(&NAMES), seed: u64) {
        let (game, policies) = (frozen(left, right, rules("battle.max_rounds = 9")), PerSide::<Level>::default());
        let odds = solve(&game, &policies, Budget::default()).unwrap();
        let series = Battles { game: &game, policies, seed, extra: Extra::HealthLeft };
        assert_fits_odds(&simulate(&series, &Plan::of(0..10_000), &mut Control::unwatched(2)), &game, &odds);
    }
}
