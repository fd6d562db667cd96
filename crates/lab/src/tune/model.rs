//! The smallest change that a linear model of win rates says is enough.
//!
//! In log-odds, a fighter gains its dials' moves times their leverages, and loses the mean of what
//! the others gain. The change minimises its squares, plus a little of its absolute size so that
//! needless dials stay still, plus penalties for leaving the band and for upsetting a rank. That sum
//! is convex, and accelerated proximal gradient descent (FISTA) finds its minimum.

use super::dials::{Panel, Rank};
use crate::Band;

const STEPS: usize = 1_500;
/// A dial stays still unless it would move by about half of this.
const FRICTION: f64 = 0.04;
const BAND_PENALTY: f64 = 60.0;
const KEPT_RANK: f64 = 400.0;
const PREFERRED_RANK: f64 = 15.0;
/// A short step starts from this share of the change so far, or steps would add up without end.
const KEPT_CHANGE: f64 = 0.85;
/// A dial under this value moves in steps too wide to be left to the last rounding.
const COARSE_VALUES: [u32; 2] = [10, 40];

pub(super) fn log_odds(rate: f64) -> f64 {
    let rate = rate.clamp(0.002, 0.998);
    (rate / (1.0 - rate)).ln()
}

/// It has a row for each setting.
pub(super) struct Model<'a> {
    pub(super) panel: &'a Panel,
    /// The dials stood here when the log-odds were measured.
    pub(super) values: &'a [u32],
    pub(super) log_odds: Vec<Vec<f64>>,
    pub(super) leverages: Vec<Vec<f64>>,
}

/// How the next values are chosen.
pub(super) struct Stride {
    pub(super) aim: Band,
    /// The model is only trusted this far from where it was measured.
    pub(super) reach: f64,
    /// Without these, the change from the old roster is the smallest. With them, the step from here
    /// is, and it leaves the dials that are marked as they are.
    pub(super) held: Option<Vec<bool>>,
}

impl Model<'_> {
    fn positions(&self, values: &[u32]) -> Vec<f64> {
        self.panel.dials.iter().zip(values).map(|(dial, &value)| dial.position(value)).collect()
    }

    /// Gives each fighter's own share, less the mean of the others'.
    fn zero_sum(shares: &mut [f64]) {
        let (total, others) = (shares.iter().sum::<f64>(), shares.len() as f64 - 1.0);
        shares.iter_mut().for_each(|own| *own -= (total - *own) / others);
    }

    fn gains(&self, setting: usize, from: &[f64], to: &[f64]) -> Vec<f64> {
        let mut gains = vec![0.0; self.panel.base.len()];
        for (at, dial) in self.panel.dials.iter().enumerate() {
            gains[dial.fighter] += self.leverages[setting][at] * (to[at] - from[at]);
        }
        Self::zero_sum(&mut gains);
        gains
    }

    /// The log-odds that each fighter should gain in one setting if the dials went to these values.
    pub(super) fn foreseen(&self, setting: usize, values: &[u32]) -> Vec<f64> {
        self.gains(setting, &self.positions(self.values), &self.positions(values))
    }

    pub(super) fn next(&self, Stride { aim, reach, held }: &Stride) -> Vec<u32> {
        let (dials, now) = (&self.panel.dials, self.positions(self.values));
        let within = |at: usize| {
            let [low, high] = dials[at].range.map(|end| dials[at].position(end));
            let reach = if held.as_ref().is_some_and(|held| held[at]) { 0.0 } else { *reach };
            [low.max(now[at] - reach).min(now[at]), high.min(now[at] + reach).max(now[at])]
        };
        let mut bounds: Vec<_> = (0..dials.len()).map(within).collect();
        let kept = if held.is_some() { KEPT_CHANGE } else { 0.0 };
        let rest = Vec::from_iter(now.iter().map(|now| kept * now));
        let mut best = self.solve(*aim, [&now, &rest], &bounds, now.clone());
        for below in COARSE_VALUES {
            let coarse = Vec::from_iter(
                (0..dials.len())
                    .filter(|&at| dials[at].base < below && bounds[at][0] < bounds[at][1]),
            );
            coarse
                .iter()
                .for_each(|&at| bounds[at] = [dials[at].position(dials[at].value(best[at])); 2]);
            if !coarse.is_empty() {
                best = self.solve(*aim, [&now, &rest], &bounds, best);
            }
        }
        let value = |at: usize| {
            if best[at] == now[at] { self.values[at] } else { dials[at].value(best[at]) }
        };
        let mut values: Vec<_> = (0..dials.len()).map(value).collect();
        self.panel.restore_ranks(&mut values);
        values
    }

    /// Whether even a long step with every dial is foreseen to leave someone well outside the band.
    pub(super) fn is_stuck(&self, band: Band) -> bool {
        let held = Some(vec![false; self.values.len()]);
        let values = self.next(&Stride { aim: band, reach: 1.0, held });
        let [low, high] = [band.low - 0.015, band.high + 0.015].map(log_odds);
        self.log_odds.iter().enumerate().any(|(setting, measured)| {
            let gains = self.foreseen(setting, &values);
            gains.iter().zip(measured).any(|(gain, own)| !(low..=high).contains(&(gain + own)))
        })
    }

    fn rank_penalty(&self) -> f64 {
        if self.panel.keeps_ranks { KEPT_RANK } else { PREFERRED_RANK }
    }

    /// Half the gradient of all but the friction.
    fn slope(&self, aim: [f64; 2], [now, rest]: [&[f64]; 2], at: &[f64]) -> Vec<f64> {
        let mut slope: Vec<_> = at.iter().zip(rest).map(|(at, rest)| at - rest).collect();
        for (setting, measured) in self.log_odds.iter().enumerate() {
            let mut excess = self.gains(setting, now, at);
            for (own, measured) in excess.iter_mut().zip(measured) {
                *own += measured;
                *own -= own.clamp(aim[0], aim[1]);
            }
            Self::zero_sum(&mut excess);
            for ((slope, dial), leverage) in
                slope.iter_mut().zip(&self.panel.dials).zip(&self.leverages[setting])
            {
                *slope += BAND_PENALTY * leverage * excess[dial.fighter];
            }
        }
        for rank @ Rank { ends: [low, high], .. } in &self.panel.ranks {
            let room = f64::from(high.1) / f64::from(low.1.max(1));
            let moved = |dial: Option<usize>| dial.map_or(0.0, |own| at[own]);
            // Of a ratio near 1, the logarithm is close to this, which is quicker.
            let overlap = moved(low.2) - moved(high.2) - 0.9 * 2.0 * (room - 1.0) / (room + 1.0);
            let push = self.rank_penalty() * if rank.is_tie() { overlap } else { overlap.max(0.0) };
            low.2.inspect(|&own| slope[own] += push);
            high.2.inspect(|&own| slope[own] -= push);
        }
        slope
    }

    /// No slope changes faster than this.
    fn steepness(&self) -> f64 {
        let (mut squares, mut ranks) =
            (vec![0.0; self.panel.base.len()], vec![0.0; self.panel.dials.len()]);
        for (dial, leverage) in
            self.leverages.iter().flat_map(|row| self.panel.dials.iter().zip(row))
        {
            squares[dial.fighter] += leverage * leverage;
        }
        self.panel
            .ranks
            .iter()
            .flat_map(|rank| rank.ends)
            .filter_map(|end| end.2)
            .for_each(|at| ranks[at] += 2.0);
        let (spread, most) =
            (squares.len() as f64 / (squares.len() as f64 - 1.0), |all: Vec<f64>| {
                all.into_iter().fold(0.0, f64::max)
            });
        1.0 + BAND_PENALTY * spread * spread * most(squares) + self.rank_penalty() * most(ranks)
    }

    /// Dials are drawn towards their `rest`.
    fn solve(
        &self,
        aim: Band,
        [now, rest]: [&[f64]; 2],
        bounds: &[[f64; 2]],
        mut best: Vec<f64>,
    ) -> Vec<f64> {
        let (aim, step, mut ahead) =
            ([aim.low, aim.high].map(log_odds), 1.0 / self.steepness(), best.clone());
        let momentum = (1.0 - step.sqrt()) / (1.0 + step.sqrt());
        for _ in 0..STEPS {
            for (at, slope) in self.slope(aim, [now, rest], &ahead).into_iter().enumerate() {
                let (moved, friction) = (ahead[at] - step * slope, step * FRICTION / 2.0);
                let next = rest[at]
                    .clamp(moved - friction, moved + friction)
                    .clamp(bounds[at][0], bounds[at][1]);
                (ahead[at], best[at]) = (next + momentum * (next - best[at]), next);
            }
        }
        best
    }
}
