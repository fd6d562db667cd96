//! The fonts, the shaper and the writer, which together weigh more than all the rest of Joute.
//!
//! They are reached through pointers, so that a WebAssembly module that never calls [`load_press`]
//! is linked without them.

use std::sync::OnceLock;

use crate::canvas::{Canvas, Paper};
use crate::direction::Run;
use crate::font::Style;

pub(crate) struct Press {
    /// The regular font comes first, then the bold one.
    pub(crate) fonts: [&'static [u8]; 2],
    pub(crate) run_width: fn(Style, &Run) -> f32,
    pub(crate) write: fn(&Canvas, Paper, &str, &str) -> Vec<u8>,
}

static PRESS: OnceLock<Press> = OnceLock::new();

/// Only WebAssembly has to call it, before its first PDF.
pub fn load_press() {
    PRESS.get_or_init(|| Press {
        fonts: [dejavu::sans_condensed::regular(), dejavu::sans_condensed::bold()],
        run_width: Style::run_width,
        write: Canvas::write,
    });
}

pub(crate) fn press() -> &'static Press {
    #[cfg(not(target_family = "wasm"))]
    load_press();
    PRESS.get().expect("the press is loaded")
}
