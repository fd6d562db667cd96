//! The API as a WebAssembly module, which a worker of the static site runs. It is internal to Joute.

mod host;
mod store;

use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use joute_api::{Api, HttpRequest, HttpResponse};
use joute_files::Encoding;
use joute_files::transcode::{TRANSCODER, Transcoded};
use joute_view::Lang;
use wasm_bindgen::prelude::wasm_bindgen;

static API: LazyLock<Api> = LazyLock::new(|| {
    #[cfg(feature = "pdf")]
    joute_pdf::load();
    TRANSCODER.get_or_init(|| transcode);
    let new = if cfg!(feature = "workbench") { Api::new } else { Api::for_games };
    let mut api = new(Arc::new(store::BrowserStore), "", Lang::EN, 1);
    api.clock = || Duration::from_secs_f64(host::now() / 1e3);
    api.job_progress = Some(tell_progress);
    api
});

fn transcode(bytes: &[u8], known: Option<Encoding>) -> Transcoded {
    let mut parts = host::transcode(bytes, known.map_or("", Encoding::name)).into_iter();
    let encoding = parts.next().and_then(|name| name.parse().ok()).unwrap_or(Encoding::UTF_8);
    Transcoded {
        encoding,
        text: parts.next().unwrap_or_default(),
        is_whole: parts.next().is_none(),
    }
}

/// The last percentage that the current request has told.
static TOLD: AtomicU8 = AtomicU8::new(u8::MAX);

/// Work reports far more often than a page could show.
fn tell_progress(share: f64) {
    let percent = (100.0 * share) as u8;
    if TOLD.swap(percent, Ordering::Relaxed) != percent {
        host::progress(share);
    }
}

#[wasm_bindgen(getter_with_clone)]
pub struct Answer {
    pub status: u16,
    /// Each is a name, a colon and a value.
    pub headers: Vec<String>,
    pub body: Vec<u8>,
}

/// Nothing stops a request from within. To cancel one, the page ends its worker.
#[wasm_bindgen]
pub fn answer(method: &str, path: &str, query: &str, body: &[u8]) -> Answer {
    TOLD.store(u8::MAX, Ordering::Relaxed);
    let request = HttpRequest { method, path, query, body };
    let HttpResponse { status, headers, body } = API.answer(&request, &AtomicBool::new(false));
    Answer {
        status,
        headers: headers.iter().map(|(name, value)| format!("{name}:{value}")).collect(),
        body,
    }
}
