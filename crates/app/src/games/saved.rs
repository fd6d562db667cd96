//! Saved games: their list, and what one of them holds.

use std::borrow::Cow;

use joute_engine::Reported;
use joute_playthrough::{
    Autosave, History, Playable, Playthrough, Recorded, Saved, Shelf, Shelved,
};
use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Serialize, Serializer};

use super::GauntletStanding;
use crate::battle::{Story, Summary};
use crate::values::File;
use crate::{Context, Effort, Refusal, Response, Result, Use, in_file, request};

/// Where a store's games are, unless a request says otherwise.
pub const GAMES_FOLDER: &str = "games";
/// Finished games past this many are counted, not listed.
const LISTED_FINISHED: usize = 30;

request! {
    pub struct GamesRequest {
        folder: Option<File> => label("FOLDER"),
        /// First deletes the finished games.
        clear: bool,
    }

    pub struct ReplayRequest {
        file: File => positional(),
    }
}

/// Every unfinished game and the latest finished ones, the last played first.
#[derive(Serialize, JsonSchema)]
pub struct SavedGames {
    pub games: Vec<ListedGame>,
    /// It counts those that are not listed too.
    pub finished: usize,
    pub cleared: usize,
    #[serde(skip)]
    pub was_cleared: bool,
}

#[derive(Serialize, JsonSchema)]
pub struct ListedGame {
    pub id: String,
    pub file: String,
    pub over: bool,
    /// In Unix seconds.
    pub played: u64,
    #[serde(skip)]
    pub game: Saved,
}

impl Response for SavedGames {}

impl Use for GamesRequest {
    type Response = SavedGames;

    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<SavedGames> {
        let shelf = Shelf::new(context.store, self.folder.as_deref().unwrap_or(GAMES_FOLDER));
        let cleared = if self.clear { shelf.clear_finished().map_err(Refusal::of)? } else { 0 };
        let (mut games, mut finished) = (Vec::new(), 0);
        for shelved in shelf.games() {
            let Shelved { id, file, version, game } = match shelved {
                Ok(shelved) => shelved,
                Err((file, problem)) => {
                    context.tell(in_file(&file)(problem).into_warnings());
                    continue;
                }
            };
            let over = game.is_over();
            finished += usize::from(over);
            if !over || finished <= LISTED_FINISHED {
                games.push(ListedGame { id, file, over, played: version.changed.as_secs(), game });
            }
        }
        Ok(SavedGames { games, finished, cleared, was_cleared: self.clear })
    }
}

/// A saved game as it stands: a battle's story, or how a gauntlet goes.
pub struct Standing {
    pub game: Saved,
    /// Of a gauntlet, it gives the battle under way rather than the run.
    pub is_replayed: bool,
}

type SummaryOf<'a, G> = Summary<'a, <G as Reported>::Health, <G as Reported>::Report>;

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum AnyStory<'a> {
    Fighters(SummaryOf<'a, joute_fighters::Matchup>),
    Warriors(SummaryOf<'a, joute_warriors::Matchup>),
    Gauntlet(GauntletStanding),
}

pub fn story_of<G: Recorded>(history: &History<G>) -> Story<'_, G> {
    let (entries, players) = (history.entries(0..usize::MAX).into(), history.players());
    Story { game: history.game(), battle: history.battle(), entries, players, seed: history.seed() }
}

impl Standing {
    pub fn battle(&self) -> Option<&Playthrough> {
        self.game.battle().filter(|_| self.is_replayed || matches!(self.game, Saved::Battle(_)))
    }
}

impl Serialize for Standing {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let story = match (self.battle(), &self.game) {
            (Some(Playthrough::Fighters(history)), _) => {
                AnyStory::Fighters(story_of(history).summary())
            }
            (Some(Playthrough::Warriors(history)), _) => {
                AnyStory::Warriors(story_of(history).summary())
            }
            (None, Saved::Gauntlet(run)) => AnyStory::Gauntlet(GauntletStanding::of(&run.gauntlet)),
            (None, Saved::Battle(_)) => unreachable!("a saved battle has its battle"),
        };
        story.serialize(serializer)
    }
}

impl JsonSchema for Standing {
    fn schema_name() -> Cow<'static, str> {
        AnyStory::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        AnyStory::json_schema(generator)
    }
}

impl Response for Standing {}

impl Use for ReplayRequest {
    type Response = Standing;

    fn effort(&self) -> Effort {
        Effort::Heavy
    }

    fn run(self, context: &mut Context) -> Result<Standing> {
        let (game, _) = Autosave::open(context.store, &self.file).map_err(in_file(&self.file))?;
        Ok(Standing { game, is_replayed: true })
    }
}
