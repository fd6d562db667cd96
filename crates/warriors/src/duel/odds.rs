//! A duel's exact odds, from each side's own count of blows landed.

use std::ops::Range;

use joute_engine::{
    Budget, Game, Odds, Outcome, OverBudget, PerSide, Percent, Side, TOO_SMALL, binomial,
};

use super::{Assault, Duel};

/// A multiplication and an addition here cost about this many times less than a general transition.
const STEPS_PER_TRANSITION: u64 = 100;

impl Duel<'_> {
    pub fn odds(&self, budget: Budget) -> Result<Odds, OverBudget> {
        let (limit, mut steps) = (self.matchup.round_limit(), 0);
        let mut odds = Odds::empty(self.matchup);
        let mut wear = PerSide::from_fn(|side| Wear::new(self.assaults[side]));
        for round in 1..=limit {
            let first = self.attackers(round);
            for side in [first, first.other()] {
                let felled = wear[side].strike(&mut odds);
                let wins = felled * wear[side.other()].standing;
                wear[side.other()].survives(felled);
                odds.outcomes[Outcome::Win(side)] += wins;
                odds.lengths.add(round as usize, wins);
                if felled > 0.0 && wins < TOO_SMALL && wear[side.other()].standing > 0.0 {
                    odds.set_aside(0.0);
                }
                steps += (wear[side].live.len() * (wear[side].volley.len() + 2)) as u64;
            }
            if steps / STEPS_PER_TRANSITION > budget.transitions || budget.is_withdrawn() {
                return Err(OverBudget);
            }
            let still_going = wear.left.standing * wear.right.standing;
            if wear.left.live.is_empty() || wear.right.live.is_empty() {
                break;
            } else if still_going < TOO_SMALL || (round < limit && odds.can_ignore(still_going)) {
                odds.set_aside(still_going);
                break;
            } else if round == limit {
                odds.outcomes.draw = still_going;
                odds.lengths.add(limit as usize, still_going);
            }
        }
        for side in Side::BOTH {
            let (Assault { target_hp, damage, .. }, bands) =
                (self.assaults[side.other()], odds.bands[side]);
            for (landed, &chance) in wear[side.other()].at_victory.iter().enumerate() {
                odds.health_left[side]
                    .add(bands.band((target_hp - landed as u32 * damage).into()), chance);
            }
        }
        Ok(odds)
    }
}

/// How many of one warrior's blows have landed, as long as its target stands.
struct Wear {
    /// The chance of each count in one volley, from `fewest` on.
    volley: Vec<f64>,
    fewest: usize,
    /// Whether counts too unlikely for a float were left out of `volley`.
    is_trimmed: bool,
    needed: usize,
    /// The chance of each total so far; only those in `live` mean anything.
    chances: Vec<f64>,
    live: Range<usize>,
    scratch: Vec<f64>,
    /// The sum of `chances`.
    standing: f64,
    /// The chance that the target wins, with each total.
    at_victory: Vec<f64>,
}

impl Wear {
    fn new(assault: Assault) -> Self {
        let counts = binomial(assault.blows, assault.accuracy);
        let kept = significant(&counts, 0..counts.len());
        Self {
            is_trimmed: kept.len() < counts.len() && assault.accuracy != Percent::ALWAYS,
            volley: counts[kept.clone()].to_vec(),
            fewest: kept.start,
            needed: assault.needed as usize,
            chances: vec![1.0],
            live: 0..1,
            scratch: Vec::new(),
            standing: 1.0,
            at_victory: Vec::new(),
        }
    }

    /// One more volley. Returns the chance that this is the one that fells the target.
    fn strike(&mut self, odds: &mut Odds) -> f64 {
        if self.live.is_empty() {
            return 0.0;
        }
        let reached =
            self.live.start + self.fewest..self.live.end + self.fewest + self.volley.len() - 1;
        self.scratch.resize(reached.end.max(self.scratch.len()), 0.0);
        self.scratch[reached.clone()].fill(0.0);
        for (extra, &weight) in self.volley.iter().enumerate() {
            add_scaled(
                &mut self.scratch[reached.start + extra..],
                &self.chances[self.live.clone()],
                weight,
            );
        }
        std::mem::swap(&mut self.chances, &mut self.scratch);

        let fatal = self.needed.clamp(reached.start, reached.end);
        self.live = significant(&self.chances, reached.start..fatal);
        self.standing = sum(&self.chances[self.live.clone()]);
        let felled = sum(&self.chances[fatal..reached.end]);
        if self.is_trimmed
            || self.live != (reached.start..fatal)
            || (felled == 0.0 && fatal < reached.end)
        {
            odds.set_aside(TOO_SMALL);
        }
        felled
    }

    /// The target has just won, with this chance.
    fn survives(&mut self, chance: f64) {
        if chance > 0.0 && !self.live.is_empty() {
            self.at_victory.resize(self.live.end.max(self.at_victory.len()), 0.0);
            add_scaled(
                &mut self.at_victory[self.live.start..],
                &self.chances[self.live.clone()],
                chance,
            );
        }
    }
}

/// `range`, without the chances at its ends that are too small to keep.
fn significant(chances: &[f64], mut range: Range<usize>) -> Range<usize> {
    range.start += chances[range.clone()].iter().take_while(|&&chance| chance < TOO_SMALL).count();
    range.end -=
        chances[range.clone()].iter().rev().take_while(|&&chance| chance < TOO_SMALL).count();
    range
}

fn add_scaled(sums: &mut [f64], terms: &[f64], factor: f64) {
    sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * factor);
}

/// In eight running sums, since a single one would wait for each addition.
fn sum(terms: &[f64]) -> f64 {
    let (chunks, rest) = terms.as_chunks::<8>();
    let lanes = chunks
        .iter()
        .fold([0.0; 8], |sums, chunk| std::array::from_fn(|lane| sums[lane] + chunk[lane]));
    lanes.iter().chain(rest).sum()
}
