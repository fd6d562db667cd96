//! The summary, from which any answer can be changed.

use joute_dice::DiceCode;
use joute_files::Severity;
use joute_metabaron::{Budget, Heading, Problem};
use joute_view::problems::Complaint;
use joute_view::{Line, metabaron, say};

use super::identity::label;
use super::{Creator, Step};
use crate::{Choice, Stop};

impl Creator<'_> {
    pub(super) fn review(&mut self) -> Result<Step, Stop> {
        self.has_reviewed = true;
        self.restore_attributes();
        let (console, lang, catalogue) = (self.console, self.console.lang, self.draft.catalogue());
        let Some(sheet) = self.sheet() else {
            return Ok(Step::Identity(self.identity.first_missing().unwrap_or(Heading::Name)));
        };
        console.show(
            &[vec![Line::default()], metabaron::sheet(&sheet), vec![Line::default()]].concat(),
        )?;
        for id in self.draft.stranded_bonuses() {
            let (name, attribute) =
                (catalogue[id].name.clone(), catalogue[catalogue[id].attribute].name.clone());
            console.complain(
                Severity::Warning,
                &Complaint::of(lang, &Problem::BonusWithoutAttribute { name, attribute }),
            );
        }
        let standing = |budget: Budget| {
            say!(
                lang,
                "budget-left",
                budget = budget.acronym(),
                left = self.draft.left(budget),
                total = self.draft.totals()[budget]
            )
        };
        console.inform(Budget::BOTH.map(standing).join(" · "))?;

        let unanswered: Vec<_> =
            self.attributes.iter().copied().filter(|&id| self.draft.answer(id).is_none()).collect();
        let pending = [(Budget::Attributes, &unanswered), (Budget::Skills, &self.set_aside)]
            .into_iter()
            .find(|(_, ids)| !ids.is_empty());
        let choose_again = pending.map(|(_, ids)| {
            say!(
                lang,
                "choose-again",
                names = ids
                    .iter()
                    .map(|&id| catalogue[id].name.as_str())
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        });
        if let Some(message) = choose_again.clone() {
            console.complain(Severity::Warning, &Complaint::new(message));
        }
        let unspent =
            Budget::BOTH.into_iter().find(|&budget| self.draft.left(budget) > DiceCode::ZERO);
        let refusal = unspent.map(|budget| {
            say!(lang, "spend-first", budget = budget.acronym(), left = self.draft.left(budget))
        });
        let mut choices = vec![
            Choice::new(Step::Save, say!(lang, "review-save")).refused(choose_again.or(refusal)),
            Choice::new(Step::Attribute(0), say!(lang, "review-attributes")),
            Choice::new(Step::Skills, say!(lang, "review-skills")),
        ];
        choices.extend(
            Heading::ALL.map(|heading| Choice::new(Step::Identity(heading), label(lang, heading))),
        );
        choices
            .extend(Budget::BOTH.map(|budget| Choice::new(Step::Total(budget), budget.acronym())));
        choices.push(Choice::new(Step::Play, say!(lang, "review-play")));
        if unspent.is_some() && !self.setup.compendium.archetypes().is_empty() {
            choices.push(Choice::new(Step::Finish, say!(lang, "review-finish")));
        }
        choices.push(Choice::new(Step::Quit, say!(lang, "review-quit")).keyed("q"));
        let default = match pending.map(|(budget, _)| budget).or(unspent) {
            None => Step::Save,
            Some(Budget::Attributes) => Step::Attribute(0),
            Some(Budget::Skills) => Step::Skills,
        };
        Ok(console
            .choose(&say!(lang, "ask-review"), &choices, Some(default))?
            .unwrap_or(if self.opened.is_some() { Step::Quit } else { Step::Skills }))
    }

    /// Asks first, if anything would be lost.
    pub(super) fn may_quit(&self) -> Result<bool, Stop> {
        let written = self.sheet().map(|sheet| sheet.to_string());
        let is_unchanged =
            self.opened.as_ref().is_some_and(|opened| Some(&opened.text) == written.as_ref());
        Ok(is_unchanged || self.console.confirm(&say!(self.console.lang, "confirm-quit"))?)
    }
}
