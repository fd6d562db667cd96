//! A character's pages: their styles, their footer, and text that flows from one to the next.

use joute_metabaron::{Character, Difficulty};
use joute_pdf::{Canvas, Colour, Paper, Style};

use crate::metabaron::terms::{difficulty, label};
use crate::{Lang, say};

pub(super) const MARGIN: f32 = 34.0;
pub(super) const ROW: f32 = 11.2;
/// The space between the lines that are left to write on.
pub(super) const HANDWRITING: f32 = 16.0;

pub(super) const ACCENT: Colour = [38, 56, 86];
pub(super) const TINT: Colour = [229, 235, 244];
pub(super) const RULE: Colour = [185, 190, 198];
pub(super) const BODY: Style = Style { size: 8.2, is_bold: false, colour: [24, 24, 28] };
pub(super) const BOLD: Style = Style { is_bold: true, ..BODY };
pub(super) const FAINT: Style = Style { colour: [96, 100, 108], ..BODY };
pub(super) const TITLE: Style = Style { size: 9.6, is_bold: true, colour: [255; 3] };
pub(super) const HEADING: Style = Style { colour: ACCENT, ..TITLE };

/// Lays one character out, from the top down.
pub(super) struct Writer<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) lang: Lang,
    pub(super) character: &'a Character,
    pub(super) paper: Paper,
    pub(super) page: usize,
    /// The top of what is still free.
    pub(super) y: f32,
}

impl Writer<'_> {
    pub(super) fn width(&self) -> f32 {
        self.paper.size()[0] - 2.0 * MARGIN
    }

    pub(super) fn bottom(&self) -> f32 {
        self.paper.size()[1] - MARGIN - 14.0
    }

    pub(super) fn turn_page(&mut self) {
        self.canvas.add_page();
        (self.page, self.y) = (self.page + 1, MARGIN);
        let (lang, width, small) = (self.lang, self.width(), Style { size: 7.0, ..FAINT });
        let levels = Difficulty::ALL.map(|it| format!("{} {}", difficulty(lang, it), it.total()));
        let baseline = self.bottom() + 16.0;
        self.canvas.text(MARGIN, baseline, &levels.join(" · "), small);
        let game = joute_files::excerpt(&label(lang, &self.character.setting.labels.title));
        self.canvas.text_to(
            MARGIN + width,
            baseline,
            &say!(lang, "pdf-footer", game = game),
            small,
        );
        if self.page > 1 {
            let name = joute_files::excerpt(&self.character.identity.name);
            self.paragraph(&say!(lang, "pdf-continued", name = name, page = self.page), HEADING);
            self.y += 6.0;
        }
    }

    pub(super) fn make_room(&mut self, height: f32) {
        if self.y + height > self.bottom() {
            self.turn_page();
        }
    }

    pub(super) fn paragraph(&mut self, text: &str, style: Style) {
        for line in style.wrap(text, self.width()) {
            self.make_room(1.35 * style.size);
            self.y += 1.35 * style.size;
            self.canvas.text(MARGIN, self.y - 0.3 * style.size, &line, style);
        }
    }

    pub(super) fn rule(&mut self, thickness: f32, colour: Colour) {
        self.canvas.block([MARGIN, self.y, self.width(), thickness], colour);
    }

    pub(super) fn heading(&mut self, title: &str) {
        self.make_room(4.0 + 1.35 * HEADING.size + HANDWRITING);
        self.y += 4.0;
        self.paragraph(title, HEADING);
        self.rule(0.8, ACCENT);
    }

    /// It draws only those that fit, since a blank line is not worth another page.
    pub(super) fn blank_lines(&mut self, count: usize) {
        for _ in 0..count.min(((self.bottom() - self.y) / HANDWRITING) as usize) {
            self.y += HANDWRITING;
            self.rule(0.3, RULE);
        }
    }

    pub(super) fn section(
        &mut self,
        title: String,
        texts: impl IntoIterator<Item = String>,
        blank: usize,
    ) {
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).collect();
        if texts.is_empty() && (blank == 0 || self.y + 3.0 * HANDWRITING > self.bottom()) {
            return;
        }
        self.heading(&title);
        self.y += 2.0;
        texts.iter().for_each(|text| self.paragraph(text, BODY));
        self.blank_lines(blank);
    }
}
