//! A character's sheet: what a file says, legal or not, and how it is written.

mod check;
mod fields;
mod mending;
mod read;

use std::collections::{HashMap, HashSet};
use std::fmt;

use joute_dice::DiceCode;
use joute_files::Order as _;
use joute_files::{Reading, Source, Span, fold};

pub(crate) use check::check_with;
pub use check::{Verdict, check};
pub use mending::Correction;
pub(crate) use mending::salvage_with;

use crate::{
    Budget, Catalogue, Compendium, Draft, EntryId, Heading, Identity, Play, Problem, Rank, Totals,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sheet {
    pub identity: Identity,
    /// In the catalogue's order. A name that it lacks comes last among its like.
    lines: Vec<Line>,
    /// Comments and unknown lines, which are never dropped: those above each heading.
    headings_notes: [Vec<String>; 4],
    pub play: Play,
    /// Empty, unless the sheet was salvaged.
    unread_headings: Vec<Heading>,
}

/// An attribute or a bonus.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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
    /// Its value could not be read, and stands at 0D.
    is_unread: bool,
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
            ..Self::default()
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
        Self::new(identity, lines.collect())
    }

    /// From each value's attribute, its name if it is a bonus, and the value itself.
    pub(crate) fn of_lines(
        identity: Identity,
        values: Vec<(String, Option<String>, DiceCode)>,
        catalogue: &Catalogue,
    ) -> Self {
        let line = |(attribute, name, value): (String, Option<String>, _)| {
            let home = catalogue.find(None, &attribute);
            let (entry, rank) = match &name {
                Some(name) => (home.and_then(|home| catalogue.find(Some(home), name)), Rank::Skill),
                None => (home, Rank::Attribute),
            };
            let name = name.unwrap_or_else(|| attribute.clone());
            let unknown = Line { name, attribute, rank, value, ..Line::default() };
            entry.map_or(unknown, |id| Line::of(catalogue, id, value))
        };
        let mut lines: Vec<_> = values.into_iter().map(line).collect();
        sort(&mut lines, catalogue);
        Self::new(identity, lines)
    }

    /// With a line for each of these values that the catalogue has no place for, and that it lacks.
    /// A value goes by its attribute's name, or by `Attribut/Nom`.
    pub fn keeping<'v>(
        mut self,
        values: impl IntoIterator<Item = (&'v str, DiceCode)>,
        catalogue: &Catalogue,
    ) -> Self {
        let known = self.widen(catalogue);
        let is_lost =
            |&(key, value): &(&str, _)| value > DiceCode::ZERO && known.find_by_key(key).is_none();
        let mut keys: HashSet<_> = self.lines.iter().map(Line::key).collect();
        for (key, value) in values.into_iter().filter(is_lost) {
            let (attribute, name) = key.split_once('/').unwrap_or((key, key));
            let line = |name: &str, rank, value| Line {
                name: name.into(),
                attribute: attribute.into(),
                rank,
                value,
                ..Line::default()
            };
            let is_orphan = catalogue.find(None, attribute).is_none();
            let parent = is_orphan.then(|| {
                line(attribute, Rank::Attribute, if name == key { value } else { DiceCode::ZERO })
            });
            let bonus = (name != key).then(|| line(name, Rank::Skill, value));
            self.lines
                .extend(parent.into_iter().chain(bonus).filter(|line| keys.insert(line.key())));
        }
        sort(&mut self.lines, catalogue);
        self
    }

    fn new(identity: Identity, lines: Vec<Line>) -> Self {
        let (headings_notes, play, unread_headings) = Default::default();
        Self { identity, lines, headings_notes, play, unread_headings }
    }

    /// Fails only where a line can't be understood. Whether the character is legal is for [`check`].
    pub fn read(source: &Source, catalogue: &Catalogue) -> Reading<Self, Problem> {
        read_with(source, catalogue, read::own_compendium(source))
    }

    /// The setting that a sheet's text names, and where.
    pub fn setting_named(source: &Source) -> Option<(String, Span)> {
        read::setting(source)
    }

    /// Whether its catalogue has every one of its attributes.
    pub fn fits_its_catalogue(&self) -> bool {
        self.lines.iter().all(|line| line.rank != Rank::Attribute || line.entry.is_some())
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
    /// them and counts them. Such a value can be lowered, not raised. An imported character's
    /// values are all within its limits.
    pub fn widen(&self, catalogue: &Catalogue) -> Catalogue {
        let mut lines: Vec<_> =
            catalogue.ids().map(|id| Line::of(catalogue, id, DiceCode::ZERO)).collect();
        lines.extend(self.lines.iter().filter(|line| line.entry.is_none()).cloned());
        sort(&mut lines, catalogue);
        let imported = self.imported_limits(catalogue);
        let mut widened = Catalogue::default();
        for line in lines {
            let (min, max) = match line.entry {
                Some(id) => {
                    imported.get(&id).copied().unwrap_or((catalogue[id].min, catalogue[id].max))
                }
                None => (DiceCode::ZERO, line.value),
            };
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
        let is_answer = |&(id, value): &(EntryId, _)| {
            catalogue[id].rank == Rank::Attribute || value != catalogue[id].min
        };
        self.values(catalogue).filter(is_answer)
    }

    pub(crate) fn values<'a>(
        &'a self,
        catalogue: &'a Catalogue,
    ) -> impl Iterator<Item = (EntryId, DiceCode)> {
        self.lines.iter().filter_map(|line| {
            let attribute = catalogue.find(None, &line.attribute)?;
            let id = match line.rank {
                Rank::Attribute => attribute,
                _ => catalogue.find(Some(attribute), &line.name)?,
            };
            Some((id, line.value))
        })
    }

    /// The draft's values, with this sheet's comments and unknown lines where they were.
    pub fn revised(&self, identity: Identity, draft: &Draft) -> Self {
        self.with_values(identity, draft.catalogue(), |id| draft.value(id))
    }

    /// The same, with values that need not be legal.
    pub fn with_values(
        &self,
        identity: Identity,
        catalogue: &Catalogue,
        value: impl Fn(EntryId) -> DiceCode,
    ) -> Self {
        let old_lines: HashMap<_, _> = self.lines.iter().map(|line| (line.key(), line)).collect();
        let is_empty =
            |id| [id].into_iter().chain(catalogue.under(id)).all(|id| value(id) == DiceCode::ZERO);
        let lines = catalogue.ids().map(|id| {
            let mut line = Line::of(catalogue, id, value(id));
            if let Some(old) = old_lines.get(&line.key()) {
                (line.notes_above, line.remark) = (old.notes_above.clone(), old.remark.clone());
                // Taking an unknown attribute down to nothing is the way to remove it.
                if old.entry.is_none() && old.value > DiceCode::ZERO && is_empty(id) {
                    line.rank = Rank::Skill;
                }
            }
            line
        });
        let (headings_notes, play) = (self.headings_notes.clone(), self.play.clone());
        Self { headings_notes, play, ..Self::new(identity, lines.collect()) }
    }
}

pub(crate) fn read_with(
    source: &Source,
    catalogue: &Catalogue,
    compendium: &Compendium,
) -> Reading<Sheet, Problem> {
    let (sheet, reporter) = read::read(source, catalogue, compendium);
    reporter.finish(sheet)
}

/// Stable, so that names the catalogue lacks keep their own order.
fn sort(lines: &mut [Line], catalogue: &Catalogue) {
    let mut unknown_attributes = HashMap::new();
    lines.order_by_key(|line| {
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
        if !self.play.records().is_empty() {
            writeln!(formatter)?;
        }
        self.play.lines().try_for_each(|line| writeln!(formatter, "{line}"))
    }
}
