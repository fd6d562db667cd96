//! Sheets, their sums, and where they were saved.

use joute_app::metabaron::check::CheckedSheet;
use joute_app::metabaron::edit::Edited;
use joute_app::metabaron::random::{Drawn, DrawnSheets};
use joute_app::metabaron::sheet::SheetCard;
use joute_app::metabaron::sheets::Sheets;
use joute_metabaron::{Budget, Sheet};

use super::terms::saved;
use crate::{Document, Lang, Line, Shown, Tone, say};

pub fn sheet(sheet: &Sheet) -> Vec<Line> {
    sheet.to_string().lines().map(Line::from).collect()
}

impl Shown for SheetCard {
    fn document(&self, _: Lang) -> Document<'_> {
        Document::default().drawing(sheet(&self.sheet))
    }
}

/// `TPC = 2D + 2*(1D+2) = 4D+4 = 5D+1`: the terms, their dice and pips summed apart, then the total.
fn sums(sheet: &Sheet) -> [Line; 2] {
    Budget::BOTH.map(|budget| {
        let (mut terms, mut dice, mut pips) = (Vec::new(), 0, 0);
        for line in sheet.lines().filter(|line| Budget::of(line.rank) == budget) {
            let price = line.rank.price();
            terms.push(if price == 1 {
                line.value.to_string()
            } else {
                format!("{price}*({})", line.value)
            });
            (dice, pips) = (dice + price * line.value.dice(), pips + price * line.value.pips());
        }
        let gathered = if pips == 0 { format!("{dice}D") } else { format!("{dice}D+{pips}") };
        let mut stages = vec![
            budget.acronym().to_owned(),
            terms.join(" + "),
            gathered,
            sheet.totals()[budget].to_string(),
        ];
        stages.retain(|stage| !stage.is_empty());
        stages.dedup();
        Tone::Info.line(stages.join(" = "))
    })
}

/// A sheet that could not be read has only its errors to show.
impl Shown for CheckedSheet {
    fn document(&self, lang: Lang) -> Document<'_> {
        let Some(sheet) = &self.sheet else { return Document::default() };
        let judgement = match self.errors {
            0 => say!(lang, "sheet-valid", file = &self.file),
            count => say!(lang, "sheet-invalid", file = &self.file, count = count),
        };
        Document::default().saying(sums(sheet)).saying([Tone::Strong.line(judgement)])
    }
}

impl Shown for Edited {
    fn document(&self, lang: Lang) -> Document<'_> {
        let records = self.0.card.sheet.play.lines();
        Document::default().saying(records).saying(self.0.file.iter().map(|file| saved(lang, file)))
    }
}

pub(super) fn several(lang: Lang, sheets: &Sheets) -> Document<'_> {
    let Some(folder) = &sheets.folder else {
        let spaced = |one| [Line::default()].into_iter().chain(sheet(&one));
        return Document::default().stream(move || sheets.iter().flat_map(spaced).skip(1));
    };
    let saved = say!(lang, "saved-many", count = sheets.count(), folder = folder);
    Document::default().saying([Tone::Info.line(saved)])
}

impl Shown for Drawn {
    fn document(&self, lang: Lang) -> Document<'_> {
        let document = match &self.sheets {
            DrawnSheets::Many { characters } => several(lang, characters),
            DrawnSheets::One(one) => match &one.file {
                Some(file) => Document::default().saying([saved(lang, file)]),
                None => one.card.document(lang),
            },
        };
        document.aside(say!(lang, "seed", seed = self.seed.to_string()))
    }
}
