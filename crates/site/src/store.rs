//! The browser's files, under the same rules as a folder's.

use std::cmp::Reverse;
use std::time::Duration;

use joute_files::Order as _;
use joute_files::naming::check_plain_name;
use joute_files::{Existing, Haste, Problem, Source, Stamp, Store, Version};

use crate::host;

pub(crate) struct BrowserStore;

impl Store for BrowserStore {
    fn open(&self, name: &str) -> Result<Source, Problem> {
        Source::from_bytes(name, &self.bytes(name)?)
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Problem> {
        check_plain_name(name)?;
        host::read(name).ok_or(Problem::FileNotFound { nearest: None })
    }

    fn version(&self, name: &str) -> Option<Version> {
        let [written, size] = host::version(name)?.try_into().ok()?;
        let changed = Duration::try_from_secs_f64(written / 1e3).ok()?;
        Some(Version { changed, created: changed, size: size as u64 })
    }

    fn list(&self, folder: &str) -> Vec<(String, Version)> {
        let within = |name: String| {
            let (parent, own) = name.rsplit_once('/').unwrap_or(("", &name));
            (parent == folder).then(|| Some((own.to_owned(), self.version(&name)?)))?
        };
        let mut files: Vec<_> = host::names().into_iter().filter_map(within).collect();
        files.order_by_key(|(_, version)| Reverse(*version));
        files
    }

    fn save(
        &self,
        name: &str,
        content: &[u8],
        existing: Existing,
        _: Haste,
    ) -> Result<Option<Version>, Problem> {
        check_plain_name(name)?;
        let old = host::read(name);
        if let Some(old) = &old {
            existing.allows_replacing(|encoding| Source::from_bytes_as(name, old, encoding))?;
        }
        host::write(name, &existing.marked(name, content, &old.unwrap_or_default()));
        Ok(self.version(name))
    }

    fn add(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        check_plain_name(name)?;
        if self.version(name).is_some() {
            return Err(Problem::FileExists);
        }
        host::write(name, bytes);
        Ok(())
    }

    fn remove(&self, name: &str, stamp: Option<Stamp>) -> Result<(), Problem> {
        let old = self.bytes(name)?;
        stamp
            .map_or(Existing::Replace, Existing::ReplaceIfStamped)
            .allows_replacing(|encoding| Source::from_bytes_as(name, &old, encoding))?;
        host::remove(name);
        Ok(())
    }
}
