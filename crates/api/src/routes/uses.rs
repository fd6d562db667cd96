//! Each use's own route, and any use as a job.

use joute_app::values::one_of;
use joute_app::{Given, Refusal, Request, Result, at, request};
use joute_engine::Control;
use joute_view::Lang;
use serde_json::Value;

use crate::call::{Api, Call};
use crate::http::{HttpResponse, JSON, TEXT};
use crate::jobs::{JobReply, State};
use crate::problem::Problem;
use crate::released;
use crate::reply::{Refused, Reply};
use crate::route::Route;
use crate::uses::{Entry, USES};

request! {
    /// Its other fields are those of the use that `kind` names.
    pub(super) struct NewJob {
        kind: String,
    }

    pub(super) struct JobRequest {
        id: String,
    }
}

pub(super) fn routes() -> Vec<Route> {
    let of_use = |method, entry: &'static Entry| Route {
        method,
        path: format!("/{}", entry.name.replace(' ', "/")),
        fields: entry.fields,
        schema: entry.schema,
        takes_bytes: false,
        gives_bytes: false,
        has_formats: true,
        use_name: Some(entry.name),
        reword: |_| {},
        handle: Box::new(move |call, given| {
            in_format(entry.name, call, given, |given| call.run((entry.read)(given)?))
        }),
    };
    let jobs = [
        Route {
            reword: released::reword_job,
            ..Route::raw::<NewJob, JobReply>("POST /jobs", start)
        },
        Route::new("GET /jobs/{id}", |call, JobRequest { id }| call.api.jobs.find(&id, false)),
        Route::new("DELETE /jobs/{id}", |call, JobRequest { id }| call.api.jobs.find(&id, true)),
    ];
    let shareable = Entry::named("dice odds").map(|entry| of_use("GET", entry));
    USES.iter().map(|entry| of_use("POST", entry)).chain(shareable).chain(jobs).collect()
}

#[derive(Clone, Copy)]
enum Format {
    Json,
    Text,
    Html,
    File,
}

/// Runs the use of that name, and answers in the `format` that was asked for.
pub(super) fn in_format(
    name: &str,
    call: &Call,
    mut given: Given,
    run: impl FnOnce(&Given) -> Result<Box<dyn Reply>>,
) -> Result<HttpResponse> {
    let formats = [
        ("json", Format::Json),
        ("text", Format::Text),
        ("html", Format::Html),
        ("file", Format::File),
    ];
    let format = given
        .shift_remove("format")
        .map_or(Ok(Format::Json), |word| one_of(word.as_str().unwrap_or_default(), &formats));
    let (format, lang) = (format.map_err(at("format"))?, call.lang);
    let reply = run(&given)?;
    Ok(match format {
        Format::Html => {
            HttpResponse::new("text/html; charset=utf-8", reply.document(lang).html(lang))
        }
        Format::File if let Some(attachment) = reply.attachment(lang) => {
            HttpResponse::download(attachment).warning(lang, reply.notices())
        }
        Format::Text | Format::File => HttpResponse::new(TEXT, reply.document(lang).text() + "\n"),
        Format::Json => {
            match released::lines(name, &*reply, lang).filter(|_| name.starts_with("dice")) {
                Some(lines) => with_lines(&*reply, lang, lines),
                None => HttpResponse::new(JSON, reply.json(lang)),
            }
        }
    })
}

fn with_lines(reply: &dyn Reply, lang: Lang, lines: Vec<joute_view::Line>) -> HttpResponse {
    #[derive(serde::Serialize)]
    struct WithLines {
        #[serde(flatten)]
        reply: Value,
        lines: Vec<joute_view::Line>,
    }
    HttpResponse::json(&WithLines { reply: as_value(&reply.json(lang)), lines })
}

fn as_value(json: &[u8]) -> Value {
    serde_json::from_slice(json).expect("a reply is JSON")
}

fn start(call: &Call, mut given: Given) -> Result<HttpResponse> {
    let NewJob { kind } = NewJob::read(&given.shift_remove_entry("kind").into_iter().collect())?;
    let known = || joute_files::Problem::unknown_key(&kind, USES.iter().map(|entry| entry.name));
    let entry = Entry::named(&kind).ok_or_else(|| at("kind")(known()))?;
    let (work, store, lang) = ((entry.read)(&given)?, call.store.clone(), call.lang);
    // A run that is stopped from the start still reads its files, and so is refused here if they are wrong.
    let (stopped, mut ignore) = (true.into(), |_| {});
    if work.effort() == joute_app::Effort::Long
        && let Err(refusal) =
            (entry.read)(&given)?.run(&store, &mut Control::new(1, &stopped, &mut ignore))
        && refusal.cause != joute_app::Cause::Stopped
    {
        return Err(refusal);
    }
    let failed =
        move |refusal: Refusal| State::Failed { problems: Refused::of(lang, &refusal).problems };
    let run = move |control: &mut Control| {
        work.run(&store, control).map_or_else(failed, |reply| {
            let Some(json) = reply.json_while(lang, &mut || !control.is_stopped()) else {
                return State::Cancelled;
            };
            let (result, lines) = (as_value(&json), released::lines(entry.name, &*reply, lang));
            let text = result["text"].as_str().map(str::to_owned);
            State::Done { html: reply.document(lang).html(lang), result, lines, text }
        })
    };
    let Api { jobs, threads, clock, job_progress, .. } = call.api;
    Ok(HttpResponse::json(&match *job_progress {
        Some(tell) => JobReply::in_place(tell, *clock, run),
        None => jobs.start(*threads, *clock, failed(Refusal::of(Problem::ServerFault)), run)?,
    }))
}
