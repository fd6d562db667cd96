//! A character's sheet: what a file says, legal or not, and how it is written.

mod check;
mod fields;
mod read;

use std::collections::{HashMap, HashSet};
use std::fmt;

use joute_dice::DiceCode;
use joute_files::{Reading, Source, Span, fold};

pub use check::{Verdict, check};

use crate::identity::Heading;
use crate::{Budget, Catalogue, Draft, EntryId, Identity, Problem, Rank, Totals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub identity: Identity,
    /// In the catalogue's order. A name that it lacks comes last among its like.
    lines: Vec<Line>,
    /// Comments and unknown lines, which are never dropped: those above each heading, and the last.
    headings_notes: [Vec<String>; 4],
    closing_notes: Vec<String>,
}

/// An attribute or a bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub name: String,
    /// The name of the attribute that it is, or is under.
    pub attribute: String,
    pub rank: Rank,
    pub value: DiceCode,
    /// None if the catalogue lacks it.
    entry: Option<EntryId>,
    notes_above: Vec<String>,
    /// A comment at the end of the line.
    remark: Option<String>,
    name_span: Span,
    value_span: Span,
}

impl Line {
    fn of(catalogue: &Catalogue, id: EntryId, value: DiceCode) -> Self {
        let entry = &catalogue[id];
        Self {
            name: entry.name.clone(),
            attribute: catalogue[entry.attribute].name.clone(),
            rank: entry.rank,
            value,
            entry: Some(id),
            notes_above: Vec::new(),
            remark: None,
            name_span: Span::default(),
            value_span: Span::default(),
        }
    }

    pub fn cost(&self) -> DiceCode {
        self.value.times(self.rank.price())
    }

    /// A bonus of zero is not written, unless that would lose something.
    fn is_written(&self) -> bool {
        self.rank == Rank::Attribute
            || self.value > DiceCode::ZERO
            || self.entry.is_none()
            || self.remark.is_some()
    }

    fn key(&self) -> (bool, String, String) {
        (self.rank == Rank::Attribute, fold(&self.attribute), fold(&self.name))
    }
}

impl Sheet {
    /// The draft's values as they stand.
    pub fn of(identity: Identity, draft: &Draft) -> Self {
        let catalogue = draft.catalogue();
        let lines = catalogue
            .ids()
            .map(|id| Line::of(catalogue, id, draft.value(id)))
            .filter(Line::is_written);
        Self {
            identity,
            lines: lines.collect(),
            headings_notes: Default::default(),
            closing_notes: Vec::new(),
        }
    }

    /// Fails only where a line can't be understood. Whether the character is legal is for [`check`].
    pub fn read(source: &Source, catalogue: &Catalogue) -> Reading<Self, Problem> {
        let (sheet, reporter) = read::read(source, catalogue);
        reporter.finish(sheet)
    }

    /// Attributes, and the bonuses that are written.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.iter().filter(|line| line.is_written())
    }

    /// A bonus that the catalogue lacks counts as a skill.
    pub fn totals(&self) -> Totals {
        let mut totals = Totals::<DiceCode>::default();
        for line in &self.lines {
            let total = &mut totals[Budget::of(line.rank)];
            *total = *total + line.cost();
        }
        totals
    }

    /// The totals once the lines that it lacks are put in at their minimum. An unknown attribute
    /// is likely a missing one misspelt, so the two are not both counted.
    pub fn mended_totals(&self, catalogue: &Catalogue) -> Totals {
        let present: HashSet<_> = self.lines.iter().filter_map(|line| line.entry).collect();
        let is_misspelt =
            |rank| self.lines.iter().any(|line| line.entry.is_none() && line.rank == rank);
        let excused = [Rank::Attribute, Rank::Skill].map(|rank| is_misspelt(rank).then_some(rank));
        let mut totals = self.totals();
        for entry in catalogue.ids().filter(|id| !present.contains(id)).map(|id| &catalogue[id]) {
            if !excused.contains(&Some(entry.rank)) {
                let total = &mut totals[Budget::of(entry.rank)];
                *total = *total + entry.min.times(entry.rank.price());
            }
        }
        totals
    }

    /// The catalogue, with room for the names of this sheet that it lacks, so that an editor keeps
    /// them and counts them. Such a value can be lowered, not raised.
    pub fn widen(&self, catalogue: &Catalogue) -> Catalogue {
        let mut lines: Vec<_> =
            catalogue.ids().map(|id| Line::of(catalogue, id, DiceCode::ZERO)).collect();
        lines.extend(self.lines.iter().filter(|line| line.entry.is_none()).cloned());
        sort(&mut lines, catalogue);
        let mut widened = Catalogue::default();
        for line in lines {
            let (min, max) = line
                .entry
                .map_or((DiceCode::ZERO, line.value), |id| (catalogue[id].min, catalogue[id].max));
            widened
                .push(line.rank, line.name, min, max)
                .expect("sorted lines follow their parents");
        }
        widened
    }

    /// The values as answers to a draft on `catalogue`. Bonuses at their minimum stay free.
    pub fn answers<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (EntryId, DiceCode)> {
        self.lines.iter().filter_map(|line| {
            let attribute = catalogue.find(None, &line.attribute)?;
            if line.rank == Rank::Attribute {
                return Some((attribute, line.value));
            }
            let id = catalogue.find(Some(attribute), &line.name)?;
            (line.value != catalogue[id].min).then_some((id, line.value))
        })
    }

    /// The draft's values, with this sheet's comments and unknown lines where they were.
    pub fn revised(&self, identity: Identity, draft: &Draft) -> Self {
        let catalogue = draft.catalogue();
        let old_lines: HashMap<_, _> = self.lines.iter().map(|line| (line.key(), line)).collect();
        let is_empty = |id| {
            [id].into_iter().chain(catalogue.under(id)).all(|id| draft.value(id) == DiceCode::ZERO)
        };
        let lines = catalogue.ids().map(|id| {
            let mut line = Line::of(catalogue, id, draft.value(id));
            if let Some(old) = old_lines.get(&line.key()) {
                (line.notes_above, line.remark) = (old.notes_above.clone(), old.remark.clone());
                // Taking an unknown attribute down to nothing is the way to remove it.
                if old.entry.is_none() && old.value > DiceCode::ZERO && is_empty(id) {
                    line.rank = Rank::Skill;
                }
            }
            line
        });
        let (headings_notes, closing_notes) =
            (self.headings_notes.clone(), self.closing_notes.clone());
        Self { identity, lines: lines.collect(), headings_notes, closing_notes }
    }
}

/// Stable, so that names the catalogue lacks keep their own order.
fn sort(lines: &mut [Line], catalogue: &Catalogue) {
    let mut unknown_attributes = HashMap::new();
    lines.sort_by_cached_key(|line| {
        let count = unknown_attributes.len();
        let attribute = catalogue
            .find(None, &line.attribute)
            .ok_or_else(|| *unknown_attributes.entry(fold(&line.attribute)).or_insert(count));
        (attribute, line.rank != Rank::Attribute, line.entry.ok_or(()))
    });
}

/// The file: line feeds, a final one, and plain spaces.
impl fmt::Display for Sheet {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let write_notes = |formatter: &mut fmt::Formatter, notes: &[String]| {
            notes.iter().try_for_each(|note| writeln!(formatter, "{note}"))
        };
        let Identity { name, archetype, sex, age } = &self.identity;
        let values: [&dyn fmt::Display; 4] = [name, archetype, sex, age];
        for ((heading, value), notes) in Heading::ALL.iter().zip(values).zip(&self.headings_notes) {
            write_notes(formatter, notes)?;
            writeln!(formatter, "{} : {value}", heading.label())?;
        }
        for line in &self.lines {
            write_notes(formatter, &line.notes_above)?;
            if line.is_written() {
                let indent = if line.rank == Rank::Attribute { "" } else { "  " };
                let remark =
                    line.remark.as_ref().map_or(String::new(), |remark| format!("  {remark}"));
                writeln!(formatter, "{indent}{} : {}{remark}", line.name, line.value)?;
            }
        }
        if !self.closing_notes.is_empty() {
            writeln!(formatter)?;
        }
        write_notes(formatter, &self.closing_notes)
    }
}
