//! What a front end may ask of a battle, whatever its game.

use std::ops::Range;

use joute_engine::{Level, Next, Outcome, PerOutcome, PerSide, Side};
use joute_view::review::Review;
use joute_view::scene::Scene;
use joute_view::{Lang, Line};
use serde_json::Value;

use crate::Record;

/// A battle of either game. Moves go by their place among the legal ones, and position `n` is the
/// one after `n` moves.
pub trait Playthrough: Send + Sync {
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

    /// The move that this opponent would play. It knows nothing of the dice to come.
    fn advice(&self, level: Level) -> Option<usize>;

    /// The position that [`undo`](Self::undo) would go back to.
    fn undone(&self) -> Option<usize>;

    /// Back to before a person's last move, with the same dice to come.
    fn undo(&mut self) -> bool;

    /// Earlier positions offer no menu.
    fn scene(&self, lang: Lang, position: usize) -> Scene;

    /// The last position as plain lines, with the result if the battle is over.
    fn board(&self, lang: Lang) -> Vec<Line>;

    /// The teams, their players and the seed.
    fn introduction(&self, lang: Lang) -> Vec<Line>;

    /// What happened on the way to each of these positions.
    fn told(&self, lang: Lang, positions: Range<usize>) -> Vec<Line>;

    /// A legal move, in words.
    fn deed(&self, lang: Lang, number: usize) -> Option<String>;

    fn card(&self, lang: Lang, seat: usize) -> Vec<Line>;

    fn legend(&self, lang: Lang) -> Vec<Line>;

    /// Each result's chance, were `hard` to play both sides from there.
    fn outlook(&self, position: usize) -> PerOutcome<f64>;

    /// Takes some tenths of a second.
    fn review(&self, lang: Lang) -> Review;

    /// As `battle` tells it.
    fn story(&self, lang: Lang) -> Vec<Line>;

    fn json(&self) -> Value;

    fn record(&self) -> Record<'_>;

    fn duplicate(&self) -> Box<dyn Playthrough>;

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
