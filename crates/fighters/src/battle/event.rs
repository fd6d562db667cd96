//! What a battle tells.

use joute_engine::{Seat, Side};

use super::Move;
use crate::{ElementId, Hp, ReactionId, ResourceId, Stat, StatChange, StatusId};

/// Amounts are those really lost or gained: no overkill, no healing past the maximum.
/// `hp` is what the target has afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Started {
        first: Side,
    },
    /// `points` is what the actor holds once the move is paid for or rewarded.
    Moved {
        actor: Seat,
        chosen: Move,
        points: u32,
        is_ultimate: bool,
    },
    /// It has no usable skill, and the rules have no basic strike.
    Passed {
        actor: Seat,
    },
    Missed {
        actor: Seat,
        target: Seat,
    },
    Dodged {
        target: Seat,
    },
    Hit {
        actor: Seat,
        target: Seat,
        damage: Hp,
        absorbed: Hp,
        critical: bool,
        reaction: Option<ReactionId>,
        hp: Hp,
    },
    AuraSet {
        target: Seat,
        element: ElementId,
    },
    Healed {
        actor: Seat,
        target: Seat,
        amount: Hp,
        hp: Hp,
    },
    /// `shield` is the one that stays: the larger of the old and the new.
    Shielded {
        target: Seat,
        shield: Hp,
    },
    Revived {
        actor: Seat,
        target: Seat,
        hp: Hp,
    },
    /// What a resource regains at each turn is not told.
    ResourceChanged {
        target: Seat,
        resource: ResourceId,
        change: i32,
        value: u32,
    },
    Modified {
        target: Seat,
        change: StatChange,
    },
    ModifierEnded {
        target: Seat,
        stat: Stat,
        percent: i16,
    },
    /// A passive that gains a stack has no turns.
    StatusGiven {
        actor: Seat,
        target: Seat,
        status: StatusId,
        amount: Hp,
        turns: Option<u8>,
        stacks: u8,
    },
    StatusResisted {
        target: Seat,
        status: StatusId,
    },
    StatusEnded {
        target: Seat,
        status: StatusId,
    },
    /// What follows is this status's doing.
    Triggered {
        actor: Seat,
        status: StatusId,
    },
    Hurt {
        actor: Seat,
        target: Seat,
        status: StatusId,
        damage: Hp,
        hp: Hp,
    },
    /// `turns_left` is how many more turns the status lasts.
    TurnLost {
        target: Seat,
        status: StatusId,
        turns_left: u8,
    },
    ExtraTurn {
        target: Seat,
    },
    KnockedOut {
        target: Seat,
    },
}
