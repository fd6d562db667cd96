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
    /// Yet to attack in this round.
    waiting: Seats,
    /// Whoever has the turn has said whether it dodges.
    has_declared: bool,
    dodges: [Dodge; SEATS],
}

/// A dodge lasts from its owner's turn to its next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Dodge {
    #[default]
    None,
    /// Its total is only drawn once an attack meets it, so that more positions are equal. Wounds
    /// taken since its turn do not lower it.
    Unseen {
        dice_lost: u8,
    },
    Rolled(u16),
}

/// In few words, since the solver hashes every position.
impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let wounds = u128::from_le_bytes(self.wounds.map(|wound| wound as u8));
        let dodges = u128::from_le_bytes(self.dodges.map(|dodge| match dodge {
            Dodge::None => 0,
            Dodge::Unseen { dice_lost } => !dice_lost,
            Dodge::Rolled(total) => total as u8,
        }));
        (self.order, wounds, dodges, self.newly_stunned, self.waiting, self.has_declared)
            .hash(hasher);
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
        !self.has_declared
    }

    /// Who has the next move in this round, if anyone.
    pub fn deciding(&self) -> Option<Seat> {
        self.order.seats().find(|&seat| self.waiting.contains(seat))
    }

    /// From the rolls of its own turn: its attack and its dodge.
    pub(super) fn dice_lost(&self, seat: Seat) -> usize {
        let to_wounds = self.wound(seat).penalty().dice() as usize;
        to_wounds + usize::from(self.dodge(seat) != Dodge::None)
    }

    pub(super) fn dodge(&self, seat: Seat) -> Dodge {
        self.dodges[seat.index()]
    }

    pub(super) fn set_dodge(&mut self, seat: Seat, dodge: Dodge) {
        self.dodges[seat.index()] = dodge;
    }

    /// Drops the dodge of `owner` if none of its enemies plays between `actor` and its next turn,
    /// so that more positions are equal.
    pub(super) fn forget_spent_dodge(&mut self, owner: Seat, actor: Seat, enemies: Seats) {
        if self.dodge(owner) == Dodge::None {
            return;
        }
        let two_rounds = self.order.seats().chain(self.order.seats());
        let next = two_rounds.skip_while(|&seat| seat != actor).skip(1);
        if !next.take_while(|&seat| seat != owner).any(|seat| enemies.contains(seat)) {
            self.set_dodge(owner, Dodge::None);
        }
    }

    pub(super) fn open_round(&mut self) {
        self.waiting = self.standing;
    }

    pub(super) fn declare(&mut self, seat: Seat, dodges: bool) {
        self.has_declared = true;
        // Dodging is a second action, which takes a die from both.
        let dice_lost = self.wound(seat).penalty().dice() as u8 + 1;
        self.set_dodge(seat, if dodges { Dodge::Unseen { dice_lost } } else { Dodge::None });
    }

    pub(super) fn end_turn(&mut self, seat: Seat) {
        self.waiting.remove(seat);
        self.has_declared = false;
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
            self.set_dodge(seat, Dodge::None);
            for seats in [&mut self.standing, &mut self.waiting] {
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
        self.newly_stunned = Seats::default();
        recovered
    }
}
