//! Scripts mean what JavaScript's `eval` makes of them.

use joute_formula::script::{MAX_LENGTH, Meaning, Refusal, Script, Slip, Spot, World};

/// `n` is a variable, and `bump()` adds one to it.
struct Counter(f64);

impl World<bool> for Counter {
    fn get(&mut self, bumps: bool, _: [f64; 2]) -> f64 {
        self.0 += f64::from(bumps);
        self.0
    }

    fn set(&mut self, _: bool, _: f64, value: f64) {
        self.0 = value;
    }
}

fn parse(text: &str) -> Result<Script<bool>, Refusal> {
    Script::parse(text, &|path| match path {
        "n" => Meaning::Variable(false),
        "bump()" => Meaning::Value(true),
        "n.nothing" => Meaning::Undefined,
        "window" => Meaning::Beyond,
        _ => Meaning::Throws,
    })
}

/// The script's value, and then `n`, which starts at 5.
fn run(text: &str) -> (Option<f64>, f64) {
    let mut counter = Counter(5.0);
    (parse(text).expect(text).value(&mut counter), counter.0)
}

#[test]
fn operators_and_numbers_are_javascripts() {
    for (text, value) in [
        ("2 + 3 * 4 ** 2 / 8 - 1", 7.0),
        ("2 ** 3 ** 2", 512.0),
        ("4 ** -.5 + (-2) ** 3", -7.5),
        ("-7 % 4", -3.0),
        ("010 + 09 + 1e-1 * 10 + 2.", 20.0),
        ("1 < 2 == true", 1.0),
        ("0 || n && 9", 9.0),
        ("n > 9 ? 1 : n !== 5 ? 2 : 3", 3.0),
        ("n.nothing || 4", 4.0),
        ("Math.max(1, n, 3) + Math.min(2) + Math.round(-2.5) + Math.pow(2, 10)", 1029.0),
        ("Math.floor(-1.5) + Math.ceil(1.2) + Math.abs(-3) + Math.sqrt(16) + parseInt(2.9)", 9.0),
        ("1 /* one */ + 2 // three", 3.0),
    ] {
        assert_eq!(run(text).0, Some(value), "{text}");
    }
}

#[test]
fn a_script_is_worth_its_last_statement_that_has_a_value() {
    for (text, value) in [
        ("1; 2;;", 2.0),
        ("1\n2", 2.0),
        ("1, 2", 2.0),
        ("3; var x = 4", 3.0),
        ("let x = 2, y = x * 3; y -= 1; z = y; z", 5.0),
        ("if (n > 9) 1; else if (n > 4) { 2; 3 } else 4", 3.0),
        ("if (n) { 1 } 2", 2.0),
    ] {
        assert_eq!(run(text).0, Some(value), "{text}");
    }
    for text in ["", "var x = 1", "7; if (n > 9) { 1 }", "n.nothing + 1", "Math.max(1, 0 / 0)"] {
        assert!(run(text).0.is_some_and(f64::is_nan), "{text}");
    }
}

#[test]
fn only_what_is_reached_has_an_effect() {
    assert_eq!(run("n *= 2; bump() + bump()"), (Some(23.0), 12.0));
    assert_eq!(run("0 && bump(); 1 || bump(); n ? 1 : bump()"), (Some(1.0), 5.0));
    assert_eq!(run("bump(); oops; bump(); n = 0"), (None, 6.0));
    assert_eq!(run("n ? 1 : oops"), (Some(1.0), 5.0));
}

#[test]
fn slips_and_refusals_have_their_place() {
    let spot = |column, found: &str| Spot { column, found: found.into() };
    let slips = [Slip::Throws(spot(1, "é")), Slip::Undefined(spot(5, "n.nothing"))];
    assert_eq!(parse("é + n.nothing").unwrap().slips(), slips);
    for (text, column, found) in [
        ("1 +", 4, ""),
        ("2 n", 3, "n"),
        ("-n ** 2", 4, "**"),
        ("return 1", 1, "return"),
        ("1)", 2, ")"),
        ("if (n) 1 else 2", 10, "else"),
    ] {
        assert_eq!(parse(text).unwrap_err(), Refusal::Syntax(spot(column, found)), "{text}");
    }
    let (deep, long) = ("(".repeat(900), "1+".repeat(MAX_LENGTH));
    for text in [
        "window",
        "n == 'a'",
        "n++",
        "n | 0",
        "for (;;) {}",
        "[1, 2][0]",
        "(n).toFixed()",
        "(() => 1)()",
        "x => 1",
        "0x1f",
        "var n",
        &deep,
        &long,
    ] {
        assert!(matches!(parse(text), Err(Refusal::Beyond(_))), "{text}");
    }
}

#[test]
fn the_longest_chain_fits_the_stack() {
    assert_eq!(run(&format!("1{}", "+1".repeat(MAX_LENGTH / 2 - 1))).0, Some(1_000.0));
}
