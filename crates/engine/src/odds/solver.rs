//! Exact odds of any game, by pushing probability forward through its own rules.
//!
//! 1. Every way in which the battle can start makes the first frontier.
//! 2. Each position between rounds is opened, and each decision played, in every way that luck can
//!    fall. Equal positions merge, which keeps their number far below that of the histories.
//! 3. When no decision is left in the round, the next begins, until the round limit, or until what
//!    is still going no longer matters.

use std::ops::ControlFlow;

use super::frontier::Frontier;
use super::{Measured, Odds, TOO_SMALL};
use crate::{Branches, Ending, Outcome, PerSide, Policy, Silence, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    /// Work is counted in transitions, since one position may have thousands.
    pub transitions: u64,
    /// Memory is counted in positions held at once, times the combatants in each.
    states: usize,
}

impl Budget {
    pub const fn of(transitions: u64) -> Self {
        Self { transitions, states: (transitions / 25) as usize }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::of(10_000_000)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

pub fn solve<G: Measured>(
    game: &G,
    policies: &PerSide<impl Policy<G>>,
    budget: Budget,
) -> Result<Odds, OverBudget> {
    let mut solver = Solver {
        game,
        budget,
        most_positions: budget.states / game.full_health().everyone().len(),
        odds: Odds::empty(game),
        round: 0,
        deciding: Frontier::new(),
        resting: Frontier::new(),
    };
    let (mut branches, mut current) = (Branches::default(), Frontier::new());
    solver.follow(&mut branches, 1.0, |chance| game.start(chance, &mut Silence))?;
    loop {
        while solver.deciding.len() > 0 {
            std::mem::swap(&mut current, &mut solver.deciding);
            for (state, reach) in current.drain() {
                let Status::Turn(side) = game.status(&state) else { continue };
                solver.follow(&mut branches, reach, |chance| {
                    let mut next = state.clone();
                    game.play(
                        &mut next,
                        policies[side].choose(game, &state, chance),
                        chance,
                        &mut Silence,
                    );
                    next
                })?;
            }
        }
        if solver.resting.len() == 0 {
            return Ok(solver.odds);
        }
        let still_going = solver.resting.chance();
        if solver.round < game.round_limit() && solver.odds.can_ignore(still_going) {
            solver.odds.set_aside(still_going);
            return Ok(solver.odds);
        }
        std::mem::swap(&mut current, &mut solver.resting);
        solver.round += 1;
        for (state, reach) in current.drain() {
            match Ending::between_rounds(game, &state, solver.round - 1) {
                Some((ending, length)) => solver.end(&state, ending.outcome(), length, reach),
                None => solver.follow(&mut branches, reach, |chance| {
                    let mut next = state.clone();
                    game.open_round(&mut next, chance, &mut Silence);
                    next
                })?,
            }
        }
    }
}

struct Solver<'g, G: Measured> {
    game: &'g G,
    /// What is left of it.
    budget: Budget,
    most_positions: usize,
    odds: Odds,
    round: u32,
    deciding: Frontier<G::State>,
    resting: Frontier<G::State>,
}

impl<G: Measured> Solver<'_, G> {
    /// Files every result of `step`, taken from a position of chance `reach`.
    #[inline]
    fn follow(
        &mut self,
        branches: &mut Branches,
        reach: f64,
        step: impl FnMut(&mut Branches) -> G::State,
    ) -> Result<(), OverBudget> {
        let walk = branches.try_explore(step, |state, weight| {
            if self.budget.transitions == 0
                || self.deciding.len() + self.resting.len() > self.most_positions
            {
                return ControlFlow::Break(OverBudget);
            }
            self.budget.transitions -= 1;
            let chance = reach * weight;
            match self.game.status(&state) {
                _ if chance < TOO_SMALL => self.odds.set_aside(chance),
                Status::Turn(_) => self.deciding.add(state, chance),
                Status::BetweenRounds => self.resting.add(state, chance),
                Status::Over(outcome) => self.end(&state, outcome, self.round, chance),
            }
            ControlFlow::Continue(())
        });
        walk.break_value().map_or(Ok(()), Err)
    }

    fn end(&mut self, state: &G::State, outcome: Outcome, rounds: u32, chance: f64) {
        self.odds.outcomes[outcome] += chance;
        self.odds.lengths.add(rounds as usize, chance);
        if let Outcome::Win(side) = outcome {
            let bands = self.odds.bands[side];
            self.odds.health_left[side]
                .add(bands.band(self.game.health(state, bands.seats)), chance);
        }
    }
}
