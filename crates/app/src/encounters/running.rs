//! An encounter with all that led to it, which is what its file holds.

use joute_engine::{Contest, Generator, PerSide, Side};
use joute_files::Stamp;
use joute_metabaron::Wound;
use joute_metabaron::fight::{Awaited, Combatant, Encounter, Fight, Profile, Step, Throw};
use serde::{Deserialize, Serialize};

use super::{KIND, NewEncounter};
use crate::lineup::teams;
use crate::metabaron::fight::{FightOdds, members};
use crate::odds::Solving;
use crate::values::Whole;
use crate::{Context, Problem, Result, at, in_file, kept};

/// The odds follow each step, so they are solved only when that is quick.
const QUICK_BUDGET: u64 = 200_000;
/// Otherwise this many fights bring each chance within about a point.
const QUICK_BATTLES: u64 = 10_000;

#[derive(Clone)]
pub struct Running {
    pub encounter: Encounter,
    stored: Stored,
    loaded: Option<Stamp>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stored {
    format: String,
    version: u64,
    /// Counts the saves, so that a second tab notices the first one's.
    revision: u64,
    seed: u64,
    left: Vec<Member>,
    right: Vec<Member>,
    /// What each instruction led to. The first holds the rolls that were made before any.
    steps: Vec<Vec<Step>>,
    undone: Vec<Vec<Step>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Member {
    pub(super) file: String,
    /// Joute rolls its dice without asking.
    automatic: bool,
    /// The wound that its sheet was last given, which may have healed since.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) written: Option<Wound>,
    #[serde(flatten)]
    pub(super) profile: Profile,
}

/// One thing that the game master says, and that one undo takes back.
#[derive(Clone, Debug)]
pub enum Instruction {
    Step(Step),
    /// A roll made at the table.
    Typed(String),
    Roll,
    PlayTurn,
    Undo,
    Redo,
}

impl Stored {
    fn replayed(&self) -> Result<Encounter> {
        let combatant = |member: &Member| Combatant::new(member.profile.clone()).map_err(at("id"));
        let side = |members: &[Member]| members.iter().map(combatant).collect::<Result<_>>();
        let sides = PerSide { left: side(&self.left)?, right: side(&self.right)? };
        let mut encounter = Encounter::new(Fight::new(teams(sides)?));
        self.steps.iter().flatten().try_for_each(|step| encounter.take(step)).map_err(at("id"))?;
        Ok(encounter)
    }
}

impl Running {
    pub fn begin(request: &NewEncounter, context: &mut Context) -> Result<Self> {
        let members = members([&request.left, &request.right], &request.books, context)?;
        let side = |side| {
            let member = |seat| {
                let (file, Combatant { profile, .. }) = members[seat].clone();
                Member {
                    file,
                    automatic: request.rolls_for.contains(&side),
                    written: None,
                    profile,
                }
            };
            members.seats(side).map(member).collect()
        };
        let stored = Stored {
            format: KIND.format.to_owned(),
            version: KIND.version,
            revision: 0,
            seed: context.seed(request.seed),
            left: side(Side::Left),
            right: side(Side::Right),
            steps: vec![Vec::new()],
            undone: Vec::new(),
        };
        let mut running = Self { encounter: stored.replayed()?, stored, loaded: None };
        running.roll_unasked()?;
        Ok(running)
    }

    pub fn load(file: &str, context: &Context) -> Result<Self> {
        let (stored, stamp): (Stored, _) = KIND.read(file, context)?;
        let replayed = stored.replayed().ok().filter(|_| !stored.steps.is_empty());
        let encounter = replayed.ok_or_else(|| in_file(file)(Problem::DamagedEncounter))?;
        Ok(Self { encounter, stored, loaded: Some(stamp) })
    }

    pub fn save(&mut self, file: &str, context: &Context) -> Result<()> {
        self.stored.revision += 1;
        self.loaded = Some(kept::save(&self.stored, file, self.loaded, context)?);
        Ok(())
    }

    pub(super) fn revision(&self) -> u64 {
        self.stored.revision
    }

    pub(super) fn members(&self) -> impl Iterator<Item = &Member> {
        self.stored.left.iter().chain(&self.stored.right)
    }

    pub(super) fn note_written(&mut self, file: &str, wound: Wound) {
        let members = self.stored.left.iter_mut().chain(&mut self.stored.right);
        members.filter(|member| member.file == file).for_each(|it| it.written = Some(wound));
    }

    pub fn can_undo(&self) -> bool {
        self.stored.steps.len() > 1
    }

    pub fn can_redo(&self) -> bool {
        !self.stored.undone.is_empty()
    }

    /// One that is refused changes nothing.
    pub fn follow(&mut self, instruction: Instruction) -> Result<()> {
        let mut next = self.clone();
        let Stored { steps, undone, .. } = &mut next.stored;
        match instruction {
            Instruction::Undo if self.can_undo() => undone.extend(steps.pop()),
            Instruction::Redo if self.can_redo() => steps.extend(undone.pop()),
            instruction => {
                undone.clear();
                steps.push(Vec::new());
                next.carry_out(instruction)?;
                next.roll_unasked()?;
            }
        }
        next.encounter = next.stored.replayed()?;
        *self = next;
        Ok(())
    }

    fn carry_out(&mut self, instruction: Instruction) -> Result<()> {
        match (instruction, self.encounter.awaited()) {
            (Instruction::Step(step), _) => self.take(step),
            (Instruction::Typed(text), Awaited::Roll { pool, .. }) => {
                self.take(Step::Roll(Throw::typed(&text, pool).map_err(at("dice"))?))
            }
            (Instruction::Roll, Awaited::Roll { .. }) => self.take_usual(),
            (Instruction::PlayTurn, _) => loop {
                self.take_usual()?;
                if let Awaited::Declaration(_) | Awaited::Over(_) = self.encounter.awaited() {
                    break Ok(());
                }
            },
            _ => Err(Problem::NotAllowedNow.into()),
        }
    }

    fn roll_unasked(&mut self) -> Result<()> {
        while let Awaited::Roll { who, .. } = self.encounter.awaited()
            && self.members().nth(who.index()).is_some_and(|member| member.automatic)
        {
            self.take_usual()?;
        }
        Ok(())
    }

    /// Each step has luck of its own, so undoing a roll and rolling again gives the same dice.
    fn take_usual(&mut self) -> Result<()> {
        let taken = self.stored.steps.iter().flatten().count() as u64;
        let chance = &mut Generator::new(self.stored.seed.wrapping_add(taken << 32));
        self.take(self.encounter.usual_step(chance).ok_or(Problem::NotAllowedNow)?)
    }

    fn take(&mut self, step: Step) -> Result<()> {
        self.encounter.take(&step).map_err(crate::Refusal::of)?;
        self.stored.steps.last_mut().expect("there is always a first list").push(step);
        Ok(())
    }

    /// From here on, with everybody left to themselves.
    pub fn odds(&self, context: &mut Context) -> Result<FightOdds> {
        let contest = Contest { game: self.encounter.remainder(), levels: PerSide::default() };
        let (budget, seed) = (Some(Whole(QUICK_BUDGET)), Some(Whole(self.stored.seed)));
        let solving = Solving { exact: false, budget, seed };
        FightOdds::of(&contest, Some(&solving), Fight::plan(Some(QUICK_BATTLES)), seed, context)
    }
}
