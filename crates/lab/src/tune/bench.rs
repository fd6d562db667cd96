//! The battles that tuning plays: for win rates, and for what each dial is worth.

use std::mem::replace;

use joute_engine::{Chance, Luck, Silence, Stopped};
use joute_fighters::{Fighter, Pool, Rules};

use super::dials::{Dial, Panel};
use super::model::log_odds;
use crate::study::{Lottery, play};
use crate::{Control, Problem, Rate, Standing, Study};

/// One setting's battles. Those of one seed have the same teams and dice whatever the numbers, so
/// that luck mostly cancels between two rosters.
pub(super) struct Bench {
    rules: Rules,
    lottery: Lottery,
    pub(super) study: Study,
}

impl Bench {
    pub(super) fn new(rules: &Rules, names: &[String], study: Study) -> Result<Self, Problem> {
        Ok(Self { rules: rules.clone(), lottery: Lottery::new(names, &study)?, study })
    }

    pub(super) fn standing(&self, win_rates: Vec<Rate>, is_asked: bool) -> Standing {
        Standing { study: self.study, team_size: self.lottery.team_size, is_asked, win_rates }
    }

    pub(super) fn win_rates(
        &self,
        fighters: &[Fighter],
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Vec<Rate>, Stopped> {
        let alone: Vec<_> = fighters.iter().map(|fighter| vec![fighter.clone()]).collect();
        Ok(self.play(&alone, each, seed, control)?.concat())
    }

    /// Each fighter fights as any of its variants, by lot. This gives the wins of each.
    fn play(
        &self,
        variants: &[Vec<Fighter>],
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Vec<Vec<Rate>>, Stopped> {
        let blank: Vec<_> = variants.iter().map(|own| vec![Rate::default(); own.len()]).collect();
        let (pool, stop) = (Pool::new(self.rules.clone(), &variants.concat()), control.stop_flag());
        let firsts = variants.iter().scan(0, |next, own| Some(replace(next, *next + own.len())));
        let firsts: Vec<_> = firsts.collect();
        control.count(self.lottery.battles(each), &blank, |wins, number| {
            let mut chance = Luck::imagined(seed, number);
            let teams =
                self.lottery.draw(&mut chance).map(|_, &at| (at, chance.pick(variants[at].len())));
            let game = pool.matchup(&teams.map(|_, &(at, variant)| firsts[at] + variant));
            let (outcome, _) =
                play(&game, self.study.level, Luck::new(seed, number), stop, &mut Silence);
            for seat in teams.everyone() {
                wins[teams[seat].0][teams[seat].1].add_result(outcome, teams.side_of(seat));
            }
        })
    }

    /// Gives the log-odds that one unit of each dial gains.
    ///
    /// All of a fighter's dials are nudged at once, up or down by the rows of a Hadamard matrix. Any
    /// two then agree in half of its variants, so every battle tells of every dial.
    pub(super) fn leverages(
        &self,
        panel: &Panel,
        values: &[u32],
        each: u64,
        control: &mut Control,
    ) -> Result<Vec<f64>, Stopped> {
        let (dials, fighters) = (&panel.dials, panel.fighters(values));
        let first = |fighter| dials.partition_point(|dial| dial.fighter < fighter);
        let is_up = |at: usize, variant: usize| {
            ((at + 1 - first(dials[at].fighter)) & variant).count_ones().is_multiple_of(2)
        };
        let variants_of = |(fighter, own): (usize, &Fighter)| {
            let places = first(fighter)..first(fighter + 1);
            let variant = |variant| {
                let mut nudged = own.clone();
                for at in places.clone() {
                    let value = nudges(&dials[at], values[at])[usize::from(is_up(at, variant))];
                    dials[at].turn(&panel.base[fighter], &mut nudged, value);
                }
                nudged
            };
            Vec::from_iter((0..(places.len() + 1).next_power_of_two()).map(variant))
        };
        let variants: Vec<_> = fighters.iter().enumerate().map(variants_of).collect();
        let wins = self.play(&variants, each, self.study.seed, control)?;
        let leverage = |(at, dial): (usize, &Dial)| {
            let mut halves = [Rate::default(); 2];
            for (variant, rate) in wins[dial.fighter].iter().enumerate() {
                joute_engine::Counts::merge(&mut halves[usize::from(is_up(at, variant))], rate);
            }
            let [down, up] = nudges(dial, values[at]).map(|value| dial.position(value));
            let variance = |rate: Rate| {
                1.0 / (rate.trials() as f64 * rate.value() * (1.0 - rate.value())).max(0.1)
            };
            let error = (variance(halves[0]) + variance(halves[1])).sqrt() / (up - down);
            weighed(
                dial.guess,
                (log_odds(halves[1].value()) - log_odds(halves[0].value())) / (up - down),
                error,
            )
        };
        Ok(dials.iter().enumerate().map(leverage).collect())
    }
}

/// A skill counts for less than a stat, and so is nudged further.
fn nudges(dial: &Dial, value: u32) -> [u32; 2] {
    let share = if dial.field.skill().is_some() { 5 } else { 8 };
    let step = (value / share).max(1);
    [(value - step).max(1), value + step]
}

/// A measure that stands out of its `error` counts for more than the guess. What is lost in the noise,
/// and was not expected, is taken to be nothing.
fn weighed(guess: f64, measured: f64, error: f64) -> f64 {
    if measured.abs() < 2.5 * error && (guess == 0.0 || error < guess / 2.5) {
        return 0.0;
    }
    let trust = 1.0 / (1.0 + (error / (0.5 + guess / 2.0)).powi(2));
    trust * measured + (1.0 - trust) * guess
}
