//! What a skill or a reaction does besides its damage, and how a file writes it.

use std::fmt;

use joute_files::{NumberField, excerpt, fold};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Kind, Problem, synonyms};

pub(crate) const TURNS: NumberField = NumberField::new("N", 1, 100);
/// Of a burn, or of a rise of atk, def or vit.
pub(crate) const MAX_PERCENT: u32 = 1_000;
/// Of a fall, or of a rise of dodge.
pub(crate) const MAX_SHARE: u32 = 100;

/// A stat that can be modified for some turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Stat {
    Attack,
    Defense,
    Speed,
    Dodge,
}

impl Stat {
    /// Its name in files.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Attack => "atk",
            Self::Defense => "def",
            Self::Speed => "vit",
            Self::Dodge => "esq",
        }
    }

    pub(crate) fn named(folded: &str) -> Option<Self> {
        match folded {
            "atk" | "attaque" | "attack" => Some(Self::Attack),
            "def" | "defense" | "defence" => Some(Self::Defense),
            "vit" | "vitesse" | "speed" => Some(Self::Speed),
            "esq" | "esquive" | "dodge" => Some(Self::Dodge),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct StatChange {
    pub stat: Stat,
    /// A share of the base stat; for dodge, points.
    pub percent: i16,
    pub turns: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
pub struct Burn {
    /// Of the caster's attack, each turn.
    pub percent: u32,
    pub turns: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Effects {
    pub burn: Option<Burn>,
    /// On whoever is hit.
    pub penalties: Vec<StatChange>,
    /// On the caster of a hit, or on each receiver of another skill.
    pub boosts: Vec<StatChange>,
}

/// One item of an `effets` list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Kind(Kind),
    Zone,
    Burn(Burn),
    Change(StatChange),
}

impl Effect {
    pub(crate) fn parse(text: &str) -> Result<Self, Problem> {
        let folded = fold(text).replace('−', "-").replace('%', " ");
        let word_end = folded.find(|c: char| !c.is_alphabetic()).unwrap_or(folded.len());
        let (word, rest) = (&folded[..word_end], folded[word_end..].trim());
        let plain = match word {
            "attaque" | "attack" | "hit" => Some(Self::Kind(Kind::Hit)),
            "soin" | "heal" => Some(Self::Kind(Kind::Heal)),
            "bouclier" | "shield" => Some(Self::Kind(Kind::Shield)),
            "renfort" | "boost" => Some(Self::Kind(Kind::Boost)),
            "zone" | "area" => Some(Self::Zone),
            _ => None,
        };
        let malformed =
            |example: String| Problem::MalformedEffect { found: excerpt(text), example };
        let amounts = |numbers: &str, max, example| {
            let is_unit = |word: &&str| matches!(*word, "tour" | "tours" | "turn" | "turns");
            let words: Vec<_> = numbers.split_whitespace().filter(|word| !is_unit(word)).collect();
            let [percent, turns] = words[..] else { return Err(malformed(example)) };
            Ok((NumberField::new("P", 1, max).parse(percent)?, TURNS.parse(turns)? as u8))
        };
        match (plain, Stat::named(word)) {
            (Some(effect), _) if rest.is_empty() => Ok(effect),
            (_, Some(stat)) => {
                let signed = |sign| format!("{} {sign}20 2", stat.keyword());
                let example = match rest.chars().next() {
                    Some(sign @ ('+' | '-')) => signed(sign),
                    _ if stat == Stat::Dodge => signed('+'),
                    _ => format!("{} / {}", signed('+'), signed('-')),
                };
                let (sign, max) = match (rest.chars().next(), stat) {
                    (Some('-'), Stat::Dodge) => return Err(Problem::DodgeOnlyRises),
                    (Some('+'), Stat::Dodge) => (1, MAX_SHARE),
                    (Some('+'), _) => (1, MAX_PERCENT),
                    (Some('-'), _) => (-1, MAX_SHARE),
                    _ => return Err(malformed(example)),
                };
                let (percent, turns) = amounts(&rest[1..], max, example)?;
                Ok(Self::Change(StatChange { stat, percent: sign * percent as i16, turns }))
            }
            (Some(effect), None) => Err(malformed(effect.to_string())),
            (None, None) if matches!(word, "brulure" | "burn") => {
                let (percent, turns) = amounts(rest, MAX_PERCENT, "brulure 10 3".to_owned())?;
                Ok(Self::Burn(Burn { percent, turns }))
            }
            (None, None) => {
                let nearest = synonyms::effect(word, !rest.is_empty());
                Err(Problem::UnknownEffect { found: excerpt(text), nearest })
            }
        }
    }

    pub(crate) fn kind_of(listed: &[Self]) -> Option<Kind> {
        listed
            .iter()
            .find_map(|effect| if let Self::Kind(kind) = effect { Some(*kind) } else { None })
    }

    /// Whether only a hit can carry it.
    pub(crate) fn is_harmful(self) -> bool {
        match self {
            Self::Burn(_) => true,
            Self::Change(change) => change.percent < 0,
            Self::Kind(_) | Self::Zone => false,
        }
    }

    /// Whether one list can't hold both.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Change(one), Self::Change(two)) => {
                one.stat == two.stat && self.is_harmful() == other.is_harmful()
            }
            _ => std::mem::discriminant(&self) == std::mem::discriminant(&other),
        }
    }

    /// Every effect of a comma-separated list, after those already `listed`; and every error.
    pub(crate) fn parse_list(text: &str, listed: &mut Vec<Self>, mut refuse: impl FnMut(Problem)) {
        for item in text.split([',', ';']).map(str::trim).filter(|item| !item.is_empty()) {
            match Self::parse(item) {
                Err(problem) => refuse(problem),
                Ok(effect) => match listed.iter().find(|other| effect.clashes_with(**other)) {
                    Some(first) => refuse(Problem::ClashingEffects {
                        first: first.to_string(),
                        second: effect.to_string(),
                    }),
                    None => listed.push(effect),
                },
            }
        }
    }
}

/// As a file writes it.
impl fmt::Display for Effect {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Kind(Kind::Hit) => formatter.write_str("attaque"),
            Self::Kind(Kind::Heal) => formatter.write_str("soin"),
            Self::Kind(Kind::Shield) => formatter.write_str("bouclier"),
            Self::Kind(Kind::Boost) => formatter.write_str("renfort"),
            Self::Zone => formatter.write_str("zone"),
            Self::Burn(burn) => write!(formatter, "brulure {} {}", burn.percent, burn.turns),
            Self::Change(StatChange { stat, percent, turns }) => {
                write!(formatter, "{} {percent:+} {turns}", stat.keyword())
            }
        }
    }
}

impl Effects {
    /// The part of a list that outlasts the move.
    pub(crate) fn lasting(listed: &[Effect]) -> Self {
        let mut effects = Self::default();
        for &effect in listed {
            match effect {
                Effect::Burn(burn) => effects.burn = Some(burn),
                Effect::Change(change) if effect.is_harmful() => effects.penalties.push(change),
                Effect::Change(change) => effects.boosts.push(change),
                Effect::Kind(_) | Effect::Zone => {}
            }
        }
        effects
    }
}
