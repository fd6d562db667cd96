//! `normal`: rescues whoever is below half health if it can; otherwise hits the weakest enemy hardest.

use joute_engine::{Seat, Seats};

use crate::battle::Habits;
use crate::{Action, Matchup, Move, SKILLS, State};

impl Habits {
    #[inline(always)]
    pub(super) fn choose(&self, game: &Matchup, state: &State, actor: Seat) -> Move {
        let bit =
            |index| usize::from(game.usable(state, actor, Action::Skill(index)).is_ok()) << index;
        let (rescue, hit) = self.0[(0..SKILLS as u8).map(bit).sum::<usize>()];
        let card = game.card(actor);
        if let Some(rescue) = rescue {
            let is_in_danger = |&seat: &Seat| {
                2 * state[seat].hp.hundredths() < game.card(seat).max_hp.hundredths()
            };
            let in_danger: Seats = state.living().among(card.allies).filter(is_in_danger).collect();
            if !in_danger.is_empty() {
                return game.aim(actor, rescue, weakest(state, in_danger));
            }
        }
        game.aim(actor, hit, weakest(state, state.living().among(card.enemies)))
    }
}

/// The earliest seat wins a tie. PV and seat share a word, so that no comparison branches.
#[inline(always)]
fn weakest(state: &State, seats: Seats) -> Seat {
    let keys = seats.map(|seat| state[seat].hp.hundredths() << 4 | seat.index() as u64);
    Seat::new((keys.fold(u64::MAX, u64::min) % 16) as usize)
}
