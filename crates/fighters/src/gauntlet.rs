//! The gauntlet: ever harder battles, an artefact after each win, and a boss at the end.

use joute_engine::{Chance, Generator, Level, Luck, Outcome, Side, Teams, draw_team};

use crate::artefacts::{Artefact, Aspect, Inventory};
use crate::{Fighter, Hp, Matchup, Roster, Rules, fields};

pub const HEROES: usize = 3;
pub const LIVES: u8 = 3;
const OFFERED: usize = 4;
/// A run needs no more of a large inventory.
const MOST_LOOT: usize = 64;

/// Before the boss: how many foes, their pv and atk in % of the roster's, and who plays them.
const APPROACH: [(usize, u32, Level); 7] = [
    (2, 100, Level::Normal),
    (3, 88, Level::Normal),
    (2, 126, Level::Hard),
    (3, 96, Level::Hard),
    (4, 85, Level::Normal),
    (4, 84, Level::Hard),
    (3, 110, Level::Master),
];
/// The boss's pv and atk, and both of its guards'.
const BOSS: (u32, u32) = (215, 102);
const GUARDS: u32 = 64;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub foes: Vec<Fighter>,
    pub level: Level,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Possession {
    pub artefact: Artefact,
    /// A hero's place in the team.
    pub wearer: Option<usize>,
}

/// All that a run is. Whoever builds one from a file checks it with [`Gauntlet::is_sound`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gauntlet {
    pub rules: Rules,
    pub seed: u64,
    /// Without their artefacts.
    pub heroes: Vec<Fighter>,
    pub encounters: Vec<Encounter>,
    /// How many of them are won.
    pub cleared: usize,
    pub lives: u8,
    pub owned: Vec<Possession>,
    /// What has yet to be won.
    pub loot: Vec<Artefact>,
    /// Places in `loot`. Empty unless a reward is due.
    pub offer: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before a battle, when artefacts can change hands.
    Camp,
    Reward,
    Won,
    Lost,
}

fn scaled(fighter: &Fighter, hp: u32, attack: u32) -> Fighter {
    let scale = |stat: u64, percent: u32| {
        ((stat * u64::from(percent)).div_ceil(100) as u32).min(fields::HP.max)
    };
    let health = |points: Hp| Hp::whole(scale(points.hundredths() / 100, hp));
    Fighter {
        hp: health(fighter.hp),
        max_hp: health(fighter.max_hp),
        attack: scale(fighter.attack.into(), attack),
        ..fighter.clone()
    }
}

/// How many of the fighter's skills gain from this artefact's elements.
fn kinship(fighter: &Fighter, artefact: &Artefact) -> usize {
    let favours =
        |element| artefact.bonuses.iter().any(|bonus| bonus.aspect == Aspect::Element(element));
    fighter.skills.iter().filter(|skill| skill.element.is_some_and(favours)).count()
}

impl Gauntlet {
    /// The foes depend on the seed and the roster alone, so that a seed shares a run.
    pub fn new(
        rules: Rules,
        roster: &Roster,
        inventory: &Inventory,
        heroes: Vec<Fighter>,
        seed: u64,
    ) -> Self {
        let chance = &mut Luck::imagined(seed, 0);
        let mut encounters: Vec<_> = APPROACH
            .into_iter()
            .map(|(size, percent, level)| {
                let foes = draw_team(roster.fighters(), size, chance);
                Encounter {
                    foes: foes.iter().map(|foe| scaled(foe, percent, percent)).collect(),
                    level,
                }
            })
            .collect();

        let court = draw_team(roster.fighters(), 3, chance);
        let sets = rules.set_ids().map(|set| inventory.whole_set(set));
        let regalia =
            sets.max_by_key(|set| set.iter().map(|piece| kinship(&court[0], piece)).sum::<usize>());
        let boss = scaled(&court[0], BOSS.0, BOSS.1);
        let boss = boss.wearing(regalia.unwrap_or_default(), &rules).unwrap_or(boss);
        let foes =
            [boss].into_iter().chain(court[1..].iter().map(|guard| scaled(guard, GUARDS, GUARDS)));
        encounters.push(Encounter { foes: foes.collect(), level: Level::Master });

        let all = inventory.artefacts();
        Self {
            heroes: heroes.iter().map(|hero| hero.bare().clone()).collect(),
            loot: draw_team(all, all.len().min(MOST_LOOT), chance),
            rules,
            seed,
            encounters,
            cleared: 0,
            lives: LIVES,
            owned: Vec::new(),
            offer: Vec::new(),
        }
    }

    /// The same heroes before the first of the same foes, with all the loot still to win.
    pub fn restarted(mut self) -> Self {
        self.loot.extend(self.owned.drain(..).map(|owned| owned.artefact));
        Self { cleared: 0, lives: LIVES, offer: Vec::new(), ..self }
    }

    pub fn is_sound(&self) -> bool {
        let is_team = |team: &[Fighter]| joute_engine::TeamSizeError::check(team.len()).is_ok();
        let can_wear =
            |hero: usize| self.heroes[hero].wearing(self.worn_by(hero), &self.rules).is_ok();
        is_team(&self.heroes)
            && self.encounters.iter().all(|encounter| is_team(&encounter.foes))
            && self.cleared <= self.encounters.len()
            && self.lives <= LIVES
            && self.offer.len() <= OFFERED
            && self.offer.iter().all(|&place| place < self.loot.len())
            && self
                .owned
                .iter()
                .all(|owned| owned.wearer.is_none_or(|hero| hero < self.heroes.len()))
            && (0..self.heroes.len()).all(can_wear)
    }

    pub fn phase(&self) -> Phase {
        match self {
            Self { lives: 0, .. } => Phase::Lost,
            _ if self.cleared == self.encounters.len() => Phase::Won,
            _ if self.offer.is_empty() => Phase::Camp,
            _ => Phase::Reward,
        }
    }

    fn worn_by(&self, hero: usize) -> Vec<Artefact> {
        let worn = self.owned.iter().filter(|owned| owned.wearer == Some(hero));
        worn.map(|owned| owned.artefact.clone()).collect()
    }

    /// The heroes in their artefacts.
    pub fn team(&self) -> Vec<Fighter> {
        let dressed = |(index, hero): (usize, &Fighter)| {
            hero.wearing(self.worn_by(index), &self.rules).unwrap_or_else(|_| hero.clone())
        };
        self.heroes.iter().enumerate().map(dressed).collect()
    }

    pub fn offered(&self) -> Vec<Artefact> {
        self.offer.iter().map(|&place| self.loot[place].clone()).collect()
    }

    /// From the camp: the battle, who plays the foes, and its seed, which a second try changes.
    pub fn next_battle(&self) -> Option<(Matchup, Level, u64)> {
        let encounter =
            self.encounters.get(self.cleared).filter(|_| self.phase() == Phase::Camp)?;
        let teams = Teams::new(self.team(), encounter.foes.clone()).ok()?;
        let seed = self.luck(self.lives).pick(1 << 31) as u64;
        Some((Matchup::new(self.rules.clone(), teams, None), encounter.level, seed))
    }

    fn luck(&self, purpose: u8) -> Generator {
        Luck::imagined(self.seed, (self.cleared as u64 + 1) << 8 | u64::from(purpose))
    }

    /// A win brings an offer; anything else costs a life, and the same foes wait.
    pub fn conclude(&mut self, outcome: Outcome) {
        if self.phase() != Phase::Camp {
            return;
        }
        if outcome != Outcome::Win(Side::Left) {
            self.lives -= 1;
            return;
        }
        self.cleared += 1;
        if self.phase() == Phase::Won {
            return;
        }
        let places: Vec<_> = (0..self.loot.len()).collect();
        let mut shuffled = draw_team(&places, places.len(), &mut self.luck(0));
        // One card furthers the set of the last one taken, so that a set can be aimed for.
        let last = self.owned.last().and_then(|owned| owned.artefact.set);
        if let Some(at) =
            shuffled.iter().position(|&place| last.is_some() && self.loot[place].set == last)
        {
            shuffled.swap(0, at);
        }
        shuffled.truncate(OFFERED);
        self.offer = shuffled;
    }

    /// Takes this card of the offer, for the hero whom it suits best among those with room for it.
    pub fn take(&mut self, card: usize) -> Option<()> {
        let artefact = self.loot.remove(*self.offer.get(card)?);
        self.offer.clear();
        let fit = |hero: usize| {
            let worn = self.worn_by(hero);
            let of_its_set = worn
                .iter()
                .filter(|other| other.set.is_some() && other.set == artefact.set)
                .count();
            let has_room = worn.iter().all(|other| other.slot != artefact.slot);
            has_room.then(|| {
                (
                    of_its_set,
                    kinship(&self.heroes[hero], &artefact),
                    std::cmp::Reverse((worn.len(), hero)),
                )
            })
        };
        let wearer = (0..self.heroes.len())
            .filter(|&hero| fit(hero).is_some())
            .max_by_key(|&hero| fit(hero));
        self.owned.push(Possession { artefact, wearer });
        Some(())
    }

    /// Whatever the hero wore in that slot goes to the artefact's last wearer, if it had one.
    pub fn equip(&mut self, possession: usize, wearer: Option<usize>) -> Option<()> {
        let Possession { ref artefact, wearer: before } = *self.owned.get(possession)?;
        let slot = artefact.slot;
        if wearer.is_some_and(|hero| hero >= self.heroes.len()) {
            return None;
        }
        let in_the_way = |other: &&mut Possession| {
            wearer.is_some() && other.wearer == wearer && other.artefact.slot == slot
        };
        self.owned.iter_mut().filter(in_the_way).for_each(|other| other.wearer = before);
        self.owned[possession].wearer = wearer;
        Some(())
    }
}
