//! A battle's events, as programs and records get them.

use joute_engine::{Health, Reported, Seat, Side, Teams, Who};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Action, Event, Hp, Matchup, Move, State, StatusId};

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
    /// It has no status for a freeze.
    TurnLost {
        target: Who,
        turns: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        status: Option<String>,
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
        stat: String,
        percent: i16,
        turns: u8,
    },
    ModifierEnd {
        target: Who,
        stat: String,
        percent: i16,
    },
    KnockOut {
        target: Who,
    },
    Pass {
        actor: Who,
    },
    Miss {
        actor: Who,
        target: Who,
    },
    Revive {
        actor: Who,
        target: Who,
        hp: Hp,
    },
    Resource {
        target: Who,
        resource: String,
        change: i32,
        value: u32,
    },
    /// `amount` is its P, or 0. A passive has no turns.
    Status {
        actor: Who,
        target: Who,
        status: String,
        amount: Hp,
        turns: Option<u8>,
        stacks: u8,
    },
    StatusResisted {
        target: Who,
        status: String,
    },
    StatusEnd {
        target: Who,
        status: String,
    },
    Trigger {
        actor: Who,
        status: String,
    },
    StatusDamage {
        actor: Who,
        target: Who,
        status: String,
        damage: Hp,
        hp: Hp,
    },
    ExtraTurn {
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
        let id = |status| rules.status(status).names.id.clone();
        match *event {
            Event::Started { first } => Is::Start { first },
            Event::Moved { actor, chosen: Move { action, target }, points, is_ultimate } => {
                let skill =
                    (action != Action::Strike).then(|| self.skill(actor, action).name.clone());
                let (actor, ultimate) = (who(actor), is_ultimate);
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
            Event::TurnLost { target, status, turns_left: turns } => {
                let status = (status != StatusId::FREEZE).then(|| id(status));
                Is::TurnLost { target: who(target), turns, status }
            }
            Event::Passed { actor } => Is::Pass { actor: who(actor) },
            Event::Missed { actor, target } => Is::Miss { actor: who(actor), target: who(target) },
            Event::Revived { actor, target, hp } => {
                Is::Revive { actor: who(actor), target: who(target), hp }
            }
            Event::ResourceChanged { target, resource, change, value } => {
                let resource = rules.resource(resource).names.id.clone();
                Is::Resource { target: who(target), resource, change, value }
            }
            Event::Healed { actor, target, amount, hp } => {
                Is::Heal { actor: who(actor), target: who(target), amount, hp }
            }
            Event::Shielded { target, shield: amount } => {
                Is::Shield { target: who(target), amount }
            }
            Event::StatusGiven { actor, target, status, amount, turns, stacks } => {
                let (actor, target) = (who(actor), who(target));
                match (status, turns) {
                    (StatusId::BURN, Some(turns)) => Is::Burn { actor, target, amount, turns },
                    (StatusId::FREEZE, Some(turns)) => Is::Freeze { target, turns },
                    _ => Is::Status { actor, target, status: id(status), amount, turns, stacks },
                }
            }
            Event::StatusResisted { target, status: StatusId::FREEZE } => {
                Is::FreezeResisted { target: who(target) }
            }
            Event::StatusResisted { target, status } => {
                Is::StatusResisted { target: who(target), status: id(status) }
            }
            Event::StatusEnded { target, status } => {
                Is::StatusEnd { target: who(target), status: id(status) }
            }
            Event::Triggered { actor, status } => {
                Is::Trigger { actor: who(actor), status: id(status) }
            }
            Event::Hurt { target, status: StatusId::BURN, damage, hp, .. } => {
                Is::BurnDamage { target: who(target), damage, hp }
            }
            Event::Hurt { actor, target, status, damage, hp } => Is::StatusDamage {
                actor: who(actor),
                target: who(target),
                status: id(status),
                damage,
                hp,
            },
            Event::ExtraTurn { target } => Is::ExtraTurn { target: who(target) },
            Event::Modified { target, change } => Is::Modifier {
                target: who(target),
                stat: change.stat.id(rules).to_owned(),
                percent: change.percent,
                turns: change.turns,
            },
            Event::ModifierEnded { target, stat, percent } => {
                Is::ModifierEnd { target: who(target), stat: stat.id(rules).to_owned(), percent }
            }
            Event::KnockedOut { target } => Is::KnockOut { target: who(target) },
        }
    }

    fn health_report(&self, state: &State, seat: Seat) -> Health<Hp> {
        Health { hp: state[seat].hp }
    }
}
