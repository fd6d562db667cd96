//! A curve's findings, with those of one kind together.

use std::mem::discriminant;

use joute_app::lab::balance_report::FindingWords;
use joute_app::rpgmaker::Entry;
use joute_app::rpgmaker::curve::{CurveFault, CurveFinding, GameCurve};

use super::{curve, label};
use crate::lab::rates::percent;
use crate::section::Section;
use crate::{Lang, say};

/// The JSON has them all.
const MOST_TROOPS: usize = 6;

fn troops(lang: Lang, game: &GameCurve, troops: &[Entry]) -> String {
    let starred =
        |troop: &Entry| game.troops.iter().find(|own| own.troop.id == troop.id).map(curve::name);
    let shown = Vec::from_iter(troops.iter().take(MOST_TROOPS).filter_map(starred)).join(", ");
    match troops.len().saturating_sub(MOST_TROOPS) {
        0 => shown,
        count => format!(
            "{shown} {}",
            say!(lang, "problem-unlisted", count = count).trim_end_matches('.')
        ),
    }
}

fn evidence(lang: Lang, game: &GameCurve, finding: &CurveFinding) -> String {
    let troops = troops(lang, game, &finding.troops);
    match &finding.fault {
        CurveFault::Unwinnable { wins, draws } => say!(
            lang,
            "maker-unwinnable-troop",
            troop = troops,
            wins = percent(lang, *wins),
            draws = percent(lang, *draws)
        ),
        CurveFault::Spike { level, around } => {
            say!(lang, "maker-spike-troop", troop = troops, level = *level, around = *around)
        }
        CurveFault::Harmless { user, skill, formula, .. } => say!(
            lang,
            "maker-harmless-hit",
            user = &user.name,
            skill = label(skill),
            formula = formula,
            troops = troops
        ),
        CurveFault::Dominant { user, skill, out_of, unused } => say!(
            lang,
            "maker-dominant-skill",
            user = &user.name,
            skill = label(skill),
            count = finding.troops.len(),
            total = *out_of,
            unused = Vec::from_iter(unused.iter().map(label)).join(", ")
        ),
        CurveFault::Unlosable => troops,
    }
}

fn words(lang: Lang, game: &GameCurve, alike: &[CurveFinding]) -> FindingWords {
    let count = alike.len();
    let [message, fix] = match alike[0].fault {
        CurveFault::Unwinnable { .. } => {
            [say!(lang, "maker-unwinnable", count = count), say!(lang, "maker-unwinnable-fix")]
        }
        CurveFault::Spike { .. } => {
            [say!(lang, "maker-spike", count = count), say!(lang, "maker-spike-fix")]
        }
        CurveFault::Harmless { enemy: true, .. } => [
            say!(lang, "maker-harmless-enemy", count = count),
            say!(lang, "maker-harmless-enemy-fix"),
        ],
        CurveFault::Harmless { .. } => [
            say!(lang, "maker-harmless-actor", count = count),
            say!(lang, "maker-harmless-actor-fix"),
        ],
        CurveFault::Dominant { .. } => {
            [say!(lang, "maker-dominant", count = count), say!(lang, "maker-dominant-fix")]
        }
        CurveFault::Unlosable => {
            [say!(lang, "maker-unlosable", count = count), say!(lang, "maker-unlosable-fix")]
        }
    };
    let evidence = alike.iter().map(|finding| evidence(lang, game, finding)).collect();
    FindingWords { message, evidence, fix, proposal: None }
}

pub(super) fn section(lang: Lang, game: &GameCurve) -> Section {
    let kind = |own: &CurveFinding| {
        (discriminant(&own.fault), matches!(own.fault, CurveFault::Harmless { enemy: true, .. }))
    };
    let groups = game.findings.chunk_by(|one, next| kind(one) == kind(next));
    Section {
        findings: groups.map(|alike| (alike[0].gravity, words(lang, game, alike))).collect(),
        ..Section::new("findings", say!(lang, "maker-findings"))
    }
    .saying(game.findings.is_empty().then(|| say!(lang, "lab-no-findings")))
}
