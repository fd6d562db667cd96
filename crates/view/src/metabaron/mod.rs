//! Méta-Baron: sheets, their sums, and what a draft offers or refuses.

mod export;
mod fight;
mod party;
mod pdf;
mod play;
mod rolls;

use joute_dice::DiceCode;
use joute_metabaron::{
    Budget, Catalogue, Draft, EntryId, Rank, Refusal, Sheet, Unreachable, Verdict,
};
use serde_json::{Value, json};

pub use export::{character_json, markdown, stat_block};
pub use fight::{Forecast, reinforcements, reinforcements_json};
pub use joute_pdf::Paper;
pub use party::{party, party_json};
pub use pdf::{Pdf, pdf};
pub use play::{ledger, ledger_json, prices, quote, quote_json, wound};
pub use rolls::Trial;

use crate::problems::Complaint;
use crate::text::flow;
use crate::{Lang, Line, Tone, say};

pub fn sheet(sheet: &Sheet) -> Vec<Line> {
    sheet.to_string().lines().map(Line::from).collect()
}

pub fn sheet_json(sheet: &Sheet) -> Value {
    let mut attributes: Vec<(_, Vec<Value>)> = Vec::new();
    for line in sheet.lines() {
        match attributes.last_mut() {
            Some((_, bonuses)) if line.rank != Rank::Attribute => {
                bonuses.push(json!({ "name": line.name, "kind": line.rank, "bonus": line.value }));
            }
            _ => attributes.push((line, Vec::new())),
        }
    }
    let (mut document, totals) = (json!(sheet.identity), sheet.totals());
    (document["tpa"], document["tpc"]) = (json!(totals.tpa), json!(totals.tpc));
    document["attributes"] = attributes
        .iter()
        .map(|(line, skills)| json!({ "name": line.name, "value": line.value, "skills": skills }))
        .collect();
    document["play"] = play::play_json(&sheet.play);
    document
}

/// `TPC = 2D + 2*(1D+2) = 4D+4 = 5D+1`: the terms, their dice and pips summed apart, then the total.
pub fn sums(sheet: &Sheet) -> Vec<Line> {
    let sum = |budget: Budget| {
        let (mut terms, mut dice, mut pips) = (Vec::new(), 0, 0);
        for line in sheet.lines().filter(|line| Budget::of(line.rank) == budget) {
            let price = line.rank.price();
            terms.push(if price == 1 {
                line.value.to_string()
            } else {
                format!("{price}*({})", line.value)
            });
            (dice, pips) = (dice + price * line.value.dice(), pips + price * line.value.pips());
        }
        let gathered = if pips == 0 { format!("{dice}D") } else { format!("{dice}D+{pips}") };
        let mut stages = vec![
            budget.acronym().to_owned(),
            terms.join(" + "),
            gathered,
            sheet.totals()[budget].to_string(),
        ];
        stages.retain(|stage| !stage.is_empty());
        stages.dedup();
        Tone::Info.line(stages.join(" = "))
    };
    Budget::BOTH.map(sum).into()
}

pub fn verdict(lang: Lang, verdict: &Verdict) -> Vec<Line> {
    let (file, count) = (&verdict.report.file, verdict.report.errors().count());
    let judgement = if count == 0 {
        say!(lang, "sheet-valid", file = file)
    } else {
        say!(lang, "sheet-invalid", file = file, count = count)
    };
    verdict.sheet.iter().flat_map(sums).chain([Tone::Strong.line(judgement)]).collect()
}

pub fn verdict_json(verdict: &Verdict) -> Value {
    json!({
        "valid": !verdict.report.has_errors(),
        "tpa": verdict.totals.tpa,
        "tpc": verdict.totals.tpc,
    })
}

pub fn unreachable(lang: Lang, total: Unreachable) -> Complaint {
    let nearest = match (total.below, total.above) {
        (Some(below), Some(above)) => say!(lang, "total-between", below = below, above = above),
        (below, above) => say!(lang, "total-nearest", total = below.or(above).unwrap_or_default()),
    };
    Complaint::new(say!(
        lang,
        "total-unreachable",
        budget = total.budget.acronym(),
        total = total.asked
    ))
    .with_fix(nearest)
}

pub fn refusal(lang: Lang, catalogue: &Catalogue, id: EntryId, refusal: Refusal) -> Complaint {
    let (name, budget) = (&catalogue[id].name, Budget::of(catalogue[id].rank).acronym());
    Complaint::new(match refusal {
        Refusal::OutsideLimits { min, max } => {
            say!(lang, "refused-limits", name = name, min = min, max = max)
        }
        Refusal::SkillNotAtMax { skill } => {
            say!(
                lang,
                "refused-skill-not-at-max",
                name = name,
                skill = &catalogue[skill].name,
                max = catalogue[skill].max
            )
        }
        Refusal::HeldBySpecialisation { specialisation } => {
            say!(
                lang,
                "refused-held",
                name = name,
                specialisation = &catalogue[specialisation].name
            )
        }
        Refusal::OverBudget { by } => say!(lang, "refused-over-budget", budget = budget, by = by),
        Refusal::Unspendable { left } => {
            say!(lang, "refused-unspendable", budget = budget, left = left)
        }
    })
}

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
    let mut lines = Vec::new();
    for attribute in catalogue.of_rank(Rank::Attribute) {
        lines.push(Tone::Info.line(format!(
            "{} {}",
            catalogue[attribute].name,
            draft.value(attribute)
        )));
        let skills = catalogue.under(attribute).filter(|&id| catalogue[id].rank == Rank::Skill);
        lines.extend(
            flow(skills.map(skill), 77).into_iter().map(|text| Line::from(text).indented(2)),
        );
    }
    lines
}
