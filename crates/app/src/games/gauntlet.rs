//! Starting a run of the gauntlet, taking its steps, and how it stands.

use joute_engine::draw_team;
use joute_fighters::gauntlet::{Difficulty, Gauntlet, HEROES, Phase, Step};
use joute_playthrough::{Run, Saved, Scores};
use schemars::JsonSchema;
use serde::Serialize;

use super::Setup;
use super::open::{Index, check_stamp};
use crate::fighters::Fighters;
use crate::values::Whole;
use crate::{Context, Notice, Problem, Result, at, request, words};

pub type LevelNumber = Whole<1, 5>;

request! {
    pub struct GauntletRequest {
        id: String,
        stamp: Option<String>,
        action: Action,
        place: Option<Index>,
        card: Option<Index>,
        artefact: Option<Index>,
        /// A place in the team.
        wearer: Option<Index>,
        reserve: Option<Index>,
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Fight,
    Conclude,
    Take,
    Equip,
    Go,
    Heal,
    Train,
    Leave,
    Swap,
}

words!(
    Action,
    "NAME",
    [
        ("fight", Action::Fight),
        ("conclude", Action::Conclude),
        ("take", Action::Take),
        ("equip", Action::Equip),
        ("go", Action::Go),
        ("heal", Action::Heal),
        ("train", Action::Train),
        ("leave", Action::Leave),
        ("swap", Action::Swap)
    ]
);

/// Everybody has the same seed on the same day, which starts at midnight UTC.
pub fn seed_of_the_day(unix_seconds: u64) -> u64 {
    unix_seconds / 86_400
}

pub(crate) fn difficulty(level: Option<LevelNumber>) -> Difficulty {
    level.and_then(|level| Difficulty::new(level.0)).unwrap_or(Difficulty::FIRST)
}

impl Setup<Fighters> {
    pub(super) fn gauntlet(
        mut self,
        level: Option<LevelNumber>,
        context: &mut Context,
    ) -> Result<Saved> {
        let terms = (self.seed, self.check_level(level, context)?);
        context.tell(Notice::all_of(self.lineup.warnings.clone()).map(Notice::brief));
        let (Fighters { roster, rules, inventory, .. }, mut heroes) =
            (self.lineup, self.teams.left);
        let mut others = roster.fighters().to_vec();
        others.retain(|other| heroes.iter().all(|hero| hero.name != other.name));
        let others = if others.is_empty() { roster.fighters() } else { &others };
        heroes.extend(draw_team(others, HEROES - heroes.len(), &mut self.chance));
        let gauntlet = Gauntlet::new(rules, &roster, &inventory, heroes, terms);
        Ok(Saved::Gauntlet(Box::new(Run::new(gauntlet))))
    }

    pub fn check_level(&self, level: Option<LevelNumber>, context: &Context) -> Result<Difficulty> {
        let highest = Scores::new(context.store, &self.scores_folder).highest_level();
        let locked = || at("level")(Problem::LockedLevel { highest: highest.number() });
        Some(difficulty(level)).filter(|&level| level <= highest).ok_or_else(locked)
    }
}

impl GauntletRequest {
    pub fn advance(&self, game: &mut Saved) -> Result<()> {
        check_stamp(self.stamp.as_deref(), game)?;
        let Saved::Gauntlet(run) = game else { return Err(Problem::NotAllowedNow.into()) };
        let place = |index: Option<Index>| index.map(|index| index.0 as usize);
        let needed =
            |argument, index| place(index).ok_or_else(|| at(argument)(Problem::MissingArgument));
        let wearer = place(self.wearer);
        let done = match self.action {
            Action::Fight => run.fight(),
            Action::Conclude => run.conclude(),
            Action::Go => run.advance(Step::Go(needed("place", self.place)?)),
            Action::Take => {
                run.advance(Step::Take { card: needed("card", self.card)?, hero: wearer })
            }
            Action::Heal => run.advance(Step::Heal),
            Action::Train => run.advance(Step::Train),
            Action::Leave => run.advance(Step::Leave),
            Action::Equip => {
                run.advance(Step::Equip { possession: needed("artefact", self.artefact)?, wearer })
            }
            Action::Swap => run.advance(Step::Swap {
                hero: needed("wearer", self.wearer)?,
                reserve: needed("reserve", self.reserve)?,
            }),
        };
        Ok(done.ok_or(Problem::NotAllowedNow)?)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct GauntletStanding {
    seed: u64,
    phase: Phase,
    cleared: usize,
    /// Those that are won, and those that wait along the first road.
    battles: usize,
    lives: u8,
    /// Null for a run of one road.
    level: Option<u8>,
    /// From 1.
    act: u8,
    gold: u32,
    score: u32,
    team: Vec<Hero>,
}

#[derive(Serialize, JsonSchema)]
struct Hero {
    name: String,
    artefacts: Vec<String>,
    hp: f64,
    max_hp: f64,
}

impl GauntletStanding {
    pub fn of(run: &Gauntlet) -> Self {
        let hero = |hero: joute_fighters::Fighter| Hero {
            artefacts: hero.artefacts().iter().map(|artefact| artefact.name.clone()).collect(),
            hp: hero.hp.points(),
            max_hp: hero.max_hp.points(),
            name: hero.name,
        };
        Self {
            seed: run.seed,
            phase: run.phase(),
            cleared: run.cleared(),
            battles: run.cleared() + run.battles_ahead().count(),
            lives: run.lives,
            level: run.difficulty.map(Difficulty::number),
            act: run.act().saturating_add(1),
            gold: run.gold,
            score: run.score(),
            team: run.team().into_iter().map(hero).collect(),
        }
    }
}
