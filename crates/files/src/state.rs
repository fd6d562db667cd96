//! Where Joute keeps what must outlast a run.

use std::path::{Path, PathBuf};
use std::{env, fs};

use etcetera::base_strategy::{BaseStrategy, Xdg, choose_native_strategy};

use crate::Problem;

/// The user's own folder for drafts and saved games, which may not exist yet: `JOUTE_STATE`, else
/// the platform's usual place. None if the user has no home.
pub fn state_folder() -> Option<PathBuf> {
    env::var_os("JOUTE_STATE").filter(|folder| !folder.is_empty()).map(PathBuf::from).or_else(usual)
}

fn usual() -> Option<PathBuf> {
    let native = choose_native_strategy().ok()?;
    let base = match env::consts::OS {
        // That is `AppData\Local`.
        "windows" => native.cache_dir(),
        "macos" if env::var_os("XDG_STATE_HOME").is_none() => native.data_dir(),
        _ => Xdg::new().ok()?.state_dir()?,
    };
    Some(base.join("joute"))
}

/// Makes a folder of the state folder, and those above it, for the user's eyes only.
pub fn create_private_folder(folder: &Path) -> Result<(), Problem> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    {
        use std::os::unix::fs::{DirBuilderExt, PermissionsExt};
        builder.mode(0o700);
        // Version 0.1 left its own folder open to all. One that the user chose stays as it is.
        if let Some(own) = usual().filter(|own| folder.starts_with(own)) {
            let _ = fs::set_permissions(own, fs::Permissions::from_mode(0o700));
        }
    }
    Ok(builder.recursive(true).create(folder)?)
}
