//! What every request must pass, and what every response carries.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::middleware::Next;
use axum::response::Response;

use crate::App;
use crate::fault::{Fault, Problem};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Another site can make a browser send requests here, under its own name or its own origin.
fn is_ours(port: u16, request: &Request) -> bool {
    let text = |name: &str| request.headers().get(name).map(|value| value.to_str().unwrap_or("?"));
    let Some(host) = text("host") else { return false };
    let name = host.strip_suffix(&format!(":{port}")).or((port == 80).then_some(host));
    // A link from elsewhere may open a page, but never call the API.
    let is_called_from_elsewhere = request.uri().path().starts_with("/api")
        && text("sec-fetch-site").is_some_and(|site| !["same-origin", "none"].contains(&site));
    matches!(name, Some("127.0.0.1" | "localhost"))
        && text("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(host))
        && !is_called_from_elsewhere
}

pub(crate) async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let mut response = if is_ours(app.port, &request) {
        next.run(request).await
    } else {
        Fault::from(Problem::ForeignRequest).response(app.lang)
    };
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
