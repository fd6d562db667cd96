//! Saved games as JSON. A record holds its own combatants and rules, and for each turn the move, the
//! outcomes of chance and the events; reading it plays it again and checks all three.

use std::fmt;

use joute_files::Stamp;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::problem::Problem;

pub(crate) const VERSION: u64 = 1;
pub(crate) const BATTLE: &str = "joute-record";
pub(crate) const GAUNTLET: &str = "joute-gauntlet";

/// How each turn after the first starts.
const NEXT_TURN: &str = ",\n{\"move\":";
/// What follows the last turn, in a battle's file and in a gauntlet's.
const CLOSINGS: [&str; 2] = ["\n]\n}\n", "\n]\n}\n}\n"];

/// A kill during a save may leave the start of one more turn after the record, less the bytes that
/// were to replace the closing.
pub(crate) fn parse(text: &str) -> serde_json::Result<Value> {
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    let Some(document) = values.next().transpose()? else { return serde_json::from_str(text) };
    let rest = text[values.byte_offset()..].trim_start();
    let is_cut_turn = |closing: &&str| {
        NEXT_TURN.bytes().skip(closing.len()).zip(rest.bytes()).all(|(ours, found)| ours == found)
    };
    if CLOSINGS.iter().any(is_cut_turn) { Ok(document) } else { serde_json::from_str(text) }
}

/// A battle's turns, as a record writes them. The start counts as the first.
pub(crate) trait Turns {
    fn count(&self) -> usize;

    /// On one line.
    fn text(&self, turn: usize) -> String;

    /// The same for two battles that were played alike up to this turn.
    fn stamp(&self, turn: usize) -> Stamp;
}

/// The text of a game's file, in parts, so that a save can write the new turns alone.
pub struct Record<'g> {
    /// All that comes before the first turn.
    opening: String,
    turns: Option<&'g dyn Turns>,
    pub(crate) closing: &'static str,
}

impl<'g> Record<'g> {
    pub(crate) fn of_battle(head: &impl Serialize, turns: &'g dyn Turns) -> Self {
        Self { opening: opening(head, "turns") + "[\n", turns: Some(turns), closing: CLOSINGS[0] }
    }

    pub(crate) fn of_gauntlet(head: &impl Serialize, battle: Option<Self>) -> Self {
        let opening = opening(head, "battle");
        match battle {
            Some(battle) => {
                Self { opening: opening + &battle.opening, closing: CLOSINGS[1], ..battle }
            }
            None => Self { opening, turns: None, closing: "null\n}\n" },
        }
    }

    pub(crate) fn turns(&self) -> usize {
        self.turns.map_or(0, Turns::count)
    }

    /// Tells this game, as it stands, from any other.
    pub fn stamp(&self) -> Stamp {
        self.stamp_of_first(self.turns())
    }

    /// The stamp that it had when it held so many turns.
    pub(crate) fn stamp_of_first(&self, count: usize) -> Stamp {
        let last = self.turns.zip(count.checked_sub(1)).map(|(turns, last)| turns.stamp(last));
        Stamp::of(&format!("{}{last:?}", self.opening))
    }

    /// The text that follows the first `count` turns, up to the closing.
    pub(crate) fn turns_after(&self, count: usize) -> String {
        let line = |turns: &dyn Turns, turn| {
            [if turn == 0 { "" } else { ",\n" }, &turns.text(turn)].concat()
        };
        self.turns
            .into_iter()
            .flat_map(|turns| (count..turns.count()).map(move |turn| line(turns, turn)))
            .collect()
    }
}

impl fmt::Display for Record<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}{}", self.opening, self.turns_after(0), self.closing)
    }
}

/// A line for each key and for each item of a list, up to the value of the `last` key.
fn opening(head: &impl Serialize, last: &str) -> String {
    let head = serde_json::to_value(head).expect("a record is plain data");
    let entry = |(key, value): (&String, &Value)| match value {
        Value::Array(items) if items.iter().any(|item| !item.is_number()) => {
            let items: Vec<_> = items.iter().map(Value::to_string).collect();
            format!("\"{key}\": [\n{}\n],\n", items.join(",\n"))
        }
        _ => format!("\"{key}\": {value},\n"),
    };
    let entries: String = head.as_object().into_iter().flatten().map(entry).collect();
    format!("{{\n{entries}\"{last}\": ")
}

/// Whether `now` says all that `recorded` does. Events may gain keys in later versions.
pub(crate) fn agrees(recorded: &Value, now: &Value) -> bool {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(_)) => {
            recorded.iter().all(|(key, value)| agrees(value, &now[key]))
        }
        (Value::Array(recorded), Value::Array(now)) => {
            recorded.len() == now.len()
                && recorded.iter().zip(now).all(|(one, other)| agrees(one, other))
        }
        (Value::Number(recorded), Value::Number(now)) => {
            // A decimal may come back from its text a last bit off.
            recorded
                .as_f64()
                .zip(now.as_f64())
                .is_some_and(|(one, other)| (one - other).abs() <= 1e-15 * other.abs())
        }
        _ => recorded == now,
    }
}

/// Each key is read alone, so that an error can name the one that is damaged.
pub(crate) fn part<T: DeserializeOwned>(document: &Value, key: &str) -> Result<T, Problem> {
    T::deserialize(&document[key]).map_err(|_| Problem::damaged(key))
}
