//! The values of requests' fields, read as files' values are, and refused with the same problems.

use std::ops::{Deref, Range};

use joute_engine::{Level, MAX_BATTLES, MAX_TEAM, Side};
use joute_files::{Encoding, Term, excerpt, fold, parse_whole};
use serde_json::Value as Json;

use crate::notice::AnyProblem;
use crate::problem::Problem;
use crate::request::{Kind, Value};

pub type Seed = Whole<0, { u64::MAX }>;
pub type BattleCount = Whole<1, MAX_BATTLES>;
pub type TeamSize = Whole<1, { MAX_TEAM as u64 }>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Whole<const MIN: u64, const MAX: u64>(pub u64);

impl<const MIN: u64, const MAX: u64> Value for Whole<MIN, MAX> {
    const LABEL: &str = "N";

    fn kind() -> Kind {
        Kind::Whole { min: MIN, max: MAX }
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        parse_whole(text, MIN, MAX).map(Self).map_err(AnyProblem::of)
    }
}

impl Value for String {
    const LABEL: &str = "NAME";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Ok(text.to_owned())
    }
}

/// A file's name in the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File(pub String);

impl Deref for File {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl Value for File {
    const LABEL: &str = "FILE";

    fn kind() -> Kind {
        Kind::File
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Ok(Self(text.to_owned()))
    }
}

/// Whatever its case and accents.
pub fn one_of<T: Copy>(text: &str, known: &[(&str, T)]) -> Result<T, AnyProblem> {
    let found = known.iter().find(|(word, _)| *word == fold(text)).map(|(_, value)| *value);
    found.ok_or_else(|| {
        AnyProblem::of(joute_files::Problem::unknown_key(text, known.iter().map(|(word, _)| *word)))
    })
}

/// Makes a [`Value`] of a type that is one of a few words, each with what it stands for.
#[macro_export]
macro_rules! words {
    ($type:ty, $label:literal, $known:expr) => {
        impl $crate::Value for $type {
            const LABEL: &str = $label;

            fn kind() -> $crate::Kind {
                $crate::Kind::Word($known.iter().map(|(word, _)| *word).collect())
            }

            fn parse(text: &str) -> std::result::Result<Self, $crate::AnyProblem> {
                $crate::values::one_of(text, &$known)
            }
        }
    };
}

words!(Level, "LEVEL", Level::ALL.map(|level| (level.id(), level)));

impl Value for Side {
    const LABEL: &str = "SIDE";

    fn kind() -> Kind {
        Kind::Word(vec!["left", "right", "gauche", "droite"])
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        let names = [Term::new("gauche", "left"), Term::new("droite", "right")];
        let place = names.iter().position(|name| name.spellings().contains(&&*fold(text)));
        place
            .map(|at| Self::BOTH[at])
            .ok_or_else(|| AnyProblem::of(joute_files::Problem::unknown_term(text, names, None)))
    }
}

impl Value for Encoding {
    const LABEL: &str = "LABEL";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        text.parse().map_err(AnyProblem::of)
    }
}

/// Half the width of a 95 % interval, as a share.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Precision(pub f64);

impl Precision {
    fn checked(share: Option<f64>, found: &str) -> Result<Self, AnyProblem> {
        let share = share.filter(|share| (1e-6..=0.5).contains(share));
        share
            .map(Self)
            .ok_or_else(|| AnyProblem::of(Problem::NotAPrecision { found: excerpt(found) }))
    }
}

impl Value for Precision {
    const LABEL: &str = "P%";

    fn kind() -> Kind {
        Kind::Mixed
    }

    /// A typed `0.1` could as well mean 10 %, so it needs its sign.
    fn parse(text: &str) -> Result<Self, AnyProblem> {
        let percent = text
            .trim()
            .strip_suffix('%')
            .and_then(|number| number.trim().replace(',', ".").parse().ok());
        Self::checked(percent.map(|percent: f64| percent / 100.0), text)
    }

    /// A program's number is a share.
    fn from_json(given: &Json) -> Result<Self, AnyProblem> {
        given
            .as_str()
            .map_or_else(|| Self::checked(given.as_f64(), &given.to_string()), Self::parse)
    }
}

/// Battle numbers, as `A..B`: from A, up to but without B.
impl Value for Range<u64> {
    const LABEL: &str = "A..B";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        let refusal = || AnyProblem::of(Problem::NotARange { found: excerpt(text) });
        let (start, end) = text.split_once("..").ok_or_else(refusal)?;
        let number = Whole::<0, MAX_BATTLES>::parse;
        Some(number(start)?.0..number(end)?.0).filter(|range| !range.is_empty()).ok_or_else(refusal)
    }
}
