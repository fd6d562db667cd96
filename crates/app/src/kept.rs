//! Work in progress that Joute keeps as JSON, in a folder of its own: drafts and encounters.

use joute_files::{Existing, Haste, Stamp};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::{Context, Problem, Result, fresh_seed, in_file};

pub(crate) struct Kind {
    pub(crate) folder: &'static str,
    pub(crate) format: &'static str,
    pub(crate) version: u64,
}

impl Kind {
    pub(crate) fn file_of(&self, id: &str) -> String {
        format!("{}/{id}.json", self.folder)
    }

    pub(crate) fn marks(&self, bytes: &[u8]) -> bool {
        serde_json::from_slice::<Value>(bytes)
            .is_ok_and(|document| document["format"] == self.format)
    }

    /// The last changed first.
    pub(crate) fn ids(&self, context: &Context) -> Vec<String> {
        let id = |(name, _): (String, _)| Some(name.strip_suffix(".json")?.to_owned());
        context.store.list(self.folder).into_iter().filter_map(id).collect()
    }

    /// One that no file of the folder has. The folder is made if need be.
    pub(crate) fn fresh_id(&self, context: &Context) -> Result<String> {
        context.store.create_folder(self.folder).map_err(in_file(self.folder))?;
        let mut fresh = std::iter::repeat_with(|| fresh_seed().to_string());
        Ok(fresh.find(|id| context.store.version(&self.file_of(id)).is_none()).unwrap_or_default())
    }

    pub(crate) fn read<T: DeserializeOwned>(
        &self,
        file: &str,
        context: &Context,
    ) -> Result<(T, Stamp)> {
        use joute_playthrough::Problem::{BrokenRecord, NewerRecord, NotARecord};
        let (source, refuse) = (context.open(file)?, in_file(file));
        let document: Value = serde_json::from_str(source.text())
            .map_err(|error| refuse(BrokenRecord { line: error.line() }))?;
        match document["version"].as_u64().filter(|_| document["format"] == self.format) {
            Some(version) if version > self.version => {
                Err(refuse(NewerRecord { version, known: self.version }))
            }
            version => version
                .and_then(|_| T::deserialize(&document).ok())
                .map(|kept| (kept, source.stamp()))
                .ok_or_else(|| refuse(NotARecord)),
        }
    }
}

/// It replaces only the file that read as `loaded`, so another writer's change is never lost.
pub(crate) fn save(
    kept: &impl Serialize,
    file: &str,
    loaded: Option<Stamp>,
    context: &Context,
) -> Result<Stamp> {
    let text = serde_json::to_string(kept).expect("what is kept is plain data") + "\n";
    let existing = loaded.map_or(Existing::Keep, Existing::ReplaceIfStamped);
    match context.store.save(file, text.as_bytes(), existing, Haste::Waits) {
        Err(joute_files::Problem::FileChanged) => Err(Problem::OutOfDate.into()),
        saved => saved.map(|_| Stamp::of(&text)).map_err(in_file(file)),
    }
}
