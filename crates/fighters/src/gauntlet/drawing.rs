//! Drawing a map from a seed.

use joute_engine::{Chance, Generator, Level, draw_team};

use super::Difficulty;
use super::map::Site::{Battle, Boss, Elite, Recruit, Rest, Trader};
use super::map::{Extra, Map, Place, Site};
use super::stock;
use crate::artefacts::Artefact;
use crate::{Fighter, Roster, Rules};

/// What each row of an act holds, in any order, before its boss.
const ROWS: [[Site; 3]; 5] = [
    [Battle, Battle, Battle],
    [Battle, Battle, Recruit],
    [Battle, Elite, Trader],
    [Battle, Elite, Rest],
    [Rest, Rest, Trader],
];

/// All strengths are pv and atk, in % of the roster's.
struct Act {
    /// That of each of three foes in the first row, and what each later row adds.
    strength: (u32, u32),
    level: Level,
    /// The boss's pv and atk, and the strength of its two guards.
    court: (u32, u32, u32),
    recruits: u32,
}

const ACTS: [Act; 3] = [
    Act { strength: (73, 3), level: Level::Normal, court: (160, 118, 60), recruits: 112 },
    Act { strength: (99, 3), level: Level::Hard, court: (260, 142, 88), recruits: 120 },
    Act { strength: (126, 3), level: Level::Hard, court: (330, 165, 112), recruits: 128 },
];
/// How many foes a battle has, and their strength in % of that of three.
const BANDS: [(usize, u32); 4] = [(2, 130), (3, 100), (3, 100), (4, 80)];
/// The strength of an elite's leader, who wears a relic, and of its two followers, in % of the row's.
const ELITE: (u32, u32) = (135, 90);

struct Drawing<'a> {
    map: Map,
    rules: &'a Rules,
    roster: &'a Roster,
    relics: Vec<&'a Artefact>,
    difficulty: Difficulty,
    chance: &'a mut Generator,
}

pub(super) fn draw_map(
    rules: &Rules,
    roster: &Roster,
    loot: &[Artefact],
    difficulty: Difficulty,
    chance: &mut Generator,
) -> Map {
    let relics = loot.iter().filter(|artefact| artefact.is_relic()).collect();
    let mut drawing = Drawing { map: Map::default(), rules, roster, relics, difficulty, chance };
    let (bosses, mut before) = (stock::bosses(rules, roster, drawing.chance), 0..0);
    for (act, boss) in (0..ACTS.len() as u8).zip(&bosses) {
        let rows = ROWS.map(|row| draw_team(&row, row.len(), drawing.chance));
        for (row, sites) in (0..).zip(rows.into_iter().chain([vec![Boss]])) {
            let first = drawing.map.places.len();
            for (lane, &site) in (u8::from(sites.len() == 1)..).zip(&sites) {
                let people = drawing.people(site, &ACTS[usize::from(act)], row, boss);
                let level = if site == Battle { ACTS[usize::from(act)].level } else { Level::Hard };
                let place = Place { site, act, row, lane, next: Vec::new(), level, people };
                drawing.map.places.push(place);
            }
            let own = first..first + sites.len();
            drawing.link(std::mem::replace(&mut before, own.clone()), own);
        }
    }
    drawing.map
}

impl Drawing<'_> {
    /// Each lane goes straight on, and one road leads across between each two, so that none cross.
    fn link(&mut self, from: std::ops::Range<usize>, to: std::ops::Range<usize>) {
        let places = &mut self.map.places;
        if from.len() != to.len() {
            return from.for_each(|place| places[place].next.extend(to.clone()));
        }
        for (place, next) in from.zip(to.clone()) {
            places[place].next.push(next);
            if next + 1 < to.end {
                let leads_right = self.chance.pick(2) == 0;
                let (start, end) = if leads_right { (place, next + 1) } else { (place + 1, next) };
                places[start].next.push(end);
            }
        }
    }

    fn people(&mut self, site: Site, act: &Act, row: u8, boss: &Fighter) -> Vec<Extra> {
        let strength = act.strength.0 + act.strength.1 * u32::from(row);
        let harder = 100 + self.difficulty.foes_bonus();
        let foe = |percent: u32| percent * harder / 100;
        match site {
            Rest | Trader => Vec::new(),
            Recruit => self.band(3, act.recruits),
            Battle => {
                let (size, share) = BANDS[self.chance.pick(BANDS.len())];
                self.band(size, foe(strength * share / 100))
            }
            Elite => {
                let mut team = draw_team(self.roster.fighters(), 3, self.chance);
                let relic = draw_team(&self.relics, self.relics.len().min(1), self.chance);
                let relic = relic.into_iter().cloned().collect();
                team[0] = team[0].wearing(relic, self.rules).expect("one artefact takes one slot");
                let shares = [ELITE.0, ELITE.1, ELITE.1].map(|own| foe(strength * own / 100));
                team.into_iter().zip(shares).map(|(it, own)| self.map.extra(it, own, own)).collect()
            }
            Boss => {
                let (hp, attack, guards) = act.court;
                let boss = self.map.extra(boss.clone(), foe(hp), foe(attack));
                [vec![boss], self.band(2, foe(guards))].concat()
            }
        }
    }

    fn band(&mut self, size: usize, strength: u32) -> Vec<Extra> {
        let team = draw_team(self.roster.fighters(), size, self.chance);
        team.into_iter().map(|member| self.map.extra(member, strength, strength)).collect()
    }
}
