//! Many duels at once, one in each lane of a vector. Every round of every duel is played.
//!
//! Each lane has its own generator, keyed by the seed and its battle's number, and all is integer
//! arithmetic, so the counts do not depend on the width of the vectors.

use std::array::from_fn;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};

use joute_engine::{Game, Luck, PerSide, Series, Side, Tally, binomial};
use multiversion::multiversion;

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

    /// Thresholds past its own are never exceeded.
    fn threshold<const LANES: usize>(&self, index: usize) -> [i32; LANES] {
        [self.thresholds.get(index).copied().unwrap_or(i32::MAX); LANES]
    }
}

/// With a copy of each number in each lane, or the compiler would vectorise across thresholds.
struct WideVolley<const LANES: usize, T> {
    sure: [i32; LANES],
    thresholds: T,
}

impl<const LANES: usize, T: AsRef<[[i32; LANES]]>> WideVolley<LANES, T> {
    #[inline(always)]
    fn land(&self, rolls: [i32; LANES], needed: [i32; LANES]) -> [i32; LANES] {
        let mut needed = lanes(|lane| needed[lane] - self.sure[lane]);
        for threshold in self.thresholds.as_ref() {
            needed = lanes(|lane| needed[lane] - i32::from(rolls[lane] > threshold[lane]));
        }
        needed
    }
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
            Vectors::Portable => self.play_lanes::<4>(numbers, stop),
            Vectors::Avx2 => play_up_to_avx2(self, numbers, stop),
            Vectors::Avx512 => play_up_to_avx512(self, numbers, stop),
        }
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn play_up_to_avx2(kernel: &Kernel, numbers: Range<u64>, stop: &AtomicBool) -> Tally {
    kernel.play_lanes::<8>(numbers, stop)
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
        // A list of fixed length is unrolled, and most warriors give few blows.
        const FEW: usize = 3;
        let PerSide { left, right } = &self.volleys;
        if left.thresholds.len().max(right.thresholds.len()) <= FEW {
            self.play_volleys(numbers, stop, |volley| {
                from_fn::<_, FEW, _>(|index| volley.threshold::<LANES>(index))
            })
        } else {
            self.play_volleys(numbers, stop, |volley| {
                Vec::from_iter(
                    (0..volley.thresholds.len()).map(|index| volley.threshold::<LANES>(index)),
                )
            })
        }
    }

    #[inline(always)]
    fn play_volleys<const LANES: usize, T: AsRef<[[i32; LANES]]>>(
        &self,
        numbers: Range<u64>,
        stop: &AtomicBool,
        widen: impl Fn(&Volley) -> T,
    ) -> Tally {
        let limit = self.duel.matchup.round_limit() as usize;
        // Counted lane by lane, and summed once at the end. Index 0 is round 1.
        let (mut ended, mut longest) = (vec![[0; LANES]; limit], 0);
        let volleys = PerSide::from_fn(|side| WideVolley {
            sure: [self.volleys[side].sure; LANES],
            thresholds: widen(&self.volleys[side]),
        });
        let right_is_first =
            [1, 2].map(|round| [-i32::from(self.duel.attackers(round) == Side::Right); LANES]);
        let safe_rounds = self.duel.safe_rounds().min(limit);
        let mut left_wins = [0; LANES];
        let mut tally = Tally::default();
        let mut keys = (u64::MAX, [0; 4]);

        for first in (numbers.start / LANES as u64 * LANES as u64..numbers.end).step_by(LANES) {
            if stop.load(Ordering::Relaxed) {
                break;
            }
            if keys.0 != first >> 32 {
                keys = (
                    first >> 32,
                    from_fn(|word| {
                        Luck::kernel_key(self.seed, (first >> 32) * 4 + word as u64) as u32
                    }),
                );
            }
            let mut generators = Generators::<LANES>::new(keys.1, first as u32);
            let (skipped, wanted) = (
                numbers.start.saturating_sub(first) as i32,
                (numbers.end - first).min(LANES as u64) as i32,
            );
            // All ones in a lane whose duel goes on, else zero.
            let mut going: [i32; LANES] =
                lanes(|lane| -i32::from((lane as i32 >= skipped) & ((lane as i32) < wanted)));
            let (mut left_needs, mut right_needs) =
                ([self.volleys.left.needed; LANES], [self.volleys.right.needed; LANES]);

            for _ in 0..safe_rounds {
                left_needs = volleys.left.land(generators.next(), left_needs);
                right_needs = volleys.right.land(generators.next(), right_needs);
            }
            let mut round = safe_rounds;
            while round < limit && going.iter().fold(0, |any, lane| any | lane) != 0 {
                left_needs = volleys.left.land(generators.next(), left_needs);
                right_needs = volleys.right.land(generators.next(), right_needs);
                let right_is_first = &right_is_first[round % 2];
                let left_fells: [i32; LANES] =
                    lanes(|lane| -i32::from(left_needs[lane] <= 0) & going[lane]);
                let right_fells: [i32; LANES] =
                    lanes(|lane| -i32::from(right_needs[lane] <= 0) & going[lane]);
                let counts = ended[round];
                ended[round] = lanes(|lane| counts[lane] - (left_fells[lane] | right_fells[lane]));
                left_wins = lanes(|lane| {
                    left_wins[lane]
                        - (left_fells[lane] & !(right_fells[lane] & right_is_first[lane]))
                });
                going = lanes(|lane| going[lane] & !(left_fells[lane] | right_fells[lane]));
                round += 1;
            }
            longest = longest.max(round);
            if round == limit {
                tally.wins.draw += going.iter().filter(|&&lane| lane != 0).count() as u64;
            }
        }

        ended.truncate(longest);
        let total = |counts: &[i32; LANES]| counts.iter().map(|&count| count as u64).sum::<u64>();
        ended
            .iter()
            .enumerate()
            .for_each(|(index, counts)| tally.lengths.add(index + 1, total(counts)));
        tally.lengths.add(limit, tally.wins.draw);
        tally.wins.left = total(&left_wins);
        tally.wins.right = ended.iter().map(total).sum::<u64>() - tally.wins.left;
        tally
    }
}

/// As `array::from_fn`, but sure to be inlined into the caller's instruction set.
#[inline(always)]
fn lanes<T: Copy + Default, const LANES: usize>(value: impl Fn(usize) -> T) -> [T; LANES] {
    let mut values = [T::default(); LANES];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

/// xoshiro128+ in each lane. Its weak low bits hardly count in a comparison.
struct Generators<const LANES: usize>([[u32; LANES]; 4]);

impl<const LANES: usize> Generators<LANES> {
    #[inline(always)]
    fn new([a, b, c, d]: [u32; 4], first_number: u32) -> Self {
        // MurmurHash3's finaliser, a bijection: no two battles under one key start alike.
        #[inline(always)]
        fn word<const LANES: usize>(key: u32, first_number: u32) -> [u32; LANES] {
            lanes(|lane| {
                let value = key ^ (first_number + lane as u32);
                let value = (value ^ value >> 16).wrapping_mul(0x85eb_ca6b);
                let value = (value ^ value >> 13).wrapping_mul(0xc2b2_ae35);
                value ^ value >> 16
            })
        }
        Self([
            word(a, first_number),
            word(b, first_number),
            word(c, first_number),
            word(d, first_number),
        ])
    }

    #[inline(always)]
    fn next(&mut self) -> [i32; LANES] {
        let [a, b, c, d] = self.0;
        self.0 = [
            lanes(|lane| a[lane] ^ d[lane] ^ b[lane]),
            lanes(|lane| b[lane] ^ c[lane] ^ a[lane]),
            lanes(|lane| c[lane] ^ a[lane] ^ b[lane] << 9),
            lanes(|lane| (d[lane] ^ b[lane]).rotate_left(11)),
        ];
        lanes(|lane| a[lane].wrapping_add(d[lane]) as i32)
    }
}
