//! A roster of fighters under study, with the text that it came from.

use std::sync::Arc;

use joute_engine::{Side, Teams};
use joute_fighters::table::{Edit, Table, edited};
use joute_fighters::{Fighter, Matchup, Problem, Roster, Rules, Spans};
use joute_files::{Parsed, Reading, Source, fold};

use crate::{Field, ImpossiblePromise, UnkeptPromise};

#[derive(Clone, Debug)]
pub struct RosterFile {
    pub source: Source,
    pub rules: Rules,
    pub roster: Roster,
    spans: Vec<Spans>,
    pub(crate) promises: Vec<UnkeptPromise>,
    pub(crate) impossible: Vec<ImpossiblePromise>,
}

impl RosterFile {
    /// Of the reader's warnings, those that [`fighters_balance`](crate::fighters_balance) makes
    /// findings of are left out.
    pub fn read(source: &Source, rules: &Rules) -> Reading<Self, Problem> {
        let Parsed { value: (roster, spans), mut warnings } =
            Roster::read_with_spans(source, rules)?;
        let (mut promises, mut impossible) = (Vec::new(), Vec::new());
        warnings.diagnostics.retain(|warning| {
            let owner = warning.problem.fighter();
            let Some(fighter) = roster.fighters().iter().position(|it| Some(&*it.name) == owner)
            else {
                return true;
            };
            let line = warning.place.as_ref().map_or(0, |place| place.line);
            match warning.problem.clone() {
                Problem::UnkeptPromise { skill, promise, example, cells, .. } => {
                    promises.push(UnkeptPromise { fighter, skill, promise, line, example, cells });
                }
                Problem::ImpossiblePromise { skill, promise, kind, .. } => {
                    impossible.push(ImpossiblePromise { fighter, skill, promise, line, kind });
                }
                Problem::OutlyingStat { .. } => {}
                _ => return true,
            }
            false
        });
        let (source, rules) = (source.clone(), rules.clone());
        Ok(Parsed { value: Self { source, rules, roster, spans, promises, impossible }, warnings })
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.roster.fighters().iter().map(|fighter| fighter.name.clone()).collect()
    }

    pub(crate) fn line_of(&self, fighter: usize, field: Field) -> usize {
        let spans = &self.spans[fighter];
        self.source.line_of(field.span(spans).unwrap_or(spans.hp))
    }

    pub(crate) fn table(&self) -> Table {
        Table::read(&self.source, &self.rules)
    }

    /// The edit that gives one number of a fighter this value.
    pub(crate) fn edit(&self, table: &Table, fighter: usize, field: Field, value: u32) -> Edit {
        let own = &self.roster.fighters()[fighter];
        let Field::Effect(skill, _) = field else {
            let key = if field.skill().is_some() {
                field.column().into()
            } else {
                field.name(own, &self.rules)
            };
            return Edit::set(fighter, field.skill(), &key, value);
        };
        // The list keeps its author's words: only the number that is the same in it changes.
        let (name, old) = (field.name(own, &self.rules), field.get(own).to_string());
        let word = name.trim_end_matches(|sign: char| sign.is_ascii_digit());
        let changed = |item: &str| match item.rfind(&old).filter(|_| fold(item).contains(word)) {
            Some(at) => format!("{}{value}{}", &item[..at], &item[at + old.len()..]),
            None => item.to_owned(),
        };
        let listed = table.fighters[fighter].skills[skill].value("effets");
        Edit::set(
            fighter,
            Some(skill),
            "effets",
            listed.split(',').map(changed).collect::<Vec<_>>().join(","),
        )
    }

    /// Its text after these edits, with its comments and layout.
    pub fn edited(&self, edits: &[Edit]) -> Result<String, crate::Problem> {
        edited(&self.source, &self.rules, edits).map_err(crate::Problem::Edit)
    }
}

/// Left goes first.
pub(crate) fn matchup(rules: &Arc<Rules>, teams: Teams<Fighter>) -> Matchup {
    Matchup::new(rules.clone(), teams, Some(Side::Left))
}
