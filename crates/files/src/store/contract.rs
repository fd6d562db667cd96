//! What any store must do.

use std::time::Duration;

use crate::{Existing, Problem, Source, Stamp};

/// A name may start with folders, apart by `/`.
pub trait Store: Send + Sync {
    fn open(&self, name: &str) -> Result<Source, Problem>;

    /// The file as it is stored, within the limit of what is read.
    fn bytes(&self, name: &str) -> Result<Vec<u8>, Problem>;

    /// None unless it is a plain file.
    fn version(&self, name: &str) -> Option<Version>;

    /// The plain files of a folder, the last changed first. The empty name is the store's own folder.
    fn list(&self, folder: &str) -> Vec<(String, Version)>;

    /// The names of the folders in the store's own.
    fn folders(&self) -> Vec<String> {
        Vec::new()
    }

    /// Whole, or not at all. A device or a pipe has no version.
    fn save(
        &self,
        name: &str,
        content: &[u8],
        existing: Existing,
        haste: Haste,
    ) -> Result<Option<Version>, Problem>;

    /// Stores these very bytes, and never in place of another file.
    fn add(&self, name: &str, bytes: &[u8]) -> Result<(), Problem>;

    /// It never replaces another file.
    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem> {
        self.add(new_name, &self.bytes(name)?)?;
        self.remove(name, None)
    }

    /// With a stamp, only if the file still reads so.
    fn remove(&self, name: &str, stamp: Option<Stamp>) -> Result<(), Problem>;

    fn create_folder(&self, _name: &str) -> Result<(), Problem> {
        Ok(())
    }

    /// Whether a file of this name could be saved, so that no work is wasted on one that can't.
    fn check_place(&self, _name: &str) -> Result<(), Problem> {
        Ok(())
    }

    /// Puts `added` before the file's `closing`, in a time that does not depend on its length.
    /// None, and nothing is written, if the file is no longer `seen` or the store can't do this.
    fn insert(
        &self,
        _name: &str,
        _seen: Version,
        _added: &str,
        _closing: &str,
    ) -> Result<Option<Version>, Problem> {
        Ok(None)
    }
}

/// Tells, without reading a file, whether anybody has written it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Version {
    /// Since 1970. A store that has no clock counts its saves instead.
    pub changed: Duration,
    pub created: Duration,
    pub size: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haste {
    /// The save outlasts a power cut.
    Waits,
    /// For a game's moves, or many files at once. A kill loses nothing, but a power cut may.
    Hurries,
}
