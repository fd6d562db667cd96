//! What every request must pass, and what every response carries.

use hyper::body::Bytes;
use hyper::{Request, Response};
use joute_api::HttpResponse;

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// Another site can make a browser send requests here, under its own name or its own origin.
pub(crate) fn is_ours<B>(port: u16, request: &Request<B>) -> bool {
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

pub(crate) fn secured(HttpResponse { status, headers, body }: HttpResponse) -> Response<Bytes> {
    let common = [
        ("content-security-policy", POLICY),
        ("x-content-type-options", "nosniff"),
        ("referrer-policy", "same-origin"),
        ("cache-control", "no-store"),
        ("cross-origin-resource-policy", "same-origin"),
    ];
    let all = headers.iter().map(|(name, value)| (*name, value.as_str())).chain(common);
    let head = all
        .fold(Response::builder().status(status), |head, (name, value)| head.header(name, value));
    head.body(body.into()).expect("every header is ASCII")
}
