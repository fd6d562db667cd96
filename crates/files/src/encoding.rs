//! An encoding that the user names, for a file whose own can't be told.

use std::str::FromStr;

use encoding_rs::{MACINTOSH, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{Problem, excerpt};

/// Parsed from any label of the WHATWG Encoding Standard, such as `macintosh` or `utf-16le`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl Encoding {
    pub const UTF_8: Self = Self(&encoding_rs::UTF_8_INIT);

    pub fn name(self) -> &'static str {
        self.0.name()
    }
}

impl FromStr for Encoding {
    type Err = Problem;

    fn from_str(label: &str) -> Result<Self, Problem> {
        let standard =
            |label: &str| encoding_rs::Encoding::for_label_no_replacement(label.as_bytes());
        // Spreadsheets' menus and Python spell a few of them otherwise.
        let usual = match &*label.replace(['-', '_', ' '], "").to_ascii_lowercase() {
            "macroman" | "macosroman" | "appleroman" => Some(MACINTOSH),
            "latin1" => Some(WINDOWS_1252),
            "utf8sig" => Some(UTF_8),
            "utf16" | "utf16le" => Some(UTF_16LE),
            "utf16be" => Some(UTF_16BE),
            _ => None,
        };
        let found = standard(label).or(usual).or_else(|| standard(&label.replace(['_', ' '], "-")));
        found.map(Self).ok_or_else(|| Problem::UnknownEncoding { found: excerpt(label) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn standard_labels_and_usual_spellings_are_known() {
        let name = |label: &str| label.parse().map(Encoding::name).ok();
        for label in ["macintosh", "mac", "MacRoman", "mac-roman", "mac_roman", "Mac OS Roman"] {
            assert_eq!(name(label), Some("macintosh"), "{label}");
        }
        assert_eq!(name("cp1252"), Some("windows-1252"));
        assert_eq!(name("utf_8"), Some("UTF-8"));
        assert_eq!(name("utf-16-be"), Some("UTF-16BE"));
        assert_eq!(name("Shift_JIS"), Some("Shift_JIS"));
        assert_eq!([name(""), name("klingon"), name("replacement")], [None; 3]);
    }
}
