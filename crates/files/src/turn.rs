//! Writers take turns, so that nobody writes between another's last look at a file and its write.

use std::fs::File;
use std::path::Path;

/// While it lives, no other thread or process of Joute replaces a file in the folder. The system
/// releases it if the process is killed.
pub(crate) struct Turn {
    _lock: Option<File>,
}

impl Turn {
    /// The lock is on the folder, because a save replaces the file and a lock file would be litter.
    /// Where a file system has no locks, the save goes ahead on its comparison alone.
    pub(crate) fn in_folder(folder: &Path) -> Self {
        let lockable = if cfg!(unix) {
            File::open(folder)
        } else {
            // Windows can't lock a folder, so all of a user's saves share one lock.
            File::options()
                .append(true)
                .read(true)
                .create(true)
                .open(std::env::temp_dir().join("joute.lock"))
        };
        Self { _lock: lockable.ok().filter(|file| file.lock().is_ok()) }
    }
}
