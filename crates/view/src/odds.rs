//! The odds of a battle, and the results of a simulation.

use std::ops::Range;

use joute_engine::{
    Figures, Histogram, Likelihood, Measured, Odds, Outcome, PerOutcome, PerSide, Seat, Side, Tally,
};
use serde_json::{Value, json};

use crate::chart::{chart, likelihood, share};
use crate::{Align, Lang, Line, Stage, Table, Tone, say};

const CHART_ROWS: usize = 8;

/// Odds, and the battles that they were estimated from if they are not exact.
pub struct Answer {
    pub odds: Odds,
    pub sample: Option<Sample>,
}

/// The battles of one run.
pub struct Sample {
    pub tally: Tally,
    pub seed: u64,
    /// The number of the first battle; the others follow it.
    pub first: u64,
    pub was_interrupted: bool,
}

fn outcome_name(lang: Lang, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(Side::Left) => say!(lang, "left-wins"),
        Outcome::Win(Side::Right) => say!(lang, "right-wins"),
        Outcome::Draw => say!(lang, "nobody-wins"),
    }
}

fn lengths(lang: Lang, odds: &Odds) -> Vec<Line> {
    let title =
        say!(lang, "length-title", mean = lang.decimal(format_args!("{:.2}", odds.mean_rounds())));
    let bars = chart(lang, &odds.lengths.entries().collect::<Vec<_>>(), CHART_ROWS, |rounds| {
        (rounds as u64, rounds as u64)
    });
    [vec![Line::default(), Tone::Strong.line(title)], bars].concat()
}

impl Answer {
    /// Who wins, and when. `if_simulated` is the title of odds that are not exact.
    pub(crate) fn summary(&self, lang: Lang, if_simulated: String) -> Vec<Line> {
        let odds = &self.odds;
        let mut lines = vec![Line::default()];
        match &self.sample {
            Some(sample) => {
                lines.push(Tone::Strong.line(if_simulated));
                lines.extend(sample.wins(lang));
            }
            None => {
                let mut table = Table::new([Align::Left, Align::Right]);
                for outcome in Outcome::ALL {
                    table.row([
                        format!("  {}", outcome_name(lang, outcome)),
                        likelihood(lang, odds.likelihood(outcome)),
                    ]);
                }
                lines.push(Tone::Strong.line(say!(lang, "odds-exact")));
                lines.extend(table.lines());
            }
        }
        lines.extend(lengths(lang, odds));
        lines
    }

    pub fn lines(&self, lang: Lang) -> Vec<Line> {
        let (odds, mut lines) = (&self.odds, self.summary(lang, say!(lang, "odds-simulated")));
        for side in Side::BOTH.into_iter().filter(|&side| odds.outcomes[Outcome::Win(side)] > 0.0) {
            let (width, bands) =
                (odds.bands[side].width, odds.health_left[side].entries().collect::<Vec<_>>());
            let title = if side == Side::Left {
                say!(lang, "health-title-left")
            } else {
                say!(lang, "health-title-right")
            };
            lines.extend([Line::default(), Tone::Strong.line(title)]);
            lines.extend(chart(lang, &bands, CHART_ROWS, |band| {
                (band as u64 * width + 1, (band as u64 + 1) * width)
            }));
        }
        lines
    }

    pub fn json(&self) -> Value {
        let odds = &self.odds;
        let chance = |outcome| {
            if self.sample.is_some() {
                odds.outcomes[outcome]
            } else {
                odds.likelihood(outcome).value()
            }
        };
        let PerOutcome { left, right, draw } = PerOutcome::from_fn(chance);
        let method = if self.sample.is_some() { "simulated" } else { "exact" };
        let mut document = json!({ "method": method, "left": left, "right": right, "draw": draw, "mean_rounds": odds.mean_rounds() });
        match &self.sample {
            Some(sample) => sample.describe(&mut document),
            None => document["unresolved"] = json!(odds.unresolved),
        }
        document["lengths"] = by_rounds(&odds.lengths, "chance");
        document["winner_hp"] = json!(PerSide::from_fn(|side| {
            let width = odds.bands[side].width;
            let band = |(band, chance)| json!({ "above": band as u64 * width, "up_to": (band as u64 + 1) * width, "chance": chance });
            odds.health_left[side].entries().map(band).collect::<Value>()
        }));
        document
    }
}

fn by_rounds<W>(lengths: &Histogram<W>, key: &str) -> Value
where
    W: Copy + Default + PartialEq + std::ops::AddAssign + Into<Value>,
{
    lengths
        .entries()
        .map(|(rounds, weight)| json!({ "rounds": rounds, key: weight.into() }))
        .collect()
}

impl Sample {
    fn numbers(&self) -> Range<u64> {
        self.first..self.first + self.tally.battles()
    }

    fn wins(&self, lang: Lang) -> Vec<Line> {
        let tally = &self.tally;
        let mut table = Table::new([Align::Left, Align::Right, Align::Right]);
        table.header([
            String::new(),
            say!(lang, "column-battles"),
            String::new(),
            say!(lang, "column-interval"),
        ]);
        for outcome in Outcome::ALL {
            let (count, [low, high]) = (tally.wins[outcome], tally.interval(outcome));
            // What was never seen may still happen: only its interval speaks for it.
            let seen = Some(count).filter(|&count| count > 0 && count < tally.battles());
            let seen = seen.map_or(String::new(), |count| {
                likelihood(lang, Likelihood::About(tally.share(count)))
            });
            let interval = match (low, high) {
                (0.0, _) => format!("< {}", share(lang, high)),
                (_, 1.0) => format!("> {}", share(lang, low)),
                _ => format!("{} – {}", share(lang, low), share(lang, high)),
            };
            table.row([
                format!("  {}", outcome_name(lang, outcome)),
                lang.grouped(count),
                seen,
                interval,
            ]);
        }
        let Range { start, end } = self.numbers();
        let summary = say!(
            lang,
            "battles-played",
            count = lang.grouped(end - start),
            range = format!("{start}..{end}")
        );
        let seed = say!(lang, "seed", seed = self.seed.to_string());
        let cut_short =
            self.was_interrupted.then(|| Tone::Warning.line(say!(lang, "run-interrupted")));
        table
            .lines()
            .into_iter()
            .chain([summary, seed].map(|text| Tone::Info.line(text)))
            .chain(cut_short)
            .collect()
    }

    fn describe(&self, document: &mut Value) {
        document["battles"] = json!(self.tally.battles());
        document["intervals"] = json!(PerOutcome::from_fn(|outcome| self.tally.interval(outcome)));
        document["seed"] = json!(self.seed);
        document["range"] = json!([self.numbers().start, self.numbers().end]);
        document["interrupted"] = json!(self.was_interrupted);
    }

    pub fn lines<G: Measured>(&self, game: &G, stage: &Stage) -> Vec<Line> {
        let lang = stage.lang;
        let mut lines =
            [vec![Line::default()], self.wins(lang), lengths(lang, &self.tally.as_odds(game))]
                .concat();
        if self.tally.figures.is_empty() {
            return lines;
        }
        let titles = [
            say!(lang, "column-dealt"),
            say!(lang, "column-taken"),
            say!(lang, "column-healing"),
            say!(lang, "column-reactions"),
            say!(lang, "column-ultimates"),
        ];
        let means: Vec<_> =
            self.tally.figures.iter().map(|figures| self.means::<G>(figures)).collect();
        // A game without heals or reactions gets no column for them.
        let columns: Vec<_> = (0..titles.len())
            .filter(|&column| column < 2 || means.iter().any(|own| own[column].1 > 0.0))
            .collect();
        let mut table = Table::new([Align::Left, Align::Left].into_iter().chain([Align::Right; 6]));
        let titles = columns.iter().map(|&column| titles[column].clone());
        table.header(
            [String::new(), String::new()]
                .into_iter()
                .chain(titles)
                .chain([say!(lang, "column-survival")]),
        );
        for (index, (figures, means)) in self.tally.figures.iter().zip(&means).enumerate() {
            let (seat, survival) = (Seat::new(index), self.tally.share(figures.survivals as u64));
            let names =
                [format!("  {}", stage.side(stage.side_of(seat))), stage.label(seat).to_owned()];
            let means =
                columns.iter().map(|&column| lang.decimal(format_args!("{:.2}", means[column].1)));
            table.row(names.into_iter().chain(means).chain([share(lang, survival)]));
        }
        lines.extend([Line::default(), Tone::Strong.line(say!(lang, "figures-title"))]);
        lines.extend(table.lines());
        lines
    }

    /// For one battle, in points of health, under their JSON keys.
    fn means<G: Measured>(&self, figures: &Figures) -> [(&'static str, f64); 5] {
        totals::<G>(figures).map(|(key, total)| (key, total / self.tally.battles().max(1) as f64))
    }

    pub fn json<G: Measured>(&self, stage: &Stage) -> Value {
        let tally = &self.tally;
        let mut document = json!({ "battles": 0, "wins": tally.wins, "mean_rounds": tally.mean_rounds(), "total_rounds": tally.total_rounds() });
        self.describe(&mut document);
        document["lengths"] = by_rounds(&tally.lengths, "battles");
        let combatant = |(index, figures): (usize, &Figures)| {
            let mut entry = stage.seat_json(Seat::new(index));
            entry["mean"] = self.means::<G>(figures).into_iter().collect();
            entry["mean"]["survivals"] = json!(tally.share(figures.survivals as u64));
            entry["total"] = totals::<G>(figures).into_iter().collect();
            entry["total"]["survivals"] = json!(figures.survivals as u64);
            entry
        };
        if !tally.figures.is_empty() {
            document["detail"] = tally.figures.iter().enumerate().map(combatant).collect();
        }
        document
    }
}

fn totals<G: Measured>(figures: &Figures) -> [(&'static str, f64); 5] {
    let points = |units: u128| units as f64 / G::UNITS_PER_POINT as f64;
    [
        ("damage_dealt", points(figures.dealt)),
        ("damage_taken", points(figures.taken)),
        ("healing", points(figures.healing)),
        ("reactions", figures.reactions as f64),
        ("ultimates", figures.ultimates as f64),
    ]
}
