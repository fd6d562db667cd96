//! Judging a sheet by the rules of creation.

use std::collections::HashMap;

use joute_dice::DiceCode;
use joute_files::{Report, Reporter, Source, nearest};

use super::{Line, Sheet, read};
use crate::{Budget, Catalogue, Compendium, EntryId, Problem, Rank, Totals};

/// A suggestion costs a pass over the catalogue, so a flood of unknown names gets none.
const MAX_SUGGESTIONS: usize = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// None if a line could not be understood.
    pub sheet: Option<Sheet>,
    /// The sums of the values that could be read.
    pub totals: Totals,
    /// The character is valid if this holds no error.
    pub report: Report<Problem>,
}

/// Lists every broken rule. A sheet does not record its totals, so only those `expected` are judged.
pub fn check(
    source: &Source,
    catalogue: &Catalogue,
    expected: Totals<Option<DiceCode>>,
) -> Verdict {
    check_with(source, catalogue, read::own_compendium(source), expected)
}

pub(crate) fn check_with(
    source: &Source,
    catalogue: &Catalogue,
    compendium: &Compendium,
    expected: Totals<Option<DiceCode>>,
) -> Verdict {
    let (sheet, mut reporter) = read::read(source, catalogue, compendium);
    let is_whole = reporter.error_count() == 0;
    let known: HashMap<_, _> =
        sheet.lines.iter().filter_map(|line| Some((line.entry?, line))).collect();
    let judge = Judge { catalogue, source, known };
    for line in &sheet.lines {
        match line.entry {
            Some(id) => judge.line(line, id, &mut reporter),
            None => {
                let problem = judge.unknown(line, reporter.error_count() < MAX_SUGGESTIONS);
                reporter.error(line.name_span, "", problem);
            }
        }
    }
    judge.missing_lines(&mut reporter);

    let totals = sheet.totals();
    for budget in Budget::BOTH {
        let total = totals[budget];
        if let Some(expected) = expected[budget].filter(|&expected| is_whole && expected != total) {
            let (gap, is_over) = ((total - expected).max(expected - total), total > expected);
            reporter.error(None, "", Problem::WrongTotal { budget, total, expected, gap, is_over });
        }
    }
    Verdict { sheet: is_whole.then_some(sheet), totals, report: reporter.into_report() }
}

struct Judge<'a> {
    catalogue: &'a Catalogue,
    source: &'a Source,
    known: HashMap<EntryId, &'a Line>,
}

impl Judge<'_> {
    /// None where it could not be read, which has its own error and must cause no other.
    fn value(&self, id: EntryId) -> Option<DiceCode> {
        self.known.get(&id).map_or(Some(DiceCode::ZERO), |line| {
            self.source.text()[line.value_span.start..line.value_span.end].parse().ok()
        })
    }

    fn line(&self, line: &Line, id: EntryId, reporter: &mut Reporter<Problem>) {
        let Some(value) = self.value(id) else { return };
        let (entry, name) = (&self.catalogue[id], || line.name.clone());
        if !(entry.min..=entry.max).contains(&value) {
            reporter.error(
                line.value_span,
                "",
                Problem::OutsideLimits { name: name(), value, min: entry.min, max: entry.max },
            );
        }
        let Some(skill_id) = entry.skill.filter(|_| value > DiceCode::ZERO) else { return };
        let skill = &self.catalogue[skill_id];
        if skill_id != id && self.value(skill_id).is_some_and(|bonus| bonus < skill.max) {
            reporter.error(
                line.name_span,
                "",
                Problem::SkillNotAtMax { name: name(), skill: skill.name.clone(), max: skill.max },
            );
        }
        if self.value(entry.attribute) == Some(DiceCode::ZERO) {
            reporter.warn(
                line.name_span,
                "",
                Problem::BonusWithoutAttribute { name: name(), attribute: line.attribute.clone() },
            );
        }
    }

    fn unknown(&self, line: &Line, may_suggest: bool) -> Problem {
        let catalogue = self.catalogue;
        let closest = |ids: &mut dyn Iterator<Item = EntryId>| {
            may_suggest.then(|| nearest(&line.name, ids.map(|id| catalogue[id].name.as_str())))?
        };
        let (name, attribute) = (line.name.clone(), line.attribute.clone());
        if line.rank == Rank::Attribute {
            return Problem::UnknownAttribute { name, nearest: closest(&mut catalogue.ids()) };
        }
        let mut attributes = catalogue.of_rank(Rank::Attribute);
        match may_suggest
            .then(|| attributes.find(|&home| catalogue.find(Some(home), &name).is_some()))
            .flatten()
        {
            Some(home) => {
                Problem::MisplacedSkill { name, attribute, home: catalogue[home].name.clone() }
            }
            None => Problem::UnknownSkill {
                name,
                attribute,
                nearest: closest(&mut catalogue.bonuses()),
            },
        }
    }

    fn missing_lines(&self, reporter: &mut Reporter<Problem>) {
        for id in self.catalogue.ids().filter(|id| !self.known.contains_key(id)) {
            let entry = &self.catalogue[id];
            let (name, min) = (|| entry.name.clone(), entry.min);
            if entry.rank == Rank::Attribute {
                reporter.error(None, "", Problem::MissingAttribute { name: name(), min });
            } else if min > DiceCode::ZERO {
                let attribute = self.catalogue[entry.attribute].name.clone();
                reporter.error(None, "", Problem::MissingBonus { name: name(), attribute, min });
            }
        }
    }
}
