//! Saving a game after each move.

use joute_fighters::gauntlet::Gauntlet;
use joute_playthrough::{Autosave, Playthrough, Record, Run, Shelf};
use joute_view::problems::Complaint;
use joute_view::{Lang, say};

use crate::console::typed_path;

/// Without a file, it keeps nothing.
#[derive(Default)]
pub struct Keeper {
    file: Option<Autosave>,
    has_saved: bool,
    /// Its store takes a game that is saved elsewhere.
    shelf: Option<Shelf>,
}

impl Keeper {
    pub fn new(file: Option<Autosave>, shelf: Shelf) -> Self {
        Self { file, has_saved: false, shelf: Some(shelf) }
    }

    /// Once the game is in it.
    pub fn path(&self) -> Option<&str> {
        self.file.as_ref().filter(|_| self.has_saved).map(Autosave::name)
    }

    pub(crate) fn give_up(&mut self) {
        self.file = None;
    }

    /// A new game is saved on the shelf, if the last one was saved at all.
    pub(crate) fn turn_page(&mut self, kind: &str, seed: u64) {
        let shelf = self.shelf.as_ref().filter(|_| self.file.is_some());
        (self.file, self.has_saved) = (shelf.map(|shelf| shelf.reserve(kind, seed).1), false);
    }

    /// Later moves are saved there too. On failure nothing changes.
    pub(crate) fn move_to<'g>(
        &mut self,
        lang: Lang,
        typed: &str,
        record: impl FnOnce() -> Record<'g>,
    ) -> Result<(), Complaint> {
        let Some(shelf) = &self.shelf else { return Ok(()) };
        let file = Autosave::new(&shelf.store, &typed_path(typed).to_string_lossy());
        let mut moved = Self::new(Some(file), shelf.clone());
        moved.keep(lang, record)?;
        // Left on the shelf, a copy that stops here would pass for the game to resume.
        self.path().inspect(|old| shelf.release(old));
        *self = moved;
        Ok(())
    }

    pub(crate) fn keep<'g>(
        &mut self,
        lang: Lang,
        record: impl FnOnce() -> Record<'g>,
    ) -> Result<(), Complaint> {
        let Some(file) = &mut self.file else { return Ok(()) };
        let record = record();
        let mut saved = file.save(&record);
        if saved == Err(joute_files::Problem::FileExists)
            && let Some(other) = self.shelf.as_ref().and_then(|shelf| shelf.beside(file.name()))
        {
            *file = other;
            saved = file.save(&record);
        }
        self.has_saved = saved.is_ok();
        saved.map_err(|problem| {
            Complaint::of(lang, &problem).at(lang, &say!(lang, "not-saved", file = file.name()))
        })
    }
}

/// A battle's file, or that of the run that it is part of.
pub(crate) fn record<'g>(gauntlet: Option<&Gauntlet>, battle: &'g Playthrough) -> Record<'g> {
    gauntlet.map_or_else(|| battle.record(), |gauntlet| Run::record_of(gauntlet, Some(battle)))
}
