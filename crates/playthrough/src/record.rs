//! Saved games as JSON. A record holds its own combatants and rules, and for each turn the move, the
//! outcomes of chance and the events; reading it plays it again and checks all three.

use std::fmt;

use joute_files::Stamp;
use joute_view::{Lang, Stage};
use serde_json::{Value, json};

use crate::games::part;
use crate::{Bout, Playthrough, Problem, Recorded, Run};

pub(crate) const VERSION: u64 = 1;
const BATTLE: &str = "joute-record";
pub(crate) const GAUNTLET: &str = "joute-gauntlet";

pub enum Saved {
    Battle(Box<dyn Playthrough>),
    Gauntlet(Box<Run>),
}

impl Saved {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let document = parse(text).map_err(|error| {
            let is_ours = text.contains(BATTLE) || text.contains(GAUNTLET);
            if is_ours { Problem::BrokenRecord { line: error.line() } } else { Problem::NotARecord }
        })?;
        let format = document["format"]
            .as_str()
            .filter(|format| [BATTLE, GAUNTLET].contains(format))
            .ok_or(Problem::NotARecord)?;
        match part(&document, "version")? {
            0 => return Err(Problem::damaged("version")),
            VERSION => {}
            version => return Err(Problem::NewerRecord { version, known: VERSION }),
        }
        match (format, document["game"].as_str()) {
            (GAUNTLET, _) => Ok(Self::Gauntlet(Box::new(Run::from_document(&document)?))),
            (_, Some(joute_fighters::Matchup::ID)) => {
                Ok(Self::Battle(Box::new(Bout::<joute_fighters::Matchup>::from_document(
                    &document,
                )?)))
            }
            (_, Some(joute_warriors::Matchup::ID)) => {
                Ok(Self::Battle(Box::new(Bout::<joute_warriors::Matchup>::from_document(
                    &document,
                )?)))
            }
            _ => Err(Problem::damaged("game")),
        }
    }

    pub fn record(&self) -> Record<'_> {
        match self {
            Self::Battle(bout) => bout.record(),
            Self::Gauntlet(run) => run.record(),
        }
    }

    /// Of a gauntlet, the battle under way.
    pub fn bout(&self) -> Option<&dyn Playthrough> {
        match self {
            Self::Battle(bout) => Some(&**bout),
            Self::Gauntlet(run) => run.battle.as_deref(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(bout) => bout.outcome().is_some(),
            Self::Gauntlet(run) => run.is_over(),
        }
    }

    /// Who fights whom, and how far they are.
    pub fn summary(&self, lang: Lang) -> String {
        match self {
            Self::Battle(bout) => bout.scene(lang, usize::MAX).summary(lang),
            Self::Gauntlet(run) => joute_view::fighters::gauntlet::summary(lang, &run.gauntlet),
        }
    }
}

/// How each turn after the first starts.
const NEXT_TURN: &str = ",\n{\"move\":";
/// What follows the last turn, in a battle's file and in a gauntlet's.
const CLOSINGS: [&str; 2] = ["\n]\n}\n", "\n]\n}\n}\n"];

/// A kill during a save may leave the start of one more turn after the record, less the bytes that
/// were to replace the closing.
fn parse(text: &str) -> serde_json::Result<Value> {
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
    /// `head` holds the gauntlet's own keys.
    pub(crate) fn of_gauntlet(head: &Value, battle: Option<Self>) -> Self {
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
fn opening(head: &Value, last: &str) -> String {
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
fn agrees(recorded: &Value, now: &Value) -> bool {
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

impl<G: Recorded> Turns for Bout<G> {
    fn count(&self) -> usize {
        self.positions.len()
    }

    fn text(&self, turn: usize) -> String {
        self.turn_json(&Stage::new(Lang::En, &*self.game), turn).to_string()
    }

    fn stamp(&self, turn: usize) -> Stamp {
        self.positions[turn].stamp
    }
}

impl<G: Recorded> Bout<G> {
    fn turn_json(&self, stage: &Stage, position: usize) -> Value {
        let events: Value = self
            .entries_to(position)
            .iter()
            .map(|entry| self.game.event_json(stage, &entry.event))
            .collect();
        let turn = &self.positions[position];
        json!({ "move": turn.chosen.map(|chosen| self.game.move_json(chosen)), "rolls": turn.rolls, "events": events })
    }

    pub(crate) fn as_record(&self) -> Record<'_> {
        let head = json!({ "format": BATTLE, "version": VERSION, "game": G::ID, "seed": self.seed(), "players": self.players(), "setup": self.game.setup() });
        Record { opening: opening(&head, "turns") + "[\n", turns: Some(self), closing: CLOSINGS[0] }
    }

    pub(crate) fn from_document(document: &Value) -> Result<Self, Problem> {
        let turns = document["turns"]
            .as_array()
            .filter(|turns| !turns.is_empty())
            .ok_or_else(|| Problem::damaged("turns"))?;
        let rolls = |turn: usize| {
            part::<Vec<u32>>(&turns[turn], "rolls")
                .map_err(|_| Problem::InconsistentRecord { turn })
        };
        let game = G::from_setup(&document["setup"])?;
        let stage = Stage::new(Lang::En, &game);
        let mut bout =
            Self::opened(game, part(document, "players")?, part(document, "seed")?, &rolls(0)?);
        for (turn, recorded) in turns.iter().enumerate() {
            if turn > 0 {
                let chosen = bout
                    .game
                    .moves(bout.battle().state())
                    .find(|&legal| bout.game.move_json(legal) == recorded["move"]);
                bout.replay(chosen.ok_or(Problem::InconsistentRecord { turn })?, &rolls(turn)?);
            }
            if !recorded["events"].is_array() || !agrees(recorded, &bout.turn_json(&stage, turn)) {
                return Err(Problem::InconsistentRecord { turn });
            }
        }
        Ok(bout)
    }
}
