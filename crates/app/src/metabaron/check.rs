//! A sheet as it was read, and the verdict on it.

use joute_dice::DiceCode;
use joute_metabaron::{Sheet, Totals};
use schemars::JsonSchema;
use serde::Serialize;

use super::files::{Concern, Opened, SheetFile, adopt};
use super::sheet::SheetCard;
use super::shelf::Shelf;
use crate::{Context, Format, Notice, Response, Result, Use, request};

request! {
    pub struct GivenTotals {
        tpa: Option<DiceCode>,
        tpc: Option<DiceCode>,
    }

    pub struct CheckSheetRequest {
        file: SheetFile,
        totals: GivenTotals,
    }

    pub struct ShowRequest {
        file: SheetFile,
        /// Gives no warning about the rules that the sheet breaks.
        lenient: bool,
    }
}

impl From<GivenTotals> for Totals<Option<DiceCode>> {
    fn from(GivenTotals { tpa, tpc }: GivenTotals) -> Self {
        Self { tpa, tpc }
    }
}

impl GivenTotals {
    pub(crate) fn or(&self, usual: Totals) -> Totals {
        Totals { tpa: self.tpa.unwrap_or(usual.tpa), tpc: self.tpc.unwrap_or(usual.tpc) }
    }
}

/// The totals are the sums of the values that could be read.
#[derive(Serialize, JsonSchema)]
pub struct CheckedSheet {
    #[serde(flatten)]
    totals: Totals,
    #[serde(skip)]
    pub file: String,
    /// It is None if a line could not be understood.
    #[serde(skip)]
    pub sheet: Option<Sheet>,
    #[serde(skip)]
    pub errors: usize,
}

impl Use for CheckSheetRequest {
    type Response = CheckedSheet;
    const IS_CHECK: bool = true;

    fn run(self, context: &mut Context) -> Result<CheckedSheet> {
        let source = context.open(&self.file.sheet)?;
        let books = Shelf::from(&self.file.catalogue).of_sheet(&source, context)?;
        let joute_metabaron::Verdict { sheet, totals, report } =
            books.check(&source, self.totals.into());
        let errors = report.errors().count();
        match sheet {
            Some(_) => context.tell(Notice::all_of(report)),
            None => context.tell(Context::misread(&source, Format::Sheet, report).notices),
        }
        Ok(CheckedSheet { totals, file: source.name().to_owned(), sheet, errors })
    }
}

impl Response for CheckedSheet {}

impl Use for ShowRequest {
    type Response = SheetCard;

    fn run(self, context: &mut Context) -> Result<SheetCard> {
        let (source, files) = (context.open(&self.file.sheet)?, &self.file.catalogue);
        let sheet = if self.lenient {
            let books = Shelf::from(files).of_sheet(&source, context)?;
            let mut sheet = context.take(&source, Format::Sheet, |source| books.read(source))?;
            adopt(&mut sheet, &books);
            sheet
        } else {
            Opened::read(source, files, Concern::Creation, context)?.sheet
        };
        Ok(sheet.into())
    }
}
