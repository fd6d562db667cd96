//! One stat of an artefact or of a set, as a file writes it: `atk+18%`, `tc+6`, `feu+10%`.

use joute_files::{NumberField, excerpt, fold};

use crate::{ElementId, Problem, Rules, Stat, fields};

const MAX_PERCENT: u32 = 1_000;

/// What a bonus raises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Aspect {
    Hp,
    Attack,
    Defense,
    CritRate,
    CritDamage,
    Speed,
    Dodge,
    /// Ultimate points gained.
    Charge,
    /// The damage of hits of this element.
    Element(ElementId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus {
    pub aspect: Aspect,
    pub amount: u32,
    /// A share of what it raises, rather than points added to it.
    pub is_percent: bool,
}

impl Aspect {
    /// Its name in files.
    pub fn keyword(self, rules: &Rules) -> &str {
        match self {
            Self::Charge => "charge",
            Self::Element(element) => &rules.element(element).names.id,
            _ => self.field().map_or("", |field| field.name),
        }
    }

    /// None for those that only take a percentage.
    fn field(self) -> Option<NumberField> {
        match self {
            Self::Hp => Some(fields::HP),
            Self::Attack => Some(fields::ATTACK),
            Self::Defense => Some(fields::DEFENSE),
            Self::CritRate => Some(fields::CRIT_RATE),
            Self::CritDamage => Some(fields::CRIT_DAMAGE),
            Self::Speed => Some(fields::SPEED),
            Self::Dodge => Some(fields::DODGE),
            Self::Charge | Self::Element(_) => None,
        }
    }

    fn named(word: &str, rules: &Rules) -> Option<Self> {
        let word = fold(word);
        match (word.as_str(), Stat::named(&word)) {
            (_, Some(Stat::Attack)) => Some(Self::Attack),
            (_, Some(Stat::Defense)) => Some(Self::Defense),
            (_, Some(Stat::Speed)) => Some(Self::Speed),
            (_, Some(Stat::Dodge)) => Some(Self::Dodge),
            ("pv" | "pvmax" | "hp", _) => Some(Self::Hp),
            ("tc", _) => Some(Self::CritRate),
            ("dc", _) => Some(Self::CritDamage),
            ("charge", _) => Some(Self::Charge),
            _ => rules.parse_element(&word).ok().flatten().map(Self::Element),
        }
    }
}

impl Bonus {
    pub(crate) fn parse(text: &str, rules: &Rules) -> Result<Self, Problem> {
        let (word, number) =
            text.split_once('+').ok_or_else(|| Problem::MalformedBonus { found: excerpt(text) })?;
        let aspect = Aspect::named(word, rules).ok_or_else(|| {
            let nearest = crate::synonyms::bonus(word, rules.element_words());
            Problem::UnknownBonus { found: excerpt(word.trim()), nearest }
        })?;
        let has_sign = number.trim_end().ends_with('%');
        let (is_percent, max) = match (aspect, aspect.field()) {
            (Aspect::Speed, _) if has_sign => {
                return Err(Problem::FlatBonusOnly { found: excerpt(text) });
            }
            (Aspect::Hp | Aspect::Attack | Aspect::Defense, _) if has_sign => (true, MAX_PERCENT),
            // tc, dc and esq are percentages already, so `tc+6%` adds six points too.
            (_, Some(field)) => (false, field.max),
            (_, None) => (true, MAX_PERCENT),
        };
        Ok(Self { aspect, amount: NumberField::percent("", 0, max).parse(number)?, is_percent })
    }

    /// As a file writes it.
    pub fn text(self, rules: &Rules) -> String {
        format!(
            "{}+{}{}",
            self.aspect.keyword(rules),
            self.amount,
            if self.is_percent { "%" } else { "" }
        )
    }
}
