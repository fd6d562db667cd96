//! Rounds of battles, each of which moves the dials to where the model says, ever more precisely.

use joute_engine::{Luck, Stopped};

use super::bench::Bench;
use super::dials::Panel;
use super::model::{Model, log_odds};
use crate::{Band, Control, Rate};

/// The search ends once this many rounds have come no nearer.
const PATIENCE: u32 = 7;
/// Leverages are measured once nobody is further than this from the band, or after a few rounds.
const NEAR: f64 = 0.12;
const GUESSED_ROUNDS: u64 = 6;
/// The quickest round plays this part of the full number of battles.
const QUICKEST: u64 = 32;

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

    pub(super) fn measure(
        &self,
        fighters: &[joute_fighters::Fighter],
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Rates, Stopped> {
        self.each_bench(control, |bench, control| bench.win_rates(fighters, each, seed, control))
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
        rounds: u64,
        control: &mut Control,
    ) -> Result<Trial, Stopped> {
        let study = self.benches[0].study;
        // The search aims far enough inside for another seed to agree.
        let [aim, enough] =
            [3.0, 1.0].map(|margins| study.band.narrowed(margins * study.precision));
        let mut now = Trial { values: self.panel.unturned(), rates, fresh_seed: None };
        if widest_gap(&now.rates, enough) == 0.0 {
            return Ok(now);
        }
        let (full, mut left) = (study.battles_each(), 1.0);
        let (mut best, mut stale) = ((f64::INFINITY, now.clone()), 0);
        let (mut each, mut measured, mut scales) = (0, 0, vec![1.0; self.panel.base.len()]);
        for round in 0..rounds {
            let gap = widest_gap(&now.rates, aim);
            // How many rounds are left is not known, so each takes a share of the progress that is.
            let mut share = |each: u64| {
                let taken = left * 0.4 * each as f64 / full as f64;
                left -= taken;
                taken
            };
            let is_due = if measured == 0 {
                gap < NEAR || round == GUESSED_ROUNDS
            } else {
                measured == 1 && stale == 3
            };
            if is_due {
                let has_skills = self.panel.dials.iter().any(|dial| dial.field.skill().is_some());
                let each = (full * (1 + measured) / if has_skills { 3 } else { 8 }).max(2_000);
                self.leverages = control.part(share(each), |control| {
                    self.each_bench(control, |bench, control| {
                        bench.leverages(self.panel, &now.values, each, control)
                    })
                })?;
                (measured, scales) = (measured + 1, vec![1.0; scales.len()]);
            }
            let model = self.model(&now, &scales);
            let values = model.next(aim, 1.0 / (1.0 + 0.3 * f64::from(stale)));

            // The model errs by a part of its step, and battles need be no more precise than that.
            let foreseen: Vec<_> =
                (0..self.benches.len()).map(|setting| model.foreseen(setting, &values)).collect();
            let step =
                foreseen.iter().flatten().fold(0.0, |most: f64, gain| most.max(gain.abs())) / 4.0;
            let wanted = (full as f64 * (3.0 * study.precision / step.max(1e-9)).powi(2)) as u64;
            let is_out_of_reach = gap > 6.0 * study.precision && step < gap / 2.0;
            each = match wanted.max(each).clamp(full / QUICKEST, full) {
                _ if is_out_of_reach => each.max(full / 8).min(full / 2),
                wanted if wanted > full / 2 => full,
                wanted => wanted,
            };
            let next = control.part(share(each), |control| {
                if each == full {
                    return self.check(values, round + 1, control);
                }
                let rates = self.measure(
                    &self.panel.fighters(&values),
                    each.max(200),
                    study.seed,
                    control,
                )?;
                Ok(Trial { values, rates, fresh_seed: None })
            })?;
            if next.fresh_seed.is_some() && widest_gap(&next.rates, enough) == 0.0 {
                return Ok(next);
            }
            rescale(&mut scales, &foreseen, &now.rates, &next.rates);
            let distance = gaps(&next.rates, enough).map(|gap| gap.powi(4)).sum::<f64>();
            // A coarse round may have been lucky, so it yields to a check that is nearly as good.
            let distance = distance
                + if next.fresh_seed.is_some() { 0.0 } else { (2.0 * study.precision).powi(4) };
            stale = if distance < 0.8 * best.0 || measured == 0 { 0 } else { stale + 1 };
            if distance < best.0 {
                best = (distance, next.clone());
            }
            if stale == PATIENCE {
                break;
            }
            now = next;
        }
        Ok(best.1)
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
