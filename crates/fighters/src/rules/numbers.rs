//! The numbers of the rules, by their keys in `rules.toml`, for whoever would list or vary them.

use super::Rules;
use crate::{Multiplier, StatusId, USUAL_SKILLS, fields};

const ULTIMATE: usize = USUAL_SKILLS - 1;
const FREEZE: usize = StatusId::FREEZE.0 as usize;

/// Its value and its range are in hundredths.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleNumber {
    pub key: String,
    pub value: u32,
    pub min: u32,
    pub max: u32,
    pub has_decimals: bool,
    pub place: RulePlace,
}

/// A reaction, a stat or a resource is told by its place among those of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulePlace {
    MaxRounds,
    BasicStrike,
    FreezeImmunity,
    Cost,
    Ceiling,
    Multiplier(usize),
    Freeze(usize),
    Variance,
    StatDefault(usize),
    ResourceMax(usize),
    Regen(usize),
}

impl Rules {
    pub fn max_rounds(&self) -> u32 {
        self.max_rounds
    }

    /// The basic strike's power, if there is one.
    pub fn basic_strike(&self) -> Option<u32> {
        self.basic_strike
    }

    /// For each skill whose line gives none: three gains, then the ultimate's cost.
    pub fn default_points(&self) -> [u32; USUAL_SKILLS] {
        self.points
    }

    /// For a skill at this place whose line gives none. Those after the third gain as it does.
    pub fn points_of(&self, place: usize, is_ultimate: bool) -> u32 {
        self.points[if is_ultimate { ULTIMATE } else { place.min(ULTIMATE - 1) }]
    }

    pub fn numbers(&self) -> Vec<RuleNumber> {
        let whole = |key: &str, place, value: u32, min: u32, max: u32| RuleNumber {
            key: key.to_owned(),
            value: 100 * value,
            min: 100 * min,
            max: 100 * max,
            has_decimals: false,
            place,
        };
        let immunity = self.statuses[FREEZE].immunity.unwrap_or(0).into();
        let mut numbers = vec![
            whole("battle.max_rounds", RulePlace::MaxRounds, self.max_rounds, 1, 10_000),
            whole(
                "battle.basic_strike",
                RulePlace::BasicStrike,
                self.basic_strike.unwrap_or(0),
                0,
                fields::POWER.max,
            ),
            whole("battle.freeze_immunity", RulePlace::FreezeImmunity, immunity, 0, 100),
            whole("ultimate.cost", RulePlace::Cost, self.points[ULTIMATE], 0, fields::POINTS.max),
            whole("ultimate.ceiling", RulePlace::Ceiling, self.points_ceiling, 100, 10_000),
            whole("battle.variance", RulePlace::Variance, self.variance, 0, 100),
        ];
        for (index, stat) in self.own_stats.iter().enumerate() {
            let (key, most) = (format!("stats.{}.default", stat.names.id), fields::OWN_STAT.max);
            numbers.push(whole(&key, RulePlace::StatDefault(index), stat.default, 0, most));
        }
        for (index, own) in self.resources.iter().enumerate() {
            let (key, most) =
                (|key| format!("resources.{}.{key}", own.names.id), fields::RESOURCE.max);
            numbers.push(whole(&key("max"), RulePlace::ResourceMax(index), own.max, 0, most));
            numbers.push(whole(&key("regen"), RulePlace::Regen(index), own.regen, 0, most));
        }
        for (index, reaction) in self.reactions.iter().enumerate() {
            let key = |name| format!("reactions.{}.{name}", reaction.names.id);
            let multiplier = whole(&key("multiplier"), RulePlace::Multiplier(index), 0, 0, 100);
            let value = reaction.multiplier.percent();
            numbers.push(RuleNumber { value, has_decimals: true, ..multiplier });
            numbers.push(whole(
                &key("freeze"),
                RulePlace::Freeze(index),
                reaction.freeze.into(),
                0,
                100,
            ));
        }
        numbers
    }

    /// With this reaction still set off, but doing nothing more than clear the aura.
    pub fn defused(&self, reaction: usize) -> Self {
        let mut rules = self.clone();
        let own = &mut rules.reactions[reaction];
        (own.multiplier, own.freeze, own.effects) = (Multiplier::ONE, 0, Vec::new());
        rules
    }

    /// With one of its [`numbers`](Self::numbers) at another value, kept within its range.
    pub fn with(&self, number: &RuleNumber, hundredths: u32) -> Self {
        let (mut rules, hundredths) = (self.clone(), hundredths.clamp(number.min, number.max));
        let whole = hundredths / 100;
        match number.place {
            RulePlace::MaxRounds => rules.max_rounds = whole,
            RulePlace::BasicStrike => rules.basic_strike = Some(whole),
            RulePlace::FreezeImmunity => rules.statuses[FREEZE].immunity = Some(whole as u8),
            RulePlace::Variance => rules.variance = whole,
            RulePlace::StatDefault(index) => rules.own_stats[index].default = whole,
            RulePlace::ResourceMax(index) => rules.resources[index].max = whole,
            RulePlace::Regen(index) => rules.resources[index].regen = whole,
            RulePlace::Cost => rules.points[ULTIMATE] = whole,
            RulePlace::Ceiling => rules.points_ceiling = whole,
            RulePlace::Multiplier(index) => {
                rules.reactions[index].multiplier = Multiplier::from_percent(hundredths);
            }
            RulePlace::Freeze(index) => rules.reactions[index].freeze = whole as u8,
        }
        rules
    }
}

#[cfg(test)]
mod tests {
    use joute_files::Source;

    use super::*;

    #[test]
    fn each_number_is_the_one_of_its_key_and_has_its_range() {
        let rules = Rules::default();
        for number in rules.numbers() {
            let read = |hundredths: i64| {
                let text = format!("{} = {}", number.key, hundredths as f64 / 100.0);
                Rules::read(&Source::from_text("", &text)).ok().map(|read| read.value)
            };
            for value in [number.min, number.value, number.max] {
                assert_eq!(read(value.into()), Some(rules.with(&number, value)), "{number:?}");
            }
            assert_eq!(read(i64::from(number.min) - 100), None, "{number:?}");
            assert_eq!(read(i64::from(number.max) + 100), None, "{number:?}");
        }
    }
}
