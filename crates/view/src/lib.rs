//! Responses in French and English.
//!
//! Everything here turns data into a [`Document`] or [`Line`]s. It holds no rule, and it prints nothing:
//! a front end decides how a [`Tone`] looks. It is internal to Joute and has no stable API.
//!
//! ```
//! use joute_view::{Lang, say};
//!
//! assert_eq!(say!(Lang::FR, "round", number = 3), "Manche 3");
//! assert_eq!(Lang::FR.decimal("13.33"), "13,33");
//! ```

mod battle;
mod chart;
mod csv;
pub mod cue;
mod dice;
mod document;
pub mod fighters;
pub mod gallery;
mod hint;
pub mod intent;
pub mod lab;
pub mod look;
pub mod metabaron;
pub mod odds;
pub mod opponents;
pub mod playthrough;
pub mod portrait;
pub mod problems;
pub mod review;
mod rpgmaker;
pub mod scene;
mod section;
mod svg;
mod table;
mod text;
pub mod warriors;
mod words;

pub use battle::{Narrator, Stage, tell};
pub use document::{Attachment, Document, STYLE, Shown};
pub use table::{Align, Table};
pub use text::{Line, Span, Tone};
pub use words::{Argument, Lang};
