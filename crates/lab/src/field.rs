//! One number of a fighter, by its name in files.

use joute_engine::Percent;
use joute_fighters::{Does, Fighter, Hp, ResourceId, Rules, Spans, Stat, fields};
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
    /// By its place among the rules' own stats.
    Own(u8),
    Resource(ResourceId),
    /// It is the first number of a skill's effect, by the places of both.
    Effect(usize, usize),
}

impl Field {
    pub(crate) fn all(fighter: &Fighter, rules: &Rules) -> Vec<Self> {
        use Field::*;
        let mut all = vec![Hp, MaxHp, Attack, Defense, CritRate, CritDamage, Speed, Dodge];
        all.extend(
            (0..rules.own_stats().len() as u8).map(Own).chain(rules.resource_ids().map(Resource)),
        );
        for (skill, own) in fighter.skills.iter().enumerate() {
            all.extend([Power(skill), Cooldown(skill), Points(skill)]);
            let has_amount = |&at: &usize| own.effects[at].does.amount().is_some();
            all.extend((0..own.effects.len()).filter(has_amount).map(|at| Effect(skill, at)));
        }
        all
    }

    pub(crate) fn of_stat(stat: Stat) -> Self {
        match stat {
            Stat::Attack => Self::Attack,
            Stat::Defense => Self::Defense,
            Stat::Speed => Self::Speed,
            Stat::Dodge => Self::Dodge,
            Stat::Own(at) => Self::Own(at),
        }
    }

    pub(crate) fn range(self, fighter: &Fighter) -> NumberField {
        let Self::Effect(skill, at) = self else { return self.usual_range() };
        fighter.skills[skill].effects[at].does.amount().map_or(self.usual_range(), |it| it.1)
    }

    fn usual_range(self) -> NumberField {
        match self {
            Self::Own(_) | Self::Effect(..) => fields::OWN_STAT,
            Self::Resource(_) => fields::RESOURCE,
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
            Self::Power(skill)
            | Self::Cooldown(skill)
            | Self::Points(skill)
            | Self::Effect(skill, _) => Some(skill),
            _ => None,
        }
    }

    /// Its column's title, without the skill's number. What the rules add has none.
    pub fn column(self) -> &'static str {
        self.usual_range().name
    }

    /// A skill's number follows: `cd2`, or `poison2` for the P of that skill's poison.
    pub(crate) fn name(self, fighter: &Fighter, rules: &Rules) -> String {
        let word = match self {
            Self::Own(at) => Stat::Own(at).keyword(rules),
            Self::Resource(id) => &rules.resource(id).names.id,
            Self::Effect(skill, at) => match fighter.skills[skill].effects[at].does {
                Does::Cost(id, _) => &rules.resource(id).names.id,
                does => does.keyword(rules),
            },
            _ => self.column(),
        };
        self.numbered(word)
    }

    pub fn numbered(self, word: &str) -> String {
        self.skill().map_or_else(|| word.to_owned(), |skill| format!("{word}{}", skill + 1))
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
            Self::Own(at) => fighter.stat(Stat::Own(at)),
            Self::Resource(id) => fighter.resource(id),
            Self::Effect(skill, at) => {
                fighter.skills[skill].effects[at].does.amount().map_or(0, |it| it.0)
            }
        }
    }

    /// The value is kept within its range. A fighter that starts at full health still does, and pv
    /// never passes pvmax.
    pub(crate) fn set(self, fighter: &mut Fighter, value: u32) {
        let value = value.clamp(self.range(fighter).min, self.range(fighter).max);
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
            Self::Power(skill) => fighter.skills_mut()[skill].power = value,
            Self::Cooldown(skill) => fighter.skills_mut()[skill].cooldown = value as u8,
            Self::Points(skill) => fighter.skills_mut()[skill].points = value,
            Self::Own(at) => fighter.own_stats[usize::from(at)] = value,
            Self::Resource(id) => fighter.resources[id.index()] = value,
            Self::Effect(skill, at) => {
                let effect = &mut fighter.skills_mut()[skill].effects[at];
                effect.does = effect.does.with_amount(value);
            }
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
