//! The odds of a battle, and the results of a simulation.

use joute_app::odds::Odds;
use joute_app::simulate::{Detail, Sample, Simulation};
use joute_engine::{Likelihood, Outcome, Seat, Side};

use crate::battle::{Stage, gauge};
use crate::chart::{chart, likelihood, share};
use crate::{Align, Document, Lang, Line, Shown, Table, Tone, say};

const CHART_ROWS: usize = 8;

fn outcome_name(lang: Lang, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(Side::Left) => say!(lang, "left-wins"),
        Outcome::Win(Side::Right) => say!(lang, "right-wins"),
        Outcome::Draw => say!(lang, "nobody-wins"),
    }
}

/// `weights` go by the number of rounds.
fn lengths<'a>(lang: Lang, mean: f64, weights: impl Iterator<Item = (usize, f64)>) -> Document<'a> {
    let title = say!(lang, "length-title", mean = lang.decimal(format_args!("{mean:.2}")));
    let bars =
        chart(lang, &Vec::from_iter(weights), CHART_ROWS, |rounds| (rounds as u64, rounds as u64));
    Document::default().heading(title).table(bars, 2)
}

/// Who wins, and when. `if_simulated` is the title of odds that are not exact.
pub(crate) fn summary<'a>(lang: Lang, odds: &Odds, if_simulated: String) -> Document<'a> {
    let wins = match &odds.sample {
        Some(sample) => Document::default().heading(if_simulated).then(wins(lang, sample)),
        None => {
            let mut table = Table::new([Align::Left, Align::Right]);
            for outcome in Outcome::ALL {
                table.row([
                    outcome_name(lang, outcome),
                    likelihood(lang, odds.likelihoods[outcome]),
                ]);
            }
            Document::default().heading(say!(lang, "odds-exact")).table(table, 2)
        }
    };
    wins.then(lengths(
        lang,
        odds.mean_rounds,
        odds.lengths.iter().map(|length| (length.rounds, length.chance)),
    ))
}

impl Shown for Odds {
    fn document(&self, lang: Lang) -> Document<'_> {
        let teams = Stage::of(lang, &self.cast.names).teams(self.cast.players);
        let document = Document::default().saying(teams).then(summary(
            lang,
            self,
            say!(lang, "odds-simulated"),
        ));
        let Some(winner_hp) = &self.winner_hp else { return document };
        Side::BOTH.into_iter().fold(document, |document, side| {
            let Some(width) = winner_hp[side].first().map(|band| band.up_to - band.above) else {
                return document;
            };
            let bands: Vec<_> = winner_hp[side]
                .iter()
                .map(|band| ((band.above / width) as usize, band.chance))
                .collect();
            let title = if side == Side::Left {
                say!(lang, "health-title-left")
            } else {
                say!(lang, "health-title-right")
            };
            let bars = chart(lang, &bands, CHART_ROWS, |band| {
                (band as u64 * width + 1, (band as u64 + 1) * width)
            });
            document.heading(title).table(bars, 2)
        })
    }
}

fn wins<'a>(lang: Lang, sample: &Sample) -> Document<'a> {
    let mut table = Table::new([Align::Left, Align::Right, Align::Right]);
    table.header([
        String::new(),
        say!(lang, "column-battles"),
        String::new(),
        say!(lang, "column-interval"),
    ]);
    for outcome in Outcome::ALL {
        let (count, [low, high]) = (sample.wins[outcome], sample.intervals[outcome]);
        // What was never seen may still happen: only its interval speaks for it.
        let seen = Some(count).filter(|&count| count > 0 && count < sample.battles);
        let seen = seen
            .map(|count| likelihood(lang, Likelihood::About(count as f64 / sample.battles as f64)));
        let interval = match (low, high) {
            (0.0, _) => format!("< {}", share(lang, high)),
            (_, 1.0) => format!("> {}", share(lang, low)),
            _ => format!("{} – {}", share(lang, low), share(lang, high)),
        };
        table.row([
            outcome_name(lang, outcome),
            lang.grouped(count),
            seen.unwrap_or_default(),
            interval,
        ]);
    }
    let [start, end] = sample.range;
    let played = say!(
        lang,
        "battles-played",
        count = lang.grouped(sample.battles),
        range = format!("{start}..{end}")
    );
    let seed = say!(lang, "seed", seed = sample.seed.to_string());
    let cut_short = sample.interrupted.then(|| Tone::Warning.line(say!(lang, "run-interrupted")));
    Document::default()
        .table(table, 2)
        .saying([played, seed].map(|text| Tone::Info.line(text)))
        .saying(cut_short)
}

impl Shown for Simulation {
    fn document(&self, lang: Lang) -> Document<'_> {
        let stage = Stage::of(lang, &self.cast.names);
        let shares = self
            .lengths
            .iter()
            .map(|count| (count.rounds, count.battles as f64 / self.sample.battles as f64));
        let document = Document::default().saying(stage.teams(self.cast.players)).gap();
        let document =
            document.then(wins(lang, &self.sample)).then(lengths(lang, self.mean_rounds, shares));
        if self.detail.is_empty() {
            return document;
        }
        document.heading(say!(lang, "figures-title")).table(figures(&stage, &self.detail), 2)
    }
}

fn figures(stage: &Stage, detail: &[Detail]) -> Table {
    let lang = stage.lang;
    let titles = [
        say!(lang, "column-dealt"),
        say!(lang, "column-taken"),
        say!(lang, "column-healing"),
        say!(lang, "column-reactions"),
        say!(lang, "column-ultimates"),
    ];
    // A game without heals or reactions gets no column for them.
    let is_shown =
        |&column: &usize| column < 2 || detail.iter().any(|own| own.mean.amounts()[column] > 0.0);
    let columns = || (0..titles.len()).filter(is_shown);
    let mut table = Table::new([Align::Left, Align::Left].into_iter().chain([Align::Right; 6]));
    let shown = columns().map(|column| titles[column].clone());
    table.header(
        [String::new(), String::new()]
            .into_iter()
            .chain(shown)
            .chain([say!(lang, "column-survival")]),
    );
    for (seat, Detail { who, mean, .. }) in detail.iter().enumerate() {
        let names = [stage.side(who.side), stage.label(Seat::new(seat)).to_owned()];
        let means =
            columns().map(|column| lang.decimal(format_args!("{:.2}", mean.amounts()[column])));
        table.row(names.into_iter().chain(means).chain([share(lang, mean.survivals)]));
    }
    table
}

/// Long work under way, `done` from 0 to 1.
pub fn progress(lang: Lang, done: f64) -> Line {
    let percent = (100.0 * done) as u64;
    Tone::Info.line(format!(
        "{} {}",
        gauge(percent, 100),
        say!(lang, "progress", percent = percent)
    ))
}
