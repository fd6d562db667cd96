//! A draft as its page needs it: every value, with why each step is not allowed.

use joute_metabaron::{Budget, Catalogue, Character, Draft, Identity, Sex, Sheet, Worksheet};
use joute_view::problems::Complaint;
use joute_view::{Lang, metabaron, say};
use serde_json::{Value, json};

use super::stored::{Stored, key};
use crate::fault::Fault;

/// The sheet that the values make as they stand, even if points are left or nobody is named yet.
pub(super) fn as_it_stands(
    stored: &Stored,
    base: Option<&Sheet>,
    worksheet: &Worksheet,
) -> Option<Sheet> {
    let nobody = || Identity {
        name: Identity::parse_name(&stored.name).unwrap_or("?".into()),
        archetype: "?".into(),
        sex: Sex::M,
        age: 1,
    };
    let (identity, draft) = (stored.identity().unwrap_or_else(|_| nobody()), worksheet.as_draft()?);
    Some(match base {
        Some(base) => base.revised(identity, &draft),
        None => Sheet::of(identity, &draft),
    })
}

/// All that keeps it from being a valid character.
pub(super) fn faults(lang: Lang, stored: &Stored, worksheet: &Worksheet) -> Vec<Fault> {
    let (catalogue, mut faults) =
        (worksheet.catalogue(), stored.identity().err().unwrap_or_default());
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
            Ok(()) => (spent > total).then(|| {
                Complaint::new(say!(
                    lang,
                    "budget-exceeded",
                    budget = budget.acronym(),
                    by = spent - total
                ))
            }),
        };
        faults.extend(stored.total(budget).map_or_else(Some, |total| {
            complaint(total).map(|complaint| Fault::said(complaint, &field))
        }));
    }
    let illegal = worksheet.illegal().map(|(id, refusal)| {
        Fault::said(metabaron::refusal(lang, catalogue, id, refusal), &key(catalogue, id))
    });
    faults.into_iter().chain(illegal).collect()
}

pub(super) fn described(
    lang: Lang,
    id: &str,
    stored: &Stored,
    base: Option<&Sheet>,
    catalogue: &Catalogue,
) -> Value {
    let worksheet = stored.worksheet(catalogue);
    let sheet = as_it_stands(stored, base, &worksheet);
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
        let (key, entry) = (key(catalogue, id), &catalogue[id]);
        json!({ "pool": pools.get(&key), "key": key, "name": entry.name, "kind": entry.rank, "value": worksheet.value(id), "no_less": why(false), "no_more": why(true) })
    };
    let budget = |budget| json!({ "total": worksheet.totals()[budget].points(), "spent": worksheet.spent(budget).points(), "left": worksheet.totals()[budget] - worksheet.spent(budget) });
    let problems: Vec<_> = faults(lang, stored, &worksheet)
        .into_iter()
        .flat_map(|fault| fault.problems(lang))
        .collect();
    let is_saved = sheet.as_ref().is_some_and(|sheet| {
        Some(joute_files::Stamp::of(&sheet.to_string()).to_string()) == stored.stamp
    });
    let Stored { revision, name, archetype, sex, age, tpa, tpc, file, .. } = stored;
    json!({
        "id": id, "revision": revision, "name": name, "archetype": archetype, "sex": sex, "age": age, "tpa": tpa, "tpc": tpc,
        "file": file, "saved": is_saved && problems.is_empty(), "valid": problems.is_empty(), "problems": problems,
        "budgets": { "tpa": budget(Budget::Attributes), "tpc": budget(Budget::Skills) },
        "entries": catalogue.ids().map(entry).collect::<Value>(),
        "play": sheet.iter().flat_map(|sheet| sheet.play.records()).map(ToString::to_string).collect::<Vec<_>>(),
    })
}
