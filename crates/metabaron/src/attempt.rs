//! What a character rolls to try something.

use joute_dice::{DiceCode, Handful, MAX_DICE, Modifier, Pool, Wild};

use crate::{Ability, Character, Problem, Wound};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub modifier: Modifier,
    /// In place of the sheet's.
    pub wound: Option<Wound>,
    pub spends_fate: bool,
    pub wild: Wild,
}

/// A pool, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub character: String,
    pub ability: Ability,
    pub spends_fate: bool,
    pub modifier: Modifier,
    pub wound: Wound,
    pub pool: Pool,
}

impl Character {
    /// A Fate Point doubles the skill's dice and pips; modifiers and wounds come after.
    pub fn attempt(&self, skill: &str, conditions: Conditions) -> Result<Attempt, Problem> {
        let Conditions { modifier, wound, spends_fate, wild } = conditions;
        let (ability, character) = (self.find(skill)?.clone(), self.identity.name.clone());
        let wound = wound.unwrap_or(self.play.wound());
        if wound.is_out() {
            return Err(Problem::CannotAct { name: character });
        }
        let own = Handful::from(ability.pool);
        let doubled = if spends_fate { own.doubled() } else { own };
        let penalty = Modifier::losing_dice(wound.penalty().dice());
        let code = doubled.modified(modifier).modified(penalty).within_limits()?;
        let pool = Pool { code, wild };
        Ok(Attempt { character, ability, spends_fate, modifier, wound, pool })
    }
}

pub(crate) fn rollable(code: DiceCode) -> Result<DiceCode, Problem> {
    if code > DiceCode::from_dice(MAX_DICE) {
        return Err(joute_dice::Problem::TooManyDice { limit: MAX_DICE }.into());
    }
    Ok(code)
}
