//! What a character rolls to try something.

use joute_dice::{DiceCode, Handful, MAX_DICE, Modifier, Pool, Wild};
use joute_engine::Chance;
use joute_files::{excerpt, fold, nearest};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Ability, Character, Play, Problem, Rank, Record, Weapon, Wound};

/// The most character points that one roll takes.
pub const MOST_POINTS: u32 = 5;
/// A character point's die stops short of this total in all but one roll of 10²⁵.
const HIGHEST_EXTRA: usize = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conditions {
    pub modifier: Modifier,
    /// In place of the sheet's.
    pub wound: Option<Wound>,
    pub spends_fate: bool,
    pub wild: Wild,
}

/// What a roll is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Purpose {
    Skill,
    Initiative,
    Dodge,
    Attack,
    Damage,
    Resistance,
}

/// A pool, and how it came about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub character: String,
    pub purpose: Purpose,
    /// For an attack or its damage, it is named after the weapon.
    pub ability: Ability,
    pub spends_fate: bool,
    pub modifier: Modifier,
    pub wound: Wound,
    /// The rolls of each character point's die, which the pool's pips include.
    pub extra_dice: Vec<Vec<u32>>,
    pub pool: Pool,
}

impl Character {
    /// `name` is an attribute, a skill, `attack:WEAPON`, `damage:WEAPON` or `damage-resistance`.
    pub fn attempt(&self, name: &str, conditions: Conditions) -> Result<Attempt, Problem> {
        let (kind, weapon) = name.split_once(':').unwrap_or((name, ""));
        let purpose = match &*fold(kind).replace(' ', "-") {
            "attack" | "attaque" if name.contains(':') => Purpose::Attack,
            "damage" | "degats" if name.contains(':') => Purpose::Damage,
            "damage-resistance" | "resistance-aux-degats" => return self.resisting(conditions),
            _ => return self.trying(Purpose::Skill, self.find(name)?.clone(), conditions),
        };
        self.striking(purpose, &self.weapon(weapon)?, conditions)
    }

    /// An attack with this weapon, or its damage.
    pub fn striking(
        &self,
        purpose: Purpose,
        weapon: &Weapon,
        conditions: Conditions,
    ) -> Result<Attempt, Problem> {
        let (attack, damage) = self.wielding(weapon)?;
        let pool = if purpose == Purpose::Attack { attack } else { damage };
        self.trying(purpose, standing_alone(&weapon.name, pool), conditions)
    }

    pub fn resisting(&self, conditions: Conditions) -> Result<Attempt, Problem> {
        let name = &self.role(crate::Role::Resistance)?.name;
        self.trying(Purpose::Resistance, standing_alone(name, self.resistance()?), conditions)
    }

    /// A Fate Point doubles the skill's dice and pips; modifiers and wounds come after.
    pub fn trying(
        &self,
        purpose: Purpose,
        ability: Ability,
        conditions: Conditions,
    ) -> Result<Attempt, Problem> {
        let Conditions { modifier, wound, spends_fate, wild } = conditions;
        let character = self.identity.name.clone();
        let wound = match purpose {
            Purpose::Damage | Purpose::Resistance => Wound::None,
            _ => wound.unwrap_or(self.play.wound()),
        };
        if wound.is_out() {
            return Err(Problem::CannotAct { name: character });
        }
        let own = Handful::from(ability.pool);
        let doubled = if spends_fate { own.doubled() } else { own };
        let penalty = Modifier::losing_dice(wound.penalty().dice());
        let code = doubled.modified(modifier).modified(penalty).within_limits()?;
        let (pool, extra_dice) = (Pool { code, wild }, Vec::new());
        Ok(Attempt { character, purpose, ability, spends_fate, modifier, wound, extra_dice, pool })
    }

    /// By its name or the start of it. No name gives the one that deals the most.
    fn weapon(&self, name: &str) -> Result<Weapon, Problem> {
        let (typed, weapons) = (fold(name), self.arsenal()?);
        let whole = weapons.iter().find(|weapon| fold(&weapon.name) == typed);
        let starting: Vec<_> =
            weapons.iter().filter(|weapon| fold(&weapon.name).starts_with(&typed)).collect();
        match (whole, &starting[..]) {
            (Some(found), _) | (None, &[found]) => Ok(found.clone()),
            (None, &[hardest, ..]) if typed.is_empty() => Ok(hardest.clone()),
            (None, []) => Err(Problem::NotCarried {
                name: excerpt(name),
                nearest: nearest(name, weapons.iter().map(|weapon| &*weapon.name)),
            }),
            (None, several) => {
                Err(Problem::ambiguous(name, several.iter().map(|it| it.name.clone())))
            }
        }
    }
}

fn standing_alone(name: &str, pool: DiceCode) -> Ability {
    let (name, attribute) = (name.to_owned(), name.to_owned());
    Ability { name, attribute, rank: Rank::Attribute, bonus: pool, pool }
}

/// Each character point adds a die that explodes as the wild one does, but whose 1 is only a 1.
fn extra_die() -> Pool {
    Pool { code: DiceCode::from_dice(1).into(), wild: Wild::Explode }
}

impl Attempt {
    /// Rolls the dice of these character points.
    pub fn add_points(&mut self, points: u32, chance: &mut impl Chance) {
        for roll in (0..points).map(|_| extra_die().roll(chance)) {
            self.pool.code = self.pool.code.modified(Modifier { dice: 0, pips: roll.total });
            self.extra_dice.push(roll.wild_die);
        }
    }

    /// The chance of reaching `total`, with these character points yet to be rolled.
    pub fn chance(&self, total: i32, points: u32) -> f64 {
        let (die, law, mut extra) = (extra_die().law(), self.pool.law(), vec![1.0]);
        for _ in 0..points {
            let sum = |sum: usize| -> f64 {
                let before = extra.iter().zip(0..sum);
                before.map(|(chance, earlier)| chance * die.chance((sum - earlier) as i32)).sum()
            };
            extra = (0..HIGHEST_EXTRA).map(sum).collect();
        }
        let reaching =
            extra.iter().zip(0..).map(|(chance, added)| chance * law.at_least(total - added));
        reaching.sum::<f64>().min(1.0)
    }
}

impl Play {
    /// Takes off what a roll has used, unless there is not that much.
    pub fn spend(&mut self, fate: bool, points: u32, reason: &str) -> Result<(), Problem> {
        let left = self.amarax().checked_sub(fate.into()).ok_or(Problem::NoFatePoint)?;
        if points > 0 && self.points() < i64::from(points) {
            return Err(Problem::NoPointToSpend { points: self.points().max(0) });
        }
        self.add(Record::Amarax(left));
        if points > 0 {
            self.add(Record::Spent { points, reason: reason.to_owned() });
        }
        Ok(())
    }
}

pub(crate) fn rollable(code: DiceCode) -> Result<DiceCode, Problem> {
    if code > DiceCode::from_dice(MAX_DICE) {
        return Err(joute_dice::Problem::TooManyDice { limit: MAX_DICE }.into());
    }
    Ok(code)
}
