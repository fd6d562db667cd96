//! A fight between characters: its odds, its story, or how many it takes to make it even.

use joute_dice::DiceCode;
use joute_engine::{Contest, Extra, MAX_TEAM, PerSide, Plan, Seat, Side, Teams, Who};
use joute_files::parse_whole;
use joute_metabaron::fight::{Combatant, Fate, Fight, Reinforced, reinforce};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::BookFiles;
use super::files::{Concern, Opened, warn_of_handicaps};
use crate::battle::Played;
use crate::lineup::teams;
use crate::matches::Cast;
use crate::odds::{Odds, Solving};
use crate::simulate::play;
use crate::values::{BattleCount, Seed};
use crate::{Context, Effort, Response, Result, Status, Use, in_file, request};

request! {
    pub struct FightRequest {
        left: Vec<String> => label("SHEETS").required().spread(),
        right: Vec<String> => label("SHEETS").required().spread(),
        /// The sides that dodge in every round.
        dodge: Vec<Side> => by_commas(),
        even: bool => excludes("narrate").excludes("battles").excludes("exact").excludes("budget"),
        narrate: bool => excludes("battles").excludes("exact").excludes("budget"),
        battles: Option<BattleCount> => excludes("exact"),
        solving: Solving,
        books: BookFiles,
    }
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum Fought {
    Odds(Box<FightOdds>),
    Story(Box<Played<Fight>>),
    Even(EvenFight),
}

#[derive(Serialize, JsonSchema)]
pub struct FightOdds {
    #[serde(flatten)]
    pub odds: Odds,
    pub characters: Vec<Prospect>,
}

/// A character's best weapon, and its chances of ending the fight out of it and dead.
#[derive(Serialize, JsonSchema)]
pub struct Prospect {
    #[serde(flatten)]
    pub who: Who,
    pub weapon: String,
    pub attack: DiceCode,
    pub damage: DiceCode,
    pub resistance: DiceCode,
    pub out: f64,
    pub dead: f64,
}

/// The odds for each number of copies of the right side's last character.
#[derive(Serialize, JsonSchema)]
pub struct EvenFight {
    /// The count that comes nearest to an even fight.
    pub even: usize,
    pub counts: Vec<Reinforced>,
    /// How many fights were played for each count.
    pub battles: u64,
    pub seed: u64,
    /// The copied character's name.
    #[serde(skip)]
    pub name: String,
    /// Whether even the nearest count leaves one side far ahead.
    #[serde(rename = "lopsided")]
    pub is_lopsided: bool,
}

impl Use for FightRequest {
    type Response = Fought;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<Fought> {
        let members = members([&self.left, &self.right], &self.books, context)?;
        let game = Fight::new(members.map(|seat, (_, combatant)| {
            let mut combatant = combatant.clone();
            combatant.likes_dodging = self.dodge.contains(&members.side_of(seat));
            combatant
        }));
        let contest = Contest { game, levels: PerSide::default() };
        Ok(if self.narrate {
            Fought::Story(Played::play(contest, self.solving.seed, 0, context)?.into())
        } else if self.even {
            Fought::Even(EvenFight::of(&contest.game, context.seed(self.solving.seed), context)?)
        } else {
            let solving = self.battles.is_none().then_some(&self.solving);
            let plan = Fight::plan(self.battles.map(|battles| battles.0));
            Fought::Odds(FightOdds::of(&contest, solving, plan, self.solving.seed, context)?.into())
        })
    }
}

/// Each character of the left side, then of the right, with its file.
pub(crate) fn members(
    [left, right]: [&[String]; 2],
    books: &BookFiles,
    context: &mut Context,
) -> Result<Teams<(String, Combatant)>> {
    let mut team = |lists: &[String]| -> Result<Vec<_>> {
        let mut team = Vec::new();
        for list in lists {
            // A file's own name may hold a comma.
            let counted = list.rsplit_once('*').filter(|(_, count)| !count.contains(','));
            let is_one = context.store.version(counted.map_or(list, |it| it.0)).is_some();
            let each = list.split(|sign| sign == ',' && !is_one).map(str::trim);
            for written in each.filter(|written| !written.is_empty()) {
                let (member, count) = member(written, books, context)?;
                team.extend(std::iter::repeat_n(member, count));
            }
        }
        Ok(team)
    };
    teams(PerSide { left: team(left)?, right: team(right)? })
}

impl FightOdds {
    /// They are solved if `solving` is given and allows it, and otherwise simulated by `plan`.
    pub(crate) fn of(
        contest: &Contest<Fight>,
        solving: Option<&Solving>,
        plan: Plan,
        seed: Option<Seed>,
        context: &mut Context,
    ) -> Result<Self> {
        let (fight, cast) = (&contest.game, Cast::of(contest));
        let exact = solving.map(|solving| fight.exact_odds(solving.budget(context)));
        let (odds, fates) = if let Some(Ok((odds, fates))) = exact {
            (Odds::of(&odds, None, cast), fates)
        } else {
            solving.map(|solving| solving.allow_estimate(context)).transpose()?;
            let (tally, sample) = play(contest, Extra::Figures, &plan, seed, context);
            (Odds::of(&tally.as_odds(fight), Some(sample), cast), Fate::seen(&tally))
        };
        let prospect = |(seat, fate): (Seat, Fate)| {
            let profile = &fight.teams()[seat].profile;
            let arm = &profile.arms[0];
            Prospect {
                who: odds.cast.names.who(seat),
                weapon: arm.weapon.clone(),
                attack: arm.attack,
                damage: arm.damage,
                resistance: profile.resistance,
                out: fate.out.min(1.0),
                dead: fate.dead.min(1.0),
            }
        };
        Ok(Self {
            characters: fight.teams().everyone().zip(fates).map(prospect).collect(),
            odds: Odds { winner_hp: None, ..odds },
        })
    }
}

/// Reads `garde.txt+Blaster+Gilet*4`. A file's own name may hold either sign.
fn member(
    written: &str,
    books: &BookFiles,
    context: &mut Context,
) -> Result<((String, Combatant), usize)> {
    let is_file = |name: &str| context.store.version(name.trim()).is_some();
    let (equipped, count) =
        written.rsplit_once('*').filter(|_| !is_file(written)).unwrap_or((written, "1"));
    let count = parse_whole(count, 1, MAX_TEAM as u64).map_err(in_file(written))?;
    let mut ends = equipped.match_indices('+').map(|(at, _)| at).chain([equipped.len()]);
    let end = ends.clone().rfind(|&end| is_file(&equipped[..end])).or(ends.next());
    let (file, gear) = equipped.split_at(end.unwrap_or(0));
    let opened = Opened::open(file.trim(), books, Concern::Play, context)?;
    let (mut character, refuse) = (opened.character(), in_file(file.trim()));
    for name in gear.split('+').skip(1) {
        character.play.add(opened.books.compendium.gear(name).map_err(&refuse)?);
    }
    warn_of_handicaps(&character, context);
    Ok(((file.trim().to_owned(), Combatant::of(&character).map_err(&refuse)?), count as usize))
}

impl EvenFight {
    fn of(fight: &Fight, seed: u64, context: &mut Context) -> Result<Self> {
        /// With this much between the sides' chances, a fight is not called even.
        const LOPSIDED: f64 = 0.6;
        let counts = reinforce(fight, seed, context.control)?;
        let &Reinforced { count: even, chances } =
            Reinforced::most_even(&counts).expect("one copy is always tried");
        let name = fight
            .teams()
            .members()
            .last()
            .map(|last| last.profile.name.clone())
            .unwrap_or_default();
        let is_lopsided = (chances.left - chances.right).abs() >= LOPSIDED;
        Ok(Self { even, counts, battles: Reinforced::BATTLES, seed, name, is_lopsided })
    }
}

impl Response for Fought {
    fn status(&self) -> Status {
        if let Self::Odds(fight) = self { fight.odds.status() } else { Status::Done }
    }
}
