//! Saved games as JSON. A record holds its own combatants and rules, and for each turn the move, the
//! outcomes of chance and the events; reading it plays it again and checks all three.

use std::borrow::Borrow;
use std::path::Path;

use joute_files::Source;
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
        let document: Value = serde_json::from_str(text).map_err(|error| {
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

    /// With what keeps saving to that file, as long as nobody else changes it.
    pub fn open(path: &Path) -> Result<(Self, crate::Autosave), Problem> {
        let source = Source::open(path)?;
        Ok((Self::read(source.text())?, crate::Autosave::over(path, source.stamp())))
    }

    /// The text of its file.
    pub fn record(&self) -> String {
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

/// A line for each key, and for each item of a list: short enough to save at every move, and to read.
/// The value of the `last` key is JSON already.
pub(crate) fn text(document: &Value, (last, written): (&str, &str)) -> String {
    let entry = |(key, value): (&String, &Value)| match value {
        Value::Array(items) if items.iter().any(|item| !item.is_number()) => {
            format!("\"{key}\": {},\n", list(items.iter().map(Value::to_string)))
        }
        _ => format!("\"{key}\": {value},\n"),
    };
    let entries: String = document.as_object().into_iter().flatten().map(entry).collect();
    format!("{{\n{entries}\"{last}\": {written}\n}}\n")
}

fn list(items: impl Iterator<Item = impl Borrow<str>>) -> String {
    format!("[\n{}\n]", items.collect::<Vec<_>>().join(",\n"))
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

    pub(crate) fn to_text(&self) -> String {
        let stage = Stage::new(Lang::En, &*self.game);
        let head = json!({ "format": BATTLE, "version": VERSION, "game": G::ID, "seed": self.seed(), "players": self.players(), "setup": self.game.setup() });
        let turns = self.positions.iter().enumerate().map(|(number, position)| {
            position.written.get_or_init(|| self.turn_json(&stage, number).to_string()).as_str()
        });
        text(&head, ("turns", &list(turns)))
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
