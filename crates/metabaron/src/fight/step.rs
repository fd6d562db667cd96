//! What the table tells an encounter: a roll, or a choice of the game master's.

use joute_dice::{Handful, Modifier, Pool};
use joute_engine::Chance;
use joute_files::excerpt;
use serde::{Deserialize, Serialize, Serializer};

use super::Plan;
use super::profile::parsed;
use crate::{Problem, Wound};

/// Characters are counted from 0, the left side first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Step {
    Roll(Throw),
    Declare(Plan),
    Attack {
        target: usize,
        weapon: usize,
        /// For range, cover or a Fate Point.
        #[serde(serialize_with = "written", deserialize_with = "parsed")]
        modifier: Modifier,
    },
    /// It gives up the attacks that it has left.
    Pass,
    /// For healing, a flight, or harm that no attack did.
    Wound {
        who: usize,
        level: Wound,
    },
}

fn written<S: Serializer>(modifier: &Modifier, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(modifier)
}

/// A roll, with its dice if they are known.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Throw {
    /// Only Joute's own rolls tell it from the others.
    pub wild_die: Vec<u32>,
    pub dice: Vec<u32>,
    pub total: i32,
}

impl Throw {
    pub fn rolled(pool: Pool, chance: &mut impl Chance) -> Self {
        let roll = pool.roll(chance);
        Self { wild_die: roll.wild_die, dice: roll.dice, total: roll.total }
    }

    /// The total, or the faces, to which the pool's pips are added. A phone's keypad has no space,
    /// so faces may also run together.
    pub fn typed(text: &str, pool: Pool) -> Result<Self, Problem> {
        let words: Vec<_> =
            text.split([' ', ',', '.', '+']).filter(|word| !word.is_empty()).collect();
        let are_digits = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
        let unread = || Problem::NotRolledDice { found: excerpt(text) };
        match words[..] {
            _ if words.is_empty() || !words.iter().all(are_digits) => Err(unread()),
            [number] => Self::of_number(number, pool.code),
            _ if words.iter().any(|word| word.len() > 1) => Err(unread()),
            _ => Self::of_faces(faces(&words.concat()).ok_or_else(unread)?, pool.code),
        }
    }

    fn of_number(digits: &str, pool: Handful) -> Result<Self, Problem> {
        let (dice, pips) = (pool.dice() as i32, pool.pips());
        // At some tables, a wild 1 takes itself and the highest die away.
        let least = ((dice - 2).max(0) + pips).max(0);
        // A Fate Point doubles the roll, and the wild die may explode on top of that.
        let most = 2 * (6 * dice + pips.max(0)) + 30;
        let (total, all_sixes) = (digits.parse().unwrap_or(i32::MAX), 6 * dice + pips);
        let (found, as_faces) = (excerpt(digits), faces(digits).map(|it| Self::of_faces(it, pool)));
        match as_faces {
            Some(Ok(throw)) if total > all_sixes + 18 => Ok(throw),
            Some(Ok(throw)) if total > all_sixes + 6 => {
                let faces: Vec<_> = throw.dice.iter().map(u32::to_string).collect();
                Err(Problem::TotalOrFaces { found, faces: faces.join(".") })
            }
            _ if (least..=most).contains(&total) => {
                Ok(Self { wild_die: Vec::new(), dice: Vec::new(), total })
            }
            Some(Err(wrong_count)) if digits.len() > 2 => Err(wrong_count),
            _ => Err(Problem::UnlikelyTotal { found, pool: pool.to_string(), least, most }),
        }
    }

    fn of_faces(dice: Vec<u32>, pool: Handful) -> Result<Self, Problem> {
        // Each die beyond the pool's is the wild one, rolled again after a 6.
        let (least, sixes) = (pool.dice() as usize, dice.iter().filter(|&&it| it == 6).count());
        if !(least..=least + sixes).contains(&dice.len()) {
            return Err(Problem::WrongDiceCount { count: dice.len(), pool: pool.to_string() });
        }
        let total = dice.iter().sum::<u32>() as i32 + pool.pips();
        Ok(Self { wild_die: Vec::new(), dice, total })
    }
}

fn faces(digits: &str) -> Option<Vec<u32>> {
    digits.chars().map(|digit| digit.to_digit(7).filter(|&face| face > 0)).collect()
}
