//! The routes under `/api/v1`.

mod drafts;
mod folder;
mod games;
mod lab;
mod lineup;
mod pages;
mod uses;

use std::sync::LazyLock;

use crate::route::Route;

pub(crate) static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    [
        uses::routes(),
        folder::routes(),
        pages::routes(),
        lab::routes(),
        lineup::routes(),
        games::routes(),
        drafts::routes(),
    ]
    .into_iter()
    .flatten()
    .collect()
});
