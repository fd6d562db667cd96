//! Character sheets to print: one page each, or more if the content needs them.

mod canvas;
mod columns;
mod direction;

use joute_metabaron::{Character, Difficulty};
use krilla::metadata::Metadata;

use self::canvas::{Canvas, Colour, Style};
use super::export::{belongings, subtitle, weapon_rows, weapon_titles};
use super::play::entries;
use super::rolls::difficulty;
use crate::problems::Complaint;
use crate::{Lang, say};

const MARGIN: f32 = 34.0;
const ROW: f32 = 11.2;
/// Between the lines that are left to write on.
const HANDWRITING: f32 = 16.0;

const ACCENT: Colour = [38, 56, 86];
const TINT: Colour = [229, 235, 244];
const RULE: Colour = [185, 190, 198];
const BODY: Style = Style { size: 8.2, is_bold: false, colour: [24, 24, 28] };
const BOLD: Style = Style { is_bold: true, ..BODY };
const FAINT: Style = Style { colour: [96, 100, 108], ..BODY };
const TITLE: Style = Style { size: 9.6, is_bold: true, colour: [255; 3] };
const HEADING: Style = Style { colour: ACCENT, ..TITLE };

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const NAMED: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::Letter)];

    fn size(self) -> [f32; 2] {
        if self == Self::A4 { [595.28, 841.89] } else { [612.0, 792.0] }
    }
}

pub struct Pdf {
    pub bytes: Vec<u8>,
    /// Says which signs the font lacks, if any.
    pub warning: Option<Complaint>,
}

/// Each character starts a page. The same characters always give the same bytes.
pub fn pdf(lang: Lang, characters: &[Character], paper: Paper) -> Pdf {
    let mut canvas = Canvas::default();
    for character in characters {
        Writer { canvas: &mut canvas, lang, character, paper, page: 0, y: 0.0 }.sheet();
    }
    let names: Vec<_> = characters.iter().take(8).map(|one| &*one.identity.name).collect();
    let language = if lang == Lang::Fr { "fr" } else { "en" };
    let metadata =
        Metadata::new().title(names.join(", ")).creator("Joute".into()).language(language.into());
    let signs: String = canvas.missing.iter().take(20).collect();
    let warning = (!signs.is_empty()).then(|| say!(lang, "pdf-missing-signs", signs = signs));
    Pdf { bytes: canvas.finish(paper.size(), metadata), warning: warning.map(Complaint::new) }
}

/// Lays one character out, from the top down.
struct Writer<'a> {
    canvas: &'a mut Canvas,
    lang: Lang,
    character: &'a Character,
    paper: Paper,
    page: usize,
    /// The top of what is still free.
    y: f32,
}

impl Writer<'_> {
    fn width(&self) -> f32 {
        self.paper.size()[0] - 2.0 * MARGIN
    }

    fn bottom(&self) -> f32 {
        self.paper.size()[1] - MARGIN - 14.0
    }

    fn sheet(&mut self) {
        let (lang, character, play) = (self.lang, self.character, &self.character.play);
        self.turn_page();
        self.header();
        self.columns();
        self.weapons();
        self.section(say!(lang, "title-equipment"), [belongings(character).join(" · ")], 2);
        let ledger = entries(lang, play).map(|entry| entry.join("\u{a0}")).collect::<Vec<_>>();
        self.section(say!(lang, "title-ledger"), [ledger.join(" · ")], 0);
        self.section(say!(lang, "title-honour"), play.honour().cloned(), 1);
        self.section(say!(lang, "title-notes"), play.notes().cloned(), usize::MAX);
    }

    fn turn_page(&mut self) {
        self.canvas.add_page();
        (self.page, self.y) = (self.page + 1, MARGIN);
        let (lang, width, small) = (self.lang, self.width(), Style { size: 7.0, ..FAINT });
        let levels = Difficulty::ALL.map(|it| format!("{} {}", difficulty(lang, it), it.total()));
        let baseline = self.bottom() + 16.0;
        self.canvas.text(MARGIN, baseline, &levels.join(" · "), small);
        self.canvas.text_to(MARGIN + width, baseline, &say!(lang, "pdf-footer"), small);
        if self.page > 1 {
            let name = joute_files::excerpt(&self.character.identity.name);
            self.paragraph(&say!(lang, "pdf-continued", name = name, page = self.page), HEADING);
            self.y += 6.0;
        }
    }

    fn make_room(&mut self, height: f32) {
        if self.y + height > self.bottom() {
            self.turn_page();
        }
    }

    fn paragraph(&mut self, text: &str, style: Style) {
        for line in style.wrap(text, self.width()) {
            self.make_room(1.35 * style.size);
            self.y += 1.35 * style.size;
            self.canvas.text(MARGIN, self.y - 0.3 * style.size, &line, style);
        }
    }

    fn rule(&mut self, thickness: f32, colour: Colour) {
        self.canvas.block([MARGIN, self.y, self.width(), thickness], colour);
    }

    fn header(&mut self) {
        let (name, large) = (&self.character.identity.name, Style { size: 22.0, ..HEADING });
        let size = (large.size * self.width() / (large.width(name) + 1.0)).clamp(12.0, large.size);
        self.paragraph(name, Style { size, ..large });
        self.paragraph(&subtitle(self.lang, self.character), Style { size: 10.5, ..BODY });
        self.y += 8.0;
    }

    fn heading(&mut self, title: &str) {
        self.make_room(4.0 + 1.35 * HEADING.size + HANDWRITING);
        self.y += 4.0;
        self.paragraph(title, HEADING);
        self.rule(0.8, ACCENT);
    }

    /// As many as fit on this page: none is worth another.
    fn blank_lines(&mut self, count: usize) {
        for _ in 0..count.min(((self.bottom() - self.y) / HANDWRITING) as usize) {
            self.y += HANDWRITING;
            self.rule(0.3, RULE);
        }
    }

    fn section(&mut self, title: String, texts: impl IntoIterator<Item = String>, blank: usize) {
        let texts: Vec<_> = texts.into_iter().filter(|text| !text.is_empty()).collect();
        if texts.is_empty() && (blank == 0 || self.y + 3.0 * HANDWRITING > self.bottom()) {
            return;
        }
        self.heading(&title);
        self.y += 2.0;
        texts.iter().for_each(|text| self.paragraph(text, BODY));
        self.blank_lines(blank);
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
