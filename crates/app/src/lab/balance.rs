//! What is wrong with a roster of either game, and what an edit changed.

use joute_lab::{Band, Study, compare, fighters_balance, warriors_balance};

use super::balance_report::BalanceReport;
use super::study::{Studying, load, without_folder};
use crate::fighters::RulesFile;
use crate::values::File;
use crate::{Context, Effort, Format, Result, Use, request, warriors};

request! {
    pub struct BalanceRequest {
        study: Studying,
        /// This band stands for `band`, and the check fails if anyone is outside it.
        fail_outside: Option<Band> => excludes("band"),
    }

    pub struct FightersBalanceRequest {
        balance: BalanceRequest,
        rules: RulesFile,
        /// An older roster goes through the same battles.
        against: Option<File>,
        /// The older roster is played under `rules`, unless it has its own.
        against_rules: Option<File> => needs("against"),
    }
}

impl BalanceRequest {
    fn study(&self, context: &Context) -> Study {
        let study = self.study.study(context);
        Study { band: self.fail_outside.unwrap_or(study.band), ..study }
    }
}

/// Warriors need no field of their own.
impl Use for BalanceRequest {
    type Response = BalanceReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<BalanceReport> {
        let (name, study) = (self.study.roster.as_deref(), self.study(context));
        let roster = warriors::load(name, context)?;
        let balance = warriors_balance(&roster, &study, context.control)?;
        let subject = without_folder(name.unwrap_or(Format::Warriors.embedded().name()));
        Ok(BalanceReport::of(balance, None, subject, self.fail_outside.is_some()))
    }
}

impl Use for FightersBalanceRequest {
    type Response = BalanceReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<BalanceReport> {
        let (rules, study) = (self.rules.load(context)?, self.balance.study(context));
        let new = load(self.balance.study.roster.as_deref(), &rules, context)?;
        let (balance, comparison) = match self.against.as_deref() {
            None => (fighters_balance(&new, &study, context.control)?, None),
            old => {
                let own =
                    self.against_rules.map(|file| RulesFile { rules: Some(file) }.load(context));
                let rules = own.unwrap_or(Ok(rules))?;
                let both = compare(&load(old, &rules, context)?, &new, &study, context.control)?;
                (both.new.clone(), Some(both))
            }
        };
        let subject = without_folder(new.source.name());
        Ok(BalanceReport::of(balance, comparison, subject, self.balance.fail_outside.is_some()))
    }
}
