//! Pages of text, boxes and rules, in points from the top left corner.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::text::{Font, TextDirection};
use rustybuzz::ttf_parser::Face;

use crate::Line;

pub(super) type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) size: f32,
    pub(super) is_bold: bool,
    pub(super) colour: Colour,
}

/// Regular, then bold.
fn font_files() -> [&'static [u8]; 2] {
    [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()]
}

impl Style {
    fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            font_files().map(|file| Face::parse(file, 0).expect("the embedded fonts are sound"))
        });
        &FACES[usize::from(self.is_bold)]
    }

    fn advance(self, sign: char) -> f32 {
        let face = self.face();
        let glyph = face.glyph_index(sign).or(face.glyph_index(char::REPLACEMENT_CHARACTER));
        let units = glyph.and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(0);
        self.size * f32::from(units) / f32::from(face.units_per_em())
    }

    pub(super) fn width(self, text: &str) -> f32 {
        text.chars().map(|sign| self.advance(sign)).sum()
    }

    /// At least one line. A word is only cut if it is too wide on its own.
    pub(super) fn wrap(self, text: &str, width: f32) -> Vec<String> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        for word in text.split_inclusive(' ') {
            let mut must_break = used + self.width(word.trim_end()) > width;
            for sign in word.chars() {
                if !line.is_empty()
                    && (must_break || sign != ' ' && used + self.advance(sign) > width)
                {
                    lines.push(std::mem::take(&mut line));
                    used = 0.0;
                }
                must_break = false;
                line.push(sign);
                used += self.advance(sign);
            }
        }
        lines.push(line);
        lines
    }
}

enum Mark {
    Text { x: f32, baseline: f32, text: String, style: Style },
    Block { area: [f32; 4], colour: Colour },
}

#[derive(Default)]
pub(super) struct Canvas {
    pages: Vec<Vec<Mark>>,
    /// The signs that the font lacks, each drawn as a question mark in a diamond.
    pub(super) missing: BTreeSet<char>,
}

impl Canvas {
    pub(super) fn add_page(&mut self) {
        self.pages.push(Vec::new());
    }

    fn mark(&mut self, mark: Mark) {
        self.pages.last_mut().expect("a page is open").push(mark);
    }

    pub(super) fn text(&mut self, x: f32, baseline: f32, text: &str, style: Style) {
        let drawable = |sign: char| {
            let is_there = style.face().glyph_index(sign).is_some();
            self.missing.extend((!is_there).then_some(sign));
            if is_there { sign } else { char::REPLACEMENT_CHARACTER }
        };
        let text: String = Line::from(text).to_string().chars().map(drawable).collect();
        if !text.is_empty() {
            self.mark(Mark::Text { x, baseline, text, style });
        }
    }

    pub(super) fn text_to(&mut self, right: f32, baseline: f32, text: &str, style: Style) {
        self.text(right - style.width(text), baseline, text, style);
    }

    /// `area` is its left, top, width and height.
    pub(super) fn block(&mut self, area: [f32; 4], colour: Colour) {
        self.mark(Mark::Block { area, colour });
    }

    pub(super) fn frame(&mut self, [x, y, width, height]: [f32; 4], colour: Colour) {
        const LINE: f32 = 0.6;
        for far in [0.0, 1.0] {
            self.block([x, y + far * (height - LINE), width, LINE], colour);
            self.block([x + far * (width - LINE), y, LINE, height], colour);
        }
    }

    pub(super) fn finish(&self, [width, height]: [f32; 2], metadata: Metadata) -> Vec<u8> {
        let fonts =
            font_files().map(|file| Font::new(file.into(), 0).expect("the fonts are sound"));
        let fill = |[red, green, blue]: Colour| {
            Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() })
        };
        let mut document = Document::new();
        document.set_metadata(metadata);
        for marks in &self.pages {
            let mut page =
                document.start_page_with(PageSettings::from_wh(width, height).unwrap_or_default());
            let mut surface = page.surface();
            for mark in marks {
                match mark {
                    Mark::Text { x, baseline, text, style } => {
                        let (start, font) =
                            (Point::from_xy(*x, *baseline), &fonts[usize::from(style.is_bold)]);
                        surface.set_fill(fill(style.colour));
                        surface.draw_text(
                            start,
                            font.clone(),
                            style.size,
                            text,
                            false,
                            TextDirection::Auto,
                        );
                    }
                    Mark::Block { area: [x, y, width, height], colour } => {
                        let mut outline = PathBuilder::new();
                        Rect::from_xywh(*x, *y, *width, *height)
                            .inspect(|&it| outline.push_rect(it));
                        surface.set_fill(fill(*colour));
                        outline.finish().inspect(|path| surface.draw_path(path));
                    }
                }
            }
            surface.finish();
            page.finish();
        }
        document.finish().expect("only the embedded fonts could fail")
    }
}
