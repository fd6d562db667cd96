//! People's text: decoding, rows and numbers with their positions, diagnostics, and safe writing.
//!
//! Every format goes through this crate, so each forgives the same things: the usual encodings and
//! line ends, workbooks, semicolons, commas or tabs, quoted cells, empty rows, and numbers as spreadsheets
//! print them. It knows no game and no language: a [`Problem`] is data, worded elsewhere. It is
//! internal to Joute and has no stable API.
//!
//! ```
//! use joute_files::{Comments, NumberField, Source};
//!
//! let source = Source::from_bytes("team.csv", b"sep=,\r\n\"Zo\xe9\",1 200,,\r\n").unwrap();
//! let row = source.rows(Comments::Slashes).next().unwrap();
//! assert_eq!(row.cell(0).text, "Zoé");
//! assert_eq!(NumberField::new("pv", 1, 9999).parse(&row.cell(1).text), Ok(1200));
//! ```

pub mod archive;
mod columns;
mod decode;
mod encoding;
mod entries;
mod literal;
mod names;
mod no_value;
mod number;
mod order;
mod problem;
mod report;
mod rows;
mod save;
mod source;
mod state;
mod store;
mod term;
pub mod transcode;
mod turn;
mod workbook;

pub use columns::{Columns, Titles};
pub use encoding::Encoding;
pub use entries::Entries;
pub use literal::{Literal, Node, Statement, parse_literals};
pub use names::{check_name, fold, nearest, safe_file_stem, tidy};
pub use number::{NumberField, looks_numeric, parse_hundredths, parse_whole};
pub use order::Order;
pub use problem::{Foreign, Problem, excerpt};
pub use report::{Diagnostic, Parsed, Place, Reading, Report, Reporter, Severity};
pub use rows::{Cell, Comments, Row, quoted};
pub use save::{Existing, save};
pub use source::{Source, Span, Stamp};
pub use state::{create_private_folder, state_folder};
pub use store::{Disk, Haste, Memory, Store, Version, naming};
pub use term::Term;

/// The largest file that is read.
pub const MAX_BYTES: usize = 16 * 1024 * 1024;
/// The most lines in a file, blank ones included.
pub(crate) const MAX_LINES: usize = 1_000_000;
/// The most fighters, warriors, skills or sheet lines in a file.
pub const MAX_ENTRIES: usize = 100_000;
/// The deepest nesting of brackets.
pub(crate) const MAX_NESTING: usize = 32;
/// The longest name, in characters.
pub const MAX_NAME: usize = 200;
