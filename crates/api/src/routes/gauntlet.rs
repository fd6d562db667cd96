//! The gauntlet's past runs and levels. A run itself is a game.

use joute_app::games::{PastRuns, ScoresRequest};
use joute_app::values::Whole;
use joute_app::{Result, Use, request};
use joute_view::fighters::gauntlet::hardships;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::reply::Envelope;
use crate::route::Route;

request! {
    struct LobbyRequest {
        /// In Unix seconds, for the seed of the day.
        now: Option<Whole<0, { u64::MAX >> 11 }>>,
    }
}

#[derive(Serialize, JsonSchema)]
struct Lobby {
    #[serde(flatten)]
    past: PastRuns,
    /// What each level changes, from the first.
    levels: Vec<String>,
    /// The names of each listed run's team, in the page's language.
    teams: Vec<Vec<String>>,
}

pub(super) fn routes() -> Vec<Route> {
    vec![Route::new("GET /gauntlet", lobby)]
}

fn lobby(call: &Call, LobbyRequest { now }: LobbyRequest) -> Result<Envelope<Lobby>> {
    call.reply(|context| {
        let (past, lang) = (ScoresRequest { folder: None, now }.run(context)?, call.lang);
        let teams = past
            .runs
            .iter()
            .map(|run| run.score.team.iter().map(|it| lang.name(it).into()).collect());
        Ok(Lobby { teams: teams.collect(), levels: hardships(lang), past })
    })
}
