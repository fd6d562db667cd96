//! The heroes: their wounds, their artefacts, and who fights.

use super::Gauntlet;
use super::map::scaled;
use crate::artefacts::{Artefact, Aspect};
use crate::{Fighter, Hp};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hero {
    /// It has no wound, no training and no artefact.
    pub fighter: Fighter,
    /// In % of what it starts a battle with when unhurt.
    pub health: u8,
    pub is_recruit: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Possession {
    pub artefact: Artefact,
    /// A place in the team. Whoever takes that place takes the artefact.
    pub wearer: Option<usize>,
}

impl Hero {
    pub fn fresh(fighter: &Fighter) -> Self {
        Self { fighter: fighter.bare().clone(), health: 100, is_recruit: false }
    }
}

/// How many of the fighter's skills gain from this artefact's elements.
fn kinship(fighter: &Fighter, artefact: &Artefact) -> usize {
    let favours =
        |element| artefact.bonuses.iter().any(|bonus| bonus.aspect == Aspect::Element(element));
    fighter.skills.iter().filter(|skill| skill.element.is_some_and(favours)).count()
}

impl Gauntlet {
    /// The heroes as they would start a battle.
    pub fn team(&self) -> Vec<Fighter> {
        let ready =
            |(place, hero): (usize, &Hero)| self.ready(hero, self.worn_by(place), hero.health);
        self.heroes.iter().enumerate().map(ready).collect()
    }

    pub fn reserves(&self) -> Vec<Fighter> {
        self.reserve.iter().map(|hero| self.ready(hero, Vec::new(), hero.health)).collect()
    }

    fn ready(&self, hero: &Hero, worn: Vec<Artefact>, health: u8) -> Fighter {
        let trained = scaled(&hero.fighter, 100 + self.training, 100 + self.training);
        trained.wearing(worn, &self.rules).unwrap_or(trained).wounded(health, &self.rules)
    }

    fn worn_by(&self, place: usize) -> Vec<Artefact> {
        let worn = self.owned.iter().filter(|owned| owned.wearer == Some(place));
        worn.map(|owned| owned.artefact.clone()).collect()
    }

    pub(super) fn is_well_dressed(&self) -> bool {
        let can_wear = |(place, hero): (usize, &Hero)| {
            hero.fighter.wearing(self.worn_by(place), &self.rules).is_ok()
        };
        self.owned.iter().all(|owned| owned.wearer.is_none_or(|hero| hero < self.heroes.len()))
            && self.heroes.iter().enumerate().all(can_wear)
    }

    /// `left` is what each hero had at the end of a battle.
    pub(super) fn bear_wounds(&mut self, left: impl Iterator<Item = Hp>) {
        for (place, hp) in (0..self.heroes.len()).zip(left) {
            let whole = self.ready(&self.heroes[place], self.worn_by(place), 100).hp;
            self.heroes[place].health = (100 * hp.hundredths() / whole.hundredths()).min(100) as u8;
        }
    }

    /// Everyone regains this share of full health, the reserve too.
    pub(super) fn heal(&mut self, percent: u8) {
        for hero in self.heroes.iter_mut().chain(&mut self.reserve) {
            hero.health = (hero.health + percent).min(100);
        }
    }

    pub fn is_hurt(&self) -> bool {
        self.heroes.iter().chain(&self.reserve).any(|hero| hero.health < 100)
    }

    /// The hero whom it suits best, among those with room for it.
    pub fn suited_wearer(&self, artefact: &Artefact) -> Option<usize> {
        let fit = |place: usize| {
            let worn = self.worn_by(place);
            let is_of_its_set =
                |other: &&Artefact| other.set.is_some() && other.set == artefact.set;
            let liking = kinship(&self.heroes[place].fighter, artefact);
            let lightness = std::cmp::Reverse((worn.len(), place));
            let has_room = worn.iter().all(|other| other.slot != artefact.slot);
            has_room.then(|| (worn.iter().filter(is_of_its_set).count(), liking, lightness))
        };
        (0..self.heroes.len()).filter(|&place| fit(place).is_some()).max_by_key(|&place| fit(place))
    }

    /// Whatever the hero wore in that slot goes to the artefact's last wearer, if it had one.
    pub(super) fn equip(&mut self, possession: usize, wearer: Option<usize>) -> Option<()> {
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
