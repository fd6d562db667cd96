//! `2D+1`: a number of points, three to a die.

use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Sub};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

/// The most dice in a code that is read.
pub const MAX_DICE: u32 = 1_000;
const POINTS_PER_DIE: u32 = 3;

/// Sums and differences are made in points; a difference stops at `0D`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, JsonSchema)]
#[schemars(with = "String")]
pub struct DiceCode(u32);

/// Why a text is not a dice code.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    MissingDice,
    NotDice {
        found: String,
    },
    /// `4`: four dice, or four points.
    DiceOrPoints {
        found: String,
        as_dice: DiceCode,
        as_points: DiceCode,
    },
    /// `2D6`: two six-sided dice, or two dice and six points.
    FacesOrPoints {
        found: String,
        as_dice: DiceCode,
        as_points: DiceCode,
    },
    TooManyDice {
        limit: u32,
    },
    TooManyPips {
        limit: u32,
    },
    /// `d20`, where a D6 game needs its own dice.
    OtherDice {
        faces: u32,
    },
    /// `read` is the start of it that made sense.
    NotARoll {
        found: String,
        read: String,
    },
    /// `3d2` in a sum: three two-sided dice, or a sheet's 3D+2.
    CoinsOrPoints {
        found: String,
        as_points: DiceCode,
    },
    BadFaces {
        found: String,
        limit: u32,
    },
    BadKeep {
        found: String,
    },
    /// `2d6>=7`: every face succeeds, or none does.
    CertainSuccess {
        found: String,
        faces: u32,
    },
    /// `1d20+5>=15`.
    ComparedTotal {
        found: String,
    },
    TooManyOtherDice {
        limit: u32,
    },
    TooManyTotals {
        limit: u32,
    },
    TooManyKeptTotals {
        limit: u32,
    },
}

impl Problem {
    pub(crate) fn not_dice(text: &str) -> Self {
        Self::NotDice { found: excerpt(text) }
    }
}

pub(crate) fn excerpt(text: &str) -> String {
    text.trim().chars().take(60).collect()
}

impl DiceCode {
    pub const ZERO: Self = Self(0);

    pub const fn from_points(points: u32) -> Self {
        Self(points)
    }

    pub const fn from_dice(dice: u32) -> Self {
        Self(dice.saturating_mul(POINTS_PER_DIE))
    }

    /// As a stat block prints it: `3D6` is three dice, and other dice are refused by name.
    pub fn parse_pool(text: &str) -> Result<Self, Problem> {
        let Some((dice, rest)) = text.trim().split_once(['D', 'd']) else { return text.parse() };
        let (faces, pips) = rest.split_at(rest.find(['+', '-']).unwrap_or(rest.len()));
        match faces.trim().parse() {
            Ok(6) => match format!("{}D{pips}", if dice.is_empty() { "1" } else { dice }).parse() {
                Err(Problem::NotDice { .. }) => text.parse(),
                read => read,
            },
            Ok(faces) if faces >= POINTS_PER_DIE || dice.is_empty() => {
                Err(Problem::OtherDice { faces })
            }
            _ => text.parse(),
        }
    }

    /// `+2` or `+1D+1`.
    pub fn as_bonus(self) -> String {
        if self.dice() == 0 { format!("+{}", self.0) } else { format!("+{self}") }
    }

    pub const fn points(self) -> u32 {
        self.0
    }

    pub const fn dice(self) -> u32 {
        self.0 / POINTS_PER_DIE
    }

    /// What is added to the dice: 0, 1 or 2.
    pub const fn pips(self) -> u32 {
        self.0 % POINTS_PER_DIE
    }

    pub const fn times(self, factor: u32) -> Self {
        Self(self.0.saturating_mul(factor))
    }
}

impl Add for DiceCode {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sub for DiceCode {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

impl Sum for DiceCode {
    fn sum<I: Iterator<Item = Self>>(codes: I) -> Self {
        codes.fold(Self::ZERO, Add::add)
    }
}

impl fmt::Display for DiceCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.pips() {
            0 => write!(formatter, "{}D", self.dice()),
            pips => write!(formatter, "{}D+{pips}", self.dice()),
        }
    }
}

impl Serialize for DiceCode {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Reads `2D+2`, `4D`, `2D2`, `4D0`, `2d + 2`, `+2`, `+1D`, `17D+3` and `0`.
impl FromStr for DiceCode {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let text = text.trim();
        if text.is_empty() {
            return Err(Problem::MissingDice);
        }
        let found = || excerpt(text);
        let number = |digits: &str| {
            let digits = digits.trim();
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Problem::not_dice(text));
            }
            let number = digits.parse().ok().filter(|&number| number <= MAX_DICE * POINTS_PER_DIE);
            number.ok_or(Problem::TooManyDice { limit: MAX_DICE })
        };
        let unsigned = text.strip_prefix('+');
        let code = match unsigned.unwrap_or(text).split_once(['D', 'd']) {
            None => match number(unsigned.unwrap_or(text))? {
                points if points == 0 || unsigned.is_some() => Self(points),
                bare => {
                    let (as_dice, as_points) = (Self::from_dice(bare), Self(bare));
                    return Err(Problem::DiceOrPoints { found: found(), as_dice, as_points });
                }
            },
            Some((dice, pips)) => {
                let as_dice = Self::from_dice(number(dice)?);
                match (pips.trim(), pips.trim().strip_prefix('+')) {
                    ("", _) => as_dice,
                    (_, Some(pips)) => as_dice + Self(number(pips)?),
                    (pips, None) if number(pips)? < POINTS_PER_DIE => as_dice + Self(number(pips)?),
                    (pips, None) => {
                        let as_points = as_dice + Self(number(pips)?);
                        return Err(Problem::FacesOrPoints { found: found(), as_dice, as_points });
                    }
                }
            }
        };
        if code > Self::from_dice(MAX_DICE) {
            return Err(Problem::TooManyDice { limit: MAX_DICE });
        }
        Ok(code)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn code(text: &str) -> DiceCode {
        text.parse().unwrap()
    }

    #[test]
    fn three_points_make_a_die() {
        let written: Vec<_> = (0..8).map(|points| DiceCode(points).to_string()).collect();
        assert_eq!(written, ["0D", "0D+1", "0D+2", "1D", "1D+1", "1D+2", "2D", "2D+1"]);
        let without_plus = ["0D0", "0D1", "0D2", "1D0", "1D1", "1D2", "2D0", "2D1"];
        assert_eq!(without_plus.map(|text| code(text).points()), [0, 1, 2, 3, 4, 5, 6, 7]);
    }

    #[test]
    fn every_spelling_is_read() {
        let spellings = ["2d + 2", "+2", "17D+3", "6D+9", "0", " 4 D ", "+1D"];
        assert_eq!(spellings.map(|text| code(text).points()), [8, 2, 54, 27, 0, 12, 3]);
        for points in 0..=MAX_DICE * 3 {
            assert_eq!(code(&DiceCode(points).to_string()).points(), points);
        }
    }

    #[test]
    fn sums_are_made_in_points() {
        assert_eq!(code("2D+2") + code("1D+1"), code("4D"));
        assert_eq!(code("1D") - code("2D"), code("0D"));
    }

    #[test]
    fn an_ambiguous_code_offers_both_readings() {
        let (found, as_dice, as_points) = ("2D6".into(), code("2D"), code("4D"));
        assert_eq!(
            "2D6".parse::<DiceCode>(),
            Err(Problem::FacesOrPoints { found, as_dice, as_points })
        );
        let (found, as_dice, as_points) = ("4".into(), code("4D"), code("1D+1"));
        assert_eq!(
            "4".parse::<DiceCode>(),
            Err(Problem::DiceOrPoints { found, as_dice, as_points })
        );
    }

    #[test]
    fn anything_else_is_refused() {
        for text in ["D", "d20", "2D+", "2D-1", "-1D", "1 2D", "2DD", "two", "+", "2.5D"] {
            assert!(matches!(text.parse::<DiceCode>(), Err(Problem::NotDice { .. })), "{text}");
        }
        for text in ["1001D", "1000D+1", "99999999999999999999D"] {
            assert_eq!(text.parse::<DiceCode>(), Err(Problem::TooManyDice { limit: 1_000 }));
        }
    }
}
