//! Numbers as people and spreadsheets write them.

use crate::{Problem, excerpt, no_value};

/// A whole number in a file: its name there, and its range.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NumberField {
    pub name: &'static str,
    pub min: u32,
    pub max: u32,
    is_percent: bool,
}

impl NumberField {
    pub const fn new(name: &'static str, min: u32, max: u32) -> Self {
        Self { name, min, max, is_percent: false }
    }

    /// A field that may be written with a `%` sign.
    pub const fn percent(name: &'static str, min: u32, max: u32) -> Self {
        Self { name, min, max, is_percent: true }
    }

    pub fn parse(self, text: &str) -> Result<u32, Problem> {
        let text = text.trim();
        let number = text.strip_suffix('%').filter(|_| self.is_percent).unwrap_or(text);
        parse_whole(number, self.min.into(), self.max.into()).map(|value| value as u32)
    }
}

/// Reads `1200`, `1 200`, `+5`, `150,0`, `1.2E+03` and `1,200,000`. Refuses `1,200`, which has two readings.
pub fn parse_whole(text: &str, min: u64, max: u64) -> Result<u64, Problem> {
    let text = text.trim();
    if text.is_empty() {
        return Err(Problem::MissingNumber { min, max });
    } else if let Some(problem) = no_value::problem(text) {
        return Err(problem);
    }
    let found = || excerpt(text);
    let expanded = without_exponent(text);
    let Some(written) = Written::split(expanded.as_deref().unwrap_or(text)) else {
        return Err(Problem::NotANumber { found: found(), min, max });
    };
    if expanded.is_none() && written.could_be_thousands() {
        let whole = format!("{}{}", written.digits, written.decimals);
        return Err(Problem::AmbiguousNumber { found: found(), whole, units: written.digits });
    }
    if written.decimals.bytes().any(|digit| digit != b'0') {
        return Err(Problem::NotWhole { found: found(), min, max });
    }
    let value = written.digits.parse().ok().filter(|&value| !written.negative || value == 0);
    value.filter(|value| (min..=max).contains(value)).ok_or_else(|| Problem::OutOfRange {
        found: found(),
        min,
        max,
    })
}

/// Reads a number from 0 to `max` with at most two decimals, exactly, as hundredths.
pub fn parse_hundredths(text: &str, max: u32) -> Result<u32, Problem> {
    let hundredths =
        Written::split(text.trim()).filter(|written| !written.negative).and_then(|written| {
            let decimals = written.decimals.trim_end_matches('0');
            (decimals.len() <= 2)
                .then(|| format!("{}{decimals:0<2}", written.digits).parse().ok())?
        });
    hundredths
        .filter(|&value| value <= max * 100)
        .ok_or_else(|| Problem::NotADecimal { found: excerpt(text), max: max.into() })
}

/// `1.3E+03`, as a spreadsheet prints a wide number, in plain digits.
fn without_exponent(text: &str) -> Option<String> {
    let (mantissa, exponent) = text.split_once("E+").or_else(|| text.split_once("e+"))?;
    let shift = usize::from(exponent.parse::<u8>().ok()?);
    let (whole, decimals) = mantissa.split_once(['.', ',']).unwrap_or((mantissa, ""));
    let decimals = format!("{decimals:0<shift$}");
    let (moved, rest) = decimals.split_at_checked(shift)?;
    (!whole.is_empty()).then(|| format!("{whole}{moved}.{rest}"))
}

/// Whether the writer meant a number, be it a legal one or not.
pub fn looks_numeric(text: &str) -> bool {
    let text = text.trim().trim_end_matches('%').trim_end();
    Written::split(without_exponent(text).as_deref().unwrap_or(text)).is_some()
}

struct Written<'t> {
    negative: bool,
    /// The whole part, without its group separators.
    digits: String,
    is_grouped: bool,
    decimals: &'t str,
}

impl<'t> Written<'t> {
    fn split(text: &'t str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
        let negative = text.starts_with(['-', '−']);
        // A mark that comes back can only separate thousands.
        let last_mark = unsigned.rfind(['.', ',']);
        let decimal_mark = last_mark.filter(|&at| !unsigned[..at].contains(&unsigned[at..=at]));
        let (whole, decimals) =
            decimal_mark.map_or((unsigned, ""), |at| (&unsigned[..at], &unsigned[at + 1..]));

        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let mut groups = whole.split(|c: char| c.is_whitespace() || "'’_,.".contains(c));
        let mut digits =
            groups.next().filter(|head| !head.is_empty() && is_digits(head))?.to_owned();
        let head_length = digits.len();
        for group in groups {
            if head_length > 3 || group.len() != 3 || !is_digits(group) {
                return None;
            }
            digits.push_str(group);
        }
        let is_grouped = digits.len() > head_length;
        is_digits(decimals).then_some(Self { negative, digits, is_grouped, decimals })
    }

    fn could_be_thousands(&self) -> bool {
        self.decimals.len() == 3
            && !self.is_grouped
            && self.digits.len() <= 3
            && !self.digits.starts_with('0')
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PV: NumberField = NumberField::new("pv", 1, 10_000_000);

    #[test]
    fn spreadsheet_spellings_are_read() {
        for text in [
            "1200",
            " 1 200 ",
            "1\u{202f}200",
            "+1200",
            "1200,0",
            "1,200.00",
            "1'200",
            "1,20000E+03",
            "12e+2",
        ] {
            assert_eq!(PV.parse(text), Ok(1200), "{text}");
        }
        assert_eq!(PV.parse("1,200,000"), Ok(1_200_000));
        assert_eq!(NumberField::percent("tc", 0, 100).parse("75 %"), Ok(75));
    }

    #[test]
    fn nothing_is_guessed() {
        for text in ["1,200", "1.000"] {
            assert!(matches!(PV.parse(text), Err(Problem::AmbiguousNumber { .. })), "{text}");
        }
        for text in ["12 34", "1O0", "75%", "1,2,3", "--1", ",5", "1e3", "١٢"] {
            assert!(matches!(PV.parse(text), Err(Problem::NotANumber { .. })), "{text}");
        }
        for text in ["0", "-3", "10000001", "99999999999999999999999"] {
            assert!(matches!(PV.parse(text), Err(Problem::OutOfRange { .. })), "{text}");
        }
        assert!(matches!(PV.parse("0,75"), Err(Problem::NotWhole { .. })));
        assert!(matches!(PV.parse(" "), Err(Problem::MissingNumber { .. })));
    }

    #[test]
    fn decimals_are_exact() {
        let read = |text| parse_hundredths(text, 100).ok();
        assert_eq!(
            [read("1.15"), read("1,3"), read("2"), read("100.00")],
            [115, 130, 200, 10_000].map(Some)
        );
        assert_eq!([read("1.155"), read("100.01"), read("-1"), read("x")], [None; 4]);
    }
}
