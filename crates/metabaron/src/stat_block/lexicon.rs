//! Which entry of a catalogue a printed name stands for.

use std::collections::HashMap;

use joute_dice::DiceCode;

use super::scan::squash;
use crate::{Books, EntryId, Rank, glossary};

/// Attributes of different games that play one part. They count only once the setting is chosen.
const KIN: [&[&str]; 4] = [
    &["agility", "reflexes", "dexterity"],
    &["strength", "physique"],
    &["perception", "acumen"],
    &["knowledge", "intellect"],
];
/// An attribute's abbreviation is its first letters, or one of these.
const CONTRACTIONS: [(&str, &str); 3] =
    [("agl", "agility"), ("crd", "coordination"), ("knw", "knowledge")];
const ABBREVIATED: std::ops::RangeInclusive<usize> = 3..=5;

pub(super) struct Lexicon<'b> {
    pub(super) books: &'b Books,
    /// By squashed name. An entry comes before those of which that is only a synonym.
    entries: HashMap<String, Vec<EntryId>>,
    abbreviations: HashMap<String, EntryId>,
}

impl<'b> Lexicon<'b> {
    pub(super) fn of(books: &'b Books) -> Self {
        let catalogue = &books.catalogue;
        let own = catalogue.ids().map(|id| (squash(&catalogue[id].name), id));
        let others = catalogue
            .ids()
            .flat_map(|id| glossary::synonyms(&catalogue[id].name).map(move |it| (squash(it), id)));
        let (mut entries, mut abbreviations) = (HashMap::<_, Vec<_>>::new(), HashMap::new());
        for (name, id) in own.chain(others) {
            if catalogue[id].rank == Rank::Attribute {
                let starts = ABBREVIATED.filter_map(|length| name.get(..length));
                let short = CONTRACTIONS.iter().filter(|(_, long)| *long == name).map(|it| it.0);
                for start in starts.chain(short) {
                    abbreviations.entry(start.to_owned()).or_insert(id);
                }
            }
            entries.entry(name).or_default().push(id);
        }
        Self { books, entries, abbreviations }
    }

    fn named(&self, name: &str) -> impl Iterator<Item = EntryId> + Clone + use<'_, 'b> {
        self.entries.get(&squash(name)).into_iter().flatten().copied()
    }

    pub(super) fn knows(&self, name: &str) -> bool {
        self.named(name).next().is_some()
    }

    /// By any of its names, or by an abbreviation with a capital.
    pub(super) fn attribute(&self, name: &str) -> Option<EntryId> {
        let is_short = name.starts_with(char::is_uppercase) && !self.knows(name);
        let whole = self.named(name).find(|&id| self.books.catalogue[id].rank == Rank::Attribute);
        whole.or_else(|| self.abbreviations.get(&squash(name)).copied().filter(|_| is_short))
    }

    /// The attribute that does here what the one of that name does in another game.
    pub(super) fn kin(&self, name: &str) -> Option<EntryId> {
        let name = squash(glossary::english(name).unwrap_or(name));
        let family = KIN.iter().find(|family| family.contains(&&*name))?;
        family.iter().find_map(|other| self.attribute(other))
    }

    /// The attributes that every character has.
    pub(super) fn common(&self) -> impl Iterator<Item = EntryId> {
        let catalogue = &self.books.catalogue;
        catalogue.of_rank(Rank::Attribute).filter(|&id| catalogue[id].min > DiceCode::ZERO)
    }

    /// Of two namesakes, the one under that attribute.
    pub(super) fn skill(&self, name: &str, under: Option<EntryId>) -> Option<EntryId> {
        let catalogue = &self.books.catalogue;
        let mut found = self.named(name).filter(|&id| catalogue[id].rank != Rank::Attribute);
        let first = found.next()?;
        let is_here = |&id: &EntryId| {
            Some(catalogue[id].attribute) == under && catalogue[id].name == catalogue[first].name
        };
        Some(found.find(is_here).unwrap_or(first))
    }

    /// The entries that a printed skill stands for: `climb/jump` may be two, and
    /// `firearms: pistol` is its last.
    pub(super) fn skills(&self, name: &str, under: Option<EntryId>) -> Vec<EntryId> {
        let one = |name: &str| self.skill(name, under);
        let narrowed = || {
            let (skill, narrow) = narrowed(name)?;
            one(narrow).filter(|&id| self.books.catalogue[id].skill == one(skill))
        };
        match one(name).or_else(narrowed) {
            Some(id) => vec![id],
            None => name.split('/').map(one).collect::<Option<_>>().unwrap_or_default(),
        }
    }
}

/// The skill and its specialisation, in `firearms: pistol` or `firearms (pistol)`.
pub(super) fn narrowed(name: &str) -> Option<(&str, &str)> {
    let (skill, narrow) = name.trim_end_matches(')').split_once([':', '('])?;
    Some((skill.trim(), narrow.trim()))
}
