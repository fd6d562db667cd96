//! The best artefacts for one fighter, out of an inventory.

mod gauge;
mod played;
mod rotation;
mod search;
mod wins;

use gauge::Gauge;
use joute_engine::{Level, Luck, Side, Silence, Teams};
use joute_fighters::artefacts::{Aspect, Inventory};
use joute_fighters::{Fighter, Matchup, Rules};
use joute_files::Order as _;
use serde::Serialize;

use crate::study::play;
use crate::{Control, Halt, Problem, Rate};

/// Each build fights this many battles, which bring its 95 % interval within ±1 %.
const BATTLES: u64 = 10_000;
const SEARCHED_BATTLES: u64 = 50;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    /// The mean damage of some turns, as the `normal` AI plays them on a target that never falls.
    #[default]
    Damage,
    /// How many plain hits it takes to fell the fighter, on average.
    Survival,
    /// The share of a trial's battles that its team wins.
    Wins,
}

#[derive(Clone, Debug)]
pub struct EquipOptions<'a> {
    pub fighter: &'a Fighter,
    pub inventory: &'a Inventory,
    pub rules: &'a Rules,
    pub aim: Aim,
    /// Damage is counted over this many turns.
    pub turns: u32,
    /// How many builds to keep: at least one.
    pub keep: usize,
    /// Their median def takes the damage, and their median atk deals the hits.
    pub rivals: &'a [Fighter],
    /// If given, the builds are ranked by their wins in it; [`Aim::Wins`] needs it. The fighter leads its left team.
    pub trial: Option<&'a Teams<Fighter>>,
    pub level: Level,
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Outfitting {
    pub aim: Aim,
    pub turns: u32,
    /// The rivals' median def, or for survival their median atk.
    pub rival_stat: u32,
    /// A trial has a level and a seed.
    pub trial: Option<(Level, u64)>,
    /// How many builds were weighed. Each fills every slot that the inventory can.
    pub combinations: u128,
    /// Otherwise the scores are means of played runs, and the weakest pieces may be left out.
    pub is_exact: bool,
    pub bare: Build,
    /// The best comes first.
    pub builds: Vec<Build>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Build {
    /// The fighter wears the build.
    pub fighter: Fighter,
    pub score: f64,
    pub wins: Option<Rate>,
}

impl EquipOptions<'_> {
    fn is_classic(&self) -> bool {
        let sets = self.rules.set_ids().map(|id| self.rules.set(id));
        let pieces = self.inventory.artefacts().iter().flat_map(|piece| &piece.bonuses);
        let mut bonuses = sets.flat_map(|set| set.two.iter().chain(&set.four)).chain(pieces);
        self.rules.is_classic()
            && self.fighter.bare().is_classic()
            && !bonuses.any(|bonus| matches!(bonus.aspect, Aspect::Passive(_)))
    }
}

pub fn equip(options: &EquipOptions, control: &mut Control) -> Result<Outfitting, Halt> {
    let EquipOptions { aim, turns, rules, inventory, .. } = *options;
    if inventory.artefacts().is_empty() {
        return Err(Problem::NoArtefactsToWear.into());
    }
    let stat = |rival: &Fighter| if aim == Aim::Damage { rival.defense } else { rival.attack };
    let mut stats: Vec<u32> = options.rivals.iter().map(stat).collect();
    stats.order_by(Ord::cmp);
    let rival_stat = stats.get(stats.len() / 2).copied().unwrap_or(stat(options.fighter));

    let (bare, is_exact) = (options.fighter.bare(), aim != Aim::Wins && options.is_classic());
    let share = if options.trial.is_some() { 0.5 } else { 1.0 };
    let (unworn, (combinations, best)) = control.part(share, |control| {
        if let Some(teams) = options.trial.filter(|_| aim == Aim::Wins) {
            let (count, builds) = wins::best(options, teams, control)?;
            return Ok((0.0, (count, builds.into_iter().map(|build| (0.0, build)).collect())));
        }
        if !is_exact {
            return played::best(options, control);
        }
        let gauge = Gauge::new(options, rival_stat);
        Ok((gauge.score(&Default::default()), search::best(options, &gauge, control)?))
    })?;
    let build = |(score, artefacts)| {
        let fighter = bare.wearing(artefacts, rules).expect("there is one for each slot");
        Build { fighter, score, wins: None }
    };
    let mut builds: Vec<Build> =
        std::iter::once((unworn, Vec::new())).chain(best).map(build).collect();
    if let Some(teams) = options.trial {
        control.part(0.5, |control| try_out(options, teams, &mut builds, control))?;
    }
    let wins = |build: &Build| build.wins.map_or(0.0, Rate::value);
    builds.iter_mut().filter(|_| aim == Aim::Wins).for_each(|build| build.score = wins(build));
    let bare = builds.remove(0);
    builds.order_by(|one, other| wins(other).total_cmp(&wins(one)));
    let trial = options.trial.map(|_| (options.level, options.seed));
    Ok(Outfitting { aim, turns, rival_stat, trial, combinations, is_exact, bare, builds })
}

/// Every build meets the same dice.
fn try_out(
    &EquipOptions { rules, level, seed, .. }: &EquipOptions,
    teams: &Teams<Fighter>,
    builds: &mut [Build],
    control: &mut Control,
) -> Result<(), Halt> {
    let game = |build: &Build| {
        let member = |seat: joute_engine::Seat, own: &Fighter| {
            if seat.index() == 0 { build.fighter.clone() } else { own.clone() }
        };
        Matchup::new(rules.clone(), teams.map(member), None)
    };
    let (games, stop): (Vec<_>, _) = (builds.iter().map(game).collect(), control.stop_flag());
    let battles = if level == Level::Master { SEARCHED_BATTLES } else { BATTLES };
    let wins = control.count(battles, &vec![Rate::default(); games.len()], |wins, number| {
        for (game, wins) in games.iter().zip(wins) {
            let (outcome, _) = play(game, level, Luck::new(seed, number), stop, &mut Silence);
            wins.add_result(outcome, Side::Left);
        }
    })?;
    builds.iter_mut().zip(wins).for_each(|(build, wins)| build.wins = Some(wins));
    Ok(())
}
