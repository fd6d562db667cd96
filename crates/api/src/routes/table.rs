//! The game master's table: its characters, and the encounters that are run there.

use joute_app::encounters::{EncounterRequest, EncounterState, NewEncounter, RunEncounter};
use joute_app::metabaron::status::{InPlay, StatusRequest};
use joute_app::metabaron::table::table;
use joute_app::{Context, Result, Use};
use joute_view::Line;
use joute_view::metabaron::encounter::Teller;
use joute_view::metabaron::label;
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::reply::Envelope;
use crate::route::{Nothing, Removed, Route};

#[derive(Serialize, JsonSchema)]
struct Encounter {
    #[serde(flatten)]
    state: EncounterState,
    /// The members' own, with namesakes numbered.
    names: Vec<String>,
    /// What is awaited, or how it ended.
    question: String,
    log: Vec<Line>,
}

/// A character in play, with its setting's own words.
#[derive(Serialize, JsonSchema)]
struct SeatedCharacter {
    #[serde(flatten)]
    status: InPlay,
    fate_label: String,
    honour_label: String,
}

pub(super) fn routes() -> Vec<Route> {
    vec![
        Route::new("GET /table", |call, Nothing {}| {
            let _turn = call.api.reading.wait()?;
            call.reply(table)
        }),
        Route::new("POST /table/character", character),
        Route::new("POST /encounters", |call, new| worded(call, new, NewEncounter::run)),
        Route::new("GET /encounters/{id}", |call, id| worded(call, id, EncounterRequest::show)),
        Route::new("PATCH /encounters/{id}", |call, step| worded(call, step, RunEncounter::run)),
        Route::new("POST /encounters/{id}/wounds", |call, id| {
            worded(call, id, EncounterRequest::write_wounds)
        }),
        Route::new("GET /encounters/{id}/odds", |call, id: EncounterRequest| {
            let _turn = call.api.heavy.wait()?;
            call.reply(|context| id.odds(context))
        }),
        Route::new("DELETE /encounters/{id}", |call, id: EncounterRequest| {
            call.gather(|context| id.discard(context)).map(|_| Removed {})
        }),
    ]
}

fn character(call: &Call, request: StatusRequest) -> Result<Envelope<SeatedCharacter>> {
    let _turn = call.api.heavy.wait()?;
    call.reply(|context| {
        let status = request.run(context)?;
        let [fate_label, honour_label] =
            [&status.labels.fate_points, &status.labels.honour].map(|term| label(call.lang, term));
        Ok(SeatedCharacter { status, fate_label, honour_label })
    })
}

fn worded<Q>(
    call: &Call,
    request: Q,
    run: fn(Q, &mut Context) -> Result<EncounterState>,
) -> Result<Envelope<Encounter>> {
    call.reply(|context| {
        let state = run(request, context)?;
        let teller = Teller::new(call.lang, &state.encounter);
        Ok(Encounter {
            names: teller.names(),
            question: teller.question(),
            log: teller.log(),
            state,
        })
    })
}
