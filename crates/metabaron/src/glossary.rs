//! The names that D6 games give to one attribute or skill, in French and in English.

use std::collections::HashMap;
use std::sync::LazyLock;

use joute_files::fold;

/// The line that holds a name: the French one first, then the English one, then any others.
fn line_of(name: &str) -> Option<&'static str> {
    static LINES: LazyLock<HashMap<String, &str>> = LazyLock::new(|| {
        let lines = include_str!("../data/glossary.txt").lines().filter(|it| !it.starts_with('#'));
        lines.flat_map(|line| line.split(';').map(move |name| (fold(name), line))).collect()
    });
    LINES.get(&fold(name)).copied()
}

pub(crate) fn synonyms(name: &str) -> impl Iterator<Item = &'static str> + use<> {
    line_of(name).into_iter().flat_map(|line| line.split(';'))
}

pub(crate) fn french(name: &str) -> Option<&'static str> {
    synonyms(name).next()
}

/// Only for a French name.
pub(crate) fn english(name: &str) -> Option<&'static str> {
    let mut names = synonyms(name);
    names.next().filter(|french| fold(french) == fold(name)).and(names.next())
}
