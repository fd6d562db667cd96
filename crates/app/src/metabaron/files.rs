//! Opening a sheet, and saving it again.

use joute_files::{Existing, Haste, Severity, Source};
use joute_metabaron::{Character, Problem, Sheet, Totals, Verdict};

use super::books::{BookFiles, Books, CatalogueFile};
use super::shelf::Shelf;
use crate::values::File;
use crate::{Context, Format, Notice, Result, in_file, request};

request! {
    pub struct SheetFile {
        sheet: File => positional().label("SHEET"),
        catalogue: CatalogueFile,
    }

    pub struct SheetFiles {
        sheets: Vec<File> => positional().required().label("SHEET"),
        catalogue: CatalogueFile,
    }
}

pub struct Opened {
    pub source: Source,
    pub sheet: Sheet,
    pub books: Books,
}

/// Which broken rules are worth a warning.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    Creation,
    /// Only those that may change a roll.
    Play,
}

/// Tells the verdict's problems as warnings, since a sheet that breaks rules can still be used.
fn warn(mut verdict: Verdict, sheet: &Sheet, concern: Concern, context: &mut Context) {
    let wants_all = concern == Concern::Creation && !sheet.play.is_imported();
    let matters = |problem: &Problem| wants_all || problem.matters_in_play(sheet);
    verdict.report.diagnostics.retain(|found| matters(&found.problem));
    verdict.report.diagnostics.iter_mut().for_each(|found| found.severity = Severity::Warning);
    context.tell(Notice::all_of(verdict.report));
}

/// For a sheet that was just written as `source`.
pub fn warn_of_broken_rules(source: &Source, sheet: &Sheet, books: &Books, context: &mut Context) {
    warn(books.check(source, Totals::default()), sheet, Concern::Creation, context);
}

impl Opened {
    /// With the books of the setting that the sheet names, or else those of `files`.
    pub fn open<'r>(
        name: &str,
        files: impl Into<Shelf<'r>>,
        concern: Concern,
        context: &mut Context,
    ) -> Result<Self> {
        Self::read(context.open(name)?, files, concern, context)
    }

    /// The same, for a text that is at hand.
    pub fn read<'r>(
        source: Source,
        files: impl Into<Shelf<'r>>,
        concern: Concern,
        context: &mut Context,
    ) -> Result<Self> {
        Self::of(source, files.into(), concern, context, |verdict, _, _| verdict.sheet.take())
    }

    /// For the creator, which asks again for the values that could not be read.
    pub fn salvage(source: Source, files: &BookFiles, context: &mut Context) -> Result<Self> {
        Self::of(source, files.into(), Concern::Creation, context, |_, books, source| {
            books.salvage(source)
        })
    }

    fn of(
        source: Source,
        shelf: Shelf,
        concern: Concern,
        context: &mut Context,
        sheet: impl FnOnce(&mut Verdict, &Books, &Source) -> Option<Sheet>,
    ) -> Result<Self> {
        let books = shelf.of_sheet(&source, context)?;
        let mut verdict = books.check(&source, Totals::default());
        let Some(mut sheet) = sheet(&mut verdict, &books, &source) else {
            return Err(Context::misread(&source, Format::Sheet, verdict.report));
        };
        warn(verdict, &sheet, concern, context);
        adopt(&mut sheet, &books);
        Ok(Self { source, sheet, books })
    }

    pub fn character(&self) -> Character {
        self.books.character(&self.sheet)
    }

    /// It replaces the file that it was read from, unless that has changed, and never another.
    pub fn save(&self, file: &str, out: Option<&str>, context: &Context) -> Result<()> {
        match out.filter(|&out| out != file) {
            Some(out) => save(&self.sheet, out, Existing::Keep, context),
            None => save(&self.sheet, file, Existing::ReplaceIfStill(&self.source), context),
        }
    }
}

pub(super) fn save(sheet: &Sheet, file: &str, existing: Existing, context: &Context) -> Result<()> {
    let saved = context.store.save(file, sheet.to_string().as_bytes(), existing, Haste::Waits);
    saved.map(drop).map_err(in_file(file))
}

/// A sheet that names no setting records the one that it was read in, unless it is plainly
/// another game's.
pub(super) fn adopt(sheet: &mut Sheet, books: &Books) {
    if sheet.play.setting().is_none() && sheet.fits_its_catalogue() {
        books.setting.mark(sheet);
    }
}

/// For a character who is about to fight.
pub fn warn_of_handicaps(character: &Character, context: &mut Context) {
    let warning = |problem| Notice::new(Severity::Warning, problem);
    context.without_repeats(|context| {
        context.tell(character.handicaps().into_iter().map(warning));
    });
}

pub(super) fn character<'r>(
    file: &str,
    files: impl Into<Shelf<'r>>,
    context: &mut Context,
) -> Result<Character> {
    Ok(Opened::open(file, files, Concern::Play, context)?.character())
}

impl SheetFiles {
    pub(super) fn load(&self, context: &mut Context) -> Result<Vec<(Sheet, Character)>> {
        let open = |file: &File| {
            let opened = Opened::open(file, &self.catalogue, Concern::Play, context)?;
            let character = opened.character();
            Ok((opened.sheet, character))
        };
        self.sheets.iter().map(open).collect()
    }
}
