//! Sheets made from OpenD6 stat blocks.

use joute_files::Severity;
use joute_metabaron::{Import, import};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::CatalogueFile;
use super::sheet::NewSheet;
use super::sheets::{Origin, Sheets};
use crate::values::File;
use crate::{Context, Effort, Format, Notice, Response, Result, Use, request};

request! {
    pub struct ImportRequest {
        file: File => positional(),
        catalogue: CatalogueFile,
        out: Option<File> => label("FOLDER"),
    }
}

/// The sound blocks are imported even if others have an error, which fails the check.
#[derive(Serialize, JsonSchema)]
pub struct Imported {
    #[schemars(with = "Vec<NewSheet>")]
    pub characters: Sheets,
}

impl Use for ImportRequest {
    type Response = Imported;
    const IS_CHECK: bool = true;

    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<Imported> {
        let (catalogue, source) =
            (self.catalogue.load(context)?.catalogue, context.open(&self.file)?);
        let Import { sheets, report } = import(&source, &catalogue);
        if sheets.is_empty() {
            return Err(Context::misread(&source, Format::StatBlocks, report));
        }
        // Errors come last, where they are seen.
        let (warnings, errors): (Vec<_>, _) =
            Notice::all_of(report).partition(|it| it.severity == Severity::Warning);
        context.tell(warnings.into_iter().map(Notice::brief).chain(errors));
        let characters = Sheets::deliver(Origin::Listed(sheets), self.out.as_deref(), context)?;
        Ok(Imported { characters })
    }
}

impl Response for Imported {}
