//! Any game's battle, told in words and in JSON.

use std::borrow::Borrow;

use joute_engine::{
    Battle, Ending, Entry, Game, Level, Next, Outcome, PerSide, Replay, Seat, Side, Teams,
};
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Map, Value, json};

use crate::{Lang, Lazy, Line, Tone, say};

/// Of a battle that only the round limit ended, this many rounds are told at each end.
const TOLD_OF_STALEMATE: u32 = 5;

/// What a game adds to have its battles shown.
pub trait Narrator: Game {
    fn names(&self) -> Teams<String>;

    fn tell(&self, stage: &Stage, event: &Self::Event) -> Line;

    /// Its `type` and its fields.
    fn event_json(&self, stage: &Stage, event: &Self::Event) -> Value;

    /// One line for each seat.
    fn board(&self, stage: &Stage, state: &Self::State) -> Vec<Line>;

    fn hp_json(&self, state: &Self::State, seat: Seat) -> Value;
}

/// A battle's language, and what its combatants are called.
#[derive(Clone, Debug)]
pub struct Stage {
    pub lang: Lang,
    names: Teams<String>,
    /// Namesakes are numbered.
    labels: Teams<String>,
}

impl Stage {
    pub fn new(lang: Lang, game: &impl Narrator) -> Self {
        let names = game.names();
        let labels = names.map(|seat, name| {
            let namesakes = || names.everyone().filter(|&other| names[other] == *name);
            let rank = namesakes().take_while(|&other| other != seat).count() + 1;
            if namesakes().count() > 1 { format!("{name} ({rank})") } else { name.clone() }
        });
        Self { lang, names, labels }
    }

    pub fn label(&self, seat: Seat) -> &str {
        &self.labels[seat]
    }

    pub fn side(&self, side: Side) -> String {
        if side == Side::Left {
            say!(self.lang, "side-left")
        } else {
            say!(self.lang, "side-right")
        }
    }

    pub(crate) fn seat_json(&self, seat: Seat) -> Value {
        json!({ "side": self.names.side_of(seat), "index": self.names.place_of(seat), "name": self.names[seat] })
    }

    pub(crate) fn knocked_out(&self, seat: Seat) -> Line {
        Tone::Damage.line(say!(self.lang, "knocked-out", target = self.label(seat)))
    }

    pub(crate) fn side_of(&self, seat: Seat) -> Side {
        self.names.side_of(seat)
    }

    pub fn introduction(&self, players: PerSide<Option<Level>>, seed: u64) -> Vec<Line> {
        [
            self.teams(players),
            vec![Tone::Info.line(say!(self.lang, "seed", seed = seed.to_string()))],
        ]
        .concat()
    }

    /// Each team, and who plays it: an opponent's level, or a person.
    pub fn teams(&self, players: PerSide<Option<Level>>) -> Vec<Line> {
        let team = |side| {
            let members: Vec<_> = self.names.seats(side).map(|seat| self.label(seat)).collect();
            say!(
                self.lang,
                "labelled",
                label = self.title(side, players[side]),
                text = members.join(", ")
            )
        };
        Side::BOTH.map(|side| Tone::Info.line(team(side))).into()
    }

    pub(crate) fn title(&self, side: Side, player: Option<Level>) -> String {
        let player = match player {
            Some(level) => say!(self.lang, "player-ai", level = level.id()),
            None => say!(self.lang, "player-person"),
        };
        format!("{} ({player})", self.side(side))
    }

    /// Both teams as they stand, each under its side's name.
    pub fn board<G: Narrator>(&self, game: &G, state: &G::State) -> Vec<Line> {
        let mut rows = game.board(self, state).into_iter();
        let mut lines = Vec::new();
        for side in Side::BOTH {
            lines.push(Tone::Info.line(self.side(side)));
            lines.extend(rows.by_ref().take(self.names.seats(side).len()));
        }
        lines
    }

    pub fn round_heading(&self, round: u32) -> [Line; 2] {
        [
            Line::default(),
            Tone::Info.line(format!("── {} ──", say!(self.lang, "round", number = round))),
        ]
    }

    /// Entries that follow those of round `told_round`, with a heading for each new round.
    /// The middle of a stalemate is left out.
    pub fn narrate<'a, G: Narrator, E: Borrow<Entry<G::Event>>, I: IntoIterator<Item = E>>(
        self,
        game: &'a G,
        battle: &Battle<G::State>,
        entries: I,
        mut told_round: u32,
    ) -> impl Iterator<Item = Line> + use<'a, G, E, I> {
        let is_stalemate = battle.next() == Next::End(Ending::RoundLimit)
            && battle.round() > told_round + 10 * TOLD_OF_STALEMATE;
        let left_out = is_stalemate
            .then(|| (told_round + TOLD_OF_STALEMATE + 1, battle.round() - TOLD_OF_STALEMATE));
        entries.into_iter().flat_map(move |entry| {
            let (Entry { round, event }, mut lines) = (entry.borrow(), Vec::new());
            match left_out.filter(|&(from, to)| (from..=to).contains(round)) {
                Some((from, to)) if std::mem::replace(&mut told_round, to) != to => {
                    let gap = say!(self.lang, "rounds-left-out", from = from, to = to);
                    lines.extend([Line::default(), Tone::Faint.line(gap)]);
                }
                Some(_) => {}
                None => {
                    if std::mem::replace(&mut told_round, *round) != *round {
                        lines.extend(self.round_heading(*round));
                    }
                    lines.push(game.tell(&self, event));
                }
            }
            lines
        })
    }

    /// The final board and the result.
    pub fn conclusion<G: Narrator>(
        &self,
        game: &G,
        battle: &Battle<G::State>,
        ending: Ending,
    ) -> Vec<Line> {
        let (board, result) =
            (self.board(game, battle.state()), self.verdict(ending, battle.round()));
        [vec![Line::default()], board, vec![Line::default(), Tone::Strong.line(result)]].concat()
    }

    pub(crate) fn verdict(&self, ending: Ending, rounds: u32) -> String {
        let lang = self.lang;
        match ending {
            Ending::Decided(Outcome::Win(Side::Left)) => say!(lang, "won-left", rounds = rounds),
            Ending::Decided(Outcome::Win(Side::Right)) => say!(lang, "won-right", rounds = rounds),
            Ending::Decided(Outcome::Draw) => say!(lang, "draw-nobody"),
            Ending::RoundLimit => say!(lang, "draw-limit", rounds = rounds),
            Ending::Deadlock => say!(lang, "draw-deadlock", rounds = rounds),
        }
    }
}

/// A battle and all that happened in it.
pub struct Story<'a, G: Game> {
    pub game: &'a G,
    pub battle: &'a Battle<G::State>,
    pub entries: Lazy<'a, Entry<G::Event>>,
    pub players: PerSide<Option<Level>>,
    pub seed: u64,
}

impl<'a, G: Narrator> Story<'a, G> {
    pub fn of(game: &'a G, replay: &'a Replay<G>, levels: PerSide<Level>, seed: u64) -> Self {
        let (entries, players) =
            (Lazy::new(|| replay.entries(game)), PerSide::from_fn(|side| Some(levels[side])));
        Self { game, battle: replay.end(), entries, players, seed }
    }

    pub fn lines(&self, lang: Lang) -> impl Iterator<Item = Line> + use<'a, G> {
        let Self { game, battle, .. } = *self;
        let stage = Stage::new(lang, game);
        let conclusion = match battle.next() {
            Next::End(ending) => stage.conclusion(game, battle, ending),
            Next::Turn(_) => Vec::new(),
        };
        let introduction = stage.introduction(self.players, self.seed).into_iter();
        introduction.chain(stage.narrate(game, battle, self.entries.iter(), 0)).chain(conclusion)
    }
}

/// `winner` is null for a battle that was left unfinished.
impl<G: Narrator> Serialize for Story<'_, G> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { game, battle, .. } = *self;
        let stage = Stage::new(Lang::En, game);
        let team = |side| -> Value {
            let member = |seat| json!({ "name": stage.names[seat], "hp": game.hp_json(battle.state(), seat) });
            stage.names.seats(side).map(member).collect()
        };
        let event = |entry: Entry<G::Event>| {
            let mut fields = Map::from_iter([("round".to_owned(), json!(entry.round))]);
            if let Value::Object(own) = game.event_json(&stage, &entry.event) {
                fields.extend(own);
            }
            Value::Object(fields)
        };
        let head = json!({
            "winner": if let Next::End(ending) = battle.next() { Some(ending.outcome()) } else { None },
            "rounds": battle.round(),
            "seed": self.seed,
            "left": team(Side::Left),
            "right": team(Side::Right),
        });
        let mut document = serializer.serialize_map(None)?;
        let mut keys = head.as_object().into_iter().flatten();
        keys.try_for_each(|(key, value)| document.serialize_entry(key, value))?;
        document.serialize_entry("events", &Lazy::new(|| self.entries.iter().map(&event)))?;
        document.end()
    }
}

/// A gauge that is empty only at zero and full only at the maximum.
pub(crate) fn gauge(value: u64, max: u64) -> String {
    const CELLS: u64 = 10;
    let filled = if value >= max { CELLS } else { (value * CELLS).div_ceil(max).min(CELLS - 1) };
    let filled = if value == 0 { 0 } else { filled };
    "█".repeat(filled as usize) + &"░".repeat((CELLS - filled) as usize)
}
