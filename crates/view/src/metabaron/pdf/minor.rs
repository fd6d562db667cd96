//! A non-player character in a few lines, so that several share a page.

use joute_metabaron::{Ability, Wound};
use joute_pdf::Style;

use super::page::{ACCENT, BODY, BOLD, FAINT, HEADING, MARGIN, ROW, Writer};
use crate::metabaron::parts::{belongings, weapon_rows};
use crate::metabaron::terms::{label, wound};
use crate::say;

const NAME: Style = Style { size: 12.0, ..HEADING };
const BOX: f32 = 7.0;
const GAP: f32 = 14.0;

impl Writer<'_> {
    /// It goes below the one before if it fits there whole.
    pub(super) fn minor(&mut self, starts_page: bool) {
        let (identity, paragraphs) = (&self.character.identity, self.paragraphs());
        let title = format!("{} · {}", identity.name, identity.archetype);
        let title = if identity.name == identity.archetype { &identity.name } else { &title };
        let height = |text: &str, style: Style| {
            1.35 * style.size * style.wrap(text, self.width()).len() as f32
        };
        let body: f32 = paragraphs.iter().map(|(text, style)| height(text, *style)).sum();
        if starts_page || self.y + height(title, NAME) + body + 2.0 * ROW > self.bottom() {
            self.turn_page();
        }
        self.page = 1;
        self.paragraph(title, NAME);
        self.rule(0.8, ACCENT);
        self.y += 3.0;
        paragraphs.iter().for_each(|(text, style)| self.paragraph(text, *style));
        self.wound_track();
        self.y += GAP;
    }

    fn paragraphs(&self) -> Vec<(String, Style)> {
        let (lang, character, play) = (self.lang, self.character, &self.character.play);
        let total = |own: &Ability| format!("{}\u{a0}{}", own.name, own.pool);
        let attribute = |(own, under): (&Ability, &[Ability])| {
            let trained: Vec<_> = under.iter().filter(|it| it.is_trained()).map(total).collect();
            if trained.is_empty() {
                total(own)
            } else {
                format!("{} ({})", total(own), trained.join(", "))
            }
        };
        let labelled =
            |label: String, text: String| say!(lang, "labelled", label = label, text = text);
        let weapon = |[name, _, attack, damage]: [String; 4]| {
            let (hits, harms) = (say!(lang, "column-attack"), say!(lang, "column-damage"));
            labelled(name, format!("{hits}\u{a0}{attack}, {harms}\u{a0}{damage}"))
        };
        let resistance = character
            .resistance()
            .map(|it| labelled(say!(lang, "title-resistance"), it.to_string()));
        let counters = [
            (say!(lang, "title-points"), play.points()),
            (label(lang, &character.setting.labels.fate_points), play.amarax().into()),
        ];
        let counters = counters
            .into_iter()
            .filter(|it| it.1 != 0)
            .map(|(name, count)| labelled(name, count.to_string()));
        let lines: [(Vec<_>, _); 4] = [
            (weapon_rows(character).map(weapon).chain(resistance).collect(), BOLD),
            (character.attributes().map(attribute).collect(), BODY),
            (belongings(character).into_iter().chain(counters).collect(), BODY),
            (play.honour().chain(play.notes()).cloned().collect(), FAINT),
        ];
        let filled = lines.into_iter().filter(|(parts, _)| !parts.is_empty());
        filled.map(|(parts, style)| (parts.join(" · "), style)).collect()
    }

    fn wound_track(&mut self) {
        self.make_room(ROW + 4.0);
        self.y += ROW + 4.0;
        let mut x = MARGIN;
        for level in Wound::ALL.into_iter().skip(1) {
            self.canvas.frame([x, self.y - 9.0, BOX, BOX], BODY.colour);
            if self.character.play.wound() == level {
                self.canvas.block([x + 1.6, self.y - 7.4, BOX - 3.2, BOX - 3.2], BODY.colour);
            }
            let name = wound(self.lang, level);
            self.canvas.text(x + BOX + 3.0, self.y - 2.6, &name, BODY);
            x += BOX + 3.0 + BODY.width(&name) + GAP;
        }
    }
}
