//! The changes that tuning proposes, and what they come to.

use joute_app::lab::tune::TuneReport;
use joute_lab::{Change, Field, Tuning};

use super::charts;
use super::rates::{band, percent, round_percent, verdict};
use crate::section::Section;
use crate::{Document, Lang, Shown, Table, say};

impl Shown for TuneReport {
    fn document(&self, lang: Lang) -> Document<'_> {
        let tuning = &self.tuning;
        let mut sections =
            Vec::from_iter((!tuning.changes.is_empty()).then(|| changes(lang, tuning)));
        sections.extend([win_rates(lang, tuning), conclusion(lang, tuning)]);
        let document = Document::default()
            .titled(lang, say!(lang, "lab-tuning"), &self.subject)
            .sections(lang, sections);
        self.file
            .iter()
            .fold(document, |document, file| document.aside(say!(lang, "saved", file = file)))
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
                change.field_name.clone(),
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
    Section::new("changes", say!(lang, "lab-changes")).with(Table::titled("llrrrl", titles, rows))
}

fn win_rates(lang: Lang, tuning: &Tuning) -> Section {
    let Tuning { names, before, after, study, .. } = tuning;
    let mut order: Vec<usize> = (0..names.len()).collect();
    order.sort_by(|&one, &other| before[other].value().total_cmp(&before[one].value()));
    let rows = order.iter().map(|&at| {
        let [old, new] = [before[at], after[at]].map(|rate| percent(lang, rate.value()));
        [names[at].clone(), old, new, verdict(lang, study.band, after[at])]
    });
    let table = Table::titled(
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
        precision = round_percent(lang, study.precision),
        seed = study.seed.to_string(),
        check = tuning.check_seed.to_string(),
    );
    let chart = Some(charts::win_rates(lang, study.band, &dots));
    Section { chart, ..Section::new("win-rates", say!(lang, "lab-win-rates")) }
        .saying([about])
        .with(table)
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
