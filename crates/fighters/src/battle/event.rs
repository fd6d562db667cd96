//! What a battle tells.

use joute_engine::{Seat, Side};

use super::Move;
use crate::{ElementId, Hp, ReactionId, Stat, StatChange};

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
    Frozen {
        target: Seat,
        turns: u8,
    },
    FreezeResisted {
        target: Seat,
    },
    TurnLost {
        target: Seat,
        turns_left: u8,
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
    BurnSet {
        actor: Seat,
        target: Seat,
        damage: Hp,
        turns: u8,
    },
    Burned {
        target: Seat,
        damage: Hp,
        hp: Hp,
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
    KnockedOut {
        target: Seat,
    },
}
