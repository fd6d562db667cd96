//! The warriors' game: a file as it was read, a team's figures, and its matches.

use joute_engine::{Contest, PerSide};
/// The exercise's six functions are too quick to bear a request each, so Python calls these.
pub use joute_warriors::{Characteristic, Member, Roster, Warrior, best, mean};
use joute_warriors::{Initiative, Lookup, Matchup, Mean, Vectors};
use schemars::JsonSchema;
use serde::Serialize;

use crate::battle::{BattleRequest, Played};
use crate::lineup::{Lineup, Names, ambiguous, teams, unknown_name};
use crate::matches::{Match, Sides, match_uses};
use crate::odds::{Odds, OddsRequest};
use crate::simulate::{SimulateRequest, Simulation};
use crate::values::File;
use crate::{
    AnyProblem, Context, Format, Problem, Response, Result, Use, Value, at, request, words,
};

request! {
    pub struct CheckWarriorsRequest {
        file: Option<File> => positional(),
    }

    pub struct StatsRequest {
        roster: Option<File>,
        team: Option<String>,
        on: Option<Characteristic>,
    }

    pub struct WarriorsMatch {
        sides: Sides,
        /// The first side keeps the attack in every round.
        duel: bool,
    }

    /// A match that may be simulated with vector instructions.
    pub struct VectorMatch {
        teams: WarriorsMatch,
        vectors: Option<Vectors>,
    }
}

words!(
    Vectors,
    "NAME",
    [("avx512", Vectors::Avx512), ("avx2", Vectors::Avx2), ("none", Vectors::Portable)]
);

impl Value for Characteristic {
    const LABEL: &str = "NAME";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Self::parse(text).map_err(AnyProblem::of)
    }
}

pub fn load(name: Option<&str>, context: &mut Context) -> Result<Roster> {
    context.load(name, Format::Warriors, Roster::read)
}

pub fn pick(
    roster: &Roster,
    argument: &str,
    names: &Names,
    context: &Context,
) -> Result<Vec<Member>> {
    names.among(argument, roster, |name| {
        Ok(context.read(Some(name), Format::Warriors, Roster::read)?.0)
    })
}

pub fn initiative(is_duel: bool) -> Initiative {
    if is_duel { Initiative::Stays } else { Initiative::Alternates }
}

impl Lineup for Roster {
    type Member = Member;

    fn members(&self) -> &[Member] {
        self.members()
    }

    fn key(&self, Member { name, team, .. }: &Member) -> String {
        team.as_ref().map_or(name.clone(), |team| format!("{team}/{name}"))
    }

    fn names(&self) -> Vec<&str> {
        self.team_names()
            .into_iter()
            .chain(self.members().iter().map(|member| member.name.as_str()))
            .collect()
    }

    /// A team comes before a warrior of the same name, who can still be called `team/name`.
    fn named(&self, name: &str) -> Option<Result<Vec<Member>, Problem>> {
        self.team(name).map(Ok).or_else(|| match self.find(name) {
            Ok(member) => Some(Ok(vec![member.clone()])),
            Err(Lookup::Unknown) => None,
            Err(Lookup::Ambiguous(full_names)) => Some(Err(ambiguous(name, &full_names))),
        })
    }
}

match_uses! {
    BattleRequest<WarriorsMatch> => Played<Matchup>,
    OddsRequest<WarriorsMatch> => Odds,
    SimulateRequest<VectorMatch> => Simulation,
}

impl Match for WarriorsMatch {
    type Game = Matchup;

    fn contest(&self, context: &mut Context) -> Result<Contest<Matchup>> {
        let (sides, roster) = (&self.sides, load(self.sides.roster.as_deref(), context)?);
        let (left, right) = (
            pick(&roster, "left", &sides.left, context)?,
            pick(&roster, "right", &sides.right, context)?,
        );
        let game =
            Matchup::new(teams(PerSide { left, right })?, sides.first, initiative(self.duel));
        Ok(Contest { game, levels: sides.levels() })
    }
}

impl Match for VectorMatch {
    type Game = Matchup;

    fn contest(&self, context: &mut Context) -> Result<Contest<Matchup>> {
        let mut contest = self.teams.contest(context)?;
        contest.game.vectors = self.vectors.unwrap_or_default();
        Ok(contest)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct CheckedWarriors {
    pub warriors: Vec<Member>,
    #[serde(skip)]
    pub file: String,
}

impl Response for CheckedWarriors {}

impl Use for CheckWarriorsRequest {
    type Response = CheckedWarriors;
    const IS_CHECK: bool = true;

    fn run(self, context: &mut Context) -> Result<CheckedWarriors> {
        let warriors = load(self.file.as_deref(), context)?.members().to_vec();
        let file =
            self.file.map_or_else(|| Format::Warriors.embedded().name().to_owned(), |file| file.0);
        Ok(CheckedWarriors { warriors, file })
    }
}

/// For one characteristic its `mean` and `best`; for several, those under each one's name.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Stats {
    One(Stat),
    Each {
        #[serde(rename = "ptsVie")]
        hp: Stat,
        force: Stat,
        adresse: Stat,
        #[serde(rename = "nbCoups")]
        blows: Stat,
        armure: Stat,
    },
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "TeamStat")]
pub struct Stat {
    #[serde(skip)]
    pub on: Characteristic,
    pub mean: Mean,
    pub best: Vec<String>,
}

impl Stats {
    pub fn all(&self) -> Vec<&Stat> {
        match self {
            Self::One(stat) => vec![stat],
            Self::Each { hp, force, adresse, blows, armure } => {
                vec![hp, force, adresse, blows, armure]
            }
        }
    }
}

impl Response for Stats {}

impl Use for StatsRequest {
    type Response = Stats;

    fn run(self, context: &mut Context) -> Result<Stats> {
        let roster = load(self.roster.as_deref(), context)?;
        let unknown = |name| match &roster.team_names()[..] {
            [] => Problem::NoTeams,
            known => unknown_name(name, known),
        };
        let team = match &self.team {
            Some(name) => roster.team(name).ok_or_else(|| at("team")(unknown(name)))?,
            None => roster.members().to_vec(),
        };
        let stat = |on| Stat {
            on,
            mean: mean(&team, on).expect("a roster or a team has a member"),
            best: best(&team, on).into_iter().map(Into::into).collect(),
        };
        Ok(self.on.map_or_else(
            || {
                let [hp, force, adresse, blows, armure] = Characteristic::ALL.map(stat);
                Stats::Each { hp, force, adresse, blows, armure }
            },
            |on| Stats::One(stat(on)),
        ))
    }
}
