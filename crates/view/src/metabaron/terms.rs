//! The words that several of Méta-Baron's documents share.

use joute_app::metabaron::sheet::Ledger;
use joute_files::Term;
use joute_metabaron::{Ability, Difficulty, Rank, Wound};
use serde::Serialize;

use crate::text::flow;
use crate::{Lang, Line, Tone, say};

/// A variant's name in JSON, which selects its words.
pub(super) fn id(variant: impl Serialize) -> String {
    let value = serde_json::to_value(variant).unwrap_or_default();
    value.as_str().unwrap_or_default().to_owned()
}

pub fn wound(lang: Lang, wound: Wound) -> String {
    say!(lang, "wound-level", level = id(wound))
}

pub(super) fn difficulty(lang: Lang, level: Difficulty) -> String {
    say!(lang, "difficulty-level", level = id(level))
}

/// One of a setting's labels.
pub fn label(lang: Lang, term: &Term) -> String {
    term.spellings()[usize::from(!lang.is_french())].to_owned()
}

pub fn saved(lang: Lang, file: &str) -> Line {
    Tone::Info.line(say!(lang, "saved", file = file))
}

pub(super) fn is_listed(ability: &Ability) -> bool {
    ability.rank == Rank::Attribute || ability.is_trained()
}

pub(super) fn indented(name: &str, rank: Rank) -> String {
    format!("{}{name}", "  ".repeat(rank as usize))
}

/// A title, then its items on as many indented lines as they need.
pub(super) fn group(title: &str, items: impl IntoIterator<Item = String>) -> Vec<Line> {
    let lines = flow(items, 77).into_iter().map(|text| Line::from(text).indented(2));
    [Tone::Info.line(title)].into_iter().chain(lines).collect()
}

/// Each entry's signed points, and what they were for.
pub(super) fn entries(lang: Lang, ledger: &Ledger) -> impl Iterator<Item = [String; 2]> {
    ledger.entries.iter().map(move |entry| {
        let raise = entry.skill.as_ref().zip(entry.raise);
        let raise = raise.map(|(skill, raise)| format!("{skill} {}", raise.as_bonus()));
        let cause = raise.or(entry.reason.clone()).unwrap_or_else(|| say!(lang, "ledger-award"));
        [format!("{:+}", entry.points), cause]
    })
}
