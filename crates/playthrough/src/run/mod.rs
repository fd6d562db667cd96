//! A run of the gauntlet, with its battle under way.

mod one_road;
mod stored;

use joute_engine::{Outcome, PerSide, Side};
use joute_fighters::gauntlet::{Gauntlet, Phase, Step};
use serde_json::Value;

use crate::history::History;
use crate::playthrough::Playthrough;
use crate::problem::Problem;
use crate::record::{GAUNTLET, Record};

pub(crate) use stored::VERSION;

pub struct Run {
    pub gauntlet: Gauntlet,
    pub battle: Option<Playthrough>,
}

impl Run {
    pub fn new(gauntlet: Gauntlet) -> Self {
        Self { gauntlet, battle: None }
    }

    pub fn is_over(&self) -> bool {
        self.gauntlet.is_over()
    }

    /// A road that leads to foes starts their battle. No step is taken during one.
    pub fn advance(&mut self, step: Step) -> Option<()> {
        self.battle.is_none().then(|| self.gauntlet.advance(step))??;
        if let (Step::Go(_), Some((game, level, seed))) = (step, self.gauntlet.battle()) {
            let players = PerSide { left: None, right: Some(level) };
            self.battle = Some(Playthrough::Fighters(History::new(game, players, seed)));
        }
        Some(())
    }

    /// From the map, follows the first road up to a battle, with the usual choices on the way.
    pub fn fight(&mut self) -> Option<()> {
        (self.gauntlet.phase() == Phase::Camp).then_some(())?;
        while self.battle.is_none() {
            self.advance(self.gauntlet.usual_step()?)?;
        }
        Some(())
    }

    /// Counts the battle, if it is over.
    pub fn conclude(&mut self) -> Option<()> {
        let Some(battle @ Playthrough::Fighters(history)) = &self.battle else { return None };
        self.gauntlet.conclude(battle.outcome()?, history.battle().state());
        self.battle = None;
        Some(())
    }

    /// A battle of a run that has cost a life can't be taken back.
    pub fn allows_undo(battle: &Playthrough) -> bool {
        battle.outcome().is_none_or(|outcome| outcome == Outcome::Win(Side::Left))
    }

    pub fn record(&self) -> Record<'_> {
        Self::record_of(&self.gauntlet, self.battle.as_ref())
    }

    /// A run of the first release stays in its format, which that release can still open.
    pub fn record_of<'g>(gauntlet: &Gauntlet, battle: Option<&'g Playthrough>) -> Record<'g> {
        let battle = battle.map(|battle| battle.record());
        match gauntlet.difficulty {
            Some(difficulty) => Record::of_gauntlet(&stored::head(gauntlet, difficulty), battle),
            None => Record::of_gauntlet(&one_road::head(gauntlet), battle),
        }
    }

    pub(crate) fn from_document(document: &Value, version: u64) -> Result<Self, Problem> {
        let read = if version == one_road::VERSION { one_road::read } else { stored::read };
        let gauntlet = Some(read(document)?).filter(Gauntlet::is_sound);
        let gauntlet = gauntlet.ok_or_else(|| Problem::damaged(GAUNTLET))?;
        let battle = Some(&document["battle"]).filter(|battle| !battle.is_null());
        let battle = battle.map(History::<joute_fighters::Matchup>::from_document).transpose()?;
        let is_the_pending_one = |battle: &History<joute_fighters::Matchup>| {
            let heroes = battle.game().teams().seats(Side::Left).len();
            gauntlet.battle().is_some() && heroes == gauntlet.heroes.len()
        };
        if !battle.as_ref().is_none_or(is_the_pending_one) {
            return Err(Problem::damaged("battle"));
        }
        Ok(Self { gauntlet, battle: battle.map(Playthrough::Fighters) })
    }
}
