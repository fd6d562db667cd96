//! Where games are kept between two runs of the program.

use std::fs;
use std::path::{Path, PathBuf};

use joute_files::{Source, create_private_folder, remove_if_stamped, state_folder};

use crate::{Autosave, Problem, Saved};

/// Finished games past this many are counted, not listed.
const LISTED_FINISHED: usize = 30;

/// A folder of saved games, each in a file of its own, so that a new game never replaces an old one.
#[derive(Clone, Debug)]
pub struct Shelf {
    folder: PathBuf,
    /// Whether it is in the state folder, which other users may not read.
    is_private: bool,
}

/// Every unfinished game and the latest finished ones, the last played first.
pub struct Listing<T> {
    pub games: Vec<T>,
    /// All the finished games, listed or not.
    pub finished: usize,
}

impl<T> Listing<T> {
    pub fn of(games: impl Iterator<Item = T>, is_over: impl Fn(&T) -> bool) -> Self {
        let mut finished = 0;
        let is_listed = |game: &T| {
            finished += usize::from(is_over(game));
            !is_over(game) || finished <= LISTED_FINISHED
        };
        Self { games: games.filter(is_listed).collect(), finished }
    }
}

impl Shelf {
    pub fn at(folder: PathBuf) -> Self {
        Self { folder, is_private: false }
    }

    /// The user's own. None if the user has no home.
    pub fn usual() -> Option<Self> {
        Some(Self { folder: state_folder()?.join("games"), is_private: true })
    }

    /// The last played first.
    pub fn files(&self) -> Vec<PathBuf> {
        let entries = fs::read_dir(&self.folder).into_iter().flatten().flatten();
        let records = entries
            .filter(|entry| entry.path().extension().is_some_and(|extension| extension == "json"));
        let mut files: Vec<_> = records
            .map(|entry| (entry.metadata().and_then(|about| about.modified()).ok(), entry.path()))
            .collect();
        files.sort_by(|one, other| other.cmp(one));
        files.into_iter().map(|(_, path)| path).collect()
    }

    /// Those that can be opened, the last played first.
    pub fn games(&self) -> impl Iterator<Item = (PathBuf, Saved)> + use<> {
        self.files()
            .into_iter()
            .filter_map(|path| Some((path.clone(), Autosave::open(&path).ok()?.0)))
    }

    /// Deletes the finished games, and counts them. A file that can't be read as a game stays.
    pub fn clear_finished(&self) -> Result<usize, Problem> {
        let mut cleared = 0;
        for path in self.files().into_iter().filter(|path| !path.is_symlink()) {
            let Ok(source) = Source::open(&path) else { continue };
            if Saved::read(source.text()).is_ok_and(|game| game.is_over()) {
                match remove_if_stamped(&path, source.stamp()) {
                    Ok(()) => cleared += 1,
                    // Somebody has just taken a move back.
                    Err(joute_files::Problem::FileChanged) => {}
                    Err(problem) => return Err(problem.into()),
                }
            }
        }
        Ok(cleared)
    }

    /// Removes a game that is now kept elsewhere. A file that is not the shelf's stays.
    pub fn release(&self, file: &Path) {
        if file.parent() == Some(&self.folder) {
            // Should this fail, there is only one copy too many.
            let _ = fs::remove_file(file);
        }
    }

    /// For a new game: `KIND-SEED.json`, numbered if that is taken.
    pub fn reserve(&self, kind: &str, seed: u64) -> Autosave {
        // Should this fail, the first save will say why.
        let _ = if self.is_private {
            create_private_folder(&self.folder)
        } else {
            fs::create_dir_all(&self.folder).map_err(Into::into)
        };
        let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
        let free = suffixes
            .map(|suffix| self.folder.join(format!("{kind}-{seed}{suffix}.json")))
            .find(|path| !path.exists());
        Autosave::new(&free.unwrap_or_default())
    }
}
