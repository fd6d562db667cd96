//! A match's odds as one number varies.

use joute_lab::{Point, Sweep};
use serde_json::{Value, json};

use super::{Document, Grid, Reported, Section, charts, percent};
use crate::{Align, Lang, say};

const CELLS: f64 = 40.0;

fn value(hundredths: u32) -> Value {
    if hundredths.is_multiple_of(100) {
        json!(hundredths / 100)
    } else {
        json!(f64::from(hundredths) / 100.0)
    }
}

/// Left's wins from the left, then the draws, then right's wins.
fn bar(Point { chances, .. }: &Point) -> String {
    let [wins, unlost] = [chances.left, chances.left + chances.draw]
        .map(|share| (CELLS * share.min(1.0)).round() as usize);
    "█".repeat(wins) + &"▒".repeat(unlost - wins) + &"·".repeat(CELLS as usize - unlost)
}

/// Why the curve is flat, and what to vary instead.
pub fn idle_sweep(lang: Lang, sweep: &Sweep) -> Option<[String; 2]> {
    let idle = sweep.idle.as_ref()?;
    let reason = json!(idle.reason);
    let why = say!(lang, "lab-sweep-idle", reason = reason.as_str()?, knob = &sweep.knob);
    let advice = match &idle.instead[..] {
        [] => say!(lang, "lab-sweep-widen"),
        knobs => say!(lang, "lab-sweep-instead", knobs = knobs.join(", ")),
    };
    Some([why, advice])
}

impl Reported for Sweep {
    fn document(&self, lang: Lang) -> Document {
        let rows = self.points.iter().map(|point| {
            let Point { chances, .. } = point;
            let [left, right, draw] =
                [chances.left, chances.right, chances.draw].map(|share| percent(lang, share));
            let rounds = lang.decimal(format_args!("{:.1}", point.mean_rounds));
            [lang.decimal(value(point.value)), left, right, draw, rounds]
        });
        let (left, right) = (say!(lang, "side-left"), say!(lang, "side-right"));
        let grid = Grid::new(
            "rrrrr",
            [String::new(), left, right, say!(lang, "nobody-wins"), say!(lang, "lab-rounds")],
            rows,
        );
        let mut drawn = grid.clone();
        drawn.columns.insert(2, (String::new(), Align::Left));
        drawn.rows.iter_mut().zip(&self.points).for_each(|(row, point)| row.insert(2, bar(point)));

        let now = say!(lang, "lab-sweep-now", value = lang.decimal(value(self.current)));
        let even = match self.even_at() {
            Some(at) => say!(
                lang,
                "lab-sweep-even",
                value = lang.decimal(format_args!("{at:.*}", if at < 10.0 { 2 } else { 0 }))
            ),
            None => say!(lang, "lab-sweep-never-even"),
        };
        let remarks = match idle_sweep(lang, self) {
            Some([why, advice]) => vec![format!("{now} {why}"), advice],
            None => vec![format!("{now} {even}")],
        };
        let method = match self.points.iter().find_map(|point| point.sample) {
            Some((battles, _)) => say!(
                lang,
                "lab-sweep-simulated",
                battles = lang.grouped(battles),
                seed = self.seed.to_string()
            ),
            None => say!(lang, "lab-sweep-exact"),
        };
        let section = Section::new("sweep", say!(lang, "lab-sweep-title", knob = &self.knob));
        let section = Section {
            chart: Some(charts::sweep(lang, self)),
            drawing: Some(drawn.lines()),
            ..section
        };
        let sections = vec![section.saying(remarks).saying([method]).with(grid)];
        Document { lang, title: say!(lang, "lab-sweep"), sections }
    }

    fn json(&self) -> Value {
        json!({
            "vary": self.knob,
            "current": value(self.current),
            "even_at": self.even_at(),
            "idle": self.idle.as_ref().map(|idle| idle.reason),
            "instead": self.idle.as_ref().map_or(&[][..], |idle| &idle.instead),
            "seed": self.seed,
            "points": self.records(),
        })
    }

    fn records(&self) -> Vec<Value> {
        let point = |Point { value: at, chances, mean_rounds, sample }: &Point| {
            json!({
                "value": value(*at),
                "left": chances.left,
                "right": chances.right,
                "draw": chances.draw,
                "mean_rounds": mean_rounds,
                "method": if sample.is_some() { "simulated" } else { "exact" },
                "battles": sample.map(|(battles, _)| battles),
                "low": sample.map(|(_, [low, _])| low),
                "high": sample.map(|(_, [_, high])| high),
            })
        };
        self.points.iter().map(point).collect()
    }
}
