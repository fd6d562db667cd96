//! A match's odds as one number varies.

use joute_app::lab::sweep::{Hundredths, SweepReport};
use joute_engine::Side;
use joute_lab::{Point, Sweep};

use super::charts;
use super::rates::{percent, word_of};
use crate::section::Section;
use crate::{Document, Lang, Shown, Stage, Table, say};

const CELLS: f64 = 40.0;

/// Left's wins from the left, then the draws, then right's wins.
fn bar(Point { chances, .. }: &Point) -> String {
    let [wins, unlost] = [chances.left, chances.left + chances.draw]
        .map(|share| (CELLS * share.min(1.0)).round() as usize);
    "█".repeat(wins) + &"▒".repeat(unlost - wins) + &"·".repeat(CELLS as usize - unlost)
}

/// Why the curve is flat, and what to vary instead.
fn idle_sweep(lang: Lang, sweep: &Sweep) -> Option<[String; 2]> {
    let idle = sweep.idle.as_ref()?;
    let why = say!(lang, "lab-sweep-idle", reason = word_of(idle.reason), knob = &sweep.knob);
    let advice = match &idle.instead[..] {
        [] => say!(lang, "lab-sweep-widen"),
        knobs => say!(lang, "lab-sweep-instead", knobs = knobs.join(", ")),
    };
    Some([why, advice])
}

impl Shown for SweepReport {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (sweep, value) = (&self.sweep, |hundredths| Hundredths(hundredths).number());
        let rows = sweep.points.iter().map(|point| {
            let Point { chances, .. } = point;
            let [left, right, draw] =
                [chances.left, chances.right, chances.draw].map(|share| percent(lang, share));
            let rounds = lang.decimal(format_args!("{:.1}", point.mean_rounds));
            [lang.decimal(value(point.value)), left, right, draw, rounds]
        });
        let (left, right) = (say!(lang, "side-left"), say!(lang, "side-right"));
        let table = Table::titled(
            "rrrrr",
            [String::new(), left, right, say!(lang, "nobody-wins"), say!(lang, "lab-rounds")],
            rows,
        );
        let drawn = table.clone().with_column(2, sweep.points.iter().map(bar));

        let now = say!(lang, "lab-sweep-now", value = lang.decimal(value(sweep.current)));
        let even = match sweep.even_at() {
            Some(at) => say!(
                lang,
                "lab-sweep-even",
                value = lang.decimal(format_args!("{at:.*}", if at < 10.0 { 2 } else { 0 }))
            ),
            None => say!(lang, "lab-sweep-never-even"),
        };
        let remarks = match idle_sweep(lang, sweep) {
            Some([why, advice]) => vec![format!("{now} {why}"), advice],
            None => vec![format!("{now} {even}")],
        };
        let method = match sweep.points.iter().find_map(|point| point.sample) {
            Some((battles, _)) => say!(
                lang,
                "lab-sweep-simulated",
                battles = lang.grouped(battles),
                seed = sweep.seed.to_string()
            ),
            None => say!(lang, "lab-sweep-exact"),
        };
        let section = Section::new("sweep", say!(lang, "lab-sweep-title", knob = &sweep.knob));
        let section = Section {
            chart: Some(charts::sweep(lang, sweep)),
            drawing: Some(drawn.indented_lines(2)),
            ..section
        };
        let sections = vec![section.saying(remarks).saying([method]).with(table)];
        let names = &self.cast.names;
        let team = |side| Vec::from_iter(names.seats(side).map(|seat| &*names[seat])).join(",");
        let subject = Side::BOTH.map(team).join(" / ");
        let teams = Stage::of(lang, &self.cast.names).teams(self.cast.players);
        let caveats = idle_sweep(lang, sweep).into_iter().flatten();
        Document::default()
            .caveats(caveats)
            .titled(lang, say!(lang, "lab-sweep"), &subject)
            .saying(teams)
            .sections(lang, sections)
    }
}
