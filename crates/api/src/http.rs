//! Requests and responses in HTTP's terms.

use joute_app::{Notice, Refusal};
use joute_files::{Severity, fold, safe_file_stem};
use joute_view::problems::WordedNotice;
use joute_view::{Attachment, Lang};
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use serde::Serialize;

use crate::reply::Refused;

pub struct HttpRequest<'a> {
    pub method: &'a str,
    /// What follows `/api/v1`, still escaped.
    pub path: &'a str,
    pub query: &'a str,
    pub body: &'a [u8],
}

pub struct HttpResponse {
    pub status: u16,
    pub headers: Vec<(&'static str, String)>,
    pub body: Vec<u8>,
}

pub(crate) const JSON: &str = "application/json";
pub(crate) const TEXT: &str = "text/plain; charset=utf-8";

impl HttpResponse {
    pub fn new(content_type: &str, body: impl Into<Vec<u8>>) -> Self {
        Self {
            status: 200,
            headers: vec![("content-type", content_type.to_owned())],
            body: body.into(),
        }
    }

    pub(crate) fn json(document: &impl Serialize) -> Self {
        Self::new(JSON, serde_json::to_vec(document).expect("a response is plain data"))
    }

    pub(crate) fn download(Attachment { subject, extension, bytes }: Attachment) -> Self {
        let kind = match extension {
            "pdf" => "application/pdf",
            "zip" => "application/zip",
            _ => TEXT,
        };
        let mut response = Self::new(kind, bytes);
        response.headers.push(("content-disposition", disposition(&subject, extension)));
        response
    }

    /// A file has no room for its warnings, so the first few go in a header, as escaped JSON.
    pub(crate) fn warning(mut self, lang: Lang, notices: &[Notice]) -> Self {
        const MOST: usize = 5;
        let mut warnings = WordedNotice::all(lang, notices, Severity::Warning);
        warnings.truncate(MOST);
        if !warnings.is_empty() {
            let json = serde_json::to_vec(&warnings).expect("a warning is plain data");
            self.headers
                .push(("joute-warnings", percent_encode(&json, NON_ALPHANUMERIC).to_string()));
        }
        self
    }

    pub fn refusing(lang: Lang, refusal: &Refusal) -> Self {
        Self::refused(refusal, &Refused::of(lang, refusal))
    }

    pub(crate) fn refused(refusal: &Refusal, body: &Refused) -> Self {
        let status = match refusal.code() {
            "bad_request" | "unknown_argument" | "missing_argument" | "wrong_kind" => 400,
            "foreign_request" => 403,
            "no_such_route" | "no_such_item" | "file_not_found" => 404,
            "wrong_method" => 405,
            "out_of_date" | "not_allowed_now" | "file_exists" | "file_changed" => 409,
            "body_too_large" => 413,
            "too_busy" | "too_many_jobs" | "too_many_drafts" => 429,
            "server_fault" => 500,
            _ => 422,
        };
        Self { status, ..Self::json(body) }
    }
}

/// The name is given twice, since some clients, such as curl, only read the one in ASCII.
fn disposition(name: &str, extension: &str) -> String {
    let stem = safe_file_stem(name);
    let unaccented = |letter: char| {
        let folded = fold(&letter.to_string());
        if letter.is_uppercase() { folded.to_uppercase() } else { folded }
    };
    let ascii: String = stem.chars().map(unaccented).filter(|letter| letter.is_ascii()).collect();
    let ascii =
        if ascii.contains(char::is_alphanumeric) { safe_file_stem(&ascii) } else { "joute".into() };
    let escaped = percent_encode(stem.as_bytes(), NON_ALPHANUMERIC);
    format!("attachment; filename=\"{ascii}.{extension}\"; filename*=UTF-8''{escaped}.{extension}")
}
