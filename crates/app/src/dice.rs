//! A pool of dice: one roll, and its odds.

use joute_dice::{AnyPool, Dice, DiceCode, GroupRoll, Handful, Law, Modifier, Pool, Roll, Wild};
use joute_engine::{Generator, Likelihood};
use joute_metabaron::Difficulty;
use schemars::JsonSchema;
use serde::Serialize;

use crate::values::Seed;
use crate::{AnyProblem, Context, Effort, Kind, Response, Result, Use, Value, request, words};

/// The odds of more totals than 50D has take long enough to wait for their turn.
const MANY_TOTALS: u32 = 251;
/// An exploding pool's totals are listed until what is left is less likely than this.
const LISTED_DOWN_TO: f64 = 1e-15;

request! {
    pub struct Throw {
        pool: Dice => positional(),
        at_least: Option<Target>,
        against: Option<Dice>,
        wild: Option<Wild>,
    }

    pub struct DiceRollRequest {
        throw: Throw,
        seed: Option<Seed>,
    }

    pub struct DiceOddsRequest {
        throw: Throw,
        fraction: bool,
    }
}

words!(Wild, "MODE", [("none", Wild::None), ("explode", Wild::Explode), ("drop", Wild::Drop)]);

macro_rules! dice_values {
    ($($type:ty),+) => {$(
        impl Value for $type {
            const LABEL: &str = "DICE";

            fn parse(text: &str) -> Result<Self, AnyProblem> {
                text.parse().map_err(AnyProblem::of)
            }
        }
    )+};
}

dice_values!(Dice, DiceCode, Handful, Modifier);

/// A total to reach, given as a number or as a difficulty's name.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[schemars(inline)]
pub struct Target(pub i32);

impl Value for Target {
    const LABEL: &str = "N";

    fn kind() -> Kind {
        Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Difficulty::parse_total(text).map(|total| Self(total as i32)).map_err(AnyProblem::of)
    }
}

/// A roll and its verdict. `A` tells where each pool comes from, and `P` what dice it may hold.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{A}Roll")]
pub struct Rolled<A, P = Pool> {
    #[serde(flatten)]
    pub own: Thrown<A, P>,
    difficulty: Option<Target>,
    pub against: Option<Thrown<A, P>>,
    /// It is null when nothing was to be reached.
    success: Option<bool>,
    pub seed: u64,
    /// The higher of the difficulty and the opposing total.
    #[serde(skip)]
    pub needed: Option<i32>,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "{A}Throw")]
pub struct Thrown<A, P = Pool> {
    #[serde(flatten)]
    pub roll: Roll,
    #[serde(flatten)]
    pub pool: P,
    #[serde(flatten)]
    pub origin: A,
    /// The dice kind by kind, unless they are a plain pool of d6.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<GroupRoll>,
}

/// The origin of a pool that was typed, of which there is no more to say.
#[derive(Serialize, JsonSchema)]
pub struct Typed {}

/// The fractions are there only when they were asked for.
#[derive(Serialize, JsonSchema)]
pub struct DiceOdds<P = Pool> {
    #[serde(flatten)]
    pub pool: P,
    pub mean: f64,
    pub difficulty: Option<Target>,
    /// The chance of reaching the difficulty.
    at_least: Option<f64>,
    pub against: Option<Dice>,
    /// The chance of reaching the opposing pool's total.
    wins: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mean_fraction: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fraction: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub wins_fraction: Option<String>,
    pub distribution: Vec<TotalChance>,
    /// The chance of the totals that are too high to be listed.
    beyond: f64,
    #[serde(skip)]
    pub reaching: Option<Likelihood>,
    #[serde(skip)]
    pub winning: Option<Likelihood>,
}

#[derive(Serialize, JsonSchema)]
pub struct TotalChance {
    pub total: i32,
    pub chance: f64,
    at_least: f64,
}

impl Throw {
    fn pools(&self) -> (AnyPool, Option<AnyPool>) {
        let pool = |code: &Dice| AnyPool::new(code.clone(), self.wild.unwrap_or_default());
        (pool(&self.pool), self.against.as_ref().map(pool))
    }
}

impl Use for DiceRollRequest {
    type Response = Rolled<Typed, AnyPool>;

    fn run(self, context: &mut Context) -> Result<Self::Response> {
        let ((own, against), seed) = (self.throw.pools(), context.seed(self.seed));
        let typed = |pool| (pool, Typed {});
        Ok(Rolled::of(typed(own), self.throw.at_least, against.map(typed), seed))
    }
}

impl<A, P: Clone + Into<AnyPool>> Rolled<A, P> {
    pub(crate) fn of(
        own: (P, A),
        difficulty: Option<Target>,
        against: Option<(P, A)>,
        seed: u64,
    ) -> Self {
        let mut chance = Generator::new(seed);
        let mut throw = |(pool, origin): (P, A)| {
            let dice: AnyPool = pool.clone().into();
            let roll = dice.roll(&mut chance);
            Thrown { groups: dice.groups(&roll), roll, pool, origin }
        };
        let (own, against) = (throw(own), against.map(throw));
        let needed =
            difficulty.map(|target| target.0).max(against.as_ref().map(|it| it.roll.total));
        let success = needed.map(|total| own.roll.reaches(total));
        Self { own, difficulty, against, success, seed, needed }
    }

    pub fn is_success(&self) -> bool {
        self.success == Some(true)
    }
}

impl<A: Serialize + JsonSchema + Send + 'static> Response for Rolled<A> {}
impl Response for Rolled<Typed, AnyPool> {}

impl Use for DiceOddsRequest {
    type Response = DiceOdds<AnyPool>;

    fn effort(&self) -> Effort {
        let Throw { pool, against, .. } = &self.throw;
        let is_large = against.iter().chain([pool]).any(|code| code.totals() > MANY_TOTALS);
        if is_large { Effort::Heavy } else { Effort::Light }
    }

    fn run(self, context: &mut Context) -> Result<Self::Response> {
        let ((pool, against), target) = (self.throw.pools(), self.throw.at_least);
        let mut odds = DiceOdds::of(pool.clone(), &pool.law(), target, against.clone());
        if self.fraction {
            let law = pool.exact_law();
            odds.mean_fraction = Some(law.mean().to_string());
            odds.fraction = target.map(|target| law.at_least(target.0).to_string());
            if let Some(other) = against {
                context.control.report(0.3)?;
                let other = other.exact_law();
                context.control.report(0.6)?;
                odds.wins_fraction = Some(law.beats(&other).to_string());
            }
        }
        Ok(odds)
    }
}

impl<P: Into<AnyPool>> DiceOdds<P> {
    /// `law` is the pool's.
    pub(crate) fn of(
        pool: P,
        law: &Law<f64>,
        difficulty: Option<Target>,
        against: Option<P>,
    ) -> Self {
        let against: Option<AnyPool> = against.map(P::into);
        let reaching = difficulty.map(|target| law.likelihood_of_at_least(target.0));
        let winning = against.as_ref().map(|other| law.likelihood_of_beating(&other.law()));
        let is_listed = |&total: &i32| total < law.end() || law.at_least(total) >= LISTED_DOWN_TO;
        let entry = |total| TotalChance {
            total,
            chance: law.chance(total),
            at_least: law.at_least(total).min(1.0),
        };
        let distribution: Vec<_> = (law.lowest()..).take_while(is_listed).map(entry).collect();
        Self {
            pool,
            mean: law.mean(),
            difficulty,
            at_least: reaching.map(|it| it.value()),
            against: against.map(|other| other.code().clone()),
            wins: winning.map(|it| it.value()),
            mean_fraction: None,
            fraction: None,
            wins_fraction: None,
            beyond: law.at_least(law.lowest() + distribution.len() as i32),
            distribution,
            reaching,
            winning,
        }
    }
}

impl Response for DiceOdds {}
impl Response for DiceOdds<AnyPool> {}
