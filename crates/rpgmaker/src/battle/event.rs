//! What happens in a battle, in order.

use joute_engine::Seat;

use crate::{Gauge, Id, Param};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// It pays for a skill. What the skill does follows, target by target.
    Uses {
        user: Seat,
        skill: Id,
        mp_cost: i32,
        tp_cost: i32,
        is_confused: bool,
    },
    /// It chose a skill, which it can no longer pay for or use.
    CannotUse {
        user: Seat,
        skill: Id,
    },
    /// Its turn passes, because a state stops it or because it found nothing to do.
    Waits {
        who: Seat,
    },
    /// The blow does not land, and `who` attacks in return.
    Counters {
        who: Seat,
        attacker: Seat,
    },
    /// The spell goes to its caster instead.
    Reflects {
        who: Seat,
        caster: Seat,
    },
    /// `who` is the target instead of `friend`.
    Covers {
        who: Seat,
        friend: Seat,
    },
    Misses {
        user: Seat,
        target: Seat,
    },
    Evades {
        user: Seat,
        target: Seat,
    },
    /// A skill's formula lands. `amount` is what the game shows: damage above 0, and recovery
    /// below. The target's gauge goes from `before` to `after`.
    Hits {
        user: Seat,
        target: Seat,
        skill: Id,
        gauge: Gauge,
        amount: i32,
        is_critical: bool,
        before: i32,
        after: i32,
    },
    /// A gauge moves for another cause. `amount` is a gain above 0, and a loss below. The TP that
    /// come of acting, of being hurt and of regeneration are not told, as in the game.
    Gains {
        who: Seat,
        gauge: Gauge,
        amount: i32,
        cause: Cause,
        before: i32,
        after: i32,
    },
    /// It gets a state that it did not have. Death is told by `Falls` instead.
    GetsState {
        who: Seat,
        state: Id,
    },
    /// It is not told of the states that death or an escape clears.
    LosesState {
        who: Seat,
        state: Id,
    },
    Falls {
        who: Seat,
    },
    Revives {
        who: Seat,
    },
    /// The parameter's buff is now at `level`, from -2 to 2. At 0 it is gone.
    Buffed {
        who: Seat,
        param: Param,
        level: i8,
    },
    Grows {
        who: Seat,
        param: Param,
        amount: i32,
    },
    Learns {
        who: Seat,
        skill: Id,
    },
    Escapes {
        who: Seat,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// An effect of the skill that is being used.
    Effect,
    Drain,
    /// The end of a turn, where poison is a regeneration below 0.
    Regeneration,
    /// A formula that changes a gauge by itself.
    Formula,
}
