//! What the table tells an encounter: a roll, or a choice of the game master's.

use joute_dice::{Modifier, Pool};
use joute_engine::Chance;
use joute_files::{excerpt, parse_whole};
use serde::{Deserialize, Serialize, Serializer};

use super::Plan;
use super::profile::parsed;
use crate::{Problem, Wound};

const HIGHEST_TOTAL: u64 = 9_999;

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

    /// One number is the total. Several are the faces, to which the pool's pips are added.
    pub fn typed(text: &str, pool: Pool) -> Result<Self, Problem> {
        let unread = || Problem::NotRolledDice { found: excerpt(text) };
        let words: Vec<_> = text.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        if let [total] = words[..] {
            let total = parse_whole(total, 0, HIGHEST_TOTAL).map_err(|_| unread())? as i32;
            return Ok(Self { wild_die: Vec::new(), dice: Vec::new(), total });
        }
        let face = |word: &&str| word.parse().ok().filter(|face| (1..=6).contains(face));
        let dice: Vec<u32> = words.iter().map(face).collect::<Option<_>>().ok_or_else(unread)?;
        // Each die beyond the pool's is the wild one, rolled again after a 6.
        let (least, sixes) =
            (pool.code.dice() as usize, dice.iter().filter(|&&it| it == 6).count());
        match dice.len() {
            0 => Err(unread()),
            count if count < least || count > least + sixes => {
                Err(Problem::WrongDiceCount { count, pool: pool.code.to_string() })
            }
            _ => {
                let total = dice.iter().sum::<u32>() as i32 + pool.code.pips();
                Ok(Self { wild_die: Vec::new(), dice, total })
            }
        }
    }
}
