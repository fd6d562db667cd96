//! Games that people play: starting one, keeping it, and playing on.

mod gauntlet;
mod guide;
mod new;
mod open;
mod saved;
mod scores;

pub(crate) use gauntlet::difficulty;
pub use gauntlet::{GauntletRequest, GauntletStanding, LevelNumber, seed_of_the_day};
pub use guide::guided;
pub use new::{GameKind, NewGame, Player, Setup};
pub use open::{GameRequest, MoveRequest, OpenGames, PositionRequest, TurnRequest};
pub use saved::{
    AnyStory, GAMES_FOLDER, GamesRequest, ListedGame, ReplayRequest, SavedGames, Standing, story_of,
};
pub use scores::{PastRun, PastRuns, SCORES_FOLDER, ScoresRequest};
