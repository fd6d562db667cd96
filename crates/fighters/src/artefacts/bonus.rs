//! One stat of an artefact or of a set, as a file writes it: `atk+18%`, `tc+6`, `feu+10%`,
//! `passif=regen 3`.

use joute_files::{NumberField, excerpt, fold};

use crate::rules::keyword;
use crate::{ElementId, Passive, Problem, ResourceId, Rules, Stat, StatusId, fields};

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
    /// By its place among [`Rules::own_stats`].
    Own(u8),
    /// The most that is held of it.
    Resource(ResourceId),
    /// The amount is the status's P.
    Passive(StatusId),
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
            Self::Own(index) => Stat::Own(index).keyword(rules),
            Self::Resource(id) => &rules.resource(id).names.id,
            Self::Passive(_) => "passif",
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
            Self::Own(_) => Some(fields::OWN_STAT),
            Self::Resource(_) => Some(fields::RESOURCE),
            Self::Charge | Self::Element(_) | Self::Passive(_) => None,
        }
    }

    fn named(word: &str, rules: &Rules) -> Option<Self> {
        let word = fold(word);
        match (word.as_str(), rules.stat_named(&keyword(&word))) {
            (_, Some(Stat::Attack)) => Some(Self::Attack),
            (_, Some(Stat::Defense)) => Some(Self::Defense),
            (_, Some(Stat::Speed)) => Some(Self::Speed),
            (_, Some(Stat::Dodge)) => Some(Self::Dodge),
            (_, Some(Stat::Own(index))) => Some(Self::Own(index)),
            _ if let Ok(id) = rules.parse_resource(&word) => Some(Self::Resource(id)),
            ("pv" | "pvmax" | "hp", _) => Some(Self::Hp),
            ("tc", _) => Some(Self::CritRate),
            ("dc", _) => Some(Self::CritDamage),
            ("charge", _) => Some(Self::Charge),
            _ => rules.parse_element(&word).ok().flatten().map(Self::Element),
        }
    }
}

/// What follows `passif=`, if the text starts so.
fn passive(text: &str) -> Option<&str> {
    let (key, rest) = text.split_once(['=', ':'])?;
    matches!(&*fold(key), "passif" | "passive").then_some(rest)
}

impl Bonus {
    /// Whether a text seems meant as one, be it right or wrong.
    pub(super) fn is_attempted(text: &str) -> bool {
        text.contains('+') || (text.contains('=') && passive(text).is_some())
    }

    pub(crate) fn parse(text: &str, rules: &Rules) -> Result<Self, Problem> {
        if let Some(text) = passive(text) {
            let Passive { status, amount } = rules.parse_passive(text)?;
            return Ok(Self { aspect: Aspect::Passive(status), amount, is_percent: false });
        }
        let (word, number) =
            text.split_once('+').ok_or_else(|| Problem::MalformedBonus { found: excerpt(text) })?;
        let aspect = Aspect::named(word, rules).ok_or_else(|| {
            let nearest = crate::synonyms::bonus(word, rules);
            Problem::UnknownBonus { found: excerpt(word.trim()), nearest }
        })?;
        let has_sign = number.trim_end().ends_with('%');
        let (is_percent, max) = match (aspect, aspect.field()) {
            (Aspect::Speed, _) if has_sign => {
                return Err(Problem::FlatBonusOnly { found: excerpt(text) });
            }
            (
                Aspect::Hp
                | Aspect::Attack
                | Aspect::Defense
                | Aspect::Own(_)
                | Aspect::Resource(_),
                _,
            ) if has_sign => (true, MAX_PERCENT),
            // tc, dc and esq are percentages already, so `tc+6%` adds six points too.
            (_, Some(field)) => (false, field.max),
            (_, None) => (true, MAX_PERCENT),
        };
        Ok(Self { aspect, amount: NumberField::percent("", 0, max).parse(number)?, is_percent })
    }

    /// As a file writes it.
    pub fn text(self, rules: &Rules) -> String {
        if let Aspect::Passive(status) = self.aspect {
            return format!("passif={}", Passive { status, amount: self.amount }.text(rules));
        }
        format!(
            "{}+{}{}",
            self.aspect.keyword(rules),
            self.amount,
            if self.is_percent { "%" } else { "" }
        )
    }
}
