//! What stands between a fighter and the band.

use joute_engine::Stopped;

use super::search::{Search, Trial};
use crate::{Control, Field, Rate};

/// Only the furthest few are looked into, since a threshold takes battles to find.
pub(super) const MOST_EXPLAINED: usize = 4;
/// A dial this near to a limit, or to the next fighter's value, has no more to give.
const SLACK: f64 = 0.02;

#[derive(Clone, Debug, PartialEq)]
pub enum Obstacle {
    /// Nothing that may be turned has any effect on it.
    Locked,
    /// Two settings, by their places, judge it further apart than the band is wide.
    Settings([usize; 2]),
    /// Its numbers that count have changed as much as they may.
    MaxChange,
    /// It would have to pass this other fighter in this stat.
    Rank(Field, usize),
    /// Between two near values of one number, its win rate jumps: a knock-out takes a hit more or less.
    Threshold(Field, [(u32, Rate); 2]),
    Unknown,
}

impl Obstacle {
    /// JSON names the obstacle by this code.
    pub fn code(&self) -> &'static str {
        match self {
            Self::Locked => "locked",
            Self::Settings(_) => "settings",
            Self::MaxChange => "max_change",
            Self::Rank(..) => "rank",
            Self::Threshold(..) => "threshold",
            Self::Unknown => "unknown",
        }
    }
}

impl Search<'_> {
    pub(super) fn obstacle(
        &self,
        trial: &Trial,
        fighter: usize,
        control: &mut Control,
    ) -> Result<Obstacle, Stopped> {
        let (band, dials) = (self.benches[0].study.band, &self.panel.dials);
        let rate = |setting: &usize| trial.rates[*setting][fighter].value();
        let extreme = |key: &dyn Fn(&usize) -> f64| {
            (0..self.benches.len())
                .max_by(|one, other| key(one).total_cmp(&key(other)))
                .unwrap_or(0)
        };
        let (best, worst) = (extreme(&rate), extreme(&|at| -rate(at)));
        if rate(&best) - rate(&worst) > 0.9 * (band.high - band.low) {
            return Ok(Obstacle::Settings([best, worst]));
        }
        let setting = extreme(&|at| band.excess(rate(at)).abs());
        // A dial that pulls is above 0 if its number must rise.
        let pull =
            |at: &usize| self.leverages[setting][*at] * -band.excess(rate(&setting)).signum();
        let own = Vec::from_iter(
            (0..dials.len()).filter(|at| dials[*at].fighter == fighter && pull(at) != 0.0),
        );
        let strongest = |among: &[usize]| {
            among.iter().copied().max_by(|one, other| pull(one).abs().total_cmp(&pull(other).abs()))
        };
        let Some(first) = strongest(&own) else { return Ok(Obstacle::Locked) };

        let is_near = |at: usize, other: u32| {
            (dials[at].position(trial.values[at]) - dials[at].position(other)).abs() < SLACK
                || trial.values[at].abs_diff(other) <= 1
        };
        let limit = |at: &usize| dials[*at].range[usize::from(pull(at) > 0.0)];
        let neighbour = |at: &usize| {
            let mut ranks = self.panel.ranks.iter().filter(|_| self.panel.keeps_ranks);
            ranks.find_map(|rank| {
                let side = rank.ends.iter().position(|end| end.2 == Some(*at))?;
                let (other, base, dial) = rank.ends[1 - side];
                let is_ahead = rank.is_tie() || (side == 0) == (pull(at) > 0.0);
                (is_ahead && is_near(*at, dial.map_or(base, |own| trial.values[own])))
                    .then_some((rank.field, other))
            })
        };
        let counts = |at: &&usize| pull(at).abs() > pull(&first).abs() / 4.0;
        let free = Vec::from_iter(
            own.iter()
                .filter(counts)
                .copied()
                .filter(|at| !is_near(*at, limit(at)) && neighbour(at).is_none()),
        );
        match (strongest(&free), own.iter().find_map(neighbour)) {
            (Some(dial), _) => self.threshold(trial, setting, dial, limit(&dial), control),
            (None, Some((field, other))) => Ok(Obstacle::Rank(field, other)),
            (None, None) => Ok(Obstacle::MaxChange),
        }
    }

    /// Turns one dial towards `limit`, and closes in on where the win rate changes most.
    fn threshold(
        &self,
        trial: &Trial,
        setting: usize,
        at: usize,
        limit: u32,
        control: &mut Control,
    ) -> Result<Obstacle, Stopped> {
        let (bench, dial, start) =
            (&self.benches[setting], &self.panel.dials[at], trial.values[at]);
        let mut tried = |value: u32| {
            let mut values = trial.values.clone();
            values[at] = value;
            let (fighters, each) =
                (self.panel.fighters(&values), (bench.study.battles_each() / 16).max(1_000));
            let rates = control
                .part(0.1, |control| bench.win_rates(&fighters, each, bench.study.seed, control))?;
            Ok::<_, Stopped>((value, rates[dial.fighter]))
        };
        let end = limit.clamp(start - start / 5, start + start.div_ceil(4));
        let [mut low, mut high] = [tried(start.min(end))?, tried(start.max(end))?];
        let jump = |one: (u32, Rate), other: (u32, Rate)| (one.1.value() - other.1.value()).abs();
        while high.0 - low.0 > (low.0 / 200).max(1) {
            let middle = tried(low.0.midpoint(high.0))?;
            if jump(low, middle) > jump(middle, high) { high = middle } else { low = middle }
        }
        let band = bench.study.band;
        Ok(if jump(low, high) > (band.high - band.low) / 2.0 {
            Obstacle::Threshold(dial.field, [low, high])
        } else {
            Obstacle::Unknown
        })
    }
}
