//! The compendium: archetypes, weapons and armour, as data.

mod read;

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use joute_files::{Reading, Source, excerpt, fold, nearest};

use crate::{Catalogue, Problem, Record, Sex};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Compendium {
    archetypes: Vec<Archetype>,
    /// Weapons and armour.
    gear: Vec<Record>,
}

/// A style of character. Its names are looked up in whichever catalogue is in use.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Archetype {
    /// The masculine, the feminine, then others that it answers to.
    names: Vec<String>,
    /// Its favourites, the first the most.
    pub attributes: Vec<String>,
    pub skills: Vec<String>,
    /// What it starts with.
    pub gear: Vec<Record>,
    pub ages: RangeInclusive<u32>,
}

impl Archetype {
    pub fn name(&self, sex: Sex) -> &str {
        self.names.get(sex as usize).unwrap_or(&self.names[0])
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }
}

impl Compendium {
    pub const EMBEDDED_TEXT: &str = include_str!("../../data/compendium.txt");

    pub fn embedded() -> &'static Self {
        static EMBEDDED: LazyLock<Compendium> = LazyLock::new(|| {
            let source = Source::from_text("compendium.txt", Compendium::EMBEDDED_TEXT);
            let read = read::read(&source, Compendium::default(), None);
            read.expect("the embedded compendium is valid").value
        });
        &EMBEDDED
    }

    /// The embedded one with a file's entries, which replace those of the same name.
    pub fn read(source: &Source, catalogue: &Catalogue) -> Reading<Self, Problem> {
        Self::embedded().clone().with(source, catalogue)
    }

    /// This one with a file's entries, which replace those of the same name.
    pub fn with(self, source: &Source, catalogue: &Catalogue) -> Reading<Self, Problem> {
        read::read(source, self, Some(catalogue))
    }

    pub fn archetypes(&self) -> &[Archetype] {
        &self.archetypes
    }

    /// Every weapon and armour.
    pub fn arsenal(&self) -> &[Record] {
        &self.gear
    }

    /// By any of its names, or a start that no other has.
    pub fn archetype(&self, name: &str) -> Result<&Archetype, Problem> {
        let typed = fold(name);
        let matching = |matches: fn(&str, &str) -> bool| -> Vec<_> {
            let is_meant = |one: &&Archetype| one.names.iter().any(|it| matches(&fold(it), &typed));
            self.archetypes.iter().filter(is_meant).collect()
        };
        let starting = matching(|name, typed| !typed.is_empty() && name.starts_with(typed));
        match (matching(|name, typed| name == typed).last(), &starting[..]) {
            (Some(found), _) | (None, [found]) => Ok(found),
            (None, []) if self.archetypes.is_empty() => Err(Problem::NoArchetypes),
            (None, []) => Err(Problem::UnknownArchetype {
                known: self.archetypes.iter().take(30).map(|one| one.names[0].clone()).collect(),
                name: excerpt(name),
                nearest: nearest(
                    name,
                    self.archetypes.iter().flat_map(|one| &one.names).map(|it| &**it),
                ),
            }),
            (None, several) => {
                Err(Problem::ambiguous(name, several.iter().map(|one| one.names[0].clone())))
            }
        }
    }

    /// A weapon or an armour, by its whole name.
    pub fn gear(&self, name: &str) -> Result<Record, Problem> {
        let typed = Some(fold(name));
        let found = self.gear.iter().find(|gear| gear.title().map(fold) == typed);
        found.cloned().ok_or_else(|| Problem::UnknownGear {
            name: excerpt(name),
            nearest: nearest(name, self.gear.iter().filter_map(Record::title)),
        })
    }
}
