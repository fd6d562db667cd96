//! From a method and a path to the route that answers them.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use joute_app::{Given, Refusal, Result, in_file};
use joute_files::{Encoding, Memory, Source, Store};
use joute_view::Lang;
use percent_encoding::percent_decode_str;
use serde_json::Value;

use crate::call::{Api, Call};
use crate::http::{HttpRequest, HttpResponse};
use crate::problem::Problem;
use crate::reply::Refused;
use crate::route::Route;
use crate::schema::HAS_SCHEMAS;
use crate::{openapi, released};

/// Past this many bytes, reading a body is heavy work. A workbook unpacks to far more than its size.
const LARGE_BODY: usize = 16 * 1024;

impl Api {
    /// `stop` is set once nobody waits for the answer any more.
    pub fn answer(&self, request: &HttpRequest, stop: &AtomicBool) -> HttpResponse {
        let pairs = form_urlencoded::parse(request.query.as_bytes());
        let mut given: Given = pairs
            .filter(|(_, value)| !value.is_empty())
            .map(|(key, value)| (key.into(), value.into()))
            .collect();
        let lang = given
            .shift_remove("lang")
            .and_then(|tag| tag.as_str().map(Lang::of_locale))
            .unwrap_or(self.lang);
        let lang = if given.shift_remove("advice").is_some_and(|place| place == "page") {
            lang.for_pages()
        } else {
            lang
        };
        if HAS_SCHEMAS && (request.method, request.path) == ("GET", "/openapi.json") {
            return HttpResponse::json(&openapi::document());
        }
        let method = if request.method == "HEAD" { "GET" } else { request.method };
        let at_path: Vec<_> =
            self.routes.iter().filter(|route| route.matches(request.path).is_some()).collect();
        let Some(route) = at_path.iter().find(|route| route.method == method) else {
            let allowed: Vec<_> = at_path.iter().map(|route| route.method).collect();
            let header = (!allowed.is_empty()).then(|| ("allow", allowed.join(", ")));
            let problem = if allowed.is_empty() {
                Problem::NoSuchRoute
            } else {
                Problem::WrongMethod { allowed }
            };
            let mut response = HttpResponse::refusing(lang, &Refusal::of(problem));
            response.headers.extend(header);
            return response;
        };
        self.follow(route, request, given, lang, stop).unwrap_or_else(|refusal| {
            let mut body = Refused::of(lang, &refusal);
            released::reword_refusal(route, &mut body);
            HttpResponse::refused(&refusal, &body)
        })
    }

    fn follow(
        &self,
        route: &Route,
        request: &HttpRequest,
        mut given: Given,
        lang: Lang,
        stop: &AtomicBool,
    ) -> Result<HttpResponse> {
        let is_large = request.body.len() > LARGE_BODY || route.takes_bytes;
        let _turn =
            (is_large && route.use_name.is_none()).then(|| self.reading.wait()).transpose()?;
        if !route.takes_bytes && !request.body.is_empty() {
            let unreadable = |error: serde_json::Error| {
                Refusal::of(Problem::BadRequest {
                    reason: error.to_string().chars().take(200).collect(),
                })
            };
            given.extend(serde_json::from_slice::<Given>(request.body).map_err(unreadable)?);
        }
        for (name, value) in route.matches(request.path).unwrap_or_default() {
            given.insert(name.to_owned(), percent_decode_str(value).decode_utf8_lossy().into());
        }
        released::reword_request(route, &mut given);
        (route.reword)(&mut given);
        let store = self.with_files(given.shift_remove("files"))?;
        (route.handle)(&Call { api: self, store, lang, body: request.body, stop }, given)
    }

    /// A request may bring `files` of its own: each one's name, and its text.
    fn with_files(&self, files: Option<Value>) -> Result<Arc<dyn Store>> {
        let Some(files) = files else { return Ok(self.store.clone()) };
        let texts: std::collections::BTreeMap<String, String> = serde_json::from_value(files)
            .map_err(|error| {
                Refusal::of(Problem::BadRequest { reason: format!("files: {error}") })
            })?;
        let store =
            texts.iter().try_fold(Memory::over(self.store.clone()), |store, (name, text)| {
                let source = Source::from_bytes_as(name, text.as_bytes(), Some(Encoding::UTF_8));
                Ok::<_, Refusal>(store.with(name, source.map_err(in_file(name))?))
            });
        Ok(Arc::new(store?))
    }
}
