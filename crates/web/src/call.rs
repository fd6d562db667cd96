//! From HTTP to a plain function and back. Every such function runs off the network's thread.

use std::collections::HashMap;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequestParts, Query, RawPathParams, Request};
use axum::handler::Handler;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use joute_files::{excerpt, fold, safe_file_stem};
use joute_view::Lang;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::App;
use crate::connections::MAX_BODY_MEGABYTES;
use crate::fault::{Fault, Outcome, Problem};

/// Past this many bytes, reading a body is heavy work. A workbook unpacks to far more than its size.
pub(crate) const LARGE_BODY: usize = 16 * 1024;

pub(crate) struct Call {
    pub(crate) lang: Lang,
    /// Those of the path, and of the query.
    parameters: HashMap<String, String>,
    pub(crate) body: Bytes,
}

pub(crate) enum Reply {
    Json(Value),
    /// To be saved under `name`, made safe, with this extension.
    Download {
        name: String,
        extension: &'static str,
        bytes: Vec<u8>,
    },
}

/// Flattened into a request, it refuses the keys that nothing else took, as `deny_unknown_fields`
/// does where nothing is flattened.
#[derive(Default, Deserialize)]
#[serde(try_from = "Map<String, Value>")]
pub(crate) struct NoOtherKey;

impl TryFrom<Map<String, Value>> for NoOtherKey {
    type Error = String;

    fn try_from(others: Map<String, Value>) -> Result<Self, String> {
        others.keys().next().map_or(Ok(Self), |key| Err(format!("unknown field `{key}`")))
    }
}

/// A value that may come as a number or as the text that a user typed. None if it is blank.
pub(crate) fn typed(value: Option<&Value>) -> Option<String> {
    let text = value.map(|given| given.as_str().map_or_else(|| given.to_string(), str::to_owned));
    text.filter(|text| !text.trim().is_empty())
}

fn bad_request(reason: impl ToString) -> Fault {
    Problem::BadRequest { reason: reason.to_string().chars().take(200).collect() }.into()
}

impl Call {
    /// An empty one counts as absent.
    pub(crate) fn parameter(&self, name: &str) -> Option<&str> {
        self.parameters.get(name).map(String::as_str).filter(|value| !value.is_empty())
    }

    /// The `{id}` of the path.
    pub(crate) fn id(&self) -> &str {
        self.parameter("id").unwrap_or_default()
    }

    pub(crate) fn no_such_item(&self) -> Fault {
        Problem::NoSuchItem { found: excerpt(self.id()) }.into()
    }

    pub(crate) fn json<T: DeserializeOwned>(&self) -> Outcome<T> {
        serde_json::from_slice(if self.body.is_empty() { b"{}" } else { &self.body })
            .map_err(bad_request)
    }
}

/// The handler that does this work.
pub(crate) fn api(work: fn(&Arc<App>, &Call) -> Outcome) -> impl Handler<(Request,), Arc<App>> {
    Work(work)
}

#[derive(Clone)]
struct Work(fn(&Arc<App>, &Call) -> Outcome);

impl Handler<(Request,), Arc<App>> for Work {
    type Future = std::pin::Pin<Box<dyn Future<Output = Response> + Send>>;

    fn call(self, request: Request, app: Arc<App>) -> Self::Future {
        Box::pin(async move {
            let (mut head, _) = request.into_parts();
            let mut parameters: HashMap<String, String> =
                Query::try_from_uri(&head.uri).map(|query| query.0).unwrap_or_default();
            if let Ok(path) = RawPathParams::from_request_parts(&mut head, &()).await {
                parameters
                    .extend(path.iter().map(|(name, value)| (name.to_owned(), value.to_owned())));
            }
            let lang = parameters.get("lang").map_or(app.lang, |tag| Lang::of_locale(tag));
            let Some(Some(body)) = head.extensions.remove::<Option<Bytes>>() else {
                return Fault::from(Problem::BodyTooLarge { megabytes: MAX_BODY_MEGABYTES })
                    .response(lang);
            };
            let work = move || {
                let _turn =
                    match (body.len() > LARGE_BODY).then(|| app.documents.wait()).transpose() {
                        Ok(turn) => turn,
                        Err(fault) => return fault.response(lang),
                    };
                self.0(&app, &Call { lang, parameters, body })
                    .map_or_else(|fault| fault.response(lang), Reply::into_response)
            };
            tokio::task::spawn_blocking(work)
                .await
                .unwrap_or_else(|_| Fault::from(Problem::ServerFault).response(lang))
        })
    }
}

impl From<Value> for Reply {
    fn from(document: Value) -> Self {
        Self::Json(document)
    }
}

/// The name is given twice, since some clients, such as curl, only read the one in ASCII.
fn disposition(name: &str, extension: &str) -> String {
    let stem = safe_file_stem(name);
    let escape = |byte: u8| {
        if byte.is_ascii_alphanumeric() {
            char::from(byte).to_string()
        } else {
            format!("%{byte:02X}")
        }
    };
    let unaccented = |letter: char| {
        let folded = fold(&letter.to_string());
        if letter.is_uppercase() { folded.to_uppercase() } else { folded }
    };
    let ascii: String = stem.chars().map(unaccented).filter(|letter| letter.is_ascii()).collect();
    let ascii =
        if ascii.contains(char::is_alphanumeric) { safe_file_stem(&ascii) } else { "joute".into() };
    let escaped: String = stem.bytes().map(escape).collect();
    format!("attachment; filename=\"{ascii}.{extension}\"; filename*=UTF-8''{escaped}.{extension}")
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        match self {
            Self::Json(document) => {
                ([(header::CONTENT_TYPE, "application/json")], document.to_string()).into_response()
            }
            Self::Download { name, extension, bytes } => {
                let disposition = disposition(&name, extension);
                let kind = if extension == "pdf" {
                    "application/pdf"
                } else {
                    "text/plain; charset=utf-8"
                };
                (
                    [
                        (header::CONTENT_TYPE, kind.to_owned()),
                        (header::CONTENT_DISPOSITION, disposition),
                    ],
                    bytes,
                )
                    .into_response()
            }
        }
    }
}
