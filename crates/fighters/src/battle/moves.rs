//! Which moves are legal, and why the others are not.

use joute_engine::{Seat, Seats};

use super::{Matchup, State};
use crate::{Kind, ULTIMATE};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// The basic strike, which can always be used.
    Strike,
    /// By its place in the roster, from 0.
    Skill(u8),
}

impl Action {
    pub const ULTIMATE: Self = Self::Skill(ULTIMATE as u8);
    pub const ALL: [Self; 5] =
        [Self::Strike, Self::Skill(0), Self::Skill(1), Self::Skill(2), Self::ULTIMATE];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub action: Action,
    /// None where the skill leaves no choice: a zone, or a boost of the caster.
    pub target: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    CoolingDown { turns: u8 },
    NeedsPoints { has: u32, needs: u32 },
    CoolingDownAndNeedsPoints { turns: u8, has: u32, needs: u32 },
}

impl Matchup {
    #[inline]
    pub fn usable(&self, state: &State, seat: Seat, action: Action) -> Result<(), Unusable> {
        let Action::Skill(index) = action else { return Ok(()) };
        let (turns, has) = (state[seat].cooldowns[usize::from(index)], state[seat].points);
        let needs = if action == Action::ULTIMATE { self.skill(seat, action).points } else { 0 };
        match (turns > 0, has < needs) {
            (false, false) => Ok(()),
            (true, false) => Err(Unusable::CoolingDown { turns }),
            (false, true) => Err(Unusable::NeedsPoints { has, needs }),
            (true, true) => Err(Unusable::CoolingDownAndNeedsPoints { turns, has, needs }),
        }
    }

    /// The fighters that an action can land on.
    #[inline]
    pub(super) fn within_reach(&self, state: &State, actor: Seat, action: Action) -> Seats {
        let (skill, side) = (self.skill(actor, action), self.teams.side_of(actor));
        match skill.kind {
            Kind::Hit => self.living(state, side.other()),
            Kind::Boost if !skill.zone => Seats::only(actor),
            Kind::Heal | Kind::Shield | Kind::Boost => self.living(state, side),
        }
    }

    /// The move that uses `action` on `target`, or on whom it must if it leaves no choice.
    #[inline]
    pub(crate) fn aim(&self, actor: Seat, action: Action, target: Seat) -> Move {
        let skill = self.skill(actor, action);
        Move { action, target: (!skill.zone && skill.kind != Kind::Boost).then_some(target) }
    }

    pub(super) fn legal_moves(&self, state: &State) -> impl Iterator<Item = Move> {
        state.actor().into_iter().flat_map(move |actor| {
            let usable = Action::ALL
                .into_iter()
                .filter(move |&action| self.usable(state, actor, action).is_ok());
            usable.flat_map(move |action| {
                let choices = if self.skill(actor, action).zone { 1 } else { usize::MAX };
                let targets = self.within_reach(state, actor, action).take(choices);
                targets.map(move |target| self.aim(actor, action, target))
            })
        })
    }
}
