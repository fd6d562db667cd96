//! A character in play: all that it can roll as it stands, and what it carries.

use joute_dice::{DiceCode, Handful, Modifier};
use joute_metabaron::{
    Ability, Attempt, Character, Conditions, Labels, Problem, Purpose, Rank, Record, Weapon, Wound,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::BookFiles;
use super::files::{Concern, Opened};
use super::rolls::ExtraDice;
use super::sheet::SheetCard;
use crate::dice::Target;
use crate::values::File;
use crate::{Context, Effort, Response, Result, Use, in_file, request};

request! {
    pub struct StatusRequest {
        sheet: File => positional().label("SHEET"),
        at_least: Option<Target> => alias("difficulty"),
        modifier: Vec<Modifier> => dashed(),
        fate: bool,
        points: Option<ExtraDice>,
        books: BookFiles,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct InPlay {
    #[serde(flatten)]
    pub card: SheetCard,
    pub difficulty: Option<Target>,
    pub abilities: Vec<AbilityInPlay>,
    /// The sheet's, then bare hands.
    pub attacks: Vec<WeaponInPlay>,
    /// It is null if the character has nothing that resists.
    pub resistance: Option<Prospective>,
    /// The weapons and armours that its compendium offers.
    arsenal: Vec<String>,
    #[serde(skip)]
    pub labels: Labels,
}

/// A roll that could be made now.
#[derive(Serialize, JsonSchema)]
pub struct Prospective {
    /// What `roll` calls it.
    key: String,
    /// After wounds and modifiers. It is null for one who is out of the fight.
    pub pool: Option<Handful>,
    /// Of reaching the difficulty, if there is one.
    pub chance: Option<f64>,
}

#[derive(Serialize, JsonSchema)]
pub struct AbilityInPlay {
    pub name: String,
    attribute: String,
    pub kind: Rank,
    pub trained: bool,
    /// Its total on the sheet.
    base: DiceCode,
    /// In character points, for one more pip.
    cost: u32,
    #[serde(flatten)]
    pub roll: Prospective,
}

#[derive(Serialize, JsonSchema)]
pub struct WeaponInPlay {
    pub name: String,
    skill: String,
    pub attack: Prospective,
    pub damage: Prospective,
}

impl Use for StatusRequest {
    type Response = InPlay;

    /// The number of dice is not known until the sheet is read.
    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<InPlay> {
        let opened = Opened::open(&self.sheet, &self.books, Concern::Play, context)?;
        let (character, refuse) = (opened.character(), in_file(&self.sheet));
        let abilities = character.abilities().iter().map(|own| self.ability(&character, own));
        let abilities = abilities.collect::<Result<_, _>>().map_err(&refuse)?;
        // A weapon that can't be rolled must not keep the rest from being shown.
        let mut unless_wrong = |problem| context.tell(refuse(problem).into_warnings());
        let attacks = character.weapons().map(|weapon| self.weapon(&character, weapon));
        let attacks = attacks.filter_map(|it| it.map_err(&mut unless_wrong).ok()).collect();
        let resisting = character.resisting(self.conditions());
        let resistance = self.prospect("damage-resistance".into(), resisting);
        let arsenal = opened.books.compendium.arsenal().iter().filter_map(Record::title);
        Ok(InPlay {
            difficulty: self.at_least,
            abilities,
            attacks,
            resistance: resistance.map_err(unless_wrong).ok(),
            arsenal: arsenal.map(str::to_owned).collect(),
            labels: character.setting.labels,
            card: opened.sheet.into(),
        })
    }
}

impl StatusRequest {
    fn conditions(&self) -> Conditions {
        let modifier = self.modifier.iter().copied().sum();
        Conditions { modifier, spends_fate: self.fate, ..Conditions::default() }
    }

    fn prospect(
        &self,
        key: String,
        attempt: Result<Attempt, Problem>,
    ) -> Result<Prospective, Problem> {
        let attempt = match attempt {
            Err(Problem::CannotAct { .. }) => {
                return Ok(Prospective { key, pool: None, chance: None });
            }
            attempt => attempt?,
        };
        let points = self.points.map_or(0, |points| points.0 as u32);
        // Damage and resistance meet each other, never a difficulty.
        let target =
            self.at_least.filter(|_| matches!(attempt.purpose, Purpose::Skill | Purpose::Attack));
        let chance = target.map(|target| attempt.chance(target.0, points));
        Ok(Prospective { key, pool: Some(attempt.pool.code), chance })
    }

    fn ability(&self, character: &Character, own: &Ability) -> Result<AbilityInPlay, Problem> {
        let attempt = character.trying(Purpose::Skill, own.clone(), self.conditions());
        Ok(AbilityInPlay {
            name: own.name.clone(),
            attribute: own.attribute.clone(),
            kind: own.rank,
            trained: own.is_trained(),
            base: own.pool,
            cost: own.cost_of(DiceCode::from_points(1)),
            roll: self.prospect(own.full_name(), attempt)?,
        })
    }

    fn weapon(&self, character: &Character, weapon: Weapon) -> Result<WeaponInPlay, Problem> {
        let prospect = |word, purpose| {
            let attempt = character.striking(purpose, &weapon, self.conditions());
            self.prospect(format!("{word}:{}", weapon.name), attempt)
        };
        let (attack, damage) =
            (prospect("attack", Purpose::Attack)?, prospect("damage", Purpose::Damage)?);
        Ok(WeaponInPlay { name: weapon.name, skill: weapon.skill, attack, damage })
    }
}

impl InPlay {
    pub fn wound(&self) -> Wound {
        self.card.sheet.play.wound()
    }
}

impl Response for InPlay {}
