//! A battle's events, as programs and records get them.

use joute_engine::{Health, Reported, Seat, Side, Teams, Who};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Action, Event, Hp, Matchup, Move, Stat, State};

#[derive(Clone, Debug, Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FightersEvent {
    Start {
        first: Side,
    },
    /// The basic strike has no skill.
    Move {
        actor: Who,
        skill: Option<String>,
        ultimate: bool,
        target: Option<Who>,
        points: u32,
    },
    Dodge {
        target: Who,
    },
    Hit {
        actor: Who,
        target: Who,
        damage: Hp,
        absorbed: Hp,
        critical: bool,
        reaction: Option<String>,
        hp: Hp,
    },
    Aura {
        target: Who,
        element: String,
    },
    Freeze {
        target: Who,
        turns: u8,
    },
    FreezeResisted {
        target: Who,
    },
    TurnLost {
        target: Who,
        turns: u8,
    },
    Heal {
        actor: Who,
        target: Who,
        amount: Hp,
        hp: Hp,
    },
    Shield {
        target: Who,
        amount: Hp,
    },
    Burn {
        actor: Who,
        target: Who,
        amount: Hp,
        turns: u8,
    },
    BurnDamage {
        target: Who,
        damage: Hp,
        hp: Hp,
    },
    Modifier {
        target: Who,
        stat: Stat,
        percent: i16,
        turns: u8,
    },
    ModifierEnd {
        target: Who,
        stat: Stat,
        percent: i16,
    },
    KnockOut {
        target: Who,
    },
}

impl Reported for Matchup {
    type Report = FightersEvent;
    type Health = Health<Hp>;

    fn names(&self) -> Teams<String> {
        self.teams().map(|_, fighter| fighter.name.clone())
    }

    fn report(&self, names: &Teams<String>, event: &Event) -> FightersEvent {
        use FightersEvent as Is;
        let (rules, who) = (self.rules(), |seat| names.who(seat));
        match *event {
            Event::Started { first } => Is::Start { first },
            Event::Moved { actor, chosen: Move { action, target }, points } => {
                let skill =
                    (action != Action::Strike).then(|| self.skill(actor, action).name.clone());
                let (actor, ultimate) = (who(actor), action == Action::ULTIMATE);
                Is::Move { actor, skill, ultimate, target: target.map(who), points }
            }
            Event::Dodged { target } => Is::Dodge { target: who(target) },
            Event::Hit { actor, target, damage, absorbed, critical, reaction, hp } => {
                let (actor, target) = (who(actor), who(target));
                let reaction = reaction.map(|id| rules.reaction(id).names.id.clone());
                Is::Hit { actor, target, damage, absorbed, critical, reaction, hp }
            }
            Event::AuraSet { target, element } => {
                Is::Aura { target: who(target), element: rules.element(element).names.id.clone() }
            }
            Event::Frozen { target, turns } => Is::Freeze { target: who(target), turns },
            Event::FreezeResisted { target } => Is::FreezeResisted { target: who(target) },
            Event::TurnLost { target, turns_left: turns } => {
                Is::TurnLost { target: who(target), turns }
            }
            Event::Healed { actor, target, amount, hp } => {
                Is::Heal { actor: who(actor), target: who(target), amount, hp }
            }
            Event::Shielded { target, shield: amount } => {
                Is::Shield { target: who(target), amount }
            }
            Event::BurnSet { actor, target, damage: amount, turns } => {
                Is::Burn { actor: who(actor), target: who(target), amount, turns }
            }
            Event::Burned { target, damage, hp } => {
                Is::BurnDamage { target: who(target), damage, hp }
            }
            Event::Modified { target, change } => Is::Modifier {
                target: who(target),
                stat: change.stat,
                percent: change.percent,
                turns: change.turns,
            },
            Event::ModifierEnded { target, stat, percent } => {
                Is::ModifierEnd { target: who(target), stat, percent }
            }
            Event::KnockedOut { target } => Is::KnockOut { target: who(target) },
        }
    }

    fn health_report(&self, state: &State, seat: Seat) -> Health<Hp> {
        Health { hp: state[seat].hp }
    }
}
