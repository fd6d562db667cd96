//! A saved game of any kind.

use joute_fighters::Matchup as Fighters;
use joute_warriors::Matchup as Warriors;

use crate::games::Recorded;
use crate::history::History;
use crate::playthrough::Playthrough;
use crate::problem::Problem;
use crate::record::{BATTLE, GAUNTLET, Record, VERSION, parse, part};
use crate::run::Run;

pub enum Saved {
    Battle(Playthrough),
    Gauntlet(Box<Run>),
}

impl Saved {
    pub fn read(text: &str) -> Result<Self, Problem> {
        let document = parse(text).map_err(|error| {
            let is_ours = text.contains(BATTLE) || text.contains(GAUNTLET);
            if is_ours { Problem::BrokenRecord { line: error.line() } } else { Problem::NotARecord }
        })?;
        let format = document["format"]
            .as_str()
            .filter(|format| [BATTLE, GAUNTLET].contains(format))
            .ok_or(Problem::NotARecord)?;
        let known = if format == GAUNTLET { crate::run::VERSION } else { VERSION };
        let version = match part(&document, "version")? {
            0 => return Err(Problem::damaged("version")),
            version if version > known => return Err(Problem::NewerRecord { version, known }),
            version => version,
        };
        Ok(match (format, document["game"].as_str()) {
            (GAUNTLET, _) => Self::Gauntlet(Box::new(Run::from_document(&document, version)?)),
            (_, Some(Fighters::ID)) => {
                Self::Battle(Playthrough::Fighters(History::from_document(&document)?))
            }
            (_, Some(Warriors::ID)) => {
                Self::Battle(Playthrough::Warriors(History::from_document(&document)?))
            }
            _ => return Err(Problem::damaged("game")),
        })
    }

    pub fn record(&self) -> Record<'_> {
        match self {
            Self::Battle(battle) => battle.record(),
            Self::Gauntlet(run) => run.record(),
        }
    }

    /// `fighters`, `warriors` or `gauntlet`, and its seed.
    pub fn kind(&self) -> (&'static str, u64) {
        match self {
            Self::Battle(battle) => (battle.game_id(), battle.seed()),
            Self::Gauntlet(run) => ("gauntlet", run.gauntlet.seed),
        }
    }

    /// Of a gauntlet, the battle under way.
    pub fn battle(&self) -> Option<&Playthrough> {
        match self {
            Self::Battle(battle) => Some(battle),
            Self::Gauntlet(run) => run.battle.as_ref(),
        }
    }

    pub fn battle_mut(&mut self) -> Option<&mut Playthrough> {
        match self {
            Self::Battle(battle) => Some(battle),
            Self::Gauntlet(run) => run.battle.as_mut(),
        }
    }

    pub fn can_undo(&self) -> bool {
        let is_allowed = |battle| matches!(self, Self::Battle(_)) || Run::allows_undo(battle);
        self.battle().is_some_and(|battle| battle.undone().is_some() && is_allowed(battle))
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Battle(battle) => battle.outcome().is_some(),
            Self::Gauntlet(run) => run.is_over(),
        }
    }
}
