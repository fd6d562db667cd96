//! The stats that modifiers and statuses can change.

use crate::Rules;

pub(crate) const MAX_OWN_STATS: usize = 8;
pub(crate) const MAX_STATS: usize = Stat::USUAL.len() + MAX_OWN_STATS;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stat {
    Attack,
    Defense,
    Speed,
    Dodge,
    /// By its place among [`Rules::own_stats`].
    Own(u8),
}

impl Stat {
    pub(crate) const USUAL: [Self; 4] = [Self::Attack, Self::Defense, Self::Speed, Self::Dodge];

    /// Its place among [`Rules::stats`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        // As a sum it takes no jump, which a single `match` would.
        let usual = match self {
            Self::Attack => 0,
            Self::Defense => 1,
            Self::Speed => 2,
            Self::Dodge => 3,
            Self::Own(_) => Self::USUAL.len(),
        };
        usual + if let Self::Own(index) = self { index.into() } else { 0 }
    }

    /// Its names in files, folded. An own stat has none here.
    pub(crate) fn spellings(self) -> &'static [&'static str] {
        match self {
            Self::Attack => &["atk", "attack", "attaque"],
            Self::Defense => &["def", "defense", "defence"],
            Self::Speed => &["vit", "speed", "vitesse"],
            Self::Dodge => &["esq", "dodge", "esquive"],
            Self::Own(_) => &[],
        }
    }

    /// Its usual name in files.
    pub fn keyword(self, rules: &Rules) -> &str {
        match self {
            Self::Own(index) => &rules.own_stats()[usize::from(index)].names.id,
            _ => self.spellings()[0],
        }
    }

    /// Its name in JSON.
    pub fn id(self, rules: &Rules) -> &str {
        self.spellings().get(1).copied().unwrap_or_else(|| self.keyword(rules))
    }

    /// It only knows the stats that every game has.
    pub(crate) fn named(folded: &str) -> Option<Self> {
        Self::USUAL.into_iter().find(|stat| stat.spellings().contains(&folded))
    }
}
