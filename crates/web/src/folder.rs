//! The one folder that the server reads and writes.

use std::fs;
use std::path::{Path, PathBuf};

use joute_files::{Encoding, MAX_NAME, Reading, Source, excerpt};
use serde::Serialize;

use crate::fault::{Outcome, Problem, at};

/// The most files that a list gives.
pub(crate) const MOST_LISTED: usize = 200;

pub(crate) struct Folder {
    root: PathBuf,
    /// That of its files, if the user named one.
    pub(crate) encoding: Option<Encoding>,
}

impl Folder {
    pub(crate) fn new(root: PathBuf) -> Self {
        Self { root, encoding: None }
    }

    pub(crate) fn root(&self) -> &Path {
        &self.root
    }

    /// Only a plain name, and no link, since either could lead outside.
    pub(crate) fn path(&self, name: &str) -> Outcome<PathBuf> {
        let path = self.root.join(name);
        let is_plain = !name.is_empty()
            && name.len() <= MAX_NAME
            && !name.starts_with('.')
            && !name.contains(|character: char| {
                character.is_control() || r#"/\:#*?"<>|"#.contains(character)
            });
        if is_plain && !path.is_symlink() {
            Ok(path)
        } else {
            Err(Problem::NotAFileName { found: excerpt(name) }.into())
        }
    }

    /// One of its own folders, which may not exist yet.
    pub(crate) fn inner(&self, name: &str) -> Outcome<Self> {
        self.path(name).map(Self::new)
    }

    pub(crate) fn open(&self, name: &str) -> Outcome<Source> {
        let source = Source::open_as(&self.path(name)?, self.encoding).map_err(at(name))?;
        // Under its bare name, which is all that the user knows it by.
        Ok(source.renamed(name))
    }

    /// The file of this name, or else the embedded text.
    pub(crate) fn read<T, P: Serialize + Send + 'static>(
        &self,
        name: Option<&str>,
        embedded: &str,
        read: impl FnOnce(&Source) -> Reading<T, P>,
    ) -> Outcome<T> {
        let source = name
            .filter(|name| !name.is_empty())
            .map_or_else(|| Ok(Source::from_text("", embedded)), |name| self.open(name))?;
        Ok(read(&source)?.value)
    }

    /// The name, if there is such a file.
    pub(crate) fn holding<'n>(&self, name: &'n str) -> Option<&'n str> {
        self.path(name).is_ok_and(|path| path.is_file()).then_some(name)
    }

    /// Its plain files with their sizes, the last changed first.
    pub(crate) fn names(&self) -> Vec<(String, u64)> {
        let described = |entry: fs::DirEntry| {
            let (about, name) = (entry.metadata().ok()?, entry.file_name().into_string().ok()?);
            (about.is_file() && self.path(&name).is_ok())
                .then(|| (about.modified().ok(), name, about.len()))
        };
        let mut files: Vec<_> = fs::read_dir(&self.root)
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(described)
            .collect();
        files.sort_by(|one, other| other.cmp(one));
        files.into_iter().map(|(_, name, size)| (name, size)).collect()
    }
}
