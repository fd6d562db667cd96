//! What tuning must leave alone.

use joute_fighters::Roster;
use joute_files::{excerpt, fold, nearest};

use crate::{Field, Problem};

/// A fighter, a stat of everyone, or one stat of one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    fighter: Option<usize>,
    field: Option<Field>,
}

impl Lock {
    /// Reads `Name`, `atk` or `Name.atk`.
    pub fn parse(text: &str, roster: &Roster) -> Result<Self, Problem> {
        let names = || roster.fighters().iter().map(|fighter| fighter.name.as_str());
        let fighter = |name: &str| names().position(|known| fold(known) == fold(name));
        let field = |word: &str| Field::all().find(|field| field.to_string() == fold(word));
        let both = || {
            let (name, word) = text.rsplit_once('.')?;
            Some((Some(fighter(name)?), Some(field(word)?)))
        };
        let found = (fighter(text).map(|fighter| (Some(fighter), None)))
            .or_else(|| Some((None, Some(field(text)?))))
            .or_else(both);
        found.map(|(fighter, field)| Self { fighter, field }).ok_or_else(|| {
            let stats = ["pv", "atk", "def"];
            let dotted = names().flat_map(|name| stats.map(|stat| format!("{name}.{stat}")));
            let known: Vec<_> = names().chain(stats).map(str::to_owned).chain(dotted).collect();
            let known = known.iter().map(String::as_str);
            Problem::UnknownLock { found: excerpt(text.trim()), nearest: nearest(text, known) }
        })
    }

    /// Reads several locks separated by commas, or one whose name holds a comma.
    pub fn parse_list(text: &str, roster: &Roster) -> Result<Vec<Self>, Problem> {
        let pieces = text.split(',').filter(|piece| !piece.trim().is_empty());
        Self::parse(text, roster)
            .map(|lock| vec![lock])
            .or_else(|_| pieces.map(|piece| Self::parse(piece, roster)).collect())
    }

    /// pv and pvmax move together, so either locks both.
    pub(super) fn holds(self, fighter: usize, field: Field) -> bool {
        let kind = |field| if field == Field::MaxHp { Field::Hp } else { field };
        self.fighter.is_none_or(|own| own == fighter)
            && self.field.is_none_or(|own| kind(own) == kind(field))
    }
}
