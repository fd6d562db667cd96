//! Exact odds of any game, by pushing probability forward through its own rules.
//!
//! 1. Every way in which the battle can start makes the first frontier.
//! 2. Each position between rounds is opened, and each decision played, in every way that luck can
//!    fall. Equal positions merge, which keeps their number far below that of the histories.
//! 3. When no decision is left in the round, the next begins, until the round limit, or until what
//!    is still going no longer matters.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};

use super::frontier::Frontier;
use super::{Measured, Odds, TOO_SMALL};
use crate::{Branches, Ending, Generator, Outcome, PerSide, Policy, Silence, Status};

#[derive(Clone, Copy, Debug)]
pub struct Budget<'s> {
    /// Work is counted in transitions, since one position may have thousands.
    pub transitions: u64,
    /// Memory is counted in positions held at once, times the combatants in each.
    states: usize,
    stop: Option<&'s AtomicBool>,
}

impl<'s> Budget<'s> {
    pub const fn of(transitions: u64) -> Self {
        Self { transitions, states: (transitions / 25) as usize, stop: None }
    }

    /// The budget is then spent as soon as `stop` is set.
    pub fn until(self, stop: &'s AtomicBool) -> Self {
        Self { stop: Some(stop), ..self }
    }

    #[inline]
    pub fn is_withdrawn(&self) -> bool {
        self.stop.is_some_and(|stop| stop.load(Ordering::Relaxed))
    }
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::of(10_000_000)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OverBudget;

/// No budget is enough for a policy that searches.
pub fn solve<G: Measured>(
    game: &G,
    policies: &PerSide<impl Policy<G>>,
    budget: Budget,
) -> Result<Odds, OverBudget> {
    solve_watching(game, policies, budget, |_, _| {})
}

/// `on_end` sees each last position with its chance, to count what only the game knows.
pub fn solve_watching<G: Measured, W: FnMut(&G::State, f64)>(
    game: &G,
    policies: &PerSide<impl Policy<G>>,
    budget: Budget,
    on_end: W,
) -> Result<Odds, OverBudget> {
    if policies.left.searches() || policies.right.searches() {
        return Err(OverBudget);
    }
    let mut solver = Solver {
        game,
        on_end,
        budget,
        most_positions: budget.states / game.full_health().everyone().len(),
        odds: Odds::empty(game),
        round: 0,
        deciding: Frontier::new(),
        resting: Frontier::new(),
    };
    let mut current = Frontier::new();
    let [mut openings, mut choices, mut rolls] = <[Branches; 3]>::default();
    let started = openings.try_explore(
        |chance| game.start(chance, &mut Silence),
        |state, weight| solver.file(&state, weight),
    );
    within_budget(started)?;
    // These two states are reused, so that no copy needs new memory.
    let [mut opened, mut next] = [(); 2].map(|()| game.start(&mut Generator::new(0), &mut Silence));
    // `reach` is the chance of the position.
    let mut decide = |solver: &mut Solver<G, W>, state: &G::State, reach: f64| {
        let Status::Turn(side) = game.status(state) else { return solver.file(state, reach) };
        let choose = |chance: &mut Branches| policies[side].choose(game, state, chance);
        choices.try_explore(choose, |chosen, liking| {
            rolls.try_each(|chance| {
                next.clone_from(state);
                game.play(&mut next, chosen, chance, &mut Silence);
                solver.file(&next, reach * liking * chance.weight())
            })
        })
    };
    loop {
        while solver.deciding.len() > 0 {
            std::mem::swap(&mut current, &mut solver.deciding);
            for &(ref state, reach) in current.positions() {
                within_budget(decide(&mut solver, state, reach))?;
            }
            current.hand_back(&mut solver.deciding);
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
        for &(ref state, reach) in current.positions() {
            match Ending::between_rounds(game, state, solver.round - 1) {
                Some((ending, length)) => solver.end(state, ending.outcome(), length, reach),
                // An opening seldom merges two positions, so its result is played at once.
                None => within_budget(openings.try_each(|chance| {
                    opened.clone_from(state);
                    game.open_round(&mut opened, chance, &mut Silence);
                    decide(&mut solver, &opened, reach * chance.weight())
                }))?,
            }
        }
        current.hand_back(&mut solver.resting);
    }
}

fn within_budget(walk: ControlFlow<OverBudget>) -> Result<(), OverBudget> {
    walk.break_value().map_or(Ok(()), Err)
}

struct Solver<'g, G: Measured, W> {
    game: &'g G,
    on_end: W,
    /// The budget shrinks as it is spent.
    budget: Budget<'g>,
    most_positions: usize,
    odds: Odds,
    round: u32,
    deciding: Frontier<G::State>,
    resting: Frontier<G::State>,
}

impl<G: Measured, W: FnMut(&G::State, f64)> Solver<'_, G, W> {
    /// Counts one transition, and puts its result where it belongs.
    #[inline(always)]
    fn file(&mut self, state: &G::State, chance: f64) -> ControlFlow<OverBudget> {
        if self.budget.transitions == 0
            || self.budget.is_withdrawn()
            || self.deciding.len() + self.resting.len() > self.most_positions
        {
            return ControlFlow::Break(OverBudget);
        }
        self.budget.transitions -= 1;
        match self.game.status(state) {
            _ if chance < TOO_SMALL => self.odds.set_aside(chance),
            Status::Turn(_) => self.deciding.add(state, chance),
            Status::BetweenRounds => self.resting.add(state, chance),
            Status::Over(outcome) => self.end(state, outcome, self.round, chance),
        }
        ControlFlow::Continue(())
    }

    fn end(&mut self, state: &G::State, outcome: Outcome, rounds: u32, chance: f64) {
        (self.on_end)(state, chance);
        self.odds.outcomes[outcome] += chance;
        self.odds.lengths.add(rounds as usize, chance);
        if let Outcome::Win(side) = outcome {
            let bands = self.odds.bands[side];
            self.odds.health_left[side]
                .add(bands.band(self.game.health(state, bands.seats)), chance);
        }
    }
}
