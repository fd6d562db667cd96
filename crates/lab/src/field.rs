//! One number of a fighter, by its name in files.

use std::fmt;

use joute_engine::Percent;
use joute_fighters::{Fighter, Hp, SKILLS, Spans, fields};
use joute_files::{NumberField, Span};

/// Skills are numbered from 0 here, and from 1 in words: `damage4` is the ultimate's power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Field {
    Hp,
    MaxHp,
    Attack,
    Defense,
    CritRate,
    CritDamage,
    Speed,
    Dodge,
    Power(usize),
    Cooldown(usize),
    Points(usize),
}

impl Field {
    pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
        use Field::*;
        let of_skills =
            (0..SKILLS).flat_map(|skill| [Power(skill), Cooldown(skill), Points(skill)]);
        [Hp, MaxHp, Attack, Defense, CritRate, CritDamage, Speed, Dodge]
            .into_iter()
            .chain(of_skills)
    }

    pub(crate) fn range(self) -> NumberField {
        match self {
            Self::Hp => fields::HP,
            Self::MaxHp => fields::MAX_HP,
            Self::Attack => fields::ATTACK,
            Self::Defense => fields::DEFENSE,
            Self::CritRate => fields::CRIT_RATE,
            Self::CritDamage => fields::CRIT_DAMAGE,
            Self::Speed => fields::SPEED,
            Self::Dodge => fields::DODGE,
            Self::Power(_) => fields::POWER,
            Self::Cooldown(_) => fields::COOLDOWN,
            Self::Points(_) => fields::POINTS,
        }
    }

    pub fn skill(self) -> Option<usize> {
        match self {
            Self::Power(skill) | Self::Cooldown(skill) | Self::Points(skill) => Some(skill),
            _ => None,
        }
    }

    /// Its column's title, without the skill's number.
    pub fn column(self) -> &'static str {
        self.range().name
    }

    pub(crate) fn get(self, fighter: &Fighter) -> u32 {
        match self {
            Self::Hp => (fighter.hp.hundredths() / 100) as u32,
            Self::MaxHp => (fighter.max_hp.hundredths() / 100) as u32,
            Self::Attack => fighter.attack,
            Self::Defense => fighter.defense,
            Self::CritRate => fighter.crit_rate.get(),
            Self::CritDamage => fighter.crit_damage,
            Self::Speed => fighter.speed,
            Self::Dodge => fighter.dodge.get(),
            Self::Power(skill) => fighter.skills[skill].power,
            Self::Cooldown(skill) => fighter.skills[skill].cooldown.into(),
            Self::Points(skill) => fighter.skills[skill].points,
        }
    }

    /// The value is kept within its range. A fighter that starts at full health still does, and pv
    /// never passes pvmax.
    pub(crate) fn set(self, fighter: &mut Fighter, value: u32) {
        let value = value.clamp(self.range().min, self.range().max);
        let health = Hp::whole(value);
        match self {
            Self::Hp | Self::MaxHp if fighter.hp == fighter.max_hp => {
                (fighter.hp, fighter.max_hp) = (health, health);
            }
            Self::Hp => (fighter.hp, fighter.max_hp) = (health, fighter.max_hp.max(health)),
            Self::MaxHp => (fighter.hp, fighter.max_hp) = (fighter.hp.min(health), health),
            Self::Attack => fighter.attack = value,
            Self::Defense => fighter.defense = value,
            Self::CritRate => fighter.crit_rate = Percent::clamped(value),
            Self::CritDamage => fighter.crit_damage = value,
            Self::Speed => fighter.speed = value,
            Self::Dodge => fighter.dodge = Percent::clamped(value),
            Self::Power(skill) => fighter.skills[skill].power = value,
            Self::Cooldown(skill) => fighter.skills[skill].cooldown = value as u8,
            Self::Points(skill) => fighter.skills[skill].points = value,
        }
    }

    /// Where it is written, for those that the lab may rewrite.
    pub(crate) fn span(self, spans: &Spans) -> Option<Span> {
        match self {
            Self::Hp => Some(spans.hp),
            Self::MaxHp => Some(spans.max_hp),
            Self::Attack => Some(spans.attack),
            Self::Defense => Some(spans.defense),
            Self::CritDamage => Some(spans.crit_damage),
            Self::Power(skill) => Some(spans.powers[skill]),
            _ => None,
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.column())?;
        self.skill().map_or(Ok(()), |skill| write!(formatter, "{}", skill + 1))
    }
}
