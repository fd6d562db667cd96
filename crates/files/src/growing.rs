//! A file that gains a little at its end again and again, as a saved game does at each move.

use std::fs::{self, File, Metadata};
use std::io::{Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use crate::save::{folder_of, write};
use crate::turn::Turn;
use crate::{Existing, MAX_BYTES, Problem, Source, Stamp};

/// It never replaces content that it did not read or write itself, and does not wait for the disk.
#[derive(Clone, Debug)]
pub struct GrowingFile {
    path: PathBuf,
    content: Content,
    /// What the system said of the file when it held that content.
    seen: Option<Metadata>,
}

#[derive(Clone, Debug)]
enum Content {
    Absent,
    /// Its bytes are not known, since it may have been saved in any way.
    Read(Stamp),
    Written(String),
}

impl GrowingFile {
    /// For a file that is not there yet.
    pub fn new(path: &Path) -> Self {
        Self { path: path.to_owned(), content: Content::Absent, seen: None }
    }

    pub fn open(path: &Path) -> Result<(Self, Source), Problem> {
        let (seen, source) = (fs::metadata(path).ok(), Source::open(path)?);
        Ok((Self { path: path.to_owned(), content: Content::Read(source.stamp()), seen }, source))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether nobody else has written or deleted it, as far as its length and date tell.
    pub fn is_untouched(&self) -> bool {
        let key = |about: &Metadata| (about.len(), about.modified().ok(), about.created().ok());
        fs::metadata(&self.path).is_ok_and(|now| Some(key(&now)) == self.seen.as_ref().map(key))
    }

    pub fn replace(&mut self, text: String) -> Result<(), Problem> {
        check_length(text.len())?;
        let existing = match &self.content {
            Content::Absent => Existing::Keep,
            Content::Read(stamp) => Existing::ReplaceIfStamped(*stamp),
            Content::Written(old) => Existing::ReplaceIfStamped(Source::from_text("", old).stamp()),
        };
        self.seen = write(&self.path, text.as_bytes(), existing, false)?;
        self.content = Content::Written(text);
        Ok(())
    }

    /// Puts `added` before the text's `closing`, in a time that does not depend on its length.
    /// False, and nothing is written, if the file must be [replaced](Self::replace) instead.
    ///
    /// The old closing is overwritten last. A kill thus leaves the new text, or else the old one,
    /// whole, followed by a part of what was added.
    pub fn insert(&mut self, added: &str, closing: &str) -> Result<bool, Problem> {
        let _turn = Turn::in_folder(&folder_of(&self.path));
        let is_untouched = self.is_untouched();
        let Content::Written(text) = &mut self.content else { return Ok(false) };
        if !is_untouched || self.seen.as_ref().map(Metadata::len) != Some(text.len() as u64) {
            return Ok(false);
        }
        check_length(text.len() + added.len())?;
        let (end, ending) = (text.len() - closing.len(), [added, closing].concat());
        let (over_closing, beyond) = ending.as_bytes().split_at(closing.len());
        let mut file = File::options().write(true).open(&self.path)?;
        let mut put = |at: usize, bytes| {
            file.seek(SeekFrom::Start(at as u64)).and_then(|_| file.write_all(bytes))
        };
        let written = put(text.len(), beyond).and_then(|()| put(end, over_closing));
        match written {
            Ok(()) => text.insert_str(end, added),
            // A full disk may have taken a part.
            Err(_) => drop(file.set_len(text.len() as u64)),
        }
        self.seen = file.metadata().ok();
        Ok(written.map(|()| true)?)
    }
}

/// A longer file could not be opened again.
fn check_length(bytes: usize) -> Result<(), Problem> {
    if bytes > MAX_BYTES {
        Err(Problem::FileTooLarge { megabytes: MAX_BYTES >> 20 })
    } else {
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_grows_in_place_until_somebody_else_writes() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("list.json");
        let mut file = GrowingFile::new(&path);
        assert_eq!(file.insert(",0", "]"), Ok(false));
        file.replace("[1]".into()).unwrap();
        assert_eq!([file.insert(",2", "]"), file.insert(",3", "]")], [Ok(true), Ok(true)]);
        assert_eq!(fs::read_to_string(&path).unwrap(), "[1,2,3]");

        fs::write(&path, "[theirs]").unwrap();
        assert_eq!(file.insert(",4", "]"), Ok(false));
        assert_eq!(file.replace("[1,2,3,4]".into()), Err(Problem::FileChanged));
        assert_eq!(fs::read_to_string(&path).unwrap(), "[theirs]");
    }
}
