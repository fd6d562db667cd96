//! What a catalogue and a compendium hold.

use joute_app::metabaron::books::{CatalogueEntries, CompendiumNames};

use super::terms::{group, indented};
use crate::{Document, Lang, Shown, Table, say};

impl Shown for CatalogueEntries {
    fn document(&self, lang: Lang) -> Document<'_> {
        let mut table = Table::new([]);
        for entry in &self.entries {
            let limits = say!(lang, "values-run", from = entry.min, to = entry.max);
            table.row([indented(&entry.name, entry.kind), limits]);
        }
        Document::default().table(table, 0)
    }
}

impl Shown for CompendiumNames {
    fn document(&self, lang: Lang) -> Document<'_> {
        Document::default()
            .saying(group(&say!(lang, "title-archetypes"), self.archetypes.clone()))
            .saying(group(&say!(lang, "title-arsenal"), self.arsenal.clone()))
    }
}
