//! `normal`: rescues whoever is below half health if it can; otherwise hits the weakest enemy hardest.

use joute_engine::{Seat, Seats};

use crate::{Matchup, Move, State};

#[inline(always)]
pub(super) fn choose(game: &Matchup, state: &State, actor: Seat) -> Move {
    let is_in_danger =
        |&seat: &Seat| 2 * state[seat].hp.hundredths() < game.card(seat).max_hp.hundredths();
    let (card, usable) = (game.card(actor), game.usable_places(state, actor));
    for technique in usable.among(card.rescues).map(|place| &card.techniques[place]) {
        let reached = game.within_reach(state, actor, technique);
        let in_danger: Seats = reached.filter(is_in_danger).collect();
        if !in_danger.is_empty() {
            return technique.aim(weakest(state, in_danger));
        }
    }
    // Power and place share a word, so that the later skill wins a tie and no comparison branches.
    let key = |place: usize| {
        let technique = &card.techniques[place];
        (technique.power as usize * usize::from(technique.hits)) << 5 | place
    };
    let Some(hardest) = usable.among(card.attacks).map(key).max() else {
        return game.legal_moves(state).next().expect("whoever has no move passes");
    };
    let technique = &card.techniques[hardest % 32];
    technique.aim(weakest(state, game.within_reach(state, actor, technique)))
}

/// The earliest seat wins a tie. PV and seat share a word, so that no comparison branches.
#[inline(always)]
fn weakest(state: &State, seats: Seats) -> Seat {
    let keys = seats.map(|seat| state[seat].hp.hundredths() << 4 | seat.index() as u64);
    Seat::new((keys.fold(u64::MAX, u64::min) % 16) as usize)
}
