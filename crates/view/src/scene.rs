//! A moment of any battle as plain data, which the terminal and the browser both draw.

use joute_engine::{Battle, Level, Next, Opponents, Outcome, PerSide, Scored, Seat, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::look::Look;
use crate::portrait::{Legend, Portrait};
use crate::{Lang, Narrator, Stage, say};

/// What a game adds to be drawn.
pub trait Depicted: Narrator + Opponents + Scored {
    fn tile(&self, stage: &Stage, state: &Self::State, seat: Seat) -> Tile;

    /// Who is still to play in this round, if the game has an order.
    fn queue(&self, _state: &Self::State) -> Vec<Seat> {
        Vec::new()
    }

    /// Only called when there is a move to choose.
    fn menu(&self, stage: &Stage, state: &Self::State) -> Menu;

    /// In a few words: who does what to whom.
    fn deed(&self, stage: &Stage, state: &Self::State, chosen: Self::Move) -> String;

    fn portrait(&self, lang: Lang, seat: Seat) -> Portrait;

    fn legend(&self, lang: Lang) -> Legend;
}

/// Seats are places in `tiles`: the left team, then the right.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Scene {
    pub round: u32,
    /// Each side's name and player.
    pub titles: PerSide<String>,
    pub tiles: Vec<Tile>,
    pub queue: Vec<usize>,
    pub turn: Option<Side>,
    /// Only when a person has to choose.
    pub menu: Option<Menu>,
    pub winner: Option<Outcome>,
    pub verdict: Option<String>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Tile {
    pub name: String,
    pub look: Look,
    pub side: Side,
    pub hp: f64,
    pub max_hp: f64,
    pub shield: f64,
    pub aura: Option<Aura>,
    pub ultimate: Option<Gauge>,
    /// Turns to wait, for each skill.
    pub cooldowns: Vec<u8>,
    pub resources: Vec<Reserve>,
    pub badges: Vec<Badge>,
}

/// What a fighter holds of a resource, such as mana.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Reserve {
    pub name: String,
    pub held: u32,
    pub most: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Aura {
    pub element: String,
    pub name: String,
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Gauge {
    pub points: u32,
    pub cost: u32,
    pub ceiling: u32,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Badge {
    pub text: String,
    /// For where room is short.
    pub short: String,
    pub mood: Mood,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    Good,
    Bad,
    Neutral,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Menu {
    pub question: String,
    pub options: Vec<Choice>,
}

/// A skill, or an attacker.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Choice {
    pub name: String,
    pub details: String,
    /// Why it has no aim.
    pub refusal: Option<String>,
    pub aims: Vec<Aim>,
}

/// One legal move.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Aim {
    /// Its place among the position's legal moves.
    #[serde(rename = "move")]
    pub number: usize,
    pub target: Option<usize>,
    pub previews: Vec<Preview>,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Preview {
    pub seat: usize,
    /// To its health and shield together, without luck.
    pub change: f64,
    /// The gravest first.
    pub facts: Vec<String>,
}

impl Scene {
    pub fn new<G: Depicted>(
        game: &G,
        stage: &Stage,
        battle: &Battle<G::State>,
        players: PerSide<Option<Level>>,
    ) -> Self {
        let state = battle.state();
        let (turn, ending) = match battle.next() {
            Next::Turn(side) => (Some(side), None),
            Next::End(ending) => (None, Some(ending)),
        };
        Self {
            round: battle.round(),
            titles: PerSide::from_fn(|side| stage.title(side, players[side])),
            tiles: game.names().everyone().map(|seat| game.tile(stage, state, seat)).collect(),
            queue: game.queue(state).into_iter().map(Seat::index).collect(),
            turn,
            menu: turn.filter(|&side| players[side].is_none()).map(|_| game.menu(stage, state)),
            winner: ending.map(|ending| ending.outcome()),
            verdict: ending.map(|ending| stage.verdict(ending, battle.round())),
        }
    }

    pub fn team(&self, side: Side) -> impl Iterator<Item = (usize, &Tile)> {
        self.tiles.iter().enumerate().filter(move |(_, tile)| tile.side == side)
    }

    /// How far the battle is, and who fights whom.
    pub fn summary(&self, lang: Lang) -> String {
        let [left, right] = Side::BOTH.map(|side| {
            self.team(side).map(|(_, tile)| &*tile.name).collect::<Vec<_>>().join(", ")
        });
        match self.winner {
            None => say!(lang, "saved-under-way", round = self.round, left = left, right = right),
            Some(_) => say!(lang, "saved-finished", left = left, right = right),
        }
    }
}

/// A chance in whole percents, but never 0 or 100 for what is in doubt.
pub fn rough(lang: Lang, chance: f64) -> String {
    match (100.0 * chance).round() {
        0.0 if chance > 0.0 => format!("< {}", lang.percent(1)),
        100.0 if chance < 1.0 - 1e-12 => format!("> {}", lang.percent(99)),
        percent => lang.percent(percent),
    }
}
