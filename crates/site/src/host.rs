//! What the module asks of its worker. `web/site/worker.js` provides it.

use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen(js_namespace = host)]
extern "C" {
    /// Every file's name, with its folder.
    pub(crate) fn names() -> Vec<String>;

    pub(crate) fn read(name: &str) -> Option<Vec<u8>>;

    /// When the file was written, in milliseconds since 1970, and its size.
    pub(crate) fn version(name: &str) -> Option<Vec<f64>>;

    /// The page stores all that a request wrote at once, before anybody sees its answer.
    pub(crate) fn write(name: &str, bytes: &[u8]);

    pub(crate) fn remove(name: &str);

    /// `site-decoder` does this. An empty label names no encoding.
    pub(crate) fn transcode(bytes: &[u8], label: &str) -> Vec<String>;

    pub(crate) fn progress(share: f64);

    /// In milliseconds.
    pub(crate) fn now() -> f64;
}
