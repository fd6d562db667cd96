//! Fighters from whom many matches are drawn.

use std::sync::Arc;

use joute_engine::{Side, Teams};

use super::{Card, Matchup};
use crate::{Fighter, Rules};

/// It works out once what does not depend on the teams, since the lab sets up a match for each battle.
pub struct Pool {
    rules: Arc<Rules>,
    members: Vec<(Fighter, Card)>,
}

impl Pool {
    /// The fighters must have been read under these `rules`.
    pub fn new(rules: Rules, fighters: &[Fighter]) -> Self {
        // No battle reads a name, which would be copied for each.
        let nameless = |fighter: &Fighter| Fighter { name: String::new(), ..fighter.clone() };
        let members = fighters.iter().map(|own| (nameless(own), Card::new(own, &rules))).collect();
        Self { rules: Arc::new(rules), members }
    }

    /// Fighters are told by their places. Left goes first.
    pub fn matchup(&self, teams: &Teams<usize>) -> Matchup {
        let fighters = teams.map(|_, &member| self.members[member].0.clone());
        let cards = teams.map(|_, &member| self.members[member].1.clone());
        Matchup::seating(self.rules.clone(), fighters, cards, Some(Side::Left))
    }
}
