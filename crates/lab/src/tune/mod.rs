//! The smallest change of pv, atk and def that brings every fighter within a band. Under a
//! designer's formulas, the stats that a fighter's skills read move together in the place of atk.
//!
//! 1. Unmistakable typos are mended first, since the rest of the roster should not bend around them.
//! 2. Battles in which each stat is nudged up or down by lot give its *leverage*: the win rate
//!    gained for a relative change. The change that is smallest, as a sum of squared relative
//!    changes, moves a fighter's stats in proportion to their leverages.
//! 3. That leaves one number for each fighter, its *push*. Rounds of battles, each more precise,
//!    move the pushes until those outside the band stand just inside it. A fighter who is within
//!    the band without a push gets none.
//! 4. The result is measured on a seed that the search never saw.

mod locks;
mod search;

use joute_engine::Luck;
use joute_fighters::Fighter;
pub use locks::Lock;
use search::Search;

use crate::balance::{ranking, typos};
use crate::roster_file::wordless;
use crate::study::Lottery;
use crate::{Control, Field, Halt, Rate, RosterFile, Study};

#[derive(Clone, Debug, PartialEq)]
pub struct Tuning {
    pub study: Study,
    pub team_size: usize,
    pub names: Vec<String>,
    pub changes: Vec<Change>,
    /// Both sets of win rates are measured on `check_seed`.
    pub before: Vec<Rate>,
    pub after: Vec<Rate>,
    pub check_seed: u64,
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

impl Tuning {
    /// Lists those who are still outside the band, the strongest first.
    pub fn outside(&self) -> Vec<usize> {
        ranking(&self.after).into_iter().filter(|&fighter| self.gap(fighter) > 0.0).collect()
    }

    /// How far outside the band a fighter still is.
    pub fn gap(&self, fighter: usize) -> f64 {
        self.study.band.excess(self.after[fighter].value()).abs()
    }

    /// The gap is zero if the band was reached.
    pub fn widest_gap(&self) -> f64 {
        (0..self.after.len()).map(|fighter| self.gap(fighter)).fold(0.0, f64::max)
    }
}

pub fn tune(
    file: &RosterFile,
    locks: &[Lock],
    study: &Study,
    control: &mut Control,
) -> Result<Tuning, Halt> {
    let (names, original) = (file.names(), file.roster.fighters());
    let lottery = Lottery::new(&names, study)?;
    let is_free = |fighter, field| {
        file.can_rewrite(fighter, field) && !locks.iter().any(|lock| lock.holds(fighter, field))
    };

    let (mut mended, mut repairs) = (wordless(original), Vec::new());
    for typo in typos(file).into_iter().filter(|typo| is_free(typo.fighter, typo.field)) {
        if let Some(value) = typo.meant {
            typo.field.set(&mut mended[typo.fighter], value);
            repairs.push((typo.fighter, typo.field, value));
        }
    }

    let search = Search::new(&file.rules, &lottery, study, mended, is_free);
    let tuned = control.part(0.8, |control| search.run(control))?;
    let check_seed = Luck::kernel_key(study.seed, 0) >> 32;
    let mut check = |fighters: &[Fighter]| {
        control.part(0.1, |control| {
            search.win_rates(fighters, study.battles_each(), check_seed, control)
        })
    };
    let (before, after) = (check(&wordless(original))?, check(&tuned)?);

    let mut changes = Vec::new();
    for (fighter, (old, new)) in original.iter().zip(&tuned).enumerate() {
        for field in Field::all(old, &file.rules)
            .into_iter()
            .filter(|field| field.get(old) != field.get(new))
        {
            let repair = repairs.iter().find(|repair| (repair.0, repair.1) == (fighter, field));
            let mended_to = repair.map(|&(.., value)| value);
            changes.push(Change {
                fighter,
                field,
                field_name: field.name(old, &file.rules),
                before: field.get(old),
                after: field.get(new),
                mended_to,
            });
        }
    }
    let (team_size, text) = (lottery.team_size, file.rewritten(&tuned));
    Ok(Tuning { study: *study, team_size, names, changes, before, after, check_seed, text })
}
