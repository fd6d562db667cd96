//! Characters as a document to print, to paste or to read from a program.

use joute_files::Severity;
use joute_metabaron::{Ability, Character, Sheet};
pub use joute_pdf::Paper;
use schemars::JsonSchema;
use serde::Serialize;

use super::files::SheetFiles;
use super::sheet::SheetCard;
use crate::{Context, Effort, Notice, Problem, Response, Result, Use, request, words};

/// A warning lists no more of the signs that the PDF's font lacks.
const MOST_SIGNS: usize = 20;

request! {
    pub struct ExportRequest {
        files: SheetFiles,
        to: ExportFormat,
        paper: Option<Paper>,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportFormat {
    Pdf,
    Markdown,
    Json,
    StatBlock,
    /// The sheet's own format.
    Text,
}

words!(
    ExportFormat,
    "FORMAT",
    [
        ("pdf", ExportFormat::Pdf),
        ("markdown", ExportFormat::Markdown),
        ("json", ExportFormat::Json),
        ("stat-block", ExportFormat::StatBlock),
        ("text", ExportFormat::Text),
    ]
);
words!(Paper, "a4|letter", Paper::NAMED);

/// Its JSON is the same for every format. The document itself holds words, so it is an attachment.
#[derive(Serialize, JsonSchema)]
pub struct Exported {
    #[serde(flatten)]
    cards: CharacterCards,
    #[serde(skip)]
    pub to: ExportFormat,
    #[serde(skip)]
    pub paper: Paper,
    #[serde(skip)]
    pub sheets: Vec<Sheet>,
    #[serde(skip)]
    pub characters: Vec<Character>,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum CharacterCards {
    One(Box<CharacterCard>),
    Many { characters: Vec<CharacterCard> },
}

/// A sheet, with the total that every attribute and skill rolls.
#[derive(Serialize, JsonSchema)]
struct CharacterCard {
    #[serde(flatten)]
    sheet: SheetCard,
    abilities: Vec<Ability>,
}

impl Use for ExportRequest {
    type Response = Exported;

    fn effort(&self) -> Effort {
        if self.to == ExportFormat::Pdf { Effort::Heavy } else { Effort::Light }
    }

    fn run(self, context: &mut Context) -> Result<Exported> {
        Ok(Exported::of(self.files.load(context)?, self.to, self.paper, context))
    }
}

impl Exported {
    pub(crate) fn of(
        party: Vec<(Sheet, Character)>,
        to: ExportFormat,
        paper: Option<Paper>,
        context: &mut Context,
    ) -> Self {
        let (sheets, characters): (Vec<_>, Vec<_>) = party.into_iter().unzip();
        if to == ExportFormat::Pdf {
            let words: String = characters.iter().map(Character::own_words).collect();
            let signs: String =
                joute_pdf::missing_signs(&words).into_iter().take(MOST_SIGNS).collect();
            let is_missing = !signs.is_empty();
            context.tell(
                is_missing.then(|| Notice::new(Severity::Warning, Problem::MissingSigns { signs })),
            );
        }
        let card = |(sheet, character): (&Sheet, &Character)| CharacterCard {
            sheet: sheet.clone().into(),
            abilities: character.abilities().to_vec(),
        };
        let cards =
            match <[_; 1]>::try_from(Vec::from_iter(sheets.iter().zip(&characters).map(card))) {
                Ok([only]) => CharacterCards::One(only.into()),
                Err(characters) => CharacterCards::Many { characters },
            };
        Self { cards, to, paper: paper.unwrap_or_default(), sheets, characters }
    }
}

impl Response for Exported {}
