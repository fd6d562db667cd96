//! Writing a file so that a failure leaves the old one whole.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use crate::{Problem, Source};

/// What to do about a file that is already there.
#[derive(Clone, Copy, Debug)]
pub enum Existing<'s> {
    /// Fail with [`Problem::FileExists`].
    Keep,
    /// Fail with [`Problem::FileChanged`] unless it still reads as this.
    ReplaceIfStill(&'s Source),
    Replace,
}

/// Writes beside the file, then renames, so that readers see the old text or the new, never a part.
/// A replaced file keeps its permissions, and a symbolic link keeps pointing at it.
pub fn save(path: &Path, text: &str, existing: Existing) -> Result<(), Problem> {
    let target = follow_links(path);
    let old = fs::metadata(&target).ok();
    match (&old, existing) {
        (Some(old), _) if old.is_dir() => return Err(Problem::IsFolder),
        (Some(_), Existing::Keep) => return Err(Problem::FileExists),
        (Some(old), _) if old.permissions().readonly() => return Err(Problem::AccessDenied),
        // Renaming over a device or a pipe would replace it with a file.
        (Some(old), _) if !old.is_file() => return Ok(fs::write(&target, text)?),
        (Some(_), Existing::ReplaceIfStill(read))
            if Source::open(&target)?.text() != read.text() =>
        {
            return Err(Problem::FileChanged);
        }
        _ => {}
    }

    let folder = Path::new(".").join(target.parent().unwrap_or(Path::new("")));
    if !folder.is_dir() {
        return Err(Problem::FolderNotFound);
    }
    // Opened as any new file is, so that it gets the user's usual permissions.
    let mut draft = tempfile::Builder::new()
        .prefix(".joute-")
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(old) = &old {
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.write_all(text.as_bytes())?;
    draft.as_file().sync_all()?;
    let renamed =
        if old.is_some() { draft.persist(&target) } else { draft.persist_noclobber(&target) };
    renamed.map(drop).map_err(|failure| failure.error.into())
}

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
