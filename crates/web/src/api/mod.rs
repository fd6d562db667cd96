//! The routes under `/api/v1`. `docs/web.md` gives each one's keys.

mod dice;
mod drafts;
mod files;
mod games;
mod jobs;
mod lineup;
mod roster;

use std::sync::Arc;

use axum::Router;
use axum::routing::{get, post};
pub(crate) use games::OpenGames;
pub(crate) use jobs::Jobs;
use joute_view::joined;
use serde_json::{Value, json};

use crate::App;
use crate::call::{Call, api};
use crate::fault::{Outcome, Problem};

pub(crate) fn routes() -> Router<Arc<App>> {
    Router::new()
        .route("/words", get(api(words)))
        .route("/files", get(api(files::list)))
        .route("/files/{id}", get(api(files::read)).put(api(files::write)))
        .route("/decode", post(api(files::decode)))
        .route("/dice/odds", get(api(dice::odds)))
        .route("/dice/roll", post(api(dice::roll)))
        .route("/drafts", get(api(drafts::list)).post(api(drafts::create)))
        .route(
            "/drafts/{id}",
            get(api(drafts::show)).patch(api(drafts::change)).delete(api(drafts::discard)),
        )
        .route("/drafts/{id}/save", post(api(drafts::save)))
        .route("/drafts/{id}/roll", post(api(drafts::roll)))
        .route("/drafts/{id}/export", get(api(drafts::export)))
        .route("/lineup", post(api(lineup::describe)))
        .route("/games", get(api(games::list)).post(api(games::create)).delete(api(games::clear)))
        .route("/games/{id}", get(api(games::show)).delete(api(games::discard)))
        .route("/games/{id}/moves", post(api(games::play)))
        .route("/games/{id}/undo", post(api(games::undo)))
        .route("/games/{id}/gauntlet", post(api(games::advance)))
        .route("/games/{id}/positions/{position}", get(api(games::position)))
        .route("/games/{id}/hint", get(api(games::hint)))
        .route("/games/{id}/chances", get(api(games::chances)))
        .route("/games/{id}/review", get(api(games::review)))
        .route("/games/{id}/battle", get(api(games::battle)))
        .route("/roster", post(api(roster::check)))
        .route("/jobs", post(api(jobs::start)))
        .route("/jobs/{id}", get(api(jobs::show)).delete(api(jobs::cancel)))
        .method_not_allowed_fallback(api(|_, _| Err(Problem::NoSuchRoute.into())))
}

/// The pages' own words.
fn words(_: &Arc<App>, call: &Call) -> Outcome {
    let words: Value = call.lang.messages_under("web-").collect();
    Ok(json!({ "lang": call.lang.tag(), "words": words }).into())
}
