//! A fight between characters: its odds, its story, or how many it takes to make it even.

use joute_dice::DiceCode;
use joute_engine::{Contest, Extra, MAX_TEAM, PerSide, Seat, Side, Who};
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
use crate::values::BattleCount;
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
    #[serde(skip)]
    pub is_lopsided: bool,
}

impl Use for FightRequest {
    type Response = Fought;

    fn effort(&self) -> Effort {
        Effort::Long
    }

    fn run(self, context: &mut Context) -> Result<Fought> {
        let books = &self.books;
        let (left, right) =
            (self.team(Side::Left, books, context)?, self.team(Side::Right, books, context)?);
        let contest = Contest {
            game: Fight::new(teams(PerSide { left, right })?),
            levels: PerSide::default(),
        };
        Ok(if self.narrate {
            Fought::Story(Played::play(contest, self.solving.seed, 0, context)?.into())
        } else if self.even {
            Fought::Even(EvenFight::of(&contest.game, context.seed(self.solving.seed), context)?)
        } else {
            Fought::Odds(self.odds(&contest, context)?.into())
        })
    }
}

impl FightRequest {
    fn team(&self, side: Side, books: &BookFiles, context: &mut Context) -> Result<Vec<Combatant>> {
        let (lists, mut team) =
            (if side == Side::Left { &self.left } else { &self.right }, Vec::new());
        let members = lists.iter().flat_map(|list| list.split(',')).map(str::trim);
        for written in members.filter(|written| !written.is_empty()) {
            let (mut member, count) = member(written, books, context)?;
            member.likes_dodging = self.dodge.contains(&side);
            team.extend(std::iter::repeat_n(member, count));
        }
        Ok(team)
    }

    fn odds(&self, contest: &Contest<Fight>, context: &mut Context) -> Result<FightOdds> {
        let (fight, cast) = (&contest.game, Cast::of(contest));
        let exact = self.battles.is_none().then(|| fight.exact_odds(self.solving.budget(context)));
        let (odds, fates) = if let Some(Ok((odds, fates))) = exact {
            (Odds::of(&odds, None, cast), fates)
        } else {
            self.solving.allow_estimate(context)?;
            let plan = Fight::plan(self.battles.map(|battles| battles.0));
            let (tally, sample) = play(contest, Extra::Figures, &plan, self.solving.seed, context);
            (Odds::of(&tally.as_odds(fight), Some(sample), cast), Fate::seen(&tally))
        };
        let prospect = |(seat, fate): (Seat, Fate)| {
            let (combatant, arm) = (&fight.teams()[seat], &fight.teams()[seat].arms[0]);
            Prospect {
                who: odds.cast.names.who(seat),
                weapon: arm.weapon.name.clone(),
                attack: arm.attack,
                damage: arm.damage,
                resistance: combatant.resists_with,
                out: fate.out.min(1.0),
                dead: fate.dead.min(1.0),
            }
        };
        Ok(FightOdds {
            characters: fight.teams().everyone().zip(fates).map(prospect).collect(),
            odds: Odds { winner_hp: None, ..odds },
        })
    }
}

/// Reads `garde.txt+Blaster+Gilet*4`. A file's own name may hold either sign.
fn member(written: &str, books: &BookFiles, context: &mut Context) -> Result<(Combatant, usize)> {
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
    warn_of_handicaps(&character, file.trim(), context);
    Ok((Combatant::of(&character).map_err(&refuse)?, count as usize))
}

impl EvenFight {
    fn of(fight: &Fight, seed: u64, context: &mut Context) -> Result<Self> {
        /// With this much between the sides' chances, a fight is not called even.
        const LOPSIDED: f64 = 0.6;
        let counts = reinforce(fight, seed, context.control)?;
        let &Reinforced { count: even, chances } =
            Reinforced::most_even(&counts).expect("one copy is always tried");
        let name = fight.teams().members().last().map(|last| last.name.clone()).unwrap_or_default();
        let is_lopsided = (chances.left - chances.right).abs() >= LOPSIDED;
        Ok(Self { even, counts, battles: Reinforced::BATTLES, seed, name, is_lopsided })
    }
}

impl Response for Fought {
    fn status(&self) -> Status {
        if let Self::Odds(fight) = self { fight.odds.status() } else { Status::Done }
    }
}
