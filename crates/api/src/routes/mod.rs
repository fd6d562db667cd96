//! The routes under `/api/v1`.

mod drafts;
mod folder;
mod games;
mod gauntlet;
mod lab;
mod lineup;
mod pages;
mod table;
mod uses;

use crate::route::Route;

pub(crate) fn all() -> Vec<Route> {
    [
        uses::routes(),
        folder::routes(),
        pages::routes(),
        lab::routes(),
        of_games(),
        drafts::routes(),
        table::routes(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

/// All that the pages ask for while somebody only plays.
pub(crate) fn of_games() -> Vec<Route> {
    [vec![pages::words()], lineup::routes(), games::routes(), gauntlet::routes()]
        .into_iter()
        .flatten()
        .collect()
}
