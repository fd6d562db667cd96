//! The exact worth of each move when both sides play their best, in a small enough position.
//!
//! 1. Every position that can follow is listed, with each of its moves' results and their chances.
//! 2. Positions can come back, as when every blow misses, so their values are found by sweeping
//!    over all of them, the deepest first, until none changes.
//!
//! The round limit is left out: a battle that never ends is worth a draw.

use std::ops::{ControlFlow, Range};
use std::sync::atomic::{AtomicBool, Ordering};

use foldhash::HashMap;

use crate::{Branches, Game, Outcome, Side, Silence, Status};

const MOST_POSITIONS: usize = 20_000;
const MOST_RESULTS: usize = 400_000;
/// All the sweeps together read at most this many results.
const MOST_READINGS: usize = 40_000_000;
const SETTLED: f64 = 1e-13;
/// Each step takes a hair off a value, so that a sure win is not put off for ever.
const HASTE: f64 = 1.0 - 1e-11;

/// Each legal move with what it is worth to the side that plays it: its chance of winning, plus
/// half its chance of a draw. It gives up if the position is too large, or once `stop` is set.
pub fn perfect_play<G: Game>(
    game: &G,
    state: &G::State,
    stop: &AtomicBool,
) -> Option<Vec<(G::Move, f64)>> {
    let graph = Graph::from(game, state, stop)?;
    let values = graph.values(stop)?;
    let root = &graph.nodes[0];
    let worth = |option| (1.0 + root.sign * graph.mean(option, &values)) / 2.0;
    Some(game.moves(state).zip(graph.options[root.options.clone()].iter().map(worth)).collect())
}

/// Values go from 1, a sure win of the left side, to -1.
#[derive(Default)]
struct Graph {
    nodes: Vec<Node>,
    /// For each move of each node, its part of `results`.
    options: Vec<Range<usize>>,
    results: Vec<(usize, f64)>,
}

struct Node {
    /// This is 1 where the left side chooses and -1 where the right does. With no option, it is the
    /// node's value.
    sign: f64,
    options: Range<usize>,
}

fn sign(side: Side) -> f64 {
    if side == Side::Left { 1.0 } else { -1.0 }
}

impl Graph {
    fn from<G: Game>(game: &G, root: &G::State, stop: &AtomicBool) -> Option<Self> {
        let (mut graph, mut branches) = (Self::default(), Branches::default());
        let mut positions = vec![root.clone()];
        let mut numbers = HashMap::from_iter([(root.clone(), 0)]);
        while let Some(state) = positions.get(graph.nodes.len()).cloned() {
            // `None` stands for the opening of a round.
            let (sign, steps): (_, Vec<_>) = match game.status(&state) {
                Status::Turn(side) => (sign(side), game.moves(&state).map(Some).collect()),
                Status::BetweenRounds if !game.is_deadlocked(&state) => (1.0, vec![None]),
                Status::Over(Outcome::Win(side)) => (sign(side), Vec::new()),
                Status::BetweenRounds | Status::Over(Outcome::Draw) => (0.0, Vec::new()),
            };
            let first_option = graph.options.len();
            for step in steps {
                let first_result = graph.results.len();
                let walk = branches.try_each(|chance| {
                    let mut next = state.clone();
                    match step {
                        Some(legal) => game.play(&mut next, legal, chance, &mut Silence),
                        None => game.open_round(&mut next, chance, &mut Silence),
                    }
                    let number = *numbers.entry(next).or_insert_with_key(|next| {
                        positions.push(next.clone());
                        positions.len() - 1
                    });
                    graph.results.push((number, chance.weight()));
                    let is_too_large =
                        positions.len() > MOST_POSITIONS || graph.results.len() > MOST_RESULTS;
                    if is_too_large || stop.load(Ordering::Relaxed) {
                        ControlFlow::Break(())
                    } else {
                        ControlFlow::Continue(())
                    }
                });
                walk.continue_value()?;
                graph.options.push(first_result..graph.results.len());
            }
            graph.nodes.push(Node { sign, options: first_option..graph.options.len() });
        }
        Some(graph)
    }

    fn mean(&self, option: &Range<usize>, values: &[f64]) -> f64 {
        self.results[option.clone()].iter().map(|&(node, chance)| chance * values[node]).sum()
    }

    fn values(&self, stop: &AtomicBool) -> Option<Vec<f64>> {
        let mut values = vec![0.0; self.nodes.len()];
        let sweeps = 0..MOST_READINGS / self.results.len().max(1);
        for _ in sweeps.take_while(|_| !stop.load(Ordering::Relaxed)) {
            let mut largest_change = 0.0_f64;
            for (number, Node { sign, options }) in self.nodes.iter().enumerate().rev() {
                let means = self.options[options.clone()]
                    .iter()
                    .map(|option| sign * self.mean(option, &values));
                let value = sign * means.reduce(f64::max).map_or(1.0, |best| HASTE * best);
                largest_change = largest_change.max((value - values[number]).abs());
                values[number] = value;
            }
            if largest_change < SETTLED {
                return Some(values);
            }
        }
        None
    }
}
