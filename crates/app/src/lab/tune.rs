//! The smallest change that brings every fighter within a band, saved as a new roster.

use std::path::Path;

use joute_files::{Existing, Haste, Source};
use joute_lab::{Change, Lock, Tuning, tune};
use schemars::JsonSchema;
use serde::Serialize;

use super::study::{RateCard, StudyCard, Studying, as_records, load, names_of, without_folder};
use crate::fighters::RulesFile;
use crate::values::File;
use crate::{Context, Effort, Response, Result, Status, Use, at, in_file, request};

request! {
    pub struct TuneRequest {
        study: Studying,
        rules: RulesFile,
        lock: Vec<String> => label("NAMES"),
        out: Option<File>,
        force: bool,
        /// Without `out`, this saves a roster that changed beside the old one.
        save: bool,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct TuneReport {
    reached: bool,
    /// How far outside the band the worst fighter still is.
    gap: f64,
    outside: Vec<String>,
    changes: Vec<ChangeCard>,
    win_rates: Vec<TunedRates>,
    check_seed: u64,
    /// The new roster keeps the comments and layout of the old one.
    pub text: String,
    #[serde(flatten)]
    study: StudyCard,
    /// The new roster was saved under this name.
    pub file: Option<String>,
    #[serde(skip)]
    pub tuning: Tuning,
    #[serde(skip)]
    pub subject: String,
}

#[derive(Serialize, JsonSchema)]
struct ChangeCard {
    name: String,
    field: String,
    before: u32,
    after: u32,
    typo: bool,
}

#[derive(Serialize, JsonSchema)]
struct TunedRates {
    name: String,
    before: RateCard,
    after: RateCard,
}

impl Use for TuneRequest {
    type Response = TuneReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<TuneReport> {
        let (name, rules) = (self.study.roster.as_deref(), self.rules.load(context)?);
        let old = load(name, &rules, context)?;
        let locks = self.lock.iter().map(|text| Lock::parse_list(text, &old));
        let locks = locks.collect::<Result<Vec<_>, _>>().map_err(at("lock"))?.concat();
        let out = self.out.as_deref().map_or_else(|| beside(&old.source), str::to_owned);
        if self.save || self.out.is_some() {
            if !self.force && context.store.version(&out).is_some() {
                return Err(in_file(&out)(joute_lab::Problem::TunedFileExists));
            }
            context.store.check_place(&out).map_err(in_file(&out))?;
        }

        let tuning = tune(&old, &locks, &self.study.study(context), context.control)?;
        let mut report = TuneReport::of(tuning, without_folder(old.source.name()));
        if self.out.is_some() || (self.save && !report.changes.is_empty()) {
            let is_windows = name.is_some_and(|name| context.store.has_windows_lines(name));
            let text = report.text.replace('\n', if is_windows { "\r\n" } else { "\n" });
            let existing = if self.force { Existing::Replace } else { Existing::Keep };
            // The work took long, so its result is given even if it can't be saved.
            match context.store.save(&out, text.as_bytes(), existing, Haste::Waits) {
                Ok(_) => report.file = Some(out),
                Err(problem) => context.tell(in_file(&out)(problem).notices),
            }
        }
        Ok(report)
    }
}

/// `team.csv` gives `team-tuned.csv`, and a workbook gives a text.
fn beside(source: &Source) -> String {
    let path = Path::new(source.name());
    let extension = path.extension().filter(|_| !source.is_workbook()).unwrap_or("txt".as_ref());
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.extend(["-tuned.".as_ref(), extension]);
    path.with_file_name(name).display().to_string()
}

impl TuneReport {
    fn of(tuning: Tuning, subject: String) -> Self {
        let Tuning { names, before, after, .. } = &tuning;
        let change =
            |&Change { fighter, ref field_name, before, after, mended_to, .. }: &Change| {
                let (name, field) = (names[fighter].clone(), field_name.clone());
                ChangeCard { name, field, before, after, typo: mended_to.is_some() }
            };
        let rates = |at: usize| TunedRates {
            name: names[at].clone(),
            before: before[at].into(),
            after: after[at].into(),
        };
        Self {
            reached: tuning.outside().is_empty(),
            gap: tuning.widest_gap(),
            outside: names_of(&tuning.outside(), names),
            changes: tuning.changes.iter().map(change).collect(),
            win_rates: (0..names.len()).map(rates).collect(),
            check_seed: tuning.check_seed,
            text: tuning.text.clone(),
            study: StudyCard::of(&tuning.study, tuning.team_size),
            file: None,
            tuning,
            subject,
        }
    }
}

impl Response for TuneReport {
    fn status(&self) -> Status {
        if self.reached { Status::Done } else { Status::Failed }
    }

    fn records(&self) -> Vec<serde_json::Value> {
        as_records(&self.changes)
    }
}
