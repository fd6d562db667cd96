//! Stat blocks as D6 books print them. They give totals, where a sheet gives bonuses.
//!
//! A `page` is cut into `blocks`, and each of those into `fields`. The `items` of its totals tell
//! its setting and make its lines; its `belongings` give its weapons and armour.

mod belongings;
mod blocks;
mod clauses;
mod fields;
mod items;
mod labels;
mod lexicon;
mod page;
mod recognition;
mod scan;
mod sheet;
mod totals;
mod typed;
mod write;

use joute_files::{Entries, Report, Reporter, Source, Span, excerpt, tidy};

pub use typed::{TypedGear, typed_gear};
pub use write::{Tongue, stat_block};

use self::lexicon::Lexicon;
use self::page::Page;
use crate::{Books, Heading, Problem, Rank, SHIPPED, Sheet};

/// Each sheet takes a pass over the catalogue.
const MAX_BLOCKS: usize = 10_000;
/// Few blocks give an age, and a sheet needs one.
const USUAL_AGE: u32 = 30;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub blocks: Vec<ImportedBlock>,
    pub report: Report<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportedBlock {
    pub name: String,
    /// Where it lies in the source. The report's errors and doubts within it are its own.
    pub span: Span,
    /// The place of its books among those that were given.
    pub books: usize,
    /// None if it has an error.
    pub sheet: Option<Sheet>,
}

impl Import {
    /// The characters of the sound blocks.
    pub fn sheets(&self) -> impl Iterator<Item = &Sheet> {
        self.blocks.iter().filter_map(|block| block.sheet.as_ref())
    }
}

/// These books, then those of the other shipped settings.
pub fn with_shipped(first: &Books) -> Vec<&Books> {
    let others = SHIPPED.iter().filter(|one| one.name != first.setting.id).map(|one| one.books());
    [first].into_iter().chain(others).collect()
}

/// Each block is read in the books that fit it best, the first being preferred. With only one
/// set of books, every block is read in those.
pub fn import(source: &Source, books: &[&Books]) -> Import {
    // Other games' names still tell where a block starts, whichever books it is read in.
    let others = SHIPPED.iter().map(|one| one.books()).filter(|_| books.len() == 1);
    let lexicons: Vec<_> = books.iter().copied().chain(others).map(Lexicon::of).collect();
    let page = Page::of(source);
    let mut reader = Reader {
        page: &page,
        lexicons: &lexicons,
        choices: books.len(),
        last_recognised: 0,
        reporter: Reporter::new(source),
        entries: Entries::default(),
        has_guessed_identity: false,
    };
    let is_text = !books.is_empty() && !is_sheet(source);
    let found = if is_text { blocks::split(&page, &lexicons, MAX_BLOCKS) } else { Ok(Vec::new()) };
    match found.as_deref() {
        Ok([]) => reader.reporter.error(None, "", Problem::NoStatBlocks),
        Ok([first, ..]) => reader.pass_over(&page.text[..page.offset(first.whole)]),
        Err(extra) => {
            let too_many = joute_files::Problem::TooManyEntries { limit: MAX_BLOCKS };
            reader.reporter.give_up(page.span(extra), too_many);
        }
    }
    let mut blocks = Vec::new();
    for block in found.iter().flatten() {
        if !reader.reporter.is_overwhelmed() {
            blocks.push(reader.block(block));
        }
    }
    if reader.has_guessed_identity {
        reader.reporter.warn(None, "", Problem::IdentityNotGiven { age: USUAL_AGE });
    }
    Import { blocks, report: reader.reporter.into_report() }
}

/// A sheet looks like a block of one attribute a line, and its bonuses would pass for totals.
fn is_sheet(source: &Source) -> bool {
    let key =
        |line: &str| Heading::named(line.split([':', ';', ',', '\t']).next()?.trim_matches('"'));
    if !source.lines().any(|line| key(line) == Some(Heading::Name)) {
        return false;
    }
    let setting = Sheet::setting_named(source).map(|(name, _)| name);
    let books = Books::shipped_or_default(setting.as_deref());
    books.salvage(source).is_some_and(|sheet| {
        let attributes = || sheet.lines().filter(|line| line.rank == Rank::Attribute);
        let known = attributes().filter(|line| books.catalogue.find(None, &line.name).is_some());
        2 * known.count() > attributes().count()
    })
}

struct Reader<'s> {
    page: &'s Page,
    lexicons: &'s [Lexicon<'s>],
    /// How many of them a block may be read in.
    choices: usize,
    last_recognised: usize,
    reporter: Reporter<'s, Problem>,
    entries: Entries,
    has_guessed_identity: bool,
}

impl Reader<'_> {
    fn accept<T>(&mut self, part: &str, read: Result<T, impl Into<Problem>>) -> Option<T> {
        self.reporter.accept(self.page.span(part), "", read)
    }

    fn refuse(&mut self, part: &str, problem: impl Into<Problem>) {
        self.reporter.error(self.page.span(part), "", problem);
    }

    fn warn(&mut self, part: &str, problem: Problem) {
        self.reporter.warn(self.page.span(part), "", problem);
    }

    /// For a value that a fight might have used.
    fn not_counted(&mut self, part: &str) {
        self.warn(part, Problem::NotCounted { text: excerpt(&tidy(part)) });
    }

    /// Text outside the blocks is only worth a word if it holds dice.
    fn pass_over(&mut self, text: &str) {
        if let Some(line) = text.lines().find(|line| scan::has_dice(line)) {
            self.warn(line, Problem::NotInABlock);
        }
    }

    /// Whether the file may hold one more thing.
    fn has_room(&mut self, part: &str) -> bool {
        self.entries.count(self.page.span(part), &mut self.reporter)
    }
}
