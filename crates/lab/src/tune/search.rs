//! Rounds of battles, each of which moves the dials to where the model says, ever more precisely.
//!
//! Win rates jump wherever a knock-out takes one hit more or less, which no linear model foresees. So
//! once a round has failed, the search takes short steps with a few dials drawn by lot. It keeps those
//! that come nearer, and ever worse ones while none does.

use joute_engine::{Chance, Luck, Stopped};
use joute_fighters::Fighter;

use super::bench::Bench;
use super::dials::Panel;
use super::model::{Model, Stride, log_odds};
use crate::{Band, Control, Rate};

/// Leverages are measured once nobody is further than this from the band, or once guesses fail.
const NEAR: f64 = 0.12;
/// How far dials may move in a round: on guessed leverages, then on measured ones.
const REACH: [f64; 2] = [0.5, 0.25];
/// The quickest round plays this part of the full number of battles, and a short step that part.
const QUICKEST: u64 = 32;
const SHORT: u64 = 10;
/// With fewer battles than this for each fighter, a round would only measure luck.
const FEWEST: u64 = 1_200;
/// After each failure, a step may be this many times worse and still be kept.
const LENIENCE: f64 = 1.2;
/// Leverages are measured again after this many rounds without a new best.
const RELEARN: u32 = 30;

/// It has a row for each setting.
pub(super) type Rates = Vec<Vec<Rate>>;

#[derive(Clone)]
pub(super) struct Trial {
    pub(super) values: Vec<u32>,
    pub(super) rates: Rates,
    /// The seed, if it is one that had no part in choosing these values.
    pub(super) fresh_seed: Option<u64>,
}

pub(super) struct Search<'a> {
    pub(super) panel: &'a Panel,
    pub(super) benches: &'a [Bench],
    /// It has a row for each setting.
    pub(super) leverages: Vec<Vec<f64>>,
}

struct Work {
    /// It counts the battles of each fighter.
    spent: u64,
    left: f64,
}

impl Work {
    /// How many rounds are to come is not known, so each takes a share of the progress that is left.
    fn share(&mut self, each: u64, full: u64) -> f64 {
        let taken = self.left * (0.3 * each as f64 / full as f64).min(0.3);
        (self.spent, self.left) = (self.spent + each, self.left - taken);
        taken
    }
}

fn gaps(rates: &Rates, band: Band) -> impl Iterator<Item = f64> {
    rates.iter().flatten().map(move |rate| band.excess(rate.value()).abs())
}

fn widest_gap(rates: &Rates, band: Band) -> f64 {
    gaps(rates, band).fold(0.0, f64::max)
}

impl<'a> Search<'a> {
    pub(super) fn new(panel: &'a Panel, benches: &'a [Bench]) -> Self {
        let guesses = Vec::from_iter(panel.dials.iter().map(|dial| dial.guess));
        Self { panel, benches, leverages: vec![guesses; benches.len()] }
    }

    fn each_bench<T>(
        &self,
        control: &mut Control,
        work: impl Fn(&Bench, &mut Control) -> Result<T, Stopped>,
    ) -> Result<Vec<T>, Stopped> {
        let effort: f64 = self.benches.iter().map(|bench| bench.study.effort()).sum();
        let done = self.benches.iter().map(|bench| {
            control.part(bench.study.effort() / effort, |control| work(bench, control))
        });
        done.collect()
    }

    fn measure(
        &self,
        fighters: &[Fighter],
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Rates, Stopped> {
        self.each_bench(control, |bench, control| bench.win_rates(fighters, each, seed, control))
    }

    /// Only a roster that is near the band is measured in full, since it may need no change.
    pub(super) fn survey(
        &self,
        fighters: &[Fighter],
        control: &mut Control,
    ) -> Result<Rates, Stopped> {
        let (study, full) = (self.benches[0].study, self.benches[0].study.battles_each());
        let rates = control.part(0.5, |control| {
            self.measure(fighters, (full / SHORT).max(FEWEST.min(full)), study.seed, control)
        })?;
        if widest_gap(&rates, study.band) > 4.0 * study.precision {
            return Ok(rates);
        }
        control.part(0.5, |control| self.measure(fighters, full, study.seed, control))
    }

    /// Measures on a seed of its own, at the full precision.
    pub(super) fn check(
        &self,
        values: Vec<u32>,
        number: u64,
        control: &mut Control,
    ) -> Result<Trial, Stopped> {
        let study = self.benches[0].study;
        let seed = Luck::kernel_key(study.seed, number) >> 32;
        let rates =
            self.measure(&self.panel.fighters(&values), study.battles_each(), seed, control)?;
        Ok(Trial { values, rates, fresh_seed: Some(seed) })
    }

    /// Gives a trial that passed a check, or else the one that came nearest. `rates` are those of
    /// the unturned dials.
    pub(super) fn run(
        &mut self,
        rates: Rates,
        [shared, least]: [u64; 2],
        control: &mut Control,
    ) -> Result<Trial, Stopped> {
        let (study, mut chance) =
            (self.benches[0].study, Luck::imagined(self.benches[0].study.seed, u64::MAX));
        // The search aims far enough inside for another seed to agree.
        let [aim, likely, enough] =
            [3.0, 1.6, 0.8].map(|margins| study.band.narrowed(margins * study.precision));
        let distance = |trial: &Trial| gaps(&trial.rates, likely).map(|gap| gap * gap).sum::<f64>();
        let mut now = Trial { values: self.panel.unturned(), rates, fresh_seed: None };
        if widest_gap(&now.rates, enough) == 0.0 {
            return Ok(now);
        }
        let (full, mut work) = (study.battles_each(), Work { spent: 0, left: 1.0 });
        let (mut best, mut bar) = (now.clone(), distance(&now));
        let (mut is_measured, mut is_rough, mut stale, mut hopeless) = (false, false, 0, 0);
        let mut scales = vec![1.0; self.panel.base.len()];
        let budget = (shared / self.panel.base.len() as u64).max(least) * full;
        while work.spent < budget && stale < 2 * RELEARN && hopeless < 3 {
            if stale == RELEARN
                || (!is_measured && (stale > 0 || widest_gap(&now.rates, aim) < NEAR))
            {
                let has_skills = self.panel.dials.iter().any(|dial| dial.field.skill().is_some());
                let each = (full / if has_skills { 3 } else { 8 }).max(2_000);
                self.leverages = control.part(work.share(each, full), |control| {
                    self.each_bench(control, |bench, control| {
                        bench.leverages(self.panel, &now.values, each, control)
                    })
                })?;
                is_rough = is_measured;
                (is_measured, scales) = (true, vec![1.0; scales.len()]);
            }
            let model = self.model(&now, &scales);
            let mut stride = Stride { aim, reach: REACH[usize::from(is_measured)], held: None };
            if is_rough {
                let is_stuck = stale.is_multiple_of(3) && model.is_stuck(study.band);
                hopeless = if stale == 0 { 0 } else { hopeless + u32::from(is_stuck) };
                let free = 2 + chance.pick(7);
                stride.held =
                    Some(self.panel.dials.iter().map(|_| chance.pick(8) >= free).collect());
                stride.reach /= [1.0, 2.0, 4.0, 8.0][chance.pick(4)];
            }
            let values = model.next(&stride);

            // The model errs by a part of its step, and battles need be no more precise than that.
            let foreseen: Vec<_> =
                (0..self.benches.len()).map(|setting| model.foreseen(setting, &values)).collect();
            let step =
                foreseen.iter().flatten().fold(1e-9, |most: f64, gain| most.max(gain.abs())) / 4.0;
            let wanted = (full as f64 * (3.0 * study.precision / step).powi(2)) as u64;
            let is_close = widest_gap(&now.rates, aim) < 6.0 * study.precision;
            let each = if is_rough { full / SHORT } else { wanted.clamp(full / QUICKEST, full / 3) };
            let each = each.max(FEWEST.min(full));
            let mut next = Trial { values, rates: Rates::new(), fresh_seed: None };
            if is_rough || !is_close || wanted < full / 2 {
                let fighters = self.panel.fighters(&next.values);
                next.rates = control.part(work.share(each, full), |control| {
                    self.measure(&fighters, each, study.seed, control)
                })?;
            }
            // A trial without rates is so near that it goes straight to its check.
            if (is_rough || next.rates.is_empty()) && widest_gap(&next.rates, likely) == 0.0 {
                next = control.part(work.share(full, full), |control| {
                    self.check(next.values, work.spent, control)
                })?;
                if widest_gap(&next.rates, enough) == 0.0 {
                    return Ok(next);
                }
            }

            if !is_rough {
                rescale(&mut scales, &foreseen, &now.rates, &next.rates);
            }
            let is_best = distance(&next) < 0.9 * distance(&best) || distance(&next) == 0.0;
            // While the roster is far off, win rates are too near to 0 or 1 to show progress.
            let is_far = !is_measured && step > 0.05 && work.spent < full / 2;
            is_rough |= is_measured && !is_best;
            stale = if is_best || is_far { 0 } else { stale + 1 };
            if distance(&next) <= distance(&best) {
                best = next.clone();
            }
            bar *= LENIENCE;
            if is_far || distance(&next) <= bar {
                (bar, now) = (distance(&next), next);
            }
        }
        Ok(best)
    }

    fn model<'m>(&'m self, now: &'m Trial, scales: &[f64]) -> Model<'m> {
        let scaled = |row: &Vec<f64>| {
            Vec::from_iter(
                self.panel.dials.iter().zip(row).map(|(dial, own)| own * scales[dial.fighter]),
            )
        };
        let log_odds =
            now.rates.iter().map(|row| row.iter().map(|rate| log_odds(rate.value())).collect());
        Model {
            panel: self.panel,
            values: &now.values,
            log_odds: log_odds.collect(),
            leverages: self.leverages.iter().map(scaled).collect(),
        }
    }
}

/// A fighter that moved more than was foreseen has stronger dials than was thought, and one that
/// moved less has weaker ones. A move that luck could explain teaches little.
fn rescale(scales: &mut [f64], foreseen: &[Vec<f64>], before: &Rates, after: &Rates) {
    for (fighter, scale) in scales.iter_mut().enumerate() {
        let (mut product, mut square) = (0.0, 0.0);
        for ((foreseen, before), after) in foreseen.iter().zip(before).zip(after) {
            let [old, new] = [before[fighter], after[fighter]];
            let noise = 0.002 + 40.0 / old.trials().min(new.trials()).max(1) as f64;
            product += noise + foreseen[fighter] * (log_odds(new.value()) - log_odds(old.value()));
            square += noise + foreseen[fighter].powi(2);
        }
        *scale = (*scale * (product / square).clamp(0.6, 2.0)).clamp(0.25, 8.0);
    }
}
