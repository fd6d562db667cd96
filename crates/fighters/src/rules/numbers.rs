//! The numbers of the rules, by their keys in `rules.toml`, for whoever would list or vary them.

use super::Rules;
use crate::{Effects, Multiplier, SKILLS, ULTIMATE, fields};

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

/// A reaction is told by its place among [`Rules::reactions`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulePlace {
    MaxRounds,
    BasicStrike,
    FreezeImmunity,
    Cost,
    Ceiling,
    Multiplier(usize),
    Freeze(usize),
}

impl Rules {
    pub fn max_rounds(&self) -> u32 {
        self.max_rounds
    }

    /// The basic strike's power.
    pub fn basic_strike(&self) -> u32 {
        self.basic_strike
    }

    /// For each skill whose line gives none.
    pub fn default_points(&self) -> [u32; SKILLS] {
        self.points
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
        let immunity = self.freeze_immunity.into();
        let mut numbers = vec![
            whole("battle.max_rounds", RulePlace::MaxRounds, self.max_rounds, 1, 10_000),
            whole(
                "battle.basic_strike",
                RulePlace::BasicStrike,
                self.basic_strike,
                0,
                fields::POWER.max,
            ),
            whole("battle.freeze_immunity", RulePlace::FreezeImmunity, immunity, 0, 100),
            whole("ultimate.cost", RulePlace::Cost, self.points[ULTIMATE], 0, fields::POINTS.max),
            whole("ultimate.ceiling", RulePlace::Ceiling, self.points_ceiling, 100, 10_000),
        ];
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
        (own.multiplier, own.freeze, own.effects) = (Multiplier::ONE, 0, Effects::default());
        rules
    }

    /// With one of its [`numbers`](Self::numbers) at another value, kept within its range.
    pub fn with(&self, number: &RuleNumber, hundredths: u32) -> Self {
        let (mut rules, hundredths) = (self.clone(), hundredths.clamp(number.min, number.max));
        let whole = hundredths / 100;
        match number.place {
            RulePlace::MaxRounds => rules.max_rounds = whole,
            RulePlace::BasicStrike => rules.basic_strike = whole,
            RulePlace::FreezeImmunity => rules.freeze_immunity = whole as u8,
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
