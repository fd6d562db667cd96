//! Who has yet to play in a round.

use std::cmp::Reverse;

use joute_engine::{MAX_TEAM, Seat, Seats, Side, Teams};

const SEAT_BITS: u32 = 4;

/// A queue of seats packed in one word, so that states stay small and equal queues are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Order {
    packed: u64,
    length: u8,
}

impl Order {
    /// The fastest first; on a tie by place in the team, then the `first` side before the other.
    pub(super) fn by_speed<T>(
        teams: &Teams<T>,
        seats: Seats,
        first: Side,
        speed: impl Fn(Seat) -> u64,
    ) -> Self {
        let rank =
            |seat| (Reverse(speed(seat)), teams.place_of(seat), teams.side_of(seat) != first, seat);
        let mut ranked: smallvec::SmallVec<[_; 2 * MAX_TEAM]> = seats.map(rank).collect();
        ranked.sort_unstable();
        let packed =
            ranked.iter().rev().fold(0, |rest, (.., seat)| rest << SEAT_BITS | seat.index() as u64);
        Self { packed, length: ranked.len() as u8 }
    }

    #[inline]
    pub(super) fn peek(self) -> Option<Seat> {
        (self.length > 0).then(|| Seat::new(self.packed as usize % (1 << SEAT_BITS)))
    }
}

impl Iterator for Order {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = self.peek()?;
        self.packed >>= SEAT_BITS;
        self.length -= 1;
        Some(seat)
    }
}
