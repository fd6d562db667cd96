//! Opening the user's files, and reporting on them.

use std::path::Path;

use joute_fighters::Rules;
use joute_files::{Reading, Report, Severity, Source};
use joute_metabaron::{Catalogue, Sheet};
use joute_view::problems::{self, Complaint};
use joute_view::say;
use serde::Serialize;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Failure, Outcome};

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
        Source::open(path).map_err(|problem| {
            self.refuse(&Report::whole_file(&path.display().to_string(), problem), purpose)
        })
    }

    /// Reads a file, or `embedded` if none is given. Errors are printed; warnings are the caller's.
    pub(crate) fn read<T, P: Serialize>(
        &self,
        path: Option<&Path>,
        embedded: (&str, &str),
        purpose: Purpose,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Outcome<(T, Report<P>)> {
        let source = match path {
            Some(path) => self.open(path, purpose)?,
            None => Source::from_text(embedded.0, embedded.1),
        };
        let parsed =
            read(&source).map_err(|report| self.refuse_source(&source, &report, purpose))?;
        Ok((parsed.value, parsed.warnings))
    }

    pub(crate) fn tell(&self, report: &Report<impl Serialize>) {
        self.output.aside(&problems::report(self.lang, report));
    }

    /// A sound file of another format is called what it is, instead of wrong at every line.
    pub(crate) fn refuse_source(
        &self,
        source: &Source,
        report: &Report<impl Serialize>,
        purpose: Purpose,
    ) -> Failure {
        match format_of(source) {
            Some(format) => self.refuse(
                &Report::whole_file(
                    source.name(),
                    json!({ "code": "other_format", "format": format }),
                ),
                purpose,
            ),
            None => self.refuse(report, purpose),
        }
    }

    fn refuse(&self, report: &Report<impl Serialize>, purpose: Purpose) -> Failure {
        self.tell(report);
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

fn format_of(source: &Source) -> Option<&'static str> {
    /// A larger file is not worth reading five times over for a better message.
    const MAX_BYTES: usize = 256 * 1024;
    let rules = Rules::default();
    let formats: [(_, &dyn Fn() -> bool); 5] = [
        ("roster", &|| joute_fighters::Roster::read(source, &rules).is_ok()),
        ("warriors", &|| joute_warriors::Roster::read(source).is_ok()),
        ("catalogue", &|| Catalogue::read(source).is_ok()),
        ("sheet", &|| Sheet::read(source, &Catalogue::embedded()).is_ok()),
        ("rules", &|| {
            source.text().contains('=')
                && source.text().contains('[')
                && Rules::read(source).is_ok()
        }),
    ];
    let is_small = source.text().len() <= MAX_BYTES;
    formats.into_iter().find(|(_, reads)| is_small && reads()).map(|(name, _)| name)
}
