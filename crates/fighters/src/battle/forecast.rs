//! What a move would do, before it is played.

use joute_engine::{Percent, Seat};

use super::{Action, Matchup, Move, State};
use crate::{Blow, Contact, Hp, Kind, Stat};

/// What a move would do to one fighter.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Forecast {
    Hit {
        /// Before the shield, and whatever the PV left.
        damage: Hp,
        critical: Option<(Hp, Percent)>,
        dodge: Percent,
        contact: Contact,
        knock_out: f64,
    },
    Heal(Hp),
    Shield(Hp),
    Boost,
}

impl Matchup {
    /// The actor's move on each fighter that it would land on.
    pub fn forecast(&self, state: &State, chosen: Move) -> Vec<(Seat, Forecast)> {
        let Some(actor) = state.actor() else { return Vec::new() };
        let foresee = |target| match self.card(actor).technique(chosen.action).kind {
            Kind::Hit => self.foresee_hit(state, actor, chosen.action, target),
            Kind::Heal => Forecast::Heal(self.healing(state, actor, chosen.action, target)),
            Kind::Shield => Forecast::Shield(self.shielding(state, actor, chosen.action, target)),
            Kind::Boost => Forecast::Boost,
        };
        self.landing(state, actor, chosen).map(|target| (target, foresee(target))).collect()
    }

    fn foresee_hit(&self, state: &State, actor: Seat, action: Action, target: Seat) -> Forecast {
        let (card, dodge) = (self.card(actor), self.dodge(state, target));
        let (blow, contact) = self.blow(state, actor, action, target);
        let (damage, critical) =
            (blow.damage(), Blow { critical: Some(card.critical), ..blow }.damage());
        let fells = |damage, chance: Percent| {
            if damage >= state[target].hp + state[target].shield {
                chance.probability()
            } else {
                0.0
            }
        };
        Forecast::Hit {
            damage,
            critical: (card.crit_rate > Percent::NEVER).then_some((critical, card.crit_rate)),
            dodge,
            contact,
            knock_out: dodge.complement().probability()
                * (fells(damage, card.crit_rate.complement()) + fells(critical, card.crit_rate)),
        }
    }

    #[inline]
    pub(crate) fn dodge(&self, state: &State, seat: Seat) -> Percent {
        Percent::clamped(self.stat(state, seat, Stat::Dodge) as u32)
    }

    /// A hit that is not critical, and what its element does.
    #[inline(always)]
    pub(crate) fn blow(
        &self,
        state: &State,
        actor: Seat,
        action: Action,
        target: Seat,
    ) -> (Blow, Contact) {
        let technique = self.card(actor).technique(action);
        let contact = self.rules.contact(state[target].aura, technique.element);
        let blow = Blow {
            attack: self.stat(state, actor, Stat::Attack),
            defense: self.stat(state, target, Stat::Defense),
            power: technique.power,
            critical: None,
            reaction: contact.reaction().map(|reaction| self.rules.reaction(reaction).multiplier),
            affinity: technique.affinity,
        };
        (blow, contact)
    }

    /// The PV really gained.
    pub(crate) fn healing(&self, state: &State, actor: Seat, action: Action, target: Seat) -> Hp {
        { state[target] }.heal(self.support(state, actor, action), self.card(target).max_hp)
    }

    /// The shield that stays.
    pub(crate) fn shielding(&self, state: &State, actor: Seat, action: Action, target: Seat) -> Hp {
        { state[target] }.raise_shield(self.support(state, actor, action))
    }

    /// The size of a heal or a shield.
    pub(crate) fn support(&self, state: &State, actor: Seat, action: Action) -> Hp {
        Hp::percent_of(
            self.stat(state, actor, Stat::Attack),
            self.card(actor).technique(action).power,
        )
    }
}
