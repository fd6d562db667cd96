//! One battle and every position that it went through.

use std::ops::Range;
use std::sync::Arc;

use joute_engine::{
    Battle, Entry, Figures, Generator, Level, Luck, Next, Outcome, PerOutcome, PerSide, Policy,
    Seat, Side, Transcript, outlook,
};
use joute_files::Stamp;
use joute_view::review::{Review, Turning};
use joute_view::scene::Scene;
use joute_view::{Lang, Line, Stage, Story};
use serde_json::Value;

use crate::rolls::Rolls;
use crate::{Playthrough, Record, Recorded};

const OUTLOOK_BATTLES: u64 = 2_000;
/// For each position, in looking for the turning point.
const REVIEW_BATTLES: u64 = 300;
/// Of a very long battle, only the last moves are looked at.
const REVIEWED_MOVES: usize = 150;

#[derive(Clone)]
pub struct Bout<G: Recorded> {
    pub(crate) game: Arc<G>,
    players: PerSide<Option<Level>>,
    seed: u64,
    log: Transcript<G::Event>,
    /// Never empty.
    pub(crate) positions: Vec<Arc<Position<G>>>,
}

pub(crate) struct Position<G: Recorded> {
    battle: Battle<G::State>,
    dice: Generator,
    /// The move, the luck and the entries of the log that led here.
    pub(crate) chosen: Option<G::Move>,
    pub(crate) rolls: Vec<u32>,
    entries: Range<usize>,
    /// Of all the moves and rolls that led here.
    pub(crate) stamp: Stamp,
}

impl<G: Recorded> Bout<G> {
    pub fn new(game: G, players: PerSide<Option<Level>>, seed: u64) -> Self {
        Self::opened(game, players, seed, &[])
    }

    pub(crate) fn opened(
        game: G,
        players: PerSide<Option<Level>>,
        seed: u64,
        recorded: &[u32],
    ) -> Self {
        let (mut rolls, mut log) =
            (Rolls::new(Luck::new(seed, 0).dice, recorded), Transcript::default());
        let battle = Battle::start(&game, &mut rolls, &mut log);
        let entries = 0..log.entries().len();
        let start = Position {
            battle,
            dice: rolls.dice,
            chosen: None,
            rolls: rolls.outcomes,
            entries,
            stamp: Stamp::of(""),
        };
        Self { game: Arc::new(game), players, seed, log, positions: vec![Arc::new(start)] }
    }

    pub(crate) fn battle(&self) -> &Battle<G::State> {
        &self.at(usize::MAX).battle
    }

    fn entries(&self) -> &[Entry<G::Event>] {
        self.log.entries()
    }

    pub(crate) fn entries_to(&self, position: usize) -> &[Entry<G::Event>] {
        &self.entries()[self.at(position).entries.clone()]
    }

    /// Past the end, the last.
    fn at(&self, position: usize) -> &Position<G> {
        &self.positions[position.min(self.positions.len() - 1)]
    }

    /// `chosen` must be legal.
    pub(crate) fn replay(&mut self, chosen: G::Move, recorded: &[u32]) {
        let (mut battle, first) = (self.battle().clone(), self.entries().len());
        let mut rolls = Rolls::new(self.at(usize::MAX).dice.clone(), recorded);
        battle.play(&*self.game, chosen, &mut rolls, &mut self.log);
        let entries = first..self.entries().len();
        let (before, played) = (self.at(usize::MAX).stamp, self.game.move_json(chosen));
        let stamp = Stamp::of(&format!("{before}{played}{:?}", rolls.outcomes));
        self.positions.push(Arc::new(Position {
            battle,
            dice: rolls.dice,
            chosen: Some(chosen),
            rolls: rolls.outcomes,
            entries,
            stamp,
        }));
    }

    fn as_story(&self) -> Story<'_, G> {
        Story {
            game: &*self.game,
            battle: self.battle(),
            entries: self.entries().into(),
            players: self.players,
            seed: self.seed,
        }
    }

    fn turning_point(&self, stage: &Stage, winner: Side) -> Option<Turning> {
        let first = self.moves_played().saturating_sub(REVIEWED_MOVES);
        let chance = |position: &Arc<Position<G>>| {
            outlook(&*self.game, position.battle.state(), self.seed, REVIEW_BATTLES)
                [Outcome::Win(winner)]
        };
        let chances: Vec<_> = self.positions[first..].iter().map(chance).collect();
        let gains = chances
            .array_windows()
            .enumerate()
            .map(|(index, &[before, after])| (first + index, before, after));
        let (position, before, after) =
            gains.max_by(|one, other| (one.2 - one.1).total_cmp(&(other.2 - other.1)))?;
        let (from, chosen) = (&self.at(position).battle, self.at(position + 1).chosen?);
        Some(Turning {
            round: from.round(),
            deed: self.game.deed(stage, from.state(), chosen),
            before,
            after,
        })
    }
}

impl<G: Recorded> Playthrough for Bout<G> {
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
        chosen.map(|chosen| self.replay(chosen, &[])).is_some()
    }

    fn advice(&self, level: Level) -> Option<usize> {
        let Next::Turn(_) = self.next() else { return None };
        // Keyed by the move's number, so that undoing or resuming changes no opponent's mind.
        let mut whims = Luck::new(self.seed, self.moves_played() as u64).whims;
        let chosen = level.choose(&*self.game, self.battle().state(), &mut whims);
        self.game.moves(self.battle().state()).position(|legal| legal == chosen)
    }

    fn undone(&self) -> Option<usize> {
        let is_a_persons = |position: &Arc<Position<G>>| matches!(position.battle.next(), Next::Turn(side) if self.players[side].is_none());
        self.positions[..self.moves_played()].iter().rposition(is_a_persons)
    }

    fn undo(&mut self) -> bool {
        let Some(position) = self.undone() else { return false };
        self.positions.truncate(position + 1);
        self.log.rewind(self.at(position).entries.end, self.battle().round());
        true
    }

    fn scene(&self, lang: Lang, position: usize) -> Scene {
        let mut scene = Scene::new(
            &*self.game,
            &Stage::new(lang, &*self.game),
            &self.at(position).battle,
            self.players,
        );
        scene.menu.take_if(|_| position < self.moves_played());
        scene
    }

    fn board(&self, lang: Lang) -> Vec<Line> {
        let (stage, battle) = (Stage::new(lang, &*self.game), self.battle());
        match battle.next() {
            Next::Turn(_) => stage.board(&*self.game, battle.state()),
            Next::End(ending) => stage.conclusion(&*self.game, battle, ending),
        }
    }

    fn introduction(&self, lang: Lang) -> Vec<Line> {
        Stage::new(lang, &*self.game).introduction(self.players, self.seed)
    }

    fn told(&self, lang: Lang, positions: Range<usize>) -> Vec<Line> {
        let (start, end) = (positions.start, positions.end.min(self.positions.len()));
        if start >= end {
            return Vec::new();
        }
        let entries = self.at(start).entries.start..self.at(end - 1).entries.end;
        let (stage, battle) = (Stage::new(lang, &*self.game), &self.at(end - 1).battle);
        let before = start.checked_sub(1).map_or(0, |before| self.at(before).battle.round());
        let entries = &self.entries()[entries];
        let mut lines: Vec<_> =
            stage.clone().narrate(&*self.game, battle, entries, before).collect();
        let round = entries.last().map_or(before, |entry| entry.round);
        if round != battle.round() && matches!(battle.next(), Next::Turn(_)) {
            lines.extend(stage.round_heading(battle.round()));
        }
        lines
    }

    fn deed(&self, lang: Lang, number: usize) -> Option<String> {
        let state = self.battle().state();
        Some(self.game.deed(
            &Stage::new(lang, &*self.game),
            state,
            self.game.moves(state).nth(number)?,
        ))
    }

    fn card(&self, lang: Lang, seat: usize) -> Vec<Line> {
        self.game
            .names()
            .everyone()
            .nth(seat)
            .map(|seat: Seat| self.game.card(lang, seat))
            .unwrap_or_default()
    }

    fn legend(&self, lang: Lang) -> Vec<Line> {
        self.game.legend(lang)
    }

    fn outlook(&self, position: usize) -> PerOutcome<f64> {
        outlook(&*self.game, self.at(position).battle.state(), self.seed, OUTLOOK_BATTLES)
    }

    fn review(&self, lang: Lang) -> Review {
        let stage = Stage::new(lang, &*self.game);
        let (mut figures, mut memory) =
            (vec![Figures::default(); self.game.names().everyone().len()], G::Memory::default());
        self.entries()
            .iter()
            .for_each(|entry| G::score(entry.event.clone(), &mut memory, &mut figures));
        let turning = if let Some(Outcome::Win(winner)) = self.outcome() {
            self.turning_point(&stage, winner)
        } else {
            None
        };
        Review::new(&*self.game, &stage, &figures, turning)
    }

    fn story(&self, lang: Lang) -> Vec<Line> {
        self.as_story().lines(lang).collect()
    }

    fn json(&self) -> Value {
        serde_json::json!(self.as_story())
    }

    fn record(&self) -> Record<'_> {
        self.as_record()
    }

    fn duplicate(&self) -> Box<dyn Playthrough> {
        Box::new(self.clone())
    }
}
