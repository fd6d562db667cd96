//! The machine's own files.

use std::borrow::Cow;
use std::fs::{self, File};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{SystemTime, UNIX_EPOCH};

use super::contract::{Haste, Store, Version};
use super::naming::{
    KNOWN_EXTENSIONS, TEXT_EXTENSIONS, check_plain_name, has_extension, unfit_name,
};
use crate::save::{MARK, folder_of, write, write_bytes};
use crate::state::{create_private_folder, state_folder};
use crate::turn::Turn;
use crate::{Encoding, Existing, MAX_BYTES, Problem, Source, Stamp};

#[derive(Clone, Debug, Default)]
pub struct Disk {
    /// If there is one, no name leads out of it.
    root: Option<PathBuf>,
    encoding: Option<Encoding>,
    /// Paths that are not Unicode, which a name can only resemble.
    odd_paths: Vec<PathBuf>,
}

impl Disk {
    /// Names are paths. Any of `known` that is not Unicode goes by its nearest text.
    pub fn anywhere(known: impl IntoIterator<Item = PathBuf>) -> Self {
        let odd_paths =
            known.into_iter().chain(state_folder()).filter(|path| path.to_str().is_none());
        Self { odd_paths: odd_paths.collect(), ..Self::default() }
    }

    /// It follows no link and no path out of `root`.
    pub fn within(root: PathBuf) -> Self {
        Self { root: Some(root), ..Self::default() }
    }

    /// Without an encoding, each file's is detected.
    pub fn reading(self, encoding: Option<Encoding>) -> Self {
        Self { encoding, ..self }
    }

    fn path(&self, name: &str) -> Result<PathBuf, Problem> {
        let Some(root) = &self.root else {
            let odd = |path: &PathBuf| {
                let mut whole = path.clone().into_os_string();
                whole.push(name.strip_prefix(&*path.to_string_lossy())?);
                Some(whole.into())
            };
            return Ok(self.odd_paths.iter().find_map(odd).unwrap_or_else(|| name.into()));
        };
        check_plain_name(name)?;
        name.split('/').try_fold(root.clone(), |folder, part| {
            Some(folder.join(part))
                .filter(|path| !path.is_symlink())
                .ok_or_else(|| unfit_name(name))
        })
    }

    /// A confined store touches no file of another kind.
    fn of_kind(&self, name: &str, extensions: &[&str]) -> Result<PathBuf, Problem> {
        let is_ours = has_extension(name, extensions) || self.root.is_none();
        if is_ours { self.path(name) } else { Err(unfit_name(name)) }
    }

    fn writable(&self, name: &str) -> Result<PathBuf, Problem> {
        self.of_kind(name, &[TEXT_EXTENSIONS, &["json"]].concat())
    }
}

fn version(about: &fs::Metadata) -> Version {
    let since = |time: std::io::Result<SystemTime>| {
        time.ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok()).unwrap_or_default()
    };
    Version { changed: since(about.modified()), created: since(about.created()), size: about.len() }
}

impl Store for Disk {
    fn open(&self, name: &str) -> Result<Source, Problem> {
        // Saved games and drafts are always UTF-8.
        let encoding = self.encoding.filter(|_| !name.ends_with(".json"));
        Source::open_as(&self.path(name)?, encoding).map(|source| source.renamed(name)).map_err(
            |problem| match problem {
                // A client knows the files by their names in the folder.
                Problem::FileNotFound { nearest: Some(nearest) } if self.root.is_some() => {
                    Problem::FileNotFound {
                        nearest: Path::new(&nearest)
                            .file_name()
                            .map(|name| name.display().to_string()),
                    }
                }
                other => other,
            },
        )
    }

    fn bytes(&self, name: &str) -> Result<Vec<u8>, Problem> {
        let path = self.of_kind(name, KNOWN_EXTENSIONS)?;
        match self.version(name).ok_or(Problem::FileNotFound { nearest: None })?.size {
            size if size > MAX_BYTES as u64 => {
                Err(Problem::FileTooLarge { megabytes: MAX_BYTES >> 20 })
            }
            _ => Ok(fs::read(path)?),
        }
    }

    fn add(&self, name: &str, bytes: &[u8]) -> Result<(), Problem> {
        write_bytes(&self.of_kind(name, KNOWN_EXTENSIONS)?, bytes, Existing::Keep, true).map(drop)
    }

    fn rename(&self, name: &str, new_name: &str) -> Result<(), Problem> {
        let (from, to) =
            (self.of_kind(name, KNOWN_EXTENSIONS)?, self.of_kind(new_name, KNOWN_EXTENSIONS)?);
        let _turn = Turn::in_folder(&folder_of(&from));
        if to.exists() { Err(Problem::FileExists) } else { Ok(fs::rename(from, to)?) }
    }

    fn version(&self, name: &str) -> Option<Version> {
        fs::metadata(self.path(name).ok()?).ok().filter(fs::Metadata::is_file).as_ref().map(version)
    }

    fn list(&self, folder: &str) -> Vec<(String, Version)> {
        let path = if folder.is_empty() {
            Some(self.root.clone().unwrap_or(".".into()))
        } else {
            self.path(folder).ok()
        };
        let described = |entry: fs::DirEntry| {
            let own = entry.file_name().into_string().ok()?;
            let name = if folder.is_empty() { own.clone() } else { format!("{folder}/{own}") };
            Some((own, self.version(&name)?))
        };
        let mut files: Vec<_> =
            path.iter().flat_map(fs::read_dir).flatten().flatten().filter_map(described).collect();
        files.sort_by(|one, other| (other.1.changed, &other.0).cmp(&(one.1.changed, &one.0)));
        files
    }

    fn folders(&self) -> Vec<String> {
        let entries = self.root.iter().flat_map(fs::read_dir).flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| self.path(name).is_ok_and(|path| path.is_dir())).collect()
    }

    fn save(
        &self,
        name: &str,
        content: &[u8],
        existing: Existing,
        haste: Haste,
    ) -> Result<Option<Version>, Problem> {
        // Without a mark, this UTF-8 would be read back in the encoding that was named.
        let needs_mark = self.root.is_some()
            && self.encoding.is_some()
            && !content.starts_with(&MARK)
            && !name.ends_with(".json");
        let content =
            &if needs_mark { Cow::Owned([&MARK, content].concat()) } else { content.into() };
        Ok(write(&self.writable(name)?, content, existing, haste == Haste::Waits)?
            .as_ref()
            .map(version))
    }

    fn remove(&self, name: &str, stamp: Option<Stamp>) -> Result<(), Problem> {
        let path = self.of_kind(name, KNOWN_EXTENSIONS)?;
        let _turn = Turn::in_folder(&folder_of(&path));
        stamp
            .map_or(Existing::Replace, Existing::ReplaceIfStamped)
            .allows_replacing(|encoding| Source::open_as(&path, encoding))?;
        Ok(fs::remove_file(path)?)
    }

    fn create_folder(&self, name: &str) -> Result<(), Problem> {
        let path = self.path(name)?;
        let is_private = state_folder().is_some_and(|state| path.starts_with(state));
        if is_private { create_private_folder(&path) } else { Ok(fs::create_dir_all(path)?) }
    }

    fn check_place(&self, name: &str) -> Result<(), Problem> {
        match self.writable(name)? {
            path if path.is_dir() => Err(Problem::IsFolder),
            path if !folder_of(&path).is_dir() => Err(Problem::FolderNotFound),
            _ => Ok(()),
        }
    }

    /// The old closing is overwritten last. A kill thus leaves the new text, or else the old one,
    /// whole, followed by a part of what was added.
    fn insert(
        &self,
        name: &str,
        seen: Version,
        added: &str,
        closing: &str,
    ) -> Result<Option<Version>, Problem> {
        let path = self.writable(name)?;
        let _turn = Turn::in_folder(&folder_of(&path));
        if self.version(name) != Some(seen) {
            return Ok(None);
        }
        let (mut file, ending) =
            (File::options().write(true).open(path)?, [added, closing].concat());
        let (over_closing, beyond) = ending.as_bytes().split_at(closing.len());
        let mut put =
            |at, bytes| file.seek(SeekFrom::Start(at)).and_then(|_| file.write_all(bytes));
        let written = put(seen.size, beyond)
            .and_then(|()| put(seen.size - closing.len() as u64, over_closing));
        // A full disk may have taken a part.
        written.inspect_err(|_| drop(file.set_len(seen.size)))?;
        Ok(Some(version(&file.metadata()?)))
    }
}
