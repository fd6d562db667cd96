//! A character's roll, and its odds.

use joute_dice::{DiceCode, Modifier, Pool, Wild};
use joute_engine::{Generator, Likelihood};
use joute_metabaron::{Attempt, Conditions, Difficulty, MOST_POINTS, Purpose, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::{Concern, Opened, SheetFile, character};
use crate::dice::{DiceOdds, Rolled, Target};
use crate::values::{File, Seed, Whole};
use crate::{Context, Effort, Response, Result, Use, in_file, request};

/// Character points that are spent on one roll.
pub type ExtraDice = Whole<0, { MOST_POINTS as u64 }>;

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
        points: Option<ExtraDice>,
        /// It takes the Fate Point and the character points off the sheet.
        spend: bool,
        /// The roll of this seed was paid for with one point less, so only that point is taken.
        one_more: bool => needs("points"),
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
    purpose: Purpose,
    /// The rolls of each character point's die, which the pips include.
    extra_dice: Vec<Vec<u32>>,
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
            purpose: attempt.purpose,
            extra_dice: attempt.extra_dice.clone(),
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
        let ((mut own, against), seed) = (self.attempt.attempts(context)?, context.seed(self.seed));
        let points = self.points.map_or(0, |points| points.0 as u32);
        // These dice have luck of their own, so that a point can be added to a roll already seen.
        own.add_points(points, &mut Generator::new(!seed));
        if self.spend && (own.spends_fate || points > 0) {
            let SheetFile { sheet, catalogue } = &self.attempt.file;
            let open =
                |context: &mut Context| Opened::open(sheet, catalogue, Concern::Play, context);
            let mut opened = context.without_repeats(open)?;
            let (fate, points) = if self.one_more { (false, 1) } else { (own.spends_fate, points) };
            opened.sheet.play.spend(fate, points, &own.ability.name).map_err(in_file(sheet))?;
            opened.save(sheet, None, context)?;
        }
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
