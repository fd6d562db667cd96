//! A character in play.

use joute_app::metabaron::status::{InPlay, Prospective};
use joute_metabaron::Rank;

use super::terms::{indented, label, wound};
use crate::chart::share;
use crate::{Align, Document, Lang, Shown, Table, Tone, say};

impl Shown for InPlay {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (sheet, mut table) =
            (&self.card.sheet, Table::new([Align::Left, Align::Left, Align::Right]));
        let mut row = |name: String, roll: &Prospective| {
            let pool = roll.pool.map_or_else(|| "–".to_owned(), |pool| pool.to_string());
            table.row([
                name,
                pool,
                roll.chance.map(|chance| share(lang, chance)).unwrap_or_default(),
            ]);
        };
        for own in self.abilities.iter().filter(|own| own.trained || own.kind == Rank::Attribute) {
            row(indented(&own.name, own.kind), &own.roll);
        }
        for weapon in &self.attacks {
            row(format!("{}, {}", weapon.name, say!(lang, "column-attack")), &weapon.attack);
            row(format!("{}, {}", weapon.name, say!(lang, "column-damage")), &weapon.damage);
        }
        self.resistance.iter().for_each(|roll| row(say!(lang, "title-resistance"), roll));
        let counters = [
            (sheet.identity.name.clone(), wound(lang, self.wound())),
            (say!(lang, "title-points"), sheet.play.points().to_string()),
            (label(lang, &self.labels.fate_points), sheet.play.amarax().to_string()),
        ];
        let lines = counters.map(|(label, text)| {
            Tone::Info.line(say!(lang, "labelled", label = label, text = text))
        });
        Document::default().saying(lines).table(table, 0)
    }
}
