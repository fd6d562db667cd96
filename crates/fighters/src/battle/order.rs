//! Who has yet to play in a round.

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
        // Counting who comes before each seat has no branch to mispredict, as a sort would.
        let mut priorities = [0; 2 * MAX_TEAM];
        for (priority, seat) in priorities.iter_mut().zip(seats) {
            let earliness = (MAX_TEAM - teams.place_of(seat)) as u64;
            *priority = speed(seat) << 5 | earliness << 1 | u64::from(teams.side_of(seat) == first);
        }
        let priorities = &priorities[..seats.len()];
        let placed = priorities.iter().zip(seats).map(|(own, seat)| {
            let before = priorities.iter().filter(|&other| other > own).count() as u32;
            (seat.index() as u64) << (SEAT_BITS * before)
        });
        Self { packed: placed.sum(), length: priorities.len() as u8 }
    }

    #[inline]
    pub(super) fn fingerprint(self) -> u64 {
        self.packed ^ u64::from(self.length) << 8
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
