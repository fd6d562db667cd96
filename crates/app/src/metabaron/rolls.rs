//! A character's roll, and its odds.

use joute_dice::{DiceCode, Modifier, Pool, Wild};
use joute_engine::Likelihood;
use joute_metabaron::{Attempt, Conditions, Difficulty, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::{SheetFile, character};
use crate::dice::{DiceOdds, Rolled, Target};
use crate::values::{File, Seed};
use crate::{Context, Effort, Response, Result, Use, in_file, request};

request! {
    pub struct SkillOddsRequest {
        file: SheetFile,
        skill: String => positional().label("SKILL"),
        at_least: Option<Target> => alias("difficulty"),
        modifier: Vec<Modifier> => dashed(),
        wound: Option<Wound>,
        fate: bool,
        wild: Option<Wild>,
        against: Option<File> => label("SHEET"),
        against_skill: Option<String> => label("SKILL").needs("against"),
    }

    pub struct SkillRollRequest {
        attempt: SkillOddsRequest,
        seed: Option<Seed>,
    }
}

/// How a character's pool came about.
#[derive(Serialize, JsonSchema)]
pub struct Attempted {
    character: String,
    skill: String,
    /// The skill's own pool.
    base: DiceCode,
    /// The modifier counted as a sheet would, three points to a die.
    modifier: i32,
    modifier_dice: i32,
    modifier_pips: i32,
    wound: Wound,
    fate: bool,
    #[serde(skip)]
    pub attempt: Attempt,
}

#[derive(Serialize, JsonSchema)]
pub struct SkillOdds {
    #[serde(flatten)]
    pub odds: DiceOdds,
    #[serde(flatten)]
    pub own: Attempted,
    pub difficulties: Vec<DifficultyChance>,
    #[serde(skip)]
    pub against: Option<Attempt>,
}

#[derive(Serialize, JsonSchema)]
pub struct DifficultyChance {
    pub name: Difficulty,
    pub total: u32,
    chance: f64,
    #[serde(skip)]
    pub likelihood: Likelihood,
}

impl From<Attempt> for Attempted {
    fn from(attempt: Attempt) -> Self {
        let Attempt { ref character, ref ability, spends_fate, modifier, wound, .. } = attempt;
        Self {
            character: character.clone(),
            skill: ability.full_name(),
            base: ability.pool,
            modifier: modifier.points(),
            modifier_dice: modifier.dice,
            modifier_pips: modifier.pips,
            wound,
            fate: spends_fate,
            attempt,
        }
    }
}

impl SkillOddsRequest {
    /// The character's attempt, and its opponent's.
    fn attempts(&self, context: &mut Context) -> Result<(Attempt, Option<Attempt>)> {
        let mut attempt = |file: &str, skill: &str, conditions| {
            character(file, &self.file.catalogue, context)?
                .attempt(skill, conditions)
                .map_err(in_file(file))
        };
        let plain = Conditions { wild: self.wild.unwrap_or_default(), ..Conditions::default() };
        let modifier = self.modifier.iter().copied().sum();
        let conditions =
            Conditions { modifier, wound: self.wound, spends_fate: self.fate, ..plain };
        let own = attempt(&self.file.sheet, &self.skill, conditions)?;
        let theirs = self.against_skill.as_ref().unwrap_or(&self.skill);
        Ok((own, self.against.as_ref().map(|file| attempt(file, theirs, plain)).transpose()?))
    }
}

impl Use for SkillRollRequest {
    type Response = Rolled<Attempted>;

    fn run(self, context: &mut Context) -> Result<Self::Response> {
        let ((own, against), seed) = (self.attempt.attempts(context)?, context.seed(self.seed));
        let described = |attempt: Attempt| -> (Pool, Attempted) { (attempt.pool, attempt.into()) };
        Ok(Rolled::of(described(own), self.attempt.at_least, against.map(described), seed))
    }
}

impl Use for SkillOddsRequest {
    type Response = SkillOdds;

    /// The number of dice is not known until the sheet is read.
    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<SkillOdds> {
        let (own, against) = self.attempts(context)?;
        let law = own.pool.law();
        let chance = |name: Difficulty| {
            let likelihood = law.likelihood_of_at_least(name.total() as i32);
            DifficultyChance { name, total: name.total(), chance: likelihood.value(), likelihood }
        };
        let odds =
            DiceOdds::of(own.pool, &law, self.at_least, against.as_ref().map(|other| other.pool));
        Ok(SkillOdds {
            odds,
            own: own.into(),
            difficulties: Difficulty::ALL.map(chance).into(),
            against,
        })
    }
}

impl Response for SkillOdds {}
