//! The store's own files: listing them, reading and writing them as text, and moving them about.

mod listing;
mod transfer;

use joute_files::naming::{KNOWN_EXTENSIONS, TEXT_EXTENSIONS, has_extension, unfit_name};
use joute_files::{Existing, Haste, Report, Source, Stamp};
use schemars::JsonSchema;
use serde::Serialize;

pub use self::listing::{ListRequest, ListedFile, Listing, check};
pub(crate) use self::transfer::add_file;
pub use self::transfer::{AddRequest, Added, RenameRequest, archive};
use crate::{Context, Refusal, Result, in_file, request};

request! {
    pub struct FileRequest {
        id: String,
    }

    /// A file that is there is replaced only if it still has this stamp, or by force.
    pub struct WriteRequest {
        id: String,
        text: String,
        stamp: Option<String>,
        force: bool,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct FileText {
    text: String,
    stamp: String,
    /// The file's lines end in CR LF, though those of `text` never do.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    has_windows_lines: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct Written {
    pub stamp: String,
}

fn check_name(name: &str, extensions: &[&str]) -> Result<()> {
    has_extension(name, extensions).then_some(()).ok_or_else(|| in_file(name)(unfit_name(name)))
}

/// Tells how the file was opened, since its text will be read without that.
pub(crate) fn tell_opening(source: &Source, context: &mut Context) {
    let told = |problem| Refusal::from(Report::whole_file(source.name(), problem)).into_warnings();
    context.tell(source.warnings().flat_map(told));
}

impl FileText {
    pub fn of(source: &Source, context: &mut Context) -> Self {
        tell_opening(source, context);
        Self {
            text: source.text().to_owned(),
            stamp: source.stamp().to_string(),
            has_windows_lines: source.has_windows_lines(),
        }
    }
}

impl FileRequest {
    pub fn text(self, context: &mut Context) -> Result<FileText> {
        check_name(&self.id, KNOWN_EXTENSIONS)?;
        Ok(FileText::of(&context.open(&self.id)?, context))
    }

    pub fn bytes(&self, context: &Context) -> Result<Vec<u8>> {
        context.store.bytes(&self.id).map_err(in_file(&self.id))
    }

    pub fn delete(self, context: &Context) -> Result<()> {
        context.store.remove(&self.id, None).map_err(in_file(&self.id))
    }
}

impl WriteRequest {
    pub fn run(self, context: &Context) -> Result<Written> {
        check_name(&self.id, TEXT_EXTENSIONS)?;
        let stamp = self.stamp.and_then(|stamp| stamp.parse::<Stamp>().ok());
        let existing = if self.force {
            Existing::Replace
        } else {
            stamp.map_or(Existing::Keep, Existing::ReplaceIfStamped)
        };
        context
            .store
            .save(&self.id, self.text.as_bytes(), existing, Haste::Waits)
            .map_err(in_file(&self.id))?;
        Ok(Written { stamp: Source::from_text("", &self.text).stamp().to_string() })
    }
}
