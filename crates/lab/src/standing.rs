//! A roster's win rates under one AI and one team size, and where two such settings disagree.

use crate::balance::ranking;
use crate::{Rate, Study};

#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub study: Study,
    pub team_size: usize,
    /// Otherwise it is a second opinion, which fails no check.
    pub is_asked: bool,
    pub win_rates: Vec<Rate>,
}

impl Standing {
    /// Lists the members, the strongest first.
    pub fn ranking(&self) -> Vec<usize> {
        ranking(&self.win_rates)
    }

    /// How far above the band a member is; negative below it, and zero within.
    pub fn excess(&self, member: usize) -> f64 {
        self.study.band.excess(self.win_rates[member].value())
    }

    /// Lists those whose win rate, as measured, is outside the band.
    pub fn outside(&self) -> Vec<usize> {
        self.ranking().into_iter().filter(|&member| self.excess(member) != 0.0).collect()
    }

    /// Lists those whose place against the band is another here than in `first`, by more than luck.
    pub fn disagreements(&self, first: &Self) -> Vec<usize> {
        let side = |standing: &Self, member| standing.excess(member).partial_cmp(&0.0);
        let differs = |&member: &usize| {
            let [[low, high], [least, most]] =
                [self, first].map(|own| own.win_rates[member].interval());
            let is_clear =
                |end| self.study.band.excess(end).partial_cmp(&0.0) != side(first, member);
            // A second opinion is coarse, so all of its interval must disagree.
            side(self, member) != side(first, member)
                && (high < least || most < low)
                && (self.is_asked || (is_clear(low) && is_clear(high)))
        };
        self.ranking().into_iter().filter(differs).collect()
    }
}
