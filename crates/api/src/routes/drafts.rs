//! The creator's drafts.

use joute_app::drafts::{
    self, ChangeDraft, DraftEntry, DraftRequest, DraftState, ExportDraft, NewDraft, RollDraft,
    SaveDraft,
};
use joute_app::metabaron::export::{ExportFormat, Exported};
use joute_app::{
    Answer, Context, Given, Request, Result, dice::Rolled, metabaron::rolls::Attempted,
};
use joute_files::Severity;
use joute_view::problems::{Complaint, WordedNotice};
use joute_view::{metabaron, say};
use schemars::JsonSchema;
use serde::Serialize;

use super::uses::in_format;
use crate::call::Call;
use crate::http::HttpResponse;
use crate::released;
use crate::reply::Envelope;
use crate::route::{Nothing, Removed, Route};

#[derive(Serialize, JsonSchema)]
struct Draft {
    #[serde(flatten)]
    state: DraftState,
    entries: Vec<Stepper>,
    /// What `play` holds, in words.
    play_summary: Vec<String>,
    problems: Vec<WordedNotice>,
    warnings: Vec<WordedNotice>,
}

/// An entry, with why it can't go down or up.
#[derive(Serialize, JsonSchema)]
struct Stepper {
    #[serde(flatten)]
    entry: DraftEntry,
    no_less: Option<String>,
    no_more: Option<String>,
}

pub(super) fn routes() -> Vec<Route> {
    let roll = |call: &Call, given| {
        in_format("dice roll", call, given, |given| {
            Ok(call.gather(|context| RollDraft::read(given)?.run(context))?.into())
        })
    };
    vec![
        Route::new("GET /drafts", |call, Nothing {}| call.reply(drafts::list)),
        Route::new("POST /drafts", |call, new| worded(call, new, NewDraft::run)),
        Route::new("GET /drafts/{id}", |call, draft| worded(call, draft, DraftRequest::show)),
        Route::new("PATCH /drafts/{id}", |call, change| worded(call, change, ChangeDraft::run)),
        Route::new("POST /drafts/{id}/save", |call, save| worded(call, save, SaveDraft::run)),
        Route::new("DELETE /drafts/{id}", |call, draft: DraftRequest| {
            call.gather(|context| draft.discard(context)).map(|_| Removed {})
        }),
        Route::raw::<ExportDraft, Exported>("GET /drafts/{id}/export", export),
        Route {
            has_formats: true,
            ..Route::raw::<RollDraft, Envelope<Rolled<Attempted>>>("POST /drafts/{id}/roll", roll)
        },
    ]
}

fn worded<Q>(
    call: &Call,
    request: Q,
    run: fn(Q, &mut Context) -> Result<DraftState>,
) -> Result<Draft> {
    let (Answer { response: mut state, notices }, lang) =
        (call.gather(|context| run(request, context))?, call.lang);
    let stepper = |entry: DraftEntry| {
        let [no_less, no_more] =
            entry.refusals.each_ref().map(|why| Some(Complaint::of(lang, why.as_ref()?).message));
        Stepper { entry, no_less, no_more }
    };
    let kept = |notice| WordedNotice {
        fix: Some(say!(lang, "unknown-is-kept")),
        ..WordedNotice::of(lang, notice)
    };
    let mut problems = WordedNotice::all(lang, &state.problems, Severity::Error);
    released::reword_problems(&mut problems);
    Ok(Draft {
        entries: state.entries.drain(..).map(stepper).collect(),
        play_summary: metabaron::play_summary(lang, &state.character),
        problems,
        warnings: state
            .unknown
            .iter()
            .map(kept)
            .chain(WordedNotice::all(lang, &notices, Severity::Warning))
            .collect(),
        state,
    })
}

fn export(call: &Call, given: Given) -> Result<HttpResponse> {
    let (request, _turn) = (ExportDraft::read(&given)?, call.api.heavy.wait()?);
    let Answer { response: exported, notices } = call.gather(|context| request.run(context))?;
    Ok(match exported.to {
        ExportFormat::Json => HttpResponse::json(&exported),
        _ => HttpResponse::download(metabaron::export(call.lang, &exported))
            .warning(call.lang, &notices),
    })
}
