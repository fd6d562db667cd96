//! One piece of gear that is typed as a block would print it: `Épée (dégâts +2D)`.

use joute_files::{Entries, Reporter, Source};

use super::Reader;
use super::belongings::Owner;
use super::lexicon::Lexicon;
use super::page::Page;
use super::scan::codes;
use crate::{Books, Character, Problem, Record};

/// Its records, and the doubts about them.
pub struct TypedGear {
    pub records: Vec<Record>,
    pub doubts: Vec<Problem>,
}

/// None if the text holds no dice and no bonus.
pub fn typed_gear(
    text: &str,
    character: &Character,
    books: &Books,
) -> Result<Option<TypedGear>, Problem> {
    let source = Source::from_text("", text);
    let (page, lexicons) = (Page::of(&source), [Lexicon::of(books)]);
    if codes(&page.text).next().is_none() {
        return Ok(None);
    }
    let mut reader = Reader {
        page: &page,
        lexicons: &lexicons,
        choices: 1,
        last_recognised: 0,
        reporter: Reporter::new(&source),
        entries: Entries::default(),
        has_guessed_identity: false,
    };
    let owner = Owner { character, lexicon: &lexicons[0], is_natural: false };
    let records = reader.belonging(page.text.trim(), &owner)?;
    let doubts = reader.reporter.into_report().diagnostics.into_iter().map(|it| it.problem);
    Ok(Some(TypedGear { records, doubts: doubts.collect() }))
}
