//! The gauntlet: a team follows roads across a map, from battle to battle, up to a last boss.

mod company;
mod difficulty;
mod drawing;
mod map;
mod spoils;
mod steps;
mod stock;

use joute_engine::{Chance, Generator, Level, Luck, TeamSizeError, Teams};

pub use self::company::{Hero, Possession};
pub use self::difficulty::Difficulty;
pub use self::map::{Encounter, Extra, Map, Place, Site};
pub use self::spoils::{CARE, CARE_PRICE, CONSOLATION};
pub use self::steps::{Step, TRAINING};
pub use self::stock::{BOSSES, RELICS, STATUSES, with_statuses};
use crate::artefacts::{Artefact, Inventory};
use crate::{Fighter, Matchup, Roster, Rules};

pub const HEROES: usize = 3;
pub const LIVES: u8 = 3;
const OFFERED: usize = 4;
/// No run can gather more, and a file that claims more is damaged.
const MOST_GOLD: u32 = 1_000_000;
const MOST_TRAINING: u32 = 1_000;

/// All that a run is. Whoever builds one from a file checks it with [`Gauntlet::is_sound`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauntlet {
    pub rules: Rules,
    pub seed: u64,
    /// None is a run of the first release: one road, no gold, and a team healed after each battle.
    pub difficulty: Option<Difficulty>,
    pub map: Map,
    /// The places that were entered, in order.
    pub path: Vec<usize>,
    /// The last of them still holds a battle to win, or a choice to make.
    pub is_pending: bool,
    pub heroes: Vec<Hero>,
    /// Recruits, and those who gave way to them.
    pub reserve: Vec<Hero>,
    pub lives: u8,
    pub gold: u32,
    /// What training has added to everyone's pv and atk, in %.
    pub training: u32,
    pub owned: Vec<Possession>,
    /// What has yet to be won.
    pub loot: Vec<Artefact>,
    /// Places in `loot`: a reward that is due, or a trader's wares.
    pub offer: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// On the map, with a road to choose.
    Camp,
    Reward,
    Rest,
    Recruit,
    Trader,
    Won,
    Lost,
}

impl Gauntlet {
    /// The map depends on the seed and the files alone, so that a seed shares a run.
    pub fn new(
        rules: Rules,
        roster: &Roster,
        inventory: &Inventory,
        heroes: Vec<Fighter>,
        (seed, difficulty): (u64, Difficulty),
    ) -> Self {
        let chance = &mut Luck::imagined(seed, 0);
        let loot = spoils::draw_loot(inventory, chance);
        Self {
            map: drawing::draw_map(&rules, roster, &loot, difficulty, chance),
            heroes: heroes.iter().map(Hero::fresh).collect(),
            difficulty: Some(difficulty),
            lives: difficulty.lives(),
            loot,
            ..Self::blank(rules, seed)
        }
    }

    /// It has no hero and nowhere to go.
    pub fn blank(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            difficulty: None,
            map: Map::default(),
            path: Vec::new(),
            is_pending: false,
            heroes: Vec::new(),
            reserve: Vec::new(),
            lives: LIVES,
            gold: 0,
            training: 0,
            owned: Vec::new(),
            loot: Vec::new(),
            offer: Vec::new(),
        }
    }

    /// The first heroes at the start of the same map, with all the loot still to win.
    pub fn restarted(self) -> Self {
        let lives = self.most_lives();
        let Self { rules, seed, difficulty, map, heroes, reserve, owned, mut loot, .. } = self;
        loot.extend(owned.into_iter().map(|owned| owned.artefact));
        let founders = heroes.iter().chain(&reserve).filter(|hero| !hero.is_recruit);
        let heroes = founders.map(|hero| Hero::fresh(&hero.fighter)).collect();
        Self { difficulty, map, heroes, lives, loot, ..Self::blank(rules, seed) }
    }

    pub fn is_sound(&self) -> bool {
        let is_offered_once = |(card, place): (usize, &usize)| {
            *place < self.loot.len() && !self.offer[..card].contains(place)
        };
        TeamSizeError::check(self.heroes.len()).is_ok()
            && self.heroes.iter().chain(&self.reserve).all(|hero| (1..=100).contains(&hero.health))
            && self.heroes.iter().chain(&self.reserve).any(|hero| !hero.is_recruit)
            && self.map.is_sound(&self.path)
            && !(self.is_pending && self.path.is_empty())
            && self.lives <= self.most_lives()
            && self.gold <= MOST_GOLD
            && self.training <= MOST_TRAINING
            && self.offer.len() <= OFFERED
            && self.offer.iter().enumerate().all(is_offered_once)
            && self.is_well_dressed()
    }

    pub fn most_lives(&self) -> u8 {
        self.difficulty.map_or(LIVES, Difficulty::lives)
    }

    /// The last place that was entered.
    pub fn here(&self) -> Option<&Place> {
        self.path.last().map(|&place| &self.map.places[place])
    }

    pub fn phase(&self) -> Phase {
        match self.here().filter(|_| self.is_pending).map(|place| place.site) {
            _ if self.lives == 0 => Phase::Lost,
            Some(Site::Rest) => Phase::Rest,
            Some(Site::Recruit) => Phase::Recruit,
            Some(Site::Trader) => Phase::Trader,
            Some(_) => Phase::Camp,
            None if self.map.after(self.path.last().copied()).is_empty() => Phase::Won,
            None if self.offer.is_empty() => Phase::Camp,
            None => Phase::Reward,
        }
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase(), Phase::Won | Phase::Lost)
    }

    /// Where the team can go next. After a defeat, it can only face the same foes again.
    pub fn roads(&self) -> Vec<usize> {
        match self.path.last().copied() {
            _ if self.is_over() => Vec::new(),
            Some(here) if self.is_pending && self.map.places[here].site.is_battle() => vec![here],
            here => self.map.after(here),
        }
    }

    /// The places that are behind the team.
    fn passed(&self) -> impl Iterator<Item = &Place> {
        let passed = &self.path[..self.path.len() - usize::from(self.is_pending)];
        passed.iter().map(|&place| &self.map.places[place])
    }

    /// How many battles are won.
    pub fn cleared(&self) -> usize {
        self.passed().filter(|place| place.site.is_battle()).count()
    }

    /// The battles that wait for a team which always takes the first road.
    pub fn battles_ahead(&self) -> impl Iterator<Item = &Place> {
        let last = self.path.last().copied();
        let first = last.filter(|_| self.is_pending).or(self.map.after(last).first().copied());
        std::iter::successors(first, |&place| self.map.places[place].next.first().copied())
            .map(|place| &self.map.places[place])
            .filter(|place| place.site.is_battle())
    }

    /// The act that the team is in, or is about to enter, from 0.
    pub fn act(&self) -> u8 {
        let next = self.roads().first().map(|&place| &self.map.places[place]);
        next.or(self.here()).map_or(0, |place| place.act)
    }

    /// Victories, then for a run that is won its lives and gold, all raised by its level.
    pub fn score(&self) -> u32 {
        let victories: u32 = self.passed().map(|place| place.site.points()).sum();
        let is_won = self.phase() == Phase::Won;
        let spared = if is_won { 500 * u32::from(self.lives) + self.gold } else { 0 };
        (victories + spared) * self.difficulty.map_or(100, Difficulty::score_rate) / 100
    }

    /// The battle that is pending, who plays the foes, and its seed, which a second try changes.
    pub fn battle(&self) -> Option<(Matchup, Level, u64)> {
        let place = self.here().filter(|_| self.is_pending && self.phase() == Phase::Camp)?;
        let teams = Teams::new(self.team(), self.people_of(place)).ok()?;
        let seed = self.luck(self.path.len(), self.lives).pick(1 << 31) as u64;
        Some((Matchup::new(self.rules.clone(), teams, None), place.level, seed))
    }

    /// The foes that wait there, or those who would join.
    pub fn people_of(&self, place: &Place) -> Vec<Fighter> {
        place.people.iter().map(|extra| self.map.fighter(extra, &self.rules)).collect()
    }

    fn luck(&self, stage: usize, purpose: u8) -> Generator {
        Luck::imagined(self.seed, (stage as u64) << 8 | u64::from(purpose))
    }
}
