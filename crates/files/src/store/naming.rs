//! The names that a confined store takes, which are the same on a disk and in a browser.

use crate::{MAX_NAME, Problem, excerpt};

/// What Joute writes as text.
pub const TEXT_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "toml"];
/// What spreadsheets save, which Joute never writes.
pub const WORKBOOK_EXTENSIONS: &[&str] = &["xlsx", "xls", "ods"];
/// What Joute reads. A folder may hold anything else too, which is none of its business.
pub const KNOWN_EXTENSIONS: &[&str] = &["txt", "csv", "tsv", "toml", "json", "xlsx", "ods", "py"];

pub fn has_extension(name: &str, known: &[&str]) -> bool {
    name.rsplit_once('.')
        .is_some_and(|(_, end)| known.iter().any(|known| end.eq_ignore_ascii_case(known)))
}

/// Some system refuses this sign in a file's name, or gives it a meaning.
pub fn is_unfit_for_names(sign: char) -> bool {
    sign.is_control() || r#"/\:#*?"<>|"#.contains(sign)
}

/// A name may start with folders, but is not hidden and leads nowhere else.
pub fn check_plain_name(name: &str) -> Result<(), Problem> {
    let is_plain = |part: &str| {
        (1..=MAX_NAME).contains(&part.len())
            && !part.starts_with('.')
            && !part.contains(is_unfit_for_names)
    };
    if name.split('/').all(is_plain) { Ok(()) } else { Err(unfit_name(name)) }
}

pub fn unfit_name(name: &str) -> Problem {
    Problem::NotAFileName { found: excerpt(name) }
}
