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
use rustybuzz::{Direction, Face, UnicodeBuffer};

use super::direction::{self, Run};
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
            font_files()
                .map(|file| Face::from_slice(file, 0).expect("the embedded fonts are sound"))
        });
        &FACES[usize::from(self.is_bold)]
    }

    fn advance(self, sign: char) -> f32 {
        let face = self.face();
        let glyph = face.glyph_index(sign).or(face.glyph_index(char::REPLACEMENT_CHARACTER));
        let units = glyph.and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(0);
        self.size * f32::from(units) / face.units_per_em() as f32
    }

    /// As it is drawn: joined Arabic letters are narrower than the sum of their widths.
    fn run_width(self, run: &Run) -> f32 {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(run.text);
        buffer.set_direction(if run.is_right_to_left {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let glyphs = rustybuzz::shape(self.face(), &[], buffer);
        let units: i32 = glyphs.glyph_positions().iter().map(|glyph| glyph.x_advance).sum();
        self.size * units as f32 / self.face().units_per_em() as f32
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
        direction::carried_over(lines)
    }
}

enum Mark {
    Text { x: f32, baseline: f32, text: String, is_right_to_left: bool, style: Style },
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

    pub(super) fn text(&mut self, mut x: f32, baseline: f32, text: &str, style: Style) {
        let (inherited, text) = direction::inherited(text);
        let drawable = |sign: char| {
            let is_there = style.face().glyph_index(sign).is_some();
            self.missing.extend((!is_there).then_some(sign));
            if is_there { sign } else { char::REPLACEMENT_CHARACTER }
        };
        let text: String = Line::from(text).to_string().chars().map(drawable).collect();
        let mut runs = direction::runs(&text, inherited).into_iter().peekable();
        while let Some(run @ Run { text, is_right_to_left }) = runs.next() {
            self.mark(Mark::Text { x, baseline, text: text.to_owned(), is_right_to_left, style });
            x += runs.peek().map_or(0.0, |_| style.run_width(&run));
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
                    Mark::Text { x, baseline, text, is_right_to_left, style } => {
                        let direction = if *is_right_to_left {
                            TextDirection::RightToLeft
                        } else {
                            TextDirection::LeftToRight
                        };
                        let (start, font) =
                            (Point::from_xy(*x, *baseline), &fonts[usize::from(style.is_bold)]);
                        surface.set_fill(fill(style.colour));
                        surface.draw_text(start, font.clone(), style.size, text, false, direction);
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
