//! One block's fields, as a sheet.

use std::collections::HashSet;

use joute_dice::DiceCode;
use joute_files::{Source, check_name, excerpt, tidy};

use super::belongings::{Owner, lists_gear};
use super::blocks::Block;
use super::clauses::is_about_harm;
use super::fields::{self, Field};
use super::items::Item;
use super::labels::Label;
use super::lexicon::Lexicon;
use super::recognition::recognise;
use super::scan::{code, codes, head, parts};
use super::{ImportedBlock, Reader, USUAL_AGE};
use crate::{Books, Heading, Identity, Key, Problem, Record, Sex, Sheet, Shipped};

impl<'s> Reader<'s> {
    pub(super) fn block(&mut self, block: &Block<'s>) -> ImportedBlock {
        let errors_before = self.reporter.error_count();
        let place = block.name.unwrap_or(head(block.body, 1));
        let name = block.name.ok_or(Problem::NamelessBlock).and_then(|name| Ok(check_name(name)?));
        let name = self.accept(place, name).unwrap_or_default();
        let (fields, rest) = fields::split(self.page, block.body, self.lexicons);
        self.pass_over(rest);
        let mut items = Vec::new();
        for field in &fields {
            if let Label::Totals { follows_attributes } = field.label {
                self.items(field.value, follows_attributes, &mut items);
            }
        }
        let books = self.setting(&fields, &items);
        let lexicon = &self.lexicons[books];
        let lines = self.lines(place, &items, lexicon);
        let (identity, is_guessed) = identity(&name, &fields);
        let mut sheet = Sheet::of_lines(identity, lines, &lexicon.books.catalogue);
        lexicon.books.setting.mark(&mut sheet);
        sheet.play.add(Record::Import("OpenD6".to_owned()));
        self.add_play(&mut sheet, &fields, lexicon);

        let is_sound = self.reporter.error_count() == errors_before;
        let sheet = is_sound.then(|| self.as_written(&sheet, place, lexicon.books)).flatten();
        self.has_guessed_identity |= is_guessed && sheet.is_some();
        ImportedBlock { name, span: self.page.span(block.whole), books, sheet }
    }

    /// The place of the setting that the block names, or else of the one that it looks like.
    fn setting(&mut self, fields: &[Field<'s>], items: &[Item]) -> usize {
        let choices = &self.lexicons[..self.choices];
        if let Some(field) = fields.iter().find(|it| it.label == Label::Record(Key::Setting)) {
            let shipped = Shipped::named(field.value);
            let id = shipped.as_ref().map_or(field.value, |shipped| shipped.name);
            match (choices.iter().position(|it| it.books.setting.id == id), shipped) {
                (Some(place), _) => return place,
                (None, Err(unknown)) if choices.len() > 1 => self.warn(field.value, unknown),
                (None, _) => {}
            }
        }
        self.last_recognised = recognise(items, choices, self.last_recognised);
        self.last_recognised
    }

    fn add_play(&mut self, sheet: &mut Sheet, fields: &[Field<'s>], lexicon: &Lexicon) {
        let mut character = lexicon.books.character(sheet);
        for field in fields.iter().filter(|it| it.label == Label::Record(Key::StrengthDamage)) {
            let printed = code(field.value).unwrap_or(field.value);
            let Some(printed) = self.accept(printed, DiceCode::parse_pool(printed)) else {
                continue;
            };
            // Where the rule gives the same, it is left to the rule, which follows advances.
            if character.strength_damage() != Ok(printed) {
                sheet.play.add(Record::StrengthDamage(printed));
            }
            character.play.add(Record::StrengthDamage(printed));
        }
        let mut toughness = HashSet::new();
        for field in fields {
            if !self.has_room(field.value) {
                return;
            }
            let record = |key, text| Record::parse(key, &tidy(text), &lexicon.books.compendium);
            let owner = |is_natural| Owner { character: &character, lexicon, is_natural };
            let mut records = Vec::new();
            let kept = match field.label {
                Label::Totals { .. } | Label::Record(Key::Setting | Key::Import) => None,
                Label::Record(Key::StrengthDamage) if code(field.value) == Some(field.value) => {
                    None
                }
                Label::Heading(_) | Label::Occupation | Label::Type
                    if is_in_identity(field, &sheet.identity) =>
                {
                    None
                }
                Label::Record(Key::Item) => {
                    // In `Armor: +1D`, the label is the only name.
                    let list = if code(field.value).is_some() { field.whole } else { field.value };
                    records = self.belongings(list, &owner(false));
                    None
                }
                Label::Unknown if field.key.is_empty() && lists_gear(field.value) => {
                    records = self.belongings(field.value, &owner(false));
                    None
                }
                Label::Abilities | Label::Unknown if !field.key.is_empty() => {
                    let list =
                        if field.label == Label::Unknown { field.whole } else { field.value };
                    records = self.belongings(list, &owner(true));
                    Some(field.whole).filter(|_| !field.value.eq_ignore_ascii_case("none"))
                }
                Label::Record(key @ (Key::Award | Key::Amarax | Key::Wound | Key::Honour))
                    if let Ok(read) = record(key, field.value) =>
                {
                    records.extend(
                        Some(read).filter(|it| !matches!(it, Record::Award { points: 0, .. })),
                    );
                    None
                }
                label => {
                    let mut sentences = parts(field.value, |_, sign, _| matches!(sign, '.' | ';'));
                    let is_doubtful = |text: &&str| match codes(text).count() {
                        0 => false,
                        1 | 2 => is_about_harm(text) || lists_gear(text),
                        _ => true,
                    };
                    sentences.find(is_doubtful).inspect(|text| self.not_counted(text));
                    Some(if label == Label::Record(Key::Note) { field.value } else { field.whole })
                }
            };
            records.extend(kept.and_then(|text| self.accept(text, record(Key::Note, text))));
            // A book may say the same thing twice, and a hide must not count double.
            records.retain(|it| {
                !matches!(it, Record::Toughness(_)) || toughness.insert(it.to_string())
            });
            records.into_iter().for_each(|record| sheet.play.add(record));
        }
    }

    /// The sheet as its file reads back, with a word on whatever would keep it from fighting.
    fn as_written(&mut self, sheet: &Sheet, place: &str, books: &Books) -> Option<Sheet> {
        // An odd name may mean something else on a sheet's line.
        let read = books.read(&Source::from_text("", &sheet.to_string())).ok().map(|it| it.value);
        let read = read.filter(|read| read.totals() == sheet.totals());
        let sheet = self.accept(place, read.ok_or(Problem::UnwritableBlock))?;
        let character = books.character(&sheet);
        if let Some(worn) = character.armour().filter(|_| sheet.play.armours().count() > 1) {
            self.warn(place, Problem::OneArmourCounted { name: excerpt(&worn.name) });
        }
        for problem in character.handicaps().into_iter().chain(character.combat().err()) {
            self.warn(place, problem);
        }
        Some(sheet)
    }
}

/// And whether its sex or its age had to be made up.
fn identity(name: &str, fields: &[Field]) -> (Identity, bool) {
    let values = |label| fields.iter().filter(move |it| it.label == label).map(|it| it.value);
    let kinds = [Label::Heading(Heading::Archetype), Label::Type, Label::Occupation];
    let archetype = kinds.into_iter().flat_map(values).find_map(|it| check_name(it).ok());
    let sex = values(Label::Heading(Heading::Sex)).find_map(|it| Identity::parse_sex(it).ok());
    let age = values(Label::Heading(Heading::Age)).find_map(|it| Identity::parse_age(it).ok());
    let identity = Identity {
        name: name.to_owned(),
        archetype: archetype.unwrap_or_else(|| name.to_owned()),
        sex: sex.unwrap_or(Sex::M),
        age: age.unwrap_or(USUAL_AGE),
    };
    (identity, sex.is_none() || age.is_none())
}

/// One that is not, such as `Age: unknown`, is kept as a note.
fn is_in_identity(field: &Field, identity: &Identity) -> bool {
    match field.label {
        Label::Heading(Heading::Sex) => Identity::parse_sex(field.value) == Ok(identity.sex),
        Label::Heading(Heading::Age) => Identity::parse_age(field.value) == Ok(identity.age),
        _ => [&identity.name, &identity.archetype].contains(&&tidy(field.value)),
    }
}
