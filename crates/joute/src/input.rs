//! Opening the user's files, and reporting on them.

use std::path::Path;

use joute_files::{Diagnostic, Reading, Report, Severity, Source};
use joute_playthrough::Saved;
use joute_view::problems::{self, Complaint};
use joute_view::say;
use serde::Serialize;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome};
use crate::format::Format;

/// What a failed read prints on standard output under `--json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    /// Nothing.
    Use,
    /// The problems, since they are the answer.
    Check,
}

impl Context {
    pub(crate) fn open(&self, path: &Path, purpose: Purpose) -> Outcome<Source> {
        Source::open_as(path, self.encoding).map_err(|problem| {
            self.refuse(&Report::whole_file(&path.display().to_string(), problem), purpose)
        })
    }

    /// Reads a file, or the embedded one if none is given. Errors are printed; warnings are the caller's.
    pub(crate) fn read<T, P: Serialize + Clone>(
        &self,
        path: Option<&Path>,
        format: Format,
        purpose: Purpose,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Outcome<(T, Report<P>)> {
        let source = match path {
            Some(path) => self.open(path, purpose)?,
            None => format.embedded(),
        };
        let parsed = read(&source)
            .map_err(|report| self.refuse_source(&source, format, &report, purpose))?;
        Ok((parsed.value, parsed.warnings))
    }

    pub(crate) fn tell(&self, report: &Report<impl Serialize>) {
        self.output.aside(&problems::report(self.lang, report));
    }

    /// A sound file of another format is called what it is, instead of wrong at every line.
    pub(crate) fn refuse_source(
        &self,
        source: &Source,
        expected: Format,
        report: &Report<impl Serialize + Clone>,
        purpose: Purpose,
    ) -> Failure {
        /// A larger file is not worth reading in every format for a better message.
        const MAX_BYTES: usize = 256 * 1024;
        let formats = [
            Format::Roster,
            Format::Rules,
            Format::Artefacts,
            Format::Warriors,
            Format::Catalogue,
            Format::Sheet,
            Format::Compendium,
            Format::StatBlocks,
        ];
        let is_it = |format: &Format| {
            *format != expected && source.text().len() <= MAX_BYTES && format.reads(source)
        };
        let problem = match formats.into_iter().find(is_it) {
            Some(format) => crate::Problem::OtherFormat { format },
            None if source.text().len() <= MAX_BYTES && Saved::read(source.text()).is_ok() => {
                crate::Problem::SavedGame
            }
            None => return self.refuse(report, purpose),
        };
        self.refuse(&Report::whole_file(source.name(), problem), purpose)
    }

    fn refuse(&self, report: &Report<impl Serialize + Clone>, purpose: Purpose) -> Failure {
        // Warnings would only bury what must be mended first, but for how the file was opened.
        let matters =
            |found: &&Diagnostic<_>| found.severity == Severity::Error || found.place.is_none();
        let errors = Report {
            file: report.file.clone(),
            diagnostics: report.diagnostics.iter().filter(matters).cloned().collect(),
            ..*report
        };
        self.tell(&errors);
        if self.wants_json && purpose == Purpose::Check {
            let [errors, warnings] = [Severity::Error, Severity::Warning]
                .map(|severity| problems::json(report, severity));
            // The check has failed, whether or not anyone still reads this.
            let _ = self
                .output
                .json(&json!({ "valid": false, "problems": errors, "warnings": warnings }));
        }
        Failure::Reported
    }

    /// A value that was understood as an argument, but that the files or the rules refuse.
    pub(crate) fn refuse_option(&self, option: &str, complaint: Complaint) -> Failure {
        Failure::Input(complaint.at(self.lang, option))
    }

    pub(crate) fn note_seed(&self, seed: u64) {
        self.output.aside(&[joute_view::Tone::Info.line(say!(
            self.lang,
            "seed",
            seed = seed.to_string()
        ))]);
    }
}
