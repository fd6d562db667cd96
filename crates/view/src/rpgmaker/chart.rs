//! A game's curve as a chart: for each troop, a bar for each player from its even level to its safe one.

use joute_app::rpgmaker::curve::{GameCurve, PlayerLevels, TroopLevels};
use joute_lab::rpgmaker::PLAYERS;
use maud::{Markup, html};

use super::curve::{levels as worded, name};
use super::player;
use crate::svg::{BLUE, GREEN, ORANGE, Scale, WIDTH, frame, label, margin, rule, short, tint};
use crate::{Lang, say};

const ROW: f64 = 30.0;
const TOP: f64 = 52.0;

/// Each player has a shape as well as a colour.
fn mark(place: usize, x: f64, y: f64) -> Markup {
    html! { @match place {
        0 => rect x=(x - 3.5) y=(y - 3.5) width="7" height="7" {},
        1 => circle cx=(x) cy=(y) r="4" {},
        _ => path d=(format!("M{x} {}l5 8h-10z", y - 4.5)) {},
    } }
}

/// The star outlives the shortening of a name.
fn starred(own: &TroopLevels, name: &str) -> String {
    let short = short(name);
    if own.not_simulated.is_empty() || short.ends_with('*') { short } else { short + "*" }
}

pub(super) fn levels(lang: Lang, curve: &GameCurve) -> String {
    let names: Vec<_> = curve.troops.iter().map(name).collect();
    let reached = curve
        .troops
        .iter()
        .flat_map(|own| &own.players)
        .filter_map(|it| it.level_90.or(it.level_50));
    let left = margin(names.iter().map(String::as_str));
    let x = Scale {
        values: [0.0, f64::from(reached.max().unwrap_or(1) + 1)],
        pixels: [left + 8.0, WIDTH - 30.0],
    };
    let (bottom, colours) =
        (TOP + ROW * names.len() as f64, [tint(ORANGE, 1.0), tint(BLUE, 1.0), GREEN.to_owned()]);
    let bar = |place: usize, own: &PlayerLevels, y: f64| {
        let [from, to] =
            [own.level_50, own.level_90].map(|level| level.map(|level| x.at(level.into())));
        html! { g fill=(colours[place]) {
            title { (say!(lang, "labelled", label = player(lang, own.player), text = worded(own))) }
            @if let Some(from) = from {
                line x1=(from) y1=(y) x2=(to.unwrap_or(x.pixels[1])) y2=(y) stroke=(colours[place]) stroke-width="3" {}
            }
            @if let Some(to) = to { (mark(place, to, y)) } @else { (label(WIDTH - 14.0, y, "middle", "×")) }
        } }
    };
    let body = html! {
        @for (place, ai) in PLAYERS.into_iter().enumerate() {
            @let start = left + 12.0 + 170.0 * place as f64;
            g fill=(colours[place]) { (mark(place, start, 12.0)) }
            (label(start + 10.0, 12.0, "start", &player(lang, ai)))
        }
        @for tick in x.ticks(1.0).filter(|tick| *tick > 0.0) {
            (rule([x.at(tick), TOP, x.at(tick), bottom], 0.12))
            @for y in [TOP - 12.0, bottom + 12.0] { (label(x.at(tick), y, "middle", &tick.to_string())) }
        }
        @for (row, (own, name)) in curve.troops.iter().zip(&names).enumerate() {
            @let top = TOP + ROW * row as f64;
            (rule([4.0, top, WIDTH, top], 0.08))
            (label(left - 4.0, top + ROW / 2.0, "end", &starred(own, name)))
            @for (place, levels) in own.players.iter().enumerate() { (bar(place, levels, top + 7.0 + 8.0 * place as f64)) }
        }
    };
    frame(&say!(lang, "maker-levels"), [WIDTH, bottom + 24.0], body)
}
