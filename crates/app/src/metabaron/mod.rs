//! The uses of Méta-Baron's sheets, from their creation to the table.

pub mod advance;
pub mod books;
pub mod check;
pub mod edit;
pub mod export;
pub mod fight;
pub mod files;
pub mod import;
pub mod party;
pub mod random;
pub mod rolls;
pub mod settings;
pub mod sheet;
pub mod sheets;
pub mod shelf;
pub mod status;
pub mod table;
