//! What changes in a fight.

use std::hash::{Hash, Hasher};

use joute_engine::{MAX_TEAM, Seat, Seats, Teams};

use super::{Combatant, Order};
use crate::Wound;

const SEATS: usize = 2 * MAX_TEAM;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct State {
    /// Only those still in the fight, so that more positions are equal.
    order: Order,
    standing: Seats,
    wounds: [Wound; SEATS],
    /// Stunned in this round, and so for the next too.
    newly_stunned: Seats,
    undeclared: Seats,
    /// Yet to attack in this round.
    waiting: Seats,
    dodging: Seats,
    /// This round's dodge rolls, once an attack has called for them.
    dodge_totals: [Option<u16>; SEATS],
}

/// In few words, since the solver hashes every position. Dodge rolls count by their sum.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let wounds = u128::from_le_bytes(self.wounds.map(|wound| wound as u8));
        let dodges: u32 = self.dodge_totals.iter().flatten().map(|&total| u32::from(total)).sum();
        let sets = (self.newly_stunned, self.undeclared, self.waiting, self.dodging);
        (self.order, wounds, sets, dodges).hash(hasher);
    }
}

fn with(seats: Seats, seat: Seat) -> Seats {
    seats.chain([seat]).collect()
}

impl State {
    pub(super) fn new(teams: &Teams<Combatant>, order: Order) -> Self {
        let mut state = Self { order, standing: teams.everyone(), ..Self::default() };
        teams.everyone().for_each(|seat| state.wounds[seat.index()] = teams[seat].wound);
        state
    }

    pub fn wound(&self, seat: Seat) -> Wound {
        self.wounds[seat.index()]
    }

    pub fn standing(&self) -> Seats {
        self.standing
    }

    pub(super) fn is_declaring(&self) -> bool {
        !self.undeclared.is_empty()
    }

    pub(super) fn is_dodging(&self, seat: Seat) -> bool {
        self.dodging.contains(seat)
    }

    /// Who has the next move in this round, if anyone.
    pub fn deciding(&self) -> Option<Seat> {
        let mut undeclared = self.undeclared;
        undeclared.next().or_else(|| self.order.seats().find(|&seat| self.waiting.contains(seat)))
    }

    /// From its attack and its dodge.
    pub(super) fn dice_lost(&self, seat: Seat) -> usize {
        self.wound(seat).penalty().dice() as usize + usize::from(self.is_dodging(seat))
    }

    pub(super) fn dodge_total(&mut self, seat: Seat, roll: impl FnOnce() -> u32) -> u32 {
        (*self.dodge_totals[seat.index()].get_or_insert_with(|| roll() as u16)).into()
    }

    pub(super) fn open_round(&mut self) {
        (self.undeclared, self.waiting) = (self.standing, self.standing);
    }

    pub(super) fn declare(&mut self, seat: Seat, dodges: bool) {
        self.undeclared.remove(seat);
        if dodges {
            self.dodging = with(self.dodging, seat);
        }
    }

    pub(super) fn end_turn(&mut self, seat: Seat) {
        self.waiting.remove(seat);
    }

    pub(super) fn suffer(&mut self, seat: Seat, blow: Wound) {
        if blow == Wound::None {
            return;
        }
        let wound = self.wound(seat).after(blow);
        self.wounds[seat.index()] = wound;
        self.newly_stunned.remove(seat);
        if wound == Wound::Stunned {
            self.newly_stunned = with(self.newly_stunned, seat);
        } else if wound.is_out() {
            self.order = self.order.seats().filter(|&other| other != seat).collect();
            self.dodge_totals[seat.index()] = None;
            for seats in [&mut self.standing, &mut self.waiting, &mut self.dodging] {
                seats.remove(seat);
            }
        }
    }

    /// Returns those whose stun wears off.
    pub(super) fn close_round(&mut self) -> Seats {
        let recovers =
            |&seat: &Seat| self.wound(seat) == Wound::Stunned && !self.newly_stunned.contains(seat);
        let recovered: Seats = self.standing.filter(recovers).collect();
        recovered.for_each(|seat| self.wounds[seat.index()] = Wound::None);
        (self.newly_stunned, self.dodging, self.dodge_totals) = Default::default();
        recovered
    }
}
