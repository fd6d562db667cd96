//! Where games are kept between two runs of the program.

use std::sync::Arc;

use joute_files::{Store, Version};

use crate::autosave::Autosave;
use crate::problem::Problem;
use crate::saved::Saved;

/// A folder of saved games, each in a file of its own, so that a new game never replaces an old one.
#[derive(Clone)]
pub struct Shelf {
    pub store: Arc<dyn Store>,
    folder: String,
}

/// A game on a shelf.
pub struct Shelved {
    pub id: String,
    pub file: String,
    pub version: Version,
    pub game: Saved,
}

impl Shelf {
    pub fn new(store: &Arc<dyn Store>, folder: &str) -> Self {
        Self { store: store.clone(), folder: folder.to_owned() }
    }

    pub fn file(&self, id: &str) -> String {
        format!("{}/{id}.json", self.folder)
    }

    fn ids(&self) -> impl Iterator<Item = (String, Version)> + use<> {
        let files = self.store.list(&self.folder).into_iter();
        files.filter_map(|(name, version)| Some((name.strip_suffix(".json")?.to_owned(), version)))
    }

    /// The last played first. A file that can't be opened gives its name and why.
    pub fn games(&self) -> impl Iterator<Item = Result<Shelved, (String, Problem)>> {
        self.ids().map(|(id, version)| {
            let file = self.file(&id);
            let source = self.store.open(&file).map_err(Problem::from);
            match source.and_then(|source| Saved::read(source.text())) {
                Ok(game) => Ok(Shelved { game, id, file, version }),
                Err(problem) => Err((file, problem)),
            }
        })
    }

    /// Deletes the finished games, and counts them. A file that can't be read as a game stays.
    pub fn clear_finished(&self) -> Result<usize, Problem> {
        let mut cleared = 0;
        for file in self.ids().map(|(id, _)| self.file(&id)) {
            let Ok(source) = self.store.open(&file) else { continue };
            if Saved::read(source.text()).is_ok_and(|game| game.is_over()) {
                match self.store.remove(&file, Some(source.stamp())) {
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
    pub fn release(&self, file: &str) {
        if self.id_of(file).is_some() {
            // Should this fail, there is only one copy too many.
            let _ = self.store.remove(file, None);
        }
    }

    fn id_of<'f>(&self, file: &'f str) -> Option<&'f str> {
        file.strip_prefix(&self.folder)?
            .strip_prefix('/')?
            .strip_suffix(".json")
            .filter(|id| !id.contains('/'))
    }

    /// Another file for a new game, if another game has taken the one reserved for it meanwhile.
    pub fn beside(&self, file: &str) -> Option<Autosave> {
        self.id_of(file).map(|id| self.numbered(id).1)
    }

    /// The id and the file of a new game: `KIND-SEED`, numbered if that is taken.
    pub fn reserve(&self, kind: &str, seed: u64) -> (String, Autosave) {
        // Should this fail, the first save will say why.
        let _ = self.store.create_folder(&self.folder);
        self.numbered(&format!("{kind}-{seed}"))
    }

    fn numbered(&self, stem: &str) -> (String, Autosave) {
        let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
        let mut ids = suffixes.map(|suffix| format!("{stem}{suffix}"));
        let id = ids.find(|id| self.store.version(&self.file(id)).is_none()).unwrap_or_default();
        let file = Autosave::new(&self.store, &self.file(&id));
        (id, file)
    }
}
