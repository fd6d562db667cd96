//! Pages of text, boxes and rules, in points from the top left corner.

use krilla::Document;
use krilla::color::rgb;
use krilla::geom::{PathBuilder, Point, Rect};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::Fill;
use krilla::text::{Font, TextDirection};

use crate::deferred::Deferred;
use crate::direction::{self, Run};
use crate::font::{Colour, Style, fonts};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub const NAMED: [(&str, Self); 2] = [("a4", Self::A4), ("letter", Self::Letter)];

    /// Its width and its height.
    pub fn size(self) -> [f32; 2] {
        if self == Self::A4 { [595.28, 841.89] } else { [612.0, 792.0] }
    }
}

enum Mark {
    Text { x: f32, baseline: f32, text: String, is_right_to_left: bool, style: Style },
    Block { area: [f32; 4], colour: Colour },
}

#[derive(Default)]
pub struct Canvas {
    pages: Vec<Vec<Mark>>,
}

type Writer = fn(&Canvas, Paper, &str, &str) -> Vec<u8>;

static WRITER: Deferred<Writer> = Deferred::new();

pub(crate) fn load() {
    WRITER.load(|| Canvas::write);
}

impl Canvas {
    pub fn add_page(&mut self) {
        self.pages.push(Vec::new());
    }

    fn mark(&mut self, mark: Mark) {
        self.pages.last_mut().expect("a page is open").push(mark);
    }

    pub fn text(&mut self, mut x: f32, baseline: f32, text: &str, style: Style) {
        let (inherited, text) = direction::inherited(text);
        let text: String = text.chars().map(|sign| style.drawable(sign)).collect();
        let mut runs = direction::runs(&text, inherited).into_iter().peekable();
        while let Some(run @ Run { text, is_right_to_left }) = runs.next() {
            self.mark(Mark::Text { x, baseline, text: text.to_owned(), is_right_to_left, style });
            x += runs.peek().map_or(0.0, |_| (fonts().run_width)(style, &run));
        }
    }

    pub fn text_to(&mut self, right: f32, baseline: f32, text: &str, style: Style) {
        self.text(right - style.width(text), baseline, text, style);
    }

    /// `area` is its left, top, width and height.
    pub fn block(&mut self, area: [f32; 4], colour: Colour) {
        self.mark(Mark::Block { area, colour });
    }

    pub fn frame(&mut self, [x, y, width, height]: [f32; 4], colour: Colour) {
        const LINE: f32 = 0.6;
        for far in [0.0, 1.0] {
            self.block([x, y + far * (height - LINE), width, LINE], colour);
            self.block([x + far * (width - LINE), y, LINE, height], colour);
        }
    }

    /// The same pages always give the same bytes. `language` is a tag such as `fr`.
    pub fn finish(&self, paper: Paper, title: &str, language: &str) -> Vec<u8> {
        WRITER.get(|| Self::write)(self, paper, title, language)
    }

    fn write(&self, paper: Paper, title: &str, language: &str) -> Vec<u8> {
        let [width, height] = paper.size();
        let metadata = Metadata::new().title(title.into()).creator("Joute".into());
        let fonts =
            fonts().files.map(|file| Font::new(file.into(), 0).expect("the fonts are sound"));
        let fill = |[red, green, blue]: Colour| {
            Some(Fill { paint: rgb::Color::new(red, green, blue).into(), ..Fill::default() })
        };
        let mut document = Document::new();
        document.set_metadata(metadata.language(language.into()));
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
