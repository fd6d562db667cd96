//! Character sheets to print: one page each, or more if the content needs them.

mod columns;
mod minor;
mod page;

use joute_app::metabaron::sheet::Ledger;
use joute_metabaron::Character;
use joute_pdf::{Canvas, Paper, Style};

use self::page::{BODY, BOLD, FAINT, HEADING, MARGIN, ROW, RULE, Writer};
use super::parts::{belongings, subtitle, weapon_rows, weapon_titles};
use super::terms::{entries, label};
use crate::{Lang, say};

/// Each player's character starts a page, and the others follow, several to a page. The same characters always give the same bytes.
pub(super) fn pdf(lang: Lang, characters: &[Character], paper: Paper) -> Vec<u8> {
    let mut canvas = Canvas::default();
    let (minor, major): (Vec<_>, Vec<_>) =
        characters.iter().partition(|one| one.play.is_non_player());
    for character in major {
        Writer { canvas: &mut canvas, lang, character, paper, page: 0, y: 0.0 }.sheet();
    }
    minor.into_iter().fold(None, |free: Option<f32>, character| {
        let y = free.unwrap_or_default();
        let mut writer = Writer { canvas: &mut canvas, lang, character, paper, page: 0, y };
        writer.minor(free.is_none());
        Some(writer.y)
    });
    let names: Vec<_> = characters.iter().take(8).map(|one| &*one.identity.name).collect();
    let language = lang.tag();
    canvas.finish(paper, &names.join(", "), language)
}

impl Writer<'_> {
    fn sheet(&mut self) {
        let (lang, character, play) = (self.lang, self.character, &self.character.play);
        self.turn_page();
        self.header();
        self.columns();
        self.weapons();
        self.section(say!(lang, "title-equipment"), [belongings(character).join(" · ")], 2);
        let ledger =
            entries(lang, &Ledger::of(play)).map(|entry| entry.join("\u{a0}")).collect::<Vec<_>>();
        self.section(say!(lang, "title-ledger"), [ledger.join(" · ")], 0);
        self.section(label(lang, &character.setting.labels.honour), play.honour().cloned(), 1);
        self.section(say!(lang, "title-notes"), play.notes().cloned(), usize::MAX);
    }

    fn header(&mut self) {
        let (name, large) = (&self.character.identity.name, Style { size: 22.0, ..HEADING });
        let size = (large.size * self.width() / (large.width(name) + 1.0)).clamp(12.0, large.size);
        self.paragraph(name, Style { size, ..large });
        self.paragraph(&subtitle(self.lang, self.character), Style { size: 10.5, ..BODY });
        self.y += 8.0;
    }

    fn weapons(&mut self) {
        /// Where each column starts, then where the last ends, as shares of the width.
        const EDGES: [f32; 5] = [0.0, 0.42, 0.76, 0.88, 1.0];
        let (lang, width) = (self.lang, self.width());
        self.heading(&say!(lang, "title-weapons"));
        for (title, edge) in weapon_titles(lang).iter().zip(EDGES).skip(1) {
            self.canvas.text(MARGIN + edge * width, self.y - 3.0, title, FAINT);
        }
        let rows: Vec<_> = weapon_rows(self.character).collect();
        for row in &rows {
            let style = |column| if column < 2 { BODY } else { BOLD };
            let cells: [_; 4] = std::array::from_fn(|at| {
                style(at).wrap(&row[at], (EDGES[at + 1] - EDGES[at]) * width - 6.0)
            });
            let height = 2.0 + ROW * cells.iter().map(Vec::len).max().unwrap_or(1) as f32;
            self.make_room(height);
            for (column, lines) in cells.iter().enumerate() {
                for (above, line) in lines.iter().enumerate() {
                    let baseline = self.y + ROW * (above + 1) as f32 - 1.5;
                    self.canvas.text(MARGIN + EDGES[column] * width, baseline, line, style(column));
                }
            }
            self.y += height;
            self.rule(0.3, RULE);
        }
        self.blank_lines(3_usize.saturating_sub(rows.len()).max(1));
    }
}
