//! The damage of a hit: a formula's value, times its factors, rounded once.
//!
//! Joute's own formula, atk × power × atk / (atk + def), is worked out exactly.

use std::fmt;

use schemars::JsonSchema;
use serde::{Serialize, Serializer};

use crate::Hp;
use crate::hp::{serialize_hundredths, write_hundredths};

/// A factor with two decimals, kept exactly as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Multiplier(u32);

impl Multiplier {
    pub const ONE: Self = Self(100);

    pub const fn percent(self) -> u32 {
        self.0
    }

    pub const fn from_percent(percent: u32) -> Self {
        Self(percent)
    }

    /// What is left of a hit against a resistance of this many %.
    pub fn resisted(percent: i16) -> Self {
        Self((100 - percent).unsigned_abs().into())
    }

    /// What a critical hit does for a fighter with this dc. Below 100 there is no critical hit.
    pub fn critical(crit_damage: u32) -> Option<Self> {
        Some(Self(crit_damage)).filter(|&factor| factor >= Self::ONE)
    }
}

impl fmt::Display for Multiplier {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write_hundredths(formatter, self.0.into())
    }
}

impl Serialize for Multiplier {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serialize_hundredths(serializer, self.0.into())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    #[default]
    Hundredth,
    Whole,
}

impl Rounding {
    /// A formula gives at most this many hundredths, which is far above any PV.
    const MOST: f64 = 1e15;

    #[inline]
    fn unit(self) -> u64 {
        if self == Self::Whole { 100 } else { 1 }
    }

    /// Half goes up. What is below 0, or not a number, is 0.
    #[inline]
    pub fn of_points(self, points: f64) -> Hp {
        self.of_ratio(points, 1.0)
    }

    /// Dividing last keeps a product of whole numbers exact.
    #[inline]
    fn of_ratio(self, points: f64, divisor: f64) -> Hp {
        let units = if self == Self::Whole { points / divisor } else { points * 100.0 / divisor };
        let rounded = (units.clamp(0.0, Self::MOST) + 0.5) as i64;
        Hp::from_hundredths(rounded as u64 * self.unit())
    }

    #[inline]
    pub(crate) fn of(self, amount: Hp) -> Hp {
        match self {
            Self::Hundredth => amount,
            Self::Whole => Hp::from_hundredths((amount.hundredths() + 50) / 100 * 100),
        }
    }
}

/// All that the damage of one hit depends on.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blow {
    pub attack: u64,
    pub defense: u64,
    /// In % of the attack.
    pub power: u32,
    /// The value of a designer's formula takes the place of those three.
    pub formula: Option<f64>,
    pub critical: Option<Multiplier>,
    pub reaction: Option<Multiplier>,
    /// From artefacts, for the hit's element.
    pub affinity: Option<Multiplier>,
    pub resistance: Option<Multiplier>,
    /// From the statuses of both fighters.
    pub statuses: Option<Multiplier>,
    pub variance: Option<Multiplier>,
    pub rounding: Rounding,
}

/// The damage so far, once one more factor is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Step {
    pub factor: Factor,
    pub subtotal: Hp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Factor {
    Power,
    Defense,
    Formula,
    Critical,
    Reaction,
    Affinity,
    Resistance,
    Statuses,
    Variance,
}

/// This is the product of three percentages that change nothing.
const NEUTRAL: u64 = 1_000_000;

#[inline(always)]
fn product(factors: [Option<Multiplier>; 3]) -> u64 {
    factors.iter().map(|factor| u64::from(factor.unwrap_or(Multiplier::ONE).0)).product()
}

/// Past even 128 bits, the damage is far above any PV.
#[cold]
fn wide_damage(attack: u64, [factors, last]: [u64; 2], divisor: u64, unit: u64) -> Hp {
    let (last, scale) = if last == NEUTRAL { (1, 1) } else { (last, NEUTRAL) };
    let divisor = u128::from(divisor) * u128::from(scale * unit);
    let product = u128::from(attack)
        .pow(2)
        .saturating_mul(u128::from(factors) * u128::from(last))
        .saturating_add(divisor / 2);
    Hp::from_hundredths(u64::try_from(product / divisor * u128::from(unit)).unwrap_or(u64::MAX))
}

impl Blow {
    /// The product, rounded once, half up.
    #[inline(always)]
    pub fn damage(self) -> Hp {
        let first = product([self.critical, self.reaction, self.affinity]);
        let last = || product([self.resistance, self.statuses, self.variance]);
        if let Some(value) = self.formula {
            let factors = first as i64 as f64 * last() as i64 as f64;
            return self.rounding.of_ratio(value * factors, (NEUTRAL * NEUTRAL) as f64);
        }
        // The power is a percentage too, whose hundred makes hundredths.
        let (attack, factors) = (self.attack, u64::from(self.power) * first);
        let divisor = (attack + self.defense).max(1) * NEUTRAL;
        // Dividing 128 bits is several times slower, so it is kept for the blows that need it.
        if let (None, None, None, Rounding::Hundredth) =
            (self.resistance, self.statuses, self.variance, self.rounding)
            && let Some(product) = (attack.checked_mul(attack))
                .and_then(|square| square.checked_mul(factors)?.checked_add(divisor / 2))
        {
            return Hp::from_hundredths(product / divisor);
        }
        wide_damage(attack, [factors, last()], divisor, self.rounding.unit())
    }

    /// The least and the most that it deals under a variance of this many %.
    pub fn range(self, variance: u32) -> [Hp; 2] {
        let with = |percent| Self { variance: Some(Multiplier(percent)), ..self }.damage();
        [100 - variance, 100 + variance].map(with)
    }

    /// The factors that follow the formula, in their order.
    pub fn factors(&mut self) -> [(Factor, &mut Option<Multiplier>); 6] {
        [
            (Factor::Critical, &mut self.critical),
            (Factor::Reaction, &mut self.reaction),
            (Factor::Affinity, &mut self.affinity),
            (Factor::Resistance, &mut self.resistance),
            (Factor::Statuses, &mut self.statuses),
            (Factor::Variance, &mut self.variance),
        ]
    }

    /// Each subtotal is the same formula with the later factors left out, rounded for show only,
    /// so the last one is the damage and the differences between them add up to it.
    pub fn steps(mut self) -> Vec<Step> {
        let factors = self.factors().map(|(factor, multiplier)| (factor, multiplier.take()));
        let step = |factor, blow: Self| Step { factor, subtotal: blow.damage() };
        let mut steps = match self.formula {
            Some(_) => vec![step(Factor::Formula, self)],
            None => {
                vec![step(Factor::Power, Self { defense: 0, ..self }), step(Factor::Defense, self)]
            }
        };
        for (at, (factor, multiplier)) in factors.into_iter().enumerate() {
            *self.factors()[at].1 = multiplier;
            steps.extend(multiplier.map(|_| step(factor, self)));
        }
        steps
    }
}
