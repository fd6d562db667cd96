//! What an edit changed, ahead of the new roster's own balance.

use joute_lab::{Comparison, Edit};

use super::charts;
use super::findings::findings;
use super::rates::{percent, points};
use crate::section::Section;
use crate::{Lang, Table, say};

fn edits(lang: Lang, comparison: &Comparison, member: usize) -> String {
    let edit = |edit: &Edit| match &edit.number {
        Some((field, before, after)) => format!("{field} {before} → {after}"),
        None => say!(lang, "lab-other-effects"),
    };
    let own = || comparison.edits.iter().filter(|edit| edit.fighter == member);
    // pvmax goes without saying where it is pv again.
    let repeats_hp = |edit: &Edit| match edit.number {
        Some((ref field, before, after)) if field == "pvmax" => {
            own().any(|hp| hp.number == Some(("pv".to_owned(), before, after)))
        }
        _ => false,
    };
    let own = own().filter(|edit| !repeats_hp(edit)).map(edit);
    let added = comparison.counterparts[member].is_none().then(|| say!(lang, "lab-added"));
    own.chain(added).collect::<Vec<_>>().join(", ")
}

pub(super) fn changes(lang: Lang, comparison: &Comparison) -> Section {
    let Comparison { old, new, counterparts, .. } = comparison;
    let before = |member: usize| counterparts[member].map(|at| old.win_rates[at]);
    let row = |member: usize| {
        let shift = comparison.shift(member).map(|(shift, is_real)| {
            format!("{}{}", points(lang, shift), if is_real { " *" } else { "  " })
        });
        [
            new.names[member].clone(),
            before(member).map(|rate| percent(lang, rate.value())).unwrap_or_default(),
            percent(lang, new.win_rates[member].value()),
            shift.unwrap_or_default(),
            edits(lang, comparison, member),
        ]
    };
    let titles = [
        String::new(),
        say!(lang, "lab-before"),
        say!(lang, "lab-after"),
        say!(lang, "lab-shift"),
        String::new(),
    ];
    let table = Table::titled("lrrrl", titles, new.ranking().into_iter().map(row));

    let removed: Vec<_> = comparison.removed().map(|at| old.names[at].as_str()).collect();
    let is_gone =
        |fault: &joute_lab::Fault| new.findings.iter().all(|now| now.fault.code() != fault.code());
    let gone = old
        .findings
        .iter()
        .zip(findings(lang, old, false))
        .filter(|(finding, _)| is_gone(&finding.fault));
    let rows: Vec<_> = new
        .ranking()
        .into_iter()
        .map(|at| (&*new.names[at], new.win_rates[at], before(at)))
        .collect();
    let chart = Some(charts::win_rates(lang, new.study.band, &rows));
    Section { chart, ..Section::new("against", say!(lang, "lab-against")) }
        .saying(gone.map(|(_, (_, words))| say!(lang, "lab-mended", finding = words.message)))
        .saying(
            (!removed.is_empty()).then(|| say!(lang, "lab-removed", names = removed.join(", "))),
        )
        .saying([say!(lang, "lab-against-about")])
        .with(table)
}
