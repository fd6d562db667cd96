//! Writing a file so that a failure leaves the old one whole.

use std::borrow::Cow;
use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use crate::naming::has_extension;
use crate::turn::Turn;
use crate::{Encoding, Problem, Source, Stamp};

/// UTF-8's byte order mark.
pub(crate) const MARK: [u8; 3] = *b"\xef\xbb\xbf";

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug)]
pub enum Existing<'s> {
    /// Fail with [`Problem::FileExists`].
    Keep,
    /// Fail with [`Problem::FileChanged`] unless it still reads as this. A workbook holds more
    /// than was read of it, so it is kept.
    ReplaceIfStill(&'s Source),
    /// The same, for a caller that only kept [`Source::stamp`].
    ReplaceIfStamped(Stamp),
    Replace,
}

impl Existing<'_> {
    /// The new file is UTF-8, and the same command would misread it again without a mark.
    fn was_read_with_encoding(self) -> bool {
        match self {
            Self::ReplaceIfStill(read) => read.encoding().is_some(),
            Self::ReplaceIfStamped(stamp) => stamp.encoding().is_some(),
            Self::Keep | Self::Replace => false,
        }
    }

    /// What to store for this text: it gets UTF-8's mark where it needs one, or the old file had one.
    pub fn marked<'c>(self, name: &str, content: &'c [u8], old_start: &[u8]) -> Cow<'c, [u8]> {
        // Without the mark, Excel would garble the accents.
        let needs_mark = (has_extension(name, &["csv"]) && !content.is_ascii())
            || self.was_read_with_encoding()
            || (old_start.starts_with(&MARK) && str::from_utf8(content).is_ok());
        if needs_mark && !content.starts_with(&MARK) {
            [&MARK, content].concat().into()
        } else {
            content.into()
        }
    }

    /// `open` reads the file that is there, in the encoding that it was last read in.
    pub fn allows_replacing(
        self,
        open: impl FnOnce(Option<Encoding>) -> Result<Source, Problem>,
    ) -> Result<(), Problem> {
        let stamp = match self {
            Self::Keep => return Err(Problem::FileExists),
            Self::ReplaceIfStill(read) => read.stamp(),
            Self::ReplaceIfStamped(stamp) => stamp,
            Self::Replace => return Ok(()),
        };
        match open(stamp.encoding()) {
            Ok(now) if now.is_workbook() => Err(Problem::FileExists),
            Ok(now) if now.stamp() == stamp => Ok(()),
            _ => Err(Problem::FileChanged),
        }
    }
}

/// Writes beside the file, then renames, so that readers see the old content or the new, never a
/// part. Of two writers that read the same content, the second is refused. A replaced file keeps
/// its permissions, and a symbolic link keeps pointing at it.
pub fn save(path: &Path, content: impl AsRef<[u8]>, existing: Existing) -> Result<(), Problem> {
    write(path, content.as_ref(), existing, true).map(drop)
}

pub(crate) fn folder_of(file: &Path) -> PathBuf {
    Path::new(".").join(follow_links(file).parent().unwrap_or(Path::new("")))
}

/// Returns what the system says of the new file. It says nothing of use about a device or a pipe.
pub(crate) fn write(
    path: &Path,
    content: &[u8],
    existing: Existing,
    waits: bool,
) -> Result<Option<fs::Metadata>, Problem> {
    let mut start = [0; MARK.len()];
    if path.is_file() {
        // A file that is too short, or can't be read, has no mark to keep.
        let _ = fs::File::open(path).and_then(|mut file| file.read_exact(&mut start));
    }
    write_bytes(path, &existing.marked(&path.to_string_lossy(), content, &start), existing, waits)
}

pub(crate) fn write_bytes(
    path: &Path,
    content: &[u8],
    existing: Existing,
    waits: bool,
) -> Result<Option<fs::Metadata>, Problem> {
    let (target, old) = (follow_links(path), fs::metadata(path).ok());
    match (&old, existing) {
        (Some(old), _) if old.is_dir() => return Err(Problem::IsFolder),
        // Renaming over a device or a pipe would replace it with a file.
        (Some(old), _) if !old.is_file() => return Ok(fs::write(path, content).map(|()| None)?),
        (Some(_), Existing::Keep) => return Err(Problem::FileExists),
        (Some(old), _) if old.permissions().readonly() => return Err(Problem::AccessDenied),
        _ => {}
    }

    let folder = folder_of(path);
    if !folder.is_dir() {
        return Err(Problem::FolderNotFound);
    }
    // Opened as any new file is, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".joute-")
        .make_in(&folder, |path| fs::File::create_new(path))?;
    if let Some(old) = &old {
        keep_owner(draft.as_file(), old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(content)?;
    if waits {
        draft.as_file().sync_all()?;
    }
    let (written, turn) = (draft.as_file().metadata()?, Turn::in_folder(&folder));
    let renamed = if target.exists() {
        existing.allows_replacing(|encoding| Source::open_as(&target, encoding))?;
        draft.persist(&target)
    } else {
        draft.persist_noclobber(&target)
    };
    renamed.map_err(|failure| failure.error)?;
    drop(turn);
    if waits {
        // Makes the new name last through a power cut, where folders can be synced.
        let _ = fs::File::open(folder).and_then(|folder| folder.sync_all());
    }
    Ok(Some(written))
}

/// As far as the system allows: most users can give a file to a group, not to another user.
#[cfg(unix)]
fn keep_owner(new: &fs::File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};
    let _ = fchown(new, None, Some(old.gid()));
    let _ = fchown(new, Some(old.uid()), None);
}

#[cfg(not(unix))]
fn keep_owner(_: &fs::File, _: &fs::Metadata) {}

/// Unlike `canonicalize`, this also follows a link to a file that is not there yet.
fn follow_links(path: &Path) -> PathBuf {
    const MAX_LINKS: usize = 40;
    let mut target = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Ok(next) = fs::read_link(&target) else { break };
        target = target.parent().unwrap_or(Path::new("")).join(next);
    }
    target
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_replaced_only_as_asked() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sheet.txt");
        save(&path, "one", Existing::Keep).unwrap();
        assert_eq!(save(&path, "two", Existing::Keep), Err(Problem::FileExists));

        let read = Source::open(&path).unwrap();
        fs::write(&path, "theirs").unwrap();
        assert_eq!(save(&path, "two", Existing::ReplaceIfStill(&read)), Err(Problem::FileChanged));
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");

        save(&path, "two", Existing::Replace).unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "two");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
        assert_eq!(save(&path.join("x"), "", Existing::Keep), Err(Problem::FolderNotFound));
    }

    #[test]
    fn a_csv_with_accents_is_marked_for_excel() {
        let folder = tempfile::tempdir().unwrap();
        for (name, text, written) in
            [("a.CSV", "é", "\u{feff}é"), ("b.csv", "e", "e"), ("c.txt", "é", "é")]
        {
            save(&folder.path().join(name), text, Existing::Keep).unwrap();
            assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), written);
        }
    }

    #[cfg(unix)]
    #[test]
    fn links_and_permissions_are_kept() {
        use std::os::unix::fs::{PermissionsExt, symlink};
        let folder = tempfile::tempdir().unwrap();
        let (real, link) = (folder.path().join("real.txt"), folder.path().join("link.txt"));
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink("real.txt", &link).unwrap();

        save(&link, "new", Existing::Replace).unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
