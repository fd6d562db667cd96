//! The smallest change to a troop's enemies that gives a fight a win rate and a length.
//!
//! Four dials each scale some parameters of all the enemies alike, so that they keep their ranks.
//! Each way to use one or two dials is solved roughly; the cheapest ones are then solved finely,
//! until one meets the goal. Every trial has the same seed, so two differ only by their values.

use std::collections::BTreeMap;

use joute_engine::{Control, Stopped};
use joute_files::Order as _;
use joute_rpgmaker::{Ai, Fight, Id, Param, Project, Setup};

const ROUGH_BATTLES: u64 = 256;
const FINE_BATTLES: u64 = 3_000;
/// A dial's notch, and how many there are each way: from a twentieth to twenty times.
const NOTCH: f64 = 1.01;
const NOTCHES: i32 = 301;
const DIALS: [&[Param]; 4] =
    [&[Param::Mhp], &[Param::Atk, Param::Mat], &[Param::Def, Param::Mdf], &[Param::Agi]];
const HEALTH: usize = 0;
const OFFENCE: usize = 1;
const DEFENCE: usize = 2;

type Notches = [i32; DIALS.len()];
/// The parameters of each enemy that may change.
type Values = Vec<[i32; 8]>;

#[derive(Clone, Copy, Debug)]
pub struct Goal {
    /// The party's share of wins.
    pub wins: Option<f64>,
    pub rounds: Option<f64>,
}

impl Goal {
    /// How far a fight is from the goal. Up to 1, it meets it: within 3 points, and a quarter of a
    /// turn or 5 %.
    pub fn miss(self, wins: f64, rounds: f64) -> f64 {
        let by_wins = self.wins.map_or(0.0, |wanted| (wins - wanted).abs() / 0.03);
        let by_rounds =
            self.rounds.map(|wanted| (rounds - wanted).abs() / (0.05 * wanted).max(0.25));
        by_wins.max(by_rounds.unwrap_or(0.0))
    }
}

/// The setup must make a [`Fight`].
pub struct Tuner<'a> {
    pub project: &'a Project,
    pub setup: &'a Setup,
    pub ai: Ai,
    pub goal: Goal,
    pub enemies: Vec<Id>,
    pub locked: &'a [Param],
    pub seed: u64,
}

/// One dial seeks the wins, at each notch of another that seeks the length.
#[derive(Clone, Copy)]
struct Plan {
    for_wins: Option<usize>,
    for_rounds: Option<usize>,
}

struct Search<'a, 'c> {
    tuner: &'a Tuner<'a>,
    control: &'a mut Control<'c>,
    old: Values,
    battles: u64,
    /// The wins and the length that were measured, for a number of battles.
    seen: BTreeMap<(u64, Values), [f64; 2]>,
}

impl Tuner<'_> {
    /// A copy of the project with the values that meet the goal, or else come nearest to it.
    pub fn tune(&self, control: &mut Control) -> Result<Project, Stopped> {
        let old = self.enemies.iter().filter_map(|&id| Some(self.project.enemies.get(id)?.params));
        let (old, seen) = (old.collect(), BTreeMap::new());
        let values = Search { tuner: self, control, old, battles: FINE_BATTLES, seen }.best()?;
        Ok(self.with(&values))
    }

    fn with(&self, values: &Values) -> Project {
        let mut project = self.project.clone();
        for (&id, params) in self.enemies.iter().zip(values) {
            project.enemies.get_mut(id).into_iter().for_each(|enemy| enemy.params = *params);
        }
        project
    }

    fn is_free(&self, dial: usize) -> bool {
        DIALS[dial].iter().any(|param| !self.locked.contains(param))
    }

    fn plans(&self) -> Vec<Plan> {
        let Goal { wins, rounds } = self.goal;
        let alone = |dial| Plan {
            for_wins: wins.map(|_| dial),
            for_rounds: wins.is_none().then_some(dial),
        };
        let mut plans: Vec<_> =
            (0..DIALS.len()).filter(|&dial| self.is_free(dial)).map(alone).collect();
        let pairs = [(OFFENCE, HEALTH), (OFFENCE, DEFENCE)].into_iter();
        let is_wanted = |&(one, other): &(usize, usize)| {
            wins.is_some() && rounds.is_some() && self.is_free(one) && self.is_free(other)
        };
        plans.extend(
            pairs
                .filter(is_wanted)
                .map(|(one, other)| Plan { for_wins: Some(one), for_rounds: Some(other) }),
        );
        plans
    }
}

impl Search<'_, '_> {
    fn best(&mut self) -> Result<Values, Stopped> {
        let mut best = (self.miss(&self.old.clone())?, self.old.clone());
        if best.0 <= 1.0 {
            return Ok(best.1);
        }
        self.battles = ROUGH_BATTLES;
        let (plans, mut rough) = (self.tuner.plans(), Vec::new());
        for (place, &plan) in plans.iter().enumerate() {
            let notches = self.solve(plan, Notches::default())?;
            let values = self.values(notches);
            // So few battles can't tell a near miss from a hit.
            rough.push((self.miss(&values)?.max(3.0), self.cost(&values), plan, notches));
            self.control.report(0.5 * (place + 1) as f64 / plans.len() as f64)?;
        }
        rough.order_by(|a, b| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));

        self.battles = FINE_BATTLES;
        for (place, &(.., plan, start)) in rough.iter().enumerate() {
            let mut notches = self.solve(plan, start)?;
            // One point of attack may jump over the goal, which health can then reach.
            if self.miss(&self.values(notches))? > 1.0
                && self.tuner.is_free(HEALTH)
                && plan.for_wins.is_some()
            {
                notches = self.solve(Plan { for_wins: Some(HEALTH), for_rounds: None }, notches)?;
            }
            let values = self.values(notches);
            let miss = self.miss(&values)?;
            if miss < best.0 {
                best = (miss, values);
            }
            if best.0 <= 1.0 {
                break;
            }
            self.control.report(0.5 + 0.5 * (place + 1) as f64 / plans.len() as f64)?;
        }
        self.pruned(best.1, best.0.max(0.5))
    }

    /// Takes back each change that is not needed, such as the magic of an enemy that casts nothing.
    fn pruned(&mut self, mut values: Values, allowed: f64) -> Result<Values, Stopped> {
        for enemy in 0..values.len() {
            for param in (0..Param::ALL.len()).rev() {
                let mut without = values.clone();
                without[enemy][param] = self.old[enemy][param];
                if self.miss(&without)? <= allowed {
                    values = without;
                }
            }
        }
        Ok(values)
    }

    fn solve(&mut self, plan: Plan, start: Notches) -> Result<Notches, Stopped> {
        let Goal { wins, rounds } = self.tuner.goal;
        let for_wins = |search: &mut Self, notches| match plan.for_wins.zip(wins) {
            Some((dial, wanted)) => turned(notches, dial, |notches| {
                Ok(search.measure(&search.values(notches))?[0] - wanted)
            }),
            None => Ok(notches),
        };
        let mut near = start;
        if let Some((dial, wanted)) = plan.for_rounds.zip(rounds) {
            let found = turned(start, dial, |notches| {
                near[dial] = notches[dial];
                near = for_wins(self, near)?;
                Ok(wanted - self.measure(&self.values(near))?[1])
            })?;
            near[dial] = found[dial];
        }
        for_wins(self, near)
    }

    fn values(&self, notches: Notches) -> Values {
        let mut values = self.old.clone();
        for (params, notch) in DIALS.into_iter().zip(notches) {
            let factor = NOTCH.powi(notch);
            for &param in params.iter().filter(|param| !self.tuner.locked.contains(param)) {
                // The editors take no more than this.
                let most = if param == Param::Mhp { 999_999 } else { 999 };
                for value in values.iter_mut().map(|own| &mut own[param as usize]) {
                    let scaled = (f64::from(*value) * factor).round() as i32;
                    *value = scaled.clamp(1.min(*value), most.max(*value));
                }
            }
        }
        values
    }

    /// Halving a value costs as much as doubling it.
    fn cost(&self, values: &Values) -> f64 {
        let pairs = values.iter().flatten().zip(self.old.iter().flatten());
        pairs
            .map(|(&new, &old)| f64::from(new.abs_diff(old)) / f64::from(new.min(old).max(1)))
            .sum()
    }

    fn miss(&mut self, values: &Values) -> Result<f64, Stopped> {
        self.measure(values).map(|[wins, rounds]| self.tuner.goal.miss(wins, rounds))
    }

    fn measure(&mut self, values: &Values) -> Result<[f64; 2], Stopped> {
        let (key, Tuner { setup, ai, seed, .. }) = ((self.battles, values.clone()), self.tuner);
        if let Some(&known) = self.seen.get(&key) {
            return Ok(known);
        }
        let fight =
            Fight::new(&self.tuner.with(values), setup).expect("no value makes a fight impossible");
        let summary =
            self.control.part(0.0, |control| fight.simulate(*ai, *seed, 0..key.0, control))?;
        Ok(*self.seen.entry(key).or_insert([summary.win_rate(), summary.mean_rounds()]))
    }
}

/// Turns one dial to where `excess` is nearest to 0. Above 0, it asks for stronger enemies.
fn turned(
    start: Notches,
    dial: usize,
    mut excess: impl FnMut(Notches) -> Result<f64, Stopped>,
) -> Result<Notches, Stopped> {
    let at = |notch| std::array::from_fn(|own| if own == dial { notch } else { start[own] });
    let mut near = (start[dial], excess(start)?);
    let (mut far, mut step) = (near, if near.1 > 0.0 { 4 } else { -4 });
    while far.1 * near.1 > 0.0 {
        let next = (far.0 + step).clamp(-NOTCHES, NOTCHES);
        if next == far.0 {
            return Ok(at(next));
        }
        (near, far, step) = (far, (next, excess(at(next))?), 2 * step);
    }
    while near.0.abs_diff(far.0) > 1 {
        let middle = near.0.midpoint(far.0);
        let found = (middle, excess(at(middle))?);
        *if found.1 * near.1 > 0.0 { &mut near } else { &mut far } = found;
    }
    Ok(at(if far.1.abs() < near.1.abs() { far.0 } else { near.0 }))
}
