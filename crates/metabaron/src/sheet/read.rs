//! Reading a sheet against a catalogue, keeping whatever it does not know.

use joute_dice::DiceCode;
use joute_files::{Entries, Reporter, Source, Span, check_name, excerpt};

use super::fields::{self, Fields, Value};
use super::{Line, Sheet};
use crate::identity::Heading;
use crate::{Catalogue, EntryId, Identity, Problem, Rank, Sex};

/// The sheet as far as it could be read; it is whole only if no error was reported.
pub(super) fn read<'s>(
    source: &'s Source,
    catalogue: &Catalogue,
) -> (Sheet, Reporter<'s, Problem>) {
    let identity = Identity { name: String::new(), archetype: String::new(), sex: Sex::M, age: 1 };
    let mut reader = Reader {
        source,
        catalogue,
        reporter: Reporter::new(source),
        names: Entries::default(),
        sheet: Sheet {
            identity,
            lines: Vec::new(),
            headings_notes: Default::default(),
            closing_notes: Vec::new(),
        },
        headings_seen: Vec::new(),
        attribute: None,
        notes: Vec::new(),
    };
    for line in source.lines() {
        reader.line(line);
        if reader.reporter.is_overwhelmed() {
            break;
        }
    }
    let Reader { mut sheet, mut reporter, headings_seen, notes, .. } = reader;
    for (heading, example) in Heading::ALL.into_iter().zip(["Martius", "Explorateur", "M", "47"]) {
        if !headings_seen.contains(&heading) {
            reporter.error(
                None,
                heading.label(),
                Problem::MissingLine { example: format!("{} : {example}", heading.label()) },
            );
        }
    }
    sheet.closing_notes = notes;
    super::sort(&mut sheet.lines, catalogue);
    (sheet, reporter)
}

struct Reader<'s, 'c> {
    source: &'s Source,
    catalogue: &'c Catalogue,
    reporter: Reporter<'s, Problem>,
    names: Entries,
    sheet: Sheet,
    headings_seen: Vec<Heading>,
    /// The last attribute's name, and its entry if the catalogue has it.
    attribute: Option<(String, Option<EntryId>)>,
    /// Comments and unknown lines since the last line that was understood.
    notes: Vec<String>,
}

impl<'s> Reader<'s, '_> {
    fn line(&mut self, text: &'s str) {
        match fields::split(text) {
            Fields::Blank => {}
            Fields::Comment => self.notes.push(text.trim_end().to_owned()),
            Fields::Heading { heading, key, value } => self.heading(heading, key, value),
            Fields::Pair { is_indented, name, value, remark } => {
                let entry = self.entry(name, is_indented);
                // Under an unknown name, only a dice code makes a line one of the character's values.
                let is_value = !matches!(
                    value.parse::<DiceCode>(),
                    Err(joute_dice::Problem::NotDice { .. } | joute_dice::Problem::MissingDice)
                ) && (is_indented || value.contains(['D', 'd']));
                if is_value || self.catalogue.knows(name) {
                    self.value(entry, is_indented, name, value, remark);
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
            }
            Fields::Words { .. } => self.keep(text),
        }
    }

    fn keep(&mut self, text: &'s str) {
        self.reporter.warn(self.source.span_of(text.trim()), "", Problem::UnknownLine);
        self.notes.push(text.trim_end().to_owned());
    }

    fn heading(&mut self, heading: Heading, key: &'s str, value: Value<'s>) {
        let (span, field) = (self.source.span_of(value.written), heading.label());
        let value = &value.text();
        self.names.add("", field, self.source.span_of(key), &mut self.reporter);
        self.headings_seen.push(heading);
        self.sheet.headings_notes[heading as usize].append(&mut self.notes);
        let identity = &mut self.sheet.identity;
        let read = match heading {
            Heading::Name => Identity::parse_name(value).map(|name| identity.name = name),
            Heading::Archetype => Identity::parse_name(value).map(|name| identity.archetype = name),
            Heading::Sex => Identity::parse_sex(value).map(|sex| identity.sex = sex),
            Heading::Age => Identity::parse_age(value).map(|age| identity.age = age),
        };
        self.reporter.accept(span, field, read);
    }

    /// Indentation is often lost in a paste, so it only decides between two entries of one name.
    fn entry(&self, name: &str, is_indented: bool) -> Option<EntryId> {
        let under = self.attribute.as_ref().and_then(|(_, id)| *id);
        let bonus = under.and_then(|attribute| self.catalogue.find(Some(attribute), name));
        let attribute = self.catalogue.find(None, name);
        if is_indented { bonus.or(attribute) } else { attribute.or(bonus) }
    }

    fn value(
        &mut self,
        entry: Option<EntryId>,
        is_indented: bool,
        name: &'s str,
        value: &'s str,
        remark: Option<&str>,
    ) {
        let (name_span, value_span) = (self.source.span_of(name), self.source.span_of(value));
        let Some(name) = self.reporter.accept(name_span, "nom", check_name(name)) else { return };
        let value =
            self.reporter.accept(value_span, &name, value.parse::<DiceCode>()).unwrap_or_default();
        let line = match entry {
            Some(id) => Line::of(self.catalogue, id, value),
            None => {
                let Some((rank, attribute)) = self.place_unknown(&name, is_indented, name_span)
                else {
                    return;
                };
                Line {
                    name,
                    attribute,
                    rank,
                    value,
                    entry: None,
                    notes_above: Vec::new(),
                    remark: None,
                    name_span,
                    value_span,
                }
            }
        };
        let scope = if line.rank == Rank::Attribute {
            self.attribute = Some((line.name.clone(), entry));
            String::new()
        } else {
            format!("under {}", line.attribute)
        };
        if self.names.add(&scope, &line.name, name_span, &mut self.reporter) {
            let (notes_above, remark) =
                (std::mem::take(&mut self.notes), remark.map(str::to_owned));
            self.sheet.lines.push(Line { notes_above, remark, name_span, value_span, ..line });
        }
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
