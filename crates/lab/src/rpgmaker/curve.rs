//! Each troop's levels, for three kinds of player.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use joute_engine::{Control, Stopped};
use joute_rpgmaker::{Ai, Fight, Id, NotSimulated, Project, Setup, Summary};

use super::findings::{self, Favourite, Finding, Harmless};
use super::levels::{Ladder, Levels, at_level};

pub const PLAYERS: [Ai; 3] = [Ai::Attack, Ai::Auto, Ai::Hard];

#[derive(Clone, Debug)]
pub struct Curve {
    pub highest_level: u32,
    pub troops: Vec<TroopCurve>,
    pub findings: Vec<Finding>,
}

#[derive(Clone, Debug)]
pub struct TroopCurve {
    pub troop: Id,
    /// They are in the order of [`PLAYERS`].
    pub players: [Levels; 3],
    /// The lowest level at which any of them is safe, or else does its best.
    pub level: u32,
    pub not_simulated: Vec<NotSimulated>,
    pub(super) harmless: Vec<Harmless>,
    pub(super) favourites: Vec<Favourite>,
}

impl Curve {
    /// Each of `troops` must make a [`Fight`] with the party of `setup`, whose levels don't count.
    pub fn of(
        project: &Project,
        setup: &Setup,
        troops: &[Id],
        (seed, battles): (u64, u64),
        control: &mut Control,
    ) -> Result<Self, Stopped> {
        let actors = setup.party.iter().filter_map(|member| project.actors.get(member.actor));
        let highest = actors.map(|actor| actor.max_level).max().unwrap_or(1).max(1);
        let (done, stop) = (vec![OnceLock::new(); troops.len()], control.stop_flag());
        control.count(troops.len() as u64, &(), |(), place| {
            let setup = &Setup { troop: troops[place as usize], ..setup.clone() };
            let ladders = PLAYERS.map(|ai| Ladder {
                project,
                setup,
                ai,
                seed,
                battles,
                highest,
                played: BTreeMap::new(),
            });
            if let Ok(curve) = TroopCurve::of(ladders, &mut Control::new(1, stop, &mut |_| {})) {
                done[place as usize].get_or_init(|| curve);
            }
        })?;
        let troops: Vec<_> = done.into_iter().filter_map(OnceLock::into_inner).collect();
        Ok(Self { highest_level: highest, findings: findings::of(&troops), troops })
    }
}

impl TroopCurve {
    fn of(
        [mut attack, mut auto, mut hard]: [Ladder; 3],
        control: &mut Control,
    ) -> Result<Self, Stopped> {
        let players = [attack.levels(control)?, auto.levels(control)?, hard.levels(control)?];
        let level = players.iter().filter_map(|own| own.safe).min().unwrap_or(players[2].shown);
        let [plain, skilled]: [Summary; 2] =
            [attack.whole(level, control)?, hard.whole(level, control)?];
        let fight = |level| -> Fight { at_level(hard.project, hard.setup, level) };
        let there = fight(level);
        Ok(Self {
            troop: hard.setup.troop,
            players,
            level,
            // The highest level brings every skill.
            not_simulated: fight(hard.highest).not_simulated(),
            harmless: findings::harmless(&there, &plain),
            favourites: findings::favourites(&there, &skilled),
        })
    }
}
