//! The damage formula: atk × power × atk / (atk + def) × critical × reaction × affinity.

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

/// All that the damage of one hit depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub attack: u64,
    pub defense: u64,
    /// In % of the attack.
    pub power: u32,
    pub critical: Option<Multiplier>,
    pub reaction: Option<Multiplier>,
    /// From artefacts, for the hit's element.
    pub affinity: Option<Multiplier>,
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
    Critical,
    Reaction,
    Affinity,
}

impl Blow {
    /// The exact product, rounded once, half up, to a hundredth.
    #[inline]
    pub fn damage(self) -> Hp {
        let percent = |factor: Option<Multiplier>| u64::from(factor.unwrap_or(Multiplier::ONE).0);
        let factors = u64::from(self.power)
            * percent(self.critical)
            * percent(self.reaction)
            * percent(self.affinity);
        // Four percentages, less the hundred that makes hundredths.
        let divisor = (self.attack + self.defense).max(1) * 1_000_000;
        let narrow =
            || self.attack.checked_mul(self.attack)?.checked_mul(factors)?.checked_add(divisor / 2);
        // Dividing 128 bits is several times slower, and only extreme stats need it. Past even those,
        // the damage is far above any PV.
        let wide = || {
            let product = u128::from(self.attack)
                .pow(2)
                .saturating_mul(factors.into())
                .saturating_add((divisor / 2).into());
            u64::try_from(product / u128::from(divisor)).unwrap_or(u64::MAX)
        };
        Hp::from_hundredths(narrow().map_or_else(wide, |product| product / divisor))
    }

    /// Each subtotal is the same formula with the later factors left out, rounded for show only,
    /// so the last one is the damage and the differences between them add up to it.
    pub fn steps(self) -> Vec<Step> {
        let plain = Self { critical: None, reaction: None, affinity: None, ..self };
        let stages = [
            Some((Factor::Power, Self { defense: 0, ..plain })),
            Some((Factor::Defense, plain)),
            self.critical.map(|_| (Factor::Critical, Self { critical: self.critical, ..plain })),
            self.reaction.map(|_| (Factor::Reaction, Self { affinity: None, ..self })),
            self.affinity.map(|_| (Factor::Affinity, self)),
        ];
        let step = |(factor, blow): (Factor, Self)| Step { factor, subtotal: blow.damage() };
        stages.into_iter().flatten().map(step).collect()
    }
}
