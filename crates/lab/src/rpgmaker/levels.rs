//! The levels at which a party beats one troop.

use std::collections::BTreeMap;

use joute_engine::{Control, Counts, Stopped, wilson};
use joute_rpgmaker::{Ai, Fight, Project, Setup, Summary};

const FIRST_BATTLES: u64 = 32;
/// A level is looked at several times as its battles add up, so each look must be strict.
const Z: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct Levels {
    /// The first level at which the party wins half of the battles.
    pub even: Option<u32>,
    /// The first at which it wins nine in ten.
    pub safe: Option<u32>,
    /// `safe`, or else the level that did best among those tried.
    pub shown: u32,
    /// The battles at that level.
    pub summary: Summary,
}

/// One player's battles against one troop, kept by level.
pub(super) struct Ladder<'a> {
    pub(super) project: &'a Project,
    pub(super) setup: &'a Setup,
    pub(super) ai: Ai,
    pub(super) seed: u64,
    /// The most battles at one level.
    pub(super) battles: u64,
    pub(super) highest: u32,
    pub(super) played: BTreeMap<u32, Summary>,
}

/// The setup must be one that has made a fight before.
pub(super) fn at_level(project: &Project, setup: &Setup, level: u32) -> Fight {
    let mut setup = setup.clone();
    setup.party.iter_mut().for_each(|member| member.level = level);
    Fight::new(project, &setup).expect("no level makes a fight impossible")
}

impl Ladder<'_> {
    pub(super) fn levels(&mut self, control: &mut Control) -> Result<Levels, Stopped> {
        let even = self.first(1, 0.5, control)?;
        let safe = even.map(|even| self.first(even, 0.9, control)).transpose()?.flatten();
        let best = self.played.iter().max_by(|a, b| a.1.win_rate().total_cmp(&b.1.win_rate()));
        let shown = safe.or(best.map(|(&level, _)| level)).unwrap_or(1);
        Ok(Levels { even, safe, shown, summary: self.whole(shown, control)? })
    }

    pub(super) fn whole(&mut self, level: u32, control: &mut Control) -> Result<Summary, Stopped> {
        self.play(level, |_| false, control).cloned()
    }

    /// It climbs from `lowest` by growing steps, since a higher level may bring a worse habit.
    fn first(
        &mut self,
        lowest: u32,
        wanted: f64,
        control: &mut Control,
    ) -> Result<Option<u32>, Stopped> {
        let (mut failed, mut reached, mut step) = (lowest - 1, lowest, 1);
        while !self.reaches(reached, wanted, control)? {
            if reached >= self.highest {
                return Ok(None);
            }
            (failed, reached) = (reached, self.highest.min(reached + step));
            step += step.div_ceil(2);
        }
        while reached - failed > 1 {
            let middle = failed.midpoint(reached);
            *if self.reaches(middle, wanted, control)? { &mut reached } else { &mut failed } =
                middle;
        }
        Ok(Some(reached))
    }

    fn reaches(&mut self, level: u32, wanted: f64, control: &mut Control) -> Result<bool, Stopped> {
        let is_clear = |summary: &Summary| {
            let wins = summary.wins.left as f64;
            let [low, high] = wilson(wins, summary.battles() as f64 - wins, Z);
            low >= wanted || high < wanted
        };
        Ok(self.play(level, is_clear, control)?.win_rate() >= wanted)
    }

    fn play(
        &mut self,
        level: u32,
        is_enough: impl Fn(&Summary) -> bool,
        control: &mut Control,
    ) -> Result<&Summary, Stopped> {
        let (summary, mut fight) = (self.played.entry(level).or_default(), None);
        loop {
            let done = summary.battles();
            if done >= self.battles || (done > 0 && is_enough(summary)) {
                return Ok(summary);
            }
            let fight = fight.get_or_insert_with(|| at_level(self.project, self.setup, level));
            let end = (2 * done).max(FIRST_BATTLES).min(self.battles);
            let mut more = fight.simulate(self.ai, self.seed, done..end, control)?;
            more.merge(summary);
            *summary = more;
        }
    }
}
