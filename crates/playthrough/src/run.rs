//! A run of the gauntlet with its battle under way, and its file.

use joute_engine::{Level, PerSide};
use joute_fighters::gauntlet::{Encounter, Gauntlet, Phase, Possession};
use serde::Serialize;
use serde_json::Value;

use crate::games::{StoredFighter, artefact_from, rules_from, stored_team, team_from};
use crate::history::History;
use crate::playthrough::Playthrough;
use crate::problem::Problem;
use crate::record::{GAUNTLET, Record, VERSION, part};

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
    owned: Vec<StoredPossession>,
    loot: Vec<String>,
    offer: &'r [usize],
}

#[derive(Serialize)]
struct StoredEncounter {
    level: Level,
    foes: Vec<StoredFighter>,
}

#[derive(Serialize)]
struct StoredPossession {
    artefact: String,
    wearer: Option<usize>,
}

pub struct Run {
    pub gauntlet: Gauntlet,
    pub battle: Option<Playthrough>,
}

impl Run {
    pub fn new(gauntlet: Gauntlet) -> Self {
        Self { gauntlet, battle: None }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.gauntlet.phase(), Phase::Won | Phase::Lost)
    }

    /// Starts the next battle, if the heroes are in camp.
    pub fn fight(&mut self) -> Option<()> {
        if self.battle.is_none() {
            let (game, level, seed) = self.gauntlet.next_battle()?;
            self.battle = Some(Playthrough::Fighters(History::new(
                game,
                PerSide { left: None, right: Some(level) },
                seed,
            )));
        }
        Some(())
    }

    /// Counts the battle, if it is over.
    pub fn conclude(&mut self) -> Option<()> {
        self.gauntlet.conclude(self.battle.as_ref()?.outcome()?);
        self.battle = None;
        Some(())
    }

    pub fn record(&self) -> Record<'_> {
        Self::record_of(&self.gauntlet, self.battle.as_ref())
    }

    pub fn record_of<'g>(gauntlet: &Gauntlet, battle: Option<&'g Playthrough>) -> Record<'g> {
        let Gauntlet { rules, seed, heroes, encounters, cleared, lives, owned, loot, offer } =
            gauntlet;
        let encounter = |encounter: &Encounter| StoredEncounter {
            level: encounter.level,
            foes: stored_team(&encounter.foes, rules),
        };
        let possession = |owned: &Possession| StoredPossession {
            artefact: owned.artefact.text(rules),
            wearer: owned.wearer,
        };
        let head = StoredRun {
            format: GAUNTLET,
            version: VERSION,
            seed: *seed,
            cleared: *cleared,
            lives: *lives,
            rules: rules.text(),
            heroes: stored_team(heroes, rules),
            encounters: encounters.iter().map(encounter).collect(),
            owned: owned.iter().map(possession).collect(),
            loot: loot.iter().map(|artefact| artefact.text(rules)).collect(),
            offer,
        };
        Record::of_gauntlet(&head, battle.map(|battle| battle.record()))
    }

    pub(crate) fn from_document(document: &Value) -> Result<Self, Problem> {
        fn each<T>(
            document: &Value,
            key: &str,
            read: impl Fn(&Value) -> Result<T, Problem>,
        ) -> Result<Vec<T>, Problem> {
            document[key]
                .as_array()
                .ok_or_else(|| Problem::damaged(key))?
                .iter()
                .map(read)
                .collect()
        }
        let rules = rules_from(document)?;
        let artefact = |line: &Value| artefact_from(line.as_str().unwrap_or_default(), &rules);
        let gauntlet = Gauntlet {
            seed: part(document, "seed")?,
            heroes: team_from(document, "heroes", &rules)?,
            encounters: each(document, "encounters", |stored| {
                Ok(Encounter {
                    foes: team_from(stored, "foes", &rules)?,
                    level: part(stored, "level")?,
                })
            })?,
            cleared: part(document, "cleared")?,
            lives: part(document, "lives")?,
            owned: each(document, "owned", |stored| {
                Ok(Possession {
                    artefact: artefact(&stored["artefact"])?,
                    wearer: part(stored, "wearer")?,
                })
            })?,
            loot: each(document, "loot", artefact)?,
            offer: part(document, "offer")?,
            rules,
        };
        if !gauntlet.is_sound() {
            return Err(Problem::damaged(GAUNTLET));
        }
        let battle = Some(&document["battle"])
            .filter(|battle| !battle.is_null())
            .map(History::from_document)
            .transpose()?;
        Ok(Self { gauntlet, battle: battle.map(Playthrough::Fighters) })
    }
}
