//! A moment of any battle as plain data, which the terminal and the browser both draw.

use std::borrow::Cow;

use joute_engine::{Battle, Ending, Level, Next, Opponents, Outcome, PerSide, Scored, Seat, Side};
use schemars::JsonSchema;
use serde::Serialize;

use crate::cue::Cue;
use crate::intent::Intent;
use crate::look::Look;
use crate::portrait::{Legend, Named, Portrait, WordedSkill};
use crate::{Lang, Narrator, Stage, say};

/// What a game adds to be drawn.
pub trait Depicted: Narrator + Opponents + Scored + Clone {
    /// The same game, with the names that this reader knows.
    fn spoken(&self, _lang: Lang) -> Cow<'_, Self> {
        Cow::Borrowed(self)
    }

    fn tile(&self, stage: &Stage, state: &Self::State, seat: Seat) -> Tile;

    /// Who is still to play in this round, if the game has an order.
    fn queue(&self, _state: &Self::State) -> Vec<Seat> {
        Vec::new()
    }

    /// Only called when there is a move to choose.
    fn menu(&self, stage: &Stage, state: &Self::State) -> Menu;

    /// In a few words: who does what to whom.
    fn deed(&self, stage: &Stage, state: &Self::State, chosen: Self::Move) -> String;

    /// What this side's members would do if their turn came now.
    fn intents(&self, stage: &Stage, state: &Self::State, player: (Side, Level)) -> Vec<Intent>;

    /// What speaks for a move, besides its previews.
    fn plans(&self, _stage: &Stage, _state: &Self::State, _chosen: Self::Move) -> Vec<String> {
        Vec::new()
    }

    fn cue(&self, lang: Lang, event: &Self::Event) -> Option<Cue>;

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
    /// How it ended for the person who played, if there was only one, or if it is a draw.
    pub result: Option<Fate>,
    /// The end in a word or two.
    pub headline: Option<String>,
    /// They come with the menu, if the computer plays the other side.
    pub intents: Vec<Intent>,
    /// It comes with the guided battle's menus.
    pub lesson: Option<Lesson>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Fate {
    Victory,
    Defeat,
    Draw,
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Lesson {
    pub number: usize,
    pub count: usize,
    pub title: String,
    pub text: String,
    /// The move that it asks for.
    #[serde(rename = "move")]
    pub place: Option<usize>,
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
    pub id: String,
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
    /// That of its status or its stat.
    pub icon: String,
    pub turns: Option<u8>,
    pub stacks: u8,
    pub meaning: String,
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
    /// Who would act.
    pub seat: usize,
    pub skill: Option<WordedSkill>,
    /// Turns until its cooldown is over.
    pub wait: u8,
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

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Preview {
    pub seat: usize,
    /// To its health and shield together, without luck.
    pub change: f64,
    /// The gravest first.
    pub facts: Vec<String>,
    /// Its chance, from 0 to 1.
    pub knock_out: f64,
    pub reaction: Option<SetOff>,
    /// The aura that it would leave.
    pub aura: Option<Named>,
}

/// A reaction, as it would turn out on this target.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct SetOff {
    pub id: String,
    pub name: String,
    pub meaning: String,
    /// It would use up the aura for nothing.
    pub is_wasted: bool,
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
        let chooser = turn.filter(|&side| players[side].is_none());
        let foe = chooser.and_then(|side| Some((side.other(), players[side.other()]?)));
        let winner = ending.map(|ending| ending.outcome());
        let result = winner.and_then(|outcome| Fate::of(outcome, players));
        let queue = if turn.is_some() { game.queue(state) } else { Vec::new() };
        Self {
            round: battle.round(),
            titles: PerSide::from_fn(|side| stage.title(side, players[side])),
            tiles: game.names().everyone().map(|seat| game.tile(stage, state, seat)).collect(),
            queue: queue.into_iter().map(Seat::index).collect(),
            turn,
            menu: chooser.map(|_| game.menu(stage, state)),
            winner,
            result,
            headline: winner.map(|outcome| headline(stage.lang, outcome, result)),
            intents: foe.map(|foe| game.intents(stage, state, foe)).unwrap_or_default(),
            lesson: None,
            verdict: ending.map(|ending| verdict(stage, ending, result, battle.round())),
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
        match &self.headline {
            None => say!(lang, "saved-under-way", round = self.round, left = left, right = right),
            Some(result) => say!(lang, "saved-result", result = result, left = left, right = right),
        }
    }
}

impl Fate {
    fn of(outcome: Outcome, players: PerSide<Option<Level>>) -> Option<Self> {
        let Outcome::Win(winner) = outcome else { return Some(Self::Draw) };
        match (players[winner], players[winner.other()]) {
            (None, Some(_)) => Some(Self::Victory),
            (Some(_), None) => Some(Self::Defeat),
            _ => None,
        }
    }
}

/// A lone player is told of their own team, not of a side.
fn verdict(stage: &Stage, ending: Ending, result: Option<Fate>, rounds: u32) -> String {
    match (result, ending) {
        (Some(Fate::Defeat), Ending::Conceded(_)) => {
            say!(stage.lang, "verdict-conceded", round = rounds)
        }
        (Some(Fate::Defeat), _) => say!(stage.lang, "verdict-lost", rounds = rounds),
        (Some(Fate::Victory), _) => say!(stage.lang, "verdict-won", rounds = rounds),
        _ => stage.verdict(ending, rounds),
    }
}

fn headline(lang: Lang, outcome: Outcome, result: Option<Fate>) -> String {
    match (result, outcome) {
        (Some(Fate::Victory), _) => say!(lang, "headline-victory"),
        (Some(Fate::Defeat), _) => say!(lang, "headline-defeat"),
        (_, Outcome::Draw) => say!(lang, "headline-draw"),
        (_, Outcome::Win(Side::Left)) => say!(lang, "headline-left"),
        (_, Outcome::Win(Side::Right)) => say!(lang, "headline-right"),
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
