//! Many duels at once, one in each lane of a vector. Every round of every duel is played.
//!
//! Each lane has its own generator, keyed by the seed and its battle's number, and all is integer
//! arithmetic, so the counts do not depend on the width of the vectors.

use std::array::from_fn;
use std::hint::{black_box, select_unpredictable};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use joute_engine::{Game, Luck, PerSide, Series, Side, Tally, binomial};
use multiversion::multiversion;

use super::lanes::{Generators, lanes};
use super::{Assault, Duel};

/// The widest instructions to use, among those that the processor has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vectors {
    Portable,
    Avx2,
    #[default]
    Avx512,
}

#[derive(Clone, Debug)]
pub struct Kernel<'m> {
    duel: Duel<'m>,
    volleys: PerSide<Volley>,
    seed: u64,
    vectors: Vectors,
}

/// How a roll of 32 bits gives a number of blows landed: `sure`, and one more for each threshold
/// that it exceeds. Each count's chance is right to within 2⁻³².
#[derive(Clone, Debug)]
struct Volley {
    sure: i32,
    thresholds: Vec<i32>,
    needed: i32,
}

impl Volley {
    fn new(assault: Assault) -> Self {
        const ROLLS: i64 = 1 << 32;
        let mut volley = Self { sure: 0, thresholds: Vec::new(), needed: assault.needed as i32 };
        let mut at_most = 0.0;
        for chance in
            &binomial(assault.blows, assault.accuracy)[..assault.blows.min(assault.needed) as usize]
        {
            at_most += chance;
            match (at_most * ROLLS as f64).round() as i64 {
                0 => volley.sure += 1,
                ROLLS.. => break,
                // Rolls are compared as signed numbers, which every instruction set does directly.
                rolls => volley.thresholds.push((i64::from(i32::MIN) + rolls - 1) as i32),
            }
        }
        volley
    }

    /// Steps past its own are never taken.
    fn step<const LANES: usize>(&self, index: usize) -> Step<LANES> {
        let threshold = self.thresholds.get(index).copied().unwrap_or(i32::MAX);
        Step { threshold: [threshold; LANES], landed: [black_box(index as i32 + 1); LANES] }
    }

    /// A list of fixed length is unrolled.
    fn few<const LANES: usize, const COUNT: usize>(&self) -> [Step<LANES>; COUNT] {
        from_fn(|index| self.step(index))
    }

    fn many<const LANES: usize>(&self) -> Vec<Step<LANES>> {
        (0..self.thresholds.len()).map(|index| self.step(index)).collect()
    }
}

/// With a copy of each number in each lane, or the compiler would vectorise across thresholds.
struct Step<const LANES: usize> {
    threshold: [i32; LANES],
    /// Hidden from the compiler, which would otherwise count in bytes, at a cost.
    landed: [i32; LANES],
}

#[inline(always)]
fn trade_blows<const LANES: usize>(
    steps: PerSide<&[Step<LANES>]>,
    rolls: PerSide<[i32; LANES]>,
    needs: PerSide<[i32; LANES]>,
) -> PerSide<[i32; LANES]> {
    PerSide {
        left: land(steps.left, rolls.left, needs.left),
        right: land(steps.right, rolls.right, needs.right),
    }
}

#[inline(always)]
fn land<const LANES: usize>(
    steps: &[Step<LANES>],
    rolls: [i32; LANES],
    needed: [i32; LANES],
) -> [i32; LANES] {
    let mut landed = [0; LANES];
    for step in steps {
        landed = lanes(|lane| {
            select_unpredictable(
                rolls[lane] > step.threshold[lane],
                step.landed[lane],
                landed[lane],
            )
        });
    }
    lanes(|lane| needed[lane] - landed[lane])
}

impl<'m> Duel<'m> {
    pub fn kernel(self, seed: u64, vectors: Vectors) -> Kernel<'m> {
        Kernel {
            duel: self,
            volleys: PerSide::from_fn(|side| Volley::new(self.assaults[side])),
            seed,
            vectors,
        }
    }
}

impl Series for Kernel<'_> {
    fn block(&self) -> u64 {
        65_536
    }

    fn play(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
        match self.vectors {
            Vectors::Portable => self.play_lanes::<8>(numbers, stop),
            Vectors::Avx2 => play_up_to_avx2(self, numbers, stop),
            Vectors::Avx512 => play_up_to_avx512(self, numbers, stop),
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn play_up_to_avx2(kernel: &Kernel, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
    kernel.play_lanes::<16>(numbers, stop)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512dq+avx512vl"))]
fn play_up_to_avx512(kernel: &Kernel, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
    if multiversion::target::target_cfg_f!(target_feature = "avx512f") {
        kernel.play_lanes::<32>(numbers, stop)
    } else {
        play_up_to_avx2(kernel, numbers, stop)
    }
}

impl Kernel<'_> {
    #[inline(always)]
    fn play_lanes<const LANES: usize>(&self, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
        let PerSide { left, right } = &self.volleys;
        // Most warriors give few blows.
        match (left.thresholds.len(), right.thresholds.len()) {
            (..=2, ..=3) => {
                self.play_volleys(numbers, stop, left.few::<LANES, 2>(), right.few::<LANES, 3>())
            }
            (3, ..=2) => {
                self.play_volleys(numbers, stop, left.few::<LANES, 3>(), right.few::<LANES, 2>())
            }
            (..=4, ..=4) => {
                self.play_volleys(numbers, stop, left.few::<LANES, 4>(), right.few::<LANES, 4>())
            }
            _ => self.play_volleys(numbers, stop, left.many::<LANES>(), right.many()),
        }
    }

    #[inline(always)]
    fn play_volleys<const LANES: usize>(
        &self,
        numbers: Range<u64>,
        stop: &AtomicBool,
        left_steps: impl AsRef<[Step<LANES>]>,
        right_steps: impl AsRef<[Step<LANES>]>,
    ) -> Tally {
        let (limit, volleys) = (self.duel.matchup.round_limit() as usize, &self.volleys);
        let safe_rounds = self.duel.safe_rounds().min(limit);
        // The duels that outlast each round past the safe ones: counted lane by lane, summed once.
        let (mut outlasting, mut longest) = (vec![[0; LANES]; limit - safe_rounds], 0);
        // 1 where the left strikes first, in the first round past the safe ones and in the next.
        let [leads, leads_next] = [1, 2].map(|later| {
            i32::from(self.duel.attackers((safe_rounds + later) as u32) == Side::Left)
        });
        let (mut played, mut left_wins) = (0, [0; LANES]);
        let steps = PerSide { left: left_steps.as_ref(), right: right_steps.as_ref() };
        let mut keys = (u64::MAX, [0; 2]);

        for first in (numbers.start / LANES as u64 * LANES as u64..numbers.end).step_by(LANES) {
            if stop.load(Ordering::Relaxed) {
                break;
            }
            if keys.0 != first >> 32 {
                let key =
                    |word| Luck::kernel_key(self.seed, (first >> 32) * 2 + word as u64) as u32;
                keys = (first >> 32, from_fn(key));
            }
            let mut generators = Generators::<LANES>::new(keys.1, first as u32);
            let wanted = numbers.start.max(first) - first..(numbers.end - first).min(LANES as u64);
            played += wanted.end - wanted.start;
            let mut needs = PerSide::from_fn(|side| [volleys[side].needed; LANES]);
            if wanted != (0..LANES as u64) {
                needs = self.needs_within(wanted);
            }

            for _ in 0..safe_rounds {
                needs = trade_blows(steps, generators.next(), needs);
            }
            // The blows that are sure to land are the same in each lane, so they are counted apart.
            let mut sure = PerSide::from_fn(|side| volleys[side].sure * safe_rounds as i32);
            // For how many more rounds each side fails to fell the other.
            let mut delays = PerSide::from_fn(|_| [0; LANES]);
            for (round, counts) in outlasting.iter_mut().enumerate() {
                needs = trade_blows(steps, generators.next(), needs);
                sure = PerSide::from_fn(|side| sure[side] + volleys[side].sure);
                let left: [i32; LANES] = lanes(|lane| -i32::from(needs.left[lane] > sure.left));
                let right: [i32; LANES] = lanes(|lane| -i32::from(needs.right[lane] > sure.right));
                delays.left = lanes(|lane| delays.left[lane] - left[lane]);
                delays.right = lanes(|lane| delays.right[lane] - right[lane]);
                let going: [i32; LANES] = lanes(|lane| left[lane] & right[lane]);
                if going.iter().fold(0, |any, lane| any | lane) == 0 {
                    break;
                }
                *counts = lanes(|lane| counts[lane] - going[lane]);
                longest = longest.max(round + 1);
            }
            left_wins = lanes(|lane| {
                let lead = leads ^ (leads ^ leads_next) & delays.left[lane];
                let is_sooner = delays.left[lane] < delays.right[lane] + lead;
                left_wins[lane] + i32::from(is_sooner & (needs.left[lane] <= sure.left))
            });
        }

        let total = |counts: &[i32; LANES]| counts.iter().map(|&count| count as u64).sum::<u64>();
        let (mut tally, mut going) = (Tally::default(), played);
        for (round, counts) in (safe_rounds + 1..).zip(outlasting.iter().take(longest + 1)) {
            tally.lengths.add(round, going - total(counts));
            going = total(counts);
        }
        tally.lengths.add(limit, going);
        tally.wins.draw = going;
        tally.wins.left = total(&left_wins);
        tally.wins.right = played - going - tally.wins.left;
        tally
    }

    /// In the other lanes the right has won already, so they add to no count.
    #[cold]
    fn needs_within<const LANES: usize>(&self, wanted: Range<u64>) -> PerSide<[i32; LANES]> {
        let spare = PerSide { left: i32::MAX, right: 0 };
        PerSide::from_fn(|side| {
            from_fn(|lane| {
                if wanted.contains(&(lane as u64)) {
                    self.volleys[side].needed
                } else {
                    spare[side]
                }
            })
        })
    }
}
