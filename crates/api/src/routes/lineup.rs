//! Who can fight, and the teams that a request names.

use joute_app::Result;
use joute_app::games::{GameKind, NewGame, Setup};
use joute_engine::PerSide;
use joute_view::Lang;
use joute_view::fighters::artefacts::WordedArtefact;
use joute_view::gallery::{Gallery, MOST_LISTED};
use joute_view::portrait::Portrait;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::released::{MemberLines, TeamLines};
use crate::reply::Envelope;
use crate::route::Route;

/// Who can be picked, and the teams picked so far.
#[derive(Serialize, JsonSchema)]
struct Selection {
    members: Vec<Candidate>,
    #[serde(flatten)]
    teams: PerSide<PickedTeam>,
    artefacts: Vec<WordedArtefact>,
}

#[derive(Serialize, JsonSchema)]
struct Candidate {
    /// What a request calls it.
    key: String,
    name: String,
    gist: String,
    #[serde(flatten)]
    released: MemberLines,
    portrait: Portrait,
}

#[derive(Serialize, JsonSchema)]
struct PickedTeam {
    #[serde(flatten)]
    released: TeamLines,
    portraits: Vec<Portrait>,
    synergies: Option<String>,
}

impl Selection {
    fn of<G: Gallery>(lang: Lang, Setup { lineup, teams, .. }: &Setup<G>) -> Self {
        let candidate = |member| {
            let portrait = lineup.portrait(lang, member);
            Candidate {
                key: lineup.key(member),
                name: portrait.name.clone(),
                gist: lineup.gist(lang, member),
                released: MemberLines::of(&portrait),
                portrait,
            }
        };
        let teams = PerSide::from_fn(|side| {
            let team = &teams[side];
            let portraits: Vec<_> =
                team.iter().map(|member| lineup.portrait(lang, member)).collect();
            let synergies = lineup.synergies(lang, team).filter(|_| !team.is_empty());
            PickedTeam { released: TeamLines::of(&portraits), portraits, synergies }
        });
        let members = lineup.members().iter().take(MOST_LISTED).map(candidate).collect();
        Self { members, teams, artefacts: lineup.artefacts(lang) }
    }
}

pub(super) fn routes() -> Vec<Route> {
    vec![Route::new("POST /lineup", describe)]
}

fn describe(call: &Call, request: NewGame) -> Result<Envelope<Selection>> {
    call.reply(|context| {
        Ok(if request.game == Some(GameKind::Warriors) {
            Selection::of(call.lang, &request.warriors(context)?)
        } else {
            Selection::of(call.lang, &request.fighters(context)?)
        })
    })
}
