//! `normal`: rescues whoever is below half health if it can; otherwise hits the weakest enemy hardest.

use joute_engine::{Seat, Seats};

use crate::battle::Reach;
use crate::{Kind, Matchup, Move, State};

#[inline(always)]
pub(super) fn choose(game: &Matchup, state: &State, actor: Seat) -> Move {
    let is_in_danger =
        |&seat: &Seat| 2 * state[seat].hp.hundredths() < game.card(seat).max_hp.hundredths();
    // Power and place share a word, so that the later skill wins a tie and no comparison branches.
    let (techniques, mut hardest) = (&game.card(actor).techniques, 0);
    for (place, technique) in techniques.iter().enumerate() {
        let is_usable = game.allows(state, actor, technique).is_ok();
        match (technique.kind, technique.reach) {
            (Kind::Hit, Reach::Enemies) => {
                let power = technique.power as usize * usize::from(technique.hits);
                hardest = hardest.max(((power + 1) << 5 | place) * usize::from(is_usable));
            }
            (Kind::Hit, _) | (_, Reach::Enemies) | (Kind::Boost, Reach::Allies | Reach::Caster) => {
            }
            _ if is_usable => {
                let reached = game.within_reach(state, actor, technique);
                let in_danger: Seats = reached.filter(is_in_danger).collect();
                if !in_danger.is_empty() {
                    return technique.aim(weakest(state, in_danger));
                }
            }
            _ => {}
        }
    }
    if hardest == 0 {
        return game.legal_moves(state).next().expect("whoever has no move passes");
    }
    let technique = &techniques[hardest % 32];
    technique.aim(weakest(state, game.within_reach(state, actor, technique)))
}

/// The earliest seat wins a tie. PV and seat share a word, so that no comparison branches.
#[inline(always)]
fn weakest(state: &State, seats: Seats) -> Seat {
    let keys = seats.map(|seat| state[seat].hp.hundredths() << 4 | seat.index() as u64);
    Seat::new((keys.fold(u64::MAX, u64::min) % 16) as usize)
}
