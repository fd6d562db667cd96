//! Opening a sheet, and saving it again.

use joute_files::{Existing, Haste, Severity, Source};
use joute_metabaron::{Catalogue, Character, Problem, Sheet, Totals, Verdict, check};

use super::books::CatalogueFile;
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

impl Opened {
    pub fn open(
        name: &str,
        catalogue: &Catalogue,
        concern: Concern,
        context: &mut Context,
    ) -> Result<Self> {
        Self::of(context.open(name)?, catalogue, concern, context, |verdict, _| {
            verdict.sheet.take()
        })
    }

    /// For the creator, which asks again for the values that could not be read.
    pub fn salvage(source: Source, catalogue: &Catalogue, context: &mut Context) -> Result<Self> {
        Self::of(source, catalogue, Concern::Creation, context, |_, source| {
            Sheet::salvage(source, catalogue)
        })
    }

    fn of(
        source: Source,
        catalogue: &Catalogue,
        concern: Concern,
        context: &mut Context,
        sheet: impl FnOnce(&mut Verdict, &Source) -> Option<Sheet>,
    ) -> Result<Self> {
        let mut verdict = check(&source, catalogue, Totals::default());
        let Some(sheet) = sheet(&mut verdict, &source) else {
            return Err(Context::misread(&source, Format::Sheet, verdict.report));
        };
        warn(verdict, &sheet, concern, context);
        Ok(Self { source, sheet })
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

pub(super) fn character(
    file: &str,
    catalogue: &Catalogue,
    context: &mut Context,
) -> Result<Character> {
    Ok(Character::of(&Opened::open(file, catalogue, Concern::Play, context)?.sheet, catalogue))
}

impl SheetFiles {
    pub(super) fn load(&self, context: &mut Context) -> Result<Vec<(Sheet, Character)>> {
        let catalogue = self.catalogue.load(context)?;
        let open = |file: &File| {
            let sheet = Opened::open(file, &catalogue, Concern::Play, context)?.sheet;
            let character = Character::of(&sheet, &catalogue);
            Ok((sheet, character))
        };
        self.sheets.iter().map(open).collect()
    }
}
