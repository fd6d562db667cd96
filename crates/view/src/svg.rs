//! What charts are drawn with. Text and axes take the page's colour, so they suit light and dark alike.

use maud::{Markup, html};

use crate::Line;

pub(crate) const WIDTH: f64 = 760.0;
pub(crate) const BLUE: [f64; 3] = [74.0, 144.0, 217.0];
pub(crate) const ORANGE: [f64; 3] = [232.0, 133.0, 50.0];
pub(crate) const GREEN: &str = "#3a9d5d";
/// The mean width of a character, to make room for names.
const GLYPH: f64 = 7.6;
const LONGEST_NAME: usize = 24;

/// From values to coordinates.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub(crate) values: [f64; 2],
    pub(crate) pixels: [f64; 2],
}

impl Scale {
    pub(crate) fn at(self, value: f64) -> f64 {
        let Self { values: [from, to], pixels: [start, end] } = self;
        (10.0 * (start + (value - from) / (to - from) * (end - start))).round() / 10.0
    }

    /// Round values, ten at most, and no closer than `finest`.
    pub(crate) fn ticks(self, finest: f64) -> impl Iterator<Item = f64> {
        let [from, to] = self.values;
        let steps =
            (-4..).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps
            .into_iter()
            .find(|step| 10.0 * step >= to - from && *step >= finest)
            .unwrap_or(1.0);
        let (first, last) = ((from / step - 1e-9).ceil() as i64, (to / step + 1e-9).floor() as i64);
        (first..=last).map(move |index| (index as f64 * step * 1e4).round() / 1e4)
    }
}

pub(crate) fn frame(label: &str, [width, height]: [f64; 2], body: Markup) -> String {
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" role="img" aria-label=(label) width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } font-size="13" fill="currentColor" { (body) }
    };
    svg.into_string()
}

/// White at 0, the colour itself at 1.
pub(crate) fn tint(colour: [f64; 3], strength: f64) -> String {
    let [red, green, blue] = colour.map(|full| (247.0 + (full - 247.0) * strength).round() as u8);
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub(crate) fn short(name: &str) -> String {
    Line::from(name).fitted(LONGEST_NAME).to_string().trim_end().to_owned()
}

pub(crate) fn margin<'n>(names: impl Iterator<Item = &'n str>) -> f64 {
    (names.map(|name| Line::from(short(name)).width()).max().unwrap_or(0) as f64 * GLYPH).ceil()
        + 14.0
}

pub(crate) fn rule([x1, y1, x2, y2]: [f64; 4], opacity: f64) -> Markup {
    html! { line x1=(x1) y1=(y1) x2=(x2) y2=(y2) stroke="currentColor" stroke-opacity=(opacity) {} }
}

pub(crate) fn label(x: f64, y: f64, anchor: &str, text: &str) -> Markup {
    html! { text x=(x) y=(y) text-anchor=(anchor) dominant-baseline="central" { (text) } }
}
