//! Seeded luck: the same seed gives the same rolls on every machine.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

use crate::{Chance, Percent};

/// A stream of rolls. The algorithm is named, since a library's default may change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generator(Xoshiro256PlusPlus);

impl Generator {
    pub fn new(seed: u64) -> Self {
        Self::keyed(seed, 0, Stream::Dice)
    }

    #[inline]
    fn keyed(seed: u64, battle: u64, stream: Stream) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(stream.key(seed, battle)))
    }

    /// Scaling 64 bits instead of rejecting leaves a bias under `bound` / 2⁶⁴.
    #[inline]
    fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }
}

impl Generator {
    /// Up to 64 tries at once, one in each bit. Each compares an endless random binary fraction
    /// with the chance's own digits, and is settled at the first one that differs.
    fn successes_in_a_word(&mut self, tries: u32, chance: Percent) -> u32 {
        let (mut unsettled, mut remainder, mut successes) =
            (u64::MAX >> (64 - tries), chance.get(), 0);
        while unsettled != 0 && remainder != 0 {
            let settled = unsettled & self.0.next_u64();
            successes += if 2 * remainder >= 100 { settled.count_ones() } else { 0 };
            (unsettled, remainder) = (unsettled ^ settled, 2 * remainder % 100);
        }
        successes
    }
}

/// For each percentage under 100, the least 64 bits that `below(100)` scales to it. Comparing with
/// these spares each roll a multiplication; an entry for every byte spares it a bounds check.
static FIRST_FAILURES: [u64; 256] = {
    let (mut bits, mut percent) = ([u64::MAX; 256], 0);
    while percent < 100 {
        bits[percent] = ((percent as u128) << 64).div_ceil(100) as u64;
        percent += 1;
    }
    bits
};

impl Chance for Generator {
    #[inline]
    fn draw_percent(&mut self, chance: Percent) -> bool {
        self.0.next_u64() < FIRST_FAILURES[chance.get() as usize]
    }

    #[inline]
    fn draw_successes(&mut self, tries: u32, chance: Percent) -> u32 {
        if tries <= 16 {
            return (0..tries).map(|_| u32::from(self.draw_percent(chance))).sum();
        }
        (0..tries)
            .step_by(64)
            .map(|done| self.successes_in_a_word((tries - done).min(64), chance))
            .sum()
    }

    /// What the first scaling leaves over serves for the second, with a bias under `options`² / 2⁶⁴.
    #[inline]
    fn draw_two_picks(&mut self, options: usize) -> usize {
        let first = u128::from(self.0.next_u64()) * options as u128;
        let second = u128::from(first as u64) * options as u128;
        ((first >> 64) + (second >> 64)) as usize
    }

    #[inline]
    fn draw_happens(&mut self, chance: f64) -> bool {
        ((self.0.next_u64() >> 11) as f64) < chance * (1_u64 << 53) as f64
    }

    #[inline]
    fn draw_pick(&mut self, options: usize) -> usize {
        self.below(options as u64) as usize
    }
}

/// All the luck of one battle. Cloning it with the battle is enough to resume or undo.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Luck {
    /// The rules draw from this stream.
    pub dice: Generator,
    /// The opponents draw from this one, so that however they think, the rules' rolls stay the same.
    pub choices: Generator,
}

impl Luck {
    /// The luck of battle number `battle` in the run that `seed` names.
    #[inline]
    pub fn new(seed: u64, battle: u64) -> Self {
        Self {
            dice: Generator::keyed(seed, battle, Stream::Dice),
            choices: Generator::keyed(seed, battle, Stream::Choices),
        }
    }

    /// Rolls unrelated to any battle's, for thinking about what might happen.
    #[inline]
    pub fn imagined(seed: u64, index: u64) -> Generator {
        Generator::keyed(seed, index, Stream::Imagined)
    }

    /// Bits unrelated to any battle's, for a kernel that makes its own streams.
    pub fn kernel_key(seed: u64, index: u64) -> u64 {
        Stream::Kernel.key(seed, index)
    }
}

#[derive(Clone, Copy)]
enum Stream {
    Dice = 1,
    Choices = 2,
    Kernel = 3,
    Imagined = 4,
}

impl Stream {
    /// Each part is scrambled before the next joins, so (1, 2) and (2, 1) share nothing.
    #[inline]
    fn key(self, seed: u64, battle: u64) -> u64 {
        scramble(scramble(scramble(seed).wrapping_add(self as u64)) ^ battle)
    }
}

/// One step of SplitMix64: a bijection in which each input bit reaches every output bit.
#[inline]
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FLIPS: usize = 4_000;

    fn flips(mut generator: Generator) -> Vec<bool> {
        (0..FLIPS).map(|_| generator.percent(Percent::clamped(50))).collect()
    }

    /// Unrelated coins agree half of the time, at any small lag; 160 is five standard deviations.
    fn assert_unrelated(one: Generator, other: Generator) {
        let (one, other) = (flips(one), flips(other));
        for (early, late) in [(&one, &other), (&other, &one)] {
            for lag in 0..4 {
                let agreements = early.iter().zip(&late[lag..]).filter(|(a, b)| a == b).count();
                assert!(agreements.abs_diff(FLIPS / 2) < 160, "{agreements} at lag {lag}");
            }
        }
    }

    #[test]
    fn neighbouring_seeds_battles_and_streams_are_unrelated() {
        assert_unrelated(Luck::new(1, 0).dice, Luck::new(1, 1).dice);
        assert_unrelated(Luck::new(1, 0).dice, Luck::new(2, 0).dice);
        assert_unrelated(Luck::new(1, 2).dice, Luck::new(2, 1).dice);
        assert_unrelated(Luck::new(1, 1).dice, Luck::new(2, 0).dice);
        assert_unrelated(Luck::new(1, 0).dice, Luck::new(1, 0).choices);
    }

    #[test]
    fn what_is_certain_draws_nothing() {
        let mut generator = Generator::new(5);
        assert!(generator.percent(Percent::ALWAYS));
        assert!(!generator.percent(Percent::NEVER));
        assert_eq!(generator.successes(9, Percent::ALWAYS), 9);
        assert_eq!(generator.successes(0, Percent::clamped(40)), 0);
        assert_eq!(generator.pick(1), 0);
        assert_eq!(
            [1.5, 1.0, 0.0, f64::NAN].map(|it| generator.happens(it)),
            [true, true, false, false]
        );
        assert_eq!(generator, Generator::new(5));
    }

    #[test]
    fn rolls_come_up_as_often_as_asked() {
        let mut generator = Generator::new(9);
        for (tries, percent) in [(10, 1), (10, 73), (100, 1), (100, 50), (100, 73), (100, 99)] {
            let hits: u32 = (0..100_000 / tries)
                .map(|_| generator.successes(tries, Percent::clamped(percent)))
                .sum();
            let deviation = f64::from(10 * percent * (100 - percent)).sqrt();
            assert!(
                f64::from(hits.abs_diff(1_000 * percent)) < 5.0 * deviation,
                "{hits} at {percent} %"
            );
        }
        let rare = (0..100_000).filter(|_| generator.happens(0.0125)).count();
        assert!(rare.abs_diff(1_250) < 175, "{rare}");
        let mut faces = [0_u32; 6];
        (0..60_000).for_each(|_| faces[generator.pick(6)] += 1);
        assert!(faces.iter().all(|count| count.abs_diff(10_000) < 460), "{faces:?}");
    }
}
