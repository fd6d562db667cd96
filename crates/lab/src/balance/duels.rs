//! Each member against each other, alone.

use joute_engine::{Luck, MAX_BATTLES, Opponents, Outcome, Side, Silence, Teams};

use super::ranking;
use crate::study::play;
use crate::{Control, Halt, Rate, Study};

/// A larger matrix could not be read, and its cost grows with its square.
const MAX_MEMBERS: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duels {
    /// The strongest comes first. A large roster keeps only its strongest and its weakest.
    pub members: Vec<usize>,
    /// Each pair fights this many battles, and each member goes first in half of them.
    pub battles: u64,
    /// Each row holds its wins and its draws against each earlier column.
    results: Vec<Vec<[Rate; 2]>>,
}

impl Duels {
    pub(super) fn play<G: Opponents>(
        win_rates: &[Rate],
        game: &(impl Fn(&Teams<usize>) -> G + Sync),
        study: &Study,
        control: &mut Control,
    ) -> Result<Self, Halt> {
        let mut members = ranking(win_rates);
        if members.len() > MAX_MEMBERS {
            members.drain(MAX_MEMBERS / 2..members.len() - MAX_MEMBERS / 2);
        }
        let each_way = (study.battles_each() / 80).max(50);
        let cells = || (0..members.len()).flat_map(|row| (0..row).map(move |column| (row, column)));
        let jobs: Vec<_> = cells().flat_map(|cell| Side::BOTH.map(|side| (cell, side))).collect();
        let blank: Vec<_> = (0..members.len()).map(|row| vec![[Rate::default(); 2]; row]).collect();
        let stop = control.stop_flag();
        let results = control.count(jobs.len() as u64, &blank, |results, job| {
            let ((row, column), side) = jobs[job as usize];
            let (own, other) = (vec![members[row]], vec![members[column]]);
            let teams =
                if side == Side::Left { Teams::new(own, other) } else { Teams::new(other, own) };
            let game = game(&teams.expect("one is a legal size"));
            let [wins, draws] = &mut results[row][column];
            // These numbers follow those of the team battles, and differ for the two ways round.
            for number in (0..each_way).map(|number| MAX_BATTLES + 2 * number + side as u64) {
                let (outcome, _) =
                    play(&game, study.level, Luck::new(study.seed, number), stop, &mut Silence);
                wins.add_result(outcome, side);
                draws.add(outcome == Outcome::Draw);
            }
        })?;
        Ok(Self { members, battles: 2 * each_way, results })
    }

    /// Gives what the row's member wins against the column's, then their draws, if they differ.
    pub fn cell(&self, row: usize, column: usize) -> Option<[Rate; 2]> {
        let [wins, draws] = *self.results[row.max(column)].get(row.min(column))?;
        Some([if row > column { wins } else { wins.opposite() }, draws])
    }
}
