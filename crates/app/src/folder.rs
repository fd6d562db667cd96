//! The store's own files: listing, reading and writing them as text.

use joute_files::{Existing, Haste, Source, Stamp, excerpt};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Context, Format, Result, in_file, request};

const TEXTS: [&str; 4] = ["txt", "csv", "tsv", "toml"];
const OTHERS: [&str; 4] = ["xlsx", "ods", "json", "py"];
/// The most files that a list gives.
pub(crate) const MOST_LISTED: usize = 200;

request! {
    pub struct ReadRequest {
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
pub struct ListedFile {
    /// Null if it is too large to be read in every format, or has errors.
    kind: Option<Format>,
    name: String,
}

#[derive(Serialize, JsonSchema)]
pub struct FileText {
    text: String,
    stamp: String,
}

#[derive(Serialize, JsonSchema)]
pub struct Written {
    pub stamp: String,
}

/// The store may hold anything else too, which is none of Joute's business.
fn has_extension(name: &str, known: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, end)| known.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

fn check_name(name: &str, is_sound: bool) -> Result<()> {
    is_sound
        .then_some(())
        .ok_or_else(|| in_file(name)(joute_files::Problem::NotAFileName { found: excerpt(name) }))
}

pub fn list(context: &Context) -> Vec<ListedFile> {
    let kind = |name: &str| {
        let others = [Format::Roster, Format::Sheet, Format::Artefacts, Format::Warriors];
        let source = context.open(name).ok()?;
        if has_extension(name, &["toml"]) {
            return joute_fighters::Rules::read(&source).is_ok().then_some(Format::Rules);
        }
        others.into_iter().find(|format| format.reads(&source))
    };
    let known = context
        .store
        .list("")
        .into_iter()
        .filter(|(name, _)| has_extension(name, &TEXTS) || has_extension(name, &OTHERS));
    let listed = |(name, version): (String, joute_files::Version)| ListedFile {
        kind: (version.size <= Format::MOST_SNIFFED as u64).then(|| kind(&name)).flatten(),
        name,
    };
    known.take(MOST_LISTED).map(listed).collect()
}

impl From<Source> for FileText {
    fn from(source: Source) -> Self {
        Self { text: source.text().to_owned(), stamp: source.stamp().to_string() }
    }
}

impl ReadRequest {
    pub fn run(self, context: &Context) -> Result<FileText> {
        check_name(&self.id, has_extension(&self.id, &TEXTS) || has_extension(&self.id, &OTHERS))?;
        Ok(context.open(&self.id)?.into())
    }
}

impl WriteRequest {
    pub fn run(self, context: &Context) -> Result<Written> {
        check_name(&self.id, has_extension(&self.id, &TEXTS))?;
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
