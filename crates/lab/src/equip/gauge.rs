//! A build's score, from the sum of the few bonuses that matter to the aim.
//!
//! This is a fast path for the classic game: a test holds it to fighters who really wear the artefacts, in real battles.

use joute_fighters::artefacts::{Aspect, Bonus, Slot};
use joute_fighters::{Blow, Fighter, Hp, Multiplier, USUAL_SKILLS};

use super::rotation::Rotation;
use super::{Aim, EquipOptions};

const KINDS: usize = 5 + USUAL_SKILLS;
const CHARGE: usize = 4;
/// Dodge is capped so that a fighter who can't be hit still has a score, in which its health counts.
const MAX_DODGE: u32 = 99;

/// Totals are in the order of a gauge's kinds.
pub(super) type Totals = [u32; KINDS];

pub(super) struct Gauge<'a> {
    fighter: &'a Fighter,
    aim: Aim,
    rival_stat: u64,
    /// What each total counts, and whether in %.
    kinds: Vec<Option<(Aspect, bool)>>,
    /// Each rotation comes with the least charge that gives it, in order.
    rotations: Vec<(u32, Rotation)>,
}

fn raised(base: u32, percent: u32, flat: u32) -> u64 {
    (u64::from(base) * u64::from(100 + percent) + 50) / 100 + u64::from(flat)
}

impl<'a> Gauge<'a> {
    pub(super) fn new(options: &EquipOptions<'a>, rival_stat: u32) -> Self {
        use Aspect::*;
        let (fighter, aim) = (options.fighter.bare(), options.aim);
        let stats = match aim {
            Aim::Damage | Aim::Wins => [
                (Attack, true),
                (Attack, false),
                (CritRate, false),
                (CritDamage, false),
                (Charge, true),
            ],
            Aim::Survival => {
                [(Hp, true), (Hp, false), (Defense, true), (Defense, false), (Dodge, false)]
            }
        };
        let elements = fighter.skills.iter().map(|skill| Some((Element(skill.element?), true)));
        let kinds = stats.into_iter().map(Some).chain(elements).collect();
        let mut gauge =
            Self { fighter, aim, rival_stat: rival_stat.into(), kinds, rotations: Vec::new() };
        if aim == Aim::Damage {
            gauge.rotations = gauge.rotations(options);
        }
        gauge
    }

    fn rotations(
        &self,
        &EquipOptions { inventory, rules, turns, .. }: &EquipOptions,
    ) -> Vec<(u32, Rotation)> {
        let charge = |bonuses: &[Bonus]| self.totals(bonuses)[CHARGE];
        let of_piece = inventory.artefacts().iter().map(|piece| charge(&piece.bonuses)).max();
        let of_set = rules
            .set_ids()
            .map(|id| rules.set(id))
            .map(|set| 2 * charge(&set.two) + charge(&set.four));
        let most = Slot::ALL.len() as u32 * of_piece.unwrap_or(0) + of_set.max().unwrap_or(0);

        let (mut rotations, mut last_gains) = (Vec::<(u32, Rotation)>::new(), None);
        let mut charm = inventory.artefacts()[0].clone();
        for amount in 0..=most {
            charm.bonuses = vec![Bonus { aspect: Aspect::Charge, amount, is_percent: true }];
            let charged = self.fighter.wearing(vec![charm.clone()], rules).expect("a single piece");
            let gains =
                Some(Vec::from_iter(charged.skills.iter().map(|it| charged.charged(it.points))));
            if std::mem::replace(&mut last_gains, gains.clone()) != gains {
                let rotation = Rotation::of(&charged, rules, self.rival_stat as u32, turns);
                if rotations.last().is_none_or(|(_, last)| *last != rotation) {
                    rotations.push((amount, rotation));
                }
            }
        }
        rotations
    }

    pub(super) fn totals(&self, bonuses: &[Bonus]) -> Totals {
        std::array::from_fn(|kind| {
            let counts =
                |bonus: &&Bonus| self.kinds[kind] == Some((bonus.aspect, bonus.is_percent));
            bonuses.iter().filter(counts).map(|bonus| bonus.amount).sum()
        })
    }

    pub(super) fn score(&self, totals: &Totals) -> f64 {
        self.ceiling(totals, totals)
    }

    /// No build whose totals lie between these scores more. Every bonus helps, but for charge,
    /// which may lead the AI to a worse rotation: so each rotation within reach is tried.
    pub(super) fn ceiling(&self, least: &Totals, most: &Totals) -> f64 {
        if self.aim == Aim::Survival {
            return self.survival(most);
        }
        let reached = |charge| self.rotations.partition_point(|(from, _)| *from <= charge);
        let rotations = &self.rotations[reached(least[CHARGE]) - 1..reached(most[CHARGE])];
        rotations.iter().map(|(_, rotation)| self.damage(rotation, most)).fold(0.0, f64::max)
    }

    fn damage(&self, rotation: &Rotation, totals: &Totals) -> f64 {
        let ([percent, flat, rate, factor, _, affinities @ ..], fighter) = (*totals, self.fighter);
        let usual = raised(fighter.attack, percent, flat);
        let attack = |share: u64| (usual * share + 50) / 100;
        let critical = Multiplier::critical(fighter.crit_damage + factor);
        let rate = f64::from(critical.map_or(0, |_| (fighter.crit_rate.get() + rate).min(100)));
        let mut total = 0.0;
        for &(hit, count) in &rotation.hits {
            let affinity = hit.action.checked_sub(1).map_or(0, |skill| affinities[skill]);
            let plain = Blow {
                attack: attack(hit.attack),
                defense: hit.defense,
                power: hit.power,
                reaction: hit.reaction,
                affinity: Some(Multiplier::from_percent(100 + affinity)),
                ..Blow::default()
            };
            let [plain, critical] =
                [plain, Blow { critical, ..plain }].map(|blow| blow.damage().hundredths() as f64);
            total += count as f64 * (plain * (100.0 - rate) + critical * rate);
        }
        for &((share, percent), count) in &rotation.burns {
            total +=
                100.0 * count as f64 * Hp::percent_of(attack(share), percent).hundredths() as f64;
        }
        total / 10_000.0
    }

    fn survival(&self, &[hp_percent, hp, percent, flat, dodge, ..]: &Totals) -> f64 {
        let fighter = self.fighter;
        let health = raised((fighter.hp.hundredths() / 100) as u32, hp_percent, hp);
        let (attack, defense) = (self.rival_stat, raised(fighter.defense, percent, flat));
        let blow = Blow { attack, defense, power: 100, ..Blow::default() };
        let lands = 100 - (fighter.dodge.get() + dodge).min(MAX_DODGE);
        10_000.0 * health as f64 / (blow.damage().hundredths().max(1) * u64::from(lands)) as f64
    }
}
