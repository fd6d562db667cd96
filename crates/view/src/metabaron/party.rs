//! Several characters, side by side.

use joute_app::metabaron::party::{Party, PartyAbility};
use joute_metabaron::Rank;

use super::terms::{group, indented};
use crate::{Document, Lang, Shown, Table, Tone, say};

impl Shown for Party {
    fn document(&self, lang: Lang) -> Document<'_> {
        let (mut table, names) = (Table::new([]), self.members.iter().cloned());
        table.header([String::new()].into_iter().chain(names).chain([say!(lang, "column-best")]));
        for PartyAbility { name, kind, pools, best, leaders, .. } in &self.abilities {
            let tone = |member| if leaders.contains(&member) { Tone::Strong } else { Tone::Plain };
            let pools = pools.iter().enumerate().map(|(at, pool)| tone(at).line(pool.to_string()));
            let name = if *kind == Rank::Attribute { Tone::Info } else { Tone::Plain }
                .line(indented(name, *kind));
            let best =
                if best.len() == self.members.len() { String::new() } else { best.join(", ") };
            table.row([name].into_iter().chain(pools).chain([best.into()]));
        }
        let awarded = self.awarded.map(|points| say!(lang, "party-awarded", points = points));
        let document = Document::default().saying(awarded).table(table, 0);
        if self.gaps.is_empty() {
            return document;
        }
        let by_attribute = self.gaps.chunk_by(|one, other| one.attribute == other.attribute);
        let gaps = by_attribute.flat_map(|skills| {
            group(&skills[0].attribute, skills.iter().map(|it| it.name.clone()))
        });
        document.heading(say!(lang, "party-gaps")).saying(gaps)
    }
}
