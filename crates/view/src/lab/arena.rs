//! How the built-in opponents fare against each other.

use std::time::Duration;

use joute_app::lab::arena::{Ladder, Rung};

use crate::chart::share;
use crate::{Document, Lang, Shown, Table, Tone, say};

impl Shown for Ladder {
    fn document(&self, lang: Lang) -> Document<'_> {
        let titles = [
            say!(lang, "ladder-level"),
            say!(lang, "ladder-against"),
            say!(lang, "ladder-wins"),
            say!(lang, "ladder-interval"),
            say!(lang, "ladder-draws"),
            say!(lang, "ladder-battles"),
            say!(lang, "ladder-time"),
        ];
        let row = |rung: &Rung| {
            let [low, high] = rung.interval.map(|bound| format!("{:.1}", 100.0 * bound));
            [
                rung.level.id().to_owned(),
                rung.against.id().to_owned(),
                share(lang, rung.wins as f64 / rung.battles.max(1) as f64),
                lang.percent(format_args!("{low}–{high}")),
                lang.grouped(rung.draws),
                lang.grouped(rung.battles),
                lang.decimal(format_args!(
                    "{:.1?}",
                    Duration::from_secs_f64(rung.seconds_per_move)
                )),
            ]
        };
        let about = [
            say!(lang, "ladder-heading", size = self.team_size),
            say!(lang, "seed", seed = self.seed.to_string()),
        ];
        let table = Table::titled("llrrrrr", titles, self.ladder.iter().map(row));
        Document::default().saying(about.map(|text| Tone::Info.line(text))).gap().table(table, 0)
    }
}
