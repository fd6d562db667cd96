//! The lab's charts.

use joute_lab::{Balance, Band, Rate, Sweep};
use maud::{Markup, html};

use super::rates::{percent, round_percent, with_interval};
use crate::svg::{BLUE, GREEN, ORANGE, Scale, WIDTH, frame, label, margin, rule, short, tint};
use crate::{Lang, say};

/// A dot for each name's win rate, across the band; and a ring where it stood before, if it did.
pub(super) fn win_rates(lang: Lang, band: Band, rows: &[(&str, Rate, Option<Rate>)]) -> String {
    const ROW: f64 = 24.0;
    const TOP: f64 = 26.0;
    let rates = rows.iter().flat_map(|&(_, now, before)| before.into_iter().chain([now]));
    let ends = rates.flat_map(Rate::interval).chain([band.low, band.high]);
    let [low, high] =
        ends.fold([0.5; 2], |[low, high]: [f64; 2], end| [low.min(end), high.max(end)]);
    let left = margin(rows.iter().map(|row| row.0));
    let x = Scale {
        values: [(low - 0.02).max(0.0), (high + 0.02).min(1.0)],
        pixels: [left + 12.0, WIDTH - 84.0],
    };
    let bottom = TOP + ROW * rows.len() as f64;
    let legend = rows
        .iter()
        .any(|row| row.2.is_some())
        .then(|| format!("○ {} · ● {}", say!(lang, "lab-before"), say!(lang, "lab-after")));
    frame(
        &say!(lang, "lab-ranking"),
        [WIDTH, bottom + if legend.is_some() { ROW } else { 4.0 }],
        html! {
            rect x=(x.at(band.low)) y=(TOP) width=((x.at(band.high) - x.at(band.low)).round()) height=(bottom - TOP) fill=(GREEN) fill-opacity="0.18" {}
            @if let Some(legend) = &legend { (label(x.pixels[0], bottom + ROW / 2.0, "start", legend)) }
            @for tick in x.ticks(0.01) {
                (rule([x.at(tick), TOP, x.at(tick), bottom], if tick == 0.5 { 0.6 } else { 0.12 }))
                (label(x.at(tick), 12.0, "middle", &round_percent(lang, tick)))
            }
            @for (index, &(name, rate, before)) in rows.iter().enumerate() {
                @let (y, [from, to]) = (TOP + ROW * (index as f64 + 0.5), rate.interval().map(|end| x.at(end)));
                @let colour = match band.excess(rate.value()) { 0.0 => GREEN.to_owned(), ..0.0 => tint(ORANGE, 1.0), _ => tint(BLUE, 1.0) };
                g {
                    title { (say!(lang, "labelled", label = name, text = with_interval(lang, rate))) }
                    (rule([x.pixels[0], y, x.pixels[1], y], 0.08))
                    (label(left - 4.0, y, "end", &short(name)))
                    @if let Some(before) = before.map(|before| x.at(before.value())) {
                        (rule([before, y, x.at(rate.value()), y], 0.5))
                        circle cx=(before) cy=(y) r="4" fill="none" stroke="currentColor" {}
                    }
                    line x1=(from) y1=(y) x2=(to) y2=(y) stroke=(colour) stroke-width="3" {}
                    circle cx=(x.at(rate.value())) cy=(y) r="5" fill=(colour) {}
                    (label(WIDTH - 6.0, y, "end", &percent(lang, rate.value())))
                }
            }
        },
    )
}

/// A duel in three characters at most: the row's wins in %, or `=` if it mostly stalls.
pub(super) fn duel_sign([wins, draws]: [Rate; 2]) -> String {
    match wins.value() {
        _ if draws.value() > 0.5 => "=".to_owned(),
        sure @ (0.0 | 1.0) => (100.0 * sure).to_string(),
        share => (100.0 * share).round().clamp(1.0, 99.0).to_string(),
    }
}

/// The duel matrix as a heat map: blue where the row wins, orange where it loses.
pub(super) fn duels(lang: Lang, balance: &Balance) -> String {
    const CELL: f64 = 36.0;
    let names: Vec<_> =
        balance.duels.members.iter().map(|&member| &*balance.names[member]).collect();
    let left = margin(names.iter().copied());
    let (top, side) = ((0.75 * left).ceil() + 8.0, CELL * names.len() as f64);
    frame(
        &say!(lang, "lab-duels"),
        [left + side + top, top + side + 2.0],
        html! {
            @for (row, name) in names.iter().enumerate() {
                @let offset = CELL * (row as f64 + 0.5);
                (label(left - 6.0, top + offset, "end", &short(name)))
                g transform={ "translate(" (left + offset) " " (top - 8.0) ") rotate(-45)" } { (label(0.0, 0.0, "start", &short(name))) }
                @for (column, rival) in names.iter().enumerate() {
                    @if let Some(cell @ [wins, draws]) = balance.duels.cell(row, column) {
                        @let (x, y, edge) = (left + CELL * column as f64, top + CELL * row as f64, 2.0 * wins.value() - 1.0);
                        g fill="#111" {
                            title { (say!(lang, "lab-duel", name = *name, rival = *rival, wins = percent(lang, wins.value()), draws = percent(lang, draws.value()))) }
                            rect x=(x) y=(y) width=(CELL - 2.0) height=(CELL - 2.0) rx="3" fill=(tint(if edge > 0.0 { BLUE } else { ORANGE }, edge.abs())) {}
                            (label(x + CELL / 2.0 - 1.0, y + CELL / 2.0 - 1.0, "middle", &duel_sign(cell)))
                        }
                    }
                }
            }
        },
    )
}

/// Where most battles end. Longer ones are gathered in the last bar, which is orange.
pub(super) fn lengths(lang: Lang, balance: &Balance) -> String {
    const HEIGHT: f64 = 220.0;
    let last = longest_shown(balance);
    let step = last.div_ceil(40).max(1);
    let mut bars = vec![0.0; last / step + 2];
    for (rounds, count) in balance.lengths.entries() {
        bars[(rounds / step).min(last / step + 1)] += count as f64 / balance.battles() as f64;
    }
    let x =
        Scale { values: [-0.5, (bars.len() * step) as f64 - 0.5], pixels: [52.0, WIDTH - 10.0] };
    let y = Scale {
        values: [0.0, bars.iter().copied().fold(0.01, f64::max)],
        pixels: [HEIGHT - 44.0, 10.0],
    };
    frame(
        &say!(lang, "lab-lengths"),
        [WIDTH, HEIGHT],
        html! {
            (axes(lang, x, y, 1.0, &say!(lang, "lab-rounds")))
            @for (index, &share) in bars.iter().enumerate().filter(|(_, share)| **share > 0.0) {
                @let (first, is_tail) = (index * step, index + 1 == bars.len());
                @let span = match step { _ if is_tail => format!("≥ {first}"), 1 => first.to_string(), _ => format!("{first}–{}", first + step - 1) };
                rect x=(x.at(first as f64 - 0.5)) y=(y.at(share)) width=((x.at(step as f64 - 0.5) - x.pixels[0]).floor() - 1.0)
                    height={ (format!("{:.1}", y.pixels[0] - y.at(share))) } fill=(tint(if is_tail { ORANGE } else { BLUE }, 1.0)) {
                    title { (say!(lang, "labelled", label = &span, text = percent(lang, share))) }
                }
                @if is_tail { (label(x.pixels[1], (y.at(share) - 10.0).max(8.0), "end", &span)) }
            }
        },
    )
}

/// A few stalled battles must not squeeze all the others into one bar.
pub(super) fn longest_shown(balance: &Balance) -> usize {
    balance.rounds_within(0.995).min(5 * balance.rounds_within(0.5))
}

/// Shares up the left, and values along the bottom.
fn axes(lang: Lang, x: Scale, y: Scale, finest: f64, caption: &str) -> Markup {
    let ([left, right], bottom) = (x.pixels, y.pixels[0]);
    html! {
        @for tick in y.ticks(y.values[1] / 6.0) {
            (rule([left, y.at(tick), right, y.at(tick)], if tick == 0.0 { 0.6 } else { 0.12 }))
            (label(left - 6.0, y.at(tick), "end", &round_percent(lang, tick)))
        }
        @for tick in x.ticks(finest) { (label(x.at(tick), bottom + 12.0, "middle", &lang.decimal(tick))) }
        (label((left + right) / 2.0, bottom + 32.0, "middle", caption))
    }
}

/// Left's chance of winning as the knob turns, within its 95 % interval; and that of a draw.
pub(super) fn sweep(lang: Lang, sweep: &Sweep) -> String {
    const HEIGHT: f64 = 360.0;
    let points = &sweep.points;
    let value = |hundredths: u32| f64::from(hundredths) / 100.0;
    let x = Scale {
        values: [0, points.len() - 1].map(|end| value(points[end].value)),
        pixels: [52.0, WIDTH - 30.0],
    };
    let y = Scale { values: [0.0, 1.0], pixels: [HEIGHT - 44.0, 28.0] };
    let trace = |share: &dyn Fn(&joute_lab::Point) -> f64| -> Vec<String> {
        points
            .iter()
            .map(|point| format!("{},{}", x.at(value(point.value)), y.at(share(point))))
            .collect()
    };
    let [low, mut high] = [0, 1]
        .map(|end| trace(&|point| point.sample.map_or(point.chances.left, |(_, ends)| ends[end])));
    high.reverse();
    let (blue, orange, now) = (tint(BLUE, 1.0), tint(ORANGE, 1.0), value(sweep.current));
    let finest = if points.iter().all(|point| point.value % 100 == 0) { 1.0 } else { 0.01 };
    frame(
        &sweep.knob,
        [WIDTH, HEIGHT],
        html! {
            (axes(lang, x, y, finest, &sweep.knob))
            (rule([x.pixels[0], y.at(0.5), x.pixels[1], y.at(0.5)], 0.5))
            @if (x.values[0]..=x.values[1]).contains(&now) {
                g stroke-dasharray="4 4" { (rule([x.at(now), y.pixels[0], x.at(now), y.pixels[1]], 0.7)) }
            }
            polygon points=([low, high].concat().join(" ")) fill=(blue) fill-opacity="0.25" {}
            polyline points=(trace(&|point| point.chances.left).join(" ")) fill="none" stroke=(blue) stroke-width="2" {}
            (label(x.pixels[0], 10.0, "start", &format!("● {}", say!(lang, "left-wins"))))
            @if points.iter().any(|point| point.chances.draw > 0.001) {
                polyline points=(trace(&|point| point.chances.draw).join(" ")) fill="none" stroke=(orange) stroke-width="2" stroke-dasharray="6 3" {}
                (label(x.pixels[1], 10.0, "end", &format!("╍ {}", say!(lang, "nobody-wins"))))
            }
            @for point in points {
                circle cx=(x.at(value(point.value))) cy=(y.at(point.chances.left)) r="4" fill=(blue) {
                    title { (say!(lang, "labelled", label = lang.decimal(value(point.value)), text = percent(lang, point.chances.left))) }
                }
            }
        },
    )
}
