//! Which moves are legal, and why the others are not.

use joute_engine::{Seat, Seats};

use super::{Matchup, Places, Reach, Spread, State, Technique};
use crate::statuses::Marks;
use crate::{Kind, ResourceId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// The basic strike, which can always be used where the rules have one.
    Strike,
    /// By its place in the roster, from 0.
    Skill(u8),
}

impl Action {
    /// The basic strike is 0, and the skills follow.
    #[inline]
    pub fn index(self) -> usize {
        match self {
            Self::Strike => 0,
            Self::Skill(index) => usize::from(index) + 1,
        }
    }

    #[inline]
    pub fn from_index(index: usize) -> Self {
        index.checked_sub(1).map_or(Self::Strike, |skill| Self::Skill(skill as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub action: Action,
    /// None where the skill leaves no choice: a zone, its caster, or a target by lot.
    pub target: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unusable {
    CoolingDown { turns: u8 },
    NeedsPoints { has: u32, needs: u32 },
    CoolingDownAndNeedsPoints { turns: u8, has: u32, needs: u32 },
    NeedsResource { resource: ResourceId, has: u32, needs: u32 },
    Silenced,
    NobodyFallen,
    NoBasicStrike,
}

impl Matchup {
    pub fn usable(&self, state: &State, seat: Seat, action: Action) -> Result<(), Unusable> {
        self.allows(state, seat, self.card(seat).technique(action))
    }

    #[inline(always)]
    pub(crate) fn allows(
        &self,
        state: &State,
        seat: Seat,
        technique: &Technique,
    ) -> Result<(), Unusable> {
        let Action::Skill(index) = technique.action else {
            return self.rules.basic_strike.map(drop).ok_or(Unusable::NoBasicStrike);
        };
        let condition = &state[seat];
        let (turns, has, needs) =
            (condition.cooldowns[usize::from(index)], condition.points, technique.cost);
        if technique.is_demanding() | condition.marks.has(Marks::SILENCE) {
            self.hindrance(state, seat, technique)?;
        }
        match (turns > 0, has < needs) {
            (false, false) => Ok(()),
            (true, false) => Err(Unusable::CoolingDown { turns }),
            (false, true) => Err(Unusable::NeedsPoints { has, needs }),
            (true, true) => Err(Unusable::CoolingDownAndNeedsPoints { turns, has, needs }),
        }
    }

    #[inline(always)]
    fn hindrance(&self, state: &State, seat: Seat, technique: &Technique) -> Result<(), Unusable> {
        if technique.action != Action::Skill(0) && self.is(state, seat, Marks::SILENCE) {
            return Err(Unusable::Silenced);
        }
        for resource in self.rules.resource_ids() {
            let (has, needs) =
                (state[seat].resources[resource.index()], technique.costs[resource.index()]);
            if has < needs {
                return Err(Unusable::NeedsResource { resource, has, needs });
            }
        }
        let is_whole = || self.card(seat).allies.without(state.living).is_empty();
        if technique.reach == Reach::FallenAllies && is_whole() {
            Err(Unusable::NobodyFallen)
        } else {
            Ok(())
        }
    }

    /// All that is [`usable`](Self::usable), found with few branches for luck to defeat.
    #[inline(always)]
    pub fn usable_places(&self, state: &State, seat: Seat) -> Places {
        let (card, condition) = (self.card(seat), &state[seat]);
        let (ultimate, cost) = card.ultimate;
        let unpaid = if condition.points < cost { ultimate.0 } else { 0 };
        let mut usable = Places(card.offered.0 & !(condition.cooling() << 1 | unpaid));
        let is_silenced = condition.marks.has(Marks::SILENCE);
        for place in if is_silenced { Places(usable.0 & !1) } else { usable.among(card.demanding) }
        {
            usable.0 ^=
                u32::from(self.hindrance(state, seat, &card.techniques[place]).is_err()) << place;
        }
        usable
    }

    /// The fighters that a skill can land on.
    #[inline(always)]
    pub(crate) fn within_reach(&self, state: &State, actor: Seat, technique: &Technique) -> Seats {
        let card = self.card(actor);
        match technique.reach {
            Reach::Enemies => {
                let enemies = state.living.among(card.enemies);
                let is_drawn = technique.kind == Kind::Hit && technique.spread != Spread::All;
                if state.marks.has(Marks::TAUNT) && is_drawn {
                    self.taunting(state, enemies)
                } else {
                    enemies
                }
            }
            Reach::Allies => state.living.among(card.allies),
            Reach::Caster => Seats::only(actor),
            Reach::FallenAllies => card.allies.without(state.living),
            Reach::Team => card.allies,
        }
    }

    /// Those who taunt, or all of them if none does.
    fn taunting(&self, state: &State, enemies: Seats) -> Seats {
        let taunting: Seats = enemies.filter(|&seat| self.is(state, seat, Marks::TAUNT)).collect();
        if taunting.is_empty() { enemies } else { taunting }
    }

    /// The fighters that a move may land on.
    #[inline]
    pub(super) fn landing(&self, state: &State, actor: Seat, chosen: Move) -> Seats {
        let technique = self.card(actor).technique(chosen.action);
        chosen.target.map_or_else(|| self.within_reach(state, actor, technique), Seats::only)
    }

    pub(crate) fn legal_moves(&self, state: &State) -> impl Iterator<Item = Move> {
        state.actor().into_iter().flat_map(move |actor| {
            let all = self.card(actor).techniques.iter();
            all.filter(move |own| self.allows(state, actor, own).is_ok()).flat_map(
                move |technique| {
                    let choices = if technique.spread == Spread::Chosen { usize::MAX } else { 1 };
                    let targets = self.within_reach(state, actor, technique).take(choices);
                    targets.map(move |target| technique.aim(target))
                },
            )
        })
    }
}

impl Technique {
    /// The move that uses it on `target`, or on whom it must if it leaves no choice.
    #[inline]
    pub(crate) fn aim(&self, target: Seat) -> Move {
        Move { action: self.action, target: (self.spread == Spread::Chosen).then_some(target) }
    }
}
