//! What changes in a fight.

use std::hash::{Hash, Hasher};

use joute_engine::{MAX_TEAM, Seat, Seats, Teams};

use serde::{Deserialize, Serialize};

use super::{Combatant, Order};
use crate::{Difficulty, Wound};

const SEATS: usize = 2 * MAX_TEAM;
/// However badly a dodge is rolled, an attack needs this much.
const LEAST_DIFFICULTY: u16 = 3;

/// What somebody does in one turn. Each action after the first takes a die from them all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub attacks: u8,
    pub dodges: bool,
    /// Such as running or reloading, which the game master settles.
    pub others: u8,
}

impl Plan {
    pub const MOST_ACTIONS: u8 = 5;

    pub fn attack(dodges: bool) -> Self {
        Self { attacks: 1, dodges, others: 0 }
    }

    pub fn actions(self) -> u8 {
        self.attacks.saturating_add(self.others).saturating_add(self.dodges.into())
    }

    pub fn dice_lost(self) -> u8 {
        self.actions().saturating_sub(1)
    }
}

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
    /// Of whoever has the turn. There is none until it has said what it does.
    attacks_left: u8,
    /// What its several actions cost each of them.
    lost_to_actions: u8,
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

impl Dodge {
    pub(super) fn of_total(total: i32) -> Self {
        Self::Rolled(total.clamp(LEAST_DIFFICULTY.into(), u16::MAX.into()) as u16)
    }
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
        (self.order, wounds, dodges, self.newly_stunned, self.waiting, self.attacks_left)
            .hash(hasher);
    }
}

fn with(seats: Seats, seat: Seat) -> Seats {
    seats.chain([seat]).collect()
}

impl State {
    pub(super) fn new(teams: &Teams<Combatant>, order: Order) -> Self {
        let mut state = Self { order, standing: teams.everyone(), ..Self::default() };
        teams.everyone().for_each(|seat| state.wounds[seat.index()] = teams[seat].profile.wound);
        state
    }

    pub fn wound(&self, seat: Seat) -> Wound {
        self.wounds[seat.index()]
    }

    pub fn standing(&self) -> Seats {
        self.standing
    }

    pub(super) fn is_declaring(&self) -> bool {
        self.attacks_left == 0
    }

    pub fn attacks_left(&self) -> u8 {
        self.attacks_left
    }

    /// The total of a dodge that has been rolled, and still holds.
    pub fn rolled_dodge(&self, seat: Seat) -> Option<u32> {
        if let Dodge::Rolled(total) = self.dodge(seat) { Some(total.into()) } else { None }
    }

    /// What an attack on it must reach, once any dodge is rolled.
    pub fn difficulty(&self, seat: Seat) -> u32 {
        self.rolled_dodge(seat).unwrap_or(Difficulty::Easy.total())
    }

    /// Who has the next move in this round, if anyone.
    pub fn deciding(&self) -> Option<Seat> {
        self.order.seats().find(|&seat| self.waiting.contains(seat))
    }

    /// From the attacks of its own turn.
    pub(super) fn dice_lost(&self, seat: Seat) -> usize {
        let to_wounds = self.wound(seat).penalty().dice() as usize;
        to_wounds + usize::from(self.lost_to_actions)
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

    pub(super) fn declare(&mut self, seat: Seat, plan: Plan) {
        (self.attacks_left, self.lost_to_actions) = (plan.attacks, plan.dice_lost());
        let dice_lost = self.dice_lost(seat) as u8;
        self.set_dodge(seat, if plan.dodges { Dodge::Unseen { dice_lost } } else { Dodge::None });
        if plan.attacks == 0 {
            self.end_turn(seat);
        }
    }

    pub(super) fn end_attack(&mut self, seat: Seat) {
        self.attacks_left = self.attacks_left.saturating_sub(1);
        if self.attacks_left == 0 {
            self.end_turn(seat);
        }
    }

    pub(super) fn end_turn(&mut self, seat: Seat) {
        self.waiting.remove(seat);
        (self.attacks_left, self.lost_to_actions) = (0, 0);
    }

    pub(super) fn suffer(&mut self, seat: Seat, blow: Wound) {
        if blow != Wound::None {
            self.set_wound(seat, self.wound(seat).after(blow));
        }
    }

    fn set_wound(&mut self, seat: Seat, wound: Wound) {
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

    /// By the game master's word. One who was out takes its place in `order` again, from the next round.
    pub(super) fn impose(&mut self, seat: Seat, wound: Wound, order: Order) {
        if wound.is_out() && self.deciding() == Some(seat) {
            self.end_turn(seat);
        }
        self.standing = with(self.standing, seat);
        self.order = order.seats().filter(|&other| self.standing.contains(other)).collect();
        self.set_wound(seat, wound);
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
