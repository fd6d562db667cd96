//! Where Joute keeps what must outlast a run.

use std::env;
use std::path::PathBuf;

/// The user's own folder for drafts and saved games, which may not exist yet: `JOUTE_STATE`, else
/// the platform's usual place. None if the user has no home.
pub fn state_folder() -> Option<PathBuf> {
    if let Some(chosen) = env::var_os("JOUTE_STATE").filter(|folder| !folder.is_empty()) {
        return Some(chosen.into());
    }
    let (variable, in_home) = match env::consts::OS {
        "windows" => ("LOCALAPPDATA", r"AppData\Local"),
        "macos" => ("XDG_STATE_HOME", "Library/Application Support"),
        _ => ("XDG_STATE_HOME", ".local/state"),
    };
    let named = env::var_os(variable).map(PathBuf::from).filter(|folder| folder.is_absolute());
    Some(named.or_else(|| Some(env::home_dir()?.join(in_home)))?.join("joute"))
}
