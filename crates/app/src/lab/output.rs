//! Where a roster that the lab has changed is saved.

use std::path::Path;

use joute_files::naming::{WORKBOOK_EXTENSIONS, has_extension};
use joute_files::{Existing, Haste, Source};

use crate::values::File;
use crate::{Context, Result, in_file, request};

request! {
    pub struct Output {
        out: Option<File>,
        force: bool,
        /// Without `out`, this saves a roster that changed beside the old one.
        save: bool,
    }
}

impl Output {
    /// `team.csv` gives `team-SUFFIX.csv`, and a workbook gives a text.
    pub(super) fn name(&self, source: &Source, suffix: &str) -> String {
        let path = Path::new(source.name());
        let extension =
            path.extension().filter(|_| !source.is_workbook()).unwrap_or("txt".as_ref());
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.extend(["-".as_ref(), suffix.as_ref(), ".".as_ref(), extension]);
        self.out
            .as_deref()
            .map_or_else(|| path.with_file_name(name).display().to_string(), str::to_owned)
    }

    /// Refuses before any long work what could not be saved after it.
    pub(super) fn check(&self, name: &str, context: &Context) -> Result<()> {
        if !self.save && self.out.is_none() {
            return Ok(());
        } else if has_extension(name, WORKBOOK_EXTENSIONS) {
            return Err(in_file(name)(joute_lab::Problem::NoWorkbookWritten));
        } else if !self.force && context.store.version(name).is_some() {
            return Err(in_file(name)(joute_lab::Problem::TunedFileExists));
        }
        context.store.check_place(name).map_err(in_file(name))
    }

    /// Gives the name if the text was saved, with the line ends of the `old` file.
    pub(super) fn write(
        &self,
        name: &str,
        text: &str,
        old: Option<&Source>,
        has_changed: bool,
        context: &mut Context,
    ) -> Option<String> {
        if self.out.is_none() && !(self.save && has_changed) {
            return None;
        }
        let is_windows = old.is_some_and(Source::has_windows_lines);
        let text = text.replace('\n', if is_windows { "\r\n" } else { "\n" });
        let existing = if self.force { Existing::Replace } else { Existing::Keep };
        // The work took long, so its result is given even if it can't be saved.
        let saved = context.store.save(name, text.as_bytes(), existing, Haste::Waits);
        saved
            .map_err(|problem| context.tell(in_file(name)(problem).notices))
            .ok()
            .map(|_| name.to_owned())
    }
}
