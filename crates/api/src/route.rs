//! A route: what it takes, what it gives, and who answers it.

use joute_app::{Field, Given, Request, Result, request};
use schemars::JsonSchema;
use serde::Serialize;

use crate::call::Call;
use crate::http::HttpResponse;
use crate::schema::{Describe, schema_of};

type Handler = Box<dyn Fn(&Call, Given) -> Result<HttpResponse> + Send + Sync>;

request! {
    pub(crate) struct Nothing {}
}

#[derive(Serialize, JsonSchema)]
pub(crate) struct Removed {}

pub(crate) struct Route {
    pub(crate) method: &'static str,
    /// A part in braces is a field of the request.
    pub(crate) path: String,
    pub(crate) fields: fn() -> Vec<Field>,
    pub(crate) schema: Describe,
    /// Its body is a file, rather than the request's JSON.
    pub(crate) takes_bytes: bool,
    /// Its response is a file, and never JSON.
    pub(crate) gives_bytes: bool,
    /// It can give its document instead of JSON.
    pub(crate) has_formats: bool,
    /// The name of the use that it runs, if it runs just that.
    pub(crate) use_name: Option<&'static str>,
    /// It turns what only old clients send into today's request.
    pub(crate) reword: fn(&mut Given),
    pub(crate) handle: Handler,
}

impl Route {
    /// `address` is the method, a space and the path.
    pub(crate) fn new<Q: Request + 'static, R: Serialize + JsonSchema + 'static>(
        address: &'static str,
        handle: fn(&Call, Q) -> Result<R>,
    ) -> Self {
        Self::raw::<Q, R>(address, move |call, given| {
            Ok(HttpResponse::json(&handle(call, Q::read(&given)?)?))
        })
    }

    /// For a handler that reads its own request, or may give something else than JSON.
    pub(crate) fn raw<Q: Request, R: JsonSchema>(
        address: &'static str,
        handle: impl Fn(&Call, Given) -> Result<HttpResponse> + Send + Sync + 'static,
    ) -> Self {
        let (method, path) = address.split_once(' ').expect("an address has a method");
        let (fields, schema) = (Q::all_fields, schema_of::<R>());
        Self {
            method,
            path: path.to_owned(),
            fields,
            schema,
            takes_bytes: false,
            gives_bytes: false,
            has_formats: false,
            use_name: None,
            reword: |_| {},
            handle: Box::new(handle),
        }
    }

    pub(crate) fn download<Q: Request>(
        address: &'static str,
        handle: fn(&Call, Given) -> Result<HttpResponse>,
    ) -> Self {
        Self { gives_bytes: true, ..Self::raw::<Q, ()>(address, handle) }
    }

    /// The fields that the path gives, if it is this route's.
    pub(crate) fn matches<'p>(&self, path: &'p str) -> Option<Vec<(&str, &'p str)>> {
        let (own, given) = (self.path.split('/'), path.split('/'));
        (own.clone().count() == given.clone().count()).then_some(())?;
        own.zip(given).try_fold(Vec::new(), |mut found, (own, given)| {
            match own.strip_prefix('{').and_then(|name| name.strip_suffix('}')) {
                Some(name) if !given.is_empty() => found.push((name, given)),
                _ => (own == given).then_some(())?,
            }
            Some(found)
        })
    }
}
