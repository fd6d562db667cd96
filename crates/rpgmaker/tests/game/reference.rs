//! Odds that MV 1.6.2 and MZ 1.8.0 gave themselves, on two generated projects.

use joute_engine::Outcome;
use joute_rpgmaker::{Ai, Fight, Id, Member, Setup};
use serde::Deserialize;

use crate::draft::{simulate, stored};

#[derive(Debug, Deserialize)]
struct Row {
    project: String,
    troop: Id,
    party: Vec<Id>,
    level: u32,
    ai: Ai,
    battles: f64,
    left: f64,
    draw: f64,
    mean_rounds: f64,
    sd_rounds: f64,
    mean_hp: f64,
    sd_hp: f64,
}

#[test]
fn the_makers_engines_give_the_same_odds() {
    const BATTLES: u64 = 3_000;
    let rows: Vec<Row> = serde_json::from_str(include_str!("../cases/odds.json")).unwrap();
    assert_eq!(rows.len(), 12);
    for row in rows {
        let project = stored(&format!("tests/cases/{}", row.project));
        let party = row.party.iter().map(|&actor| Member::new(actor, row.level)).collect();
        let summary = simulate(
            &Fight::new(&project, &Setup::new(row.troop, party)).unwrap(),
            row.ai,
            BATTLES,
        );
        let deviation = |share: f64| (share * (1.0 - share)).max(0.001).sqrt();
        for (found, expected, deviation) in [
            (summary.win_rate(), row.left, deviation(row.left)),
            (summary.share(Outcome::Draw), row.draw, deviation(row.draw)),
            (summary.mean_rounds(), row.mean_rounds, row.sd_rounds),
            (summary.mean_hp(), row.mean_hp, row.sd_hp),
        ] {
            let error = deviation * (1.0 / row.battles + 1.0 / BATTLES as f64).sqrt();
            assert!(
                (found - expected).abs() < 4.0 * error,
                "{found} instead of {expected} in {row:?}"
            );
        }
    }
}
