//! One battle of a project, and all that happened in it.

use joute_engine::{Outcome, Seat};
use joute_rpgmaker::{Ai, Cause, Event, Fight, Gauge, Id, NotSimulated, Param, State};
use schemars::JsonSchema;
use serde::Serialize;

use super::party::{OneFight, Sides};
use crate::battle::BattleNumber;
use crate::values::Seed;
use crate::{Context, Effort, Response, Result, Use, request};

request! {
    pub struct TroopBattleRequest {
        fight: OneFight,
        left_ai: Option<Ai>,
        /// Its number among the battles that `odds` plays with the same seed.
        number: Option<BattleNumber> => label("K"),
        seed: Option<Seed>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct TroopBattle {
    pub not_simulated: Vec<NotSimulated>,
    pub winner: Outcome,
    pub rounds: u32,
    #[serde(flatten)]
    pub sides: Sides,
    pub left_ai: Ai,
    pub seed: u64,
    /// How each one ends, the party first.
    pub battlers: Vec<Battler>,
    pub events: Vec<Happening>,
}

#[derive(Serialize, JsonSchema)]
pub struct Battler {
    pub name: String,
    pub hp: i32,
    pub mhp: i32,
    pub mp: i32,
    pub states: Vec<String>,
}

/// `who` did or underwent it. The other keys are null where they don't apply.
#[derive(Default, Serialize, JsonSchema)]
pub struct Happening {
    pub round: u32,
    pub r#type: &'static str,
    pub who: String,
    pub other: Option<String>,
    /// It is a skill or a state.
    pub name: Option<String>,
    /// It is a gauge or a parameter.
    pub stat: Option<&'static str>,
    pub amount: Option<i32>,
    /// The gauge's new value.
    pub after: Option<i32>,
    pub critical: bool,
}

impl Response for TroopBattle {}

fn happening(fight: &Fight, event: Event) -> Happening {
    let (project, name) = (fight.project(), |seat: Seat| fight.combatants()[seat].name.clone());
    let of = |r#type, who| Happening { r#type, who: name(who), ..Happening::default() };
    let between = |r#type, who, other| Happening { other: Some(name(other)), ..of(r#type, who) };
    let named =
        |r#type, who, name: &str| Happening { name: Some(name.to_owned()), ..of(r#type, who) };
    let (skill, state) = (|id: Id| project.skills.name(id), |id: Id| project.states.name(id));
    let moved = |r#type, who, stat, amount: i32| Happening {
        stat: Some(stat),
        amount: Some(amount),
        ..of(r#type, who)
    };
    let gauged = |r#type, who, gauge: Gauge, amount: i32, after| Happening {
        after: Some(after),
        ..moved(r#type, who, ["hp", "mp", "tp"][gauge as usize], amount.abs())
    };
    match event {
        Event::Uses { user, skill: id, is_confused, .. } => {
            named(if is_confused { "uses_confused" } else { "uses" }, user, skill(id))
        }
        Event::CannotUse { user, skill: id } => named("cannot_use", user, skill(id)),
        Event::Waits { who } => of("waits", who),
        Event::Counters { who, attacker } => between("counters", who, attacker),
        Event::Reflects { who, caster } => between("reflects", who, caster),
        Event::Covers { who, friend } => between("covers", who, friend),
        Event::Misses { user, target } => between("misses", user, target),
        Event::Evades { user, target } => between("evades", target, user),
        Event::Hits { user, target, gauge, amount, is_critical, after, .. } => Happening {
            other: Some(name(user)),
            critical: is_critical,
            ..gauged(if amount < 0 { "gains" } else { "loses" }, target, gauge, amount, after)
        },
        Event::Gains { who, gauge, amount, cause, after, .. } => {
            let r#type = match (cause, amount < 0) {
                (Cause::Regeneration, true) => "wanes",
                (Cause::Regeneration, false) => "regenerates",
                (Cause::Formula, _) => "set",
                (_, true) => "loses",
                (_, false) => "gains",
            };
            gauged(r#type, who, gauge, amount, after)
        }
        Event::GetsState { who, state: id } => named("gets_state", who, state(id)),
        Event::LosesState { who, state: id } => named("loses_state", who, state(id)),
        Event::Falls { who } => of("falls", who),
        Event::Revives { who } => of("revives", who),
        Event::Buffed { who, param, level } => moved("buffed", who, param.id(), level.into()),
        Event::Grows { who, param, amount } => moved("grows", who, param.id(), amount),
        Event::Learns { who, skill: id } => named("learns", who, skill(id)),
        Event::Escapes { who } => of("escapes", who),
    }
}

fn battler(fight: &Fight, end: &State, seat: Seat) -> Battler {
    Battler {
        name: fight.combatants()[seat].name.clone(),
        hp: end.gauge(seat, Gauge::Hp),
        mhp: end.param(seat, Param::Mhp),
        mp: end.gauge(seat, Gauge::Mp),
        states: end.states(seat).map(|id| fight.project().states.name(id).to_owned()).collect(),
    }
}

impl Use for TroopBattleRequest {
    type Response = TroopBattle;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<TroopBattle> {
        let (_, fight, sides) = self.fight.load(context)?;
        let (left_ai, seed) = (self.left_ai.unwrap_or_default(), context.seed(self.seed));
        let story =
            fight.battle(left_ai, seed, self.number.map_or(0, |it| it.0), context.control)?;
        let dated = |entry: &joute_engine::Entry<Event>| Happening {
            round: entry.round,
            ..happening(&fight, entry.event)
        };
        Ok(TroopBattle {
            not_simulated: fight.not_simulated(),
            winner: story.outcome,
            rounds: story.rounds,
            sides,
            left_ai,
            seed,
            battlers: fight
                .combatants()
                .everyone()
                .map(|seat| battler(&fight, &story.end, seat))
                .collect(),
            events: story.entries.iter().map(dated).collect(),
        })
    }
}
