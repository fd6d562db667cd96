//! Each built-in opponent against those below it, on mirrored teams of fighters.

use joute_engine::{Level, Outcome, PerSide, Side};
use joute_lab::Mirror;
use schemars::JsonSchema;
use serde::Serialize;

use crate::fighters::{Fighters, RulesFile};
use crate::lineup::{Names, wrong_size};
use crate::values::{BattleCount, File, Seed, TeamSize};
use crate::{Context, Effort, Notice, Response, Result, Status, Use, at, request, words};

const USUAL_TEAM: usize = 4;
/// Each rung has a challenger, a holder, and its usual number of battles.
const RUNGS: [(Level, Level, u64); 4] = [
    (Level::Normal, Level::Random, 10_000),
    (Level::Hard, Level::Normal, 10_000),
    (Level::Master, Level::Normal, 100),
    (Level::Master, Level::Hard, 100),
];

request! {
    pub struct ArenaRequest {
        roster: Option<File>,
        rules: RulesFile,
        without: Option<Names>,
        team_size: Option<TeamSize>,
        battles: Option<BattleCount>,
        level: Option<Challenger>,
        against: Option<Level>,
        seed: Option<Seed>,
    }
}

/// A level that has another below it.
#[derive(Clone, Copy, Debug)]
pub struct Challenger(Level);

words!(
    Challenger,
    "LEVEL",
    [Level::Normal, Level::Hard, Level::Master].map(|level| (level.id(), Challenger(level)))
);

#[derive(Serialize, JsonSchema)]
pub struct Ladder {
    pub seed: u64,
    pub team_size: usize,
    pub ladder: Vec<Rung>,
    #[serde(skip)]
    was_stopped: bool,
}

/// The counts are those of `level`.
#[derive(Serialize, JsonSchema)]
pub struct Rung {
    pub level: Level,
    pub against: Level,
    pub battles: u64,
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// The share of wins lies within this at 95 %.
    pub interval: [f64; 2],
    pub seconds_per_move: f64,
}

impl Use for ArenaRequest {
    type Response = Ladder;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<Ladder> {
        let files = Fighters::read(self.roster.as_deref(), self.rules.load(context)?, context)?;
        context.tell(Notice::all_of(files.warnings.clone()).map(Notice::brief));
        let mut fighters = files.roster.fighters().to_vec();
        if let Some(names) = &self.without {
            let benched = files.pick("without", names, context)?;
            fighters.retain(|fighter| !benched.contains(fighter));
        }
        if fighters.is_empty() {
            return Err(at("without")(wrong_size(0)));
        }
        let team_size = self.team_size.map_or(USUAL_TEAM, |size| size.0 as usize);

        let mut asked = RUNGS.to_vec();
        asked.retain(|&(level, ..)| self.level.is_none_or(|only| only.0 == level));
        asked.retain(|&(_, against, _)| self.against.is_none_or(|only| only == against));
        if asked.is_empty() {
            return Err(at("against")(crate::Problem::NoSuchRung));
        }
        let (seed, control, mut ladder) =
            (context.seed(self.seed), &mut *context.control, Vec::new());
        let mirror = Mirror { rules: files.rules.into(), fighters: &fighters, team_size, seed };
        for &(level, against, usual) in &asked {
            let levels = PerSide { left: level, right: against };
            let battles = self.battles.map_or(usual, |battles| battles.0);
            let (tally, time_per_move) = control
                .part(1.0 / asked.len() as f64, |control| mirror.play(levels, battles, control));
            ladder.push(Rung {
                level,
                against,
                battles: tally.battles(),
                wins: tally.wins.left,
                losses: tally.wins.right,
                draws: tally.wins.draw,
                interval: tally.interval(Outcome::Win(Side::Left)),
                seconds_per_move: time_per_move.as_secs_f64(),
            });
            if control.is_stopped() {
                break;
            }
        }
        Ok(Ladder { seed, team_size, ladder, was_stopped: control.is_stopped() })
    }
}

impl Response for Ladder {
    fn status(&self) -> Status {
        if self.was_stopped { Status::Interrupted } else { Status::Done }
    }
}
