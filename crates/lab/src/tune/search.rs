//! The search for each fighter's push.
//!
//! Changes are logarithms of ratios, and pushes are in log-odds of winning, in which a stat's effect
//! is close to linear.

use std::sync::Arc;

use joute_engine::{Chance, Luck, Silence, Stopped};
use joute_fighters::{Fighter, Hp, Rules, fields};

use crate::roster_file::matchup;
use crate::study::{Lottery, play};
use crate::{Band, Control, Field, Rate, Study};

/// The search moves health, offence and defence.
const STATS: usize = 3;
type PerStat = [f64; STATS];

/// Each stage's share of the full number of battles, and its most rounds.
const STAGES: [(u64, usize); 4] = [(32, 8), (16, 8), (4, 8), (1, 16)];
/// How far a stat is nudged to measure its leverage.
const NUDGE: f64 = 0.15;
/// The most that a stat is multiplied or divided by is this power of e: about twenty.
const MAX_CHANGE: f64 = 3.0;
/// Below this, a leverage is lost in the noise.
const MIN_LEVERAGE: f64 = 0.15;
/// Everyone moves at once and each gain is the others' loss, so full steps would overshoot.
const PACE: f64 = 0.7;

pub(super) struct Search<'a> {
    rules: Arc<Rules>,
    lottery: &'a Lottery,
    study: &'a Study,
    base: Vec<Fighter>,
    /// For each fighter, the fields that each of those may move.
    fields: Vec<[Vec<Field>; STATS]>,
}

/// One number that the search moves.
#[derive(Clone, Copy)]
struct Push {
    amount: f64,
    pace: f64,
    last_step: f64,
}

impl Push {
    const NONE: Self = Self { amount: 0.0, pace: PACE, last_step: 0.0 };

    /// The push moves towards the nearer end of the band, or back to nothing if that is enough.
    fn adjust(&mut self, rate: f64, aim: Band, limit: f64) {
        let to_reach = |end| (log_odds(end) - log_odds(rate)).clamp(-1.0, 1.0) * self.pace;
        let [least, most] = [aim.low, aim.high].map(|end| self.amount + to_reach(end));
        let step = 0_f64.clamp(least, most).clamp(-limit, limit) - self.amount;
        // Win rates jump where a hit starts to fell, so a push that turns back slows down.
        let turns_back = step * self.last_step < 0.0;
        self.pace = if turns_back { self.pace * 0.6 } else { (self.pace * 1.2).min(PACE) };
        (self.amount, self.last_step) = (self.amount + step, step);
    }
}

fn log_odds(rate: f64) -> f64 {
    let rate = rate.clamp(0.005, 0.995);
    (rate / (1.0 - rate)).ln()
}

impl<'a> Search<'a> {
    pub(super) fn new(
        rules: &'a Rules,
        lottery: &'a Lottery,
        study: &'a Study,
        base: Vec<Fighter>,
        is_free: impl Fn(usize, Field) -> bool,
    ) -> Self {
        let movable = |(at, fighter): (usize, &Fighter)| {
            let mut offence: Vec<_> =
                fighter.offence(rules).into_iter().map(Field::of_stat).collect();
            if offence.is_empty() {
                offence.push(Field::Attack);
            }
            offence.retain(|&field| field != Field::Defense);
            let mut fields = [vec![Field::Hp], offence, vec![Field::Defense]];
            // No ratio moves a zero.
            fields
                .iter_mut()
                .for_each(|own| own.retain(|&it| is_free(at, it) && it.get(fighter) > 0));
            fields
        };
        let (rules, fields) =
            (Arc::new(rules.clone()), base.iter().enumerate().map(movable).collect());
        Self { rules, lottery, study, fields, base }
    }

    /// The roster that came nearest to the band.
    pub(super) fn run(&self, control: &mut Control) -> Result<Vec<Fighter>, Stopped> {
        let Study { band, precision, seed, .. } = *self.study;
        // The search aims far enough inside for another seed to agree.
        let (aim, enough) = (band.narrowed(2.4 * precision), band.narrowed(1.6 * precision));
        let (mut pushes, mut directions) = (vec![Push::NONE; self.base.len()], Vec::new());
        let (mut fighters, mut best) = (self.base.clone(), (f64::INFINITY, self.base.clone()));
        let work: f64 =
            STAGES.iter().map(|&(divisor, rounds)| rounds as f64 / divisor as f64).sum();

        for (stage, (divisor, rounds)) in STAGES.into_iter().enumerate() {
            let each = (self.study.battles_each() / divisor).max(200);
            // The directions are measured again once the roster is near its balance.
            if stage < 2 {
                directions = control.part(0.04, |control| self.directions(&fighters, control))?;
            }
            pushes.iter_mut().for_each(|push| *push = Push { amount: push.amount, ..Push::NONE });
            for _ in 0..rounds {
                fighters = self.pushed(&pushes, &directions);
                let share = 0.92 / (work * divisor as f64);
                let rates = control
                    .part(share, |control| self.win_rates(&fighters, each, seed, control))?;
                if divisor == 1 {
                    let gaps = rates.iter().map(|rate| enough.excess(rate.value()).abs());
                    let gap = gaps.map(|gap| gap.powi(4)).sum();
                    if gap < best.0 {
                        best = (gap, fighters.clone());
                    }
                    if gap == 0.0 {
                        return Ok(best.1);
                    }
                }
                for ((push, rate), direction) in pushes.iter_mut().zip(&rates).zip(&directions) {
                    let longest = direction.iter().copied().fold(0.0, f64::max);
                    let limit = if longest > 0.0 { MAX_CHANGE / longest } else { MAX_CHANGE };
                    push.adjust(rate.value(), aim, limit);
                }
            }
        }
        Ok(best.1)
    }

    fn pushed(&self, pushes: &[Push], directions: &[PerStat]) -> Vec<Fighter> {
        // A fighter who can't be changed is pushed by moving all the others the other way.
        let is_fixed = |at: &usize| directions[*at] == PerStat::default();
        let fixed = (0..pushes.len()).filter(is_fixed).map(|at| pushes[at].amount);
        let [down, up] =
            fixed.fold([0.0; 2], |[down, up]: [f64; 2], push| [down.min(push), up.max(push)]);
        let each = self.base.iter().zip(pushes).zip(directions).zip(&self.fields);
        each.map(|(((fighter, push), direction), fields)| {
            let change =
                |share: f64| (share * (push.amount - down - up)).clamp(-MAX_CHANGE, MAX_CHANGE);
            changed(fighter, fields, direction.map(change))
        })
        .collect()
    }

    /// For each fighter, the smallest change that gains it one unit of log-odds.
    fn directions(
        &self,
        fighters: &[Fighter],
        control: &mut Control,
    ) -> Result<Vec<PerStat>, Stopped> {
        let each = (self.study.battles_each() / 4).max(2_000);
        let nudged = self.battles(fighters, NUDGE, each, self.study.seed, control)?;
        let leverage =
            |[down, up]: [Rate; 2]| (log_odds(up.value()) - log_odds(down.value())) / (2.0 * NUDGE);
        let own: Vec<PerStat> = nudged.iter().map(|(_, stats)| stats.map(leverage)).collect();
        let usual = |stat: usize| own.iter().map(|own| own[stat]).sum::<f64>() / own.len() as f64;
        let usual: PerStat = std::array::from_fn(usual);
        let direction = |at: usize| {
            // One fighter's own figure is noisy, and the roster's is not quite its own.
            let leverages: PerStat = std::array::from_fn(|stat| {
                let blend = ((own[at][stat] + usual[stat]) / 2.0).max(MIN_LEVERAGE);
                if self.fields[at][stat].is_empty() { 0.0 } else { blend }
            });
            let square: f64 = leverages.iter().map(|leverage| leverage * leverage).sum();
            leverages.map(|leverage| if square > 0.0 { leverage / square } else { 0.0 })
        };
        Ok((0..fighters.len()).map(direction).collect())
    }

    pub(super) fn win_rates(
        &self,
        fighters: &[Fighter],
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Vec<Rate>, Stopped> {
        let counts = self.battles(fighters, 0.0, each, seed, control)?;
        Ok(counts.into_iter().map(|(wins, _)| wins).collect())
    }

    /// Each fighter's wins: in all, and with each stat nudged down and up.
    fn battles(
        &self,
        fighters: &[Fighter],
        nudge: f64,
        each: u64,
        seed: u64,
        control: &mut Control,
    ) -> Result<Vec<(Rate, Nudged)>, Stopped> {
        let is_up = |signs: usize, stat: usize| signs >> stat & 1;
        let variant = |fighter, fields, signs| {
            changed(
                fighter,
                fields,
                std::array::from_fn(|stat| [-nudge, nudge][is_up(signs, stat)]),
            )
        };
        let variants: Vec<[Fighter; 1 << STATS]> = fighters
            .iter()
            .zip(&self.fields)
            .map(|(fighter, fields)| std::array::from_fn(|signs| variant(fighter, fields, signs)))
            .collect();
        let (blank, stop) =
            (vec![<(Rate, Nudged)>::default(); fighters.len()], control.stop_flag());
        control.count(self.lottery.battles(each), &blank, |counts, number| {
            let mut chance = Luck::imagined(seed, number);
            let teams = self.lottery.draw(&mut chance).map(|_, &at| (at, chance.pick(1 << STATS)));
            let game =
                matchup(&self.rules, teams.map(|_, &(at, signs)| variants[at][signs].clone()));
            let (outcome, _) =
                play(&game, self.study.level, Luck::new(seed, number), stop, &mut Silence);
            for seat in teams.everyone() {
                let ((at, signs), side) = (teams[seat], teams.side_of(seat));
                let (wins, nudged) = &mut counts[at];
                wins.add_result(outcome, side);
                for (stat, rates) in nudged.iter_mut().enumerate() {
                    rates[is_up(signs, stat)].add_result(outcome, side);
                }
            }
        })
    }
}

type Nudged = [[Rate; 2]; STATS];

fn changed(fighter: &Fighter, fields: &[Vec<Field>; STATS], changes: PerStat) -> Fighter {
    let mut changed = fighter.clone();
    for (fields, change) in fields.iter().zip(changes) {
        let scaled = |field: Field| scaled(field.get(fighter), change);
        for &field in fields {
            if field == Field::Hp {
                changed.max_hp = Hp::whole(scaled(Field::MaxHp));
                changed.hp = Hp::whole(scaled(field)).min(changed.max_hp);
            } else {
                field.set(&mut changed, scaled(field));
            }
        }
    }
    changed
}

/// Rounds to three digits, as a designer would. A change too small to matter is dropped.
fn scaled(value: u32, change: f64) -> u32 {
    if change.abs() < 0.002 || value == 0 {
        return value;
    }
    let exact = f64::from(value) * change.exp();
    let unit = 10_f64.powf(exact.log10().floor() - 2.0).max(1.0);
    (((exact / unit).round() * unit) as u32).clamp(1, fields::HP.max)
}
