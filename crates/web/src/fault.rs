//! Why a request is refused, with its status and its words.

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use joute_files::{Diagnostic, Report};
use joute_view::Lang;
use joute_view::problems::Complaint;
use serde::Serialize;
use serde_json::{Value, json};

use crate::call::Reply;

/// What only the server can find wrong.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub(crate) enum Problem {
    ForeignRequest,
    NoSuchRoute,
    BodyTooLarge {
        megabytes: usize,
    },
    BadRequest {
        reason: String,
    },
    NotAFileName {
        found: String,
    },
    NoSuchItem {
        found: String,
    },
    /// Another tab has played or typed since this one last looked.
    OutOfDate,
    NotAllowedNow,
    TooManyGames {
        limit: usize,
    },
    TooManyJobs {
        limit: usize,
    },
    TooBusy {
        limit: u64,
    },
    TooManyDrafts {
        limit: usize,
    },
    TooManyRows {
        limit: usize,
    },
    ServerFault,
}

pub(crate) struct Fault {
    pub(crate) status: StatusCode,
    /// Worded once the request's language is known.
    problems: Box<dyn FnOnce(Lang) -> Vec<Value> + Send>,
}

pub(crate) type Outcome<T = Reply> = Result<T, Fault>;

fn entry(code: &Value, Complaint { message, fix }: Complaint) -> Value {
    json!({ "code": code, "file": null, "line": null, "field": null, "message": message, "fix": fix })
}

/// With the command line's keys, but in the user's language.
pub(crate) fn diagnostic_json(lang: Lang, file: &str, found: &Diagnostic<impl Serialize>) -> Value {
    let mut document = entry(&json!(found.problem)["code"], Complaint::of(lang, &found.problem));
    (document["file"], document["field"]) = (json!(file), json!(found.field));
    document["line"] = json!(found.place.as_ref().map(|place| place.line));
    document
}

impl Fault {
    /// Any crate's problem, about a field or a file of the request if that is given.
    pub(crate) fn of(problem: &impl Serialize, field: Option<&str>) -> Self {
        let (problem, field) = (json!(problem), json!(field));
        let status = match problem["code"].as_str().unwrap_or_default() {
            "bad_request" => StatusCode::BAD_REQUEST,
            "foreign_request" => StatusCode::FORBIDDEN,
            "no_such_route" | "no_such_item" | "file_not_found" => StatusCode::NOT_FOUND,
            "out_of_date" | "not_allowed_now" | "file_exists" | "file_changed" => {
                StatusCode::CONFLICT
            }
            "body_too_large" => StatusCode::PAYLOAD_TOO_LARGE,
            "too_busy" | "too_many_games" | "too_many_jobs" | "too_many_drafts" => {
                StatusCode::TOO_MANY_REQUESTS
            }
            "server_fault" => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        let problems = move |lang| {
            let mut document = entry(&problem["code"], Complaint::of(lang, &problem));
            document["field"] = field;
            vec![document]
        };
        Self { status, problems: Box::new(problems) }
    }

    /// For what `view` has worded already.
    pub(crate) fn said(complaint: Complaint, field: &str) -> Self {
        let mut document = entry(&json!("refused"), complaint);
        document["field"] = json!(field);
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, problems: Box::new(|_| vec![document]) }
    }

    pub(crate) fn problems(self, lang: Lang) -> Vec<Value> {
        (self.problems)(lang)
    }

    pub(crate) fn response(self, lang: Lang) -> Response {
        (self.status, Reply::Json(json!({ "problems": self.problems(lang) }))).into_response()
    }
}

/// For `map_err`.
pub(crate) fn at<P: Serialize>(field: &str) -> impl Fn(P) -> Fault {
    move |problem| Fault::of(&problem, Some(field))
}

impl From<Problem> for Fault {
    fn from(problem: Problem) -> Self {
        Self::of(&problem, None)
    }
}

impl<P: Serialize + Send + 'static> From<Report<P>> for Fault {
    fn from(report: Report<P>) -> Self {
        let problems = move |lang| {
            report.errors().map(|found| diagnostic_json(lang, &report.file, found)).collect()
        };
        Self { status: StatusCode::UNPROCESSABLE_ENTITY, problems: Box::new(problems) }
    }
}
