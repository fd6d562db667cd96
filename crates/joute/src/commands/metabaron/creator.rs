//! `new` and `edit`, which lead to the creator's questions.

use std::path::Path;

use joute_app::metabaron::books::{BookFiles, Books};
use joute_app::metabaron::check::GivenTotals;
use joute_app::metabaron::edit::EditRequest;
use joute_app::metabaron::files::{Opened, warn_of_broken_rules};
use joute_app::metabaron::sheet::SheetCard;
use joute_app::values::{File, Seed};
use joute_app::{Cause, Problem, Refusal, at, request};
use joute_files::Source;
use joute_terminal::Console;
use joute_terminal::creator::{self, Saved, Setup};
use joute_view::{Tone, say};
use serde::Serialize;

use crate::context::Context;
use crate::failure::Result;

request! {
    pub(super) struct Dialogue {
        totals: GivenTotals,
        archetype: Option<String>,
        resume: bool,
        plain: bool,
        seed: Option<Seed>,
    }

    pub(super) struct New {
        dialogue: Dialogue,
        out: Option<File>,
        books: BookFiles,
    }

    pub(super) struct Edit {
        dialogue: Dialogue,
        request: EditRequest,
    }
}

impl Dialogue {
    fn open<'a>(
        &self,
        context: &Context,
        books: &'a Books,
        out: Option<&'a str>,
    ) -> Result<(Console, Setup<'a>)> {
        let setup = Setup {
            setting: &books.setting,
            catalogue: &books.catalogue,
            compendium: &books.compendium,
            totals: self.totals.clone().into(),
            archetype: self
                .archetype
                .as_ref()
                .map(|name| books.compendium.archetype(name).map_err(at("archetype")))
                .transpose()?,
            seed: context.gather(|context| Ok(context.seed(self.seed)))?,
            resumes: self.resume,
            out: out.map(Path::new),
        };
        if setup.archetype.is_some() {
            let seed = say!(context.lang, "seed", seed = setup.seed.to_string());
            context.output.aside(&[Tone::Info.line(seed)]);
        }
        Ok((if self.plain { context.console() } else { context.console().with_keys() }, setup))
    }

    /// The first of its options that means nothing without the questions.
    fn first_given(&self) -> Option<&'static str> {
        let given = [
            ("tpa", self.totals.tpa.is_some()),
            ("tpc", self.totals.tpc.is_some()),
            ("archetype", self.archetype.is_some()),
            ("resume", self.resume),
        ];
        given.into_iter().find_map(|(name, is_given)| is_given.then_some(name))
    }
}

pub(super) fn new(context: &Context, New { dialogue, out, books }: New) -> Result {
    let books = context.gather(|context| books.load(context))?;
    let (console, setup) = dialogue.open(context, &books, out.as_deref())?;
    conclude(context, creator::create(console, setup)?)
}

/// It asks nothing if the options say what to change.
pub(super) fn edit(context: &Context, Edit { dialogue, request }: Edit) -> Result {
    match (request.changes.first_given(), dialogue.first_given()) {
        (Some(change), Some(other_argument)) => {
            let refusal = at(change)(Problem::ClashingArguments { other_argument });
            return Err(Refusal { cause: Cause::Request, ..refusal }.into());
        }
        (Some(_), None) => return context.answer_use(request),
        (None, _) => {}
    }
    let Opened { source, sheet, books } = context.gather(|context| {
        Opened::salvage(context.open(&request.sheet)?, &request.books, context)
    })?;
    let (console, setup) = dialogue.open(context, &books, request.out.as_deref())?;
    // A workbook holds more than the sheet, so the text goes to a file of its own.
    let out = setup.out.or((!source.is_workbook()).then_some(Path::new(&*request.sheet)));
    let saved = creator::edit(console, Setup { out, ..setup }, &source, sheet)?;
    if let Some(Saved { sheet, path }) = &saved {
        // Names that the catalogue lacks were kept, so the sheet may still deserve warnings.
        let written = Source::from_text(&path.display().to_string(), &sheet.to_string());
        context.gather(|context| {
            warn_of_broken_rules(&written, sheet, &books, context);
            Ok(())
        })?;
    }
    conclude(context, saved)
}

/// The dialogue has said it all, except to a program.
fn conclude(context: &Context, saved: Option<Saved>) -> Result {
    #[derive(Serialize)]
    struct Created {
        #[serde(flatten)]
        sheet: Option<SheetCard>,
        file: Option<String>,
    }
    let (sheet, file) = saved.map(|it| (it.sheet.into(), it.path.display().to_string())).unzip();
    context.answer(&Created { sheet, file }, [])
}
