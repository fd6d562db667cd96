//! The roster, `personnages.txt`.

mod description;
pub(crate) mod fighter_line;
mod formulas;
pub(crate) mod layout;
mod plausibility;
mod promise;
mod read;
pub(crate) mod skill_line;
mod slips;
mod wording;

pub use fighter_line::resistance;
use joute_files::{Parsed, Reading, Source, fold};
pub use plausibility::Spans;
pub use slips::{Slip, slips};

use crate::{Fighter, Problem, Rules};

/// At least one fighter, each with a name of its own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    fighters: Vec<Fighter>,
}

impl Roster {
    /// Joute's own fighters, as a file to start one's own from.
    pub const EMBEDDED_TEXT: &str = include_str!("../../data/personnages.txt");

    /// Elements are looked up in `rules`, which also give the points that a line leaves out.
    pub fn read(source: &Source, rules: &Rules) -> Reading<Self, Problem> {
        let Parsed { value: (roster, _), warnings } = read::read(source, rules)?;
        Ok(Parsed { value: roster, warnings })
    }

    /// With where each fighter's values stand in `source`, for whoever would rewrite them.
    pub fn read_with_spans(source: &Source, rules: &Rules) -> Reading<(Self, Vec<Spans>), Problem> {
        read::read(source, rules)
    }

    /// Fails only under rules that rename the usual elements.
    pub fn embedded(rules: &Rules) -> Reading<Self, Problem> {
        Self::read(&Source::from_text("personnages.txt", Self::EMBEDDED_TEXT), rules)
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    /// Whatever the case and accents. Joute's own also answer to their English names.
    pub fn find(&self, name: &str) -> Option<&Fighter> {
        let called = |name: String| self.fighters.iter().find(|own| fold(&own.name) == name);
        called(fold(name)).or_else(|| called(fold(crate::from_english(name)?)))
    }
}
