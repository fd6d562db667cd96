//! Other dice than plain pools of d6.

#![allow(clippy::unwrap_used, reason = "helpers of tests may panic too")]

use std::collections::BTreeMap;

use joute_dice::{AnyPool, Dice, Problem, Wild};
use joute_engine::Branches;

fn pool(text: &str) -> AnyPool {
    AnyPool::new(text.parse().unwrap(), Wild::Explode)
}

#[test]
fn the_odds_are_those_of_every_way_to_roll() {
    let ends = ["", "kh1", "kh3", "kl2", "kl4"];
    let counts = ["", ">=3", "<=1", ">4"];
    for (end, count) in ends.iter().flat_map(|end| counts.map(|count| (end, count))) {
        for text in [format!("4d5{end}{count}+2"), format!("d3-4d5{end}{count}-d2")] {
            let (pool, mut chances) = (pool(&text), BTreeMap::new());
            Branches::default().explore(
                |chance| pool.roll(chance).total,
                |total, chance| *chances.entry(total).or_insert(0.0) += chance,
            );
            let (law, exact) = (pool.law(), pool.exact_law());
            assert!(chances.keys().copied().eq(law.lowest()..law.end()), "{text}");
            for (total, chance) in chances {
                assert!((law.chance(total) - chance).abs() < 1e-12, "{text}: {total}");
                assert!((exact.chance(total).to_f64().value() - chance).abs() < 1e-12, "{text}");
            }
        }
    }
}

#[test]
fn the_rarest_totals_of_the_largest_rolls_keep_their_digits() {
    for (text, total, chance) in
        [("100d100", 10_000, 1e-200), ("100d1000kh2", 2, 1e-300), ("100d1000>=1000", 100, 1e-300)]
    {
        assert!((pool(text).law().chance(total) / chance - 1.0).abs() < 1e-12, "{text}");
    }
}

#[test]
fn each_spelling_is_shown_in_a_form_that_reads_back() {
    for (typed, shown) in [
        ("D20", "1d20"),
        ("d%", "1d100"),
        (" 4D6 KH 3 ", "4d6kh3"),
        ("4d6k3", "4d6kh3"),
        ("4d6dl", "4d6kh3"),
        ("4d6dh1", "4d6kl3"),
        ("2d20kl + 7 − 2", "2d20kl1+5"),
        ("3+2D+d4", "2d6+1d4+3"),
        ("6d10>6", "6d10>=7"),
        ("6d10≤2-d2", "6d10<=2-d2"),
        ("-d4+0d8", "-1d4"),
        ("4d2kh4", "4d2kh4"),
        ("2d6+1D+1+1", "3D+2"),
        ("4d2", "4D+2"),
    ] {
        assert_eq!(pool(typed).code().to_string(), shown);
        assert_eq!(pool(shown), pool(typed));
    }
    assert_eq!(["2d6+3", "2d6+1d4"].map(|text| pool(text).wild()), [Wild::Explode, Wild::None]);
}

#[test]
fn what_is_unclear_or_too_large_is_refused() {
    for (text, code) in [
        ("", "missing_dice"),
        ("4", "dice_or_points"),
        ("2D+", "not_dice"),
        ("D+1", "not_dice"),
        ("1 2d8", "not_dice"),
        ("2d8 3", "not_a_roll"),
        ("4dF", "not_a_roll"),
        ("d6!", "not_a_roll"),
        ("6d10>=", "not_a_roll"),
        ("2d8é", "not_a_roll"),
        ("2D2+1", "coins_or_points"),
        ("d1", "bad_faces"),
        ("d99999999999", "bad_faces"),
        ("4d6kh5", "bad_keep"),
        ("4d6dl4", "bad_keep"),
        ("2d6>=7", "certain_success"),
        ("2d6<=6", "certain_success"),
        ("d20+5>=15", "compared_total"),
        ("1001D", "too_many_dice"),
        ("99999999999D+99999999999D", "too_many_dice"),
        ("d20+3001", "too_many_pips"),
        ("60d4+41d6", "too_many_other_dice"),
        ("99999999999d8", "too_many_other_dice"),
        ("11d1000", "too_many_totals"),
        ("50d100kh21", "too_many_kept_totals"),
    ] {
        let problem = serde_json::to_value(text.parse::<Dice>().unwrap_err()).unwrap();
        assert_eq!(problem["code"], code, "{text}");
    }
    let (found, read) = ("4d6kh3!+2".into(), "4d6kh3".into());
    assert_eq!("4d6kh3!+2".parse::<Dice>(), Err(Problem::NotARoll { found, read }));
}
