//! From bytes, however they were saved, to composed text with line feeds.

use std::borrow::Cow;

use encoding_rs::{Encoding, MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use crate::Foreign;

const SIGNATURES: [(&[u8], Foreign); 5] = [
    (b"%PDF-", Foreign::Pdf),
    (b"\xd0\xcf\x11\xe0", Foreign::OldOffice),
    (b"{\\rtf", Foreign::RichText),
    (b"\x89PNG", Foreign::Image),
    (b"\xff\xd8\xff", Foreign::Image),
];

const WIDE_OFFSET: u32 = '０' as u32 - '0' as u32;

pub(crate) fn decode(bytes: &[u8]) -> Result<String, Foreign> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(*kind);
    }
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or_else(|| (unmarked(bytes), 0));
    let body = &bytes[mark..];
    let text = match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => text,
        None if encoding == UTF_8 => Cow::Owned(decode_legacy(body)),
        None => return Err(Foreign::Binary),
    };
    if text.contains('\0') { Err(Foreign::Binary) } else { Ok(unfenced(clean(&text))) }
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

/// Latin text in UTF-16 has a zero in every other byte.
fn unmarked(bytes: &[u8]) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(512)];
    let zeros = |parity| sample.iter().skip(parity).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (0, odd) if odd > sample.len() / 4 => UTF_16LE,
        (even, 0) if even > sample.len() / 4 => UTF_16BE,
        _ => UTF_8,
    }
}

/// Line by line, because a file edited on two machines may be UTF-8 in places.
fn decode_legacy(bytes: &[u8]) -> String {
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let accents = |encoding: &'static Encoding| -> usize {
        let legacy = lines().filter(|line| str::from_utf8(line).is_err()).take(1_000);
        let count = |text: Cow<str>| text.matches(|c| "éèêàâçîïôùûÉ\u{a0}".contains(c)).count();
        legacy.map(|line| count(encoding.decode_without_bom_handling(line).0)).sum()
    };
    // Excel for Mac long saved Mac Roman, whose accents are rare signs in Windows-1252.
    let is_mac = accents(MACINTOSH) > 2 * accents(WINDOWS_1252);
    let encoding = if is_mac { MACINTOSH } else { WINDOWS_1252 };
    let decode_line = |line| match str::from_utf8(line) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => encoding.decode_without_bom_handling(line).0,
    };
    lines().map(decode_line).collect()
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
    use super::*;

    const CLEAN: &str = "Zoé;Éclair à côté\nfin;cœur\n";

    fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(to_bytes).collect()
    }

    #[test]
    fn every_usual_way_of_saving_reads_the_same() {
        let marked = format!("\u{feff}{CLEAN}");
        let (first_line, second_line) = CLEAN.split_at(CLEAN.find("fin").unwrap());
        let forms = [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            utf16("Zoé;Éclair à côté\nfin;cœur\n", u16::to_le_bytes),
            utf16(CLEAN, u16::to_be_bytes),
            WINDOWS_1252.encode(CLEAN).0.into_owned(),
            MACINTOSH.encode(&CLEAN.replace('\n', "\r")).0.into_owned(),
            [first_line.as_bytes(), &WINDOWS_1252.encode(second_line).0].concat(),
            CLEAN.nfd().collect::<String>().into_bytes(),
            CLEAN.replace('\n', "\r\n").into_bytes(),
            CLEAN.replace('\n', "\r\r\n").into_bytes(),
            CLEAN.replace(' ', "\u{a0}").into_bytes(),
            format!("{CLEAN}\u{1a}").into_bytes(),
        ];
        for (index, bytes) in forms.iter().enumerate() {
            assert_eq!(decode(bytes).as_deref(), Ok(CLEAN), "form {index}");
        }
    }

    #[test]
    fn markdown_fences_become_blank_lines() {
        assert_eq!(decode(b"```csv\na;b\n```").as_deref(), Ok("\na;b\n\n"));
    }

    #[test]
    fn other_kinds_of_file_are_called_what_they_are() {
        assert_eq!(decode(b"%PDF-1.7\n"), Err(Foreign::Pdf));
        assert_eq!(decode(b"{\\rtf1\\ansi"), Err(Foreign::RichText));
        assert_eq!(decode(b"\x7fELF\x02\x01\x01\0\0\0\0\0"), Err(Foreign::Binary));
    }
}
