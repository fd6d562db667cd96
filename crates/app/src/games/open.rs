//! The games that clients are playing, a request at a time. Each is saved before a change to it is
//! acknowledged, so memory is only there to spare reading it back at every move.

use std::sync::{Arc, Mutex};

use joute_playthrough::{Autosave, Playthrough, Saved, Scores, Shelf};

use super::SCORES_FOLDER;
use crate::values::Whole;
use crate::{Problem, Result, at, fresh_seed, in_file, lock, request};

/// Past this many games in memory, the one left alone for longest makes room.
const MOST_OPEN: usize = 200;

pub(super) type Index = Whole<0, { u32::MAX as u64 }>;

request! {
    pub struct GameRequest {
        id: String,
    }

    pub struct PositionRequest {
        id: String,
        position: Index,
    }

    /// It is refused if the game is no longer as the client last saw it.
    pub struct TurnRequest {
        id: String,
        position: Index,
        /// After an undo, two different games can be at the same position.
        stamp: Option<String>,
    }

    pub struct MoveRequest {
        turn: TurnRequest,
        r#move: Index,
    }
}

/// None until it is read, and after a save that failed.
type Place = Arc<Mutex<Option<(Saved, Autosave)>>>;

pub struct OpenGames {
    shelf: Shelf,
    scores: Scores,
    /// The last used comes last.
    places: Mutex<Vec<(String, Place)>>,
    /// It is held while a new game is given its name.
    naming: Mutex<()>,
}

impl OpenGames {
    pub fn new(shelf: Shelf) -> Self {
        let scores = Scores::new(&shelf.store, SCORES_FOLDER);
        Self { shelf, scores, places: Mutex::default(), naming: Mutex::default() }
    }

    fn place(&self, id: &str) -> Place {
        let mut places = lock(&self.places);
        let known = places.iter().position(|(own, _)| own == id);
        let place = known.map(|index| places.remove(index).1).unwrap_or_default();
        // One that a request still holds must stay, or a second copy could be read.
        let unused = places.iter().position(|(_, place)| Arc::strong_count(place) == 1);
        if let Some(oldest) = unused.filter(|_| places.len() >= MOST_OPEN) {
            places.remove(oldest);
        }
        places.push((id.to_owned(), place.clone()));
        place
    }

    /// Saves a new game, and gives its id.
    pub fn add(&self, game: Saved) -> Result<String> {
        let ((kind, seed), _naming) = (game.kind(), lock(&self.naming));
        let (id, mut file) = self.shelf.reserve(kind, seed);
        file.save(&game.record()).map_err(in_file(&id))?;
        *lock(&self.place(&id)) = Some((game, file));
        Ok(id)
    }

    /// Gives the game to `work`, and saves what that has changed.
    pub fn with<T>(&self, id: &str, work: impl FnOnce(&mut Saved) -> Result<T>) -> Result<T> {
        let place = self.place(id);
        let mut place = lock(&place);
        // A terminal or another server may have played on since.
        let known = place.take().filter(|(_, file)| file.is_untouched());
        let open = || Autosave::open(&self.shelf.store, &self.shelf.file(id));
        let (mut game, mut file) = known.map_or_else(open, Ok).map_err(in_file(id))?;
        let (was_over, result) = (game.is_over(), work(&mut game));
        // The score comes first, so that a failure leaves the run's last step to be taken again.
        if let (Saved::Gauntlet(run), false) = (&game, was_over) {
            self.scores.add(run).map_err(in_file(SCORES_FOLDER))?;
        }
        file.save(&game.record()).map_err(in_file(id))?;
        *place = Some((game, file));
        result
    }

    /// A copy of the battle under way, to think about without keeping the game waiting.
    pub fn battle(&self, id: &str) -> Result<Playthrough> {
        self.with(id, |game| Ok(game.battle().ok_or(Problem::NotAllowedNow)?.clone()))
    }

    pub fn remove(&self, id: &str) -> Result<()> {
        let place = self.place(id);
        // It is held meanwhile, so that a move under way can't write the file again.
        let mut place = lock(&place);
        *place = None;
        self.shelf.store.remove(&self.shelf.file(id), None).map_err(in_file(id))
    }
}

pub(super) fn check_stamp(seen: Option<&str>, game: &Saved) -> Result<()> {
    let is_current = seen.is_none_or(|seen| seen == game.record().stamp().to_string());
    Ok(is_current.then_some(()).ok_or(Problem::OutOfDate)?)
}

impl TurnRequest {
    fn battle<'g>(&self, game: &'g mut Saved) -> Result<&'g mut Playthrough> {
        check_stamp(self.stamp.as_deref(), game)?;
        let battle = game.battle_mut().ok_or(Problem::NotAllowedNow)?;
        Ok(Some(battle)
            .filter(|battle| battle.moves_played() as u64 == self.position.0)
            .ok_or(Problem::OutOfDate)?)
    }

    pub fn undo(&self, game: &mut Saved) -> Result<()> {
        let (is_allowed, battle) = (game.can_undo(), self.battle(game)?);
        Ok((is_allowed && battle.undo()).then_some(()).ok_or(Problem::NotAllowedNow)?)
    }

    pub fn concede(&self, game: &mut Saved) -> Result<()> {
        let battle = self.battle(game)?;
        let has_conceded = battle.opponent_to_move().is_none() && battle.concede();
        Ok(has_conceded.then_some(()).ok_or(Problem::NotAllowedNow)?)
    }
}

impl GameRequest {
    /// A new battle between the same teams. One of a gauntlet has none.
    pub fn rematch(&self, games: &OpenGames) -> Result<Saved> {
        games.with(&self.id, |game| match game {
            Saved::Battle(battle) => Ok(Saved::Battle(battle.again(fresh_seed()))),
            Saved::Gauntlet(_) => Err(Problem::NotAllowedNow.into()),
        })
    }
}

impl MoveRequest {
    pub fn play(&self, game: &mut Saved) -> Result<()> {
        let battle = self.turn.battle(game)?;
        let is_played = battle.opponent_to_move().is_none() && battle.play(self.r#move.0 as usize);
        Ok(is_played.then_some(()).ok_or(Problem::NotAllowedNow)?)
    }
}

impl PositionRequest {
    pub fn within(&self, battle: &Playthrough) -> Result<usize> {
        let found =
            joute_files::parse_whole(&self.position.0.to_string(), 0, battle.moves_played() as u64);
        Ok(found.map_err(at("position"))? as usize)
    }
}
