//! Win rates under several AIs and team sizes, and where the verdict changes.

use joute_lab::Standing;

use super::rates::{band, percent, round_percent};
use crate::section::Section;
use crate::{Lang, Table, say};

/// A sentence names this many.
pub(super) const MOST_NAMED: usize = 8;

pub(super) fn setting(lang: Lang, standing: &Standing) -> String {
    say!(lang, "lab-setting", ai = standing.study.level.id(), size = standing.team_size)
}

pub(super) fn listed(lang: Lang, items: Vec<String>, between: &str) -> String {
    let text = items[..items.len().min(MOST_NAMED)].join(between);
    match items.len().saturating_sub(MOST_NAMED) {
        0 => text,
        count => say!(lang, "lab-and-more", list = text, count = count),
    }
}

/// Says plainly how each other setting judges the roster, if not as the first does.
pub(super) fn verdicts(lang: Lang, standings: &[Standing], names: &[String]) -> Vec<String> {
    let first = &standings[0];
    let verdict = |own: &Standing| {
        let (changed, outside) = (own.disagreements(first), own.outside());
        let named = |at: &usize| {
            let [rate, other] =
                [own, first].map(|standing| percent(lang, standing.win_rates[*at].value()));
            say!(lang, "lab-instead-of", name = &names[*at], rate = rate, other = other)
        };
        let (setting, band) = (setting(lang, own), band(lang, own.study.band));
        let also = Vec::from_iter(
            outside
                .iter()
                .filter(|at| own.is_asked && !changed.contains(at) && first.excess(**at) == 0.0)
                .map(named),
        );
        let [changed, also] =
            [changed.iter().map(named).collect(), also].map(|all| listed(lang, all, ", "));
        [
            (!changed.is_empty())
                .then(|| say!(lang, "lab-verdict-changes", setting = &setting, names = changed)),
            (!also.is_empty()).then(|| {
                say!(lang, "lab-just-outside", setting = &setting, band = band, names = also)
            }),
        ]
    };
    standings[1..].iter().flat_map(verdict).flatten().collect()
}

pub(super) fn section(lang: Lang, standings: &[Standing], names: &[String]) -> Option<Section> {
    let last = standings[1..].last()?;
    let title = |own: &Standing| format!("{}, {}", own.study.level.id(), own.team_size);
    let cell = |own: &Standing, at: usize| {
        let sign = match own.excess(at) {
            0.0 => "",
            ..0.0 => "▼ ",
            _ => "▲ ",
        };
        format!("{sign}{}", percent(lang, own.win_rates[at].value()))
    };
    let row = |at: usize| {
        Vec::from_iter(
            [names[at].clone()].into_iter().chain(standings.iter().map(|own| cell(own, at))),
        )
    };
    let titles = Vec::from_iter([String::new()].into_iter().chain(standings.iter().map(title)));
    let table = Table::titled(
        &format!("l{}", "r".repeat(standings.len())),
        titles,
        standings[0].ranking().into_iter().map(row),
    );
    let coarse = (!last.is_asked).then(|| {
        say!(lang, "lab-second-opinion", precision = round_percent(lang, last.study.precision))
    });
    Some(
        Section::new("settings", say!(lang, "lab-settings"))
            .saying([say!(lang, "lab-settings-about")])
            .saying(coarse)
            .with(table),
    )
}
