//! The smallest change that brings every fighter within a band, in every setting asked for.
//!
//! 1. Unmistakable typos are mended first, since the rest of the roster should not bend around them.
//! 2. Battles in which each number is nudged up or down give its *leverage*: the win rate gained
//!    for a relative change.
//! 3. A linear model gives the smallest change that should do, and that keeps who is who. Rounds of
//!    battles, each more precise, measure it and ask the model again.
//! 4. The search ends once a roster passes on a seed that had no part in choosing it.

mod bench;
mod dials;
mod limits;
mod locks;
mod model;
mod obstacles;
mod search;

use bench::Bench;
use dials::{CLEARLY, Panel, measure};
use joute_fighters::Fighter;
pub use limits::{Knob, Limits};
pub use locks::Lock;
use obstacles::MOST_EXPLAINED;
pub use obstacles::Obstacle;
use search::Search;

use crate::balance::{Typo, ranking, typos};
use crate::study::COARSE;
use crate::{Control, Field, Halt, Rate, RosterFile, Standing, Study};

/// A search may play the battles of this many whole measures, shared among the fighters, and at
/// least of that many. A small roster has few teams, and so the roughest win rates.
const BUDGET: [u64; 2] = [300, 12];
const QUICK_BUDGET: [u64; 2] = [75, 3];

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub study: Study,
    pub names: Vec<String>,
    pub changes: Vec<Change>,
    /// It has a row for each setting that was asked for. It is coarse if it is far from the band.
    pub before: Vec<Vec<Rate>>,
    /// These are measured on `check_seed`. A second opinion may follow those asked for.
    pub after: Vec<Standing>,
    pub check_seed: u64,
    /// The furthest from the band comes first. Each has its fighter, and the name of its number.
    pub obstacles: Vec<(usize, Obstacle, String)>,
    pub overtakings: Vec<Overtaking>,
    /// Otherwise there is more that could be turned.
    pub turns_skills: bool,
    /// The user has bounded each change, and so can allow more.
    pub is_bounded: bool,
    /// The roster's text with the changes, its comments and layout kept.
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    pub fighter: usize,
    pub field: Field,
    pub field_name: String,
    pub before: u32,
    pub after: u32,
    /// It was taken for a typo, and first put back to this.
    pub mended_to: Option<u32>,
}

/// A fighter that had clearly less of a stat than another now has more, which may change its role.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Overtaking {
    pub field_name: String,
    /// The one that overtakes comes first, here and in the values.
    pub fighters: [usize; 2],
    pub before: [u32; 2],
    pub after: [u32; 2],
}

impl Tuning {
    /// Lists those who are still outside the band in a setting asked for, the strongest first.
    pub fn outside(&self) -> Vec<usize> {
        ranking(&self.after[0].win_rates)
            .into_iter()
            .filter(|&fighter| self.gap(fighter) > 0.0)
            .collect()
    }

    /// How far outside the band a fighter still is, at worst.
    pub fn gap(&self, fighter: usize) -> f64 {
        let asked = self.after.iter().filter(|standing| standing.is_asked);
        asked.map(|standing| standing.excess(fighter).abs()).fold(0.0, f64::max)
    }

    /// The gap is zero if the band was reached.
    pub fn widest_gap(&self) -> f64 {
        (0..self.names.len()).map(|fighter| self.gap(fighter)).fold(0.0, f64::max)
    }
}

fn benches(
    file: &RosterFile,
    settings: impl IntoIterator<Item = Study>,
) -> Result<Vec<Bench>, Halt> {
    let names = file.names();
    settings.into_iter().map(|study| Ok(Bench::new(&file.rules, &names, study)?)).collect()
}

/// Gives the dials of the roster once its typos are mended, and those typos.
fn mended(file: &RosterFile, limits: &Limits) -> (Panel, Vec<Typo>) {
    let (mut fighters, mut typos) = (file.roster.fighters().to_vec(), typos(file));
    typos.retain(|typo| typo.meant.is_some() && !limits.is_locked(typo.fighter, typo.field));
    typos.iter().for_each(|typo| {
        typo.field.set(&mut fighters[typo.fighter], typo.meant.unwrap_or(typo.value))
    });
    (Panel::new(fighters, limits, &file.rules), typos)
}

fn changes(file: &RosterFile, tuned: &[Fighter], typos: &[Typo]) -> Vec<Change> {
    let mut changes = Vec::new();
    for (fighter, (old, new)) in file.roster.fighters().iter().zip(tuned).enumerate() {
        for field in
            Field::all(old, &file.rules).into_iter().filter(|own| own.get(old) != own.get(new))
        {
            let typo = typos.iter().find(|typo| (typo.fighter, typo.field) == (fighter, field));
            let (before, after, mended_to) =
                (field.get(old), field.get(new), typo.and_then(|typo| typo.meant));
            changes.push(Change {
                fighter,
                field,
                field_name: field.name(old, &file.rules),
                before,
                after,
                mended_to,
            });
        }
    }
    changes
}

/// Of each stat and each fighter that rises, only the furthest that it passes is kept.
fn overtakings(file: &RosterFile, old: &[Fighter], new: &[Fighter]) -> Vec<Overtaking> {
    let mut found = Vec::new();
    for (field, own) in
        Knob::stats(&file.rules).flat_map(|field| (0..old.len()).map(move |own| (field, own)))
    {
        let values =
            |all: &[Fighter], other: usize| [own, other].map(|at| measure(field, &all[at]));
        let is_passed = |&other: &usize| {
            let ([was, above], [is, below]) = (values(old, other), values(new, other));
            f64::from(above) > f64::from(was) * CLEARLY && is > below
        };
        found.extend(
            (0..old.len()).filter(is_passed).max_by_key(|&other| measure(field, &old[other])).map(
                |other| Overtaking {
                    field_name: field.name(&old[own], &file.rules),
                    fighters: [own, other],
                    before: values(old, other),
                    after: values(new, other),
                },
            ),
        );
    }
    found
}

/// A quick tuning of stats alone, which nothing checks.
pub(crate) fn proposal(
    file: &RosterFile,
    study: &Study,
    control: &mut Control,
) -> Result<Vec<Change>, Halt> {
    let study = Study { precision: study.precision.max(COARSE), ..*study };
    let (benches, (panel, typos)) = (benches(file, [study])?, mended(file, &Limits::default()));
    let mut search = Search::new(&panel, &benches);
    let rates = control.part(0.2, |control| search.survey(&panel.base, control))?;
    let values = control.part(0.8, |control| search.run(rates, QUICK_BUDGET, control))?.values;
    Ok(changes(file, &panel.fighters(&values), &typos))
}

pub fn tune(
    file: &RosterFile,
    limits: &Limits,
    study: &Study,
    control: &mut Control,
) -> Result<Tuning, Halt> {
    let (asked, second) =
        (benches(file, study.settings())?, benches(file, study.second_opinion())?);
    let (panel, typos) = mended(file, limits);
    let mut search = Search::new(&panel, &asked);
    let before = control.part(0.1, |control| search.survey(file.roster.fighters(), control))?;
    let rates = control.part(0.0, |control| match typos[..] {
        [] => Ok(before.clone()),
        _ => search.survey(&panel.base, control),
    })?;
    let mut trial = control.part(0.7, |control| search.run(rates, BUDGET, control))?;
    if trial.fresh_seed.is_none() {
        trial = control.part(0.1, |control| search.check(trial.values, 0, control))?;
    }
    let (tuned, check_seed) = (panel.fighters(&trial.values), trial.fresh_seed.unwrap_or_default());
    let mut after: Vec<_> = asked
        .iter()
        .zip(&trial.rates)
        .map(|(bench, rates)| bench.standing(rates.clone(), true))
        .collect();
    for bench in &second {
        let rates = control.part(0.05, |control| {
            bench.win_rates(&tuned, bench.study.battles_each(), check_seed, control)
        })?;
        after.push(bench.standing(rates, false));
    }

    let (changes, table) = (changes(file, &tuned, &typos), file.table());
    let edits: Vec<_> =
        changes.iter().map(|own| file.edit(&table, own.fighter, own.field, own.after)).collect();
    let mut tuning = Tuning {
        study: *study,
        names: file.names(),
        changes,
        before,
        after,
        check_seed,
        obstacles: Vec::new(),
        overtakings: overtakings(file, &panel.base, &tuned),
        turns_skills: limits.turns_skills(),
        is_bounded: limits.max_change.is_some(),
        text: file.edited(&edits)?,
    };
    let mut left = tuning.outside();
    while let Some(at) = (0..left.len())
        .max_by(|&one, &other| tuning.gap(left[one]).total_cmp(&tuning.gap(left[other])))
        && tuning.obstacles.len() < MOST_EXPLAINED
    {
        let fighter = left.remove(at);
        let obstacle = control.part(0.01, |control| search.obstacle(&trial, fighter, control))?;
        let name = match obstacle {
            Obstacle::Rank(field, _) | Obstacle::Threshold(field, _) => {
                field.name(&tuned[fighter], &file.rules)
            }
            _ => String::new(),
        };
        tuning.obstacles.push((fighter, obstacle, name));
    }
    control.report(1.0)?;
    Ok(tuning)
}
