//! Luck in each lane of a vector.

use joute_engine::PerSide;

/// As `array::from_fn`, but sure to be inlined into the caller's instruction set.
#[inline(always)]
pub(super) fn lanes<T: Copy + Default, const LANES: usize>(
    value: impl Fn(usize) -> T,
) -> [T; LANES] {
    let mut values = [T::default(); LANES];
    for (lane, slot) in values.iter_mut().enumerate() {
        *slot = value(lane);
    }
    values
}

/// One draw serves both sides: the right's roll is the left's times this. Those 2³² pairs are a
/// lattice so even that any range of one roll with any range of the other has the chance that
/// independent rolls would give it, to within 10⁻⁷, which 10¹² battles could not show.
const LATTICE: u32 = 0x9e37_78c1;

/// xoroshiro64* in each lane. Its weak low bits hardly count in a comparison.
pub(super) struct Generators<const LANES: usize>([[u32; LANES]; 2]);

impl<const LANES: usize> Generators<LANES> {
    #[inline(always)]
    pub(super) fn new([a, b]: [u32; 2], first_number: u32) -> Self {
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
        // Through memory, or the compiler mixes the two words' lanes and shuffles at each draw.
        Self(std::hint::black_box([word(a, first_number), word(b, first_number)]))
    }

    #[inline(always)]
    pub(super) fn next(&mut self) -> PerSide<[i32; LANES]> {
        let [a, b] = self.0;
        let both: [u32; LANES] = lanes(|lane| a[lane] ^ b[lane]);
        self.0 = [
            lanes(|lane| a[lane].rotate_left(26) ^ both[lane] ^ both[lane] << 9),
            lanes(|lane| both[lane].rotate_left(13)),
        ];
        let left: [u32; LANES] = lanes(|lane| a[lane].wrapping_mul(0x9e37_79bb));
        PerSide {
            left: lanes(|lane| left[lane] as i32),
            right: lanes(|lane| left[lane].wrapping_mul(LATTICE) as i32),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand_xoshiro::Xoroshiro64Star;
    use rand_xoshiro::rand_core::{Rng, SeedableRng};

    use super::*;

    #[test]
    fn a_lane_follows_the_published_generator() {
        let mut lane = Generators([[7], [9]]);
        let mut published = Xoroshiro64Star::from_seed([7, 0, 0, 0, 9, 0, 0, 0]);
        (0..100).for_each(|_| assert_eq!(lane.next().left, [published.next_u32() as i32]));
    }

    /// A lattice's discrepancy is at most one more than the sum of its continued fraction's terms,
    /// over its size. Ranges of signed rolls may wrap, which cuts a rectangle in four.
    #[test]
    fn the_lattice_is_as_even_as_said() {
        let (mut pair, mut sum) = ((1_u64 << 32, u64::from(LATTICE)), 1);
        while pair.1 > 0 {
            sum += pair.0 / pair.1;
            pair = (pair.1, pair.0 % pair.1);
        }
        assert!(pair.0 == 1 && 4.0 * sum as f64 / 2_f64.powi(32) < 1e-7);
    }
}
