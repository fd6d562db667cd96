//! What became of each stat block.

use joute_app::Notice;
use joute_app::metabaron::import::{BlockReport, Imported};
use joute_files::Severity;

use super::sheets::several;
use super::terms::label;
use crate::problems::placed;
use crate::{Document, Lang, Shown, say};

fn summary(lang: Lang, block: &BlockReport) -> String {
    let (name, game) = (&block.name, label(lang, &block.labels.title));
    match &block.combat {
        Some(combat) => say!(
            lang,
            "import-summary",
            name = name,
            game = game,
            weapon = &combat.weapon,
            attack = combat.attack,
            damage = combat.damage,
            resistance = combat.resistance
        ),
        None if block.text.is_some() => say!(lang, "import-cannot-fight", name = name, game = game),
        None => say!(lang, "import-left-out", name = name, line = block.line.to_string()),
    }
}

impl Shown for Imported {
    /// When the sheets are printed, the summaries go beside them, so that the sheets can be piped.
    fn document(&self, lang: Lang) -> Document<'_> {
        let summaries = self.blocks.iter().map(|block| summary(lang, block));
        let sheets = several(lang, &self.characters);
        match self.characters.folder {
            Some(_) => Document::default().saying(summaries).then(sheets),
            None => summaries.fold(sheets, Document::aside),
        }
    }

    fn worded(&self, lang: Lang) -> Option<Self> {
        let mut worded = self.clone();
        for block in &mut worded.blocks {
            let said = |severity| {
                let own = block.notices.iter().filter(|notice| notice.severity == severity);
                own.map(|notice: &Notice| placed(lang, notice, str::to_owned).message).collect()
            };
            (block.doubts, block.errors) = (said(Severity::Warning), said(Severity::Error));
            block.summary = summary(lang, block);
        }
        Some(worded)
    }
}
