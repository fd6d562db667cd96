//! The places of a run, the roads between them, and who waits there.

use joute_engine::{Level, TeamSizeError};
use serde::{Deserialize, Serialize};

use crate::{Fighter, Hp, Rules, fields};

/// In %. A file that claims more is damaged.
const MOST_STRENGTH: u32 = 10_000;
const MOST_PLACES: usize = 255;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Map {
    /// Everyone who can be met, before a place makes them weaker or stronger.
    pub cast: Vec<Fighter>,
    /// Row after row, so that roads only lead to later places.
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub site: Site,
    /// These three count from 0, and rows start again in each act.
    pub act: u8,
    pub row: u8,
    pub lane: u8,
    pub next: Vec<usize>,
    /// Who plays its foes.
    pub level: Level,
    pub people: Vec<Extra>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, schemars::JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Site {
    Battle,
    Elite,
    Boss,
    Rest,
    Recruit,
    Trader,
}

/// One of the cast, with its pv and atk in % of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extra {
    pub who: usize,
    pub hp: u32,
    pub attack: u32,
}

/// A battle of a map with one road.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Encounter {
    pub foes: Vec<Fighter>,
    pub level: Level,
}

impl Site {
    pub fn is_battle(self) -> bool {
        self.points() > 0
    }

    /// What a victory there adds to the score.
    pub fn points(self) -> u32 {
        match self {
            Self::Battle => 100,
            Self::Elite => 250,
            Self::Boss => 500,
            Self::Rest | Self::Recruit | Self::Trader => 0,
        }
    }
}

/// Without its artefacts.
pub(super) fn scaled(fighter: &Fighter, hp: u32, attack: u32) -> Fighter {
    let scale = |stat: u64, percent: u32| {
        (stat * u64::from(percent)).div_ceil(100).min(fields::HP.max.into()) as u32
    };
    let (bare, health) = (fighter.bare(), |all: Hp| Hp::whole(scale(all.hundredths() / 100, hp)));
    Fighter {
        hp: health(bare.hp),
        max_hp: health(bare.max_hp),
        attack: scale(bare.attack.into(), attack),
        ..bare.clone()
    }
}

impl Map {
    /// The last battle is the boss's.
    pub fn one_road(encounters: Vec<Encounter>) -> Self {
        let (mut map, count) = (Self::default(), encounters.len());
        for (row, Encounter { foes, level }) in encounters.into_iter().enumerate() {
            let people = foes.into_iter().map(|foe| map.extra(foe, 100, 100)).collect();
            let next: Vec<_> = (row + 1..count).take(1).collect();
            let site = if next.is_empty() { Site::Boss } else { Site::Battle };
            map.places.push(Place { site, act: 0, row: row as u8, lane: 1, next, level, people });
        }
        map
    }

    /// Adds the fighter to the cast, unless it is there.
    pub(super) fn extra(&mut self, fighter: Fighter, hp: u32, attack: u32) -> Extra {
        let who = self.cast.iter().position(|own| *own == fighter).unwrap_or_else(|| {
            self.cast.push(fighter);
            self.cast.len() - 1
        });
        Extra { who, hp, attack }
    }

    pub(super) fn fighter(&self, &Extra { who, hp, attack }: &Extra, rules: &Rules) -> Fighter {
        let (member, bare) = (&self.cast[who], scaled(&self.cast[who], hp, attack));
        bare.wearing(member.artefacts().to_vec(), rules).unwrap_or(bare)
    }

    /// The places that follow one, or the first places of all.
    pub fn after(&self, place: Option<usize>) -> Vec<usize> {
        let is_first = |own: &&Place| (own.act, own.row) == (0, 0);
        match place {
            Some(place) => self.places[place].next.clone(),
            None => (0..self.places.iter().take_while(is_first).count()).collect(),
        }
    }

    pub fn acts(&self) -> u8 {
        self.places.last().map_or(0, |place| place.act.saturating_add(1))
    }

    pub(super) fn is_sound(&self, path: &[usize]) -> bool {
        let is_cast = |extra: &Extra| {
            extra.who < self.cast.len()
                && [extra.hp, extra.attack].iter().all(|own| (1..=MOST_STRENGTH).contains(own))
        };
        let is_place = |(at, place): (usize, &Place)| {
            let is_empty = matches!(place.site, Site::Rest | Site::Trader);
            (is_empty || TeamSizeError::check(place.people.len()).is_ok())
                && place.people.iter().all(is_cast)
                && place.next.iter().all(|next| (at + 1..self.places.len()).contains(next))
        };
        let before = std::iter::once(None).chain(path.iter().copied().map(Some));
        self.places.len() <= MOST_PLACES
            && self.places.iter().enumerate().all(is_place)
            && before.zip(path).all(|(before, place)| self.after(before).contains(place))
    }
}
