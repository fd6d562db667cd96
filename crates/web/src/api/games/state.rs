//! A game as its page needs it.

use joute_fighters::artefacts::Artefact;
use joute_fighters::gauntlet::Gauntlet;
use joute_playthrough::{Playthrough, Saved};
use joute_view::fighters::{gauntlet, portrait};
use joute_view::{Lang, Line};
use serde_json::{Value, json};

use crate::api::joined;
use crate::api::lineup::artefact_json;

/// A position, with what was told on the way to it from position `since`.
pub(super) fn frame(lang: Lang, bout: &dyn Playthrough, since: usize, position: usize) -> Value {
    let mut lines: Vec<Line> = bout.told(lang, since..position.saturating_add(1));
    lines.retain(|line| line.width() > 0);
    json!({ "position": position, "scene": bout.scene(lang, position), "lines": lines })
}

pub(super) fn stamp(game: &Saved) -> String {
    game.record().stamp().to_string()
}

pub(super) fn whole(lang: Lang, id: &str, game: &Saved) -> Value {
    let battle = game.bout().map(|bout| {
        let last = frame(lang, bout, 0, bout.moves_played());
        let cards: Vec<_> = (0..).map(|seat| bout.card(lang, seat)).take_while(|card| !card.is_empty()).collect();
        joined(last, json!({ "game": bout.game_id(), "seed": bout.seed(), "can_undo": bout.undone().is_some(), "cards": cards, "legend": bout.legend(lang) }))
    });
    let run = if let Saved::Gauntlet(run) = game { Some(camp(lang, &run.gauntlet)) } else { None };
    json!({ "id": id, "stamp": stamp(game), "battle": battle, "gauntlet": run })
}

fn camp(lang: Lang, run: &Gauntlet) -> Value {
    let card = |artefact: &Artefact| {
        joined(
            artefact_json(lang, artefact, &run.rules),
            json!({ "set_progress": gauntlet::set_progress(lang, run, artefact) }),
        )
    };
    let portraits = |team: &[_]| -> Vec<_> {
        team.iter().map(|fighter| portrait(lang, fighter, &run.rules)).collect()
    };
    let words = json!({
        "challenge": gauntlet::challenge(lang, run),
        "epilogue": gauntlet::epilogue(lang, run),
        "heroes": portraits(&run.team()),
        "foes": portraits(run.encounters.get(run.cleared).map_or(&[], |encounter| &encounter.foes)),
        "offer": run.offered().iter().map(card).collect::<Value>(),
        "owned": run.owned.iter().map(|owned| joined(card(&owned.artefact), json!({ "wearer": owned.wearer }))).collect::<Value>(),
    });
    joined(gauntlet::json(run), words)
}
