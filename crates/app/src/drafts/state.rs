//! A draft as it stands: every value, why each step is not allowed, and what is left to do.

use std::collections::HashMap;

use joute_dice::DiceCode;
use joute_files::{Severity, Source, Stamp, safe_file_stem, tidy};
use joute_metabaron::{
    Budget, Catalogue, Character, Draft, Problem, Rank, Sheet, Totals, Worksheet,
};
use schemars::JsonSchema;
use serde::Serialize;

use super::choices::{Choices, Headings};
use super::stored::{Drift, Stored};
use crate::metabaron::books::BookFiles;
use crate::{Context, Notice, Refusal, Result, at};

#[derive(Serialize, JsonSchema)]
pub struct DraftState {
    pub(crate) id: String,
    revision: u64,
    #[serde(flatten)]
    headings: Headings,
    file: Option<String>,
    file_state: Option<FileState>,
    /// The file that a character of this name is saved in, unless another is asked for.
    own_file: String,
    /// Its file holds a character of another name.
    renamed: bool,
    saved: bool,
    valid: bool,
    can_undo: bool,
    can_redo: bool,
    budgets: Budgets,
    /// Its lines of wounds, equipment and notes.
    play: Vec<String>,
    /// The character points that are left to spend.
    points: i64,
    /// It is null for Méta-Baron.
    setting: Option<String>,
    /// The compendium's archetype that its own stands for, if any does.
    style: Option<String>,
    #[serde(skip)]
    pub character: Character,
    #[serde(skip)]
    pub entries: Vec<DraftEntry>,
    /// All that keeps it from being a valid character.
    #[serde(skip)]
    pub problems: Vec<Notice>,
    /// The names that the catalogue lacks, which are kept.
    #[serde(skip)]
    pub unknown: Vec<Notice>,
}

#[derive(Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
enum FileState {
    Changed,
    Deleted,
}

#[derive(Serialize, JsonSchema)]
struct Budgets {
    tpa: Spending,
    tpc: Spending,
}

/// The two numbers are points, three to a die.
#[derive(Serialize, JsonSchema)]
struct Spending {
    total: u32,
    spent: u32,
    left: DiceCode,
    over: DiceCode,
}

#[derive(Serialize, JsonSchema)]
pub struct DraftEntry {
    key: String,
    name: String,
    kind: Rank,
    value: DiceCode,
    pool: Option<DiceCode>,
    /// Why it can't be lowered, and why it can't be raised.
    #[serde(skip)]
    pub refusals: [Option<Problem>; 2],
}

/// A draft's choices over the sheet that it was opened from.
pub(super) struct Revision<'d> {
    choices: &'d Choices,
    base: Sheet,
    /// It has room for all that the draft names.
    pub(super) catalogue: Catalogue,
}

impl<'d> Revision<'d> {
    pub(super) fn of(stored: &'d Stored, catalogue: &Catalogue) -> Result<Self> {
        let mut base = stored.choices.over(stored.base(catalogue)?, catalogue);
        if let (None, Some(setting)) = (&stored.base, &stored.setting) {
            base.play.set_setting(setting);
        }
        Ok(Self { choices: &stored.choices, catalogue: base.widen(catalogue), base })
    }

    fn worksheet(&self) -> Worksheet<'_> {
        self.choices.worksheet(&self.catalogue)
    }

    /// The sheet that the values make as they stand, legal or not, even if nobody is named yet.
    pub(super) fn sheet(&self) -> Sheet {
        let worksheet = self.worksheet();
        self.base.with_values(self.choices.stand_in(), &self.catalogue, |id| worksheet.value(id))
    }

    /// It is refused unless the character is valid.
    pub(super) fn finished(&self) -> Result<Sheet> {
        self.faults().into_iter().next().map_or(Ok(()), Err)?;
        Ok(self.sheet())
    }

    fn faults(&self) -> Vec<Refusal> {
        let (worksheet, catalogue) = (self.worksheet(), &self.catalogue);
        let mut faults = self.choices.identity().err().unwrap_or_default();
        for budget in Budget::BOTH {
            let (field, spent) = (budget.acronym().to_lowercase(), worksheet.spent(budget));
            let problem = |total| match Draft::cheapest(catalogue).set_total(budget, total) {
                Err(unreachable) => Some(unreachable.problem()),
                Ok(()) if spent < total => {
                    Some(Problem::BudgetLeftOver { budget, left: total - spent })
                }
                Ok(()) => {
                    (spent > total).then(|| Problem::BudgetExceeded { budget, by: spent - total })
                }
            };
            faults.extend(
                self.choices
                    .total(budget)
                    .map_or_else(Some, |total| problem(total).map(at(&field))),
            );
        }
        let illegal = worksheet
            .illegal()
            .map(|(id, refusal)| at(&catalogue.key(id))(refusal.problem(catalogue, id)));
        faults.into_iter().chain(illegal).collect()
    }

    fn entries(&self, sheet: &Sheet) -> Vec<DraftEntry> {
        let (worksheet, catalogue) = (self.worksheet(), &self.catalogue);
        let character = Character::of(sheet, catalogue);
        let abilities = character.abilities().iter();
        let pools: HashMap<_, _> =
            abilities.map(|ability| (ability.full_name(), ability.pool)).collect();
        let entry = |id| DraftEntry {
            key: catalogue.key(id),
            name: catalogue[id].name.clone(),
            kind: catalogue[id].rank,
            value: worksheet.value(id),
            pool: pools.get(&catalogue.key(id)).copied(),
            refusals: [false, true]
                .map(|is_up| Some(worksheet.step(id, is_up).err()?.problem(catalogue, id))),
        };
        catalogue.ids().map(entry).collect()
    }
}

fn unknown_names(sheet: &Sheet, catalogue: &Catalogue) -> Vec<Notice> {
    use Problem::{MisplacedSkill, UnknownAttribute, UnknownSkill};
    let source = Source::from_text("", &sheet.to_string());
    let found = joute_metabaron::check(&source, catalogue, Totals::default()).report.diagnostics;
    let problems = found.into_iter().map(|found| found.problem).filter(|problem| {
        matches!(problem, UnknownSkill { .. } | UnknownAttribute { .. } | MisplacedSkill { .. })
            && problem.matters_in_play(sheet)
    });
    problems.map(|problem| Notice::new(Severity::Warning, problem)).collect()
}

pub(super) fn own_file(name: &str) -> String {
    format!("{}.txt", safe_file_stem(name))
}

impl DraftState {
    pub(super) fn of(
        id: &str,
        stored: &Stored,
        catalogue: &Catalogue,
        context: &mut Context,
    ) -> Result<Self> {
        let (revision, headings) = (Revision::of(stored, catalogue)?, &stored.choices.headings);
        let (worksheet, sheet) = (revision.worksheet(), revision.sheet());
        let [tpa, tpc] = Budget::BOTH.map(|budget| {
            let (total, spent) = (worksheet.totals()[budget], worksheet.spent(budget));
            Spending {
                total: total.points(),
                spent: spent.points(),
                left: total - spent,
                over: spent - total,
            }
        });
        let problems: Vec<_> =
            revision.faults().into_iter().flat_map(|fault| fault.notices).collect();
        let text = sheet.to_string();
        let is_in_file = stored.stamp == Some(Stamp::of(&text).to_string())
            || (stored.file.is_some() && stored.base == Some(text));
        let file_state = stored.drift(context).map(|drift| match drift {
            Drift::Changed(_) => FileState::Changed,
            Drift::Deleted => FileState::Deleted,
        });
        // A broken compendium must not keep a draft from opening.
        let books = context.quietly(|context| stored.books(&BookFiles::default(), context)).ok();
        let style = books.as_ref().and_then(|it| it.compendium.archetype(&headings.archetype).ok());
        Ok(Self {
            style: style.map(|archetype| archetype.names()[0].clone()),
            character: books
                .as_ref()
                .map_or_else(|| Character::of(&sheet, catalogue), |it| it.character(&sheet)),
            id: id.to_owned(),
            revision: stored.revision,
            headings: headings.clone(),
            file: stored.file.clone(),
            own_file: own_file(&headings.name),
            renamed: stored.file.is_some() && revision.base.identity.name != tidy(&headings.name),
            saved: is_in_file && file_state.is_none() && problems.is_empty(),
            file_state,
            valid: problems.is_empty(),
            can_undo: !stored.past.is_empty(),
            can_redo: !stored.future.is_empty(),
            budgets: Budgets { tpa, tpc },
            play: revision.base.play.lines().collect(),
            points: sheet.play.points(),
            setting: sheet.play.setting().map(str::to_owned),
            entries: revision.entries(&sheet),
            problems,
            unknown: unknown_names(&sheet, catalogue),
        })
    }
}
