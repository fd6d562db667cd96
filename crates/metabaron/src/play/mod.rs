//! What play adds to a sheet: points, advances, wounds, equipment and notes.

mod gear;
mod record;
mod wound;

use joute_dice::DiceCode;
use joute_files::Order as _;
use joute_files::{excerpt, fold, nearest};

pub use gear::{Armour, Damage, Toughness, Weapon};
pub use record::{Advance, Key, POINTS, Record};
pub use wound::Wound;

use crate::Problem;

/// The lines below a sheet's blank line, in their order.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    records: Vec<Record>,
}

macro_rules! each {
    ($play:expr, $variant:ident) => {
        $play.records.iter().filter_map(|record| match record {
            Record::$variant(value) => Some(value),
            _ => None,
        })
    };
}

impl Play {
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// A record as this sheet writes it. Only Méta-Baron has points d'Amarax.
    pub fn line(&self, record: &Record) -> String {
        match record {
            Record::Amarax(points) if self.setting().is_some() => {
                format!("Points de destin : {points}")
            }
            _ => record.to_string(),
        }
    }

    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.records.iter().map(|record| self.line(record))
    }

    /// Whether it holds nothing but its setting.
    pub fn is_blank(&self) -> bool {
        self.records.iter().all(|record| matches!(record, Record::Setting(_)))
    }

    pub fn setting(&self) -> Option<&str> {
        each!(self, Setting).next().map(String::as_str)
    }

    /// A new line comes first, where a reader looks for it.
    pub fn set_setting(&mut self, id: &str) {
        let record = Record::Setting(id.to_owned());
        if self.setting().is_some() { self.add(record) } else { self.records.insert(0, record) }
    }

    /// What a sheet has only one of replaces the earlier line. No wound and no points leave none.
    pub fn add(&mut self, record: Record) {
        let is_single = matches!(
            record,
            Record::Wound(_) | Record::Amarax(_) | Record::Setting(_) | Record::StrengthDamage(_)
        );
        let is_nothing = matches!(record, Record::Wound(Wound::None) | Record::Amarax(0));
        let is_same = |old: &Record| std::mem::discriminant(old) == std::mem::discriminant(&record);
        match is_single.then(|| self.records.iter().position(is_same)).flatten() {
            Some(place) if is_nothing => _ = self.records.remove(place),
            Some(place) => self.records[place] = record,
            None if is_nothing => {}
            None => self.records.push(record),
        }
    }

    pub fn remove_at(&mut self, place: usize) -> Record {
        self.records.remove(place)
    }

    /// Takes away the equipment or the note of that name, or the only one that starts so.
    pub fn remove(&mut self, name: &str) -> Result<Record, Problem> {
        let titles =
            || self.records.iter().enumerate().filter_map(|(at, one)| Some((at, one.title()?)));
        let typed = fold(name);
        let mut starting: Vec<_> =
            titles().filter(|(_, title)| fold(title).starts_with(&typed)).collect();
        // Two of the same are no choice to put to the user.
        starting.order_by_key(|&(_, title)| title);
        starting.dedup_by_key(|(_, title)| *title);
        let name = excerpt(name);
        match (starting.iter().find(|(_, title)| fold(title) == typed), &starting[..]) {
            (Some(&(place, _)), _) | (None, &[(place, _)]) if !typed.is_empty() => {
                Ok(self.remove_at(place))
            }
            (_, [_, _, ..]) => {
                Err(Problem::ambiguous(&name, starting.iter().map(|(_, title)| excerpt(title))))
            }
            _ => {
                let nearest = nearest(&name, titles().map(|(_, title)| title));
                Err(Problem::NotCarried { name, nearest })
            }
        }
    }

    pub fn wound(&self) -> Wound {
        each!(self, Wound).next().copied().unwrap_or_default()
    }

    pub fn amarax(&self) -> u32 {
        each!(self, Amarax).next().copied().unwrap_or(0)
    }

    pub fn weapons(&self) -> impl Iterator<Item = &Weapon> {
        each!(self, Weapon)
    }

    pub fn armours(&self) -> impl Iterator<Item = &Armour> {
        each!(self, Armour)
    }

    pub fn toughness(&self) -> impl Iterator<Item = &Toughness> {
        each!(self, Toughness)
    }

    pub(crate) fn strength_damage(&self) -> Option<DiceCode> {
        each!(self, StrengthDamage).next().copied()
    }

    pub fn items(&self) -> impl Iterator<Item = &String> {
        each!(self, Item)
    }

    pub fn honour(&self) -> impl Iterator<Item = &String> {
        each!(self, Honour)
    }

    pub fn notes(&self) -> impl Iterator<Item = &String> {
        each!(self, Note)
    }

    pub(crate) fn advances(&self) -> impl Iterator<Item = &Advance> {
        each!(self, Advance)
    }

    pub fn is_imported(&self) -> bool {
        each!(self, Import).next().is_some()
    }

    pub fn is_non_player(&self) -> bool {
        self.records.contains(&Record::NonPlayer)
    }

    pub fn set_non_player(&mut self, is_non_player: bool) {
        self.records.retain(|record| *record != Record::NonPlayer);
        self.records.extend(is_non_player.then_some(Record::NonPlayer));
    }

    /// Each award, advance and expense, with the character points that it brings or takes.
    pub fn ledger(&self) -> impl Iterator<Item = (&Record, i64)> {
        self.records.iter().filter_map(|record| match record {
            Record::Award { points, .. } => Some((record, i64::from(*points))),
            Record::Spent { points, .. } => Some((record, -i64::from(*points))),
            Record::Advance(advance) => Some((record, -i64::from(advance.cost))),
            _ => None,
        })
    }

    /// Character points left to spend. Only a sheet changed by hand is below 0.
    pub fn points(&self) -> i64 {
        self.ledger().map(|(_, change)| change).sum()
    }

    /// Takes back the last entry of the ledger.
    pub fn undo(&mut self) -> Result<Record, Problem> {
        let is_entry = |record: &Record| {
            matches!(record, Record::Award { .. } | Record::Spent { .. } | Record::Advance(_))
        };
        Ok(self.remove_at(self.records.iter().rposition(is_entry).ok_or(Problem::NothingToUndo)?))
    }
}
