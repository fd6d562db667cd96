//! What can be wrong with any file, whatever its format.

use std::io;

use serde::Serialize;

use crate::Term;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum Problem {
    FileNotFound {
        nearest: Option<String>,
    },
    FolderNotFound,
    NotAFileName {
        found: String,
    },
    IsFolder,
    AccessDenied,
    DiskFull,
    FileExists,
    FileChanged,
    InputOutput {
        reason: String,
    },
    NotText {
        kind: Foreign,
    },
    UnknownEncoding {
        found: String,
    },
    /// The file's bytes stop making sense in its encoding at this line.
    NotInEncoding {
        encoding: String,
        at_line: usize,
    },
    GuessedEncoding {
        encoding: String,
    },
    FileTooLarge {
        megabytes: usize,
    },
    UnpacksTooLarge {
        megabytes: usize,
    },
    DamagedWorkbook,
    DamagedArchive,
    TooManyFiles {
        limit: usize,
    },
    /// `other` is another tab that holds something.
    OneTabRead {
        name: String,
        other: String,
    },
    UncomputedFormula,
    FailedFormula {
        found: String,
    },
    DateInCell,
    MixedSeparators,
    TooManyLines {
        limit: usize,
    },
    TooManyEntries {
        limit: usize,
    },
    TooDeep {
        limit: usize,
    },

    EmptyName,
    NameTooLong {
        length: usize,
        limit: usize,
    },
    ControlCharacter,
    Duplicate {
        name: String,
        first_line: usize,
    },
    ExtraField {
        found: String,
    },
    UnknownKey {
        found: String,
        nearest: Option<String>,
        known: Vec<Term>,
    },
    MissingKey {
        key: String,
    },
    RepeatedKey {
        key: String,
    },
    MissingColumn {
        key: String,
    },
    /// A header's title that is no column of the format; its cells are left alone.
    IgnoredColumn {
        found: String,
        nearest: Option<String>,
    },

    MissingNumber {
        min: u64,
        max: u64,
    },
    NotANumber {
        found: String,
        min: u64,
        max: u64,
    },
    NotWhole {
        found: String,
        min: u64,
        max: u64,
    },
    OutOfRange {
        found: String,
        min: u64,
        max: u64,
    },
    /// `1,200`: a thousand and more in English, one and a bit in French.
    AmbiguousNumber {
        found: String,
        whole: String,
        units: String,
    },
    NotADecimal {
        found: String,
        max: u64,
    },

    LiteralSyntax {
        found: String,
    },
    LiteralUnclosed {
        opener: char,
    },
}

/// What a file is when it is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Foreign {
    Pdf,
    Office,
    /// `.xls` and `.doc`, which is also how Excel wraps a workbook with a password.
    OldOffice,
    RichText,
    Image,
    Binary,
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound | NotADirectory => Self::FileNotFound { nearest: None },
            IsADirectory => Self::IsFolder,
            PermissionDenied | ReadOnlyFilesystem => Self::AccessDenied,
            StorageFull | QuotaExceeded | FileTooLarge => Self::DiskFull,
            AlreadyExists => Self::FileExists,
            _ => Self::InputOutput { reason: error.to_string() },
        }
    }
}

/// Enough of a value to recognise it, however long it is.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 60;
    match text.char_indices().nth(SHOWN) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

impl Problem {
    /// `found` is none of the `known` keys.
    pub fn unknown_key<'k>(found: &str, known: impl IntoIterator<Item = &'k str>) -> Self {
        Self::unknown_term(found, known.into_iter().map(Term::from), None)
    }

    /// `found` is none of the `known` terms. `meant` is the one that it is a synonym of, if any.
    pub fn unknown_term(
        found: &str,
        known: impl IntoIterator<Item = Term>,
        meant: Option<&str>,
    ) -> Self {
        let known: Vec<Term> = known.into_iter().collect();
        let near_miss = || crate::nearest(found, known.iter().flat_map(Term::spellings));
        let nearest = meant.map(str::to_owned).or_else(near_miss);
        Self::UnknownKey { found: excerpt(found), nearest, known }
    }
}
