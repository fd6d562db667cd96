//! A draft as its page needs it: every value, with why each step is not allowed.

use joute_files::{Source, Stamp, safe_file_stem, tidy};
use joute_metabaron::{Budget, Catalogue, Character, Draft, Problem, Sheet, Totals, Worksheet};
use joute_view::problems::Complaint;
use joute_view::{Lang, metabaron, say};
use serde_json::{Value, json};

use super::choices::Choices;
use super::stored::{Drift, Stored};
use crate::fault::{Fault, Outcome};

/// A draft's sheet as it was opened, and the catalogue with room for all that the draft names.
pub(super) struct Setting {
    base: Sheet,
    pub(super) catalogue: Catalogue,
}

impl Setting {
    pub(super) fn of(stored: &Stored, catalogue: &Catalogue) -> Outcome<Self> {
        let base = stored.choices.over(stored.base(catalogue)?, catalogue);
        Ok(Self { catalogue: base.widen(catalogue), base })
    }

    /// The sheet that the values make as they stand, even if points are left or nobody is named yet.
    pub(super) fn sheet(&self, choices: &Choices) -> Option<Sheet> {
        Some(self.base.revised(choices.stand_in(), &choices.worksheet(&self.catalogue).as_draft()?))
    }
}

pub(super) fn exceeded(lang: Lang, budget: Budget, by: joute_dice::DiceCode) -> Complaint {
    Complaint::new(say!(lang, "budget-exceeded", budget = budget.acronym(), by = by))
}

/// The names that the catalogue lacks, which are kept.
fn warnings(lang: Lang, sheet: &Sheet, catalogue: &Catalogue) -> Vec<Value> {
    let source = Source::from_text("", &sheet.to_string());
    let report = joute_metabaron::check(&source, catalogue, Totals::default()).report;
    let is_unknown = |problem: &&Problem| {
        matches!(
            problem,
            Problem::UnknownSkill { .. }
                | Problem::UnknownAttribute { .. }
                | Problem::MisplacedSkill { .. }
        ) && problem.matters_in_play(sheet)
    };
    let worded = |problem| {
        let mut entry = Fault::of(problem, None).problems(lang).remove(0);
        entry["fix"] = json!(say!(lang, "unknown-is-kept"));
        entry
    };
    report.diagnostics.iter().map(|found| &found.problem).filter(is_unknown).map(worded).collect()
}

/// All that keeps it from being a valid character.
pub(super) fn faults(lang: Lang, choices: &Choices, worksheet: &Worksheet) -> Vec<Fault> {
    let (catalogue, mut faults) =
        (worksheet.catalogue(), choices.identity().err().unwrap_or_default());
    for budget in Budget::BOTH {
        let (field, spent) = (budget.acronym().to_lowercase(), worksheet.spent(budget));
        let complaint = |total| match Draft::cheapest(catalogue).set_total(budget, total) {
            Err(unreachable) => Some(metabaron::unreachable(lang, unreachable)),
            Ok(()) if spent < total => Some(Complaint::new(say!(
                lang,
                "budget-left-over",
                budget = budget.acronym(),
                left = total - spent
            ))),
            Ok(()) => (spent > total).then(|| exceeded(lang, budget, spent - total)),
        };
        faults.extend(choices.total(budget).map_or_else(Some, |total| {
            complaint(total).map(|complaint| Fault::said(complaint, &field))
        }));
    }
    let illegal = worksheet.illegal().map(|(id, refusal)| {
        Fault::said(metabaron::refusal(lang, catalogue, id, refusal), &catalogue.key(id))
    });
    faults.into_iter().chain(illegal).collect()
}

pub(super) fn described(
    lang: Lang,
    id: &str,
    stored: &Stored,
    drift: Option<&Drift>,
    plain_catalogue: &Catalogue,
) -> Outcome<Value> {
    let setting = Setting::of(stored, plain_catalogue)?;
    let (choices, catalogue) = (&stored.choices, &setting.catalogue);
    let (worksheet, sheet) = (choices.worksheet(catalogue), setting.sheet(choices));
    let character = sheet.as_ref().map(|sheet| Character::of(sheet, catalogue));
    let pools: std::collections::HashMap<_, _> = character
        .iter()
        .flat_map(Character::abilities)
        .map(|ability| (ability.full_name(), ability.pool))
        .collect();
    let entry = |id| {
        let why = |is_up| {
            worksheet
                .step(id, is_up)
                .err()
                .map(|refusal| metabaron::refusal(lang, catalogue, id, refusal).message)
        };
        let (key, entry) = (catalogue.key(id), &catalogue[id]);
        json!({ "pool": pools.get(&key), "key": key, "name": entry.name, "kind": entry.rank, "value": worksheet.value(id), "no_less": why(false), "no_more": why(true) })
    };
    let budget = |budget| json!({ "total": worksheet.totals()[budget].points(), "spent": worksheet.spent(budget).points(), "left": worksheet.totals()[budget] - worksheet.spent(budget) });
    let problems: Vec<_> = faults(lang, choices, &worksheet)
        .into_iter()
        .flat_map(|fault| fault.problems(lang))
        .collect();
    let is_saved = sheet.as_ref().map(Sheet::to_string).is_some_and(|text| {
        stored.stamp == Some(Stamp::of(&text).to_string())
            || (stored.file.is_some() && stored.base == Some(text))
    });
    let file_state =
        drift.map(|drift| if let Drift::Deleted = drift { "deleted" } else { "changed" });
    let is_renamed = stored.file.is_some() && setting.base.identity.name != tidy(&choices.name);
    let Choices { name, archetype, sex, age, tpa, tpc, .. } = choices;
    Ok(json!({
        "id": id, "revision": stored.revision, "name": name, "archetype": archetype, "sex": sex, "age": age, "tpa": tpa, "tpc": tpc,
        "file": stored.file, "file_state": file_state, "own_file": own_file(name), "renamed": is_renamed,
        "saved": is_saved && drift.is_none() && problems.is_empty(), "valid": problems.is_empty(), "problems": problems,
        "warnings": warnings(lang, sheet.as_ref().unwrap_or(&setting.base), plain_catalogue),
        "can_undo": !stored.past.is_empty(), "can_redo": !stored.future.is_empty(),
        "budgets": { "tpa": budget(Budget::Attributes), "tpc": budget(Budget::Skills) },
        "entries": catalogue.ids().map(entry).collect::<Value>(),
        "play": setting.base.play.records().iter().map(ToString::to_string).collect::<Vec<_>>(),
    }))
}

/// The file that a character of this name is saved in, unless another is asked for.
pub(super) fn own_file(name: &str) -> String {
    format!("{}.txt", safe_file_stem(name))
}
