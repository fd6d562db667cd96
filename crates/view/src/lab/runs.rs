//! How the computer fares in the gauntlet.

use joute_app::lab::runs::{Presence, SimulatedRuns};

use crate::chart::share;
use crate::{Document, Lang, Shown, Table, Tone, say};

/// The JSON has them all.
const LISTED: usize = 5;
/// Fewer wins rank nobody.
const LEAST_WINS: u64 = 20;

impl Shown for SimulatedRuns {
    fn document(&self, lang: Lang) -> Document<'_> {
        let [low, high] = self.interval.map(|bound| format!("{:.1}", 100.0 * bound));
        let losses: Vec<_> = (1_u32..)
            .zip(&self.losses)
            .map(|(act, &count)| say!(lang, "runs-lost-in", count = count, act = act))
            .collect();
        let about = [
            say!(lang, "runs-heading", runs = self.runs, level = self.level, player = self.player),
            say!(lang, "seed", seed = self.seed.to_string()),
        ];
        let results = [
            say!(
                lang,
                "runs-won",
                share = share(lang, self.wins as f64 / self.runs as f64),
                interval = lang.percent(format_args!("{low}–{high}"))
            ),
            say!(lang, "runs-lost", counts = losses.join(", ")),
        ];
        let row =
            |own: &Presence| [own.name.clone(), share(lang, own.wins as f64 / self.wins as f64)];
        let lists = [
            (say!(lang, "runs-fighter"), &self.fighters),
            (say!(lang, "runs-artefact"), &self.artefacts),
        ];
        let head = Document::default()
            .saying(about.map(|text| Tone::Info.line(text)))
            .gap()
            .saying(results);
        if self.wins < LEAST_WINS {
            return head.saying([Tone::Info.line(say!(lang, "runs-too-few", least = LEAST_WINS))]);
        }
        lists.into_iter().filter(|(_, all)| all.iter().any(|own| own.wins > 0)).fold(
            head,
            |document, (title, all)| {
                let titles = [title, say!(lang, "runs-share")];
                document
                    .gap()
                    .table(Table::titled("lr", titles, all.iter().take(LISTED).map(row)), 0)
            },
        )
    }
}
