//! A character, with the odds of each of its rolls worked out.

use joute_dice::{DiceCode, Handful, Law, Modifier, Pool, Wild};
use joute_engine::Chance;

use super::profile::MAX_ARMS;
use super::{Plan, Profile};
use crate::attempt::rollable;
use crate::{Character, Problem};

/// A severe wound takes two dice, and each action after the first takes one.
const STRENGTHS: usize = 2 + Plan::MOST_ACTIONS as usize;

#[derive(Clone, Debug)]
pub struct Combatant {
    pub profile: Profile,
    /// Whether, left to itself, it dodges in every round.
    pub likes_dodging: bool,
    pub(super) perception: Spread,
    pub(super) resistance: Law<f64>,
    /// By dice lost.
    pub(super) dodges: [Spread; STRENGTHS],
    /// By weapon, then by dice lost.
    pub(super) attacks: Vec<[Law<f64>; STRENGTHS]>,
    pub(super) damages: Vec<Law<f64>>,
}

/// Every roll of a fight has an exploding wild die.
pub(super) fn pool(code: DiceCode, dice_lost: usize) -> Pool {
    let code = Handful::from(code).modified(Modifier::losing_dice(dice_lost as u32));
    Pool { code, wild: Wild::Explode }
}

fn weakened(code: DiceCode) -> Result<[Law<f64>; STRENGTHS], Problem> {
    rollable(code).map(|code| std::array::from_fn(|lost| pool(code, lost).law()))
}

impl Combatant {
    pub fn of(character: &Character) -> Result<Self, Problem> {
        Self::new(Profile::of(character)?)
    }

    pub fn new(profile: Profile) -> Result<Self, Problem> {
        if profile.wound.is_out() || !(1..=MAX_ARMS).contains(&profile.arms.len()) {
            return Err(Problem::CannotAct { name: profile.name });
        }
        let (law, arms) = (|code| rollable(code).map(|code| pool(code, 0).law()), &profile.arms);
        Ok(Self {
            likes_dodging: false,
            perception: Spread::of(&law(profile.initiative)?),
            resistance: law(profile.resistance)?,
            dodges: weakened(profile.dodge)?.map(|law| Spread::of(&law)),
            attacks: arms.iter().map(|arm| weakened(arm.attack)).collect::<Result<_, _>>()?,
            damages: arms.iter().map(|arm| law(arm.damage)).collect::<Result<_, _>>()?,
            profile,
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
