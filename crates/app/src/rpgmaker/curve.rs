//! The level that each troop of a game calls for, and what stands out.

use joute_lab::Gravity;
use joute_lab::rpgmaker::{Curve, Finding, Levels, PLAYERS, TroopCurve};
use joute_rpgmaker::{Ai, Id, Kind, NotSimulated, Project};
use schemars::JsonSchema;
use serde::Serialize;

use super::Entry;
use super::check::troops;
use super::folder::ProjectFolder;
use super::odds::Results;
use super::party::{PartyMember, Playing, Ready, Sides, find};
use crate::lab::study::as_records;
use crate::values::{Seed, Whole};
use crate::{Context, Effort, Problem, Response, Result, Use, at, in_file, request};

const USUAL_BATTLES: u64 = 500;

request! {
    pub struct CurveRequest {
        playing: Playing,
        troop: Vec<String> => label("TROOP"),
        against: Option<ProjectFolder> => label("OLD"),
        battles: Option<Whole<10, 1_000_000>>,
        seed: Option<Seed>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct GameCurve {
    pub not_simulated: Vec<NotSimulated>,
    pub title: String,
    /// Its levels are those that the curve goes up to.
    pub party: Vec<PartyMember>,
    pub highest_level: u32,
    /// The most battles at one level.
    pub battles: u64,
    pub seed: u64,
    pub findings: Vec<CurveFinding>,
    pub troops: Vec<TroopLevels>,
    /// The troops of the older project, if one was given.
    pub before: Option<Vec<TroopLevels>>,
}

#[derive(Serialize, JsonSchema)]
pub struct TroopLevels {
    #[serde(flatten)]
    pub troop: Entry,
    /// What is left out of this fight alone: its events, and its skills'.
    pub not_simulated: Vec<NotSimulated>,
    pub players: Vec<PlayerLevels>,
}

/// A level is null if none reaches that share of wins. The results are those at `level`.
#[derive(Serialize, JsonSchema)]
pub struct PlayerLevels {
    pub player: Ai,
    pub level_50: Option<u32>,
    pub level_90: Option<u32>,
    pub level: u32,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Serialize, JsonSchema)]
pub struct CurveFinding {
    pub gravity: Gravity,
    pub troops: Vec<Entry>,
    #[serde(flatten)]
    pub fault: CurveFault,
}

#[derive(Serialize, JsonSchema)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum CurveFault {
    Unwinnable { wins: f64, draws: f64 },
    Spike { level: u32, around: u32 },
    Harmless { enemy: bool, user: Entry, skill: Entry, formula: String },
    Dominant { user: Entry, skill: Entry, out_of: usize, unused: Vec<Entry> },
    Unlosable,
}

#[derive(Serialize)]
struct Row<'a> {
    troop: Id,
    name: &'a str,
    player: Ai,
    level_50: Option<u32>,
    level_90: Option<u32>,
    level: u32,
    wins: f64,
    mean_rounds: f64,
    hp_cost: f64,
    mp_cost: f64,
    not_simulated: usize,
    #[serde(flatten)]
    before: Option<Before>,
}

#[derive(Serialize)]
struct Before {
    level_50_before: Option<u32>,
    level_90_before: Option<u32>,
}

impl GameCurve {
    /// The troop of this id in the older project.
    pub fn earlier(&self, troop: Id) -> Option<&TroopLevels> {
        self.before.as_ref()?.iter().find(|old| old.troop.id == troop)
    }
}

impl Response for GameCurve {
    fn records(&self) -> Vec<serde_json::Value> {
        let everywhere = self.not_simulated.iter().filter(|it| touches_all(it)).count();
        as_records(self.troops.iter().flat_map(|own| {
            own.players.iter().enumerate().map(move |(place, levels)| {
                let old = self.earlier(own.troop.id).map(|old| &old.players[place]);
                let [hp_cost, mp_cost] = levels.results.costs();
                Row {
                    troop: own.troop.id,
                    name: &own.troop.name,
                    player: levels.player,
                    level_50: levels.level_50,
                    level_90: levels.level_90,
                    level: levels.level,
                    wins: levels.results.chances.left,
                    mean_rounds: levels.results.mean_rounds,
                    hp_cost,
                    mp_cost,
                    not_simulated: everywhere + own.not_simulated.len(),
                    before: self.before.as_ref().map(|_| Before {
                        level_50_before: old.and_then(|old| old.level_50),
                        level_90_before: old.and_then(|old| old.level_90),
                    }),
                }
            })
        }))
    }
}

fn touches_all(left_out: &NotSimulated) -> bool {
    use NotSimulated::{CommonEvent, Formula, TroopEvent};
    !matches!(left_out, TroopEvent { .. } | CommonEvent { .. } | Formula { .. })
}

fn levels(project: &Project, own: &TroopCurve) -> TroopLevels {
    let player = |(player, levels): (Ai, &Levels)| PlayerLevels {
        player,
        level_50: levels.even,
        level_90: levels.safe,
        level: levels.shown,
        results: Results::of(&levels.summary),
    };
    TroopLevels {
        troop: Entry::of(project, Kind::Troop, own.troop),
        not_simulated: own.not_simulated.iter().filter(|it| !touches_all(it)).cloned().collect(),
        players: PLAYERS.into_iter().zip(&own.players).map(player).collect(),
    }
}

fn finding(project: &Project, finding: Finding) -> CurveFinding {
    let skill = |id| Entry::of(project, Kind::Skill, id);
    let (gravity, troops, fault) = match finding {
        Finding::Unwinnable { troop, wins, draws } => {
            (Gravity::Grave, vec![troop], CurveFault::Unwinnable { wins, draws })
        }
        Finding::Spike { troop, level, around } => {
            (Gravity::Warning, vec![troop], CurveFault::Spike { level, around })
        }
        Finding::Harmless { hit, troops } => {
            let user =
                Entry::of(project, if hit.is_enemy { Kind::Enemy } else { Kind::Actor }, hit.user);
            let formula =
                project.skills.get(hit.skill).and_then(|it| it.formula()).unwrap_or_default();
            let (enemy, skill, formula) = (hit.is_enemy, skill(hit.skill), formula.to_owned());
            (Gravity::Warning, troops, CurveFault::Harmless { enemy, user, skill, formula })
        }
        Finding::Dominant { actor, skill: id, troops, out_of, unused } => {
            let (user, unused) =
                (Entry::of(project, Kind::Actor, actor), unused.into_iter().map(skill).collect());
            (
                Gravity::Warning,
                troops,
                CurveFault::Dominant { user, skill: skill(id), out_of, unused },
            )
        }
        Finding::Unlosable { troop } => (Gravity::Note, vec![troop], CurveFault::Unlosable),
    };
    let troops = troops.into_iter().map(|id| Entry::of(project, Kind::Troop, id)).collect();
    CurveFinding { gravity, troops, fault }
}

/// A troop that can't be fought is left out with a warning, unless none can be.
fn fightable(ready: &Ready, mut troops: Vec<Id>, context: &mut Context) -> Result<Vec<Id>> {
    let mut refusals = Vec::new();
    troops.retain(|&troop| ready.fight(troop).map_err(|refusal| refusals.push(refusal)).is_ok());
    if troops.is_empty() && !refusals.is_empty() {
        return Err(refusals.swap_remove(0));
    }
    context.tell(refusals.into_iter().flat_map(crate::Refusal::into_warnings));
    Ok(troops)
}

impl Use for CurveRequest {
    type Response = GameCurve;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<GameCurve> {
        let Self { playing, troop: named, .. } = &self;
        let mut ready = playing.ready(&playing.project, None, context)?;
        // The last test was often of the last boss, whose equipment would flatten the whole curve.
        if playing.party.is_empty() {
            ready.setup.party.iter_mut().for_each(|member| member.equipment = None);
        }
        if playing.party.iter().any(|member| member.contains('@')) {
            context.warn("party", Problem::LevelIgnored);
        }
        let project = &ready.project;
        let found = named.iter().flat_map(|text| match find(&project.troops, Kind::Troop, text) {
            Err(_) if text.contains(',') => {
                text.split(',').map(|it| find(&project.troops, Kind::Troop, it)).collect()
            }
            whole => vec![whole],
        });
        let asked: Vec<_> = found.collect::<Result<_, _>>().map_err(at("troop"))?;
        let ids = fightable(
            &ready,
            if asked.is_empty() { troops(project) } else { asked.clone() },
            context,
        )?;
        let &first = ids.first().ok_or_else(|| in_file(&playing.project.0)(Problem::NoTroops))?;
        let fight = ready.fight(first)?;
        ready.warn_of_unworn(&fight, context);
        let mut older = None;
        if let Some(folder) = &self.against {
            let mut old = context.quietly(|context| playing.ready(folder, None, context))?;
            // The editor's test party changes at every test, and would pass for a change of the game.
            if playing.party.is_empty() {
                old.setup.party.clone_from(&ready.setup.party);
            }
            let mut kept = troops(&old.project);
            kept.retain(|troop| asked.is_empty() || asked.contains(troop));
            older = Some((fightable(&old, kept, context)?, old));
        }

        let (seed, battles) =
            (context.seed(self.seed), self.battles.map_or(USUAL_BATTLES, |it| it.0));
        let share = if older.is_some() { 0.5 } else { 1.0 };
        let mut curve_of = |ready: &Ready, ids: &[Id]| {
            let work = |control: &mut _| {
                Curve::of(&ready.project, &ready.setup, ids, (seed, battles), control)
            };
            let curve = context.control.part(share, work)?;
            let troops: Vec<_> =
                curve.troops.iter().map(|own| levels(&ready.project, own)).collect();
            Ok::<_, crate::Refusal>((curve, troops))
        };
        let (curve, troops) = curve_of(&ready, &ids)?;
        let before =
            older.map(|(ids, old)| curve_of(&old, &ids)).transpose()?.map(|(_, troops)| troops);
        let mut not_simulated = Vec::new();
        for left_out in curve.troops.iter().flat_map(|own| &own.not_simulated) {
            if !not_simulated.contains(left_out) {
                not_simulated.push(left_out.clone());
            }
        }
        let mut party = Sides::of(&fight, first).party;
        for member in &mut party {
            member.level = project.actors.get(member.actor.id).map_or(1, |actor| actor.max_level);
        }
        Ok(GameCurve {
            not_simulated,
            title: project.title.clone(),
            party,
            highest_level: curve.highest_level,
            battles,
            seed,
            findings: curve.findings.into_iter().map(|own| finding(project, own)).collect(),
            troops,
            before,
        })
    }
}
