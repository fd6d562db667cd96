//! Three whole games, for a designer to start from.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Example {
    /// It has attack less defence, mana, weaknesses and poison.
    Party,
    /// It has a type chart, accuracy, and statuses by chance.
    Creatures,
    /// It has a speed gauge, defence as a percentage, taunts, ripostes and passives.
    Gauge,
    /// It is no game of its own: the statuses and the bosses that a run adds to Joute's.
    Gauntlet,
}

impl Example {
    /// The whole games.
    pub const ALL: [Self; 3] = [Self::Party, Self::Creatures, Self::Gauge];

    pub const fn rules(self) -> &'static str {
        match self {
            Self::Party => include_str!("../data/party.toml"),
            Self::Creatures => include_str!("../data/creatures.toml"),
            Self::Gauge => include_str!("../data/gauge.toml"),
            Self::Gauntlet => crate::gauntlet::STATUSES,
        }
    }

    pub const fn roster(self) -> &'static str {
        match self {
            Self::Party => include_str!("../data/party.txt"),
            Self::Creatures => include_str!("../data/creatures.txt"),
            Self::Gauge => include_str!("../data/gauge.txt"),
            Self::Gauntlet => crate::gauntlet::BOSSES,
        }
    }
}

/// The guided battle's roster, in English and in French.
pub const GUIDE_ROSTERS: [&str; 2] =
    [include_str!("../data/guide-en.txt"), include_str!("../data/guide-fr.txt")];
