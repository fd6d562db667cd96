//! All that the creator's page can change of a character.

use std::collections::BTreeMap;

use joute_dice::DiceCode;
use joute_metabaron::{
    Budget, Catalogue, Compendium, Draft, Identity, Record, Sex, Sheet, Totals, Worksheet,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Refusal, Result, at};

/// A sheet's first lines. What was typed is kept as typed, right or not.
#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub(super) struct Headings {
    pub(super) name: String,
    pub(super) archetype: String,
    pub(super) sex: String,
    pub(super) age: String,
    pub(super) tpa: String,
    pub(super) tpc: String,
}

#[derive(Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Choices {
    #[serde(flatten)]
    pub(super) headings: Headings,
    /// By the catalogue's keys. One that is left out stands at its minimum.
    pub(super) values: BTreeMap<String, String>,
    /// The lines of equipment that an archetype gave, until a sheet holds them.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) gear: Vec<String>,
}

impl Choices {
    pub(super) fn blank() -> Self {
        let Totals { tpa, tpc } = Totals::USUAL;
        let headings =
            Headings { tpa: tpa.to_string(), tpc: tpc.to_string(), ..Headings::default() };
        Self { headings, ..Self::default() }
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
            headings: Headings {
                name,
                archetype,
                sex: sex.to_string(),
                age: age.to_string(),
                tpa: totals.tpa.to_string(),
                tpc: totals.tpc.to_string(),
            },
            gear: Vec::new(),
        }
    }

    fn texts(&self) -> [&String; 6] {
        let Headings { name, archetype, sex, age, tpa, tpc } = &self.headings;
        [name, archetype, sex, age, tpa, tpc]
    }

    pub(super) fn texts_mut(&mut self) -> [&mut String; 6] {
        let Headings { name, archetype, sex, age, tpa, tpc } = &mut self.headings;
        [name, archetype, sex, age, tpa, tpc]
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
        let mut sheet =
            base.unwrap_or_else(|| Sheet::of(self.stand_in(), &Draft::cheapest(catalogue)));
        let gear = self.gear.iter().flat_map(|line| Record::typed(line, Compendium::embedded()));
        gear.for_each(|record| sheet.play.add(record));
        sheet.keeping(self.values(), catalogue)
    }

    pub(super) fn total(&self, budget: Budget) -> Result<DiceCode> {
        let (field, text) = if budget == Budget::Attributes {
            ("tpa", &self.headings.tpa)
        } else {
            ("tpc", &self.headings.tpc)
        };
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

    /// With a refusal for each field that is wrong or empty.
    pub(super) fn identity(&self) -> Result<Identity, Vec<Refusal>> {
        let name = Identity::parse_name(&self.headings.name).map_err(at("name"));
        let archetype = Identity::parse_name(&self.headings.archetype).map_err(at("archetype"));
        match (
            name,
            archetype,
            Identity::parse_sex(&self.headings.sex).map_err(at("sex")),
            Identity::parse_age(&self.headings.age).map_err(at("age")),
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
            name: Identity::parse_name(&self.headings.name).unwrap_or("?".into()),
            archetype: "?".into(),
            sex: Sex::M,
            age: 1,
        })
    }
}
