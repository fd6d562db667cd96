//! What a foe would do if its turn came now, asked of the opponent that plays it.

use joute_engine::{Level, Opponents, Seat};
use schemars::JsonSchema;
use serde::Serialize;

use crate::scene::Preview;
use crate::{Stage, say};

#[derive(Clone, Debug, Default, Serialize, JsonSchema)]
pub struct Intent {
    pub seat: usize,
    /// The skill's, or a word for the lack of one.
    pub name: String,
    pub icon: String,
    pub is_ultimate: bool,
    /// All of it, in sentences.
    pub text: String,
    pub target: Option<usize>,
    pub previews: Vec<Preview>,
}

impl Intent {
    pub(crate) fn idle(stage: &Stage, seat: Seat) -> Self {
        let text = say!(stage.lang, "intent-idle", actor = stage.label(seat));
        let name = say!(stage.lang, "cue-turn-lost");
        Self { seat: seat.index(), name, icon: "wait".into(), text, ..Self::default() }
    }

    pub(crate) fn unknown(stage: &Stage, seat: Seat) -> Self {
        let text = say!(stage.lang, "intent-unknown", actor = stage.label(seat));
        let name = say!(stage.lang, "intent-unknown-name");
        Self { seat: seat.index(), name, icon: "unknown".into(), text, ..Self::default() }
    }

    pub(crate) fn text(stage: &Stage, level: Level, deed: String, previews: &[Preview]) -> String {
        let told = previews.iter().map(|Preview { seat, facts, .. }| {
            let label = stage.label(Seat::new(*seat));
            say!(stage.lang, "labelled", label = label, text = facts.join(" · ")) + "."
        });
        let opening = match level {
            Level::Master => say!(stage.lang, "intent-guessed", deed = deed),
            _ => say!(stage.lang, "intent", deed = deed),
        };
        [opening].into_iter().chain(told).collect::<Vec<_>>().join(" ")
    }
}

/// `random` can't be foreseen. `master` thinks too long to be asked for each foe at each turn, so
/// `hard` answers for it.
pub(crate) fn foreseen<G: Opponents>(game: &G, state: &G::State, level: Level) -> Option<G::Move> {
    match level {
        Level::Random => None,
        Level::Normal => Some(game.normal_move(state)),
        Level::Hard | Level::Master => Some(game.hard_move(state)),
    }
}
