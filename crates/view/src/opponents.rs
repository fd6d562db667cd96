//! The built-in opponents in words.

use joute_engine::Level;

use crate::{Lang, say};

/// Those that a player may pick, the usual one first. None is a second person.
pub const OPPONENTS: [Option<Level>; 5] =
    [Some(Level::Normal), Some(Level::Random), Some(Level::Hard), Some(Level::Master), None];

pub fn opponent(lang: Lang, player: Option<Level>) -> String {
    match player {
        Some(Level::Random) => say!(lang, "opponent-random"),
        Some(Level::Normal) => say!(lang, "opponent-normal"),
        Some(Level::Hard) => say!(lang, "opponent-hard"),
        Some(Level::Master) => say!(lang, "opponent-master"),
        None => say!(lang, "opponent-person"),
    }
}
