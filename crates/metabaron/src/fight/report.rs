//! A fight's events, as programs get them.

use joute_engine::{Measured, Reported, Seat, Seats, Teams, Who};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Event, Fight, State};
use crate::Wound;

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FightEvent {
    Initiative {
        order: Vec<Who>,
    },
    Dodge {
        actor: Who,
    },
    Recover {
        actor: Who,
    },
    Attack {
        actor: Who,
        target: Who,
        weapon: String,
        difficulty: u32,
        hit: bool,
        blow: Option<Wound>,
        wound: Wound,
    },
}

#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
pub struct Wounded {
    hp: u64,
    wound: Wound,
}

impl Reported for Fight {
    type Report = FightEvent;
    type Health = Wounded;

    fn names(&self) -> Teams<String> {
        self.teams().map(|_, combatant| combatant.profile.name.clone())
    }

    fn report(&self, names: &Teams<String>, event: &Event) -> FightEvent {
        let who = |seat| names.who(seat);
        match *event {
            Event::Initiative(order) => {
                FightEvent::Initiative { order: order.seats().map(who).collect() }
            }
            Event::Dodges { actor } => FightEvent::Dodge { actor: who(actor) },
            Event::Recovered { actor } => FightEvent::Recover { actor: who(actor) },
            Event::Attacked { actor, target, weapon, difficulty, blow, wound } => {
                let weapon = self.teams()[actor].profile.arms[weapon].weapon.clone();
                let (actor, target, hit) = (who(actor), who(target), blow.is_some());
                FightEvent::Attack { actor, target, weapon, difficulty, hit, blow, wound }
            }
        }
    }

    fn health_report(&self, state: &State, seat: Seat) -> Wounded {
        Wounded { hp: self.health(state, Seats::only(seat)), wound: state.wound(seat) }
    }
}
