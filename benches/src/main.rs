//! Times one piece of work inside the process, and prints its seconds and its result as JSON.
//! `compare.py` calls this between the runs of each peer.

use std::error::Error;
use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use joute_dice::{AnyPool, DiceCode, Pool, Wild};
use joute_engine::{
    Battle, Budget, Contest, Control, Extra, Level, Luck, PerSide, Plan, Series, Side, Teams,
    simulate, solve,
};
use joute_fighters::{Event, Example, Roster, Rules};
use joute_files::Source;
use joute_warriors::{Initiative, Vectors};
use serde_json::{Value, json};

type Fallible<T> = Result<T, Box<dyn Error>>;

const NORMAL: PerSide<Level> = PerSide { left: Level::Normal, right: Level::Normal };

fn main() -> Fallible<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let answer = match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["duel-odds", scale] => {
            let game = helmut_against_olga(scale.parse()?)?;
            time(1, || {
                game.duel()
                    .and_then(|duel| duel.odds(Budget::default()).ok())
                    .map(|odds| odds.outcomes.left)
            })
        }
        ["duel-kernel", vectors] => {
            let vectors = match vectors {
                "avx512" => Vectors::Avx512,
                "avx2" => Vectors::Avx2,
                _ => Vectors::Portable,
            };
            let game = helmut_against_olga(1)?;
            let kernel = game.duel().ok_or("not a duel")?.kernel(1, vectors);
            time(10_000_000, || left_share(&kernel, 10_000_000, 1))
        }
        ["pool", dice] => {
            let pool =
                Pool { code: DiceCode::from_dice(dice.parse()?).into(), wild: Wild::Explode };
            time(1, || Some(black_box(pool).law().at_least(pool.code.dice() as i32 * 4)))
        }
        ["dice", code, total] => {
            let total = total.parse()?;
            time(1, || {
                let pool = AnyPool::new(black_box(code).parse().ok()?, Wild::None);
                Some(pool.law().at_least(total))
            })
        }
        ["fighters", left, right] => {
            let game = fighters(left, right)?;
            let team = |side| {
                game.teams()
                    .seats(side)
                    .map(|seat| {
                        json!(joute_app::fighters::check::FighterCard::of(
                            &game.teams()[seat],
                            game.rules()
                        ))
                    })
                    .collect::<Value>()
            };
            json!({ "teams": Side::BOTH.map(team), "turns": mean_turns(&game) })
        }
        ["fighters-odds", left, right] => {
            let game = fighters(left, right)?;
            time(1, || solve(&game, &NORMAL, Budget::default()).ok().map(|odds| odds.outcomes.left))
        }
        ["fighters-simulate", left, right, threads, battles] => {
            let contest = Contest { game: fighters(left, right)?, levels: NORMAL };
            let (battles, threads) = (battles.parse()?, threads.parse()?);
            time(battles, || left_share(&*contest.series(1, Extra::Nothing), battles, threads))
        }
        ["fighters-turn", name] => {
            let (rules, roster) = match name {
                "party" => (Example::Party.rules(), Example::Party.roster()),
                "creatures" => (Example::Creatures.rules(), Example::Creatures.roster()),
                "gauge" => (Example::Gauge.rules(), Example::Gauge.roster()),
                _ => (Rules::DEFAULT_TEXT, Roster::EMBEDDED_TEXT),
            };
            let game = three_against_three(rules, roster)?;
            let turns = (mean_turns(&game) * 50_000.0) as u64;
            let contest = Contest { game, levels: NORMAL };
            time(turns, || left_share(&*contest.series(1, Extra::Nothing), 50_000, 1))
        }
        _ => return Err("see compare.py for the arguments".into()),
    };
    Ok(writeln!(std::io::stdout(), "{answer}")?)
}

/// The mean over a fifth of a second, after a first run that warms the caches.
fn time(units: u64, work: impl Fn() -> Option<f64>) -> Value {
    let (result, start, mut runs) = (work(), Instant::now(), 0);
    while start.elapsed() < Duration::from_millis(200) {
        black_box(work());
        runs += 1;
    }
    json!({ "seconds": start.elapsed().as_secs_f64() / (runs * units) as f64, "result": result })
}

fn left_share(series: &dyn Series, battles: u64, threads: usize) -> Option<f64> {
    let tally = simulate(series, &Plan::of(0..battles), &mut Control::unwatched(threads));
    Some(tally.share(tally.wins.left))
}

fn helmut_against_olga(scale: u32) -> Fallible<joute_warriors::Matchup> {
    let mut winners = joute_warriors::Roster::embedded().team("winners").ok_or("no such team")?;
    winners.iter_mut().for_each(|member| member.warrior.hp *= scale);
    let olga = winners.split_off(1);
    Ok(joute_warriors::Matchup::new(
        Teams::new(winners, olga).or(Err("not two teams"))?,
        None,
        Initiative::Stays,
    ))
}

fn fighters(left: &str, right: &str) -> Fallible<joute_fighters::Matchup> {
    let roster = Roster::embedded(&Rules::default()).or(Err("no roster"))?.value;
    let team = |names: &str| {
        names
            .split(',')
            .map(|name| roster.find(name).cloned())
            .collect::<Option<_>>()
            .ok_or("no such fighter")
    };
    let teams = Teams::new(team(left)?, team(right)?).or(Err("not two teams"))?;
    Ok(joute_fighters::Matchup::new(Rules::default(), teams, Some(Side::Left)))
}

/// A roster's first three fighters face the next three.
fn three_against_three(rules: &str, roster: &str) -> Fallible<joute_fighters::Matchup> {
    let rules = Rules::read(&Source::from_text("rules", rules)).or(Err("no rules"))?.value;
    let roster = Roster::read(&Source::from_text("roster", roster), &rules).or(Err("no roster"))?;
    let fighters = roster.value.fighters();
    let teams = Teams::new(fighters[..3].into(), fighters[3..6].into()).or(Err("not two teams"))?;
    Ok(joute_fighters::Matchup::new(rules, teams, None))
}

fn mean_turns(game: &joute_fighters::Matchup) -> f64 {
    const BATTLES: u64 = 5_000;
    let turns = |number| {
        let (mut luck, mut events) = (Luck::new(1, number), Vec::new());
        Battle::start(game, &mut luck.dice, &mut events).finish(
            game,
            &NORMAL,
            &mut luck,
            &mut events,
        );
        events
            .iter()
            .filter(|event| matches!(event, Event::Moved { .. } | Event::TurnLost { .. }))
            .count()
    };
    (0..BATTLES).map(turns).sum::<usize>() as f64 / BATTLES as f64
}
