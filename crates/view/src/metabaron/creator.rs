//! What a draft offers, as the creator lists it.

use joute_dice::DiceCode;
use joute_metabaron::{Draft, EntryId, Rank};

use super::terms::group;
use crate::{Lang, Line, say};

/// `2D to 3D+1` for a run of values, otherwise each of them.
pub fn values(lang: Lang, offered: &[DiceCode]) -> String {
    let runs =
        offered.chunk_by(|low, high| low.points() + 1 == high.points()).flat_map(|run| match run {
            [from, _, .., to] => vec![say!(lang, "values-run", from = *from, to = *to)],
            _ => run.iter().map(DiceCode::to_string).collect(),
        });
    runs.collect::<Vec<_>>().join(", ")
}

/// Every skill under its attribute, with its specialisations and any bonus so far.
pub fn skill_list(draft: &Draft) -> Vec<Line> {
    let catalogue = draft.catalogue();
    let valued = |id: EntryId| match draft.value(id) {
        DiceCode::ZERO => catalogue[id].name.clone(),
        value => format!("{} {value}", catalogue[id].name),
    };
    let skill = |id| match catalogue.under(id).map(valued).collect::<Vec<_>>() {
        specialisations if specialisations.is_empty() => valued(id),
        specialisations => format!("{} [{}]", valued(id), specialisations.join(", ")),
    };
    let attribute = |id: EntryId| {
        let skills = catalogue.under(id).filter(|&id| catalogue[id].rank == Rank::Skill);
        group(&format!("{} {}", catalogue[id].name, draft.value(id)), skills.map(skill))
    };
    catalogue.of_rank(Rank::Attribute).flat_map(attribute).collect()
}
