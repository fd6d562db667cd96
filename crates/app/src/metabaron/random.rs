//! Valid characters drawn at random, whole or from a sheet that was begun.

use joute_engine::Generator;
use joute_files::Existing;
use joute_metabaron::{Catalogue, Draft, Sheet, Totals, Unreachable};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::BookFiles;
use super::check::GivenTotals;
use super::files::{adopt, save};
use super::sheet::NewSheet;
use super::sheets::{Origin, Sheets};
use super::shelf::Shelf;
use crate::values::{File, Seed, Whole};
use crate::{Context, Effort, Format, Response, Result, Use, at, in_file, request};

request! {
    pub struct RandomRequest {
        totals: GivenTotals,
        archetype: Option<String>,
        /// With a count, it names a folder.
        out: Option<File>,
        books: BookFiles,
        count: Option<Whole<0, 100_000>>,
        seed: Option<Seed>,
    }

    pub struct FinishRequest {
        sheet: File => positional().label("SHEET"),
        archetype: String,
        totals: GivenTotals,
        out: Option<File>,
        books: BookFiles,
        seed: Option<Seed>,
    }
}

#[derive(Serialize, JsonSchema)]
pub struct Drawn {
    pub seed: u64,
    #[serde(flatten)]
    pub sheets: DrawnSheets,
}

/// A count gives a list, even of one.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum DrawnSheets {
    One(Box<NewSheet>),
    Many {
        #[schemars(with = "Vec<NewSheet>")]
        characters: Box<Sheets>,
    },
}

fn draft(catalogue: &Catalogue, totals: Totals) -> Result<Draft<'_>> {
    let refuse = |total: Unreachable| at(&total.budget.acronym().to_lowercase())(total.problem());
    Draft::new(catalogue, totals).map_err(refuse)
}

impl Drawn {
    fn one(sheet: Sheet, seed: u64, out: Option<File>, context: &Context) -> Result<Self> {
        out.iter().try_for_each(|file| save(&sheet, file, Existing::Keep, context))?;
        let sheet = NewSheet::of(sheet, out.map(|file| file.0));
        Ok(Self { seed, sheets: DrawnSheets::One(sheet.into()) })
    }
}

impl Response for Drawn {}

impl Use for RandomRequest {
    type Response = Drawn;

    fn effort(&self) -> Effort {
        if self.count.is_some() { Effort::Heavy } else { Effort::Light }
    }

    fn run(self, context: &mut Context) -> Result<Drawn> {
        let (books, seed) = (self.books.load(context)?, context.seed(self.seed));
        let archetype = self.archetype.map(|name| books.compendium.archetype(&name).cloned());
        let archetype = archetype.transpose().map_err(at("archetype"))?;
        // Only the totals can make a draw fail, so they are tried before the first.
        let totals = draft(&books.catalogue, self.totals.or(books.setting.totals))?.totals();
        let count = self.count.map_or(1, |count| count.0 as usize);
        let origin = Origin::Drawn { books: Box::new(books), totals, archetype, seed, count };
        if self.count.is_none() {
            let sheet = origin.sheets().next().expect("the totals can be met");
            return Drawn::one(sheet, seed, self.out, context);
        }
        let characters = Sheets::deliver(origin, self.out.as_deref(), context)?.into();
        Ok(Drawn { seed, sheets: DrawnSheets::Many { characters } })
    }
}

/// It keeps the sheet's values, and spends what is left as the archetype would.
impl Use for FinishRequest {
    type Response = Drawn;

    fn run(self, context: &mut Context) -> Result<Drawn> {
        let (source, seed) = (context.open(&self.sheet)?, context.seed(self.seed));
        let books = Shelf::from(&self.books).of_sheet(&source, context)?;
        let mut sheet = context.take(&source, Format::Sheet, |source| books.read(source))?;
        adopt(&mut sheet, &books);
        let widened = sheet.widen(&books.catalogue);
        let mut draft = draft(
            &widened,
            self.totals.or(sheet.totals_to_finish(&books.catalogue, books.setting.totals)),
        )?;
        if let Some(&(id, _, refusal)) = draft.restore(sheet.answers(&widened)).first() {
            return Err(in_file(&self.sheet)(refusal.problem(&widened, id)));
        }
        let archetype = books.compendium.archetype(&self.archetype).map_err(at("archetype"))?;
        archetype.finish(&mut draft, &mut Generator::new(seed));
        Drawn::one(sheet.revised(sheet.identity.clone(), &draft), seed, self.out, context)
    }
}
