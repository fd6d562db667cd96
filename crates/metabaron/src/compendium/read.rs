//! `Compétences : Pilotage ; Navigation`: a key, then its values.

use std::collections::{HashMap, HashSet};

use joute_files::{
    Cell, Comments, Entries, NumberField, Problem as FileProblem, Reading, Reporter, Row, Source,
    excerpt, fold, nearest,
};

use super::{Archetype, Compendium};
use crate::keyed::key_and_values;
use crate::{Catalogue, Key, Problem, Record};

const KEYS: [&str; 7] =
    ["Archétype", "Attributs", "Compétences", "Équipement", "Age", "Arme", "Armure"];
const AGE: NumberField = NumberField::new("Age", 1, 1_000_000);
/// A suggestion costs a pass over the catalogue, so a flood of unknown names gets none.
const MAX_SUGGESTIONS: usize = 50;

/// Names are checked against `catalogue`, if one is given.
pub(super) fn read(
    source: &Source,
    base: Compendium,
    catalogue: Option<&Catalogue>,
) -> Reading<Compendium, Problem> {
    let (reporter, names, own) = (Reporter::new(source), Entries::default(), Compendium::default());
    let mut reader = Reader { reporter, names, catalogue, own, unknown_names: 0 };
    for row in source.rows(Comments::SlashesAndHash) {
        reader.row(&row.without_margin(usize::MAX));
        if reader.reporter.is_overwhelmed() {
            break;
        }
    }
    if reader.own == Compendium::default() && reader.reporter.error_count() == 0 {
        reader.reporter.error(None, "", Problem::EmptyCompendium);
    }

    let title = |gear: &Record| fold(gear.title().unwrap_or_default());
    let gear = overlaid(base.gear, reader.own.gear, title);
    let mut archetypes =
        overlaid(base.archetypes, reader.own.archetypes, |one| fold(&one.names[0]));
    let by_title: HashMap<_, _> = gear.iter().map(|gear| (title(gear), gear)).collect();
    for item in archetypes.iter_mut().flat_map(|archetype| &mut archetype.gear) {
        *item = by_title.get(&title(item)).map_or_else(|| item.clone(), |&known| known.clone());
    }
    reader.reporter.finish(Compendium { archetypes, gear })
}

fn overlaid<T>(mut base: Vec<T>, own: Vec<T>, name: impl Fn(&T) -> String) -> Vec<T> {
    let replaced: HashSet<_> = own.iter().map(&name).collect();
    base.retain(|entry| !replaced.contains(&name(entry)));
    base.extend(own);
    base
}

struct Reader<'s> {
    reporter: Reporter<'s, Problem>,
    names: Entries,
    catalogue: Option<&'s Catalogue>,
    own: Compendium,
    unknown_names: usize,
}

impl Reader<'_> {
    fn row(&mut self, row: &Row) {
        let (key, values) = key_and_values(row);
        let folded = fold(key);
        let is_refused = |cell: &&Cell| self.reporter.refuses_text(&cell.text, cell.span, key);
        if values.iter().filter(is_refused).count() > 0 {
            return;
        }
        match (&*folded, Key::named(key)) {
            (_, Some(kind @ (Key::Weapon | Key::Armour))) => self.gear(kind, row, &values),
            ("archetype", _) => self.open_archetype(row, &values),
            ("attributs" | "attributes", _) => {
                let names = self.abilities(&values, key);
                self.change(row, |archetype| archetype.attributes.extend(names));
            }
            ("competences" | "skills", _) => {
                let names = self.abilities(&values, key);
                self.change(row, |archetype| archetype.skills.extend(names));
            }
            (_, Some(Key::Item)) => {
                let items = self.names_of(&values, key).into_iter().map(Record::Item);
                self.change(row, |archetype| archetype.gear.extend(items));
            }
            ("age", _) => {
                let ages: Vec<_> =
                    values.iter().filter_map(|age| self.reporter.number(age, AGE)).collect();
                if let Some((&least, &most)) = ages.iter().min().zip(ages.iter().max()) {
                    self.change(row, |archetype| archetype.ages = least..=most);
                }
            }
            _ if values.is_empty() && self.own == Compendium::default() => {}
            _ => self.reporter.error(row.cell(0).span, "", FileProblem::unknown_key(key, KEYS)),
        }
    }

    fn change(&mut self, row: &Row, change: impl FnOnce(&mut Archetype)) {
        match self.own.archetypes.last_mut() {
            Some(archetype) => change(archetype),
            None => self.reporter.error(row.span(), "", Problem::LineBeforeArchetype),
        }
    }

    fn names_of(&mut self, values: &[Cell], field: &str) -> Vec<String> {
        for cell in values {
            self.names.count(cell.span, &mut self.reporter);
        }
        values.iter().filter_map(|cell| self.reporter.name(cell, field)).collect()
    }

    fn open_archetype(&mut self, row: &Row, values: &[Cell]) {
        let mut names = self.names_of(values, KEYS[0]);
        match names.first() {
            Some(name) => _ = self.names.add("", name, row.cell(0).span, &mut self.reporter),
            None => {
                self.reporter.error(row.span(), KEYS[0], FileProblem::EmptyName);
                names.push(String::new());
            }
        }
        let (attributes, skills, gear) = Default::default();
        self.own.archetypes.push(Archetype { names, attributes, skills, gear, ages: 20..=55 });
    }

    fn gear(&mut self, kind: Key, row: &Row, values: &[Cell]) {
        let value = values.iter().map(|cell| &*cell.text).collect::<Vec<_>>().join(";");
        let read = Record::parse(kind, &value, &Compendium::default());
        let Some(gear) = self.reporter.accept(row.span(), kind.label(), read) else { return };
        if let (Record::Weapon(_), [.., skill, _]) = (&gear, values) {
            self.check_name(skill, kind.label());
        }
        self.names.add("gear", gear.title().unwrap_or_default(), row.span(), &mut self.reporter);
        self.own.gear.push(gear);
    }

    fn abilities(&mut self, values: &[Cell], field: &str) -> Vec<String> {
        values.iter().for_each(|cell| self.check_name(cell, field));
        self.names_of(values, field)
    }

    fn check_name(&mut self, cell: &Cell, field: &str) {
        let Some(catalogue) = self.catalogue.filter(|it| it.locate(&cell.text).is_none()) else {
            return;
        };
        self.unknown_names += 1;
        let known = catalogue.ids().map(|id| &*catalogue[id].name);
        let nearest = (self.unknown_names < MAX_SUGGESTIONS).then(|| nearest(&cell.text, known));
        let problem =
            Problem::UnknownAbility { name: excerpt(&cell.text), nearest: nearest.flatten() };
        self.reporter.warn(cell.span, field, problem);
    }
}
