//! The catalogue, `metabaron.txt`: attributes, skills and specialisations, with their limits.

mod read;

use std::collections::HashMap;
use std::ops::Index;

use joute_dice::DiceCode;
use joute_files::{Reading, Source, fold};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Problem;

/// Entries in the order of a sheet: each attribute, then its skills, each followed by its
/// specialisations.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalogue {
    entries: Vec<Entry>,
    /// By attribute, which an attribute itself lacks, and folded name.
    by_name: HashMap<(Option<EntryId>, String), EntryId>,
    /// The first entry of each folded name.
    firsts: HashMap<String, EntryId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct EntryId(usize);

impl EntryId {
    pub(crate) fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub name: String,
    pub rank: Rank,
    pub min: DiceCode,
    pub max: DiceCode,
    /// The attribute that it is, or is under.
    pub attribute: EntryId,
    /// The skill that it is, or is under.
    pub skill: Option<EntryId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Attribute,
    #[default]
    Skill,
    Specialisation,
}

impl Rank {
    /// How many points of its budget one point takes.
    pub fn price(self) -> u32 {
        if self == Self::Specialisation { 2 } else { 1 }
    }
}

impl Catalogue {
    pub const EMBEDDED_TEXT: &str = include_str!("../../data/metabaron.txt");

    pub fn read(source: &Source) -> Reading<Self, Problem> {
        read::read(source)
    }

    pub fn embedded() -> Self {
        let source = Source::from_text("metabaron.txt", Self::EMBEDDED_TEXT);
        Self::read(&source).expect("the embedded catalogue is valid").value
    }

    pub fn ids(&self) -> impl Iterator<Item = EntryId> + use<> {
        (0..self.entries.len()).map(EntryId)
    }

    pub fn of_rank(&self, rank: Rank) -> impl Iterator<Item = EntryId> {
        self.ids().filter(move |&id| self[id].rank == rank)
    }

    /// Skills and specialisations.
    pub fn bonuses(&self) -> impl Iterator<Item = EntryId> {
        self.ids().filter(|&id| self[id].rank != Rank::Attribute)
    }

    /// All that is under an attribute or a skill.
    pub fn under(&self, parent: EntryId) -> impl Iterator<Item = EntryId> + Clone {
        let following = (parent.0 + 1..self.entries.len()).map(EntryId);
        following
            .take_while(move |&id| self[id].attribute == parent || self[id].skill == Some(parent))
    }

    /// An attribute, or with `under` a bonus of that attribute, whatever the case and accents.
    pub fn find(&self, under: Option<EntryId>, name: &str) -> Option<EntryId> {
        self.by_name.get(&(under, fold(name))).copied()
    }

    /// By its whole name: an attribute, `Attribut/Nom`, or else the first bonus of that name.
    pub fn locate(&self, name: &str) -> Option<EntryId> {
        self.find_by_key(name).or_else(|| self.firsts.get(&fold(name)).copied())
    }

    /// What names an entry whatever the others are called: an attribute's name, or `Attribut/Nom`.
    pub fn key(&self, id: EntryId) -> String {
        if self[id].rank == Rank::Attribute { self[id].name.clone() } else { self.full_name(id) }
    }

    pub fn find_by_key(&self, key: &str) -> Option<EntryId> {
        let under = |(at, _)| self.find(Some(self.find(None, &key[..at])?), &key[at + 1..]);
        self.find(None, key).or_else(|| key.match_indices('/').take(8).find_map(under))
    }

    /// The same entries, with other minimums.
    pub(crate) fn with_minimums(&self, min: impl Fn(EntryId) -> DiceCode) -> Self {
        let mut raised = self.clone();
        self.ids().for_each(|id| raised.entries[id.0].min = min(id));
        raised
    }

    /// Whether any entry has this name, under whichever attribute.
    pub(crate) fn knows(&self, name: &str) -> bool {
        self.firsts.contains_key(&fold(name))
    }

    /// The bonuses that `typed` may mean: those of that name or `Attribut/Nom`, else those that
    /// start with it.
    pub fn bonuses_named(&self, typed: &str) -> Vec<EntryId> {
        let typed = fold(typed).replace(" /", "/").replace("/ ", "/");
        let matching = |matches: fn(&str, &str) -> bool| -> Vec<_> {
            let is_meant = |&id: &EntryId| {
                matches(&fold(&self[id].name), &typed)
                    || (typed.contains('/') && matches(&fold(&self.full_name(id)), &typed))
            };
            self.bonuses().filter(is_meant).collect()
        };
        let exact = matching(|name, typed| name == typed);
        if exact.is_empty() && !typed.is_empty() {
            matching(|name, typed| name.starts_with(typed))
        } else {
            exact
        }
    }

    /// `Attribut/Nom`, which tells apart two skills of one name.
    pub fn full_name(&self, id: EntryId) -> String {
        format!("{}/{}", self[self[id].attribute].name, self[id].name)
    }

    /// Adds an entry under the last attribute or skill, which must be there.
    pub(crate) fn push(
        &mut self,
        rank: Rank,
        name: String,
        min: DiceCode,
        max: DiceCode,
    ) -> Result<(), Problem> {
        let (id, last) = (EntryId(self.entries.len()), self.entries.last());
        let (attribute, skill) = match (rank, last) {
            (Rank::Attribute, _) => (id, None),
            (Rank::Skill, Some(last)) => (last.attribute, Some(id)),
            (Rank::Skill, None) => return Err(Problem::SkillBeforeAttribute),
            (Rank::Specialisation, Some(last)) if last.skill.is_some() => {
                (last.attribute, last.skill)
            }
            (Rank::Specialisation, _) => return Err(Problem::SpecialisationBeforeSkill),
        };
        self.by_name.insert((skill.map(|_| attribute), fold(&name)), id);
        self.firsts.entry(fold(&name)).or_insert(id);
        self.entries.push(Entry { name, rank, min, max, attribute, skill });
        Ok(())
    }
}

impl Index<EntryId> for Catalogue {
    type Output = Entry;

    fn index(&self, id: EntryId) -> &Entry {
        &self.entries[id.0]
    }
}
