//! An encounter as it stands: everybody's wounds, and what it is waiting for.

use joute_dice::{DiceCode, Handful, Modifier};
use joute_engine::{Outcome, Seat, Side};
use joute_metabaron::fight::{Aim, Arm, Awaited, Encounter, Plan};
use joute_metabaron::{Purpose, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Running, WoundChange};
use crate::Context;
use crate::metabaron::books::BookFiles;

/// Characters are counted from 0, the left side first.
#[derive(Serialize, JsonSchema)]
pub struct EncounterState {
    id: String,
    revision: u64,
    /// It is 0 until the initiative is rolled.
    round: u32,
    members: Vec<Fighter>,
    /// Who plays first, second and so on, once that is known.
    order: Vec<usize>,
    awaited: Question,
    can_undo: bool,
    can_redo: bool,
    /// What writing the wounds back would change.
    unwritten: Vec<WoundChange>,
    #[serde(skip)]
    pub encounter: Encounter,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "EncounterMember")]
struct Fighter {
    side: Side,
    file: String,
    wound: Wound,
    out: bool,
    /// The total of its dodge, which holds until its next turn.
    dodge: Option<u32>,
    resistance: DiceCode,
    arms: Vec<Arm>,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "snake_case")]
#[schemars(rename = "EncounterQuestion")]
enum Question {
    Roll { who: usize, purpose: Purpose, pool: Handful },
    Declaration { who: usize, most_actions: u8 },
    Target { who: usize, attacks_left: u8, choices: Vec<Choice> },
    Over { winner: Option<Side> },
}

/// An attack that could be made.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "AttackChoice")]
pub struct Choice {
    pub target: usize,
    pub weapon: usize,
    pub pool: Handful,
    pub difficulty: u32,
    /// Of hitting.
    pub chance: f64,
}

impl Running {
    pub fn choices(&self, modifier: Modifier) -> Vec<Choice> {
        let choice = |Aim { target, weapon, pool, difficulty, .. }| {
            let chance = pool.law().at_least(difficulty as i32).min(1.0);
            Choice { target: target.index(), weapon, pool: pool.code, difficulty, chance }
        };
        let is_rollable = |aim: &Aim| aim.pool.code.within_limits().is_ok();
        self.encounter.aims(modifier).into_iter().filter(is_rollable).map(choice).collect()
    }

    fn question(&self) -> Question {
        match self.encounter.awaited() {
            Awaited::Roll { who, purpose, pool, .. } => {
                Question::Roll { who: who.index(), purpose, pool: pool.code }
            }
            Awaited::Declaration(who) => {
                Question::Declaration { who: who.index(), most_actions: Plan::MOST_ACTIONS }
            }
            Awaited::Target(who) => {
                let attacks_left = self.encounter.state().attacks_left();
                Question::Target { who: who.index(), attacks_left, choices: self.choices(Modifier::default()) }
            }
            Awaited::Over(Outcome::Win(side)) => Question::Over { winner: Some(side) },
            Awaited::Over(Outcome::Draw) => Question::Over { winner: None },
        }
    }
}

impl EncounterState {
    pub(super) fn of(id: String, running: Running, context: &mut Context) -> Self {
        let (teams, state) = (running.encounter.fight().teams(), running.encounter.state());
        let members = teams.everyone().zip(running.members()).map(|(seat, member)| Fighter {
            side: teams.side_of(seat),
            file: member.file.clone(),
            wound: state.wound(seat),
            out: state.wound(seat).is_out(),
            dodge: state.rolled_dodge(seat),
            resistance: member.profile.resistance,
            arms: member.profile.arms.clone(),
        });
        Self {
            id,
            revision: running.revision(),
            round: running.encounter.round(),
            members: members.collect(),
            order: running.encounter.order().seats().map(Seat::index).collect(),
            awaited: running.question(),
            can_undo: running.can_undo(),
            can_redo: running.can_redo(),
            unwritten: running.unwritten_wounds(&BookFiles::default(), context),
            encounter: running.encounter,
        }
    }
}
