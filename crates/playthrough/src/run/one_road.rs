//! The first version of a run's file, which lists its battles. It makes a map with one road.

use joute_engine::Level;
use joute_fighters::gauntlet::{Encounter, Gauntlet, Hero, Map, Place};
use serde::Serialize;
use serde_json::Value;

use super::stored::{StoredArtefacts, each, read_shared};
use crate::games::{StoredFighter, stored_team, team_from};
use crate::problem::Problem;
use crate::record::{GAUNTLET, part};

pub(super) const VERSION: u64 = 1;

#[derive(Serialize)]
struct StoredRun<'r> {
    format: &'static str,
    version: u64,
    seed: u64,
    cleared: usize,
    lives: u8,
    rules: String,
    heroes: Vec<StoredFighter>,
    encounters: Vec<StoredEncounter>,
    #[serde(flatten)]
    artefacts: StoredArtefacts<'r>,
}

#[derive(Serialize)]
struct StoredEncounter {
    level: Level,
    foes: Vec<StoredFighter>,
}

pub(super) fn head(run: &Gauntlet) -> impl Serialize {
    let encounter = |place: &Place| StoredEncounter {
        level: place.level,
        foes: stored_team(&run.people_of(place), &run.rules),
    };
    StoredRun {
        format: GAUNTLET,
        version: VERSION,
        seed: run.seed,
        cleared: run.cleared(),
        lives: run.lives,
        rules: run.rules.text(),
        heroes: stored_team(run.heroes.iter().map(|hero| &hero.fighter), &run.rules),
        encounters: run.map.places.iter().map(encounter).collect(),
        artefacts: StoredArtefacts::of(run),
    }
}

pub(super) fn read(document: &Value) -> Result<Gauntlet, Problem> {
    let run = read_shared(document)?;
    let encounters = each(document, "encounters", |stored| {
        Ok(Encounter {
            foes: team_from(stored, "foes", &run.rules)?,
            level: part(stored, "level")?,
        })
    })?;
    let is_pending = !document["battle"].is_null();
    let entered = usize::from(part::<u8>(document, "cleared")?) + usize::from(is_pending);
    Ok(Gauntlet {
        map: Map::one_road(encounters),
        path: (0..entered).collect(),
        is_pending,
        heroes: team_from(document, "heroes", &run.rules)?.iter().map(Hero::fresh).collect(),
        ..run
    })
}
