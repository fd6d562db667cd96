//! A battle's events, as programs and records get them.

use joute_engine::{Health, Reported, Seat, Teams, Who};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Event, Matchup, State};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum WarriorsEvent {
    Attack(Blows),
    Riposte(Blows),
    KnockOut { target: Who },
}

#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct Blows {
    actor: Who,
    target: Who,
    landed: u32,
    damage: u32,
    hp: u32,
}

impl Reported for Matchup {
    type Report = WarriorsEvent;
    type Health = Health<u32>;

    fn names(&self) -> Teams<String> {
        self.teams().map(|_, member| member.name.clone())
    }

    fn report(&self, names: &Teams<String>, event: &Event) -> WarriorsEvent {
        match *event {
            Event::Struck { actor, target, is_riposte, volley, hp } => {
                let (actor, target) = (names.who(actor), names.who(target));
                let blows =
                    Blows { actor, target, landed: volley.landed, damage: volley.damage, hp };
                if is_riposte {
                    WarriorsEvent::Riposte(blows)
                } else {
                    WarriorsEvent::Attack(blows)
                }
            }
            Event::KnockedOut { target } => WarriorsEvent::KnockOut { target: names.who(target) },
        }
    }

    fn health_report(&self, state: &State, seat: Seat) -> Health<u32> {
        Health { hp: state.hp(seat) }
    }
}
