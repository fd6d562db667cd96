//! One game's file, brought up to date after each move.

use std::path::Path;

use joute_files::{GrowingFile, Stamp};

use crate::{Problem, Record, Saved};

/// It never replaces a file that it did not read or write itself.
#[derive(Clone, Debug)]
pub struct Autosave {
    file: GrowingFile,
    /// The number of turns in the file, and the stamp of the game that it holds.
    held: Option<(usize, Stamp)>,
}

impl Autosave {
    /// For a file that is not there yet.
    pub fn new(path: &Path) -> Self {
        Self { file: GrowingFile::new(path), held: None }
    }

    pub fn open(path: &Path) -> Result<(Saved, Self), Problem> {
        let (file, source) = GrowingFile::open(path)?;
        let game = Saved::read(source.text())?;
        let held = Some((game.record().turns(), game.record().stamp()));
        Ok((game, Self { file, held }))
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Whether the file still holds what was last read or saved.
    pub fn is_untouched(&self) -> bool {
        self.file.is_untouched()
    }

    /// A game that has only gained turns costs the time of those turns alone.
    pub fn save(&mut self, record: &Record) -> Result<(), joute_files::Problem> {
        let goes_on = |&(turns, stamp): &(usize, Stamp)| {
            turns <= record.turns() && record.stamp_of_first(turns) == stamp
        };
        match self.held.filter(goes_on) {
            Some((turns, _)) if turns == record.turns() => return Ok(()),
            Some((turns, _)) if self.file.insert(&record.turns_after(turns), record.closing)? => {}
            _ => self.file.replace(record.to_string())?,
        }
        self.held = Some((record.turns(), record.stamp()));
        Ok(())
    }
}
