//! The totals, the attributes, and dice codes as people type them.

use std::ops::ControlFlow;

use joute_dice::{DiceCode, Problem};
use joute_files::Severity;
use joute_metabaron::{Budget, EntryId, Rank};
use joute_view::problems::Complaint;
use joute_view::{Lang, metabaron, say};

use super::{Creator, Way};
use crate::{Choice, Console, Stop};

/// Typed alone, it leaves what is left to an archetype.
pub(super) const FINISH: &str = "*";

/// A dice code, or its two readings.
#[derive(Clone, Copy)]
pub(super) enum Typed {
    Clear(DiceCode),
    Either { as_dice: DiceCode, as_points: DiceCode },
}

impl Typed {
    pub(super) fn read(lang: Lang, text: &str) -> Result<Self, Complaint> {
        match text.parse() {
            Ok(code) => Ok(Self::Clear(code)),
            Err(
                Problem::DiceOrPoints { as_dice, as_points, .. }
                | Problem::FacesOrPoints { as_dice, as_points, .. },
            ) => Ok(Self::Either { as_dice, as_points }),
            Err(problem) => Err(Complaint::of(lang, &problem)),
        }
    }

    /// Asks which was meant, if need be. Enter takes the only reading that is `offered`.
    pub(super) fn settle(
        self,
        console: Console,
        offered: &[DiceCode],
    ) -> Result<Option<DiceCode>, Stop> {
        let lang = console.lang;
        let reading = |code: DiceCode| {
            Choice::new(code, code.to_string()).shown_as(say!(
                lang,
                "reading",
                code = code,
                points = code.points()
            ))
        };
        match self {
            Self::Clear(code) => Ok(Some(code)),
            Self::Either { as_dice, as_points } => {
                let mut possible =
                    [as_dice, as_points].into_iter().filter(|code| offered.contains(code));
                let only = possible.next().filter(|_| possible.next().is_none());
                console.choose(&say!(lang, "ask-reading"), &[as_dice, as_points].map(reading), only)
            }
        }
    }
}

/// Asks until `accept` takes a code.
pub(super) fn ask_code(
    console: Console,
    question: &str,
    default: Option<DiceCode>,
    offered: &[DiceCode],
    may_finish: bool,
    mut accept: impl FnMut(DiceCode) -> Result<(), Complaint>,
) -> Result<Way, Stop> {
    let default = default.map(|code| code.to_string());
    loop {
        let read = |text: &str| match Typed::read(console.lang, text) {
            _ if may_finish && text == FINISH => Ok(ControlFlow::Break(Way::Finish)),
            Ok(Typed::Clear(code)) => accept(code).map(|()| ControlFlow::Break(Way::On)),
            unclear => unclear.map(ControlFlow::Continue),
        };
        let unclear = match console.ask(question, default.as_deref(), read)? {
            Some(ControlFlow::Continue(unclear)) => unclear,
            Some(ControlFlow::Break(way)) => return Ok(way),
            None => return Ok(Way::Back),
        };
        match unclear.settle(console, offered)?.map(&mut accept) {
            Some(Ok(())) => return Ok(Way::On),
            Some(Err(complaint)) => console.complain(Severity::Error, &complaint),
            None => {}
        }
    }
}

impl Creator<'_> {
    pub(super) fn total(&mut self, budget: Budget) -> Result<Way, Stop> {
        let lang = self.console.lang;
        let question = if budget == Budget::Attributes {
            self.free_attributes(0);
            say!(lang, "ask-tpa")
        } else {
            say!(lang, "ask-tpc")
        };
        let mut default = self.typed_totals[budget];
        if let Err(unreachable) = self.draft.clone().set_total(budget, default) {
            default = unreachable.below.or(unreachable.above).unwrap_or(default);
        }
        ask_code(self.console, &question, Some(default), &[], false, |total| {
            self.draft.set_total(budget, total).map_err(|unreachable| {
                let complaint = Complaint::of(lang, &unreachable.problem());
                let spent = self.draft.spent(budget);
                let has_bonuses =
                    self.draft.catalogue().bonuses().any(|id| self.draft.answer(id).is_some());
                if budget == Budget::Skills && has_bonuses && total < spent {
                    Complaint::new(say!(lang, "total-below-spent", spent = spent))
                } else {
                    complaint
                }
            })?;
            self.typed_totals[budget] = total;
            Ok(())
        })
    }

    pub(super) fn attribute(&mut self, place: usize) -> Result<Way, Stop> {
        self.free_attributes(place);
        let (lang, id, total) =
            (self.console.lang, self.attributes[place], self.draft.totals().tpa);
        let given: DiceCode = self.attributes.iter().filter_map(|&id| self.draft.answer(id)).sum();
        let budget = say!(lang, "budget-left", budget = "TPA", left = total - given, total = total);
        let earlier = self.typed_attributes.get(&id).copied();
        self.ask_value(id, &budget, earlier, |creator, value| creator.set(id, value))
    }

    /// Among the values that the draft offers. Enter keeps `current` if it is one of them.
    pub(super) fn ask_value(
        &mut self,
        id: EntryId,
        budget: &str,
        current: Option<DiceCode>,
        mut accept: impl FnMut(&mut Self, DiceCode) -> Result<(), Complaint>,
    ) -> Result<Way, Stop> {
        let (console, lang, entry) = (self.console, self.console.lang, &self.draft.catalogue()[id]);
        let (offered, is_attribute) = (self.draft.offered(id), entry.rank == Rank::Attribute);
        let only = offered.first().copied().filter(|_| offered.len() == 1);
        let default = current.filter(|value| offered.contains(value)).or(only);
        // Taking a bonus back is always open, even where its minimum could not be final.
        let take_back =
            (self.draft.answer(id).is_some() && !offered.contains(&entry.min)).then_some(entry.min);
        if !console.has_keys() {
            let mut values = metabaron::values(lang, &offered);
            values.extend(take_back.map(|min| format!(", {}", say!(lang, "take-back", min = min))));
            let question =
                say!(lang, "ask-value", name = &entry.name, values = values, budget = budget);
            return ask_code(console, &question, default, &offered, is_attribute, |value| {
                accept(self, value)
            });
        }
        let take_back =
            take_back.map(|min| Choice::new(Some(min), say!(lang, "take-back", min = min)));
        let choices: Vec<_> = take_back
            .into_iter()
            .chain(offered.iter().map(|&value| Choice::new(Some(value), value.to_string())))
            .chain(
                is_attribute.then(|| Choice::new(None, say!(lang, "review-finish")).keyed(FINISH)),
            )
            .collect();
        loop {
            let question = format!("{} ({budget})", entry.name);
            match console.choose(&question, &choices, default.map(Some))? {
                None => return Ok(Way::Back),
                Some(None) => return Ok(Way::Finish),
                Some(Some(value)) => match accept(self, value) {
                    Ok(()) => return Ok(Way::On),
                    Err(complaint) => console.complain(Severity::Error, &complaint),
                },
            }
        }
    }

    pub(super) fn set(&mut self, id: EntryId, value: DiceCode) -> Result<(), Complaint> {
        let lang = self.console.lang;
        self.draft.set(id, value).map_err(|refusal| {
            let values = metabaron::values(lang, &self.draft.offered(id));
            Complaint::of(lang, &refusal.problem(self.draft.catalogue(), id)).with_fix(say!(
                lang,
                "possible-values",
                values = values
            ))
        })
    }

    /// Later attributes must be free for an earlier one to change; Enter will give them back.
    fn free_attributes(&mut self, from: usize) {
        for &id in &self.attributes[from..] {
            self.typed_attributes.extend(self.draft.answer(id).map(|value| (id, value)));
            self.draft.release(id);
        }
    }

    /// Gives back the freed attributes that still fit.
    pub(super) fn restore_attributes(&mut self) {
        let freed = self.attributes.iter().filter(|&&id| self.draft.answer(id).is_none());
        let typed: Vec<_> =
            freed.filter_map(|id| Some((*id, *self.typed_attributes.get(id)?))).collect();
        self.draft.restore(typed);
    }
}
