//! The games being played. Each is saved before a change to it is acknowledged, so memory is only
//! there to spare reading it back at every move.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use joute_playthrough::{Autosave, Saved, Shelf};
use serde_json::json;

use crate::call::Call;
use crate::fault::{Outcome, Problem, at};
use crate::folder::Folder;
use crate::{App, lock};

const MAX_OPEN: usize = 200;
/// A game left alone this long, or finished, gives its place to another.
const IDLE: Duration = Duration::from_secs(600);

/// None until it is read, and after a save that failed.
type Place = Arc<Mutex<Option<(Saved, Autosave)>>>;

#[derive(Default)]
pub(crate) struct OpenGames(Mutex<HashMap<String, (Instant, Place)>>);

pub(super) fn shelf(app: &App) -> Outcome<Folder> {
    app.folder.inner("games")
}

impl OpenGames {
    /// For a new game, which is refused past the limit.
    pub(super) fn check_room(&self) -> Outcome<()> {
        let mut places = lock(&self.0);
        places.retain(|_, (last_used, place)| {
            let is_under_way = || lock(place).as_ref().is_some_and(|(game, _)| !game.is_over());
            is_in_use(place) || (last_used.elapsed() < IDLE && is_under_way())
        });
        if places.len() < MAX_OPEN {
            Ok(())
        } else {
            Err(Problem::TooManyGames { limit: MAX_OPEN }.into())
        }
    }

    /// A saved game can always be opened: the one left alone for longest makes room for it.
    pub(super) fn enter(&self, id: &str) -> Place {
        let mut places = lock(&self.0);
        if !places.contains_key(id) && places.len() >= MAX_OPEN {
            let unused = places.iter().filter(|(_, (_, place))| !is_in_use(place));
            let oldest =
                unused.min_by_key(|(_, (last_used, _))| last_used).map(|(id, _)| id.clone());
            oldest.map(|id| places.remove(&id));
        }
        let (last_used, place) =
            places.entry(id.to_owned()).or_insert_with(|| (Instant::now(), Place::default()));
        *last_used = Instant::now();
        place.clone()
    }
}

/// One that a request still holds must stay, or a second copy could be read.
fn is_in_use(place: &Place) -> bool {
    Arc::strong_count(place) > 1
}

/// Gives the game to `work`, and saves it if `changes` says that it may have changed.
pub(super) fn with_game<T>(
    app: &App,
    id: &str,
    changes: bool,
    work: impl FnOnce(&mut Saved) -> Outcome<T>,
) -> Outcome<T> {
    let (path, place) = (shelf(app)?.path(&format!("{id}.json"))?, app.games.enter(id));
    let mut place = lock(&place);
    // A terminal or another server may have played on since.
    let known = place.take().filter(|(_, file)| file.is_untouched());
    let (mut game, mut file) = known.map_or_else(|| Autosave::open(&path), Ok).map_err(at(id))?;
    let result = work(&mut game);
    if changes && result.is_ok() {
        file.save(&game.record()).map_err(at(id))?;
    }
    *place = Some((game, file));
    result
}

pub(crate) fn discard(app: &Arc<App>, call: &Call) -> Outcome {
    let path = shelf(app)?.path(&format!("{}.json", call.id()))?;
    let open =
        lock(&app.games.0).get(call.id()).map(|(_, place)| place.clone()).unwrap_or_default();
    // Held meanwhile, so that a move under way can't write the file again.
    let mut place = lock(&open);
    std::fs::remove_file(path).map_err(joute_files::Problem::from).map_err(at(call.id()))?;
    *place = None;
    Ok(json!({}).into())
}

/// Deletes the finished games.
pub(crate) fn clear(app: &Arc<App>, _: &Call) -> Outcome {
    let _turn = app.documents.wait()?;
    let cleared = Shelf::at(shelf(app)?.root().to_owned()).clear_finished().map_err(at("games"))?;
    Ok(json!({ "cleared": cleared }).into())
}
