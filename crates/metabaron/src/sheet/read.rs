//! Reading a sheet against a catalogue, keeping whatever it does not know.

use std::collections::HashSet;

use joute_dice::DiceCode;
use joute_files::{Entries, Reporter, Source, Span, check_name, excerpt, fold, tidy};

use super::fields::{self, Fields, Value};
use super::{Line, Sheet};
use crate::{
    Catalogue, Compendium, EntryId, Heading, Identity, Key, Problem, Rank, Record, Sex, Shipped,
};

/// The sheet as far as it could be read; it is whole only if no error was reported.
pub(super) fn read<'s>(
    source: &'s Source,
    catalogue: &Catalogue,
    compendium: &Compendium,
) -> (Sheet, Reporter<'s, Problem>) {
    let identity = Identity { name: String::new(), archetype: String::new(), sex: Sex::M, age: 1 };
    let mut reader = Reader {
        source,
        catalogue,
        compendium,
        reporter: Reporter::new(source),
        names: Entries::default(),
        sheet: Sheet::new(identity, Vec::new()),
        headings_seen: Vec::new(),
        attribute: None,
        notes: Vec::new(),
        unknown_names: HashSet::new(),
    };
    for line in fields::lines(source.text(), catalogue) {
        reader.line(line);
        if reader.reporter.is_overwhelmed() {
            break;
        }
    }
    let Reader { mut sheet, mut reporter, headings_seen, notes, .. } = reader;
    for (heading, example) in Heading::ALL.into_iter().zip(["Martius", "Explorateur", "M", "47"]) {
        if !headings_seen.contains(&heading) {
            sheet.unread_headings.push(heading);
            reporter.error(
                None,
                heading.label(),
                Problem::MissingLine { example: format!("{} : {example}", heading.label()) },
            );
        }
    }
    notes.into_iter().for_each(|note| sheet.play.add(Record::Kept(note)));
    if sheet.play.points() < 0 {
        reporter.warn(None, "", Problem::Overspent { missing: sheet.play.points().unsigned_abs() });
    }
    super::sort(&mut sheet.lines, catalogue);
    (sheet, reporter)
}

/// The name in a sheet's `Univers` line and its place, which must be known to read the rest.
pub(super) fn setting(source: &Source) -> Option<(String, Span)> {
    let no_names = Catalogue::default();
    fields::lines(source.text(), &no_names).find_map(|line| match fields::split(line, &no_names) {
        Fields::Record { key: Key::Setting, value } if !value.written.is_empty() => {
            Some((tidy(&value.text()), source.span_of(value.written)))
        }
        _ => None,
    })
}

/// That of the shipped setting which the sheet names, or else Méta-Baron's.
pub(super) fn own_compendium(source: &Source) -> &'static Compendium {
    let named = setting(source).and_then(|(name, _)| Shipped::named(&name).ok());
    named.map_or(Compendium::embedded(), |shipped| &shipped.books().compendium)
}

struct Reader<'s, 'c> {
    source: &'s Source,
    catalogue: &'c Catalogue,
    compendium: &'c Compendium,
    reporter: Reporter<'s, Problem>,
    names: Entries,
    sheet: Sheet,
    headings_seen: Vec<Heading>,
    /// The last attribute's name, and its entry if the catalogue has it.
    attribute: Option<(String, Option<EntryId>)>,
    /// Comments and unknown lines since the last line that was understood.
    notes: Vec<String>,
    /// The folded full names of its lines that the catalogue lacks.
    unknown_names: HashSet<String>,
}

impl<'s> Reader<'s, '_> {
    fn line(&mut self, text: &'s str) {
        match fields::split(text, self.catalogue) {
            Fields::Blank => {}
            Fields::Comment => self.notes.push(text.trim_end().to_owned()),
            Fields::Heading { heading, key, value } => self.heading(text, heading, key, value),
            Fields::Record { key, value } => self.record(text, key, value),
            Fields::Pair { is_indented, name, value, remark } => {
                let entry = self.entry(name, is_indented);
                // Under an unknown name, only a dice code makes a line one of the character's values.
                let is_value = !matches!(
                    value.parse::<DiceCode>(),
                    Err(joute_dice::Problem::NotDice { .. } | joute_dice::Problem::MissingDice)
                ) && (is_indented || value.contains(['D', 'd']));
                if is_value || self.catalogue.knows(name) {
                    if self.value(entry, is_indented, name, value, remark).is_none() {
                        self.set_aside(text);
                    }
                } else {
                    self.keep(text);
                }
            }
            Fields::Words { before, last } if self.catalogue.knows(before) => {
                let example =
                    excerpt(&format!("{before} : {}", if last.is_empty() { "1D" } else { last }));
                self.reporter.error(
                    self.source.span_of(text.trim()),
                    "",
                    Problem::MissingColon { example },
                );
                let entry = self.entry(before, false).filter(|_| last.parse::<DiceCode>().is_ok());
                if entry.and_then(|_| self.value(entry, false, before, last, None)).is_none() {
                    self.set_aside(text);
                }
            }
            Fields::Words { .. } => self.keep(text),
        }
    }

    fn keep(&mut self, text: &'s str) {
        self.reporter.warn(self.source.span_of(text.trim()), "", Problem::UnknownLine);
        self.notes.push(text.trim_end().to_owned());
    }

    /// A line in error that has no place in the sheet lives on as a comment, should it be mended.
    fn set_aside(&mut self, text: &str) {
        self.notes.push(format!("// {}", text.trim().replace('\n', " ")));
    }

    fn record(&mut self, text: &'s str, key: Key, value: Value<'s>) {
        let (span, field) = (self.source.span_of(value.written), key.label());
        let is_refused = |cell: &'s str| {
            self.reporter.refuses_text(cell.trim_matches('"'), self.source.span_of(cell), field)
        };
        if value.written.split([';', ',', '\t']).any(is_refused) {
            return self.set_aside(text);
        }
        let is_new = match key {
            _ if value.written.is_empty() => return self.notes.push(text.trim_end().to_owned()),
            Key::Wound | Key::Amarax | Key::Setting | Key::StrengthDamage => {
                self.names.add("play", field, span, &mut self.reporter)
            }
            _ => self.names.count(span, &mut self.reporter),
        };
        match Record::parse(key, &value.parts(key), self.compendium) {
            Ok(record) if is_new => {
                if let Record::Advance(advance) = &record
                    && self.catalogue.locate(&advance.name).is_none()
                    && !self.unknown_names.contains(&fold(&advance.name))
                {
                    let name = excerpt(&advance.name);
                    self.reporter.warn(span, field, Problem::StrayAdvance { name });
                }
                self.notes.drain(..).for_each(|note| self.sheet.play.add(Record::Kept(note)));
                self.sheet.play.add(record);
            }
            Ok(_) => self.set_aside(text),
            // A keepsake with no numbers is no reason to refuse the character.
            Err(problem @ (Problem::MalformedRecord { .. } | Problem::UnknownGear { .. }))
                if key != Key::Advance =>
            {
                self.reporter.warn(span, field, problem);
                self.notes.push(text.trim_end().to_owned());
            }
            Err(problem) => {
                self.reporter.error(span, field, problem);
                self.set_aside(text);
            }
        }
    }

    fn heading(&mut self, text: &str, heading: Heading, key: &'s str, value: Value<'s>) {
        let (span, field) = (self.source.span_of(value.written), heading.label());
        let value = &value.text();
        if !self.names.add("", field, self.source.span_of(key), &mut self.reporter) {
            return self.set_aside(text);
        }
        self.headings_seen.push(heading);
        self.sheet.headings_notes[heading as usize].append(&mut self.notes);
        let identity = &mut self.sheet.identity;
        let read = match heading {
            Heading::Name => Identity::parse_name(value).map(|name| identity.name = name),
            Heading::Archetype => Identity::parse_name(value).map(|name| identity.archetype = name),
            Heading::Sex => Identity::parse_sex(value).map(|sex| identity.sex = sex),
            Heading::Age => Identity::parse_age(value).map(|age| identity.age = age),
        };
        if self.reporter.accept(span, field, read).is_none() {
            self.sheet.unread_headings.push(heading);
        }
    }

    /// Indentation is often lost in a paste, so it only decides between two entries of one name.
    fn entry(&self, name: &str, is_indented: bool) -> Option<EntryId> {
        let under = self.attribute.as_ref().and_then(|(_, id)| *id);
        let bonus = under.and_then(|attribute| self.catalogue.find(Some(attribute), name));
        let attribute = self.catalogue.find(None, name);
        if is_indented { bonus.or(attribute) } else { attribute.or(bonus) }
    }

    /// None if the line has no place in the sheet.
    fn value(
        &mut self,
        entry: Option<EntryId>,
        is_indented: bool,
        name: &'s str,
        value: &'s str,
        remark: Option<&str>,
    ) -> Option<()> {
        let (name_span, value_span) = (self.source.span_of(name), self.source.span_of(value));
        let name = self.reporter.accept(name_span, "nom", check_name(name))?;
        let value = self.reporter.accept(value_span, &name, value.parse::<DiceCode>());
        let (is_unread, value) = (value.is_none(), value.unwrap_or_default());
        let line = match entry {
            Some(id) => Line::of(self.catalogue, id, value),
            None => {
                let (rank, attribute) = self.place_unknown(&name, is_indented, name_span)?;
                self.unknown_names.extend([fold(&name), fold(&format!("{attribute}/{name}"))]);
                Line { name, attribute, rank, value, ..Line::default() }
            }
        };
        let scope = if line.rank == Rank::Attribute {
            self.attribute = Some((line.name.clone(), entry));
            String::new()
        } else {
            format!("under {}", line.attribute)
        };
        self.names.add(&scope, &line.name, name_span, &mut self.reporter).then(|| {
            let (notes_above, remark) =
                (std::mem::take(&mut self.notes), remark.map(str::to_owned));
            let line = Line { notes_above, remark, name_span, value_span, is_unread, ..line };
            self.sheet.lines.push(line);
        })
    }

    /// The rank and the attribute of a name that the catalogue lacks.
    fn place_unknown(
        &mut self,
        name: &str,
        is_indented: bool,
        span: Span,
    ) -> Option<(Rank, String)> {
        match &self.attribute {
            _ if !is_indented => Some((Rank::Attribute, name.to_owned())),
            Some((attribute, _)) => Some((Rank::Skill, attribute.clone())),
            None => {
                self.reporter.error(span, "", Problem::BonusBeforeAttribute);
                None
            }
        }
    }
}
