//! Finishing as an archetype would, and the wounds, equipment and notes that play adds.

use joute_metabaron::{Archetype, Key, Record, Sex, Wound};
use joute_view::problems::Complaint;
use joute_view::{metabaron, say};

use super::{Creator, Step};
use crate::{Choice, Stop};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Change {
    Done,
    Wound,
    Gear,
    Type(Key),
    Remove,
}

impl<'a> Creator<'a> {
    pub(super) fn finish(&mut self) -> Result<Step, Stop> {
        let Some(archetype) = self.archetype()? else {
            let unanswered = self.attributes.iter().position(|&id| self.draft.answer(id).is_none());
            return Ok(unanswered
                .filter(|_| !self.has_reviewed)
                .map_or(Step::Review, Step::Attribute));
        };
        archetype.finish(&mut self.draft, &mut self.chance);
        self.set_aside.clear();
        let sex = self.identity.sex.unwrap_or(Sex::M);
        self.identity.archetype.get_or_insert_with(|| archetype.name(sex).to_owned());
        if self.opened.is_none() && self.base.play.is_blank() {
            archetype.gear.iter().for_each(|gear| self.base.play.add(gear.clone()));
        }
        Ok(Step::Review)
    }

    /// The one that was given at the start serves once; after that, the user chooses.
    fn archetype(&mut self) -> Result<Option<&'a Archetype>, Stop> {
        if let Some(given) = self.setup.archetype.take() {
            return Ok(Some(given));
        }
        let (compendium, sex) = (self.setup.compendium, self.identity.sex.unwrap_or(Sex::M));
        let all = compendium.archetypes().iter();
        let choices: Vec<_> = all.map(|one| Choice::new(one, one.name(sex))).collect();
        let own = self.identity.archetype.as_ref().and_then(|name| compendium.archetype(name).ok());
        self.console.choose(&say!(self.console.lang, "ask-archetype"), &choices, own)
    }

    pub(super) fn play(&mut self) -> Result<Step, Stop> {
        let (console, lang) = (self.console, self.console.lang);
        let labels = &self.setup.setting.labels;
        let choices = [
            Choice::new(Change::Done, say!(lang, "skills-done")),
            Choice::new(Change::Wound, say!(lang, "title-wounds")),
            Choice::new(Change::Gear, say!(lang, "change-gear")),
            Choice::new(Change::Type(Key::Item), say!(lang, "title-equipment")),
            Choice::new(Change::Type(Key::Amarax), metabaron::label(lang, &labels.fate_points)),
            Choice::new(Change::Type(Key::Honour), metabaron::label(lang, &labels.honour)),
            Choice::new(Change::Type(Key::Note), say!(lang, "title-notes")),
            Choice::new(Change::Remove, say!(lang, "change-remove")),
        ];
        let record =
            match console.choose(&say!(lang, "ask-change"), &choices, Some(Change::Done))? {
                None | Some(Change::Done) => return Ok(Step::Review),
                Some(Change::Wound) => {
                    let levels =
                        Wound::ALL.map(|level| Choice::new(level, metabaron::wound(lang, level)));
                    let current = Some(self.base.play.wound());
                    console
                        .choose(&say!(lang, "title-wounds"), &levels, current)?
                        .map(Record::Wound)
                }
                Some(Change::Gear) => self.gear()?,
                Some(Change::Type(Key::Amarax)) => {
                    self.typed(Key::Amarax, &metabaron::label(lang, &labels.fate_points))?
                }
                Some(Change::Type(key)) => self.typed(key, key.label())?,
                Some(Change::Remove) => {
                    self.remove()?;
                    None
                }
            };
        if let Some(record) = record {
            console.inform(self.base.play.line(&record))?;
            self.base.play.add(record);
        }
        Ok(Step::Play)
    }

    fn typed(&self, key: Key, question: &str) -> Result<Option<Record>, Stop> {
        self.console.ask(question, None, |text| {
            Record::parse(key, text, self.setup.compendium)
                .map_err(|problem| Complaint::of(self.console.lang, &problem))
        })
    }

    fn gear(&self) -> Result<Option<Record>, Stop> {
        let lang = self.console.lang;
        let own = [
            (Key::Weapon, say!(lang, "gear-own-weapon")),
            (Key::Armour, say!(lang, "gear-own-armour")),
        ];
        let known = self.setup.compendium.arsenal().iter().map(|gear| {
            Choice::new(Ok(gear), gear.title().unwrap_or_default()).shown_as(gear.to_string())
        });
        let choices: Vec<_> = known
            .chain(own.iter().map(|(key, text)| Choice::new(Err((*key, text)), text)))
            .collect();
        match self.console.choose(&say!(lang, "change-gear"), &choices, None)? {
            Some(Err((key, question))) => self.typed(key, question),
            chosen => Ok(chosen.and_then(Result::ok).cloned()),
        }
    }

    fn remove(&mut self) -> Result<(), Stop> {
        let lang = self.console.lang;
        let choice = |(place, record): (usize, &Record)| {
            Some(Choice::new(Some(place), record.title()?).shown_as(record.to_string()))
        };
        let carried = self.base.play.records().iter().enumerate().filter_map(choice);
        let choices: Vec<_> =
            [Choice::new(None, say!(lang, "remove-nothing"))].into_iter().chain(carried).collect();
        if let Some(Some(place)) =
            self.console.choose(&say!(lang, "change-remove"), &choices, Some(None))?
        {
            self.base.play.remove_at(place);
        }
        Ok(())
    }
}
