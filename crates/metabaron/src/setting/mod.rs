//! A setting: what sets one D6 game apart from the others.

mod books;
mod read;
mod role;

use joute_dice::DiceCode;
use joute_files::{Reading, Source, Term};

pub use books::{Books, SHIPPED, Shipped};
pub use role::Role;

use crate::{Problem, Sheet, Totals};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setting {
    /// What a sheet calls it: a shipped setting's name, or its file's.
    pub id: String,
    pub labels: Labels,
    /// A file, or a shipped setting whose catalogue it takes.
    pub catalogue: String,
    /// The same for compendiums, each of which adds to those before it.
    pub compendiums: Vec<String>,
    /// What a new character spends, unless told.
    pub totals: Totals,
    pub strength_damage: StrengthDamage,
    /// For each role, the names to try in turn. With none, the usual ones are tried.
    roles: [Vec<String>; Role::ALL.len()],
}

/// A game's own words. Each term has a French and an English spelling.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Labels {
    pub title: Term,
    /// The points that double a roll.
    pub fate_points: Term,
    pub honour: Term,
    /// The weapon that everybody has. Like a skill, it has one name.
    pub bare_hands: String,
}

/// What a weapon written `+1D` adds to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StrengthDamage {
    /// Half the dice that its wielder lifts with, rounded up.
    Half,
    /// The whole attribute that lifts.
    Whole,
}

impl StrengthDamage {
    pub(crate) fn of(self, strength: DiceCode) -> DiceCode {
        match self {
            Self::Half => DiceCode::from_dice(strength.dice().div_ceil(2)),
            Self::Whole => strength,
        }
    }
}

impl Setting {
    /// Its id is the source's name.
    pub fn read(source: &Source) -> Reading<Self, Problem> {
        read::read(source)
    }

    /// Whether it is Méta-Baron, which a sheet never needs to name.
    pub fn is_default(&self) -> bool {
        self.id == SHIPPED[0].name
    }

    /// The attributes or skills that may play a role, the first being preferred.
    pub fn names(&self, role: Role) -> impl Iterator<Item = &str> + Clone {
        let own = &self.roles[role as usize];
        // Méta-Baron also serves any catalogue that comes without a setting.
        let usual = if own.is_empty() || self.is_default() { role.usual_names() } else { "" };
        own.iter().map(String::as_str).chain(usual.split(';').filter(|name| !name.is_empty()))
    }

    /// Has the sheet record it.
    pub fn mark(&self, sheet: &mut Sheet) {
        if !self.is_default() {
            sheet.play.set_setting(&self.id);
        }
    }
}
