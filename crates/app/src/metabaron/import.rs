//! Sheets made from D6 stat blocks.

use joute_files::{Severity, Source};
use joute_metabaron::{Books, Combat, Import, ImportedBlock, Labels, import, with_shipped};
use schemars::JsonSchema;
use serde::Serialize;

use super::books::CatalogueFile;
use super::sheet::NewSheet;
use super::sheets::{Origin, Sheets};
use crate::values::File;
use crate::{
    Context, Effort, Format, Notice, Problem, Response, Result, Use, at, in_file, request,
};

request! {
    pub struct ImportRequest {
        file: Option<File> => positional().excludes("text"),
        /// The blocks themselves, as they were pasted.
        text: Option<String> => label("TEXT"),
        catalogue: CatalogueFile,
        out: Option<File> => label("FOLDER"),
    }
}

/// The sound blocks are imported even if others have an error, which fails the check.
#[derive(Clone, Serialize, JsonSchema)]
pub struct Imported {
    #[schemars(with = "Vec<NewSheet>")]
    pub characters: Sheets,
    /// Every block, sound or not, in the order of the text.
    pub blocks: Vec<BlockReport>,
}

#[derive(Clone, Serialize, JsonSchema)]
pub struct BlockReport {
    pub name: String,
    /// The line on which it starts.
    pub line: usize,
    /// The block as it was written.
    pub source: String,
    /// The name or the file of the setting that it was read in.
    pub setting: String,
    /// Its sheet, unless it has an error.
    pub text: Option<String>,
    /// Where that sheet was saved, if it was.
    pub file: Option<String>,
    pub combat: Option<Combat>,
    /// Its name, its setting and `combat`, as one line of words.
    pub summary: String,
    /// Its warnings, in words.
    pub doubts: Vec<String>,
    /// Its errors, in words.
    pub errors: Vec<String>,
    /// What `view` words those from.
    #[serde(skip)]
    pub notices: Vec<Notice>,
    #[serde(skip)]
    pub labels: Labels,
}

impl Use for ImportRequest {
    type Response = Imported;
    const IS_CHECK: bool = true;

    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<Imported> {
        let (own, source) = (self.catalogue.load(context)?, self.source(context)?);
        let books = if self.catalogue.setting.is_some() { vec![&own] } else { with_shipped(&own) };
        let Import { blocks, report } = import(&source, &books);
        let sheets: Vec<_> = blocks.iter().filter_map(|block| block.sheet.clone()).collect();
        if sheets.is_empty() {
            return Err(Context::misread(&source, Format::StatBlocks, report));
        }
        let mut notices: Vec<_> = Notice::all_of(report).collect();
        notices.iter_mut().for_each(|notice| _ = notice.file.take_if(|file| file.is_empty()));
        let characters = Sheets::deliver(Origin::Listed(sheets), self.out.as_deref(), context)?;
        let mut files = characters.files().into_iter();
        let describe = |block: &ImportedBlock| BlockReport {
            file: block.sheet.as_ref().and_then(|_| files.next()),
            ..BlockReport::of(block, books[block.books], &source, &notices)
        };
        let blocks = blocks.iter().map(describe).collect();
        // Errors come last, where they are seen.
        let (warnings, errors): (Vec<_>, _) =
            notices.into_iter().partition(|it| it.severity == Severity::Warning);
        context.tell(warnings.into_iter().map(Notice::brief).chain(errors));
        Ok(Imported { characters, blocks })
    }
}

impl ImportRequest {
    fn source(&self, context: &Context) -> Result<Source> {
        match (&self.file, &self.text) {
            (Some(file), _) => context.open(file),
            (None, Some(text)) => Source::from_bytes("", text.as_bytes()).map_err(in_file("")),
            (None, None) => Err(crate::Refusal {
                cause: crate::Cause::Request,
                ..at("file")(Problem::MissingArgument)
            }),
        }
    }
}

impl BlockReport {
    fn of(block: &ImportedBlock, books: &Books, source: &Source, notices: &[Notice]) -> Self {
        let is_own = |notice: &&Notice| {
            let span = block.span.start..block.span.end;
            notice.place.as_ref().is_some_and(|place| span.contains(&place.span.start))
        };
        let own = notices.iter().filter(is_own);
        Self {
            name: block.name.clone(),
            line: source.line_of(block.span),
            source: written(block, source.text()).to_owned(),
            setting: books.setting.id.clone(),
            text: block.sheet.as_ref().map(ToString::to_string),
            file: None,
            combat: block.sheet.as_ref().and_then(|sheet| books.character(sheet).combat().ok()),
            summary: String::new(),
            doubts: Vec::new(),
            errors: Vec::new(),
            notices: own.map(|notice| Notice { file: None, ..notice.clone() }).collect(),
            labels: books.setting.labels.clone(),
        }
    }
}

/// With the marks before its name, and without those before the next block's.
fn written<'t>(block: &ImportedBlock, text: &'t str) -> &'t str {
    let without_marks = |end| {
        let before = text.get(..end).unwrap_or(text);
        before.trim_end_matches(['#', '=', '*', '_', ' ']).len()
    };
    text.get(without_marks(block.span.start)..without_marks(block.span.end)).unwrap_or(text).trim()
}

impl Response for Imported {}
