//! `8D+4`: dice to roll and a number to add. Unlike a sheet's, its pips never make a die.

use std::fmt;
use std::iter::Sum;
use std::str::FromStr;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::{DiceCode, MAX_DICE, Problem};

/// The most that a roll adds to its dice, or takes from them.
pub(crate) const MAX_PIPS: u32 = 3_000;
const SIGNS: [char; 4] = ['+', '-', '−', '–'];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, JsonSchema)]
#[schemars(with = "String")]
pub struct Handful {
    dice: u32,
    pips: i32,
}

/// Dice to add to a roll's dice, and a number to add to its total. Each has its own sign.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifier {
    pub dice: i32,
    pub pips: i32,
}

impl Handful {
    pub const fn dice(self) -> u32 {
        self.dice
    }

    pub const fn pips(self) -> i32 {
        self.pips
    }

    /// Both the dice and the pips: `4D+2` gives `8D+4`.
    pub const fn doubled(self) -> Self {
        Self { dice: self.dice.saturating_mul(2), pips: self.pips.saturating_mul(2) }
    }

    /// The dice stop at none, and the pips stay whatever the dice lose.
    pub const fn modified(self, by: Modifier) -> Self {
        Self {
            dice: self.dice.saturating_add_signed(by.dice),
            pips: self.pips.saturating_add(by.pips),
        }
    }

    /// Itself, unless it is too large to roll.
    pub fn within_limits(self) -> Result<Self, Problem> {
        if self.dice > MAX_DICE {
            Err(Problem::TooManyDice { limit: MAX_DICE })
        } else if self.pips.unsigned_abs() > MAX_PIPS {
            Err(Problem::TooManyPips { limit: MAX_PIPS })
        } else {
            Ok(self)
        }
    }
}

impl From<DiceCode> for Handful {
    fn from(code: DiceCode) -> Self {
        Self { dice: code.dice(), pips: code.pips() as i32 }
    }
}

/// Reads `4D+2`, `2d6+3`, `3D-1`, `d6` and `+2`.
impl FromStr for Handful {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        // A number alone may be dice or pips, and a dice code's error offers both.
        if !text.contains(SIGNS) {
            return DiceCode::parse_pool(text).map(Self::from);
        }
        let Modifier { dice, pips } = text.parse()?;
        Ok(Self { dice: dice.try_into().map_err(|_| Problem::not_dice(text))?, pips })
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.pips {
            0 => write!(formatter, "{}D", self.dice),
            pips => write!(formatter, "{}D{pips:+}", self.dice),
        }
    }
}

impl Serialize for Handful {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl Modifier {
    pub const fn losing_dice(dice: u32) -> Self {
        Self { dice: 0_i32.saturating_sub_unsigned(dice), pips: 0 }
    }

    /// Its size as a sheet would count it, three points to a die.
    pub const fn points(self) -> i32 {
        self.dice.saturating_mul(3).saturating_add(self.pips)
    }
}

impl Sum for Modifier {
    fn sum<I: Iterator<Item = Self>>(modifiers: I) -> Self {
        modifiers.fold(Self::default(), |sum, next| Self {
            dice: sum.dice.saturating_add(next.dice),
            pips: sum.pips.saturating_add(next.pips),
        })
    }
}

/// Reads `+1D`, `-2`, `1D+1`, `-1D-2` and `2`: a number alone is pips, as at any table.
impl FromStr for Modifier {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let (sign, unsigned) = split_sign(text);
        let pips = |digits: &str| {
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Problem::not_dice(text));
            }
            let pips = digits.parse::<i32>().ok().filter(|&pips| pips <= MAX_PIPS as i32);
            pips.ok_or(Problem::TooManyPips { limit: MAX_PIPS })
        };
        if text.trim().is_empty() {
            return Err(Problem::MissingDice);
        }
        if !unsigned.contains(['D', 'd']) {
            return Ok(Self { dice: 0, pips: sign * pips(unsigned)? });
        }
        let (dice, added) = unsigned.split_at(unsigned.find(SIGNS).unwrap_or(unsigned.len()));
        let code = match DiceCode::parse_pool(dice) {
            Ok(code) if added.is_empty() || code.pips() == 0 => code,
            Err(refusal @ (Problem::OtherDice { .. } | Problem::TooManyDice { .. })) => {
                return Err(refusal);
            }
            _ => return Err(Problem::not_dice(text)),
        };
        let pips = match split_sign(added) {
            _ if added.is_empty() => sign * code.pips() as i32,
            (sign, digits) => sign * pips(digits)?,
        };
        Ok(Self { dice: sign * code.dice() as i32, pips })
    }
}

/// As it is read: `+2`, `-1D` or `-1D+2`.
impl fmt::Display for Modifier {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self { dice: 0, pips } => write!(formatter, "{pips:+}"),
            Self { dice, pips: 0 } => write!(formatter, "{dice:+}D"),
            Self { dice, pips } => write!(formatter, "{dice:+}D{pips:+}"),
        }
    }
}

fn split_sign(text: &str) -> (i32, &str) {
    let text = text.trim();
    match text.strip_prefix(SIGNS) {
        Some(rest) => (if text.starts_with('+') { 1 } else { -1 }, rest.trim_start()),
        None => (1, text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pool_is_read_as_typed() {
        let read = |text: &str| text.parse().map(|read: Handful| (read.dice, read.pips));
        let typed = ["2d6+3", "8D+4", "3D - 1", "3d6−7", "d6+12", "4D2", "+5", "-2", "0"];
        let meant = [(2, 3), (8, 4), (3, -1), (3, -7), (1, 12), (4, 2), (0, 5), (0, -2), (0, 0)];
        assert_eq!(typed.map(read), meant.map(Ok));
        for text in ["-1D", "2D+", "2D+1D", "2D+1+1", "2D2+1", "2D--1", "+", "1+2D", "D+1"] {
            assert_eq!(read(text), Err(Problem::NotDice { found: text.into() }));
        }
        assert!(matches!(read("4"), Err(Problem::DiceOrPoints { .. })));
        assert_eq!(read("2d8+1"), Err(Problem::OtherDice { faces: 8 }));
        assert_eq!(read("1001D+1"), Err(Problem::TooManyDice { limit: 1_000 }));
        assert_eq!(read("1D-99999999999"), Err(Problem::TooManyPips { limit: 3_000 }));
    }

    #[test]
    fn each_part_of_a_modifier_has_its_own_sign_and_reads_back_as_it_is_shown() {
        let read = |text: &str| text.parse().map(|read: Modifier| (read.dice, read.pips));
        let typed = ["-1D-2", "−1D−2", "-1D+2", "1D-2", "-1D2", "-1d6", "5", "- 4"];
        let meant = [(-1, -2), (-1, -2), (-1, 2), (1, -2), (-1, -2), (-1, 0), (0, 5), (0, -4)];
        assert_eq!(typed.map(read), meant.map(Ok));
        for (dice, pips) in (-4..=4).flat_map(|dice| (-7..=7).map(move |pips| (dice, pips))) {
            assert_eq!(read(&Modifier { dice, pips }.to_string()), Ok((dice, pips)));
        }
    }
}
