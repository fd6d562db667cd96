//! A character being made.

use joute_dice::DiceCode;

use super::reach::{Reach, Reaches};
use super::{Budget, Totals, Unreachable};
use crate::{Catalogue, EntryId, Problem, Rank};

/// Answers from which at least one valid character can be finished, whatever is done to it.
#[derive(Clone, Debug)]
pub struct Draft<'c> {
    catalogue: &'c Catalogue,
    totals: Totals,
    /// For each entry, the value chosen; none while it is still free.
    answers: Vec<Option<DiceCode>>,
    /// What each attribute, and each skill with its specialisations, can still cost.
    reaches: Totals<Reaches>,
}

/// Why a value is not offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    OutsideLimits {
        min: DiceCode,
        max: DiceCode,
    },
    /// A specialisation needs this skill at its maximum.
    SkillNotAtMax {
        skill: EntryId,
    },
    /// This specialisation has a bonus, which holds its skill at the maximum.
    HeldBySpecialisation {
        specialisation: EntryId,
    },
    OverBudget {
        by: DiceCode,
    },
    /// What is left could not all be spent.
    Unspendable {
        left: DiceCode,
    },
}

impl Refusal {
    /// `id` is the entry whose value was refused.
    pub fn problem(self, catalogue: &Catalogue, id: EntryId) -> Problem {
        let (name, budget) = (catalogue[id].name.clone(), Budget::of(catalogue[id].rank));
        match self {
            Self::OutsideLimits { min, max } => Problem::RefusedLimits { name, min, max },
            Self::SkillNotAtMax { skill } => Problem::RefusedSkillNotAtMax {
                name,
                skill: catalogue[skill].name.clone(),
                max: catalogue[skill].max,
            },
            Self::HeldBySpecialisation { specialisation } => Problem::RefusedHeld {
                name,
                specialisation: catalogue[specialisation].name.clone(),
            },
            Self::OverBudget { by } => Problem::RefusedOverBudget { budget, by },
            Self::Unspendable { left } => Problem::RefusedUnspendable { budget, left },
        }
    }
}

impl<'c> Draft<'c> {
    pub fn new(catalogue: &'c Catalogue, totals: Totals) -> Result<Self, Unreachable> {
        let mut draft = Self::cheapest(catalogue);
        Budget::BOTH.into_iter().try_for_each(|budget| draft.set_total(budget, totals[budget]))?;
        Ok(draft)
    }

    /// With the lowest totals that the catalogue allows.
    pub fn cheapest(catalogue: &'c Catalogue) -> Self {
        let answers: Vec<_> = catalogue.ids().map(|_| None).collect();
        let reaches = Totals { tpa: Reaches::new(answers.len()), tpc: Reaches::new(answers.len()) };
        let mut draft = Self { catalogue, totals: Totals::default(), answers, reaches };
        for id in catalogue.ids().filter(|&id| catalogue[id].rank != Rank::Specialisation) {
            draft.refresh(id);
        }
        for budget in Budget::BOTH {
            draft.totals[budget] = draft.spent(budget);
        }
        draft
    }

    pub fn catalogue(&self) -> &'c Catalogue {
        self.catalogue
    }

    pub fn totals(&self) -> Totals {
        self.totals
    }

    /// Keeps every answer, so it refuses a total that they rule out.
    pub fn set_total(&mut self, budget: Budget, asked: DiceCode) -> Result<(), Unreachable> {
        let reach = self.reaches[budget].all();
        if !reach.contains(asked.points()) {
            let (below, above) = reach.around(asked.points());
            let (below, above) =
                (below.map(DiceCode::from_points), above.map(DiceCode::from_points));
            return Err(Unreachable { budget, asked, below, above });
        }
        self.totals[budget] = asked;
        Ok(())
    }

    /// What the answers and the minimums take.
    pub fn spent(&self, budget: Budget) -> DiceCode {
        DiceCode::from_points(self.reaches[budget].all().least())
    }

    pub fn left(&self, budget: Budget) -> DiceCode {
        self.totals[budget] - self.spent(budget)
    }

    /// Whether the values as they stand make a valid character.
    pub fn is_complete(&self) -> bool {
        Budget::BOTH.into_iter().all(|budget| self.left(budget) == DiceCode::ZERO)
    }

    pub fn answer(&self, id: EntryId) -> Option<DiceCode> {
        self.answers[id.index()]
    }

    /// The answer, or else the least that the rules and the other answers allow.
    pub fn value(&self, id: EntryId) -> DiceCode {
        let entry = &self.catalogue[id];
        let is_held = entry.rank == Rank::Skill && self.holder(id, None).is_some();
        self.answer(id).unwrap_or(if is_held { entry.max } else { entry.min })
    }

    /// Exactly the values with which, the other answers kept, a character can be finished.
    pub fn offered(&self, id: EntryId) -> Vec<DiceCode> {
        let (entry, others) = (&self.catalogue[id], self.reach_without(id));
        let values = (entry.min.points()..=entry.max.points()).map(DiceCode::from_points);
        values.filter(|&value| self.judge(id, value, others).is_ok()).collect()
    }

    pub fn set(&mut self, id: EntryId, value: DiceCode) -> Result<(), Refusal> {
        self.judge(id, value, self.reach_without(id))?;
        self.answers[id.index()] = Some(value);
        self.refresh(id);
        Ok(())
    }

    /// Takes back an answer; a skill's goes with those of its specialisations, which are returned.
    /// Fewer answers only leave more ways to finish, so this is never refused.
    pub fn release(&mut self, id: EntryId) -> Vec<EntryId> {
        self.answers[id.index()] = None;
        let mut released: Vec<_> = self.specialisations(id).collect();
        released.retain(|under| self.answers[under.index()].take().is_some());
        self.refresh(id);
        released
    }

    /// Gives as many of these answers as can stand together, and returns the others.
    pub fn restore(
        &mut self,
        answers: impl IntoIterator<Item = (EntryId, DiceCode)>,
    ) -> Vec<(EntryId, DiceCode, Refusal)> {
        answers
            .into_iter()
            .filter_map(|(id, value)| Some((id, value, self.set(id, value).err()?)))
            .collect()
    }

    /// Bonuses under an attribute at 0D: legal, but there is nothing to add them to.
    pub fn stranded_bonuses(&self) -> impl Iterator<Item = EntryId> {
        self.catalogue.bonuses().filter(|&id| {
            self.value(id) > DiceCode::ZERO
                && self.value(self.catalogue[id].attribute) == DiceCode::ZERO
        })
    }

    fn judge(&self, id: EntryId, value: DiceCode, others: Reach) -> Result<(), Refusal> {
        let entry = &self.catalogue[id];
        if !(entry.min..=entry.max).contains(&value) {
            return Err(Refusal::OutsideLimits { min: entry.min, max: entry.max });
        }
        let (head, trial) = (entry.skill.unwrap_or(id), Some((id, value)));
        let is_short = self.bounds(head, trial).1 < self.catalogue[head].max.points();
        if let Some(specialisation) = self.holder(head, trial).filter(|_| is_short) {
            return Err(if head == id {
                Refusal::HeldBySpecialisation { specialisation }
            } else {
                Refusal::SkillNotAtMax { skill: head }
            });
        }
        let reach = others + self.reach_of(head, trial);
        match self.totals[Budget::of(entry.rank)].points() {
            total if reach.contains(total) => Ok(()),
            total if total < reach.least() => {
                Err(Refusal::OverBudget { by: DiceCode::from_points(reach.least() - total) })
            }
            total => {
                Err(Refusal::Unspendable { left: DiceCode::from_points(total - reach.least()) })
            }
        }
    }

    /// The least and most points of an entry, with `trial` in place of its answer.
    fn bounds(&self, id: EntryId, trial: Trial) -> (u32, u32) {
        let tried = trial.filter(|(tried, _)| *tried == id).map(|(_, value)| value);
        let (entry, answer) = (&self.catalogue[id], tried.or(self.answer(id)));
        (answer.unwrap_or(entry.min).points(), answer.unwrap_or(entry.max).points())
    }

    fn specialisations(&self, head: EntryId) -> impl Iterator<Item = EntryId> {
        self.catalogue.under(head).take_while(move |&id| self.catalogue[id].skill == Some(head))
    }

    /// A specialisation that can't be zero, and so holds its skill at the maximum.
    fn holder(&self, skill: EntryId, trial: Trial) -> Option<EntryId> {
        self.specialisations(skill).find(|&id| self.bounds(id, trial).0 > 0)
    }

    /// Of an attribute, or of a skill with its specialisations.
    fn reach_of(&self, head: EntryId, trial: Trial) -> Reach {
        let (least, most) = self.bounds(head, trial);
        let bounds = self.specialisations(head).map(|id| self.bounds(id, trial));
        let (least_under, most_under) =
            bounds.fold((0, 0), |sum, one| (sum.0 + one.0, sum.1 + one.1));
        if most < self.catalogue[head].max.points() {
            Reach::new(least, most, 0)
        } else if least_under > 0 {
            let cost = most + Rank::Specialisation.price() * least_under;
            Reach::new(cost, cost, most_under - least_under)
        } else {
            Reach::new(least, most, most_under)
        }
    }

    /// After the entry's answer has changed.
    fn refresh(&mut self, id: EntryId) {
        let entry = &self.catalogue[id];
        let head = entry.skill.unwrap_or(id);
        let reach = self.reach_of(head, None);
        self.reaches[Budget::of(entry.rank)].set(head.index(), reach);
    }

    /// Of all else that shares the entry's budget.
    fn reach_without(&self, id: EntryId) -> Reach {
        let entry = &self.catalogue[id];
        self.reaches[Budget::of(entry.rank)].without(entry.skill.unwrap_or(id).index())
    }
}

type Trial = Option<(EntryId, DiceCode)>;
