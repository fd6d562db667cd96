//! Branch and bound: slots are filled one by one, and a branch is left as soon as the most that its
//! empty slots and its sets could add would not make it one of the best.

use std::sync::atomic::{AtomicBool, Ordering};

use joute_fighters::artefacts::{Artefact, SetId, Slot};
use joute_files::Order as _;

use super::EquipOptions;
use super::gauge::{Gauge, Totals};
use crate::{Control, Halt};

/// Builds with their scores, the best first.
pub(super) type Best = Vec<(f64, Vec<Artefact>)>;

struct Piece<'a> {
    artefact: &'a Artefact,
    totals: Totals,
    /// What its set gives at two pieces, and at four.
    steps: [Totals; 2],
}

fn sum(one: &Totals, other: &Totals) -> Totals {
    std::array::from_fn(|kind| one[kind] + other[kind])
}

fn highest<'t>(all: impl Iterator<Item = &'t Totals>) -> Totals {
    all.fold(Totals::default(), |most, each| std::array::from_fn(|kind| most[kind].max(each[kind])))
}

/// How many builds there are, and the best of them.
pub(super) fn best(
    options: &EquipOptions,
    gauge: &Gauge,
    control: &mut Control,
) -> Result<(u128, Best), Halt> {
    let pieces = |slot| {
        let fitting = options.inventory.artefacts().iter().filter(|artefact| artefact.slot == slot);
        let mut pieces: Vec<_> = fitting
            .map(|artefact| {
                let set = artefact.set.map(|id| options.rules.set(id));
                let steps = set.map(|set| [&set.two, &set.four].map(|step| gauge.totals(step)));
                let totals = gauge.totals(&artefact.bonuses);
                (gauge.score(&totals), Piece { artefact, totals, steps: steps.unwrap_or_default() })
            })
            .collect();
        // Good builds found early cut more branches.
        pieces.order_by(|(one, _), (other, _)| other.total_cmp(one));
        pieces.into_iter().map(|(_, piece)| piece).collect::<Vec<_>>()
    };
    let slots: Vec<_> = Slot::ALL.into_iter().map(pieces).filter(|slot| !slot.is_empty()).collect();
    let mut hopes = vec![Totals::default(); slots.len() + 1];
    for (at, slot) in slots.iter().enumerate().rev() {
        hopes[at] = sum(&hopes[at + 1], &highest(slot.iter().map(|piece| &piece.totals)));
    }
    let any_pair = highest(slots.iter().flatten().map(|piece| &piece.steps[0]));

    let mut search = Search {
        gauge,
        slots: &slots,
        hopes,
        any_pair,
        keep: options.keep,
        worn: Vec::new(),
        best: Vec::new(),
    };
    for (done, first) in slots[0].iter().enumerate() {
        control.report(done as f64 / slots[0].len() as f64)?;
        search.wear(first, &Totals::default(), control.stop_flag());
    }
    control.report(1.0)?;
    Ok((slots.iter().map(|slot| slot.len() as u128).product(), search.best))
}

struct Search<'a> {
    gauge: &'a Gauge<'a>,
    slots: &'a [Vec<Piece<'a>>],
    /// The most that the slots from each one on could add, sets aside.
    hopes: Vec<Totals>,
    /// The most that two pieces of any one set could.
    any_pair: Totals,
    keep: usize,
    worn: Vec<&'a Piece<'a>>,
    best: Best,
}

impl<'a> Search<'a> {
    fn wear(&mut self, piece: &'a Piece, before: &Totals, stop: &AtomicBool) {
        self.worn.push(piece);
        let mut totals = sum(before, &piece.totals);
        if let count @ (2 | 4) = self.pieces_of(piece.artefact.set) {
            totals = sum(&totals, &piece.steps[count / 4]);
        }
        let ceiling = self.gauge.ceiling(&totals, &self.most(&totals));
        if self.best.get(self.keep - 1).is_none_or(|(last, _)| ceiling > *last) {
            match self.slots.get(self.worn.len()) {
                Some(_) if stop.load(Ordering::Relaxed) => {}
                Some(slot) => slot.iter().for_each(|next| self.wear(next, &totals, stop)),
                None => {
                    let build = self.worn.iter().map(|piece| piece.artefact.clone()).collect();
                    let rank = self.best.partition_point(|(score, _)| *score >= ceiling);
                    self.best.insert(rank, (ceiling, build));
                    self.best.truncate(self.keep);
                }
            }
        }
        self.worn.pop();
    }

    fn pieces_of(&self, set: Option<SetId>) -> usize {
        self.worn.iter().filter(|piece| piece.artefact.set == set).count()
    }

    /// What no way to fill the empty slots could exceed; with none left, the totals themselves.
    fn most(&self, totals: &Totals) -> Totals {
        let empty = self.slots.len() - self.worn.len();
        let mut most = sum(totals, &self.hopes[self.worn.len()]);
        if empty == 0 {
            return most;
        }
        let lone = self.worn.iter().filter(|piece| self.pieces_of(piece.artefact.set) == 1);
        let new_pair = (empty >= 2).then_some(&self.any_pair);
        let pair = highest(lone.map(|piece| &piece.steps[0]).chain(new_pair));
        // Two empty slots can complete two pairs.
        for _ in 0..if empty >= 2 { 2 } else { 1 } {
            most = sum(&most, &pair);
        }
        let first = self.worn[0];
        if self.pieces_of(first.artefact.set) + empty == Slot::ALL.len() {
            most = sum(&most, &first.steps[1]);
        }
        most
    }
}
