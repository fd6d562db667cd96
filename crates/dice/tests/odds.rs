//! Pools and their odds.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use joute_dice::{DiceCode, Fraction, Pool, Problem, Weight, Wild};
use joute_engine::testing::{Roll, Script};
use joute_engine::{Generator, Likelihood};
use serde_json::Value;

const WILDS: [Wild; 3] = [Wild::None, Wild::Explode, Wild::Drop];

fn pool(code: &str, wild: Wild) -> Pool {
    Pool { code: code.parse().unwrap(), wild }
}

#[track_caller]
fn assert_close(float: f64, exact: &Fraction) {
    let exact = exact.to_f64().value();
    assert!((float - exact).abs() <= 1e-12 * exact, "{float} against {exact}");
}

#[test]
fn odds_match_the_cases_and_their_fractions_exactly() {
    let cases: Vec<Value> = serde_json::from_str(include_str!("cases/dice-odds.json")).unwrap();
    assert_eq!(cases.len(), 24);
    for case in cases {
        let wild = WILDS.into_iter().find(|wild| serde_json::json!(wild) == case["wild"]).unwrap();
        let (pool, target) =
            (pool(case["pool"].as_str().unwrap(), wild), case["at_least"].as_i64().unwrap() as i32);
        assert_eq!(pool.exact_law().at_least(target).to_string(), case["fraction"], "{case}");
        assert!(
            (pool.law().at_least(target) - case["chance"].as_f64().unwrap()).abs() < 1e-12,
            "{case}"
        );
    }
}

#[test]
fn floats_keep_their_relative_precision_far_into_both_tails() {
    for wild in WILDS {
        for dice in [0, 1, 2, 3, 4, 9, 60] {
            let pool = Pool { code: DiceCode::from_points(3 * dice + dice % 3).into(), wild };
            let (law, exact) = (pool.law(), pool.exact_law());
            for total in (0..law.end() + 20).chain([1_500]) {
                assert_close(law.chance(total), &exact.chance(total));
                assert_close(law.at_least(total), &exact.at_least(total));
            }
            assert_close(law.mean(), &exact.mean());
            assert_eq!(
                exact.chance(exact.lowest()) + exact.at_least(exact.lowest() + 1),
                Fraction::ONE
            );
        }
    }
}

#[test]
fn rolls_follow_the_law() {
    const ROLLS: f64 = 30_000.0;
    for pool in WILDS.into_iter().flat_map(|wild| [pool("1D", wild), pool("3D+1", wild)]) {
        let (mut generator, mut counts) = (Generator::new(1), [0.0; 100]);
        (0..ROLLS as u32).for_each(|_| counts[pool.roll(&mut generator).total as usize] += 1.0);
        for (total, seen) in (0..).zip(counts) {
            let expected = ROLLS * pool.law().chance(total);
            assert!(
                (seen - expected).abs() <= 5.0 * expected.sqrt() + 2.0,
                "{pool:?} made {total} {seen} times"
            );
        }
    }
}

#[test]
fn the_wild_die_explodes_and_drops() {
    let roll = |pool: Pool, faces: &[usize]| {
        pool.roll(&mut Script::new(
            faces.iter().map(|face| Roll::Pick { options: 6, index: face - 1 }),
        ))
    };
    assert_eq!(roll(pool("1D", Wild::Explode), &[6, 6, 4]).total, 16);
    assert_eq!(roll(pool("1D", Wild::None), &[6]).total, 6);
    assert_eq!(roll(pool("1D", Wild::Drop), &[6, 1]).total, 7);
    let [kept, dropped] =
        [Wild::Explode, Wild::Drop].map(|wild| roll(pool("4D", wild), &[1, 5, 4, 6]));
    assert_eq!(
        (kept.total, kept.complication, dropped.total, dropped.dropped),
        (16, true, 9, vec![1, 6])
    );
    assert_eq!(roll(pool("0D+2", Wild::Drop), &[]).total, 2);
}

#[test]
fn means_and_opposed_rolls_count_every_explosion() {
    let exact = |code, wild| pool(code, wild).exact_law();
    assert_eq!(exact("1D", Wild::Explode).mean(), Fraction::ratio(21, 5));
    assert_eq!(exact("1D", Wild::None).beats(&exact("1D", Wild::None)), Fraction::ratio(7, 12));
    // Two exploding dice tie one time in seven, and a tie goes to whoever acts.
    assert_eq!(
        exact("1D", Wild::Explode).beats(&exact("1D", Wild::Explode)),
        Fraction::ratio(4, 7)
    );
    for wild in WILDS {
        let (one, other) = (exact("4D", wild), exact("2D+1", wild));
        assert_eq!(one.beats(&other) + exact("2D", wild).beats(&one), Fraction::ONE);
    }
}

#[test]
fn a_chance_too_small_for_a_float_is_not_called_impossible() {
    assert_eq!(
        pool("1D", Wild::Explode).law().likelihood_of_at_least(9_000),
        Likelihood::About(0.0)
    );
    assert_eq!(pool("1D", Wild::None).law().likelihood_of_at_least(7), Likelihood::Never);
    assert_eq!(pool("1000D", Wild::None).law().likelihood_of_at_least(1_000), Likelihood::Always);
    assert!(matches!(
        pool("1000D", Wild::None).law().likelihood_of_at_least(1_001),
        Likelihood::About(_)
    ));
}

#[test]
fn a_stat_blocks_pool_is_read_in_points() {
    let points = ["3D6", "3d6 + 2", "d6", "4D2", "4D+2"]
        .map(|text| DiceCode::parse_pool(text).unwrap().points());
    assert_eq!(points, [9, 11, 3, 14, 14]);
    assert_eq!(DiceCode::parse_pool("d20"), Err(Problem::OtherDice { faces: 20 }));
    assert_eq!(DiceCode::parse_pool("2d8+1"), Err(Problem::OtherDice { faces: 8 }));
}

#[test]
fn what_is_added_to_the_dice_only_moves_their_total() {
    // Two dice make 5 to 15 with the 3; they reach 14 on three of their 36 rolls.
    let plus_three = pool("2d6+3", Wild::None).exact_law();
    assert_eq!((plus_three.lowest(), plus_three.highest()), (5, Some(15)));
    assert_eq!(plus_three.at_least(14), Fraction::ratio(1, 12));

    let minus_five = pool("1D-5", Wild::None);
    let law = minus_five.exact_law();
    assert_eq!((law.lowest(), law.mean().to_string()), (-4, "-3/2".to_owned()));
    assert_eq!(law.at_least(0), Fraction::ratio(1, 3));
    assert_eq!(law.beats(&pool("-1", Wild::None).exact_law()), Fraction::ratio(1, 2));
    let two = Roll::Pick { options: 6, index: 1 };
    assert_eq!(minus_five.roll(&mut Script::new([two])).total, -3);
}
