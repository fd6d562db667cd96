//! A position's worth, found by letting `hard` play both sides from there.

use crate::{
    Generator, Luck, Opponents, Outcome, PerOutcome, PerSide, Seats, Side, Silence, Status,
};

/// A playout is called off after this many steps, so that a stalemate costs little.
pub(super) const HORIZON: u64 = 400;
/// What a lead in health counts for, beside the 1 of a win. It tells apart moves that both win or
/// both lose, and varies far less with the dice than the result does.
const LEAD: f64 = 4.0;

pub(super) struct Playouts<'g, G> {
    game: &'g G,
    /// Each side's seats and full health.
    sides: PerSide<(Seats, f64)>,
}

pub(super) struct Playout {
    /// There is no outcome if the playout reached the horizon.
    pub(super) outcome: Option<Outcome>,
    /// The left side's share of its health, less the right side's.
    lead: f64,
    pub(super) steps: u64,
}

impl Playout {
    pub(super) fn worth(&self, side: Side) -> f64 {
        let for_left = LEAD * self.lead
            + match self.outcome {
                Some(Outcome::Win(Side::Left)) => 1.0,
                Some(Outcome::Win(Side::Right)) => -1.0,
                Some(Outcome::Draw) | None => 0.0,
            };
        if side == Side::Left { for_left } else { -for_left }
    }
}

impl<'g, G: Opponents> Playouts<'g, G> {
    pub(super) fn new(game: &'g G) -> Self {
        let full = game.full_health();
        let side = |side| {
            (full.seats(side), full.seats(side).map(|seat| full[seat]).sum::<u64>().max(1) as f64)
        };
        Self { game, sides: PerSide::from_fn(side) }
    }

    /// The `gentle` side, if any, is played by `normal` instead.
    pub(super) fn run(
        &self,
        mut state: G::State,
        dice: &mut Generator,
        horizon: u64,
        gentle: Option<Side>,
    ) -> Playout {
        let (game, mut steps) = (self.game, 1);
        let outcome = loop {
            match game.status(&state) {
                Status::Over(outcome) => break Some(outcome),
                _ if steps > horizon => break None,
                Status::BetweenRounds if game.is_deadlocked(&state) => break Some(Outcome::Draw),
                Status::BetweenRounds => game.open_round(&mut state, dice, &mut Silence),
                Status::Turn(side) => {
                    let chosen = if gentle == Some(side) {
                        game.normal_move(&state)
                    } else {
                        game.hard_move(&state)
                    };
                    game.play(&mut state, chosen, dice, &mut Silence);
                }
            }
            steps += 1;
        };
        let share = |(seats, full): (Seats, f64)| game.health(&state, seats) as f64 / full;
        Playout { outcome, lead: share(self.sides.left) - share(self.sides.right), steps }
    }
}

/// Each result's share among battles that `hard` plays on both sides from here: `battles` of them,
/// or fewer if they are very long.
pub fn outlook<G: Opponents>(
    game: &G,
    state: &G::State,
    seed: u64,
    battles: u64,
) -> PerOutcome<f64> {
    let (playouts, mut counts) = (Playouts::new(game), PerOutcome::<u64>::default());
    let (mut played, mut steps) = (0, 0);
    while played < battles.max(1) && steps <= battles * HORIZON {
        let horizon = 4 * u64::from(game.round_limit());
        let playout = playouts.run(state.clone(), &mut Luck::imagined(seed, played), horizon, None);
        counts[playout.outcome.unwrap_or(Outcome::Draw)] += 1;
        (played, steps) = (played + 1, steps + playout.steps);
    }
    PerOutcome::from_fn(|outcome| counts[outcome] as f64 / played as f64)
}
