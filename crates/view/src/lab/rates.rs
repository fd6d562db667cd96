//! Shares, intervals and bands in words.

use joute_lab::{Band, Rate};

use crate::{Lang, say};

/// Shares are rounded to a tenth, and only what is exactly none or all is shown as such.
pub(crate) fn percent(lang: Lang, share: f64) -> String {
    match share {
        0.0 | 1.0 => lang.percent(100.0 * share),
        ..0.0005 => format!("< {}", lang.percent(0.1)),
        0.9995.. => format!("> {}", lang.percent(99.9)),
        _ => lang.percent(format_args!("{:.1}", 100.0 * share)),
    }
}

/// A threshold, without needless zeros.
pub(crate) fn round_percent(lang: Lang, share: f64) -> String {
    lang.percent((10_000.0 * share).round() / 100.0)
}

pub(crate) fn interval(lang: Lang, [low, high]: [f64; 2]) -> String {
    let low = lang.decimal(format_args!("{:.1}", 100.0 * low));
    format!("{low}–{}", lang.percent(format_args!("{:.1}", 100.0 * high)))
}

pub(crate) fn with_interval(lang: Lang, rate: Rate) -> String {
    format!("{} ({})", percent(lang, rate.value()), interval(lang, rate.interval()))
}

/// A difference of shares, in points.
pub(crate) fn points(lang: Lang, shift: f64) -> String {
    lang.decimal(format_args!("{:+.1}", 100.0 * shift))
}

pub(crate) fn band(lang: Lang, Band { low, high }: Band) -> String {
    let low = lang.decimal((10_000.0 * low).round() / 100.0);
    format!("{low}–{}", round_percent(lang, high))
}

/// Which side of the band a rate is on, if it is outside.
pub(crate) fn verdict(lang: Lang, band: Band, rate: Rate) -> String {
    match band.excess(rate.value()) {
        0.0 => String::new(),
        ..0.0 => format!("▼ {}", say!(lang, "lab-below")),
        _ => format!("▲ {}", say!(lang, "lab-above")),
    }
}

/// A message picks its variant by the word that stands for the value in JSON.
pub(crate) fn word_of(value: impl serde::Serialize) -> String {
    serde_json::to_value(value)
        .ok()
        .and_then(|word| Some(word.as_str()?.to_owned()))
        .unwrap_or_default()
}
