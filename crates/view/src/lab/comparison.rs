//! What an edit changed, ahead of the new roster's own balance.

use joute_lab::{Comparison, Edit, Field};
use serde_json::{Value, json};

use super::balance_json::{findings_json, record};
use super::{Document, Grid, Reported, Section, charts, findings, percent, points, rate_json};
use crate::{Lang, say};

impl Reported for Comparison {
    fn document(&self, lang: Lang) -> Document {
        let mut document = self.new.document(lang);
        document.sections.insert(1, changes(lang, self));
        document
    }

    fn json(&self) -> Value {
        let Self { old, new, .. } = self;
        let shift = |member: usize| {
            let (shift, before) = (self.shift(member), self.counterparts[member]);
            json!({
                "name": new.names[member],
                "before": before.map(|at| rate_json(old.win_rates[at])),
                "after": rate_json(new.win_rates[member]),
                "shift": shift.map(|(shift, _)| shift),
                "significant": shift.map(|(_, is_real)| is_real),
            })
        };
        let edit = |&Edit { fighter, number }: &Edit| {
            let field = number.map_or("effects".to_owned(), |(field, ..)| field.to_string());
            let (before, after) = number.map(|(_, before, after)| (before, after)).unzip();
            json!({ "name": new.names[fighter], "field": field, "before": before, "after": after })
        };
        let mut document = new.json();
        document["against"] = json!({
            "edits": self.edits.iter().map(edit).collect::<Value>(),
            "win_rates": new.ranking().into_iter().map(shift).collect::<Value>(),
            "removed": self.removed().map(|at| &old.names[at]).collect::<Vec<_>>(),
            "findings": findings_json(old),
        });
        document
    }

    fn records(&self) -> Vec<Value> {
        let old = self.old.names.iter().zip(&self.old.win_rates);
        self.new
            .records()
            .into_iter()
            .chain(old.map(|(name, &rate)| record("old_wins", name, "", rate)))
            .collect()
    }
}

fn edits(lang: Lang, comparison: &Comparison, member: usize) -> String {
    let edit = |edit: &Edit| match edit.number {
        Some((field, before, after)) => format!("{field} {before} → {after}"),
        None => say!(lang, "lab-other-effects"),
    };
    let own = || comparison.edits.iter().filter(|edit| edit.fighter == member);
    // pvmax goes without saying where it is pv again.
    let repeats_hp = |edit: &Edit| match edit.number {
        Some((Field::MaxHp, before, after)) => {
            own().any(|hp| hp.number == Some((Field::Hp, before, after)))
        }
        _ => false,
    };
    let own = own().filter(|edit| !repeats_hp(edit)).map(edit);
    let added = comparison.counterparts[member].is_none().then(|| say!(lang, "lab-added"));
    own.chain(added).collect::<Vec<_>>().join(", ")
}

fn changes(lang: Lang, comparison: &Comparison) -> Section {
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
    let grid = Grid::new("lrrrl", titles, new.ranking().into_iter().map(row));

    let removed: Vec<_> = comparison.removed().map(|at| old.names[at].as_str()).collect();
    let is_gone =
        |fault: &joute_lab::Fault| new.findings.iter().all(|now| now.fault.code() != fault.code());
    let gone =
        old.findings.iter().zip(findings(lang, old)).filter(|(finding, _)| is_gone(&finding.fault));
    let rows: Vec<_> = new
        .ranking()
        .into_iter()
        .map(|at| (&*new.names[at], new.win_rates[at], before(at)))
        .collect();
    let chart = Some(charts::win_rates(lang, new.study.band, &rows));
    Section { chart, ..Section::new("against", say!(lang, "lab-against")) }
        .saying(gone.map(|(_, words)| say!(lang, "lab-mended", finding = words.headline)))
        .saying(
            (!removed.is_empty()).then(|| say!(lang, "lab-removed", names = removed.join(", "))),
        )
        .saying([say!(lang, "lab-against-about")])
        .with(grid)
}
