//! How each game writes itself into a record. Fighters keep their own files' text, so that the
//! readers which check any roster check a record too.

use joute_engine::{Opponents, PerSide, Reported, Scored, Side, Teams};
use joute_fighters::artefacts::{Artefact, Inventory};
use joute_fighters::{Action, Fighter, Roster, Rules};
use joute_files::Source;
use joute_warriors::{Characteristic, Initiative, Member, Warrior};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::problem::Problem;
use crate::record::part;

/// What a game adds to be saved.
pub trait Recorded:
    Reported<State: Send + Sync, Move: Send + Sync, Event: Send + Sync>
    + Opponents
    + Scored
    + Clone
    + Send
    + Sync
    + 'static
{
    const ID: &str;

    type StoredMove: Serialize + DeserializeOwned + PartialEq;

    fn setup(&self) -> impl Serialize;

    fn from_setup(setup: &Value) -> Result<Self, Problem>;

    fn stored_move(chosen: Self::Move) -> Self::StoredMove;
}

#[derive(Serialize)]
struct FightersSetup {
    rules: String,
    #[serde(flatten)]
    teams: PerSide<Vec<StoredFighter>>,
    first: Option<Side>,
}

/// The basic strike has no skill.
#[derive(Serialize, Deserialize, PartialEq)]
pub struct FightersMove {
    skill: Option<u8>,
    target: Option<usize>,
}

#[derive(Serialize)]
struct WarriorsSetup<'g> {
    #[serde(flatten)]
    teams: PerSide<Vec<&'g Member>>,
    first: Option<Side>,
    duel: bool,
}

#[derive(Serialize, Deserialize, PartialEq)]
pub struct WarriorsMove {
    attacker: usize,
    target: usize,
}

fn teams<T>(mut team: impl FnMut(&str) -> Result<Vec<T>, Problem>) -> Result<Teams<T>, Problem> {
    Teams::new(team("left")?, team("right")?).map_err(|_| Problem::damaged("setup"))
}

pub(crate) fn rules_from(document: &Value) -> Result<Rules, Problem> {
    let read = Rules::read_whole(&Source::from_text("", &part::<String>(document, "rules")?));
    Ok(read.map_err(|_| Problem::damaged("rules"))?.value)
}

pub(crate) fn artefact_from(line: &str, rules: &Rules) -> Result<Artefact, Problem> {
    match Inventory::read(&Source::from_text("", &format!("sep=;\n{line}")), rules)
        .as_ref()
        .map(|read| read.value.artefacts())
    {
        Ok([artefact]) => Ok(artefact.clone()),
        _ => Err(Problem::damaged("artefacts")),
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct StoredFighter {
    fighter: String,
    artefacts: Vec<String>,
}

pub(crate) fn stored_team<'f>(
    team: impl IntoIterator<Item = &'f Fighter>,
    rules: &Rules,
) -> Vec<StoredFighter> {
    let stored = |fighter: &Fighter| StoredFighter {
        fighter: fighter.text(rules),
        artefacts: fighter.artefacts().iter().map(|artefact| artefact.text(rules)).collect(),
    };
    team.into_iter().map(stored).collect()
}

pub(crate) fn team_from(
    document: &Value,
    key: &str,
    rules: &Rules,
) -> Result<Vec<Fighter>, Problem> {
    let restored = |stored: &StoredFighter| {
        let roster =
            Roster::read(&Source::from_text("", &format!("sep=;\n{}", stored.fighter)), rules);
        let Ok([fighter]) = roster.as_ref().map(|read| read.value.fighters()) else {
            return Err(Problem::damaged(key));
        };
        let artefacts = stored
            .artefacts
            .iter()
            .map(|line| artefact_from(line, rules))
            .collect::<Result<_, _>>()?;
        fighter.wearing(artefacts, rules).map_err(|_| Problem::damaged("artefacts"))
    };
    part::<Vec<StoredFighter>>(document, key)?.iter().map(restored).collect()
}

impl Recorded for joute_fighters::Matchup {
    const ID: &str = "fighters";

    type StoredMove = FightersMove;

    fn setup(&self) -> impl Serialize {
        let teams = PerSide::from_fn(|side| {
            stored_team(self.teams().seats(side).map(|seat| &self.teams()[seat]), self.rules())
        });
        FightersSetup { rules: self.rules().text(), teams, first: self.first() }
    }

    fn from_setup(setup: &Value) -> Result<Self, Problem> {
        let rules = rules_from(setup)?;
        let teams = teams(|key| team_from(setup, key, &rules))?;
        Ok(Self::new(rules, teams, part(setup, "first")?))
    }

    fn stored_move(chosen: joute_fighters::Move) -> FightersMove {
        let skill = if let Action::Skill(index) = chosen.action { Some(index) } else { None };
        FightersMove { skill, target: chosen.target.map(|seat| seat.index()) }
    }
}

impl Recorded for joute_warriors::Matchup {
    const ID: &str = "warriors";

    type StoredMove = WarriorsMove;

    fn setup(&self) -> impl Serialize {
        let team =
            |side| -> Vec<_> { self.teams().seats(side).map(|seat| &self.teams()[seat]).collect() };
        WarriorsSetup {
            teams: PerSide::from_fn(team),
            first: self.first().into(),
            duel: self.initiative() == Initiative::Stays,
        }
    }

    fn from_setup(setup: &Value) -> Result<Self, Problem> {
        let member = |stored: &Value| {
            let mut values = [0; Characteristic::ALL.len()];
            for (value, field) in
                values.iter_mut().zip(Characteristic::ALL.map(Characteristic::field))
            {
                *value = field
                    .parse(&stored[field.name].to_string())
                    .map_err(|_| Problem::damaged(field.name))?;
            }
            let name = joute_files::check_name(&part::<String>(stored, "name")?)
                .map_err(|_| Problem::damaged("name"))?;
            Ok(Member { name, team: part(stored, "team")?, warrior: Warrior::new(values) })
        };
        let teams = teams(|key| part::<Vec<Value>>(setup, key)?.iter().map(member).collect())?;
        let initiative =
            if part(setup, "duel")? { Initiative::Stays } else { Initiative::Alternates };
        Ok(Self::new(teams, part(setup, "first")?, initiative))
    }

    fn stored_move(chosen: joute_warriors::Move) -> WarriorsMove {
        WarriorsMove { attacker: chosen.attacker.index(), target: chosen.target.index() }
    }
}
