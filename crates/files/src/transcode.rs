//! The libraries' part in reading text: telling an encoding, and decoding it.
//!
//! Their tables would be an eighth of the static site, so there they are a module of their own,
//! which is only fetched for a file that is not UTF-8.

use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::DecoderResult;

use crate::Encoding;

/// How much the detector reads past the first accent. It would take seconds over a large file.
pub(crate) const DETECTED_BYTES: usize = 16 * 1024;

pub struct Transcoded {
    pub encoding: Encoding,
    /// It stops before the first bytes that are not of the encoding.
    pub text: String,
    pub is_whole: bool,
}

type Transcoder = fn(&[u8], Option<Encoding>) -> Transcoded;

/// In WebAssembly, this must lead to the module that has [`transcode`].
pub static TRANSCODER: OnceLock<Transcoder> = OnceLock::new();

/// The bytes have no byte order mark.
pub fn transcode(bytes: &[u8], known: Option<Encoding>) -> Transcoded {
    let encoding = known.unwrap_or_else(|| detect(bytes));
    let mut decoder = encoding.0.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let (end, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, true);
    Transcoded { encoding, text, is_whole: end == DecoderResult::InputEmpty }
}

fn detect(bytes: &[u8]) -> Encoding {
    let end = bytes.len().min(encoding_rs::Encoding::ascii_valid_up_to(bytes) + DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A short file says little, and most of those that Joute reads are French.
    Encoding(detector.guess(Some(b"fr"), Utf8Detection::Allow))
}

/// Calls [`transcode`], wherever it is.
pub(crate) fn transcoded(bytes: &[u8], known: Option<Encoding>) -> Transcoded {
    if !cfg!(target_family = "wasm") {
        return transcode(bytes, known);
    }
    match str::from_utf8(bytes) {
        Ok(text) if known.is_none_or(|known| known == Encoding::UTF_8) => {
            Transcoded { encoding: Encoding::UTF_8, text: text.to_owned(), is_whole: true }
        }
        _ => TRANSCODER.get().expect("the site has set it")(bytes, known),
    }
}
