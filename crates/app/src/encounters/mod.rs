//! Fights that a game master runs, a request at a time. Each step is saved before it is acknowledged.

mod running;
mod state;
mod wounds;

use joute_dice::Modifier;
use joute_engine::{MAX_TEAM, PerSide, Side};
use joute_metabaron::Wound;
use joute_metabaron::fight::{Awaited, Plan, Step};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::running::{Instruction, Running};
pub use self::state::{Choice, EncounterState};
pub use self::wounds::WoundChange;
use crate::kept::Kind;
use crate::metabaron::books::BookFiles;
use crate::metabaron::fight::FightOdds;
use crate::values::{Seed, Whole};
use crate::{Context, Problem, Result, in_file, request};

pub(crate) const FOLDER: &str = "encounters";
pub(crate) const KIND: Kind = Kind { folder: FOLDER, format: "joute-encounter", version: 1 };

type Count = Whole<0, { Plan::MOST_ACTIONS as u64 }>;
type Place = Whole<0, { 2 * MAX_TEAM as u64 }>;

request! {
    pub struct NewEncounter {
        left: Vec<String> => required(),
        right: Vec<String> => required(),
        /// The sides whose dice Joute rolls without asking.
        rolls_for: Vec<Side>,
        books: BookFiles,
        seed: Option<Seed>,
    }

    pub struct EncounterRequest {
        id: String,
    }

    /// It does the first of these things that is given. Characters are counted from 0, the left
    /// side first. It is refused if another client has played since that revision.
    pub struct RunEncounter {
        id: String,
        revision: Whole<0, { u64::MAX }>,
        undo: bool,
        redo: bool,
        /// A total, or each face.
        dice: Option<String>,
        roll: bool,
        /// Joute plays the rest of this turn, or rolls the rest of the initiative.
        play_turn: bool,
        attacks: Option<Count>,
        dodges: bool => needs("attacks"),
        others: Option<Count> => needs("attacks"),
        target: Option<Place>,
        weapon: Option<Place> => needs("target"),
        modifier: Option<Modifier> => needs("target"),
        pass: bool,
        who: Option<Place> => needs("wound"),
        wound: Option<Wound> => needs("who"),
    }
}

#[derive(Serialize, JsonSchema)]
pub struct ListedEncounter {
    id: String,
    #[serde(flatten)]
    names: PerSide<Vec<String>>,
    round: u32,
    over: bool,
}

pub(crate) fn list(context: &mut Context) -> Vec<ListedEncounter> {
    let mut found = Vec::new();
    for id in KIND.ids(context) {
        match Running::load(&KIND.file_of(&id), context) {
            Ok(Running { encounter, .. }) => {
                let teams = encounter.fight().teams();
                let names =
                    |side| teams.seats(side).map(|seat| teams[seat].profile.name.clone()).collect();
                let over = matches!(encounter.awaited(), Awaited::Over(_));
                found.push(ListedEncounter {
                    id,
                    names: PerSide::from_fn(names),
                    round: encounter.round(),
                    over,
                });
            }
            Err(refusal) => context.tell(refusal.into_warnings()),
        }
    }
    found
}

impl NewEncounter {
    pub fn run(self, context: &mut Context) -> Result<EncounterState> {
        let (mut running, id) = (Running::begin(&self, context)?, KIND.fresh_id(context)?);
        running.save(&KIND.file_of(&id), context)?;
        Ok(EncounterState::of(id, running, context))
    }
}

impl EncounterRequest {
    fn load(&self, context: &Context) -> Result<Running> {
        Running::load(&KIND.file_of(&self.id), context)
    }

    pub fn show(self, context: &mut Context) -> Result<EncounterState> {
        let running = self.load(context)?;
        Ok(EncounterState::of(self.id, running, context))
    }

    pub fn odds(self, context: &mut Context) -> Result<FightOdds> {
        self.load(context)?.odds(context)
    }

    pub fn write_wounds(self, context: &mut Context) -> Result<EncounterState> {
        let mut running = self.load(context)?;
        running.write_wounds(&BookFiles::default(), context)?;
        running.save(&KIND.file_of(&self.id), context)?;
        Ok(EncounterState::of(self.id, running, context))
    }

    pub fn discard(self, context: &Context) -> Result<()> {
        let file = KIND.file_of(&self.id);
        context.store.remove(&file, None).map_err(in_file(&file))
    }
}

impl RunEncounter {
    pub fn run(self, context: &mut Context) -> Result<EncounterState> {
        let file = KIND.file_of(&self.id);
        let mut running = Running::load(&file, context)?;
        if running.revision() != self.revision.0 {
            return Err(Problem::OutOfDate.into());
        }
        running.follow(self.instruction().ok_or(Problem::NotAllowedNow)?)?;
        running.save(&file, context)?;
        Ok(EncounterState::of(self.id, running, context))
    }

    fn instruction(&self) -> Option<Instruction> {
        let (count, place) = (|it: Count| it.0 as u8, |it: Place| it.0 as usize);
        let (others, weapon) = (self.others.map_or(0, count), self.weapon.map_or(0, place));
        let (dodges, modifier) = (self.dodges, self.modifier.unwrap_or_default());
        let steps = [
            self.attacks
                .map(|attacks| Step::Declare(Plan { attacks: count(attacks), dodges, others })),
            self.target.map(|target| Step::Attack { target: place(target), weapon, modifier }),
            self.pass.then_some(Step::Pass),
            self.who.zip(self.wound).map(|(who, level)| Step::Wound { who: place(who), level }),
        ];
        let others = [
            self.undo.then_some(Instruction::Undo),
            self.redo.then_some(Instruction::Redo),
            self.dice.clone().map(Instruction::Typed),
            self.roll.then_some(Instruction::Roll),
            self.play_turn.then_some(Instruction::PlayTurn),
        ];
        others
            .into_iter()
            .flatten()
            .chain(steps.into_iter().flatten().map(Instruction::Step))
            .next()
    }
}
