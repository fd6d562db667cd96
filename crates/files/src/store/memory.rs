//! Files that are only in memory.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::contract::{Haste, Store, Version};
use crate::Order as _;
use crate::{Existing, Problem, Source, Stamp};

/// It needs no disk and no clock.
#[derive(Default)]
pub struct Memory {
    files: Mutex<BTreeMap<String, (Source, Version)>>,
    /// Where the names that it does not hold are read and written.
    beneath: Option<Arc<dyn Store>>,
}

impl Memory {
    pub fn over(beneath: Arc<dyn Store>) -> Self {
        Self { beneath: Some(beneath), ..Self::default() }
    }

    /// Errors call the file by the source's own name.
    pub fn with(self, name: &str, source: Source) -> Self {
        let version = Version { size: source.text().len() as u64, ..Version::default() };
        self.files().insert(name.to_owned(), (source, version));
        self
    }

    fn files(&self) -> MutexGuard<'_, BTreeMap<String, (Source, Version)>> {
        self.files.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn elsewhere(&self, name: &str) -> Option<&dyn Store> {
        self.beneath.as_deref().filter(|_| !self.files().contains_key(name))
    }
}

const NOT_FOUND: Problem = Problem::FileNotFound { nearest: None };

impl Store for Memory {
    fn open(&self, name: &str) -> Result<Source, Problem> {
        let own = || self.files().get(name).map(|(source, _)| source.clone()).ok_or(NOT_FOUND);
        self.elsewhere(name).map_or_else(own, |store| store.open(name))
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Problem> {
        let own = || Ok(self.open(name)?.text().into());
        self.elsewhere(name).map_or_else(own, |store| store.bytes(name))
    }

    fn add(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        let own = || self.save(name, bytes, Existing::Keep, Haste::Waits).map(drop);
        self.elsewhere(name).map_or_else(own, |store| store.add(name, bytes))
    }

    fn version(&self, name: &str) -> Option<Version> {
        self.elsewhere(name)
            .map_or_else(|| self.files().get(name).map(|file| file.1), |store| store.version(name))
    }

    fn list(&self, folder: &str) -> Vec<(String, Version)> {
        let within = |(name, (_, version)): (&String, &(Source, Version))| {
            let (parent, own) = name.rsplit_once('/').unwrap_or(("", name));
            (parent == folder).then(|| (own.to_owned(), *version))
        };
        let mut files: Vec<_> = self.files().iter().filter_map(within).collect();
        files.order_by_key(|(_, version)| std::cmp::Reverse(*version));
        files.extend(self.beneath.iter().flat_map(|store| store.list(folder)));
        files
    }

    fn save(
        &self,
        name: &str,
        content: &[u8],
        existing: Existing,
        haste: Haste,
    ) -> Result<Option<Version>, Problem> {
        if let Some(store) = self.elsewhere(name) {
            return store.save(name, content, existing, haste);
        }
        let (source, mut files) = (Source::from_bytes(name, content)?, self.files());
        if let Some((old, _)) = files.get(name) {
            existing.allows_replacing(|_| Ok(old.clone()))?;
        }
        let last = files.values().map(|(_, version)| version.changed).max().unwrap_or_default();
        let version = Version {
            changed: last + Duration::from_nanos(1),
            size: content.len() as u64,
            ..Version::default()
        };
        files.insert(name.to_owned(), (source, version));
        Ok(Some(version))
    }

    fn remove(&self, name: &str, stamp: Option<Stamp>) -> Result<(), Problem> {
        if let Some(store) = self.elsewhere(name) {
            return store.remove(name, stamp);
        }
        let mut files = self.files();
        let (old, _) = files.get(name).ok_or(NOT_FOUND)?;
        stamp
            .map_or(Existing::Replace, Existing::ReplaceIfStamped)
            .allows_replacing(|_| Ok(old.clone()))?;
        files.remove(name);
        Ok(())
    }

    fn create_folder(&self, name: &str) -> Result<(), Problem> {
        self.elsewhere(name).map_or(Ok(()), |store| store.create_folder(name))
    }

    fn check_place(&self, name: &str) -> Result<(), Problem> {
        self.elsewhere(name).map_or(Ok(()), |store| store.check_place(name))
    }
}
