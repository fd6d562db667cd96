//! The values to type into the editor, for a fight to have a win rate and a length.

use joute_engine::Control;
use joute_files::excerpt;
use joute_lab::rpgmaker::{Goal, Tuner};
use joute_rpgmaker::Param::{Agi, Atk, Def, Mat, Mdf, Mhp};
use joute_rpgmaker::{Ai, Fight, Id, Kind, NotSimulated, Param, Project, Setup, TURN_LIMIT};
use schemars::JsonSchema;
use serde::Serialize;
use serde_json::Value as Json;

use super::Entry;
use super::odds::{Results, USUAL_BATTLES};
use super::party::{OneFight, Sides, find};
use crate::lab::study::as_records;
use crate::values::Seed;
use crate::{
    AnyProblem, Context, Effort, Problem, Response, Result, Status, Use, Value, at, request, words,
};

const BATTLES_OF_OTHERS: u64 = 1_000;

request! {
    pub struct TroopTuneRequest {
        fight: OneFight,
        wins: Option<WinRate>,
        rounds: Option<Length>,
        left_ai: Option<QuickAi>,
        enemy: Vec<String>,
        lock: Vec<Param>,
        seed: Option<Seed>,
    }
}

/// A search plays too many battles for `master`.
#[derive(Clone, Copy, Debug)]
pub struct QuickAi(Ai);

words!(QuickAi, "PLAYER", [Ai::Attack, Ai::Auto, Ai::Hard].map(|ai| (ai.id(), QuickAi(ai))));
words!(Param, "PARAM", [Mhp, Atk, Def, Mat, Mdf, Agi].map(|param| (param.id(), param)));

fn decimal(text: &str) -> Option<f64> {
    text.trim().replace(',', ".").parse().ok()
}

#[derive(Clone, Copy, Debug)]
pub struct WinRate(f64);

impl WinRate {
    fn checked(share: Option<f64>, found: &str) -> Result<Self, AnyProblem> {
        let share = share.filter(|share| (0.01..=0.99).contains(share));
        share
            .map(Self)
            .ok_or_else(|| AnyProblem::of(Problem::NotAWinRate { found: excerpt(found) }))
    }
}

impl Value for WinRate {
    const LABEL: &str = "P%";

    fn kind() -> crate::Kind {
        crate::Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        // A bare 1 could as well mean all of them.
        let percent =
            decimal(text.trim().trim_end_matches('%')).filter(|&it| it > 1.0 || text.contains('%'));
        Self::checked(percent.map(|percent| percent / 100.0), text)
    }

    /// A program's number is a share.
    fn from_json(given: &Json) -> Result<Self, AnyProblem> {
        given
            .as_str()
            .map_or_else(|| Self::checked(given.as_f64(), &given.to_string()), Self::parse)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Length(f64);

impl Value for Length {
    const LABEL: &str = "N";

    fn kind() -> crate::Kind {
        crate::Kind::Mixed
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        let turns = decimal(text).filter(|turns| (1.0..f64::from(TURN_LIMIT)).contains(turns));
        turns.map(Self).ok_or_else(|| AnyProblem::of(Problem::NotALength { found: excerpt(text) }))
    }
}

/// `before` and `after` come from other battles than those of the search.
#[derive(Serialize, JsonSchema)]
pub struct TroopTuning {
    pub not_simulated: Vec<NotSimulated>,
    pub met: bool,
    pub changes: Vec<ParamChange>,
    pub before: Results,
    pub after: Results,
    /// The other troops that hold a changed enemy, against the same party.
    pub others: Vec<OtherTroop>,
    pub wanted_wins: Option<f64>,
    pub wanted_rounds: Option<f64>,
    #[serde(flatten)]
    pub sides: Sides,
    pub left_ai: Ai,
    pub seed: u64,
}

#[derive(Serialize, JsonSchema)]
pub struct ParamChange {
    pub enemy: Id,
    pub name: String,
    pub param: Param,
    pub old: i32,
    pub new: i32,
}

#[derive(Serialize, JsonSchema)]
pub struct OtherTroop {
    #[serde(flatten)]
    pub troop: Entry,
    pub before: Results,
    pub after: Results,
}

impl Response for TroopTuning {
    fn status(&self) -> Status {
        if self.met { Status::Done } else { Status::Failed }
    }

    fn records(&self) -> Vec<Json> {
        as_records(&self.changes)
    }
}

fn changes(old: &Project, new: &Project, enemies: &[Id]) -> Vec<ParamChange> {
    let both =
        enemies.iter().filter_map(|&id| Some((id, old.enemies.get(id)?, new.enemies.get(id)?)));
    let each = both.flat_map(|(enemy, old, new)| {
        Param::ALL.map(|param| {
            let (name, at) = (old.name.clone(), param as usize);
            ParamChange { enemy, name, param, old: old.params[at], new: new.params[at] }
        })
    });
    each.filter(|change| change.old != change.new).collect()
}

impl TroopTuneRequest {
    fn enemies(&self, project: &Project, troop: Id) -> Result<Vec<Id>> {
        let mut present = project.enemies_of(troop);
        let asked =
            self.enemy.iter().map(|text| match find(&project.enemies, Kind::Enemy, text)? {
                id if present.contains(&id) => Ok(id),
                id => Err(Problem::NotInTroop { name: project.enemies.name(id).to_owned() }),
            });
        let asked: Vec<_> = asked.collect::<Result<_, _>>().map_err(at("enemy"))?;
        let mut seen = std::collections::BTreeSet::new();
        present.retain(|&id| seen.insert(id) && (asked.is_empty() || asked.contains(&id)));
        Ok(present)
    }
}

impl Use for TroopTuneRequest {
    type Response = TroopTuning;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<TroopTuning> {
        let goal = Goal { wins: self.wins.map(|it| it.0), rounds: self.rounds.map(|it| it.0) };
        if goal.wins.or(goal.rounds).is_none() {
            return Err(Problem::NoGoal { wins_argument: "wins", rounds_argument: "rounds" }.into());
        }
        let (ready, fight, sides) = self.fight.load(context)?;
        let (project, setup) = (&ready.project, &ready.setup);
        let (ai, seed) = (self.left_ai.map_or(Ai::default(), |ai| ai.0), context.seed(self.seed));
        let enemies = self.enemies(project, setup.troop)?;
        let tuner = Tuner { project, setup, ai, goal, enemies, locked: &self.lock, seed };
        let tuned = context.control.part(0.9, |control| tuner.tune(control))?;
        let changes = changes(project, &tuned, &tuner.enemies);

        let compared = |troop, battles, control: &mut Control| -> Result<Option<[Results; 2]>> {
            let setup = Setup { troop, ..setup.clone() };
            let (Ok(old), Ok(new)) = (Fight::new(project, &setup), Fight::new(&tuned, &setup))
            else {
                return Ok(None);
            };
            let mut results = |fight: Fight| {
                let summary =
                    control.part(0.0, |control| fight.simulate(ai, !seed, 0..battles, control));
                summary.map(|summary| Results::of(&summary))
            };
            Ok(Some([results(old)?, results(new)?]))
        };
        let [before, after] =
            compared(setup.troop, USUAL_BATTLES, context.control)?.expect("it was fought before");
        let mut others = Vec::new();
        for (id, troop) in project.troops.iter().filter(|(id, _)| *id != setup.troop) {
            let is_touched =
                troop.members.iter().any(|it| changes.iter().any(|own| own.enemy == it.enemy));
            if is_touched
                && let Some([before, after]) = compared(id, BATTLES_OF_OTHERS, context.control)?
            {
                others.push(OtherTroop {
                    troop: Entry::of(project, Kind::Troop, id),
                    before,
                    after,
                });
            }
        }
        Ok(TroopTuning {
            not_simulated: fight.not_simulated(),
            met: goal.miss(after.chances.left, after.mean_rounds) <= 1.0,
            changes,
            before,
            after,
            others,
            wanted_wins: goal.wins,
            wanted_rounds: goal.rounds,
            sides,
            left_ai: ai,
            seed,
        })
    }
}
