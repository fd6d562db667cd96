//! Values worked out by hand, and errors with their columns.

use joute_formula::{Error, Formula, MAX_DEPTH, MAX_LENGTH, Problem};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn parse(text: &str) -> Result<Formula<usize>, Error> {
    let names: Vec<_> =
        ["a.atk", "b.def", "a.energie"].map(String::from).into_iter().zip(0..).collect();
    Formula::parse(text, &names)
}

fn value(text: &str) -> f64 {
    parse(text).expect(text).value(|name| [30.0, 25.0, 0.0][name])
}

#[test]
fn operators_bind_and_compute_as_in_javascript() {
    let cases = [
        ("a.atk * 4 - b.def * 2", 70.0),
        ("10 - 3 - 2", 5.0),
        ("24 / 4 / 2", 3.0),
        ("-2 * -(1 + 2)", 6.0),
        ("1 + 1 == 2", 1.0),
        ("1 < 2 == 2 >= 3", 0.0),
        ("0 || 7", 7.0),
        ("3 && 4", 4.0),
        ("1 || 0 && 0", 1.0),
        ("!a.energie + !5", 1.0),
        ("0 / 0 ? 1 : 2", 2.0),
        ("0 ? 1 : 0 ? 2 : 3", 3.0),
        ("a.atk !== 30 ? 1 : +.5", 0.5),
        ("min(4, 2, 3) + max(1, b.def)", 27.0),
        ("abs(-2) + floor(-1.5) + ceil(1.2) + sqrt(49)", 9.0),
        ("round(2.5) * 10 + round(-2.5)", 28.0),
        ("round(0.49999999999999994)", 0.0),
        ("Math.max(A.ATK × 2 − 1e1, a.Énergie)", 50.0),
    ];
    for (text, expected) in cases {
        assert_eq!(value(text), expected, "{text}");
    }
    assert!(["max(1, 0 / 0)", "min(0 / 0, 1)", "sqrt(-1)"].into_iter().map(value).all(f64::is_nan));
}

#[test]
fn an_error_has_its_column_and_the_nearest_name() {
    let unknown = |column, found: &str, nearest: &str| Problem::FormulaUnknownName {
        column,
        found: found.into(),
        nearest: Some(nearest.into()),
    };
    let unexpected =
        |column, found: &str| Problem::FormulaUnexpected { column, found: found.into() };
    let arguments = |function: &str, takes_one| Problem::FormulaArguments {
        column: 1,
        function: function.into(),
        takes_one,
    };
    let (found, nearest) = ("flor".into(), Some("floor".into()));
    let cases = [
        ("2 × a.atq", unknown(5, "a.atq", "a.atk")),
        ("def * 2", unknown(1, "def", "b.def")),
        ("flor(2)", Problem::FormulaUnknownFunction { column: 1, found, nearest }),
        ("a.atk * 1,5", unexpected(10, ",")),
        ("2a.atk", unexpected(1, "2a.atk")),
        ("a.atk ** 2", unexpected(8, "*")),
        ("a.atk = 2", unexpected(7, "=")),
        ("(1 + 2", Problem::FormulaLacks { column: 7, sign: ')' }),
        ("(1 ? 2)", Problem::FormulaLacks { column: 7, sign: ':' }),
        ("1 +", Problem::FormulaEndsEarly { column: 4 }),
        ("", Problem::FormulaEndsEarly { column: 1 }),
        ("max(1)", arguments("max", false)),
        ("abs(1, 2)", arguments("abs", true)),
    ];
    for (text, problem) in cases {
        assert_eq!(parse(text).unwrap_err().problem, problem, "{text}");
    }
    assert_eq!(parse("2 × a.atq").unwrap_err().place, 5..10);
}

#[test]
fn the_limits_are_those_stated() {
    let nested = |depth| parse(&format!("{}1{}", "(".repeat(depth), ")".repeat(depth)));
    assert!(nested(MAX_DEPTH).is_ok());
    assert!(matches!(nested(MAX_DEPTH + 1).unwrap_err().problem, Problem::FormulaTooDeep { .. }));
    let longest = "+1".repeat(MAX_LENGTH / 2);
    assert_eq!(value(&longest), (MAX_LENGTH / 2) as f64);
    let limit = MAX_LENGTH;
    assert_eq!(parse(&(longest + "1")).unwrap_err().problem, Problem::FormulaTooLong { limit });
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2_000, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_read_back_alike_or_refused_at_a_place_in_it(
        text in r"(a\.atk|max\(|round\(|[-+*/<>!?:(),é× 0-9]|&&|==){0,9}",
    ) {
        match parse(&text) {
            Ok(formula) => prop_assert_eq!(value(formula.text()).to_bits(), value(&text).to_bits()),
            Err(error) => prop_assert!(text.get(error.place).is_some()),
        }
    }
}
