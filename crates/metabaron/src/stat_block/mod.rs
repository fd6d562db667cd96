//! Stat blocks as OpenD6 books print them. They give totals, where a sheet gives bonuses.

mod belongings;
mod blocks;
pub(crate) mod glossary;
mod totals;
mod write;

use joute_files::{Entries, Report, Reporter, Source, check_name, excerpt, tidy};

pub use write::{Tongue, stat_block};

use self::blocks::{Block, Label};
use crate::{Catalogue, Compendium, Heading, Identity, Key, Problem, Record, Sex, Sheet};

/// Each sheet takes a pass over the catalogue.
const MAX_BLOCKS: usize = 10_000;
/// Few blocks give an age, and a sheet needs one.
const USUAL_AGE: u32 = 30;

/// The characters of the sound blocks. Each other block has an error in the report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub sheets: Vec<Sheet>,
    pub report: Report<Problem>,
}

pub fn import(source: &Source, catalogue: &Catalogue) -> Import {
    let (reporter, entries) = (Reporter::new(source), Entries::default());
    let mut reader = Reader { source, catalogue, reporter, entries, has_guessed_identity: false };
    let (preamble, blocks) = blocks::split(source.text(), catalogue, MAX_BLOCKS + 1);
    let mut sheets = Vec::new();
    if let Some(extra) = blocks.get(MAX_BLOCKS) {
        let too_many = joute_files::Problem::TooManyEntries { limit: MAX_BLOCKS };
        reader.reporter.give_up(source.span_of(extra.name), too_many);
    } else if blocks.is_empty() {
        reader.reporter.error(None, "", Problem::NoStatBlocks);
    } else if !preamble.is_empty() {
        reader.reporter.warn(source.span_of(preamble), "", Problem::NotInABlock);
    }
    for block in &blocks {
        if !reader.reporter.is_overwhelmed() {
            sheets.extend(reader.sheet(block));
        }
    }
    if reader.has_guessed_identity {
        reader.reporter.warn(None, "", Problem::IdentityNotGiven { age: USUAL_AGE });
    }
    Import { sheets, report: reader.reporter.into_report() }
}

struct Reader<'s> {
    source: &'s Source,
    catalogue: &'s Catalogue,
    reporter: Reporter<'s, Problem>,
    entries: Entries,
    has_guessed_identity: bool,
}

impl<'s> Reader<'s> {
    fn accept<T>(&mut self, part: &str, read: Result<T, impl Into<Problem>>) -> Option<T> {
        self.reporter.accept(self.source.span_of(part), "", read)
    }

    fn refuse(&mut self, part: &str, problem: impl Into<Problem>) {
        self.reporter.error(self.source.span_of(part), "", problem);
    }

    fn warn(&mut self, part: &str, problem: Problem) {
        self.reporter.warn(self.source.span_of(part), "", problem);
    }

    /// Whether the file may hold one more thing.
    fn has_room(&mut self, part: &str) -> bool {
        self.entries.count(self.source.span_of(part), &mut self.reporter)
    }

    fn sheet(&mut self, block: &Block<'s>) -> Option<Sheet> {
        let errors_before = self.reporter.error_count();
        let name = self.accept(block.name, check_name(block.name)).unwrap_or_default();
        let (mut archetype, mut sex, mut age) = (None, None, None);
        let (mut lists, mut kept) = (Vec::new(), Vec::new());
        let mut records = vec![Record::Import("OpenD6".to_owned())];
        for field in blocks::fields(block.body, self.catalogue) {
            let value = field.value;
            if !self.has_room(value) {
                return None;
            }
            match field.label {
                _ if value.is_empty() => {}
                Label::Totals { follows_attributes } => lists.push((value, follows_attributes)),
                Label::Heading(Heading::Sex) => {
                    sex = self.accept(value, Identity::parse_sex(value))
                }
                Label::Heading(Heading::Age) => {
                    age = self.accept(value, Identity::parse_age(value))
                }
                Label::Heading(Heading::Archetype) => {
                    archetype = self.accept(value, check_name(value))
                }
                Label::Record(Key::Item) => records.extend(self.belongings(value)),
                Label::Record(
                    key @ (Key::Award | Key::Amarax | Key::Wound | Key::Honour | Key::Note),
                ) => {
                    let read = Record::parse(key, &tidy(value), Compendium::embedded());
                    records.extend(self.accept(value, read));
                }
                _ => {
                    kept.push(excerpt(&tidy(field.whole.split(':').next().unwrap_or_default())));
                    let read = Record::parse(Key::Note, &tidy(field.whole), Compendium::embedded());
                    records.extend(self.accept(field.whole, read));
                }
            }
        }
        let lines = self.lines(block.name, &lists);
        if self.reporter.error_count() > errors_before {
            return None;
        }
        if !kept.is_empty() {
            kept.truncate(20);
            self.warn(block.name, Problem::KeptAsNotes { name: name.clone(), fields: kept });
        }
        self.has_guessed_identity |= sex.is_none() || age.is_none();
        let identity = Identity {
            archetype: archetype.unwrap_or_else(|| name.clone()),
            name,
            sex: sex.unwrap_or(Sex::M),
            age: age.unwrap_or(USUAL_AGE),
        };
        let mut sheet = Sheet::of_lines(identity, lines, self.catalogue);
        records.retain(|record| !matches!(record, Record::Award { points: 0, .. }));
        records.into_iter().for_each(|record| sheet.play.add(record));

        // An odd name may mean something else on a sheet's line.
        let written = Source::from_text("", &sheet.to_string());
        let read = Sheet::read(&written, self.catalogue).ok().map(|parsed| parsed.value);
        let read = read.filter(|read| read.totals() == sheet.totals());
        self.accept(block.name, read.ok_or(Problem::UnwritableBlock))
    }
}
