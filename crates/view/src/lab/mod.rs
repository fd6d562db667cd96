//! The lab's results, for terminals, pages and programs.
//!
//! Each result is [`Reported`]. Its [`Document`] is worded once, and then becomes lines or HTML.
//! HTML and SVG come as escaped text, with classes and presentation attributes but no inline style
//! and no script, so a page under a strict Content-Security-Policy only needs to serve [`STYLE`].

mod balance;
mod balance_json;
pub mod charts;
mod comparison;
mod document;
mod equip;
mod findings;
mod sweep;
mod tune;

pub use document::{Document, Grid, STYLE, Section};
pub use findings::{Worded, findings};
use joute_lab::{Band, Rate};
use serde_json::{Value, json};
pub use sweep::idle_sweep;

use crate::battle::gauge;
use crate::{Lang, Line, Tone, joined, say};

pub trait Reported {
    fn document(&self, lang: Lang) -> Document;

    fn json(&self) -> Value;

    /// Flat objects, all with the same keys.
    fn records(&self) -> Vec<Value>;

    /// The records under a header.
    fn csv(&self) -> Vec<Line> {
        let records = self.records();
        let rows = records.iter().filter_map(Value::as_object);
        let header = rows.clone().take(1).map(|row| row.keys().cloned().collect::<Vec<_>>());
        let rows = rows.map(|row| row.values().map(csv_cell).collect());
        header.chain(rows).map(|cells| cells.join(",").into()).collect()
    }
}

fn csv_cell(value: &Value) -> String {
    let Value::String(text) = value else {
        return if value.is_null() { String::new() } else { value.to_string() };
    };
    // A spreadsheet would run these as formulas.
    let guard = if text.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    if text.contains([',', ';', '"']) {
        format!("\"{guard}{}\"", text.replace('"', "\"\""))
    } else {
        format!("{guard}{text}")
    }
}

/// Work under way, `done` from 0 to 1.
pub fn progress(lang: Lang, done: f64) -> Line {
    let percent = (100.0 * done) as u64;
    let words = say!(lang, "lab-progress", percent = percent);
    Tone::Info.line(format!("{} {words}", gauge(percent, 100)))
}

/// To a tenth; only what is exactly none or all is shown as such.
fn percent(lang: Lang, share: f64) -> String {
    match share {
        0.0 | 1.0 => lang.percent(100.0 * share),
        ..0.0005 => format!("< {}", lang.percent(0.1)),
        0.9995.. => format!("> {}", lang.percent(99.9)),
        _ => lang.percent(format_args!("{:.1}", 100.0 * share)),
    }
}

/// A threshold, without needless zeros.
fn round_percent(lang: Lang, share: f64) -> String {
    lang.percent((10_000.0 * share).round() / 100.0)
}

fn interval(lang: Lang, [low, high]: [f64; 2]) -> String {
    let low = lang.decimal(format_args!("{:.1}", 100.0 * low));
    format!("{low}–{}", lang.percent(format_args!("{:.1}", 100.0 * high)))
}

fn with_interval(lang: Lang, rate: Rate) -> String {
    format!("{} ({})", percent(lang, rate.value()), interval(lang, rate.interval()))
}

/// A difference of shares, in points.
fn points(lang: Lang, shift: f64) -> String {
    lang.decimal(format_args!("{:+.1}", 100.0 * shift))
}

fn band(lang: Lang, Band { low, high }: Band) -> String {
    let low = lang.decimal((10_000.0 * low).round() / 100.0);
    format!("{low}–{}", round_percent(lang, high))
}

/// Which side of the band a rate is on, if it is outside.
fn verdict(lang: Lang, band: Band, rate: Rate) -> String {
    match band.excess(rate.value()) {
        0.0 => String::new(),
        ..0.0 => format!("▼ {}", say!(lang, "lab-below")),
        _ => format!("▲ {}", say!(lang, "lab-above")),
    }
}

fn rate_json(rate: Rate) -> Value {
    let [low, high] = rate.interval();
    json!({ "rate": rate.value(), "low": low, "high": high, "battles": rate.trials() })
}
