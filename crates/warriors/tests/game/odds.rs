//! Exact odds, and every faster way held to them.

use joute_engine::testing::{assert_fits_odds, assert_same_odds};
use joute_engine::{
    Battles, Budget, Control, Extra, Level, Likelihood, Odds, Outcome, OverBudget, PerSide, Plan,
    Series, Side, Tally, Teams, simulate, solve,
};
use joute_warriors::{Initiative, Matchup, Roster, Vectors};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::Value;

use crate::battles::matchup;

const NORMAL: PerSide<Level> = PerSide { left: Level::Normal, right: Level::Normal };
const HELMUT: [u32; 5] = [100, 6, 75, 3, 30];
const OLGA: [u32; 5] = [98, 8, 90, 2, 35];

fn exact(game: &Matchup) -> Odds {
    solve(game, &NORMAL, Budget::default()).unwrap()
}

fn run(series: &dyn Series, numbers: std::ops::Range<u64>, threads: usize) -> Tally {
    simulate(series, &Plan::of(numbers), &mut Control::unwatched(threads))
}

#[test]
fn odds_match_the_cases() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/warriors-odds.json")).unwrap();
    assert_eq!(cases.len(), 4);
    let roster = Roster::embedded();
    for case in cases {
        let team = |key: &str| {
            case[key]
                .as_array()
                .unwrap()
                .iter()
                .map(|name| roster.find(name.as_str().unwrap()).unwrap().clone())
                .collect()
        };
        let initiative =
            if case["duel"] == true { Initiative::Stays } else { Initiative::Alternates };
        let game = Matchup::new(Teams::new(team("left"), team("right")).unwrap(), None, initiative);
        for odds in
            [Some(exact(&game)), game.duel().map(|duel| duel.odds(Budget::default()).unwrap())]
                .into_iter()
                .flatten()
        {
            let found =
                [odds.outcomes.left, odds.outcomes.right, odds.outcomes.draw, odds.mean_rounds()];
            for (key, found) in ["left", "right", "draw", "mean_rounds"].into_iter().zip(found) {
                assert!(
                    (found - case["odds"][key].as_f64().unwrap()).abs() < 1e-11,
                    "{key} is {found} in {case}"
                );
            }
        }
    }
}

#[test]
fn work_past_the_budget_is_refused() {
    let game = matchup(&[HELMUT], &[OLGA], None, Initiative::Stays);
    assert_eq!(solve(&game, &NORMAL, Budget::of(500)), Err(OverBudget));
    assert_eq!(game.duel().unwrap().odds(Budget::of(2)), Err(OverBudget));
}

#[test]
fn what_is_nearly_impossible_is_told_from_what_is_impossible() {
    let left_wins = |left, right| {
        let game = matchup(&[left], &[right], None, Initiative::Stays);
        [exact(&game), game.duel().unwrap().odds(Budget::default()).unwrap()]
            .map(|odds| odds.likelihood(Outcome::Win(Side::Left)))
    };
    let executioner = |hp| [hp, 9, 100, 1, 0];
    assert!(
        left_wins([1, 1, 1, 1_000, 0], executioner(1_000))
            .iter()
            .all(|odds| matches!(odds, Likelihood::AtMost(bound) if *bound < 1e-300))
    );
    assert!(
        left_wins([1, 1, 1, 100, 0], executioner(100))
            .iter()
            .all(|odds| (odds.value() / 1e-200 - 1.0).abs() < 1e-9)
    );
    assert_eq!(left_wins([1, 1, 50, 3, 0], executioner(4)), [Likelihood::Never; 2]);
    assert_eq!(left_wins(executioner(1), [9, 1, 50, 3, 0]), [Likelihood::Always; 2]);
}

#[test]
fn stalemates_are_draws_at_the_round_limit() {
    let blind = matchup(&[[9, 5, 0, 2, 100]], &[[9, 5, 50, 2, 0]], None, Initiative::Stays);
    assert_eq!(
        (exact(&blind).likelihood(Outcome::Draw), exact(&blind).mean_rounds()),
        (Likelihood::Always, 10_000.0)
    );

    // About half of these outlast the limit.
    let slow = matchup(&[[1, 1, 1, 1, 100]], &[[100, 1, 1, 1, 0]], None, Initiative::Stays);
    let odds = slow.duel().unwrap().odds(Budget::default()).unwrap();
    assert!((0.4..0.6).contains(&odds.outcomes.draw));
    assert_same_odds(&odds, &exact(&slow));
    assert_fits_odds(
        &run(&slow.duel().unwrap().kernel(1, Vectors::default()), 0..500, 2),
        &slow,
        &odds,
    );
}

#[test]
fn counts_depend_on_neither_threads_nor_vectors_nor_ranges() {
    let game = matchup(&[HELMUT], &[OLGA], None, Initiative::Alternates);
    let kernel = |vectors| game.duel().unwrap().kernel(7, vectors);
    // Across the point where battle numbers outgrow 32 bits.
    let (start, middle, end) = ((1 << 32) - 70_001, (1 << 32) - 5, (1 << 32) + 70_003);
    let whole = run(&kernel(Vectors::Portable), start..end, 1);
    assert_eq!(whole.battles(), end - start);
    assert_eq!(run(&kernel(Vectors::Avx2), start..end, 2), whole);
    assert_eq!(run(&kernel(Vectors::Avx512), start..end, 7), whole);
    let mut parts = run(&kernel(Vectors::Avx512), start..middle, 1);
    parts.merge(&run(&kernel(Vectors::Avx2), middle..end, 1));
    assert_eq!(parts, whole);
    assert_ne!(run(&game.duel().unwrap().kernel(8, Vectors::Avx512), start..end, 1), whole);
}

#[test]
fn seeded_battles_keep_their_fingerprint() {
    let duel = matchup(&[HELMUT], &[OLGA], None, Initiative::Stays);
    let kernel = run(&duel.duel().unwrap().kernel(1, Vectors::default()), 0..100_000, 2);
    let teams = matchup(&[HELMUT, OLGA], &[OLGA, HELMUT], None, Initiative::Alternates);
    let policies = PerSide { left: Level::Random, right: Level::Normal };
    let general =
        run(&Battles { game: &teams, policies, seed: 1, extra: Extra::Nothing }, 0..10_000, 2);
    assert_eq!(
        [kernel, general].map(|tally| (tally.wins.left, tally.total_rounds())),
        [(17_188, 965_177), (4_320, 215_502)]
    );
}

#[test]
fn hard_and_master_keep_their_fingerprint() {
    // The small teams are within reach of perfect play, and the large ones need the search.
    let small = [[14, 4, 70, 2, 20], [9, 7, 60, 1, 10]];
    let fingerprint = |team: &[[u32; 5]], left, battles| {
        let game = matchup(team, team, None, Initiative::Alternates);
        let policies = PerSide { left, right: Level::Normal };
        let series = Battles { game: &game, policies, seed: 1, extra: Extra::Figures };
        let tally = run(&series, 0..battles, 2);
        let taken = (1..).zip(&tally.figures).map(|(weight, own)| weight * own.taken).sum::<u128>();
        (tally.wins.left, tally.total_rounds(), taken)
    };
    assert_eq!(
        [
            fingerprint(&[HELMUT, OLGA, small[1]], Level::Hard, 2_000),
            fingerprint(&[HELMUT, OLGA], Level::Master, 2),
            fingerprint(&small, Level::Master, 10),
        ],
        [(1_043, 46_351, 2_439_706), (0, 43, 1_856), (5, 61, 934)]
    );
}

fn any_warrior(most_hp: u32) -> impl Strategy<Value = [u32; 5]> {
    [
        (1..=most_hp).boxed(),
        (0..12_u32).boxed(),
        prop_oneof![5 => 20..100_u32, 1 => Just(100)].boxed(),
        (0..5_u32).boxed(),
        (0..70_u32).boxed(),
    ]
}

fn any_start() -> impl Strategy<Value = (Option<Side>, Initiative)> {
    (
        prop::sample::select(&[None, Some(Side::Right)]),
        prop::sample::select(&[Initiative::Stays, Initiative::Alternates]),
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), cases: 40, ..ProptestConfig::default() })]

    #[test]
    fn a_duels_fast_paths_agree_with_the_general_solver(left in any_warrior(40), right in any_warrior(40), (first, initiative) in any_start(), seed: u64) {
        let game = matchup(&[left], &[right], first, initiative);
        if let Some(duel) = game.duel() {
            let odds = exact(&game);
            assert_same_odds(&duel.odds(Budget::default()).unwrap(), &odds);
            assert_fits_odds(&run(&duel.kernel(seed, Vectors::default()), 0..20_000, 2), &game, &odds);
        }
    }

    #[test]
    fn the_simulator_agrees_with_the_exact_odds(
        left in prop::collection::vec(any_warrior(8), 1..3),
        right in prop::collection::vec(any_warrior(8), 1..3),
        (first, initiative) in any_start(),
        seed: u64,
    ) {
        let (game, policies) = (matchup(&left, &right, first, initiative), PerSide { left: Level::Random, right: Level::Random });
        let odds = solve(&game, &policies, Budget::default()).unwrap();
        assert_fits_odds(&run(&Battles { game: &game, policies, seed, extra: Extra::HealthLeft }, 0..5_000, 2), &game, &odds);
    }
}
