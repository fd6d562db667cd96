//! Text encodings, which the static site fetches apart from its engine. It is internal to Joute.

use joute_files::transcode::Transcoded;
use wasm_bindgen::prelude::wasm_bindgen;

/// Gives the encoding's name, the text, and a third string unless the text is whole.
#[wasm_bindgen]
pub fn transcode(bytes: &[u8], label: &str) -> Vec<String> {
    let Transcoded { encoding, text, is_whole } =
        joute_files::transcode::transcode(bytes, label.parse().ok());
    [encoding.name().to_owned(), text].into_iter().chain((!is_whole).then(String::new)).collect()
}
