//! A new battle or gauntlet.

use joute_engine::{Generator, Level, PerSide, Side, Teams};
use joute_fighters::gauntlet::HEROES;
use joute_playthrough::{History, Playthrough, Saved};

use super::{LevelNumber, SCORES_FOLDER};
use crate::fighters::{Fighters, FightersFiles};
use crate::lineup::{Lineup, Names, teams};
use crate::values::{File, Seed};
use crate::{Context, Problem, Result, at, request, warriors, words};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameKind {
    #[default]
    Fighters,
    Warriors,
    Gauntlet,
}

/// None is a person.
#[derive(Clone, Copy, Debug)]
pub struct Player(pub Option<Level>);

words!(
    GameKind,
    "NAME",
    [
        ("fighters", GameKind::Fighters),
        ("warriors", GameKind::Warriors),
        ("gauntlet", GameKind::Gauntlet)
    ]
);
words!(
    Player,
    "LEVEL",
    [&Level::ALL.map(|level| (level.id(), Player(Some(level))))[..], &[("human", Player(None))]]
        .concat()
);

request! {
    /// A team that is left out is drawn.
    pub struct NewGame {
        game: Option<GameKind>,
        roster: Option<File>,
        left: Option<Names>,
        right: Option<Names>,
        /// All of a gauntlet's heroes; `left` may name only some.
        team: Option<Names>,
        /// A gauntlet's, once a win has opened it.
        level: Option<LevelNumber>,
        left_ai: Option<Player>,
        right_ai: Option<Player>,
        first: Option<Side>,
        duel: bool,
        files: FightersFiles,
        seed: Option<Seed>,
    }
}

/// A game whose files are read, and whose teams may still be picked on a screen.
pub struct Setup<L: Lineup> {
    pub lineup: L,
    pub teams: PerSide<Vec<L::Member>>,
    pub players: PerSide<Option<Level>>,
    pub seed: u64,
    /// It draws the teams that are left out.
    pub chance: Generator,
    /// Its scores say which levels of the gauntlet are open.
    pub scores_folder: String,
    request: NewGame,
}

impl NewGame {
    pub fn start(self, context: &mut Context) -> Result<Saved> {
        match self.game.unwrap_or_default() {
            GameKind::Warriors => self.warriors(context)?.start(),
            _ => self.fighters(context)?.start(context),
        }
    }

    pub fn fighters(self, context: &mut Context) -> Result<Setup<Fighters>> {
        let is_gauntlet = self.game == Some(GameKind::Gauntlet);
        let load = if is_gauntlet { FightersFiles::load_for_gauntlet } else { FightersFiles::load };
        let fighters = load(&self.files, self.roster.as_deref(), context)?;
        let mut setup = self.setup(fighters, context, Fighters::pick)?;
        if let Some(names) = &setup.request.team {
            setup.teams.left = setup.lineup.pick("team", names, context)?;
            setup.check_heroes("team", HEROES)?;
        }
        Ok(setup)
    }

    pub fn warriors(self, context: &mut Context) -> Result<Setup<joute_warriors::Roster>> {
        let roster = warriors::load(self.roster.as_deref(), context)?;
        self.setup(roster, context, warriors::pick)
    }

    fn setup<L: Lineup>(
        self,
        lineup: L,
        context: &Context,
        pick: impl Fn(&L, &str, &Names, &Context) -> Result<Vec<L::Member>>,
    ) -> Result<Setup<L>> {
        let team = |argument, names: &Option<Names>| {
            names
                .as_ref()
                .filter(|names| !names.is_empty())
                .map_or(Ok(Vec::new()), |names| pick(&lineup, argument, names, context))
        };
        let teams = PerSide { left: team("left", &self.left)?, right: team("right", &self.right)? };
        let players = PerSide {
            left: self.left_ai.and_then(|player| player.0),
            right: self.right_ai.map_or(Some(Level::default()), |player| player.0),
        };
        let seed = context.seed(self.seed);
        let (chance, scores_folder) = (Generator::new(!seed), SCORES_FOLDER.to_owned());
        Ok(Setup { lineup, teams, players, seed, chance, scores_folder, request: self })
    }
}

impl<L: Lineup> Setup<L> {
    fn completed(&mut self) -> Result<Teams<L::Member>> {
        teams(self.lineup.completed(self.teams.clone(), &mut self.chance))
    }
}

impl Setup<Fighters> {
    pub fn start(mut self, context: &mut Context) -> Result<Saved> {
        if self.request.game == Some(GameKind::Gauntlet) {
            self.check_heroes("left", 0)?;
            let level = self.request.level;
            return self.gauntlet(level, context);
        }
        let teams = self.completed()?;
        context.tell(self.lineup.warnings_about(&teams));
        let game = joute_fighters::Matchup::new(self.lineup.rules, teams, self.request.first);
        Ok(Saved::Battle(Playthrough::Fighters(History::new(game, self.players, self.seed))))
    }

    fn check_heroes(&self, argument: &str, least: usize) -> Result<()> {
        let size = self.teams.left.len();
        let refusal = || at(argument)(Problem::GauntletTeamSize { count: HEROES, size });
        if (least..=HEROES).contains(&size) { Ok(()) } else { Err(refusal()) }
    }
}

impl Setup<joute_warriors::Roster> {
    pub fn start(mut self) -> Result<Saved> {
        let (teams, NewGame { first, duel, .. }) = (self.completed()?, self.request);
        let game = joute_warriors::Matchup::new(teams, first, warriors::initiative(duel));
        Ok(Saved::Battle(Playthrough::Warriors(History::new(game, self.players, self.seed))))
    }
}
