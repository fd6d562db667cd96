//! One built-in opponent against another, on mirrored teams of fighters.

use std::sync::Arc;
use std::time::Duration;

use joute_engine::{
    Arena, Generator, Level, PerSide, Plan, Side, Tally, Teams, draw_team, simulate,
};
use joute_fighters::{Fighter, Matchup, Rules};

use crate::Control;

/// There must be a fighter, and the size must be that of a team.
pub struct Mirror<'a> {
    pub rules: Arc<Rules>,
    pub fighters: &'a [Fighter],
    pub team_size: usize,
    pub seed: u64,
}

impl Mirror<'_> {
    /// Gives the battles played before any stop, and the left level's mean time for a move.
    pub fn play(
        &self,
        levels: PerSide<Level>,
        battles: u64,
        control: &mut Control,
    ) -> (Tally, Duration) {
        let mirrored = |chance: &mut Generator| {
            let team = draw_team(self.fighters, self.team_size, chance);
            let teams = Teams::new(team.clone(), team).expect("the size was checked");
            Matchup::new(self.rules.clone(), teams, None)
        };
        let arena = Arena::new(mirrored, levels, self.seed).timed_by(control);
        (simulate(&arena, &Plan::of(0..battles), control), arena.time_per_move(Side::Left))
    }
}
