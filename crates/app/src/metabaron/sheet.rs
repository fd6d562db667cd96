//! A sheet as data for programs.

use joute_dice::DiceCode;
use joute_metabaron::{Armour, Identity, Play, Rank, Record, Sheet, Totals, Weapon, Wound};
use schemars::JsonSchema;
use serde::Serialize;

use crate::Response;

#[derive(Serialize, JsonSchema)]
pub struct SheetCard {
    #[serde(flatten)]
    identity: Identity,
    #[serde(flatten)]
    totals: Totals,
    attributes: Vec<AttributeLine>,
    play: PlayCard,
    /// What its file holds, as Joute writes it.
    text: String,
    #[serde(skip)]
    pub sheet: Sheet,
}

#[derive(Serialize, JsonSchema)]
struct AttributeLine {
    name: String,
    value: DiceCode,
    skills: Vec<BonusLine>,
}

#[derive(Serialize, JsonSchema)]
struct BonusLine {
    name: String,
    #[schemars(with = "String", extend("enum" = ["skill", "specialisation"]))]
    kind: Rank,
    bonus: DiceCode,
}

/// What play has added to a sheet.
#[derive(Serialize, JsonSchema)]
struct PlayCard {
    #[serde(flatten)]
    ledger: Ledger,
    wound: Wound,
    amarax: u32,
    weapons: Vec<Weapon>,
    armours: Vec<Armour>,
    equipment: Vec<String>,
    honour: Vec<String>,
    notes: Vec<String>,
    imported: bool,
    /// The name or the file of its setting, unless that is Méta-Baron.
    #[serde(skip_serializing_if = "Option::is_none")]
    setting: Option<String>,
}

#[derive(Serialize, JsonSchema)]
pub struct Ledger {
    /// The character points that are left to spend.
    pub points: i64,
    #[serde(rename = "ledger")]
    pub entries: Vec<LedgerEntry>,
}

/// Character points that were awarded or, below zero, spent on a skill or a roll.
#[derive(Serialize, JsonSchema)]
pub struct LedgerEntry {
    pub points: i64,
    pub reason: Option<String>,
    pub skill: Option<String>,
    pub raise: Option<DiceCode>,
}

/// A sheet that was just made or changed.
#[derive(Serialize, JsonSchema)]
pub struct NewSheet {
    #[serde(flatten)]
    pub card: SheetCard,
    /// Where it was saved, if it was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub file: Option<String>,
}

impl From<Sheet> for SheetCard {
    fn from(sheet: Sheet) -> Self {
        let mut attributes: Vec<AttributeLine> = Vec::new();
        for line in sheet.lines() {
            let (name, value) = (line.name.clone(), line.value);
            match attributes.last_mut().filter(|_| line.rank != Rank::Attribute) {
                Some(above) => above.skills.push(BonusLine { name, kind: line.rank, bonus: value }),
                None => attributes.push(AttributeLine { name, value, skills: Vec::new() }),
            }
        }
        let play = &sheet.play;
        let play = PlayCard {
            ledger: Ledger::of(play),
            wound: play.wound(),
            amarax: play.amarax(),
            weapons: play.weapons().cloned().collect(),
            armours: play.armours().cloned().collect(),
            equipment: play.items().cloned().collect(),
            honour: play.honour().cloned().collect(),
            notes: play.notes().cloned().collect(),
            imported: play.is_imported(),
            setting: play.setting().map(str::to_owned),
        };
        Self {
            identity: sheet.identity.clone(),
            totals: sheet.totals(),
            attributes,
            play,
            text: sheet.to_string(),
            sheet,
        }
    }
}

impl Response for SheetCard {}

impl Ledger {
    pub fn of(play: &Play) -> Self {
        let entry = |(record, points): (&Record, i64)| {
            let (reason, advance) = match record {
                Record::Advance(advance) => (None, Some(advance)),
                Record::Award { reason, .. } | Record::Spent { reason, .. }
                    if !reason.is_empty() =>
                {
                    (Some(reason.clone()), None)
                }
                _ => (None, None),
            };
            LedgerEntry {
                points,
                reason,
                skill: advance.map(|it| it.name.clone()),
                raise: advance.map(|it| it.raise),
            }
        };
        Self { points: play.points(), entries: play.ledger().map(entry).collect() }
    }
}

impl NewSheet {
    pub fn of(sheet: Sheet, file: Option<String>) -> Self {
        Self { card: sheet.into(), file }
    }
}
