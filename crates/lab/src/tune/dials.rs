//! The numbers that the search turns. A dial's position is the logarithm of its new value over its old.

use joute_fighters::{Does, Fighter, Hp, Rules};
use joute_files::Order as _;

use super::{Knob, Limits};
use crate::Field;

/// Without a limit, a number is at most multiplied or divided by this.
const MOST_TIMES: f64 = 20.0;
/// Fighters who differ by this ratio in a stat have different roles.
pub(super) const CLEARLY: f64 = 1.08;

#[derive(Clone, Copy, Debug)]
pub(super) struct Dial {
    pub(super) fighter: usize,
    pub(super) field: Field,
    pub(super) base: u32,
    pub(super) range: [u32; 2],
    /// Before any is measured, the log-odds that one unit of it is taken to gain.
    pub(super) guess: f64,
}

/// One fighter has less of a stat than another, or as much, and should keep it so.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rank {
    pub(super) field: Field,
    /// Each has its fighter, that fighter's value, and its dial if it has one.
    pub(super) ends: [(usize, u32, Option<usize>); 2],
}

pub(super) struct Panel {
    pub(super) base: Vec<Fighter>,
    /// They are in the order of the fighters.
    pub(super) dials: Vec<Dial>,
    pub(super) ranks: Vec<Rank>,
    pub(super) keeps_ranks: bool,
}

/// A fighter's health is compared, and scaled, by its maximum.
pub(super) fn measure(field: Field, fighter: &Fighter) -> u32 {
    if field == Field::Hp { Field::MaxHp.get(fighter) } else { field.get(fighter) }
}

impl Dial {
    fn new(at: usize, fighter: &Fighter, field: Field, limits: &Limits, rules: &Rules) -> Self {
        let (base, range) = (measure(field, fighter), field.range(fighter));
        let [down, up] = limits
            .max_change
            .map_or([1.0 / MOST_TIMES, MOST_TIMES], |most| [1.0 - most, 1.0 + most]);
        let skill = field.skill().map(|at| &fighter.skills[at]);
        let (least, most, guess) = match field {
            Field::Hp => (1, range.max, 2.5),
            Field::Defense => (1, range.max, 1.0),
            Field::Power(_) => (1, range.max, 0.5),
            Field::Cooldown(_) => (2, range.max, 0.0),
            Field::Effect(_, at)
                if let Some(Does::Cost(id, _)) = skill.map(|own| own.effects[at].does) =>
            {
                (1, fighter.resource(id), 0.0)
            }
            _ if fighter.offence(rules).into_iter().any(|stat| Field::of_stat(stat) == field) => {
                (1, range.max, 2.5)
            }
            _ => (1, range.max, 0.0),
        };
        let [low, high] =
            [(f64::from(base) * down - 1e-9).ceil(), (f64::from(base) * up + 1e-9).floor()];
        let range = [(low as u32).max(least).min(base), (high as u32).min(most).max(base)];
        Self { fighter: at, field, base, range, guess }
    }

    pub(super) fn position(&self, value: u32) -> f64 {
        (f64::from(value) / f64::from(self.base)).ln()
    }

    /// Rounds to three digits, as a designer would. A change too small to matter is dropped.
    pub(super) fn value(&self, position: f64) -> u32 {
        if position.abs() < 0.002 {
            return self.base;
        }
        let exact = f64::from(self.base) * position.exp();
        let unit = 10_f64.powf(exact.log10().floor() - 2.0).max(1.0);
        (((exact / unit).round() * unit) as u32).clamp(self.range[0], self.range[1])
    }

    pub(super) fn turn(&self, base: &Fighter, fighter: &mut Fighter, value: u32) {
        if self.field != Field::Hp {
            return self.field.set(fighter, value);
        }
        let start = (u64::from(Field::Hp.get(base)) * u64::from(value)).div_ceil(self.base.into());
        (fighter.hp, fighter.max_hp) = (Hp::whole(start as u32), Hp::whole(value));
    }
}

impl Rank {
    pub(super) fn is_tie(&self) -> bool {
        self.ends[0].1 == self.ends[1].1
    }

    fn holds(&self, values: &[u32]) -> bool {
        let [low, high] = self.ends.map(|(_, base, dial)| dial.map_or(base, |at| values[at]));
        if self.is_tie() { low == high } else { low < high }
    }
}

impl Panel {
    pub(super) fn new(base: Vec<Fighter>, limits: &Limits, rules: &Rules) -> Self {
        let mut dials = Vec::new();
        for (at, fighter) in base.iter().enumerate() {
            let fields = Field::all(fighter, rules)
                .into_iter()
                .filter(|&field| limits.turns(at, fighter, field, rules));
            dials.extend(fields.map(|field| Dial::new(at, fighter, field, limits, rules)));
        }
        let mut ranks = Vec::new();
        for field in Knob::stats(rules) {
            // Value and place share a word, since the roster's size is limited.
            let mut keys: Vec<u64> = (0..base.len())
                .map(|at| u64::from(measure(field, &base[at])) << 32 | at as u64)
                .collect();
            keys.order_by(Ord::cmp);
            let end = |key: u64| {
                let fighter = key as u32 as usize;
                let first = dials.partition_point(|dial| dial.fighter < fighter);
                let own = (first..dials.len()).take_while(|&at| dials[at].fighter == fighter);
                (fighter, (key >> 32) as u32, own.into_iter().find(|&at| dials[at].field == field))
            };
            let ends: Vec<_> = keys.into_iter().map(end).collect();
            let counts = |low: u32, high: u32| {
                limits.keeps_ranks || f64::from(high) > f64::from(low) * CLEARLY
            };
            for (place, &own) in ends.iter().enumerate() {
                let above = ends[place + 1..].iter().find(|other| counts(own.1, other.1));
                let below = ends[..place]
                    .iter()
                    .rfind(|other| !limits.keeps_ranks && counts(other.1, own.1));
                ranks.extend(above.map(|&high| Rank { field, ends: [own, high] }));
                ranks.extend(below.map(|&low| Rank { field, ends: [low, own] }));
            }
        }
        Self { base, dials, ranks, keeps_ranks: limits.keeps_ranks }
    }

    pub(super) fn unturned(&self) -> Vec<u32> {
        self.dials.iter().map(|dial| dial.base).collect()
    }

    pub(super) fn fighters(&self, values: &[u32]) -> Vec<Fighter> {
        let mut fighters = self.base.clone();
        for (dial, &value) in
            self.dials.iter().zip(values).filter(|(dial, value)| dial.base != **value)
        {
            dial.turn(&self.base[dial.fighter], &mut fighters[dial.fighter], value);
        }
        fighters
    }

    /// Rounding can upset a rank. Its ends then step back towards the old roster, where all hold.
    pub(super) fn restore_ranks(&self, values: &mut [u32]) {
        while let Some(rank) =
            self.ranks.iter().find(|rank| self.keeps_ranks && !rank.holds(values))
        {
            let [low, high] = rank.ends.map(|(_, base, dial)| dial.map_or(base, |at| values[at]));
            for (end, (_, base, dial)) in rank.ends.into_iter().enumerate() {
                let (Some(at), other) = (dial, [high, low][end]) else { continue };
                let is_at_fault = match (rank.is_tie(), end) {
                    (true, _) => values[at].abs_diff(base) >= other.abs_diff(base),
                    (false, 0) => values[at] > base,
                    (false, _) => values[at] < base,
                };
                if is_at_fault && values[at] != base {
                    let step = (low.abs_diff(high) / 2).clamp(1, values[at].abs_diff(base));
                    values[at] =
                        if values[at] > base { values[at] - step } else { values[at] + step };
                }
            }
        }
    }
}
