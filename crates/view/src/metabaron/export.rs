//! Characters in the format that was asked for.

use joute_app::metabaron::export::{ExportFormat, Exported};
use joute_metabaron::{Tongue, stat_block};

use super::markdown::markdown;
use super::pdf::pdf;
use crate::{Attachment, Document, Lang, Line, Shown};

/// A PDF is read as its sheets' text.
fn lines(lang: Lang, exported: &Exported) -> Vec<Line> {
    let tongue = if lang.is_french() { Tongue::French } else { Tongue::English };
    let characters = exported.characters.iter();
    let texts: Vec<_> = match exported.to {
        ExportFormat::Markdown => characters.map(|one| markdown(lang, one)).collect(),
        ExportFormat::StatBlock => characters.map(|one| stat_block(one, tongue)).collect(),
        ExportFormat::Json => vec![json(exported)],
        ExportFormat::Pdf | ExportFormat::Text => {
            exported.sheets.iter().map(ToString::to_string).collect()
        }
    };
    let each = texts.iter().map(|text| text.lines().map(Line::from).collect::<Vec<_>>());
    each.collect::<Vec<_>>().join(&Line::default())
}

fn json(exported: &Exported) -> String {
    serde_json::to_string_pretty(exported).expect("a response is plain data") + "\n"
}

/// The file, which is named after the first character.
pub fn export(lang: Lang, exported: &Exported) -> Attachment {
    let text =
        || String::from_iter(lines(lang, exported).iter().map(|line| format!("{line}\n"))).into();
    let (extension, bytes) = match exported.to {
        ExportFormat::Pdf => ("pdf", pdf(lang, &exported.characters, exported.paper)),
        ExportFormat::Json => ("json", json(exported).into()),
        ExportFormat::Markdown => ("md", text()),
        ExportFormat::StatBlock => ("txt", text()),
        // A sheet keeps its comments as they were typed, tabs included.
        ExportFormat::Text => (
            "txt",
            Vec::from_iter(exported.sheets.iter().map(ToString::to_string)).join("\n").into(),
        ),
    };
    Attachment { subject: exported.characters[0].identity.name.clone(), extension, bytes }
}

impl Shown for Exported {
    fn document(&self, lang: Lang) -> Document<'_> {
        Document::default().drawing(lines(lang, self))
    }

    fn attachment(&self, lang: Lang) -> Option<Attachment> {
        Some(export(lang, self))
    }
}
