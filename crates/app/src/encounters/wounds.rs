//! The wounds of an encounter, carried back to the sheets.

use joute_metabaron::{Record, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use super::Running;
use crate::metabaron::books::BookFiles;
use crate::metabaron::files::{Concern, Opened};
use crate::{Context, Result};

#[derive(Serialize, JsonSchema)]
pub struct WoundChange {
    pub name: String,
    pub file: String,
    pub from: Wound,
    pub to: Wound,
}

impl Running {
    /// Each sheet that lacks what the fight did. One that stands for several characters is only
    /// their model, and one that no longer opens is told of.
    fn lagging(&self, books: &BookFiles, context: &mut Context) -> Vec<(WoundChange, Opened)> {
        let (mut found, seats) = (Vec::new(), self.encounter.fight().teams().everyone());
        for (seat, member) in seats.zip(self.members()) {
            let (file, to) = (&member.file, self.encounter.state().wound(seat).lasting());
            let is_model = self.members().filter(|other| other.file == *file).count() > 1;
            if is_model || to == member.written.unwrap_or(member.profile.wound) {
                continue;
            }
            match context.quietly(|context| Opened::open(file, books, Concern::Play, context)) {
                Ok(opened) if opened.sheet.play.wound() == to => {}
                Ok(opened) => {
                    let (name, from) =
                        (opened.sheet.identity.name.clone(), opened.sheet.play.wound());
                    found.push((WoundChange { name, file: file.clone(), from, to }, opened));
                }
                Err(refusal) => context.tell(refusal.into_warnings().take(1)),
            }
        }
        found
    }

    pub fn unwritten_wounds(&self, books: &BookFiles, context: &mut Context) -> Vec<WoundChange> {
        self.lagging(books, context).into_iter().map(|(change, _)| change).collect()
    }

    /// Once the encounter is saved, they are not offered again.
    pub fn write_wounds(&mut self, books: &BookFiles, context: &mut Context) -> Result<()> {
        for (change, mut opened) in context.quietly(|context| self.lagging(books, context)) {
            opened.sheet.play.add(Record::Wound(change.to));
            opened.save(&change.file, None, context)?;
            self.note_written(&change.file, change.to);
        }
        Ok(())
    }
}
