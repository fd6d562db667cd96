//! Keywords that have a French and an English spelling, so that each user is shown their own.

use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use crate::{fold, nearest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Term {
    fr: String,
    en: String,
}

impl Term {
    pub fn new(fr: &str, en: &str) -> Self {
        Self { fr: fr.to_owned(), en: en.to_owned() }
    }

    pub fn spellings(&self) -> [&str; 2] {
        [&self.fr, &self.en]
    }

    /// The term that `typed` is a synonym of, or else the spelling that it nearly is. Each term
    /// comes with its synonyms, folded.
    pub fn meant_by(typed: &str, known: &[(Self, &[&str])]) -> Option<Self> {
        let folded = fold(typed);
        let synonym = known.iter().find(|(_, synonyms)| synonyms.contains(&&*folded));
        let spellings = known.iter().flat_map(|(term, _)| term.spellings());
        synonym.map(|(term, _)| term.clone()).or_else(|| Some(nearest(typed, spellings)?.into()))
    }
}

/// A word that is the same in both languages.
impl<S: AsRef<str>> From<S> for Term {
    fn from(word: S) -> Self {
        Self::new(word.as_ref(), word.as_ref())
    }
}

/// As text if it has one spelling, and otherwise as an object with the keys `fr` and `en`.
impl Serialize for Term {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.fr == self.en {
            return serializer.serialize_str(&self.fr);
        }
        let mut both = serializer.serialize_map(Some(2))?;
        both.serialize_entry("fr", &self.fr)?;
        both.serialize_entry("en", &self.en)?;
        both.end()
    }
}
