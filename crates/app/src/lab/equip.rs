//! The best artefacts for one fighter, by a score or by their wins against given enemies.

use joute_engine::{Level, Teams};
use joute_fighters::Rules;
use joute_lab::{Aim, Build, EquipOptions, Outfitting, RosterFile, equip};
use schemars::JsonSchema;
use serde::Serialize;

use super::study::{RateCard, as_records};
use crate::fighters::FightersFiles;
use crate::lineup::{Names, wrong_size};
use crate::values::{File, Seed, Whole};
use crate::{Context, Effort, Notice, Response, Result, Use, at, request, words};

const USUAL_TURNS: u32 = 10;
const USUAL_BUILDS: usize = 5;

request! {
    pub struct EquipRequest {
        name: Names => positional().label("NAME"),
        roster: Option<File>,
        files: FightersFiles,
        aim: Option<Aim>,
        turns: Option<Whole<1, 100>>,
        best: Option<Whole<1, 100>>,
        enemies: Option<Names>,
        allies: Option<Names> => needs("enemies"),
        ai: Option<Level> => needs("enemies"),
        seed: Option<Seed>,
    }
}

words!(
    Aim,
    "NAME",
    [
        ("damage", Aim::Damage),
        ("survival", Aim::Survival),
        ("wins", Aim::Wins),
        ("degats", Aim::Damage),
        ("survie", Aim::Survival),
        ("victoires", Aim::Wins)
    ]
);

#[derive(Serialize, JsonSchema)]
pub struct EquipReport {
    name: String,
    aim: Aim,
    turns: Option<u32>,
    /// The rivals' median def, or for survival their median atk.
    rival_stat: u32,
    combinations: Option<u64>,
    /// For wins, or under a designer's own rules, the scores are estimates, from played runs.
    exact: bool,
    /// The best comes first.
    pub builds: Vec<BuildCard>,
    bare: BuildCard,
    ai: Option<Level>,
    seed: Option<u64>,
    #[serde(skip)]
    pub outfitting: Outfitting,
    #[serde(skip)]
    pub rules: Rules,
}

#[derive(Serialize, JsonSchema)]
pub struct BuildCard {
    /// A team takes this name for the fighter in these artefacts.
    pub member: String,
    pub artefacts: Vec<String>,
    score: f64,
    wins: Option<RateCard>,
}

impl BuildCard {
    fn of(Build { fighter, score, wins }: &Build) -> Self {
        let artefacts: Vec<_> = fighter.artefacts().iter().map(|worn| worn.name.clone()).collect();
        let member = [std::slice::from_ref(&fighter.name), &artefacts].concat().join("+");
        Self { member, artefacts, score: *score, wins: wins.map(Into::into) }
    }
}

impl Use for EquipRequest {
    type Response = EquipReport;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<EquipReport> {
        if self.aim == Some(Aim::Wins) && self.enemies.is_none() {
            return Err(at("aim")(crate::Problem::NeedsArgument { other_argument: "enemies" }));
        }
        let fighters = self.files.load(self.roster.as_deref(), context)?;
        let warnings = RosterFile::read(&fighters.source, &fighters.rules)?.warnings;
        context.tell(Notice::all_of(warnings).map(Notice::brief));
        let pick = |argument, names: &Option<Names>| {
            names.as_ref().map(|names| fighters.pick(argument, names, context)).transpose()
        };
        let own = fighters.pick("name", &self.name, context)?;
        let [fighter] = &own[..] else {
            return Err(at("name")(joute_lab::Problem::OneFighterOnly { count: own.len() }));
        };
        let (allies, enemies) = (pick("allies", &self.allies)?, pick("enemies", &self.enemies)?);
        let left = [own.clone(), allies.unwrap_or_default()].concat();
        let trial = enemies.clone().map(|enemies| Teams::new(left, enemies)).transpose();
        let trial = trial.map_err(|error| at("allies")(wrong_size(error.size)))?;
        let options = EquipOptions {
            fighter,
            inventory: &fighters.inventory,
            rules: &fighters.rules,
            aim: self.aim.unwrap_or_default(),
            turns: self.turns.map_or(USUAL_TURNS, |turns| turns.0 as u32),
            keep: self.best.map_or(USUAL_BUILDS, |best| best.0 as usize),
            rivals: enemies.as_deref().unwrap_or(fighters.roster.fighters()),
            trial: trial.as_ref(),
            level: self.ai.unwrap_or_default(),
            seed: context.seed(self.seed),
        };
        let found = equip(&options, context.control)?;
        let (ai, seed) = found.trial.unzip();
        Ok(EquipReport {
            name: fighter.name.clone(),
            aim: found.aim,
            turns: (found.aim == Aim::Damage).then_some(found.turns),
            rival_stat: found.rival_stat,
            combinations: found.combinations.try_into().ok(),
            exact: found.is_exact,
            builds: found.builds.iter().map(BuildCard::of).collect(),
            bare: BuildCard::of(&found.bare),
            ai,
            seed,
            outfitting: found,
            rules: fighters.rules,
        })
    }
}

#[derive(Serialize)]
struct Record<'a> {
    member: &'a str,
    score: f64,
    #[serde(flatten)]
    wins: Option<RateCard>,
}

impl Response for EquipReport {
    fn records(&self) -> Vec<serde_json::Value> {
        let builds = self.builds.iter().chain([&self.bare]);
        as_records(builds.map(|build| Record {
            member: &build.member,
            score: build.score,
            wins: build.wins,
        }))
    }
}
