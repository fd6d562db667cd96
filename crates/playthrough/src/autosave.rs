//! One game's file, brought up to date after each move.

use std::sync::Arc;

use joute_files::{Existing, Haste, MAX_BYTES, Source, Stamp, Store, Version};

use crate::problem::Problem;
use crate::record::Record;
use crate::saved::Saved;

/// It never replaces a file that it did not read or write itself.
#[derive(Clone)]
pub struct Autosave {
    store: Arc<dyn Store>,
    name: String,
    content: Content,
    seen: Option<Version>,
    /// The number of turns in the file, and the stamp of the game that it holds.
    held: Option<(usize, Stamp)>,
}

#[derive(Clone)]
enum Content {
    Absent,
    /// Its bytes are not known, since it may have been saved in any way.
    Read(Stamp),
    Written(String),
}

impl Autosave {
    /// For a file that is not there yet.
    pub fn new(store: &Arc<dyn Store>, name: &str) -> Self {
        Self {
            store: store.clone(),
            name: name.to_owned(),
            content: Content::Absent,
            seen: None,
            held: None,
        }
    }

    pub fn open(store: &Arc<dyn Store>, name: &str) -> Result<(Saved, Self), Problem> {
        let (seen, source) = (store.version(name), store.open(name)?);
        let game = Saved::read(source.text())?;
        let held = Some((game.record().turns(), game.record().stamp()));
        Ok((
            game,
            Self { content: Content::Read(source.stamp()), seen, held, ..Self::new(store, name) },
        ))
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the file still holds what was last read or saved, as far as its length and date tell.
    pub fn is_untouched(&self) -> bool {
        self.seen.is_some() && self.store.version(&self.name) == self.seen
    }

    /// A game that has only gained turns costs the time of those turns alone.
    pub fn save(&mut self, record: &Record) -> Result<(), joute_files::Problem> {
        let goes_on = |&(turns, stamp): &(usize, Stamp)| {
            turns <= record.turns() && record.stamp_of_first(turns) == stamp
        };
        match self.held.filter(goes_on) {
            Some((turns, _)) if turns == record.turns() => return Ok(()),
            Some((turns, _)) if self.insert(&record.turns_after(turns), record.closing)? => {}
            _ => self.replace(record.to_string())?,
        }
        self.held = Some((record.turns(), record.stamp()));
        Ok(())
    }

    /// False if the file must be replaced instead.
    fn insert(&mut self, added: &str, closing: &str) -> Result<bool, joute_files::Problem> {
        let (Content::Written(text), Some(seen)) = (&mut self.content, self.seen) else {
            return Ok(false);
        };
        check_length(text.len() + added.len())?;
        let Some(version) = self.store.insert(&self.name, seen, added, closing)? else {
            return Ok(false);
        };
        text.insert_str(text.len() - closing.len(), added);
        self.seen = Some(version);
        Ok(true)
    }

    fn replace(&mut self, text: String) -> Result<(), joute_files::Problem> {
        check_length(text.len())?;
        let existing = match &self.content {
            Content::Absent => Existing::Keep,
            Content::Read(stamp) => Existing::ReplaceIfStamped(*stamp),
            Content::Written(old) => Existing::ReplaceIfStamped(Source::from_text("", old).stamp()),
        };
        self.seen = self.store.save(&self.name, text.as_bytes(), existing, Haste::Hurries)?;
        self.content = Content::Written(text);
        Ok(())
    }
}

/// A longer file could not be opened again.
fn check_length(bytes: usize) -> Result<(), joute_files::Problem> {
    let too_large = joute_files::Problem::FileTooLarge { megabytes: MAX_BYTES >> 20 };
    if bytes > MAX_BYTES { Err(too_large) } else { Ok(()) }
}
