//! Where games are kept between two runs of the program.

use std::fs;
use std::path::{Path, PathBuf};

use joute_files::{Existing, MAX_BYTES, Problem, Source, Stamp, save_often, state_folder};

/// A folder of saved games, each in a file of its own, so that a new game never replaces an old one.
#[derive(Clone, Debug)]
pub struct Shelf(PathBuf);

impl Shelf {
    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    /// The user's own. None if the user has no home.
    pub fn usual() -> Option<Self> {
        Some(Self(state_folder()?.join("games")))
    }

    /// The last played first.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.0).into_iter().flatten().flatten();
        let records = entries
            .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "json"));
        let mut files: Vec<_> = records
            .map(|entry| (entry.metadata().and_then(|about| about.modified()).ok(), entry.path()))
            .collect();
        files.sort_by(|one, other| other.cmp(one));
        files.into_iter().map(|(_, path)| path).collect()
    }

    /// Removes a game that is now kept elsewhere. A file that is not the shelf's stays.
    pub fn release(&self, file: &Path) {
        if file.parent() == Some(&self.0) {
            // Should this fail, there is only one copy too many.
            let _ = fs::remove_file(file);
        }
    }

    /// For a new game: `KIND-SEED.json`, numbered if that is taken.
    pub fn reserve(&self, kind: &str, seed: u64) -> Autosave {
        // Should this fail, the first save will say why.
        let _ = fs::create_dir_all(&self.0);
        let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
        let free = suffixes
            .map(|suffix| self.0.join(format!("{kind}-{seed}{suffix}.json")))
            .find(|path| !path.exists());
        Autosave::new(&free.unwrap_or_default())
    }
}

/// One game's file. It never replaces a file that it did not read or write itself.
#[derive(Clone, Debug)]
pub struct Autosave {
    path: PathBuf,
    stamp: Option<Stamp>,
}

impl Autosave {
    /// For a file that is not there yet.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), stamp: None }
    }

    pub(crate) fn over(path: &Path, stamp: Stamp) -> Self {
        Self { path: path.to_owned(), stamp: Some(stamp) }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn save(&mut self, record: &str) -> Result<(), Problem> {
        // It could not be opened again.
        if record.len() > MAX_BYTES {
            return Err(Problem::FileTooLarge { megabytes: MAX_BYTES >> 20 });
        }
        let stamp = Source::from_text("", record).stamp();
        if self.stamp != Some(stamp) {
            save_often(
                &self.path,
                record,
                self.stamp.map_or(Existing::Keep, Existing::ReplaceIfStamped),
            )?;
            self.stamp = Some(stamp);
        }
        Ok(())
    }
}
