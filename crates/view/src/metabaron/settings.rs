//! The settings, each with its attributes and what its fights roll.

use joute_app::metabaron::settings::{SettingCard, Settings};
use joute_metabaron::Role;

use super::terms::label;
use crate::text::flow;
use crate::{Document, Lang, Line, Shown, Tone, say};

fn lines(lang: Lang, card: &SettingCard) -> Vec<Line> {
    let labelled = |label: String, text: &str| say!(lang, "labelled", label = label, text = text);
    let totals = format!("TPA {}, TPC {}", card.totals.tpa, card.totals.tpc);
    let title = format!(" · {} · {totals}", label(lang, &card.labels.title));
    let of_fights = card.roles.iter().filter(|(role, _)| **role <= Role::Unarmed);
    let roles = of_fights.map(|(role, name)| labelled(label(lang, &role.key()), name));
    let details = [flow(card.attributes.clone(), 77), flow(roles, 77)].concat();
    let details = details.into_iter().map(|text| Line::from(text).indented(2));
    [Tone::Strong.line(&card.name).and(Tone::Info, title)].into_iter().chain(details).collect()
}

impl Shown for Settings {
    fn document(&self, lang: Lang) -> Document<'_> {
        let each: Vec<_> = self.settings.iter().map(|card| lines(lang, card)).collect();
        Document::default().drawing(each.join(&Line::default()))
    }

    fn worded(&self, lang: Lang) -> Option<Self> {
        let mut worded = self.clone();
        for card in &mut worded.settings {
            card.title = label(lang, &card.labels.title);
            card.fate_points = label(lang, &card.labels.fate_points);
            card.honour = label(lang, &card.labels.honour);
        }
        Some(worded)
    }
}
