//! What a skill, a reaction or a trigger does besides its damage.

mod read;
mod write;

use joute_engine::Percent;
use joute_files::NumberField;
use joute_files::Order as _;

pub(crate) use read::is_keyword;

use crate::{FormulaId, Kind, ResourceId, Stat, StatusId, fields};

pub(crate) const TURNS: NumberField = NumberField::new("N", 1, 100);
/// Of a status, a drain, or the rise of a stat.
pub(crate) const MAX_PERCENT: u32 = 1_000;
/// Of a fall, or of a rise of dodge.
pub(crate) const MAX_SHARE: u32 = 100;
const MAX_HITS: u32 = 16;

/// One item of an `effets` list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effect {
    pub does: Does,
    pub chance: Percent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Does {
    /// A skill keeps these first three in fields of its own.
    Kind(Kind),
    Zone,
    Ultimate,

    Formula(FormulaId),
    Cost(ResourceId, u32),
    Accuracy(u32),
    Hits(u32),
    Drain(u32),
    Target(Target),
    Revive(u32),

    Purge,
    Status(Grant),
    Change(StatChange),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Enemy,
    Ally,
    Caster,
    Random,
}

/// A status as an effect gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grant {
    pub status: StatusId,
    /// Its P, or 0 if it takes none.
    pub amount: u32,
    pub turns: u8,
    pub is_harmful: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StatChange {
    pub stat: Stat,
    /// A share of the base stat; for dodge, points.
    pub percent: i16,
    pub turns: u8,
}

impl Grant {
    pub(crate) fn freeze(turns: u8) -> Self {
        Self { status: StatusId::FREEZE, amount: 0, turns, is_harmful: true }
    }
}

impl From<Does> for Effect {
    fn from(does: Does) -> Self {
        Self { does, chance: Percent::ALWAYS }
    }
}

impl Effect {
    pub(crate) fn burn(amount: u32, turns: u8) -> Self {
        Does::Status(Grant { status: StatusId::BURN, amount, turns, is_harmful: true }).into()
    }

    pub(crate) fn kind_of(listed: &[Self]) -> Option<Kind> {
        listed.iter().find_map(|it| if let Does::Kind(kind) = it.does { Some(kind) } else { None })
    }

    /// On a hit it goes to the target, where others that are given go to the caster.
    #[inline]
    pub fn is_harmful(&self) -> bool {
        match self.does {
            Does::Status(grant) => grant.is_harmful,
            Does::Change(change) => change.percent < 0,
            _ => false,
        }
    }

    /// Whether it is given to someone, rather than a term of the skill.
    #[inline]
    pub fn is_given(&self) -> bool {
        matches!(self.does, Does::Purge | Does::Status(_) | Does::Change(_))
    }

    /// Whether the classic game has it: see [`Rules::is_classic`](crate::Rules::is_classic).
    pub fn is_classic(&self) -> bool {
        self.chance == Percent::ALWAYS
            && match self.does {
                Does::Kind(_) | Does::Zone => true,
                Does::Status(grant) => grant.status == StatusId::BURN,
                Does::Change(change) => !matches!(change.stat, Stat::Own(_)),
                _ => false,
            }
    }

    /// Whether one list can't hold both.
    pub(crate) fn clashes_with(self, other: Self) -> bool {
        match (self.does, other.does) {
            (Does::Change(one), Does::Change(two)) => {
                one.stat == two.stat && self.is_harmful() == other.is_harmful()
            }
            (Does::Status(one), Does::Status(two)) => one.status == two.status,
            (Does::Cost(one, _), Does::Cost(two, _)) => one == two,
            (Does::Zone, Does::Target(target)) | (Does::Target(target), Does::Zone) => {
                matches!(target, Target::Caster | Target::Random)
            }
            (Does::Revive(_), Does::Target(target)) | (Does::Target(target), Does::Revive(_)) => {
                matches!(target, Target::Caster | Target::Enemy)
            }
            (one, two) => std::mem::discriminant(&one) == std::mem::discriminant(&two),
        }
    }

    /// Keeps what has no field of its own, in the order in which it takes place.
    pub(crate) fn ordered(listed: &[Self]) -> Vec<Self> {
        let mut effects = listed.to_vec();
        effects
            .retain(|effect| !matches!(effect.does, Does::Kind(_) | Does::Zone | Does::Ultimate));
        effects.order_by_key(|effect| match effect.does {
            Does::Purge => 1,
            Does::Status(_) => 2,
            Does::Change(change) => 3 + u8::from(change.percent > 0),
            _ => 0,
        });
        effects
    }
}

impl Does {
    /// Its first number, without a sign, and that number's range.
    pub fn amount(self) -> Option<(u32, NumberField)> {
        let percent = |max| NumberField::new("P", 1, max);
        Some(match self {
            Self::Cost(_, cost) => (cost, NumberField::new("N", 0, fields::RESOURCE.max)),
            Self::Hits(hits) => (hits, NumberField::new("N", 1, MAX_HITS)),
            Self::Accuracy(share) => (share, NumberField::new("P", 0, MAX_SHARE)),
            Self::Revive(share) => (share, percent(MAX_SHARE)),
            Self::Drain(share) => (share, percent(MAX_PERCENT)),
            Self::Status(grant) if grant.amount > 0 => (grant.amount, percent(MAX_PERCENT)),
            Self::Change(change) => {
                let is_share = change.percent < 0 || change.stat == Stat::Dodge;
                let max = if is_share { MAX_SHARE } else { MAX_PERCENT };
                (change.percent.unsigned_abs().into(), percent(max))
            }
            _ => return None,
        })
    }

    /// The amount must be within its range.
    pub fn with_amount(self, amount: u32) -> Self {
        match self {
            Self::Cost(resource, _) => Self::Cost(resource, amount),
            Self::Hits(_) => Self::Hits(amount),
            Self::Accuracy(_) => Self::Accuracy(amount),
            Self::Revive(_) => Self::Revive(amount),
            Self::Drain(_) => Self::Drain(amount),
            Self::Status(grant) => Self::Status(Grant { amount, ..grant }),
            Self::Change(change) => Self::Change(StatChange {
                percent: change.percent.signum() * amount as i16,
                ..change
            }),
            _ => self,
        }
    }

    /// It lasts this many of its bearer's turns, if it lasts.
    pub fn turns(self) -> Option<u8> {
        match self {
            Self::Status(Grant { turns, .. }) | Self::Change(StatChange { turns, .. }) => {
                Some(turns)
            }
            _ => None,
        }
    }
}
