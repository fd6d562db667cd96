//! A character, with the odds of each of its rolls worked out.

use joute_dice::{DiceCode, Handful, Law, Modifier, Pool, Wild};
use joute_engine::Chance;

use crate::attempt::rollable;
use crate::{Character, Problem, Role, Weapon, Wound};

/// A severe wound takes two dice and a dodge one, so a roll comes in four strengths.
const STRENGTHS: usize = 4;
/// Of a larger arsenal, only the hardest weapons are brought.
const MAX_ARMS: usize = 8;

#[derive(Clone, Debug)]
pub struct Combatant {
    pub name: String,
    /// The highest damage first.
    pub arms: Vec<Arm>,
    pub resists_with: DiceCode,
    /// Whether, left to itself, it dodges in every round.
    pub likes_dodging: bool,
    pub(super) wound: Wound,
    pub(super) perception: Spread,
    pub(super) resistance: Law<f64>,
    /// By dice lost.
    pub(super) dodges: [Spread; STRENGTHS],
}

/// A weapon in its wielder's hands.
#[derive(Clone, Debug)]
pub struct Arm {
    pub weapon: Weapon,
    pub attack: DiceCode,
    pub damage: DiceCode,
    /// By dice lost.
    pub(super) attacks: [Law<f64>; STRENGTHS],
    pub(super) damage_law: Law<f64>,
}

fn law(code: impl Into<Handful>) -> Law<f64> {
    Pool { code: code.into(), wild: Wild::Explode }.law()
}

fn weakened(code: DiceCode) -> [Law<f64>; STRENGTHS] {
    std::array::from_fn(
        |lost| law(Handful::from(code).modified(Modifier::losing_dice(lost as u32))),
    )
}

impl Combatant {
    pub fn of(character: &Character) -> Result<Self, Problem> {
        let (name, wound) = (character.identity.name.clone(), character.play.wound());
        if wound.is_out() {
            return Err(Problem::CannotAct { name });
        }
        let weapons = character.arsenal()?;
        let arm = |weapon: Weapon| {
            let (attack, damage) = character.wielding(&weapon)?;
            let (attacks, damage_law) = (weakened(rollable(attack)?), law(rollable(damage)?));
            Ok(Arm { weapon, attack, damage, attacks, damage_law })
        };
        let resists_with = rollable(character.resistance()?)?;
        let dodge = rollable(character.role(Role::Dodge)?.pool)?;
        Ok(Self {
            name,
            arms: weapons.into_iter().take(MAX_ARMS).map(arm).collect::<Result<_, Problem>>()?,
            resists_with,
            likes_dodging: false,
            wound,
            perception: Spread::of(&law(rollable(character.role(Role::Initiative)?.pool)?)),
            resistance: law(resists_with),
            dodges: weakened(dodge).map(|law| Spread::of(&law)),
        })
    }
}

/// The chance of each total of a roll. The last stands for all higher ones, which together are
/// too rare to move a float's last digit. A sheet's pips only add, so no total is negative.
#[derive(Clone, Debug)]
pub(super) struct Spread {
    lowest: i32,
    chances: Vec<f64>,
}

impl Spread {
    pub(super) fn of(law: &Law<f64>) -> Self {
        const NEGLIGIBLE: f64 = 1e-18;
        let lowest = law.lowest();
        let likely = (lowest..).take_while(|&total| law.at_least(total + 1) > NEGLIGIBLE);
        let mut chances: Vec<_> = likely.map(|total| law.chance(total)).collect();
        chances.push(law.at_least(lowest + chances.len() as i32));
        Self { lowest, chances }
    }

    pub(super) fn totals(&self) -> impl Iterator<Item = (i32, f64)> {
        (self.lowest..).zip(self.chances.iter().copied())
    }

    pub(super) fn end(&self) -> usize {
        self.lowest as usize + self.chances.len()
    }

    pub(super) fn draw(&self, chance: &mut impl Chance) -> i32 {
        self.lowest + chance.band(&self.chances) as i32
    }
}
