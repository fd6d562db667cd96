//! From bytes, however they were saved, to composed text with line feeds.

use encoding_rs::Encoding;
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::transcode::{Transcoded, transcoded};
use crate::{Foreign, Problem};

const SIGNATURES: [(&[u8], Foreign); 5] = [
    (b"%PDF-", Foreign::Pdf),
    (b"\xd0\xcf\x11\xe0", Foreign::OldOffice),
    (b"{\\rtf", Foreign::RichText),
    (b"\x89PNG", Foreign::Image),
    (b"\xff\xd8\xff", Foreign::Image),
];

const WIDE_OFFSET: u32 = '０' as u32 - '0' as u32;

pub(crate) struct Decoded {
    pub(crate) text: String,
    /// The encoding, if neither a mark nor the user gave it.
    pub(crate) guess: Option<&'static Encoding>,
    pub(crate) has_windows_lines: bool,
}

/// A byte order mark says the encoding; else the user does; else the detector.
pub(crate) fn decode(bytes: &[u8], named: Option<crate::Encoding>) -> Result<Decoded, Problem> {
    if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(Problem::NotText { kind });
    }
    let known = Encoding::for_bom(bytes).or(named.map(|named| (named.0, 0)));
    let Transcoded { encoding, text, is_whole } = transcoded(
        &bytes[known.map_or(0, |(_, mark)| mark)..],
        known.map(|(encoding, _)| crate::Encoding(encoding)),
    );
    if text.contains('\0') {
        return Err(Problem::NotText { kind: Foreign::Binary });
    }
    let (has_windows_lines, text) = (text.contains("\r\n"), clean(&text));
    if !is_whole {
        let (encoding, at_line) = (encoding.name().to_owned(), text.split('\n').count());
        return Err(Problem::NotInEncoding { encoding, at_line });
    }
    let guess = known.is_none().then_some(encoding.0);
    Ok(Decoded { text: unfenced(text), guess, has_windows_lines })
}

/// Without the Markdown fences that a paste brings along. Lines keep their numbers.
fn unfenced(text: String) -> String {
    if !text.trim_start().starts_with("```") {
        return text;
    }
    text.split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect()
}

pub(crate) fn clean(text: &str) -> String {
    let mut cleaned = String::with_capacity(text.len());
    let mut characters = text.trim_end_matches('\u{1a}').chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\r' => {
                // A text-mode copy on Windows turns CR LF into CR CR LF.
                let mut ahead = characters.clone();
                if (ahead.next(), ahead.next()) == (Some('\r'), Some('\n')) {
                    characters.next();
                }
                characters.next_if_eq(&'\n');
                cleaned.push('\n');
            }
            '\u{2028}' | '\u{2029}' => cleaned.push('\n'),
            '\u{a0}' | '\u{202f}' | '\u{3000}' | '\u{2000}'..='\u{200a}' => cleaned.push(' '),
            '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{ad}' | '\u{200e}' | '\u{200f}' => {}
            // An East Asian keyboard's wide digits, letters and signs. Its commas and semicolons
            // stay, since they would become separators.
            '０'..='：' | 'Ａ'..='Ｚ' | 'ａ'..='ｚ' | '％' | '＋' | '－' | '．' => {
                cleaned.extend(char::from_u32(u32::from(character) - WIDE_OFFSET));
            }
            _ => cleaned.push(character),
        }
    }
    if is_nfc(&cleaned) { cleaned } else { cleaned.nfc().collect() }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{MACINTOSH, WINDOWS_1252};

    use super::*;
    use crate::transcode::DETECTED_BYTES;

    const CLEAN: &str = "Zoé;Éclair à côté\nfin;cœur\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    /// An empty label names no encoding.
    fn text(bytes: &[u8], label: &str) -> Result<String, Problem> {
        decode(bytes, label.parse().ok()).map(|decoded| decoded.text)
    }

    #[test]
    fn every_usual_way_of_saving_reads_the_same() {
        let marked = format!("\u{feff}{CLEAN}");
        let forms = [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            WINDOWS_1252.encode(CLEAN).0.into_owned(),
            CLEAN.nfd().collect::<String>().into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r\r\n").into_bytes(),
            CLEAN.replace(' ', "\u{a0}").into_bytes(),
            format!("{CLEAN}\u{1a}").into_bytes(),
        ];
        for (index, bytes) in forms.iter().enumerate() {
            assert_eq!(text(bytes, "").as_deref(), Ok(CLEAN), "form {index}");
        }
    }

    #[test]
    fn a_named_encoding_is_obeyed_unless_the_file_has_a_mark() {
        for (bytes, label) in [
            (MACINTOSH.encode(&CLEAN.replace('\n', "\r")).0.into_owned(), "macintosh"),
            (utf16(CLEAN, u16::to_le_bytes), "utf-16le"),
            (utf16(CLEAN, u16::to_be_bytes), "utf-16be"),
            (format!("\u{feff}{CLEAN}").into_bytes(), "macintosh"),
        ] {
            assert_eq!(text(&bytes, label).as_deref(), Ok(CLEAN), "{label}");
        }
    }

    #[test]
    fn bytes_that_are_not_of_the_encoding_are_refused_at_their_line() {
        let refused = |at_line| Err(Problem::NotInEncoding { encoding: "UTF-8".into(), at_line });
        assert_eq!(text(b"a\r\nb\rZo\xe9\n", "utf-8"), refused(3));
        assert_eq!(text(b"\xef\xbb\xbfZo\xe9\n", ""), refused(1));
        let late = ["é\n".repeat(DETECTED_BYTES).as_bytes(), b"\xe9\n"].concat();
        assert_eq!(text(&late, ""), refused(DETECTED_BYTES + 1));
    }

    #[test]
    fn an_accent_far_down_a_file_is_seen() {
        let head = "a\n".repeat(DETECTED_BYTES);
        assert_eq!(text(&[head.as_bytes(), b"Zo\xe9\n"].concat(), ""), Ok(head + "Zoé\n"));
    }

    #[test]
    fn markdown_fences_become_blank_lines() {
        assert_eq!(text(b"```csv\na;b\n```", "").as_deref(), Ok("\na;b\n\n"));
    }

    #[test]
    fn other_kinds_of_file_are_called_what_they_are() {
        let other = |kind| Err(Problem::NotText { kind });
        assert_eq!(text(b"%PDF-1.7\n", ""), other(Foreign::Pdf));
        assert_eq!(text(b"{\\rtf1\\ansi", ""), other(Foreign::RichText));
        assert_eq!(text(b"\x7fELF\x02\x01\x01\0\0\0\0\0", ""), other(Foreign::Binary));
        assert_eq!(text(&utf16(CLEAN, u16::to_le_bytes), ""), other(Foreign::Binary));
    }
}
