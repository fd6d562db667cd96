//! A character made a pip at a time, on a page that shows every value at once.

use joute_dice::DiceCode;
use joute_engine::Generator;

use super::{Budget, Draft, Refusal, Totals, Unreachable};
use crate::problem::Problem;
use crate::{Archetype, Catalogue, EntryId};

/// Unlike a [`Draft`]'s answers, these values all stay open to change, so a step only has to be
/// legal and affordable. They may start illegal, from a file or under a lowered total.
#[derive(Clone, Debug)]
pub struct Worksheet<'c> {
    catalogue: &'c Catalogue,
    totals: Totals,
    values: Vec<DiceCode>,
    spent: Totals,
}

impl<'c> Worksheet<'c> {
    /// Values that are not given are the least that the rules allow.
    pub fn new(
        catalogue: &'c Catalogue,
        totals: Totals,
        given: impl IntoIterator<Item = (EntryId, DiceCode)>,
    ) -> Self {
        let cheapest = Draft::cheapest(catalogue);
        let mut values: Vec<_> = catalogue.ids().map(|id| cheapest.value(id)).collect();
        given.into_iter().for_each(|(id, value)| values[id.index()] = value);
        let mut spent = Totals::<DiceCode>::default();
        for id in catalogue.ids() {
            let (rank, value) = (catalogue[id].rank, values[id.index()]);
            spent[Budget::of(rank)] = spent[Budget::of(rank)] + value.times(rank.price());
        }
        Self { catalogue, totals, values, spent }
    }

    pub fn catalogue(&self) -> &'c Catalogue {
        self.catalogue
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    pub fn spent(&self, budget: Budget) -> DiceCode {
        self.spent[budget]
    }

    pub fn value(&self, id: EntryId) -> DiceCode {
        self.values[id.index()]
    }

    /// The value a pip higher or lower. One that is out of its limits may always move towards them.
    pub fn step(&self, id: EntryId, is_up: bool) -> Result<DiceCode, Refusal> {
        let (entry, value, pip) = (&self.catalogue[id], self.value(id), DiceCode::from_points(1));
        if if is_up { value >= entry.max } else { value <= entry.min } {
            return Err(Refusal::OutsideLimits { min: entry.min, max: entry.max });
        }
        if !is_up {
            let holds = |&under: &EntryId| {
                self.catalogue[under].skill == Some(id) && self.value(under) > DiceCode::ZERO
            };
            let holder = self.catalogue.under(id).find(holds).filter(|_| value == entry.max);
            return holder.map_or(Ok(value - pip), |specialisation| {
                Err(Refusal::HeldBySpecialisation { specialisation })
            });
        }
        self.short_skill(id).map_or(Ok(()), Err)?;
        let budget = Budget::of(entry.rank);
        match self.spent[budget] + pip.times(entry.rank.price()) - self.totals[budget] {
            DiceCode::ZERO => Ok(value + pip),
            by => Err(Refusal::OverBudget { by }),
        }
    }

    fn short_skill(&self, specialisation: EntryId) -> Option<Refusal> {
        let skill =
            self.catalogue[specialisation].skill.filter(|&skill| skill != specialisation)?;
        (self.value(skill) < self.catalogue[skill].max).then_some(Refusal::SkillNotAtMax { skill })
    }

    /// The values that no totals would make legal.
    pub fn illegal(&self) -> impl Iterator<Item = (EntryId, Refusal)> {
        self.catalogue.ids().filter_map(|id| match (&self.catalogue[id], self.value(id)) {
            (entry, value) if !(entry.min..=entry.max).contains(&value) => {
                Some((id, Refusal::OutsideLimits { min: entry.min, max: entry.max }))
            }
            (_, DiceCode::ZERO) => None,
            _ => Some((id, self.short_skill(id)?)),
        })
    }

    /// Complete, under the totals that it has spent. None if a value is illegal.
    pub fn as_draft(&self) -> Option<Draft<'c>> {
        let mut draft = Draft::new(self.catalogue, self.spent).ok()?;
        draft
            .restore(self.catalogue.ids().map(|id| (id, self.value(id))))
            .is_empty()
            .then_some(draft)
    }

    /// With what is left spent as the archetype would. No value goes down, and one that was raised
    /// stays as it is if the rest can be spent elsewhere.
    pub fn finished(&self, archetype: &Archetype, chance: &mut Generator) -> Result<Self, Problem> {
        Draft::new(self.catalogue, self.totals).map_err(Unreachable::problem)?;
        if let Some((id, refusal)) = self.illegal().next() {
            return Err(refusal.problem(self.catalogue, id));
        }
        if let Some(budget) = Budget::BOTH.into_iter().find(|&it| self.spent[it] > self.totals[it])
        {
            return Err(Problem::BudgetExceeded {
                budget,
                by: self.spent[budget] - self.totals[budget],
            });
        }
        let floors = self.catalogue.with_minimums(|id| self.value(id));
        let mut draft = Draft::new(&floors, self.totals).map_err(Unreachable::problem)?;
        let raised = self.catalogue.ids().filter(|&id| self.value(id) > self.catalogue[id].min);
        draft.restore(raised.map(|id| (id, self.value(id))));
        archetype.finish(&mut draft, chance);
        Ok(Self::new(self.catalogue, self.totals, floors.ids().map(|id| (id, draft.value(id)))))
    }
}

#[cfg(test)]
mod tests {
    use joute_engine::Chance;
    use joute_files::Source;

    use super::*;

    #[test]
    fn a_step_is_allowed_exactly_when_a_draft_takes_its_result_and_the_totals_pay_for_it() {
        let text = "A;A;1D;2D\nC;B;0D;0D+2\nS;C;0D;0D+2\nS;D;0D;0D+1\nC;E;0D;1D\nA;F;0D;1D";
        let catalogue =
            &Catalogue::read(&Source::from_text("", text)).expect("a sound catalogue").value;
        let totals = Totals { tpa: DiceCode::from_dice(2), tpc: DiceCode::from_dice(2) };
        let (ids, chance, mut taken): (Vec<_>, _, _) =
            (catalogue.ids().collect(), &mut Generator::new(1), 0);
        let mut sheet = Worksheet::new(catalogue, totals, []);
        for _ in 0..2_000 {
            let (id, is_up) = (ids[chance.pick(ids.len())], chance.pick(2) == 0);
            let (value, pip) = (sheet.value(id), DiceCode::from_points(1));
            let moved = if is_up { value + pip } else { value - pip };
            let next = Worksheet::new(
                catalogue,
                totals,
                ids.iter().map(|&id| (id, sheet.value(id))).chain([(id, moved)]),
            );
            let is_paid = Budget::BOTH.iter().all(|&budget| next.spent(budget) <= totals[budget]);
            assert_eq!(next.as_draft().is_some(), next.illegal().next().is_none());
            assert_eq!(
                sheet.step(id, is_up).ok(),
                (moved != value && is_paid && next.as_draft().is_some()).then_some(moved)
            );
            if sheet.step(id, is_up).is_ok() {
                (sheet, taken) = (next, taken + 1);
            }
        }
        assert!(taken > 500);
    }
}
