//! Who acts first: Perception is rolled once, highest first, ties in the order listed.

use std::cmp::Reverse;

use joute_engine::{Chance, MAX_TEAM, Seat, Seats, Teams};

use super::Combatant;
use super::combatant::Spread;

/// Up to this many, luck is asked for the order itself, which has far fewer outcomes than the
/// rolls. Beyond, there are too many orders to list.
const MAX_LISTED: usize = 6;
const BITS: usize = 4;
const _: () = assert!(2 * MAX_TEAM <= 1 << BITS);

/// Seats, the first to act first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Order {
    packed: u64,
    length: u8,
}

impl Order {
    /// From each seat's roll.
    pub(super) fn of(totals: impl Iterator<Item = i32>) -> Self {
        let mut totals: Vec<_> = totals.map(Reverse).zip(0..).collect();
        totals.sort_unstable();
        totals.into_iter().map(|(_, seat)| Seat::new(seat)).collect()
    }

    pub fn seats(self) -> impl Iterator<Item = Seat> {
        let seat = move |place| Seat::new((self.packed >> (BITS * place)) as usize % (1 << BITS));
        (0..usize::from(self.length)).map(seat)
    }

    fn then(self, seat: Seat) -> Self {
        let packed = self.packed | (seat.index() as u64) << (BITS * usize::from(self.length));
        Self { packed, length: self.length + 1 }
    }
}

impl FromIterator<Seat> for Order {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        seats.into_iter().fold(Self::default(), Self::then)
    }
}

#[derive(Clone, Debug)]
pub(super) enum Initiative {
    Listed { orders: Vec<Order>, chances: Vec<f64> },
    Rolled(Teams<Spread>),
}

impl Initiative {
    pub(super) fn of(teams: &Teams<Combatant>) -> Self {
        let rolls = teams.map(|_, combatant| combatant.perception.clone());
        if rolls.everyone().len() > MAX_LISTED {
            return Self::Rolled(rolls);
        }
        let end = rolls.members().iter().map(Spread::end).max().unwrap_or(0);
        let mut found = Vec::new();
        list(&rolls, Order::default(), rolls.everyone(), &vec![1.0; end + 1], &mut found);
        let (orders, chances) = found.into_iter().unzip();
        Self::Listed { orders, chances }
    }

    pub(super) fn is_listed(&self) -> bool {
        matches!(self, Self::Listed { .. })
    }

    pub(super) fn roll(&self, chance: &mut impl Chance) -> Order {
        match self {
            Self::Listed { orders, chances } => orders[chance.band(chances)],
            Self::Rolled(rolls) => Order::of(rolls.members().iter().map(|own| own.draw(chance))),
        }
    }
}

/// Every order that starts with `start`. `at_least[total]` is the chance that `start` comes in its
/// order, with its last roll that high or more.
fn list(
    rolls: &Teams<Spread>,
    start: Order,
    rest: Seats,
    at_least: &[f64],
    found: &mut Vec<(Order, f64)>,
) {
    if rest.is_empty() {
        return found.push((start, at_least[0]));
    }
    for seat in rest {
        let wins_ties = start.seats().last().is_some_and(|last| seat < last);
        let mut longer = vec![0.0; at_least.len()];
        for (total, chance) in rolls[seat].totals() {
            longer[total as usize] = chance * at_least[total as usize + usize::from(wins_ties)];
        }
        for total in (1..longer.len()).rev() {
            longer[total - 1] += longer[total];
        }
        list(
            rolls,
            start.then(seat),
            rest.filter(|&other| other != seat).collect(),
            &longer,
            found,
        );
    }
}
