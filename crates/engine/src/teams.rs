//! Two sides, and who sits where.

use std::ops::{Index, IndexMut};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::Chance;

pub const MAX_TEAM: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, JsonSchema, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    #[inline]
    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, JsonSchema, Deserialize)]
#[schemars(inline)]
pub struct PerSide<T> {
    pub left: T,
    pub right: T,
}

impl<T> PerSide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { left: value(Side::Left), right: value(Side::Right) }
    }
}

impl<T> Index<Side> for PerSide<T> {
    type Output = T;

    #[inline]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Left => &self.left,
            Side::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Side> for PerSide<T> {
    #[inline]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Left => &mut self.left,
            Side::Right => &mut self.right,
        }
    }
}

/// A combatant's place in a battle: the left team in order, then the right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    #[inline]
    pub const fn new(index: usize) -> Self {
        debug_assert!(index < 2 * MAX_TEAM);
        Self(index as u8)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A set of seats, which iterates in team order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Seats(u16);

impl Seats {
    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    #[inline]
    pub fn contains(self, seat: Seat) -> bool {
        self.0 >> seat.0 & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn among(self, others: Self) -> Self {
        Self(self.0 & others.0)
    }

    #[inline]
    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub fn insert(&mut self, seat: Seat) {
        self.0 |= 1 << seat.0;
    }

    #[inline]
    pub fn remove(&mut self, seat: Seat) {
        self.0 &= !(1 << seat.0);
    }
}

impl Iterator for Seats {
    type Item = Seat;

    #[inline]
    fn next(&mut self) -> Option<Seat> {
        let seat = (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))?;
        self.0 &= self.0 - 1;
        Some(seat)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let count = self.0.count_ones() as usize;
        (count, Some(count))
    }
}

impl ExactSizeIterator for Seats {}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

/// Two teams of 1 to [`MAX_TEAM`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Teams<T> {
    members: Vec<T>,
    seats: PerSide<Seats>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamSizeError {
    pub size: usize,
}

impl TeamSizeError {
    pub fn check(size: usize) -> Result<(), Self> {
        if (1..=MAX_TEAM).contains(&size) { Ok(()) } else { Err(Self { size }) }
    }
}

impl<T> Teams<T> {
    pub fn new(mut left: Vec<T>, mut right: Vec<T>) -> Result<Self, TeamSizeError> {
        TeamSizeError::check(left.len())?;
        TeamSizeError::check(right.len())?;
        let seats = PerSide {
            left: (0..left.len()).map(Seat::new).collect(),
            right: (left.len()..left.len() + right.len()).map(Seat::new).collect(),
        };
        left.append(&mut right);
        Ok(Self { members: left, seats })
    }

    /// Both teams, in the order of their seats.
    pub fn members(&self) -> &[T] {
        &self.members
    }

    #[inline]
    pub fn everyone(&self) -> Seats {
        Seats(self.seats.left.0 | self.seats.right.0)
    }

    #[inline]
    pub fn seats(&self, side: Side) -> Seats {
        self.seats[side]
    }

    #[inline]
    pub fn side_of(&self, seat: Seat) -> Side {
        if self.seats.left.contains(seat) { Side::Left } else { Side::Right }
    }

    /// The place in its own team, from 0.
    #[inline]
    pub fn place_of(&self, seat: Seat) -> usize {
        seat.index() - self.seats[self.side_of(seat)].0.trailing_zeros() as usize
    }

    /// The same seating, with something else in each seat.
    pub fn map<U>(&self, mut convert: impl FnMut(Seat, &T) -> U) -> Teams<U> {
        let members = self.members.iter().enumerate();
        let members = members.map(|(at, member)| convert(Seat::new(at), member)).collect();
        Teams { members, seats: self.seats }
    }
}

impl<T> Index<Seat> for Teams<T> {
    type Output = T;

    #[inline]
    fn index(&self, seat: Seat) -> &T {
        &self.members[seat.index()]
    }
}

impl<T> IndexMut<Seat> for Teams<T> {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.members[seat.index()]
    }
}

/// Nobody is drawn twice until everyone has been drawn.
pub fn draw_team<T: Clone>(members: &[T], size: usize, chance: &mut impl Chance) -> Vec<T> {
    let mut pool = Vec::new();
    let next = |_| {
        if pool.is_empty() {
            pool.extend(members);
        }
        pool.swap_remove(chance.pick(pool.len())).clone()
    };
    (0..size).map(next).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_team_has_one_to_eight_members() {
        let teams = |left, right| Teams::new(vec![(); left], vec![(); right]).err();
        assert_eq!(teams(8, 1), None);
        assert_eq!(teams(0, 1), Some(TeamSizeError { size: 0 }));
        assert_eq!(teams(1, 9), Some(TeamSizeError { size: 9 }));
    }

    #[test]
    fn the_last_of_sixteen_seats_is_eighth_on_the_right() {
        let teams = Teams::new((0..8).collect(), (8..16).collect()).unwrap();
        let last = teams.everyone().last().unwrap();
        assert_eq!((teams[last], teams.side_of(last), teams.place_of(last)), (15, Side::Right, 7));
    }
}
