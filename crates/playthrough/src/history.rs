//! One battle and every position that it went through.

use std::ops::Range;
use std::sync::Arc;

use joute_engine::{
    Battle, Entry, Figures, Generator, Level, Luck, Next, Outcome, PerOutcome, PerSide, Policy,
    Side, Transcript, outlook,
};
use joute_files::Stamp;
use serde::Serialize;
use serde_json::Value;

use crate::games::Recorded;
use crate::problem::Problem;
use crate::record::{BATTLE, Record, Turns, VERSION, agrees, part};
use crate::rolls::Rolls;

const OUTLOOK_BATTLES: u64 = 2_000;
/// How many battles are played from each position, in looking for the turning point.
const REVIEW_BATTLES: u64 = 300;
/// Of a very long battle, only the last moves are looked at.
const REVIEWED_MOVES: usize = 150;

/// What can be asked of a battle, whatever its game. Moves go by their place among the legal ones,
/// and position `n` is the one after `n` moves.
pub trait Playable: Send + Sync {
    /// `fighters` or `warriors`.
    fn game_id(&self) -> &'static str;

    fn seed(&self) -> u64;

    /// A side without a level is played by a person.
    fn players(&self) -> PerSide<Option<Level>>;

    fn set_player(&mut self, side: Side, player: Option<Level>);

    fn moves_played(&self) -> usize;

    fn next(&self) -> Next;

    /// False, and nothing changes, if there is no such move.
    fn play(&mut self, number: usize) -> bool;

    /// The side to move gives up. False if the battle is over.
    fn concede(&mut self) -> bool;

    /// Whether it is the battle that teaches the game.
    fn is_guided(&self) -> bool;

    /// The move that this opponent would play. It knows nothing of the dice to come.
    fn advice(&self, level: Level) -> Option<usize>;

    /// The position that [`undo`](Self::undo) would go back to.
    fn undone(&self) -> Option<usize>;

    /// Back to before a person's last move or concession, with the same dice to come.
    fn undo(&mut self) -> bool;

    /// Each result's chance, were `hard` to play both sides from here.
    fn outlook(&self) -> PerOutcome<f64>;

    /// It takes some tenths of a second.
    fn review(&self) -> Review;

    fn record(&self) -> Record<'_>;

    /// The opponent whose turn it is, if it is not a person's.
    fn opponent_to_move(&self) -> Option<Level> {
        if let Next::Turn(side) = self.next() { self.players()[side] } else { None }
    }

    fn outcome(&self) -> Option<Outcome> {
        if let Next::End(ending) = self.next() { Some(ending.outcome()) } else { None }
    }

    /// Lets the opponents play, up to a person's turn or the end.
    fn let_opponents_play(&mut self) {
        while let Some(number) = self.opponent_to_move().and_then(|level| self.advice(level)) {
            self.play(number);
        }
    }
}

pub struct Review {
    /// One for each seat.
    pub figures: Vec<Figures>,
    pub turning_point: Option<TurningPoint>,
}

/// The move that most raised the winner's chance, by the position that it was played from.
#[derive(Clone, Copy)]
pub struct TurningPoint {
    pub position: usize,
    pub before: f64,
    pub after: f64,
}

#[derive(Clone)]
pub struct History<G: Recorded> {
    game: Arc<G>,
    players: PerSide<Option<Level>>,
    seed: u64,
    log: Transcript<G::Event>,
    /// It is never empty.
    positions: Vec<Arc<Position<G>>>,
    /// It stands for the last position, once a side has given up there.
    conceded: Option<Battle<G::State>>,
    is_guided: bool,
}

struct Position<G: Recorded> {
    battle: Battle<G::State>,
    dice: Generator,
    /// The move, the luck and the entries of the log that led here.
    chosen: Option<G::Move>,
    rolls: Vec<u32>,
    entries: Range<usize>,
    /// It covers all the moves and rolls that led here.
    stamp: Stamp,
}

/// A turn's line in a record.
#[derive(Serialize)]
#[serde(bound = "")]
struct StoredTurn<'h, G: Recorded> {
    #[serde(rename = "move")]
    chosen: Option<G::StoredMove>,
    rolls: &'h [u32],
    events: Vec<G::Report>,
}

#[derive(Serialize)]
struct StoredBattle<S> {
    format: &'static str,
    version: u64,
    game: &'static str,
    seed: u64,
    players: PerSide<Option<Level>>,
    setup: S,
    /// The side that was to move after the last turn gave up.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    conceded: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    guided: bool,
}

impl<G: Recorded> History<G> {
    pub fn new(game: G, players: PerSide<Option<Level>>, seed: u64) -> Self {
        Self::opened(game, players, seed, &[])
    }

    pub fn guided(self) -> Self {
        Self { is_guided: true, ..self }
    }

    /// The same teams and players, from the start.
    pub(crate) fn again(&self, seed: u64) -> Self {
        Self { is_guided: self.is_guided, ..Self::new(self.game().clone(), self.players, seed) }
    }

    fn opened(game: G, players: PerSide<Option<Level>>, seed: u64, recorded: &[u32]) -> Self {
        let (mut rolls, mut log) =
            (Rolls::new(Luck::new(seed, 0).dice, recorded), Transcript::default());
        let battle = Battle::start(&game, &mut rolls, &mut log);
        let (entries, stamp) = (0..log.entries().len(), Stamp::of(""));
        let start = Position {
            battle,
            dice: rolls.dice,
            chosen: None,
            rolls: rolls.outcomes,
            entries,
            stamp,
        };
        let (game, positions) = (Arc::new(game), vec![Arc::new(start)]);
        Self { game, players, seed, log, positions, conceded: None, is_guided: false }
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Past the end, the last.
    pub fn battle_at(&self, position: usize) -> &Battle<G::State> {
        let conceded = self.conceded.as_ref().filter(|_| position >= self.moves_played());
        conceded.unwrap_or(&self.at(position).battle)
    }

    pub fn battle(&self) -> &Battle<G::State> {
        self.battle_at(usize::MAX)
    }

    /// The move that led to this position.
    pub fn move_to(&self, position: usize) -> Option<G::Move> {
        self.at(position).chosen
    }

    /// What happened on the way to each of these positions.
    pub fn entries(&self, positions: Range<usize>) -> &[Entry<G::Event>] {
        if positions.start >= positions.end.min(self.positions.len()) {
            return &[];
        }
        &self.log.entries()
            [self.at(positions.start).entries.start..self.at(positions.end - 1).entries.end]
    }

    fn at(&self, position: usize) -> &Position<G> {
        &self.positions[position.min(self.positions.len() - 1)]
    }

    /// `chosen` must be legal.
    fn replay(&mut self, chosen: G::Move, recorded: &[u32]) {
        let (last, first) = (self.at(usize::MAX), self.log.entries().len());
        let (mut battle, mut rolls, before) =
            (last.battle.clone(), Rolls::new(last.dice.clone(), recorded), last.stamp);
        battle.play(&*self.game, chosen, &mut rolls, &mut self.log);
        let (entries, stamp) = (
            first..self.log.entries().len(),
            Stamp::of(&format!("{before}{chosen:?}{:?}", rolls.outcomes)),
        );
        let (dice, rolls) = (rolls.dice, rolls.outcomes);
        self.positions.push(Arc::new(Position {
            battle,
            dice,
            chosen: Some(chosen),
            rolls,
            entries,
            stamp,
        }));
    }

    fn turning_point(&self, winner: Side) -> Option<TurningPoint> {
        let first = self.moves_played().saturating_sub(REVIEWED_MOVES);
        let chance = |position: &Arc<Position<G>>| {
            outlook(&*self.game, position.battle.state(), self.seed, REVIEW_BATTLES)
                [Outcome::Win(winner)]
        };
        let chances: Vec<_> = self.positions[first..].iter().map(chance).collect();
        let moves = (first..)
            .zip(chances.array_windows())
            .map(|(position, &[before, after])| TurningPoint { position, before, after });
        moves.max_by(|one, other| (one.after - one.before).total_cmp(&(other.after - other.before)))
    }

    fn stored_turn(&self, turn: usize) -> StoredTurn<'_, G> {
        let (names, position) = (self.game.names(), self.at(turn));
        let events =
            self.entries(turn..turn + 1).iter().map(|entry| self.game.report(&names, &entry.event));
        StoredTurn {
            chosen: position.chosen.map(G::stored_move),
            rolls: &position.rolls,
            events: events.collect(),
        }
    }

    /// Plays the record again, and checks each turn's move, rolls and events.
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
        let mut history =
            Self::opened(game, part(document, "players")?, part(document, "seed")?, &rolls(0)?);
        for (turn, recorded) in turns.iter().enumerate() {
            if turn > 0 {
                let stored = part::<G::StoredMove>(recorded, "move").ok();
                let chosen = history
                    .game
                    .moves(history.battle().state())
                    .find(|&legal| Some(G::stored_move(legal)) == stored);
                history.replay(chosen.ok_or(Problem::InconsistentRecord { turn })?, &rolls(turn)?);
            }
            let now = serde_json::to_value(history.stored_turn(turn)).unwrap_or_default();
            if !recorded["events"].is_array() || !agrees(recorded, &now) {
                return Err(Problem::InconsistentRecord { turn });
            }
        }
        let flag = |key| part::<Option<bool>>(document, key).map(Option::unwrap_or_default);
        if flag("conceded")? && !history.concede() {
            return Err(Problem::damaged("conceded"));
        }
        Ok(Self { is_guided: flag("guided")?, ..history })
    }
}

impl<G: Recorded> Turns for History<G> {
    fn count(&self) -> usize {
        self.positions.len()
    }

    fn text(&self, turn: usize) -> String {
        serde_json::to_string(&self.stored_turn(turn)).expect("a turn is plain data")
    }

    fn stamp(&self, turn: usize) -> Stamp {
        self.at(turn).stamp
    }
}

impl<G: Recorded> Playable for History<G> {
    fn game_id(&self) -> &'static str {
        G::ID
    }

    fn seed(&self) -> u64 {
        self.seed
    }

    fn players(&self) -> PerSide<Option<Level>> {
        self.players
    }

    fn set_player(&mut self, side: Side, player: Option<Level>) {
        self.players[side] = player;
    }

    fn moves_played(&self) -> usize {
        self.positions.len() - 1
    }

    fn next(&self) -> Next {
        self.battle().next()
    }

    fn play(&mut self, number: usize) -> bool {
        let chosen = self.game.moves(self.battle().state()).nth(number);
        chosen.filter(|_| self.conceded.is_none()).map(|chosen| self.replay(chosen, &[])).is_some()
    }

    fn concede(&mut self) -> bool {
        let Next::Turn(_) = self.next() else { return false };
        let mut battle = self.battle().clone();
        battle.concede();
        self.conceded = Some(battle);
        true
    }

    fn is_guided(&self) -> bool {
        self.is_guided
    }

    fn advice(&self, level: Level) -> Option<usize> {
        let Next::Turn(_) = self.next() else { return None };
        // The luck is keyed by the move's number, so that undoing or resuming changes no opponent's mind.
        let mut luck = Luck::new(self.seed, self.moves_played() as u64).choices;
        let chosen = level.choose(&*self.game, self.battle().state(), &mut luck);
        self.game.moves(self.battle().state()).position(|legal| legal == chosen)
    }

    fn undone(&self) -> Option<usize> {
        let is_a_persons = |position: &Arc<Position<G>>| matches!(position.battle.next(), Next::Turn(side) if self.players[side].is_none());
        let end = self.moves_played() + usize::from(self.conceded.is_some());
        self.positions[..end].iter().rposition(is_a_persons)
    }

    fn undo(&mut self) -> bool {
        let Some(position) = self.undone() else { return false };
        self.conceded = None;
        self.positions.truncate(position + 1);
        self.log.rewind(self.at(position).entries.end, self.battle().round());
        true
    }

    fn outlook(&self) -> PerOutcome<f64> {
        outlook(&*self.game, self.battle().state(), self.seed, OUTLOOK_BATTLES)
    }

    fn review(&self) -> Review {
        let (mut figures, mut memory) =
            (vec![Figures::default(); self.game.names().everyone().len()], G::Memory::default());
        self.log
            .entries()
            .iter()
            .for_each(|entry| G::score(entry.event.clone(), &mut memory, &mut figures));
        let turning_point = match self.outcome() {
            Some(Outcome::Win(winner)) if self.conceded.is_none() => self.turning_point(winner),
            _ => None,
        };
        Review { figures, turning_point }
    }

    fn record(&self) -> Record<'_> {
        let (seed, players, setup) = (self.seed, self.players, self.game.setup());
        let (conceded, guided) = (self.conceded.is_some(), self.is_guided);
        Record::of_battle(
            &StoredBattle {
                format: BATTLE,
                version: VERSION,
                game: G::ID,
                seed,
                players,
                setup,
                conceded,
                guided,
            },
            self,
        )
    }
}
