//! What is wrong with a roster of either game, and what an edit changed.

use std::path::Path;

use joute_fighters::Rules;
use joute_fighters::table::{Edit, edited_rules};
use joute_files::Source;
use joute_lab::{
    Balance, Band, Fault, RosterFile, Study, compare, fighters_balance, remedies, retuning,
    warriors_balance,
};

use super::balance_report::{BalanceReport, Mended};
use super::output::Output;
use super::study::{Studying, load, without_folder};
use crate::fighters::RulesFile;
use crate::values::File;
use crate::{Context, Effort, Format, Problem, Refusal, Result, Use, at, request, warriors};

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
        /// The fixes of the findings with these codes are applied, or with `all`, every one.
        mend: Vec<String> => label("CODES"),
        output: Output,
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
        let codes = codes(&self.mend.join(",")).map_err(at("mend"))?;
        let out = self.output.name(&new.source, "mended");
        if !codes.is_empty() {
            self.output.check(&out, context)?;
        } else if self.output.out.is_some() {
            return Err(at("out")(Problem::NeedsArgument { other_argument: "mend" }));
        }
        let (mut balance, comparison) = match self.against.as_deref() {
            None => (
                context.control.part(0.85, |control| fighters_balance(&new, &study, control))?,
                None,
            ),
            old => {
                let own = self
                    .against_rules
                    .clone()
                    .map(|file| RulesFile { rules: Some(file) }.load(context));
                let rules = own.unwrap_or(Ok(rules))?;
                let old = load(old, &rules, context)?;
                let both =
                    context.control.part(0.85, |control| compare(&old, &new, &study, control))?;
                (both.new.clone(), Some(both))
            }
        };
        let subject = without_folder(new.source.name());
        let mended = self.prescribe(&new, &mut balance, &codes, &out, context)?;
        let mut report =
            BalanceReport::of(balance, comparison, subject, self.balance.fail_outside.is_some());
        report.mended = mended;
        Ok(report)
    }
}

fn codes(text: &str) -> Result<Vec<&'static str>, joute_files::Problem> {
    let mut codes = Vec::new();
    for word in text.split(',').map(joute_files::fold).filter(|word| !word.is_empty()) {
        let named = Fault::CODES.into_iter().filter(|code| *code == word || word == "all");
        let count = codes.len();
        codes.extend(named);
        if codes.len() == count {
            return Err(joute_files::Problem::unknown_key(
                &word,
                Fault::CODES.into_iter().chain(["all"]),
            ));
        }
    }
    Ok(codes)
}

impl FightersBalanceRequest {
    /// Gives each finding its remedy, and applies those of these `codes`. Other fixes change who is
    /// strong, so a tuning is made for the roster that they leave. New rules go beside the roster.
    fn prescribe(
        &self,
        old: &RosterFile,
        balance: &mut Balance,
        codes: &[&str],
        out: &str,
        context: &mut Context,
    ) -> Result<Option<Mended>> {
        let is_asked = |fault: &Fault| codes.contains(&fault.code());
        let tuned = balance.faults().position(|own| own.is_of_win_rates() && is_asked(own));
        let mut edits = Vec::new();
        let untuned = if codes.is_empty() { Vec::new() } else { remedies(old, balance, &[]) };
        for (fault, remedy) in balance.faults().zip(untuned) {
            // A tuning would bend the whole roster around a typo.
            if (is_asked(fault) && !fault.is_of_win_rates()) || (fault.is_typo() && tuned.is_some())
            {
                edits.extend(remedy.edits);
            }
        }
        let (mut old_rules, mut rules) = (None, None);
        if edits.iter().any(|edit| matches!(edit, Edit::Rule { .. })) {
            old_rules = self.rules.rules.as_deref().map(|name| context.open(name)).transpose()?;
            let new = edited_rules(old_rules.as_ref().map_or("", Source::text), &edits);
            rules = Some(new.map_err(Refusal::of)?);
        }

        let to_tune = if tuned.is_some() && !edits.is_empty() {
            Some(&reread(&old.edited(&edits).map_err(Refusal::of)?, rules.as_deref(), old, out)?)
        } else {
            balance.needs_tuning().then_some(old)
        };
        let tuning = to_tune
            .map(|file| context.control.part(0.15, |control| retuning(file, balance, control)));
        balance.remedies = remedies(old, balance, &tuning.transpose()?.unwrap_or_default());
        if codes.is_empty() {
            return Ok(None);
        }

        edits.extend(tuned.into_iter().flat_map(|at| balance.remedies[at].edits.clone()));
        let text = old.edited(&edits).map_err(Refusal::of)?;
        let rules_file = rules.as_ref().and_then(|new| {
            let name = Path::new(out).with_extension("toml").display().to_string();
            self.output.write(&name, new, old_rules.as_ref(), true, context)
        });
        let has_changed = text != old.source.text();
        let file = self.output.write(out, &text, Some(&old.source), has_changed, context);
        let is_as_before = !has_changed && rules.is_none();
        Ok(Some(Mended { text, rules, file, rules_file, is_as_before }))
    }
}

/// The mended roster, under the mended rules if there are any. Their warnings were told already.
fn reread(text: &str, rules: Option<&str>, old: &RosterFile, name: &str) -> Result<RosterFile> {
    let source = |text| Source::from_text(name, text);
    let rules = rules.map(|text| Rules::read(&source(text))).transpose()?;
    let rules = rules.as_ref().map_or(&old.rules, |read| &read.value);
    Ok(RosterFile::read(&source(text), rules)?.value)
}
