//! Changes to a sheet's wounds, points d'Amarax, equipment and notes.

use joute_files::{excerpt, tidy};
use joute_metabaron::{Key, POINTS, Problem, Record, Wound, typed_gear};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::BookFiles;
use super::files::{Concern, Opened};
use super::sheet::NewSheet;
use crate::values::{File, Whole};
use crate::{AnyProblem, Context, Kind, Response, Result, Use, Value, at, request, words};

pub type Points = Whole<{ POINTS.min as u64 }, { POINTS.max as u64 }>;

request! {
    pub struct EditRequest {
        sheet: File => positional().label("SHEET"),
        /// It saves to this new file, and leaves the sheet as it is.
        out: Option<File>,
        books: BookFiles,
        changes: Changes,
    }

    pub struct Changes {
        wound: Option<Wound>,
        amarax: Option<Amarax>,
        add: Vec<String> => label("TEXT"),
        remove: Vec<String>,
        note: Vec<String> => label("TEXT"),
        played_by: Option<Player>,
    }
}

impl Changes {
    /// The name of the first field that asks for a change.
    pub fn first_given(&self) -> Option<&'static str> {
        let given = [
            ("wound", self.wound.is_some()),
            ("amarax", self.amarax.is_some()),
            ("add", !self.add.is_empty()),
            ("remove", !self.remove.is_empty()),
            ("note", !self.note.is_empty()),
            ("played_by", self.played_by.is_some()),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Player,
    GameMaster,
}

words!(Player, "player|gm", [("player", Player::Player), ("gm", Player::GameMaster)]);

/// The new count. It takes no sign, since `+1` would look like one more.
#[derive(Clone, Copy, Debug)]
pub struct Amarax(u32);

impl Value for Amarax {
    const LABEL: &str = Points::LABEL;

    fn kind() -> Kind {
        Points::kind()
    }

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        if text.trim_start().starts_with('+') {
            return Err(AnyProblem::of(crate::Problem::SignedCount { found: excerpt(text) }));
        }
        Points::parse(text).map(|points| Self(points.0 as u32))
    }
}

impl Value for Wound {
    const LABEL: &str = "LEVEL";

    fn parse(text: &str) -> Result<Self, AnyProblem> {
        Self::parse(text).map_err(AnyProblem::of)
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Edited(pub NewSheet);

impl Use for EditRequest {
    type Response = Edited;

    fn run(self, context: &mut Context) -> Result<Edited> {
        let mut opened = Opened::open(&self.sheet, &self.books, Concern::Play, context)?;
        let (character, compendium) = (opened.character(), &opened.books.compendium);
        let (play, Changes { wound, amarax, add, remove, note, played_by }) =
            (&mut opened.sheet.play, self.changes);
        for name in &remove {
            play.remove(name).map_err(at("remove"))?;
        }
        for text in &add {
            let record = Record::typed(text, compendium).map_err(at("add"))?;
            // What is labelled as equipment stays so, whatever dice it holds.
            if matches!(&record, Record::Item(name) if *name == tidy(text))
                && let Some(gear) =
                    typed_gear(text, &character, &opened.books).map_err(at("add"))?
            {
                gear.doubts.into_iter().for_each(|doubt| context.warn("add", doubt));
                gear.records.into_iter().for_each(|record| play.add(record));
                continue;
            }
            if let Err(Problem::UnknownGear { name, nearest: nearest @ Some(_) }) =
                compendium.gear(text)
            {
                context.warn("add", crate::Problem::PlainEquipment { name, nearest });
            }
            play.add(record);
        }
        for text in &note {
            play.add(Record::parse(Key::Note, text, compendium).map_err(at("note"))?);
        }
        played_by.into_iter().for_each(|by| play.set_non_player(by == Player::GameMaster));
        let counters = [wound.map(Record::Wound), amarax.map(|points| Record::Amarax(points.0))];
        counters.into_iter().flatten().for_each(|record| play.add(record));
        opened.save(&self.sheet, self.out.as_deref(), context)?;
        Ok(Edited(NewSheet::of(opened.sheet, Some(self.out.unwrap_or(self.sheet).0))))
    }
}

impl Response for Edited {}
