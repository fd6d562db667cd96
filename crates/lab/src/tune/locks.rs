//! What tuning must leave alone.

use joute_files::{excerpt, fold, nearest};

use crate::{Field, Problem, RosterFile};

/// A fighter, a stat of everyone, or one stat of one fighter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lock {
    fighter: Option<usize>,
    field: Option<Field>,
}

impl Lock {
    /// Reads `Name`, `atk` or `Name.atk`.
    pub fn parse(text: &str, file: &RosterFile) -> Result<Self, Problem> {
        let RosterFile { roster, rules, .. } = file;
        let names = || roster.fighters().iter().map(|fighter| fighter.name.as_str());
        let fighter = |name: &str| names().position(|known| fold(known) == fold(name));
        let field = |word: &str| {
            let of = |own| {
                Field::all(own, rules).into_iter().find(|it| it.name(own, rules) == fold(word))
            };
            roster.fighters().iter().find_map(of)
        };
        let both = || {
            let (name, word) = text.rsplit_once('.')?;
            Some((Some(fighter(name)?), Some(field(word)?)))
        };
        let found = (fighter(text).map(|fighter| (Some(fighter), None)))
            .or_else(|| Some((None, Some(field(text)?))))
            .or_else(both);
        found.map(|(fighter, field)| Self { fighter, field }).ok_or_else(|| {
            let own = rules.own_stats().iter().map(|stat| stat.names.id.as_str());
            let stats = ["pv", "atk", "def"].into_iter().chain(own);
            let dotted =
                names().flat_map(|name| stats.clone().map(move |stat| format!("{name}.{stat}")));
            let known: Vec<_> =
                names().chain(stats.clone()).map(str::to_owned).chain(dotted).collect();
            let known = known.iter().map(String::as_str);
            Problem::UnknownLock { found: excerpt(text.trim()), nearest: nearest(text, known) }
        })
    }

    /// Reads several locks separated by commas, or one whose name holds a comma.
    pub fn parse_list(text: &str, file: &RosterFile) -> Result<Vec<Self>, Problem> {
        let pieces = text.split(',').filter(|piece| !piece.trim().is_empty());
        Self::parse(text, file)
            .map(|lock| vec![lock])
            .or_else(|_| pieces.map(|piece| Self::parse(piece, file)).collect())
    }

    /// pv and pvmax move together, so either locks both.
    pub(super) fn holds(self, fighter: usize, field: Field) -> bool {
        let kind = |field| if field == Field::MaxHp { Field::Hp } else { field };
        self.fighter.is_none_or(|own| own == fighter)
            && self.field.is_none_or(|own| kind(own) == kind(field))
    }
}
