//! What a character rolls to try something, and how hard that may be.

use joute_dice::{DiceCode, MAX_DICE, Pool, Wild};
use joute_files::{fold, looks_numeric, parse_whole};
use serde::Serialize;

use crate::{Ability, Character, Problem, Wound};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    VeryEasy = 5,
    Easy = 10,
    Moderate = 15,
    Difficult = 20,
    VeryDifficult = 30,
    Heroic = 31,
}

impl Difficulty {
    pub const ALL: [Self; 6] = [
        Self::VeryEasy,
        Self::Easy,
        Self::Moderate,
        Self::Difficult,
        Self::VeryDifficult,
        Self::Heroic,
    ];

    pub fn total(self) -> u32 {
        self as u32
    }

    /// A total, or a difficulty's name in English or French.
    pub fn parse_total(text: &str) -> Result<u32, Problem> {
        const NAMES: [[&str; 6]; 2] = [
            ["very-easy", "easy", "moderate", "difficult", "very-difficult", "heroic"],
            ["très-facile", "facile", "moyen", "difficile", "très-difficile", "héroïque"],
        ];
        if looks_numeric(text) {
            return Ok(parse_whole(text, 0, 100_000)? as u32);
        }
        let (names, typed) = (NAMES.as_flattened(), fold(text).replace([' ', '_'], "-"));
        match names.iter().position(|name| fold(name) == typed) {
            Some(place) => Ok(Self::ALL[place % Self::ALL.len()].total()),
            None => Err(joute_files::Problem::unknown_key(text, names.iter().copied()).into()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    /// In points.
    pub modifier: i32,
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
    pub modifier: i32,
    pub wound: Wound,
    pub pool: Pool,
}

impl Character {
    /// A Fate Point doubles the skill's total; modifiers and wounds come after.
    pub fn attempt(&self, skill: &str, conditions: Conditions) -> Result<Attempt, Problem> {
        let Conditions { modifier, wound, spends_fate, wild } = conditions;
        let (ability, character) = (self.find(skill)?.clone(), self.identity.name.clone());
        let wound = wound.unwrap_or(self.play.wound());
        if wound.is_out() {
            return Err(Problem::CannotAct { name: character });
        }
        let doubled = ability.pool.times(if spends_fate { 2 } else { 1 });
        let modified = DiceCode::from_points(doubled.points().saturating_add_signed(modifier));
        let pool = Pool { code: rollable(modified - wound.penalty())?, wild };
        Ok(Attempt { character, ability, spends_fate, modifier, wound, pool })
    }
}

pub(crate) fn rollable(code: DiceCode) -> Result<DiceCode, Problem> {
    if code > DiceCode::from_dice(MAX_DICE) {
        return Err(joute_dice::Problem::TooManyDice { limit: MAX_DICE }.into());
    }
    Ok(code)
}
