//! A game in progress, in words.

use std::ops::Range;

use joute_app::games::{SavedGames, Standing, story_of};
use joute_engine::{Game, Next, Reported};
use joute_playthrough::{Playable, Playthrough, Saved, either};

use crate::cue::Cue;
use crate::fighters::{gauntlet, guide};
use crate::portrait::{Legend, Portrait};
use crate::review::Review;
use crate::scene::{Depicted, Scene};
use crate::{Document, Lang, Line, Shown, Stage, Tone, say};

/// What a screen asks of a battle of either game.
pub trait Told {
    /// Earlier positions offer no menu.
    fn scene(&self, lang: Lang, position: usize) -> Scene;

    /// The last position as plain lines, with the result if the battle is over.
    fn board(&self, lang: Lang) -> Vec<Line>;

    /// The teams, their players and the seed.
    fn introduction(&self, lang: Lang) -> Vec<Line>;

    /// What happened on the way to each of these positions.
    fn told(&self, lang: Lang, positions: Range<usize>) -> Vec<Line>;

    /// A legal move, in words.
    fn deed(&self, lang: Lang, number: usize) -> Option<String>;

    /// What speaks for a move of the person who is to play.
    fn why(&self, lang: Lang, number: usize) -> Option<String>;

    /// What happened on the way to this position.
    fn cues(&self, lang: Lang, position: usize) -> Vec<Cue>;

    /// There is one for each seat.
    fn portraits(&self, lang: Lang) -> Vec<Portrait>;

    fn legend(&self, lang: Lang) -> Legend;

    fn reviewed(&self, lang: Lang, review: &joute_playthrough::Review) -> Review;
}

impl Told for Playthrough {
    fn scene(&self, lang: Lang, position: usize) -> Scene {
        let mut scene = either!(self, history => {
            let game = &*history.game().spoken(lang);
            Scene::new(game, &Stage::new(lang, game), history.battle_at(position), history.players())
        });
        if position < self.moves_played() {
            (scene.menu, scene.intents) = (None, Vec::new());
        }
        if let Self::Fighters(history) = self
            && history.is_guided()
            && scene.menu.is_some()
        {
            scene.lesson = guide::lesson(lang, history);
        }
        scene
    }

    fn board(&self, lang: Lang) -> Vec<Line> {
        either!(self, history => {
            let game = &*history.game().spoken(lang);
            let (battle, stage) = (history.battle(), Stage::new(lang, game));
            match battle.next() {
                Next::Turn(_) => stage.board(game, battle.state()),
                Next::End(ending) => stage.conclusion(game, battle, ending),
            }
        })
    }

    fn introduction(&self, lang: Lang) -> Vec<Line> {
        either!(self, history => Stage::new(lang, &*history.game().spoken(lang)))
            .introduction(self.players(), self.seed())
    }

    fn told(&self, lang: Lang, positions: Range<usize>) -> Vec<Line> {
        if positions.start >= positions.end.min(self.moves_played() + 1) {
            return Vec::new();
        }
        either!(self, history => {
            let game = &*history.game().spoken(lang);
            let (stage, battle) = (Stage::new(lang, game), history.battle_at(positions.end - 1));
            let before = positions.start.checked_sub(1).map_or(0, |before| history.battle_at(before).round());
            let entries = history.entries(positions);
            let mut lines: Vec<_> = stage.clone().narrate(game, battle, entries, before).collect();
            if entries.last().map_or(before, |entry| entry.round) != battle.round() && matches!(battle.next(), Next::Turn(_)) {
                lines.extend(stage.round_heading(battle.round()));
            }
            lines
        })
    }

    fn deed(&self, lang: Lang, number: usize) -> Option<String> {
        either!(self, history => {
            let (game, state) = (&*history.game().spoken(lang), history.battle().state());
            Some(game.deed(&Stage::new(lang, game), state, game.moves(state).nth(number)?))
        })
    }

    fn why(&self, lang: Lang, number: usize) -> Option<String> {
        let plans = either!(self, history => {
            let (game, state) = (&*history.game().spoken(lang), history.battle().state());
            game.plans(&Stage::new(lang, game), state, game.moves(state).nth(number)?)
        });
        crate::hint::why(lang, &self.scene(lang, usize::MAX), number, plans)
    }

    fn cues(&self, lang: Lang, position: usize) -> Vec<Cue> {
        either!(self, history => {
            let (game, entries) = (history.game().spoken(lang), history.entries(position..position + 1));
            entries.iter().filter_map(|entry| game.cue(lang, &entry.event)).collect()
        })
    }

    fn portraits(&self, lang: Lang) -> Vec<Portrait> {
        either!(self, history => history.game().names().everyone().map(|seat| history.game().portrait(lang, seat)).collect())
    }

    fn legend(&self, lang: Lang) -> Legend {
        either!(self, history => history.game().legend(lang))
    }

    fn reviewed(&self, lang: Lang, review: &joute_playthrough::Review) -> Review {
        either!(self, history => Review::new(lang, history, review))
    }
}

/// Who fights whom, and how far they are.
pub fn summary(lang: Lang, game: &Saved) -> String {
    match game {
        Saved::Battle(battle) => battle.scene(lang, usize::MAX).summary(lang),
        Saved::Gauntlet(run) => gauntlet::summary(lang, &run.gauntlet),
    }
}

/// Of a gauntlet between two battles, how the run stands.
impl Shown for Standing {
    fn document(&self, lang: Lang) -> Document<'_> {
        match self.battle() {
            Some(battle) => Document::default().stream(move || -> Box<dyn Iterator<Item = Line>> {
                either!(battle, history => Box::new(crate::battle::tell(lang, &story_of(history))))
            }),
            None => Document::default().saying([summary(lang, &self.game), say!(lang, "nothing-to-replay")]),
        }
    }
}

impl Shown for SavedGames {
    fn document(&self, lang: Lang) -> Document<'_> {
        let listed = self.games.iter().flat_map(|entry| {
            [summary(lang, &entry.game).into(), Tone::Faint.line(&entry.file).indented(2)]
        });
        let unfinished = self.games.iter().filter(|entry| !entry.over).count();
        let counts = [
            self.was_cleared.then(|| say!(lang, "games-cleared", count = self.cleared)),
            Some(say!(lang, "games-counted", unfinished = unfinished, finished = self.finished)),
            (self.finished > 0).then(|| say!(lang, "games-how-to-clear")),
        ];
        Document::default()
            .saying(listed)
            .saying(counts.into_iter().flatten().map(|text| Tone::Info.line(text)))
    }
}
