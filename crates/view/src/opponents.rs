//! The built-in opponents: who they are, and how they fare against each other.

use std::time::Duration;

use joute_engine::{Level, Outcome, PerSide, Side, Tally};
use serde_json::{Value, json};

use crate::chart::share;
use crate::{Align, Lang, Line, Table, Tone, say};

/// Those that a player may pick, the usual one first. None is a second person.
pub const OPPONENTS: [Option<Level>; 5] =
    [Some(Level::Normal), Some(Level::Random), Some(Level::Hard), Some(Level::Master), None];

pub fn opponent(lang: Lang, player: Option<Level>) -> String {
    match player {
        Some(Level::Random) => say!(lang, "opponent-random"),
        Some(Level::Normal) => say!(lang, "opponent-normal"),
        Some(Level::Hard) => say!(lang, "opponent-hard"),
        Some(Level::Master) => say!(lang, "opponent-master"),
        None => say!(lang, "opponent-person"),
    }
}

/// One step of the ladder. The challenger is on the left.
pub struct Rung {
    pub levels: PerSide<Level>,
    pub tally: Tally,
    pub time_per_move: Duration,
}

const CHALLENGER: Outcome = Outcome::Win(Side::Left);

pub fn ladder(lang: Lang, rungs: &[Rung], team_size: usize, seed: u64) -> Vec<Line> {
    let mut table = Table::new([Align::Left, Align::Left].into_iter().chain([Align::Right; 5]));
    table.header([
        say!(lang, "ladder-level"),
        say!(lang, "ladder-against"),
        say!(lang, "ladder-wins"),
        say!(lang, "ladder-interval"),
        say!(lang, "ladder-draws"),
        say!(lang, "ladder-battles"),
        say!(lang, "ladder-time"),
    ]);
    for Rung { levels, tally, time_per_move } in rungs {
        let [low, high] = tally.interval(CHALLENGER).map(|bound| format!("{:.1}", 100.0 * bound));
        table.row([
            levels.left.id().to_owned(),
            levels.right.id().to_owned(),
            share(lang, tally.share(tally.wins.left)),
            lang.percent(format_args!("{low}–{high}")),
            lang.grouped(tally.wins.draw),
            lang.grouped(tally.battles()),
            lang.decimal(format_args!("{time_per_move:.1?}")),
        ]);
    }
    let heading = [
        say!(lang, "ladder-heading", size = team_size),
        say!(lang, "seed", seed = seed.to_string()),
    ];
    heading
        .into_iter()
        .map(|text| Tone::Info.line(text))
        .chain([Line::default()])
        .chain(table.lines())
        .collect()
}

pub fn ladder_json(rungs: &[Rung], team_size: usize, seed: u64) -> Value {
    let entry = |Rung { levels, tally, time_per_move }: &Rung| {
        json!({
            "level": levels.left,
            "against": levels.right,
            "battles": tally.battles(),
            "wins": tally.wins.left,
            "losses": tally.wins.right,
            "draws": tally.wins.draw,
            "interval": tally.interval(CHALLENGER),
            "seconds_per_move": time_per_move.as_secs_f64(),
        })
    };
    json!({ "seed": seed, "team_size": team_size, "ladder": rungs.iter().map(entry).collect::<Value>() })
}
