//! How a roster is put to the test: random teams, played by one of the built-in opponents.

use std::sync::atomic::{AtomicBool, Ordering};

use joute_engine::{
    Battle, Chance, Game, Level, Log, Luck, MAX_TEAM, Next, Opponents, Outcome, Policy, Silence,
    Teams, Z_95,
};
use joute_files::Order as _;
use joute_files::{excerpt, fold, parse_hundredths};

use crate::Problem;

/// A roster's size is limited because the counts of pairs grow with its square.
pub const MAX_ROSTER: usize = 1_000;
const USUAL_TEAM: usize = 3;
/// This precision is enough for what is only a check or a proposal.
pub(crate) const COARSE: f64 = 0.015;

/// The win rates that count as balanced, from 0 to 1. It always holds one half.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Band {
    pub low: f64,
    pub high: f64,
}

impl Default for Band {
    fn default() -> Self {
        Self { low: 0.45, high: 0.55 }
    }
}

impl Band {
    /// Reads two percentages, such as `45..55`.
    pub fn parse(text: &str) -> Result<Self, Problem> {
        let share = |text: &str| {
            let hundredths = parse_hundredths(text.trim().trim_end_matches('%'), 100).ok()?;
            Some(f64::from(hundredths) / 10_000.0)
        };
        let ends = text.split_once("..").or_else(|| text.split_once(['-', '–']));
        let band = ends.and_then(|(low, high)| Some(Self { low: share(low)?, high: share(high)? }));
        band.filter(|band| band.is_sound())
            .ok_or_else(|| Problem::NotABand { found: excerpt(text) })
    }

    pub fn is_sound(self) -> bool {
        (0.0..0.5).contains(&self.low) && 0.5 < self.high && self.high <= 1.0
    }

    /// How far above it a rate is; negative below it, and zero within.
    pub fn excess(self, rate: f64) -> f64 {
        rate - rate.clamp(self.low, self.high)
    }

    /// Moves each end in by `margin`, but by no more than half of its way to the middle.
    pub(crate) fn narrowed(self, margin: f64) -> Self {
        Self {
            low: self.low + margin.min((0.5 - self.low) / 2.0),
            high: self.high - margin.min((self.high - 0.5) / 2.0),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Study {
    /// It plays both sides.
    pub level: Level,
    /// Teams are of three unless told, or of as many as the roster can field on both sides.
    pub team_size: Option<usize>,
    /// Each member's 95 % interval is within this of its middle.
    pub precision: f64,
    pub band: Band,
    pub seed: u64,
    /// Each level is tried with each size, the two above included.
    pub other_levels: [Option<Level>; Level::ALL.len()],
    pub other_sizes: [Option<usize>; MAX_TEAM],
}

impl Study {
    pub fn new(seed: u64) -> Self {
        let (level, band, other_levels, other_sizes) = Default::default();
        Self { level, team_size: None, precision: 0.005, band, seed, other_levels, other_sizes }
    }

    /// Gives a study for each level and size that was asked for, its own first.
    pub(crate) fn settings(&self) -> Vec<Self> {
        let (mut settings, alone) = (Vec::new(), Self::new(self.seed));
        for level in [self.level].into_iter().chain(self.other_levels.into_iter().flatten()) {
            for team_size in [self.team_size]
                .into_iter()
                .chain(self.other_sizes.into_iter().filter(Option::is_some))
            {
                let setting =
                    Self { level, team_size, precision: self.precision, band: self.band, ..alone };
                settings.extend((!settings.contains(&setting)).then_some(setting));
            }
        }
        settings
    }

    /// A simple AI neglects skills that are worth using, so `hard` is asked too, more coarsely.
    pub(crate) fn second_opinion(&self) -> Option<Self> {
        let settings = self.settings();
        let precision = (3.0 * self.precision).min(COARSE).max(self.precision);
        let is_simple = |own: &Self| matches!(own.level, Level::Random | Level::Normal);
        settings.iter().all(is_simple).then(|| Self {
            level: Level::Hard,
            precision,
            ..settings[0]
        })
    }

    /// How long it should take, beside another study of the same roster.
    pub(crate) fn effort(&self) -> f64 {
        self.battles_each() as f64 * [1.0, 1.0, 6.0, 100_000.0][self.level as usize]
    }

    /// Members are drawn by lot, so each gets five standard deviations more battles than the
    /// precision takes. The count is rounded up to two digits.
    pub(crate) fn battles_each(&self) -> u64 {
        let needed = (Z_95 / (2.0 * self.precision)).powi(2);
        let battles = (needed + 5.0 * needed.sqrt()).ceil() as u64;
        battles.next_multiple_of(10_u64.pow(battles.max(10).ilog10() - 1))
    }
}

/// Draws two teams in which nobody appears twice.
pub(crate) struct Lottery {
    /// Members are sorted by name, so that moving a member in its file changes no battle.
    order: Vec<usize>,
    pub(crate) team_size: usize,
}

impl Lottery {
    pub(crate) fn new(names: &[String], study: &Study) -> Result<Self, Problem> {
        let count = names.len();
        let team_size = study.team_size.unwrap_or((count / 2).clamp(1, USUAL_TEAM));
        if count < 2 * team_size {
            return Err(Problem::RosterTooSmall { count, needed: 2 * team_size });
        }
        if count > MAX_ROSTER {
            return Err(Problem::RosterTooLarge { count, limit: MAX_ROSTER });
        }
        let mut order: Vec<usize> = (0..count).collect();
        order.order_by_key(|&member| fold(&names[member]));
        Ok(Self { order, team_size })
    }

    /// Gives the number of battles in which each member fights about `each` times.
    pub(crate) fn battles(&self, each: u64) -> u64 {
        (each * self.order.len() as u64).div_ceil(2 * self.team_size as u64)
    }

    pub(crate) fn draw(&self, chance: &mut impl Chance) -> Teams<usize> {
        let mut drawn = Vec::with_capacity(2 * self.team_size);
        while drawn.len() < 2 * self.team_size {
            let member = self.order[chance.pick(self.order.len())];
            if !drawn.contains(&member) {
                drawn.push(member);
            }
        }
        let right = drawn.split_off(self.team_size);
        Teams::new(drawn, right).expect("a study's teams have a legal size")
    }
}

/// A log that also sees each position in which a move is chosen.
pub(crate) trait Observer<G: Game>: Log<G::Event> {
    fn see(&mut self, _game: &G, _state: &G::State) {}
}

impl<G: Game> Observer<G> for Silence {}

/// Plays a battle to its end. Once `stop` is set, the answer means nothing.
pub(crate) fn play<G: Opponents>(
    game: &G,
    level: Level,
    mut luck: Luck,
    stop: &AtomicBool,
    observer: &mut impl Observer<G>,
) -> (Outcome, Battle<G::State>) {
    let mut battle = Battle::start(game, &mut luck.dice, observer);
    loop {
        match battle.next() {
            Next::End(ending) => return (ending.outcome(), battle),
            Next::Turn(_) if stop.load(Ordering::Relaxed) => return (Outcome::Draw, battle),
            Next::Turn(_) => observer.see(game, battle.state()),
        }
        let chosen = level.choose_until(game, battle.state(), &mut luck.choices, stop);
        battle.play(game, chosen, &mut luck.dice, observer);
    }
}
