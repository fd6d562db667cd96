//! What an editor needs to open a sheet that is broken, misspelt, or from another game.

use std::collections::{HashMap, HashSet};

use joute_dice::DiceCode;
use joute_files::{Source, fold, nearest};

use super::{Line, Sheet, read, sort};
use crate::{Catalogue, Compendium, EntryId, Heading, Rank, Totals};

/// A name that the catalogue lacks, and the entry that it likely stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Correction {
    pub name: String,
    pub attribute: String,
    pub meant: EntryId,
}

pub(crate) fn salvage_with(
    source: &Source,
    catalogue: &Catalogue,
    compendium: &Compendium,
) -> Option<Sheet> {
    let (sheet, reporter) = read::read(source, catalogue, compendium);
    let is_sheet = sheet.lines.iter().any(|line| line.entry.is_some() && !line.is_unread);
    (reporter.error_count() == 0 || (is_sheet && !reporter.is_overwhelmed())).then_some(sheet)
}

impl Sheet {
    /// All that could be read, if the file is a sheet at all. A line in error is either among
    /// those unread, or has become a comment.
    pub fn salvage(source: &Source, catalogue: &Catalogue) -> Option<Self> {
        salvage_with(source, catalogue, read::own_compendium(source))
    }

    /// Those whose value in [`identity`](Self::identity) is only a stand-in.
    pub fn unread_headings(&self) -> &[Heading] {
        &self.unread_headings
    }

    /// The first line whose value could not be read.
    pub fn unread_line(&self) -> Option<&Line> {
        self.lines.iter().find(|line| line.is_unread)
    }

    /// Gives that line its value.
    pub fn mend_line(&mut self, value: DiceCode) {
        if let Some(line) = self.lines.iter_mut().find(|line| line.is_unread) {
            (line.value, line.is_unread) = (value, false);
        }
    }

    /// Each towards an entry that the sheet does not have yet.
    pub fn corrections(&self, catalogue: &Catalogue) -> impl Iterator<Item = Correction> {
        let present: HashSet<_> = self.lines.iter().filter_map(|line| line.entry).collect();
        self.lines.iter().filter(|line| line.entry.is_none()).filter_map(move |line| {
            let closest = |ids: Vec<EntryId>| {
                let absent = ids.into_iter().filter(|id| !present.contains(id));
                let name = nearest(&line.name, absent.clone().map(|id| &*catalogue[id].name))?;
                absent.into_iter().find(|&id| catalogue[id].name == name)
            };
            let meant = match (line.rank, catalogue.find(None, &line.attribute)) {
                (Rank::Attribute, _) => closest(catalogue.ids().collect()),
                (_, Some(attribute)) => catalogue
                    .locate(&line.name)
                    .filter(|id| !present.contains(id))
                    .or_else(|| closest(catalogue.under(attribute).collect())),
                (_, None) => None,
            };
            let (name, attribute) = (line.name.clone(), line.attribute.clone());
            // A skill that lost its indent can't take the lines below it along.
            let is_parent = |other: &Line| other.rank != Rank::Attribute && other.attribute == name;
            let meant = meant.filter(|&id| {
                catalogue[id].rank == Rank::Attribute || !self.lines.iter().any(is_parent)
            })?;
            Some(Correction { name, attribute, meant })
        })
    }

    /// The bonuses under a corrected attribute become its own.
    pub fn correct(&mut self, correction: &Correction, catalogue: &Catalogue) {
        let Correction { name, attribute, meant } = correction;
        let renames_attribute = catalogue[*meant].rank == Rank::Attribute && name == attribute;
        let is_under = |line: &&mut Line| line.entry.is_none() && line.attribute == *attribute;
        for line in self.lines.iter_mut().filter(is_under) {
            let entry = if fold(&line.name) == fold(name) {
                Some(*meant)
            } else if renames_attribute {
                line.attribute = catalogue[*meant].name.clone();
                catalogue.find(Some(*meant), &line.name)
            } else {
                None
            };
            if let Some(id) = entry {
                let Line { name, attribute, rank, entry, .. } = Line::of(catalogue, id, line.value);
                *line = Line { name, attribute, rank, entry, ..std::mem::take(line) };
            }
        }
        sort(&mut self.lines, catalogue);
    }

    /// The totals to finish it under: the usual ones, unless it has spent more already.
    pub fn totals_to_finish(&self, catalogue: &Catalogue, usual: Totals) -> Totals {
        let Totals { tpa, tpc } = self.mended_totals(catalogue);
        Totals { tpa: tpa.max(usual.tpa), tpc: tpc.max(usual.tpc) }
    }

    /// For an imported character, limits under which each of its values is legal.
    pub(super) fn imported_limits(
        &self,
        catalogue: &Catalogue,
    ) -> HashMap<EntryId, (DiceCode, DiceCode)> {
        if !self.play.is_imported() {
            return HashMap::new();
        }
        let values: HashMap<_, _> = self.values(catalogue).collect();
        let value = |id| values.get(&id).copied().unwrap_or_default();
        let limits = |id: EntryId| {
            let is_held = catalogue[id].rank == Rank::Skill
                && catalogue.under(id).any(|under| value(under) > DiceCode::ZERO);
            let most = if is_held { value(id) } else { value(id).max(catalogue[id].max) };
            (id, (DiceCode::ZERO, most))
        };
        catalogue.ids().map(limits).collect()
    }
}
