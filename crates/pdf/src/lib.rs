//! Pages of text, boxes and rules as PDF, in an embedded font and in any writing direction.
//!
//! It knows no game and no language. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_pdf::{Canvas, Paper, Style};
//!
//! let mut canvas = Canvas::default();
//! canvas.add_page();
//! canvas.text(34.0, 50.0, "Zoé", Style { size: 12.0, is_bold: true, colour: [0; 3] });
//! assert!(canvas.finish(Paper::A4, "Zoé", "fr").starts_with(b"%PDF"));
//! ```

mod canvas;
mod columns;
mod deferred;
mod direction;
mod font;

pub use canvas::{Canvas, Paper};
pub use columns::balanced_height;
pub use font::{Colour, Style, missing_signs};

/// Only WebAssembly has to call it, before its first PDF.
pub fn load() {
    font::load();
    canvas::load();
}
