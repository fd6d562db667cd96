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

    /// Its place in [`Action::ALL`].
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Strike => 0,
            Self::Skill(index) => usize::from(index) + 1,
        }
    }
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
        let needs = self.card(seat).technique(action).cost;
        match (turns > 0, has < needs) {
            (false, false) => Ok(()),
            (true, false) => Err(Unusable::CoolingDown { turns }),
            (false, true) => Err(Unusable::NeedsPoints { has, needs }),
            (true, true) => Err(Unusable::CoolingDownAndNeedsPoints { turns, has, needs }),
        }
    }

    /// The fighters that an action can land on.
    #[inline]
    pub(crate) fn within_reach(&self, state: &State, actor: Seat, action: Action) -> Seats {
        let card = self.card(actor);
        match card.technique(action).kind {
            Kind::Hit => state.living.among(card.enemies),
            Kind::Boost if !card.technique(action).zone => Seats::only(actor),
            Kind::Heal | Kind::Shield | Kind::Boost => state.living.among(card.allies),
        }
    }

    /// The fighters that a move lands on.
    #[inline]
    pub(super) fn landing(&self, state: &State, actor: Seat, chosen: Move) -> Seats {
        chosen.target.map_or_else(|| self.within_reach(state, actor, chosen.action), Seats::only)
    }

    /// The move that uses `action` on `target`, or on whom it must if it leaves no choice.
    #[inline]
    pub(crate) fn aim(&self, actor: Seat, action: Action, target: Seat) -> Move {
        let technique = self.card(actor).technique(action);
        Move {
            action,
            target: (!technique.zone && technique.kind != Kind::Boost).then_some(target),
        }
    }

    pub(super) fn legal_moves(&self, state: &State) -> impl Iterator<Item = Move> {
        state.actor().into_iter().flat_map(move |actor| {
            let usable = Action::ALL
                .into_iter()
                .filter(move |&action| self.usable(state, actor, action).is_ok());
            usable.flat_map(move |action| {
                let choices = if self.card(actor).technique(action).zone { 1 } else { usize::MAX };
                let targets = self.within_reach(state, actor, action).take(choices);
                targets.map(move |target| self.aim(actor, action, target))
            })
        })
    }
}
