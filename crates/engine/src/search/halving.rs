//! The best move by sequential halving.
//!
//! 1. Every legal move is a candidate, and the effort is shared between as many heats as it takes
//!    to halve them down to one.
//! 2. In a heat, each candidate is played and the battle played out, over and over. The nth playout
//!    of every candidate has the same dice, so luck mostly cancels when they are compared. The enemy
//!    is `hard` in half of them and `normal` in the others, since nobody knows how it will play.
//! 3. The better half goes on to the next heat, where each gets twice the playouts. A leader that
//!    has won every one of many playouts is played at once.

use std::sync::atomic::{AtomicBool, Ordering};

use super::playout::{HORIZON, Playouts};
use crate::{Luck, Opponents, Outcome, Silence, Status};

/// Close to the end of a battle, playouts are so short that more would teach nothing.
const MOST_LAPS: u64 = 400;
/// A move that has won this many playouts, and lost none, leaves little to gain.
const CONVINCING: u64 = 150;

struct Candidate<M> {
    chosen: M,
    worth: f64,
    wins: u64,
}

/// `effort` is in moves played out. Once `stop` is set, the search returns the move of `hard`.
pub fn search<G: Opponents>(
    game: &G,
    state: &G::State,
    seed: u64,
    effort: u64,
    stop: &AtomicBool,
) -> G::Move {
    let hunch = game.hard_move(state);
    let Status::Turn(side) = game.status(state) else { return hunch };
    let others = game.moves(state).filter(|&legal| legal != hunch);
    // The sort is stable, so the hunch wins ties.
    let mut candidates: Vec<_> = [hunch]
        .into_iter()
        .chain(others)
        .map(|chosen| Candidate { chosen, worth: 0.0, wins: 0 })
        .collect();
    let heats = u64::from(candidates.len().next_power_of_two().ilog2());
    let (playouts, mut lap) = (Playouts::new(game), 0);

    while candidates.len() > 1 {
        let (mut spent, last_lap) = (0, lap + MOST_LAPS);
        while spent <= effort / heats && lap < last_lap {
            let mut has_seen_an_end = lap > 0;
            for Candidate { chosen, worth, wins } in &mut candidates {
                if stop.load(Ordering::Relaxed) {
                    return hunch;
                }
                let (mut next, mut dice) = (state.clone(), Luck::imagined(seed, lap));
                game.play(&mut next, *chosen, &mut dice, &mut Silence);
                let playout =
                    playouts.run(next, &mut dice, HORIZON, (lap % 2 == 1).then_some(side.other()));
                *worth += playout.worth(side);
                *wins += u64::from(playout.outcome == Some(Outcome::Win(side)));
                spent += playout.steps;
                has_seen_an_end |= playout.outcome.is_some();
            }
            if !has_seen_an_end {
                return hunch;
            }
            lap += 1;
        }
        candidates.sort_by(|one, other| f64::total_cmp(&other.worth, &one.worth));
        if lap >= CONVINCING && candidates[0].wins == lap {
            break;
        }
        candidates.truncate(candidates.len().div_ceil(2));
    }
    candidates[0].chosen
}
