//! Spending character points.

use joute_dice::DiceCode;

use crate::attempt::rollable;
use crate::{Ability, Advance, Character, Play, Problem, Rank, Record};

/// What a raise would cost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quote {
    /// As it is before the raise.
    pub ability: Ability,
    pub raise: DiceCode,
    pub cost: u32,
}

impl Ability {
    /// Point by point, each by the dice that the total has before it.
    pub fn cost_of(&self, raise: DiceCode) -> u32 {
        let point = |bought| {
            let dice = (self.pool + DiceCode::from_points(bought)).dice().max(1);
            match self.rank {
                Rank::Attribute => dice.saturating_mul(10),
                Rank::Skill => dice,
                Rank::Specialisation => dice.div_ceil(2),
            }
        };
        (0..raise.points()).map(point).fold(0, u32::saturating_add)
    }
}

impl Character {
    pub fn quote(&self, skill: &str, raise: DiceCode) -> Result<Quote, Problem> {
        let ability = self.find(skill)?.clone();
        if raise == DiceCode::ZERO {
            return Err(Problem::NoRaise);
        }
        rollable(ability.pool + raise)?;
        Ok(Quote { cost: ability.cost_of(raise), ability, raise })
    }
}

impl Quote {
    /// An attribute at 0D is a gift that the character lacks: the game master has a say.
    pub fn needs_confirmation(&self) -> bool {
        self.ability.rank == Rank::Attribute && !self.ability.is_trained()
    }
}

impl Play {
    pub fn buy(&mut self, quote: &Quote) -> Result<(), Problem> {
        let Quote { ability, raise, cost } = quote;
        let points = self.points().clamp(0, crate::POINTS.max.into()) as u32;
        if points < *cost {
            let (name, missing) = (ability.name.clone(), cost - points);
            return Err(Problem::TooFewPoints { name, cost: *cost, points, missing });
        }
        self.add(Record::Advance(Advance {
            name: ability.full_name(),
            raise: *raise,
            cost: *cost,
        }));
        Ok(())
    }
}
