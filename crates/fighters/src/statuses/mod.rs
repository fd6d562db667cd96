//! Statuses as `rules.toml` describes them: what holds while one is borne, and what it sets off.

mod operation;
mod read;
mod write;

use joute_engine::Percent;

pub use operation::Operation;
pub(crate) use operation::Yield;
pub(crate) use read::read_statuses;

use crate::stat::MAX_STATS;
use crate::{Formula, Names, Stat};

/// A word has a bit for each.
pub(crate) const MAX_STATUSES: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StatusId(pub(crate) u8);

impl StatusId {
    /// All rules start with these two, which have events and keys of their own for programs.
    pub const BURN: Self = Self(0);
    pub const FREEZE: Self = Self(1);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    pub names: Names,
    pub(crate) aliases: Vec<String>,
    /// What it does, for a player: in French, then in English. Either may be empty.
    pub about: [String; 2],
    pub is_harmful: bool,
    /// The P of a passive that gives none.
    pub(crate) default_amount: Option<u32>,
    /// It replaces P when the status is given.
    pub amount: Option<Formula>,
    pub most_stacks: u8,
    /// It can't be given again while it is borne, nor for this many moves after.
    pub immunity: Option<u8>,
    /// Its end is not told.
    pub(crate) is_quiet: bool,

    /// The status only counts while this holds.
    pub condition: Option<Formula>,
    pub stats: Vec<(Stat, Formula)>,
    pub rates: Vec<(Rate, Formula)>,
    pub is_silencing: bool,
    pub is_taunting: bool,

    pub triggers: Vec<Trigger>,

    /// These three follow from the rest.
    pub takes_amount: bool,
    /// A skill's formula reads it.
    pub(crate) is_read: bool,
    pub(crate) marks: Marks,
}

/// A percentage that a status puts on hits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rate {
    Accuracy,
    DamageDealt,
    DamageTaken,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trigger {
    pub moment: Moment,
    pub condition: Option<Formula>,
    pub chance: Percent,
    pub receiver: Receiver,
    pub operations: Vec<Operation>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    BattleStart,
    TurnStart,
    TurnEnd,
    /// The bearer's hit has landed.
    Dealing,
    /// The bearer has survived a hit.
    Taking,
    /// The bearer's hit has set off a reaction.
    Reaction,
    /// The bearer has felled someone.
    KnockOut,
    AllyKnockOut,
    /// The bearer is at 0 PV, and a heal would still save it.
    Falling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Receiver {
    Bearer,
    /// Whoever the moment concerns besides the bearer, or else the status's giver.
    Other,
    Allies,
    Enemies,
}

const ABOUT_KEYS: [&str; 2] = ["fr", "en"];
const MOMENTS: [(&str, Moment); 9] = [
    ("battle_start", Moment::BattleStart),
    ("turn_start", Moment::TurnStart),
    ("turn_end", Moment::TurnEnd),
    ("dealing", Moment::Dealing),
    ("taking", Moment::Taking),
    ("reaction", Moment::Reaction),
    ("knock_out", Moment::KnockOut),
    ("ally_knock_out", Moment::AllyKnockOut),
    ("falling", Moment::Falling),
];
const RECEIVERS: [(&str, Receiver); 4] = [
    ("self", Receiver::Bearer),
    ("other", Receiver::Other),
    ("allies", Receiver::Allies),
    ("enemies", Receiver::Enemies),
];
const RATES: [(&str, Rate); 3] = [
    ("accuracy", Rate::Accuracy),
    ("damage_dealt", Rate::DamageDealt),
    ("damage_taken", Rate::DamageTaken),
];

impl Moment {
    /// Its key in `rules.toml`.
    pub fn key(self) -> &'static str {
        MOMENTS[self as usize].0
    }
}

/// What some statuses have a say in, so that the rules only look through them when one has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Marks(u32);

impl Marks {
    pub(crate) const SILENCE: Self = Self(1 << 12);
    pub(crate) const TAUNT: Self = Self(1 << 13);
    /// Any status that is in force has this one.
    pub(crate) const BORNE: Self = Self(1 << 14);
    pub(crate) const IMMUNE: Self = Self(1 << 15);
    /// The fighter bears a status that has an end.
    pub(crate) const AGES: Self = Self(1 << 31);
    /// Every rate and every stat may have a say in a hit.
    pub(crate) const ON_HITS: Self = Self(((1 << MAX_STATS) - 1) << 16)
        .and(Self::rate(Rate::Accuracy))
        .and(Self::rate(Rate::DamageDealt))
        .and(Self::rate(Rate::DamageTaken));

    #[inline]
    pub(crate) const fn moment(moment: Moment) -> Self {
        Self(1 << moment as u32)
    }

    #[inline]
    pub(crate) const fn rate(rate: Rate) -> Self {
        Self(1 << (MOMENTS.len() + rate as usize))
    }

    #[inline]
    pub(crate) fn stat(stat: Stat) -> Self {
        Self(1 << (16 + stat.index()))
    }

    #[inline]
    pub(crate) const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Most turns meet no status, so the compiler is told to lay their code out first.
    #[inline(always)]
    pub(crate) fn has(self, any: Self) -> bool {
        if self.0 & any.0 == 0 {
            return false;
        }
        std::hint::cold_path();
        true
    }
}

impl Status {
    /// The words that give it in a list of effects.
    pub(crate) fn keywords(&self) -> impl Iterator<Item = &str> {
        [&self.names.id].into_iter().chain(&self.aliases).map(String::as_str)
    }

    /// All that it does is done once its bearer's turn has started.
    pub(crate) fn only_opens_turns(&self) -> bool {
        self.marks == Marks::BORNE.and(Marks::moment(Moment::TurnStart))
    }

    fn marks(&self) -> Marks {
        let flags = [(self.is_silencing, Marks::SILENCE), (self.is_taunting, Marks::TAUNT)];
        let flags = flags.into_iter().filter_map(|(is_set, marks)| is_set.then_some(marks));
        let moments = self.triggers.iter().map(|trigger| Marks::moment(trigger.moment));
        let stats = self.stats.iter().map(|(stat, _)| Marks::stat(*stat));
        let rates = self.rates.iter().map(|(rate, _)| Marks::rate(*rate));
        flags.chain(moments).chain(stats).chain(rates).fold(Marks::BORNE, Marks::and)
    }

    pub(crate) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        let of_triggers = self.triggers.iter().flat_map(|trigger| {
            trigger.condition.iter().chain(trigger.operations.iter().filter_map(Operation::formula))
        });
        let standing = self.stats.iter().map(|it| &it.1).chain(self.rates.iter().map(|it| &it.1));
        self.amount.iter().chain(&self.condition).chain(standing).chain(of_triggers)
    }
}

impl Trigger {
    pub(crate) fn ends_status(&self) -> bool {
        self.operations.contains(&Operation::End)
    }
}
