//! Who has yet to play in a round.

use joute_engine::{MAX_TEAM, Seat, Seats, Side, Teams};

const SEAT_BITS: u32 = 4;

/// A queue of seats packed in one word, so that states stay small and equal queues are equal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Order {
    packed: u64,
    length: u8,
}

/// The highest `lead` goes first; on a tie by place in the team, then the `first` side.
#[inline]
pub(super) fn priority_of<T>(teams: &Teams<T>, seat: Seat, first: Side, lead: u64) -> u64 {
    let earliness = (MAX_TEAM - teams.place_of(seat)) as u64;
    lead << 5 | earliness << 1 | u64::from(teams.side_of(seat) == first)
}

impl Order {
    pub(super) const ROOM: usize = (u64::BITS / SEAT_BITS) as usize;

    /// The fastest comes first.
    pub(super) fn by_speed<T>(
        teams: &Teams<T>,
        seats: Seats,
        first: Side,
        speed: impl Fn(Seat) -> u64,
    ) -> Self {
        let mut turns = [(0, Seat::default()); 2 * MAX_TEAM];
        for (turn, seat) in turns.iter_mut().zip(seats) {
            *turn = (priority_of(teams, seat, first, speed(seat)), seat);
        }
        Self::of(&turns[..seats.len()])
    }

    /// Takes the turns of highest priority, as many as there is room for. No two have the same.
    #[inline]
    pub(super) fn of(turns: &[(u64, Seat)]) -> Self {
        // Counting who comes before each seat has no branch to mispredict, as a sort would.
        let placed = turns.iter().map(|(own, seat)| {
            let before = turns.iter().filter(|(other, _)| other > own).count() as u32;
            (seat.index() as u64).unbounded_shl(SEAT_BITS * before)
        });
        Self { packed: placed.sum(), length: turns.len().min(Self::ROOM) as u8 }
    }

    /// There must be room for it.
    fn push_back(&mut self, seat: Seat) {
        self.packed |= (seat.index() as u64) << (SEAT_BITS * u32::from(self.length));
        self.length += 1;
    }

    /// There must be room for it.
    pub(super) fn push_front(&mut self, seat: Seat) {
        self.packed = self.packed << SEAT_BITS | seat.index() as u64;
        self.length += 1;
    }

    /// The turn under way goes to this fighter instead, which gives up its next one.
    pub(super) fn led_by(self, seat: Seat) -> Self {
        let (mut order, own) = (Self::default(), self.skip(1).position(|other| other == seat));
        let others = self.skip(1).enumerate().filter(|&(at, _)| Some(at) != own);
        order.push_back(seat);
        others.for_each(|(_, other)| order.push_back(other));
        order
    }

    /// Takes out all of a fighter's turns but one under way.
    pub(super) fn dismiss(&mut self, seat: Seat) {
        let kept = std::mem::take(self).enumerate().filter(|&(at, own)| at == 0 || own != seat);
        kept.for_each(|(_, own)| self.push_back(own));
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
