//! A roster of fighters under study, with the text that it came from.

use std::sync::Arc;

use joute_engine::{Side, Teams};
use joute_fighters::{Fighter, Matchup, Problem, Roster, Rules, Spans};
use joute_files::{Parsed, Reading, Source};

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
                Problem::UnkeptPromise { skill, promise, example, .. } => {
                    promises.push(UnkeptPromise { fighter, skill, promise, line, example });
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

    pub(crate) fn can_rewrite(&self, fighter: usize, field: Field) -> bool {
        field.span(&self.spans[fighter]).is_some()
    }

    pub(crate) fn line_of(&self, fighter: usize, field: Field) -> usize {
        let spans = &self.spans[fighter];
        self.source.line_of(field.span(spans).unwrap_or(spans.hp))
    }

    /// Its text with the numbers of these fighters instead of its own, and nothing else changed.
    pub(crate) fn rewritten(&self, fighters: &[Fighter]) -> String {
        let mut edits = Vec::new();
        for ((old, new), spans) in self.roster.fighters().iter().zip(fighters).zip(&self.spans) {
            let changed = Field::all(old, &self.rules)
                .into_iter()
                .filter(|field| field.get(old) != field.get(new));
            edits.extend(changed.filter_map(|field| Some((field.span(spans)?, field.get(new)))));
        }
        edits.sort_by_key(|(span, _)| span.start);
        let (old, mut text, mut copied) = (self.source.text(), String::new(), 0);
        for (span, value) in edits {
            // Quotes, padding, a key and a percent sign stay.
            let (cell, is_digit) = (&old[span.start..span.end], |c: char| c.is_ascii_digit());
            let key = cell.rfind(['=', ':']).unwrap_or(0);
            let start = span.start + key + cell[key..].find(is_digit).unwrap_or(0);
            text += &old[copied..start];
            text += &value.to_string();
            copied = span.start + cell.rfind(is_digit).map_or(cell.len(), |last| last + 1);
        }
        text + &old[copied..]
    }
}

/// Copies the fighters without their words, which no battle reads and which would be copied for each.
pub(crate) fn wordless(fighters: &[Fighter]) -> Vec<Fighter> {
    let mut fighters = fighters.to_vec();
    for fighter in &mut fighters {
        fighter.name = String::new();
        for skill in fighter.skills_mut() {
            (skill.name, skill.description) = Default::default();
        }
    }
    fighters
}

/// Left goes first: teams are drawn by lot, so that favours nobody, and measures what it is worth.
pub(crate) fn matchup(rules: &Arc<Rules>, teams: Teams<Fighter>) -> Matchup {
    Matchup::new(rules.clone(), teams, Some(Side::Left))
}
