//! Méta-Baron: sheets, rolls, fights and documents.

mod advance;
mod books;
mod creator;
pub mod encounter;
mod export;
mod fight;
mod import;
mod markdown;
mod parts;
mod party;
mod pdf;
mod rolls;
mod settings;
mod sheets;
mod status;
mod terms;

pub use creator::{play_summary, skill_list, values};
pub use export::export;
pub use sheets::sheet;
pub use terms::{label, saved, wound};
