//! All that the creator's page can change of a character.

use std::collections::BTreeMap;

use joute_dice::DiceCode;
use joute_metabaron::{Budget, Catalogue, Draft, Identity, Sex, Sheet, Totals, Worksheet};
use serde::{Deserialize, Serialize};

use crate::fault::{Fault, Outcome, at};

/// What was typed is kept as typed, right or not.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choices {
    pub(super) name: String,
    pub(super) archetype: String,
    pub(super) sex: String,
    pub(super) age: String,
    pub(super) tpa: String,
    pub(super) tpc: String,
    /// By the catalogue's keys. One that is left out stands at its minimum.
    pub(super) values: BTreeMap<String, String>,
}

impl Choices {
    pub(super) fn blank() -> Self {
        let Totals { tpa, tpc } = Totals::USUAL;
        Self { tpa: tpa.to_string(), tpc: tpc.to_string(), ..Self::default() }
    }

    pub(super) fn of(sheet: &Sheet, catalogue: &Catalogue) -> Self {
        let (Identity { name, archetype, sex, age }, widened) =
            (sheet.identity.clone(), sheet.widen(catalogue));
        let totals =
            if sheet.play.is_imported() { sheet.totals() } else { sheet.mended_totals(catalogue) };
        Self {
            values: sheet
                .answers(&widened)
                .map(|(id, value)| (widened.key(id), value.to_string()))
                .collect(),
            name,
            archetype,
            sex: sex.to_string(),
            age: age.to_string(),
            tpa: totals.tpa.to_string(),
            tpc: totals.tpc.to_string(),
        }
    }

    fn texts(&self) -> [&String; 6] {
        [&self.name, &self.archetype, &self.sex, &self.age, &self.tpa, &self.tpc]
    }

    pub(super) fn texts_mut(&mut self) -> [&mut String; 6] {
        [
            &mut self.name,
            &mut self.archetype,
            &mut self.sex,
            &mut self.age,
            &mut self.tpa,
            &mut self.tpc,
        ]
    }

    /// The place of the one text in which the two differ, if nothing else does.
    pub(super) fn only_retyped(&self, other: &Self) -> Option<usize> {
        let mut differing = (0..6).filter(|&place| self.texts()[place] != other.texts()[place]);
        differing.next().filter(|_| differing.next().is_none() && self.values == other.values)
    }

    /// These, with each change from `before` to `after`.
    pub(super) fn merged(&self, before: &Self, after: &Self) -> Self {
        let mut merged = self.clone();
        for ((own, before), after) in
            merged.texts_mut().into_iter().zip(before.texts()).zip(after.texts())
        {
            if before != after {
                own.clone_from(after);
            }
        }
        merged.values.retain(|key, _| before.values.get(key) == after.values.get(key));
        let changed =
            after.values.iter().filter(|&(key, value)| before.values.get(key) != Some(value));
        merged.values.extend(changed.map(|(key, value)| (key.clone(), value.clone())));
        merged
    }

    fn values(&self) -> impl Iterator<Item = (&str, DiceCode)> {
        self.values.iter().filter_map(|(key, value)| Some((key.as_str(), value.parse().ok()?)))
    }

    /// The sheet to revise, with a line for each value that the catalogue has lost since.
    pub(super) fn over(&self, base: Option<Sheet>, catalogue: &Catalogue) -> Sheet {
        let blank = || Sheet::of(self.stand_in(), &Draft::cheapest(catalogue));
        base.unwrap_or_else(blank).keeping(self.values(), catalogue)
    }

    pub(super) fn total(&self, budget: Budget) -> Outcome<DiceCode> {
        let (field, text) =
            if budget == Budget::Attributes { ("tpa", &self.tpa) } else { ("tpc", &self.tpc) };
        text.parse().map_err(at(field))
    }

    /// A total that can't be read counts as the usual one.
    pub(super) fn worksheet<'c>(&self, catalogue: &'c Catalogue) -> Worksheet<'c> {
        let total = |budget| self.total(budget).unwrap_or(Totals::USUAL[budget]);
        let values =
            self.values().filter_map(|(key, value)| Some((catalogue.find_by_key(key)?, value)));
        Worksheet::new(
            catalogue,
            Totals { tpa: total(Budget::Attributes), tpc: total(Budget::Skills) },
            values,
        )
    }

    /// With a fault for each field that is wrong or empty.
    pub(super) fn identity(&self) -> Result<Identity, Vec<Fault>> {
        let name = Identity::parse_name(&self.name).map_err(at("name"));
        let archetype = Identity::parse_name(&self.archetype).map_err(at("archetype"));
        match (
            name,
            archetype,
            Identity::parse_sex(&self.sex).map_err(at("sex")),
            Identity::parse_age(&self.age).map_err(at("age")),
        ) {
            (Ok(name), Ok(archetype), Ok(sex), Ok(age)) => {
                Ok(Identity { name, archetype, sex, age })
            }
            (name, archetype, sex, age) => Err([name.err(), archetype.err(), sex.err(), age.err()]
                .into_iter()
                .flatten()
                .collect()),
        }
    }

    /// The identity, or one that stands for it while a field is wrong.
    pub(super) fn stand_in(&self) -> Identity {
        self.identity().unwrap_or_else(|_| Identity {
            name: Identity::parse_name(&self.name).unwrap_or("?".into()),
            archetype: "?".into(),
            sex: Sex::M,
            age: 1,
        })
    }
}
