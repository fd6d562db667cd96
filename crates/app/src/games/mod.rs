//! Games that people play: starting one, keeping it, and playing on.

mod guide;
mod new;
mod open;
mod saved;

pub use guide::guided;
pub use new::{GameKind, NewGame, Player, Setup};
pub use open::{
    GameRequest, GauntletRequest, MoveRequest, OpenGames, PositionRequest, TurnRequest,
};
pub use saved::{
    AnyStory, GAMES_FOLDER, GamesRequest, GauntletStanding, ListedGame, ReplayRequest, SavedGames,
    Standing, story_of,
};
