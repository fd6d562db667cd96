//! The names that OpenD6 books give to the catalogue's attributes and skills.

use std::collections::HashMap;
use std::sync::LazyLock;

use joute_files::fold;

type Words = LazyLock<HashMap<String, &'static str>>;

fn entries() -> impl Iterator<Item = (&'static str, std::str::Split<'static, char>)> {
    let lines = include_str!("../../data/glossary.txt").lines().skip(1);
    lines.filter_map(|line| line.split_once(';')).map(|(french, rest)| (french, rest.split(';')))
}

pub(crate) fn french(name: &str) -> Option<&'static str> {
    static FRENCH: Words = LazyLock::new(|| {
        entries().flat_map(|(french, others)| others.map(move |it| (fold(it), french))).collect()
    });
    FRENCH.get(&fold(name)).copied()
}

pub(crate) fn english(name: &str) -> Option<&'static str> {
    static ENGLISH: Words = LazyLock::new(|| {
        entries().filter_map(|(french, mut others)| Some((fold(french), others.next()?))).collect()
    });
    ENGLISH.get(&fold(name)).copied()
}
