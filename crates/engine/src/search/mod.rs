//! The `master` opponent of any game: perfect where a position is small, a search elsewhere.
//!
//! Neither is given the battle's dice. Work is counted, never timed, so a move repeats on any machine.

mod halving;
mod perfect;
mod playout;

use std::sync::atomic::AtomicBool;

pub use halving::search;
pub use perfect::perfect_play;
pub use playout::outlook;

use crate::{Chance, Opponents};

#[inline(never)]
pub(crate) fn master_move<G: Opponents>(
    game: &G,
    state: &G::State,
    chance: &mut impl Chance,
    stop: &AtomicBool,
) -> G::Move {
    let hunch = game.hard_move(state);
    if game.moves(state).nth(1).is_none() {
        return hunch;
    }
    let seed = chance.pick(1 << 31) as u64;
    match G::MAY_BE_SOLVED.then(|| perfect_play(game, state, stop)).flatten() {
        // Among equals the hunch stays, so that a lost battle is still fought sensibly.
        Some(values) => values
            .into_iter()
            .map(|(legal, value)| (legal, value + if legal == hunch { 1e-12 } else { 0.0 }))
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .map_or(hunch, |(best, _)| best),
        None => search(game, state, seed, G::EFFORT, stop),
    }
}
