//! The sets of artefacts in a `rules.toml`.

use joute_files::{Problem as FileProblem, check_name, excerpt, fold, nearest};

use super::values::{Setting, Values};
use super::{Names, Rules};
use crate::Problem;
use crate::artefacts::{Bonus, MAX_BONUSES, Set, SetId};

const MAX_SETS: usize = 255;
const NO_SET: [&str; 5] = ["", "-", "0", "aucun", "none"];

impl Rules {
    pub fn set(&self, id: SetId) -> &Set {
        &self.sets[usize::from(id.0)]
    }

    pub fn set_ids(&self) -> impl Iterator<Item = SetId> + use<> {
        (0..self.sets.len() as u8).map(SetId)
    }

    /// A set by its id or one of its names; or, for nothing and "none", no set.
    pub fn parse_set(&self, text: &str) -> Result<Option<SetId>, Problem> {
        let folded = fold(text);
        if NO_SET.contains(&&*folded) {
            return Ok(None);
        }
        // Ids first, since one set's name may be another's id.
        let by = |name: fn(&Names) -> &str| {
            self.set_ids().find(|&id| fold(name(&self.set(id).names)) == folded)
        };
        let found = by(|names| &names.id)
            .or_else(|| by(|names| &names.fr))
            .or_else(|| by(|names| &names.en));
        found.map(Some).ok_or_else(|| Problem::UnknownSet {
            found: excerpt(text),
            nearest: nearest(
                text,
                self.sets.iter().flat_map(|set| [&*set.names.fr, &*set.names.en]),
            )
            .map(Into::into),
            known: self.sets.iter().map(|set| set.names.term()).collect(),
        })
    }

    /// Once the elements are read, since a bonus may name one.
    pub(super) fn read_set(&mut self, entry: &Setting, values: &mut Values) {
        let known = self.sets.iter().position(|set| set.names.id == entry.word());
        if known.is_none() {
            let is_full = self.sets.len() == MAX_SETS;
            let name = if is_full {
                Err(FileProblem::TooManyEntries { limit: MAX_SETS })
            } else {
                check_name(entry.key)
            };
            let Some(name) = values.reporter.accept(entry.key_span, &entry.path, name) else {
                return;
            };
            let names = Names { id: entry.word(), fr: name.clone(), en: name };
            self.sets.push(Set { names, two: Vec::new(), four: Vec::new() });
        }
        let index = known.unwrap_or(self.sets.len() - 1);
        let mut set = self.sets[index].clone();
        for setting in values.section(entry) {
            match setting.word().as_str() {
                "fr" => set.names.fr = values.name(&setting).unwrap_or(set.names.fr),
                "en" => set.names.en = values.name(&setting).unwrap_or(set.names.en),
                "two" => set.two = self.read_bonuses(&setting, values),
                "four" => set.four = self.read_bonuses(&setting, values),
                _ => values.unknown_key(&setting, &["fr", "en", "two", "four"]),
            }
        }
        self.sets[index] = set;
    }

    fn read_bonuses(&self, setting: &Setting, values: &mut Values) -> Vec<Bonus> {
        let mut bonuses = Vec::new();
        for item in values.texts(setting) {
            let listed = values.text(&item).unwrap_or_default().split([',', ';']);
            for text in listed.filter(|text| !text.trim().is_empty()).take(MAX_BONUSES + 1) {
                bonuses.extend(values.reporter.accept(
                    item.span(),
                    &item.path,
                    Bonus::parse(text, self),
                ));
            }
        }
        if bonuses.len() > MAX_BONUSES {
            values.refuse(setting, Problem::TooManyBonuses { limit: MAX_BONUSES });
        }
        bonuses
    }
}
