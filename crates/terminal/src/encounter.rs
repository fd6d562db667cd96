//! Asking a game master for an encounter's next step.

use joute_app::encounters::{Instruction, Running};
use joute_dice::{Modifier, Pool};
use joute_engine::Seat;
use joute_files::{fold, parse_whole};
use joute_metabaron::Wound;
use joute_metabaron::fight::{Awaited, Plan, Step, Throw};
use joute_view::metabaron::encounter::{Teller, plan};
use joute_view::metabaron::wound;
use joute_view::problems::Complaint;
use joute_view::say;

use crate::{Choice, Console, Stop};

#[derive(Clone, Copy, PartialEq)]
enum Pick {
    Plan(Plan),
    OtherPlan,
    Attack(usize),
    Modifier,
    Pass,
    PlayTurn,
    Wound,
    Undo,
    Leave,
}

pub struct Dialogue<'r> {
    console: Console,
    running: &'r Running,
    teller: Teller<'r>,
}

impl<'r> Dialogue<'r> {
    pub fn new(console: Console, running: &'r Running) -> Self {
        Self { console, running, teller: Teller::new(console.lang, &running.encounter) }
    }

    /// None if the game master leaves the table.
    pub fn ask(&self) -> Result<Option<Instruction>, Stop> {
        let mut modifier = Modifier::default();
        loop {
            let picked = match self.running.encounter.awaited() {
                Awaited::Roll { pool, .. } => match self.ask_roll(pool)? {
                    Some(Ok(instruction)) => return Ok(Some(instruction)),
                    Some(Err(pick)) => Some(pick),
                    None => None,
                },
                awaited => self.ask_choice(awaited, modifier)?,
            };
            let step = match picked.unwrap_or(Pick::Undo) {
                Pick::Leave => return Ok(None),
                Pick::Undo if self.running.can_undo() => return Ok(Some(Instruction::Undo)),
                Pick::Undo => None,
                Pick::PlayTurn => return Ok(Some(Instruction::PlayTurn)),
                Pick::Plan(plan) => Some(Step::Declare(plan)),
                Pick::OtherPlan => self.ask_plan()?.map(Step::Declare),
                Pick::Attack(place) => {
                    let choice = &self.running.choices(modifier)[place];
                    Some(Step::Attack { target: choice.target, weapon: choice.weapon, modifier })
                }
                Pick::Modifier => {
                    modifier = self.ask_modifier()?.unwrap_or(modifier);
                    None
                }
                Pick::Pass => Some(Step::Pass),
                Pick::Wound => self.ask_wound()?,
            };
            if let Some(step) = step {
                return Ok(Some(Instruction::Step(step)));
            }
        }
    }

    fn ask_roll(&self, pool: Pool) -> Result<Option<Result<Instruction, Pick>>, Stop> {
        let lang = self.console.lang;
        self.console.ask(&self.teller.question(), None, |typed| match &*fold(typed) {
            "" => Ok(Ok(Instruction::Roll)),
            "j" => Ok(Err(Pick::PlayTurn)),
            "u" => Ok(Err(Pick::Undo)),
            "q" => Ok(Err(Pick::Leave)),
            _ => Throw::typed(typed, pool)
                .map(|throw| Ok(Instruction::Step(Step::Roll(throw))))
                .map_err(|problem| Complaint::of(lang, &problem)),
        })
    }

    fn ask_choice(&self, awaited: Awaited, modifier: Modifier) -> Result<Option<Pick>, Stop> {
        let lang = self.console.lang;
        let (mut choices, first) = match awaited {
            Awaited::Declaration(_) => (self.plans(), Pick::Plan(Plan::attack(false))),
            Awaited::Target(who) => (self.attacks(who, modifier), Pick::Attack(0)),
            _ => {
                let finish = Choice::new(Pick::Leave, say!(lang, "encounter-finish")).keyed("q");
                (vec![finish], Pick::Leave)
            }
        };
        if first != Pick::Leave {
            choices.push(Choice::new(Pick::PlayTurn, say!(lang, "encounter-play-turn")).keyed("j"));
        }
        choices.push(Choice::new(Pick::Wound, say!(lang, "encounter-set-wound")).keyed("w"));
        if self.running.can_undo() {
            choices.push(Choice::new(Pick::Undo, say!(lang, "encounter-undo")).keyed("u"));
        }
        if first != Pick::Leave {
            choices.push(Choice::new(Pick::Leave, say!(lang, "encounter-leave")).keyed("q"));
        }
        self.console.choose(&self.teller.question(), &choices, Some(first))
    }

    fn plans(&self) -> Vec<Choice<Pick>> {
        let lang = self.console.lang;
        let usual =
            [(1, false), (1, true), (2, false), (0, true), (0, false)].map(|(attacks, dodges)| {
                let own = Plan { attacks, dodges, others: 0 };
                Choice::new(Pick::Plan(own), plan(lang, own))
            });
        usual
            .into_iter()
            .chain([Choice::new(Pick::OtherPlan, say!(lang, "encounter-other-plan"))])
            .collect()
    }

    fn attacks(&self, actor: Seat, modifier: Modifier) -> Vec<Choice<Pick>> {
        let (lang, choices) = (self.console.lang, self.running.choices(modifier));
        let attack =
            |(place, choice)| Choice::new(Pick::Attack(place), self.teller.choice(actor, choice));
        let others = [
            Choice::new(Pick::Modifier, say!(lang, "encounter-modifier")).keyed("m"),
            Choice::new(Pick::Pass, say!(lang, "encounter-pass")).keyed("p"),
        ];
        choices.iter().enumerate().map(attack).chain(others).collect()
    }

    fn ask_plan(&self) -> Result<Option<Plan>, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        let count = |question: String, default, most: u8| {
            let read = |typed: &str| {
                parse_whole(typed, 0, most.into()).map_err(|it| Complaint::of(lang, &it))
            };
            console.ask(&question, Some(default), read).map(|count| count.map(|it| it as u8))
        };
        let dodges = console.confirm(&say!(lang, "encounter-ask-dodge"))?;
        let left = Plan::MOST_ACTIONS - u8::from(dodges);
        let Some(attacks) = count(say!(lang, "encounter-ask-attacks"), "1", left)? else {
            return Ok(None);
        };
        let others = count(say!(lang, "encounter-ask-others"), "0", left - attacks)?;
        Ok(others.map(|others| Plan { attacks, dodges, others }))
    }

    fn ask_modifier(&self) -> Result<Option<Modifier>, Stop> {
        let lang = self.console.lang;
        let read = |typed: &str| typed.parse().map_err(|problem| Complaint::of(lang, &problem));
        self.console.ask(&say!(lang, "encounter-modifier"), Some("+0"), read)
    }

    fn ask_wound(&self) -> Result<Option<Step>, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        let everyone: Vec<_> =
            (0..).zip(self.teller.names()).map(|(who, name)| Choice::new(who, name)).collect();
        let Some(who) = console.choose(&say!(lang, "encounter-ask-who"), &everyone, None)? else {
            return Ok(None);
        };
        let levels = Wound::ALL.map(|level| Choice::new(level, wound(lang, level)));
        let present = self.running.encounter.state().wound(Seat::new(who));
        let level = console.choose(&say!(lang, "title-wounds"), &levels, Some(present))?;
        Ok(level.map(|level| Step::Wound { who, level }))
    }
}
