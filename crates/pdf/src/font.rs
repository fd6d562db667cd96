//! The embedded fonts: which signs they have, and how wide a text is.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rustybuzz::{Direction, Face, UnicodeBuffer};

use crate::deferred::Deferred;
use crate::direction::{self, Run};

pub type Colour = [u8; 3];

#[derive(Clone, Copy)]
pub struct Style {
    pub size: f32,
    pub is_bold: bool,
    pub colour: Colour,
}

pub(crate) struct Fonts {
    /// The regular one comes first, then the bold one.
    pub(crate) files: [&'static [u8]; 2],
    pub(crate) run_width: fn(Style, &Run) -> f32,
}

static FONTS: Deferred<Fonts> = Deferred::new();

fn embedded() -> Fonts {
    Fonts {
        files: [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()],
        run_width: Style::run_width,
    }
}

pub(crate) fn load() {
    FONTS.load(embedded);
}

pub(crate) fn fonts() -> &'static Fonts {
    FONTS.get(embedded)
}

static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
    fonts().files.map(|file| Face::from_slice(file, 0).expect("the embedded fonts are sound"))
});

/// The signs that either font lacks, and draws as a question mark in a diamond.
pub fn missing_signs(text: &str) -> BTreeSet<char> {
    let is_missing = |&sign: &char| FACES.iter().any(|face| face.glyph_index(sign).is_none());
    text.chars().filter(|sign| !sign.is_control()).filter(is_missing).collect()
}

impl Style {
    fn face(self) -> &'static Face<'static> {
        &FACES[usize::from(self.is_bold)]
    }

    /// The sign itself, or what is drawn in its place.
    pub(crate) fn drawable(self, sign: char) -> char {
        match sign {
            '\t' | '\n' => ' ',
            // These would turn the rest of the line around.
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
            _ if self.face().glyph_index(sign).is_none() => char::REPLACEMENT_CHARACTER,
            _ => sign,
        }
    }

    fn advance(self, sign: char) -> f32 {
        let face = self.face();
        let glyph = face.glyph_index(sign).or(face.glyph_index(char::REPLACEMENT_CHARACTER));
        let units = glyph.and_then(|glyph| face.glyph_hor_advance(glyph)).unwrap_or(0);
        self.size * f32::from(units) / face.units_per_em() as f32
    }

    /// The run is shaped first, since joined Arabic letters are narrower than separate ones.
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

    pub fn width(self, text: &str) -> f32 {
        text.chars().map(|sign| self.advance(sign)).sum()
    }

    /// It gives at least one line. A word is only cut if it is too wide on its own.
    pub fn wrap(self, text: &str, width: f32) -> Vec<String> {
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
