//! Writing the sheet, never over another file unasked.

use std::path::Path;

use joute_files::{Existing, Problem, Severity, safe_file_stem, save};
use joute_view::problems::Complaint;
use joute_view::say;

use super::{Creator, Saved};
use crate::Stop;
use crate::console::typed_path;

impl Creator<'_> {
    /// Whatever goes wrong, the user may try another file. None means "go back".
    pub(super) fn save(&self) -> Result<Option<Saved>, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        let Some(sheet) = self.sheet() else { return Ok(None) };
        let mut given = self.setup.out.map(Path::to_owned);
        let mut suggestion = format!("{}.txt", safe_file_stem(&sheet.identity.name));
        loop {
            let ask = || {
                console.ask(&say!(lang, "ask-file"), Some(&suggestion), |path| Ok(typed_path(path)))
            };
            let Some(path) = given.take().map_or_else(ask, |path| Ok(Some(path)))? else {
                return Ok(None);
            };
            if self.write(&path, &sheet.to_string())? {
                console.inform(say!(lang, "saved", file = path.display().to_string()))?;
                return Ok(Some(Saved { sheet, path }));
            }
            let stem = safe_file_stem(&sheet.identity.name);
            let mut numbered = (2..1_000).map(|number| format!("{stem}-{number}.txt"));
            suggestion = numbered.find(|name| !Path::new(name).exists()).unwrap_or(suggestion);
        }
    }

    fn write(&self, path: &Path, text: &str) -> Result<bool, Stop> {
        let (lang, file) = (self.console.lang, path.display().to_string());
        let stamp = self.opened.as_ref().filter(|opened| opened.name == file).map(|it| it.stamp);
        let mut written =
            save(path, text, stamp.map_or(Existing::Keep, Existing::ReplaceIfStamped));
        let question = match written {
            Err(Problem::FileExists) => Some(say!(lang, "confirm-replace", file = &file)),
            Err(Problem::FileChanged) => Some(say!(lang, "confirm-replace-changed", file = &file)),
            _ => None,
        };
        if let Some(question) = question {
            if !self.console.confirm(&question)? {
                return Ok(false);
            }
            written = save(path, text, Existing::Replace);
        }
        let complain = |problem| {
            self.console.complain(Severity::Error, &Complaint::of(lang, &problem).at(lang, &file))
        };
        Ok(written.map_err(complain).is_ok())
    }
}
