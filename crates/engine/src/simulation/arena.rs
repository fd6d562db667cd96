//! Two opponents against each other, on many different teams.

use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use super::{Series, Tally};
use crate::{
    Battle, Control, Generator, Level, Luck, Next, Opponents, Outcome, PerSide, Policy, Side,
    Silence,
};

/// Battles go in pairs: the same game and dice, with the sides swapped. In the tally, `left` is the
/// first level, wherever it sat.
pub struct Arena<F> {
    draw_game: F,
    levels: PerSide<Level>,
    seed: u64,
    clock: fn() -> Duration,
    /// Each level's moves, and their nanoseconds.
    thinking: PerSide<[AtomicU64; 2]>,
}

impl<F> Arena<F> {
    pub fn new(draw_game: F, levels: PerSide<Level>, seed: u64) -> Self {
        Self { draw_game, levels, seed, clock: || Duration::ZERO, thinking: PerSide::default() }
    }

    /// Moves take no time unless the arena is timed by a control that has a clock.
    pub fn timed_by(self, control: &Control) -> Self {
        Self { clock: control.clock, ..self }
    }

    /// Gives the mean time of the moves played so far.
    pub fn time_per_move(&self, side: Side) -> Duration {
        let [moves, nanoseconds] =
            self.thinking[side].each_ref().map(|count| count.load(Ordering::Relaxed));
        Duration::from_nanos(nanoseconds / moves.max(1))
    }
}

impl<G: Opponents, F: Fn(&mut Generator) -> G + Sync> Series for Arena<F> {
    fn block(&self) -> u64 {
        if self.levels.left.searches() || self.levels.right.searches() { 2 } else { 128 }
    }

    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
        let (mut tally, mut thinking) = (Tally::default(), PerSide::<[u64; 2]>::default());
        for number in numbers {
            let seated = |side: Side| if number % 2 == 0 { side } else { side.other() };
            let game = (self.draw_game)(&mut Luck::imagined(self.seed, number / 2));
            let mut luck = Luck::new(self.seed, number / 2);
            let mut battle = Battle::start(&game, &mut luck.dice, &mut Silence);
            let outcome = loop {
                match battle.next() {
                    _ if stop.load(Ordering::Relaxed) => return tally,
                    Next::End(ending) => break ending.outcome(),
                    Next::Turn(side) => {
                        let (who, start) = (seated(side), (self.clock)());
                        let chosen = self.levels[who].choose_until(
                            &game,
                            battle.state(),
                            &mut luck.choices,
                            stop,
                        );
                        thinking[who][0] += 1;
                        thinking[who][1] += (self.clock)().saturating_sub(start).as_nanos() as u64;
                        battle.play(&game, chosen, &mut luck.dice, &mut Silence);
                    }
                }
            };
            tally.wins[if let Outcome::Win(side) = outcome {
                Outcome::Win(seated(side))
            } else {
                outcome
            }] += 1;
            tally.lengths.add(battle.round() as usize, 1);
        }
        for side in Side::BOTH {
            for (total, count) in self.thinking[side].iter().zip(thinking[side]) {
                total.fetch_add(count, Ordering::Relaxed);
            }
        }
        tally
    }
}
