//! One of the lines that play adds to a sheet.

use std::fmt;

use joute_dice::DiceCode;
use joute_files::{NumberField, check_name, fold, tidy};

use crate::{Armour, Compendium, Problem, Toughness, Weapon, Wound};

pub const POINTS: NumberField = NumberField::new("points", 0, 1_000_000);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// Character points gained. The reason may be empty.
    Award {
        points: u32,
        reason: String,
    },
    Advance(Advance),
    /// Character points that added dice to rolls of this name.
    Spent {
        points: u32,
        reason: String,
    },
    /// It is the game master's, and is printed with others on one page.
    NonPlayer,
    Wound(Wound),
    Weapon(Weapon),
    Armour(Armour),
    Item(String),
    Amarax(u32),
    Honour(String),
    Note(String),
    /// The character came from elsewhere, and was never bound by creation's limits.
    Import(String),
    /// The setting's name, or its file's. Méta-Baron's sheets have none.
    Setting(String),
    /// What a stat block prints, where the rule would give another.
    StrengthDamage(DiceCode),
    Toughness(Toughness),
    /// A comment or an unknown line, as it was written.
    Kept(String),
}

/// A raise that was bought with character points.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Advance {
    /// An attribute, or `Attribut/Compétence`.
    pub name: String,
    pub raise: DiceCode,
    pub cost: u32,
}

/// What comes before a record's colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Award,
    Advance,
    Wound,
    Weapon,
    Armour,
    Item,
    Amarax,
    Honour,
    Note,
    Import,
    Setting,
    StrengthDamage,
    Toughness,
    Spent,
    NonPlayer,
}

const FATE_POINTS: &[&str] = &[
    "points d'amarax",
    "amarax points",
    "points de destin",
    "fate points",
    "points de force",
    "force points",
];

/// Each key's label, then its other spellings, folded.
const KEYS: [(Key, &str, &[&str]); 15] = [
    (Key::Award, "Points de personnage", &["points de personnage", "character points"]),
    (Key::Advance, "Progression", &["progression", "advance"]),
    (Key::Wound, "Blessure", &["blessure", "blessures", "wound", "wounds"]),
    (Key::Weapon, "Arme", &["arme", "weapon"]),
    (Key::Armour, "Armure", &["armure", "armour", "armor"]),
    (Key::Item, "Équipement", &["equipement", "equipment"]),
    (Key::Amarax, "Points d'Amarax", FATE_POINTS),
    (Key::Honour, "Code d'honneur", &["code d'honneur", "code of honour", "code of honor"]),
    (Key::Note, "Notes", &["notes", "note"]),
    (Key::Import, "Import", &["import"]),
    (Key::Setting, "Univers", &["univers", "setting"]),
    (Key::StrengthDamage, "Dégâts de force", &["degats de force", "strength damage"]),
    (Key::Toughness, "Bonus de résistance", &["bonus de resistance", "resistance bonus"]),
    (Key::Spent, "Points dépensés", &["points depenses", "points spent"]),
    (Key::NonPlayer, "PNJ", &["pnj", "npc"]),
];

impl Key {
    pub(crate) fn named(text: &str) -> Option<Self> {
        let folded = fold(text);
        KEYS.iter().find(|(.., spellings)| spellings.contains(&&*folded)).map(|(key, ..)| *key)
    }

    pub fn label(self) -> &'static str {
        KEYS[self as usize].1
    }
}

impl Record {
    /// What follows the colon. A weapon's or an armour's name alone is looked up in `compendium`.
    pub fn parse(key: Key, value: &str, compendium: &Compendium) -> Result<Self, Problem> {
        let value = tidy(&value.replace('\t', ";"));
        let text = || match &value {
            text if text.is_empty() => Err(joute_files::Problem::EmptyName),
            text if text.contains(char::is_control) => Err(joute_files::Problem::ControlCharacter),
            text => Ok(text.clone()),
        };
        // From the right, since only the name may hold a semicolon.
        let parts = |count| value.rsplitn(count, ';').map(str::trim).collect::<Vec<_>>();
        let malformed = |example: &str| Problem::MalformedRecord {
            example: format!("{} : {example}", key.label()),
        };
        Ok(match key {
            Key::Award | Key::Spent => {
                let (points, reason) = value.split_once(';').unwrap_or((&value, ""));
                let (points, reason) = (POINTS.parse(points)?, tidy(reason));
                if key == Key::Award {
                    Self::Award { points, reason }
                } else {
                    Self::Spent { points, reason }
                }
            }
            Key::NonPlayer if ["oui", "yes"].contains(&&*fold(&value)) => Self::NonPlayer,
            Key::NonPlayer => return Err(malformed("oui")),
            Key::Advance => match parts(3)[..] {
                [cost, raise, name] => Self::Advance(Advance {
                    name: Some(name.to_owned()).filter(|name| !name.is_empty()).ok_or(EMPTY)?,
                    raise: raise.parse()?,
                    cost: POINTS.parse(cost.trim_start_matches(char::is_alphabetic))?,
                }),
                _ => return Err(malformed("Agilité/Esquive ; +1 ; coût 4")),
            },
            Key::Wound => Self::Wound(Wound::parse(&value)?),
            Key::Weapon => match (&parts(3)[..], compendium.gear(&value)) {
                ([damage, skill, name], _) => Self::Weapon(Weapon::parse(name, skill, damage)?),
                (_, Ok(weapon @ Self::Weapon(_))) => weapon,
                ([_], Err(typo @ Problem::UnknownGear { nearest: Some(_), .. })) => {
                    return Err(typo);
                }
                _ => return Err(malformed("Blaster ; Armes à feu ; 5D")),
            },
            Key::Armour => match (&parts(2)[..], compendium.gear(&value)) {
                ([protection, name], _) => Self::Armour(Armour::parse(name, protection)?),
                (_, Ok(armour @ Self::Armour(_))) => armour,
                (_, Err(typo @ Problem::UnknownGear { nearest: Some(_), .. })) => return Err(typo),
                _ => return Err(malformed("Gilet ; +2")),
            },
            Key::Item => Self::Item(text()?),
            Key::Amarax => Self::Amarax(POINTS.parse(&value)?),
            Key::Honour => Self::Honour(text()?),
            Key::Note => Self::Note(text()?),
            Key::Import => Self::Import(check_name(&value)?),
            Key::Setting => Self::Setting(text()?),
            Key::StrengthDamage => Self::StrengthDamage(value.parse()?),
            Key::Toughness => match parts(2)[..] {
                [bonus, name] => Self::Toughness(Toughness::parse(name, bonus)?),
                _ => return Err(malformed("Écailles ; +1D")),
            },
        })
    }

    /// A whole line, as `Arme : Blaster ; Armes à feu ; 5D`; else a name from the compendium; else
    /// a piece of equipment.
    pub fn typed(text: &str, compendium: &Compendium) -> Result<Self, Problem> {
        match text.split_once(':').and_then(|(key, value)| Some((Key::named(key)?, value))) {
            Some((key, value)) => Self::parse(key, value, compendium),
            None => compendium.gear(text).or_else(|_| Self::parse(Key::Item, text, compendium)),
        }
    }

    /// The name of a weapon, an armour or an item, or the text of a note.
    pub fn title(&self) -> Option<&str> {
        match self {
            Self::Weapon(Weapon { name, .. }) | Self::Armour(Armour { name, .. }) => Some(name),
            Self::Toughness(Toughness { name, .. }) => Some(name),
            Self::Item(text) | Self::Honour(text) | Self::Note(text) => Some(text),
            _ => None,
        }
    }
}

const EMPTY: joute_files::Problem = joute_files::Problem::EmptyName;

/// Its line in a sheet.
impl fmt::Display for Record {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (key, value) = match self {
            Self::Award { points, reason } if reason.is_empty() => {
                (Key::Award, format!("+{points}"))
            }
            Self::Award { points, reason } => (Key::Award, format!("+{points} ; {reason}")),
            Self::Advance(Advance { name, raise, cost }) => {
                (Key::Advance, format!("{name} ; {} ; coût {cost}", raise.as_bonus()))
            }
            Self::Spent { points, reason } if reason.is_empty() => (Key::Spent, points.to_string()),
            Self::Spent { points, reason } => (Key::Spent, format!("{points} ; {reason}")),
            Self::NonPlayer => (Key::NonPlayer, "oui".to_owned()),
            Self::Wound(wound) => (Key::Wound, wound.label().to_owned()),
            Self::Weapon(Weapon { name, skill, damage }) => {
                (Key::Weapon, format!("{name} ; {skill} ; {damage}"))
            }
            Self::Armour(Armour { name, protection }) => {
                (Key::Armour, format!("{name} ; {}", protection.as_bonus()))
            }
            Self::Item(text) => (Key::Item, text.clone()),
            Self::Amarax(points) => (Key::Amarax, points.to_string()),
            Self::Honour(text) => (Key::Honour, text.clone()),
            Self::Note(text) => (Key::Note, text.clone()),
            Self::Import(text) => (Key::Import, text.clone()),
            Self::Setting(name) => (Key::Setting, name.clone()),
            Self::StrengthDamage(code) => (Key::StrengthDamage, code.to_string()),
            Self::Toughness(it) => (Key::Toughness, format!("{} ; {}", it.name, it.signed())),
            Self::Kept(line) => return formatter.write_str(line),
        };
        write!(formatter, "{} : {value}", key.label())
    }
}
