//! The changes that tuning proposes, and what they come to.

use joute_app::lab::tune::TuneReport;
use joute_lab::{Change, Field, Obstacle, Overtaking, Tuning};

use super::charts;
use super::rates::{band, percent, round_percent, verdict};
use super::settings::{self, MOST_NAMED};
use crate::section::Section;
use crate::{Document, Lang, Shown, Table, say};

impl Shown for TuneReport {
    fn document(&self, lang: Lang) -> Document<'_> {
        let tuning = &self.tuning;
        let mut sections =
            Vec::from_iter((!tuning.changes.is_empty()).then(|| changes(lang, tuning)));
        sections.push(win_rates(lang, tuning));
        sections.extend(settings::section(lang, &tuning.after, &tuning.names));
        sections.push(conclusion(lang, tuning));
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
    let (Tuning { names, study, .. }, before, after) =
        (tuning, &tuning.before[0], &tuning.after[0].win_rates);
    let order = joute_lab::ranking(before);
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
        size = tuning.after[0].team_size,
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
    let is_at_bound = tuning.obstacles.iter().any(|(_, own, _)| *own == Obstacle::MaxChange);
    let advice = match () {
        () if outside.is_empty() => None,
        () if tuning.is_bounded && is_at_bound => Some(say!(lang, "lab-not-tuned-bound")),
        () if tuning.turns_skills => Some(say!(lang, "lab-not-tuned-advice")),
        () => Some(say!(lang, "lab-not-tuned-knobs")),
    };
    // The settings that were asked for have their obstacles, if they fail.
    let second =
        [&tuning.after[0]].into_iter().chain(tuning.after.last().filter(|own| !own.is_asked));
    let verdicts = settings::verdicts(lang, &Vec::from_iter(second.cloned()), &tuning.names);
    let both = (!verdicts.is_empty())
        .then(|| say!(lang, "lab-tune-for-both", ai = tuning.study.level.id()));
    let roles = tuning.overtakings.iter().take(MOST_NAMED).map(|own| overtaking(lang, tuning, own));
    let keep = (!tuning.overtakings.is_empty())
        .then(|| say!(lang, "lab-keep-ranks", count = tuning.overtakings.len()));
    Section::new("conclusion", title)
        .saying(tuning.obstacles.iter().map(|own| obstacle(lang, tuning, own)))
        .saying(advice)
        .saying(verdicts)
        .saying(both)
        .saying(roles)
        .saying(keep)
}

fn overtaking(lang: Lang, tuning: &Tuning, own: &Overtaking) -> String {
    let [name, other] = own.fighters.map(|at| &tuning.names[at]);
    let [mine, theirs] = [0, 1].map(|at| match (own.before[at], own.after[at]) {
        (before, after) if before == after => before.to_string(),
        (before, after) => format!("{before} → {after}"),
    });
    say!(
        lang,
        "lab-overtakes",
        name = name,
        other = other,
        field = &own.field_name,
        mine = mine,
        theirs = theirs
    )
}

fn obstacle(
    lang: Lang,
    tuning: &Tuning,
    (fighter, obstacle, field): &(usize, Obstacle, String),
) -> String {
    let name = &tuning.names[*fighter];
    match obstacle {
        Obstacle::Locked => say!(lang, "obstacle-locked", name = name),
        Obstacle::MaxChange => say!(lang, "obstacle-max-change", name = name),
        Obstacle::Unknown => say!(lang, "obstacle-unknown", name = name),
        Obstacle::Rank(_, other) => {
            say!(lang, "obstacle-rank", name = name, field = field, other = &tuning.names[*other])
        }
        Obstacle::Settings(places) => {
            let [best, worst] = places.map(|at| {
                let own = &tuning.after[at];
                format!(
                    "{} ({})",
                    percent(lang, own.win_rates[*fighter].value()),
                    settings::setting(lang, own)
                )
            });
            say!(lang, "obstacle-settings", name = name, best = best, worst = worst)
        }
        Obstacle::Threshold(_, ends) => {
            let [[low, below], [high, above]] =
                ends.map(|(value, rate)| [value.to_string(), percent(lang, rate.value())]);
            say!(
                lang,
                "obstacle-threshold",
                name = name,
                field = field,
                low = low,
                high = high,
                below = below,
                above = above
            )
        }
    }
}
