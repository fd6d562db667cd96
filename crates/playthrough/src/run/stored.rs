//! A run's file.

use joute_fighters::Rules;
use joute_fighters::gauntlet::{Difficulty, Gauntlet, Hero, Map, Place, Possession};
use serde::Serialize;
use serde_json::Value;

use crate::games::{StoredFighter, artefact_from, rules_from, stored_team, team_from};
use crate::problem::Problem;
use crate::record::{GAUNTLET, part};

pub(crate) const VERSION: u64 = 2;

#[derive(Serialize)]
struct StoredRun<'r> {
    format: &'static str,
    version: u64,
    seed: u64,
    level: u8,
    path: &'r [usize],
    pending: bool,
    lives: u8,
    gold: u32,
    training: u32,
    rules: String,
    heroes: Vec<StoredHero>,
    reserve: Vec<StoredHero>,
    cast: Vec<StoredFighter>,
    places: &'r [Place],
    #[serde(flatten)]
    artefacts: StoredArtefacts<'r>,
}

#[derive(Serialize)]
struct StoredHero {
    #[serde(flatten)]
    fighter: StoredFighter,
    health: u8,
    recruit: bool,
}

/// Both versions have these keys.
#[derive(Serialize)]
pub(super) struct StoredArtefacts<'r> {
    owned: Vec<StoredPossession>,
    loot: Vec<String>,
    offer: &'r [usize],
}

#[derive(Serialize)]
struct StoredPossession {
    artefact: String,
    wearer: Option<usize>,
}

impl<'r> StoredArtefacts<'r> {
    pub(super) fn of(Gauntlet { rules, owned, loot, offer, .. }: &'r Gauntlet) -> Self {
        let possession = |owned: &Possession| StoredPossession {
            artefact: owned.artefact.text(rules),
            wearer: owned.wearer,
        };
        Self {
            owned: owned.iter().map(possession).collect(),
            loot: loot.iter().map(|artefact| artefact.text(rules)).collect(),
            offer,
        }
    }
}

pub(super) fn head(run: &Gauntlet, difficulty: Difficulty) -> impl Serialize {
    let stored = |heroes: &[Hero]| {
        let fighters = stored_team(heroes.iter().map(|hero| &hero.fighter), &run.rules);
        let hero = |(fighter, hero): (_, &Hero)| StoredHero {
            fighter,
            health: hero.health,
            recruit: hero.is_recruit,
        };
        fighters.into_iter().zip(heroes).map(hero).collect()
    };
    StoredRun {
        format: GAUNTLET,
        version: VERSION,
        seed: run.seed,
        level: difficulty.number(),
        path: &run.path,
        pending: run.is_pending,
        lives: run.lives,
        gold: run.gold,
        training: run.training,
        rules: run.rules.text(),
        heroes: stored(&run.heroes),
        reserve: stored(&run.reserve),
        cast: stored_team(&run.map.cast, &run.rules),
        places: &run.map.places,
        artefacts: StoredArtefacts::of(run),
    }
}

pub(super) fn each<T>(
    document: &Value,
    key: &str,
    read: impl Fn(&Value) -> Result<T, Problem>,
) -> Result<Vec<T>, Problem> {
    document[key].as_array().ok_or_else(|| Problem::damaged(key))?.iter().map(read).collect()
}

/// A run with only what both versions say alike: its rules, seed, lives and artefacts.
pub(super) fn read_shared(document: &Value) -> Result<Gauntlet, Problem> {
    let rules = rules_from(document)?;
    let artefact = |line: &Value| artefact_from(line.as_str().unwrap_or_default(), &rules);
    let possession = |stored: &Value| {
        Ok(Possession { artefact: artefact(&stored["artefact"])?, wearer: part(stored, "wearer")? })
    };
    Ok(Gauntlet {
        lives: part(document, "lives")?,
        owned: each(document, "owned", possession)?,
        loot: each(document, "loot", artefact)?,
        offer: part(document, "offer")?,
        ..Gauntlet::blank(rules, part(document, "seed")?)
    })
}

fn heroes(document: &Value, key: &str, rules: &Rules) -> Result<Vec<Hero>, Problem> {
    let states = each(document, key, |hero| Ok((part(hero, "health")?, part(hero, "recruit")?)))?;
    let hero =
        |(fighter, (health, is_recruit))| Hero { health, is_recruit, ..Hero::fresh(&fighter) };
    Ok(team_from(document, key, rules)?.into_iter().zip(states).map(hero).collect())
}

pub(super) fn read(document: &Value) -> Result<Gauntlet, Problem> {
    let run = read_shared(document)?;
    let difficulty = Difficulty::new(part(document, "level")?);
    Ok(Gauntlet {
        difficulty: Some(difficulty.ok_or_else(|| Problem::damaged("level"))?),
        map: Map {
            cast: team_from(document, "cast", &run.rules)?,
            places: part(document, "places")?,
        },
        path: part(document, "path")?,
        is_pending: part(document, "pending")?,
        heroes: heroes(document, "heroes", &run.rules)?,
        reserve: heroes(document, "reserve", &run.rules)?,
        gold: part(document, "gold")?,
        training: part(document, "training")?,
        ..run
    })
}
