//! The changes that tuning proposes, and what they come to.

use joute_lab::{Change, Field, Tuning};
use serde_json::{Value, json};

use super::balance_json::study_json;
use super::{Document, Grid, Reported, Section, band, charts, joined, percent, rate_json, verdict};
use crate::{Lang, say};

impl Reported for Tuning {
    fn document(&self, lang: Lang) -> Document {
        let mut sections = Vec::from_iter((!self.changes.is_empty()).then(|| changes(lang, self)));
        sections.extend([win_rates(lang, self), conclusion(lang, self)]);
        Document { lang, title: say!(lang, "lab-tuning"), sections }
    }

    fn json(&self) -> Value {
        let rates = |at: usize| json!({ "name": self.names[at], "before": rate_json(self.before[at]), "after": rate_json(self.after[at]) });
        let document = json!({
            "reached": self.outside().is_empty(),
            "gap": self.widest_gap(),
            "outside": self.outside().iter().map(|&at| &self.names[at]).collect::<Vec<_>>(),
            "changes": self.records(),
            "win_rates": (0..self.names.len()).map(rates).collect::<Value>(),
            "check_seed": self.check_seed,
            "text": self.text,
        });
        joined(document, study_json(&self.study, self.team_size))
    }

    fn records(&self) -> Vec<Value> {
        let change = |&Change { fighter, field, before, after, mended_to }: &Change| {
            let (name, field) = (&self.names[fighter], field.to_string());
            json!({ "name": name, "field": field, "before": before, "after": after, "typo": mended_to.is_some() })
        };
        self.changes.iter().map(change).collect()
    }
}

fn changes(lang: Lang, tuning: &Tuning) -> Section {
    let mut rows = Vec::new();
    for own in tuning.changes.chunk_by(|one, other| one.fighter == other.fighter) {
        // pvmax goes without saying where it is pv again.
        let repeats_hp = |change: &Change| {
            let is_twin = |hp: &Change| {
                (hp.field, hp.before, hp.after) == (Field::Hp, change.before, change.after)
            };
            change.field == Field::MaxHp && change.mended_to.is_none() && own.iter().any(is_twin)
        };
        for (index, change) in own.iter().filter(|change| !repeats_hp(change)).enumerate() {
            let ratio = f64::from(change.after) / f64::from(change.before) - 1.0;
            rows.push([
                if index == 0 { tuning.names[change.fighter].clone() } else { String::new() },
                change.field.to_string(),
                change.before.to_string(),
                change.after.to_string(),
                lang.percent(format_args!("{:+.1}", 100.0 * ratio)),
                change
                    .mended_to
                    .map(|value| say!(lang, "lab-taken-for-typo", value = value.to_string()))
                    .unwrap_or_default(),
            ]);
        }
    }
    let none = String::new;
    let titles =
        [none(), none(), say!(lang, "lab-before"), say!(lang, "lab-after"), none(), none()];
    Section::new("changes", say!(lang, "lab-changes")).with(Grid::new("llrrrl", titles, rows))
}

fn win_rates(lang: Lang, tuning: &Tuning) -> Section {
    let Tuning { names, before, after, study, .. } = tuning;
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&one, &other| before[other].value().total_cmp(&before[one].value()));
    let rows = order.iter().map(|&at| {
        let [old, new] = [before[at], after[at]].map(|rate| percent(lang, rate.value()));
        [names[at].clone(), old, new, verdict(lang, study.band, after[at])]
    });
    let grid = Grid::new(
        "lrrl",
        [String::new(), say!(lang, "lab-before"), say!(lang, "lab-after"), String::new()],
        rows,
    );
    let dots: Vec<_> = order.iter().map(|&at| (&*names[at], after[at], Some(before[at]))).collect();
    let about = say!(
        lang,
        "lab-checked",
        size = tuning.team_size,
        ai = study.level.id(),
        precision = super::round_percent(lang, study.precision),
        seed = study.seed.to_string(),
        check = tuning.check_seed.to_string(),
    );
    let chart = Some(charts::win_rates(lang, study.band, &dots));
    Section { chart, ..Section::new("win-rates", say!(lang, "lab-win-rates")) }
        .saying([about])
        .with(grid)
}

fn conclusion(lang: Lang, tuning: &Tuning) -> Section {
    let (band, outside) = (band(lang, tuning.study.band), tuning.outside());
    let title = match outside.len() {
        0 if tuning.changes.is_empty() => say!(lang, "lab-already-tuned", band = band),
        0 => say!(lang, "lab-tuned", band = band),
        count => {
            let gap =
                lang.decimal(format_args!("{:.1}", (1_000.0 * tuning.widest_gap()).ceil() / 10.0));
            say!(lang, "lab-not-tuned", band = band, count = count, gap = gap)
        }
    };
    Section::new("conclusion", title)
        .saying((!outside.is_empty()).then(|| say!(lang, "lab-not-tuned-advice")))
}
