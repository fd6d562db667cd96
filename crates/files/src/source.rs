//! A decoded file, and positions in it.

use std::fmt;
use std::fs::{self, File};
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::str::FromStr;

use encoding_rs::{UTF_8, WINDOWS_1252};

use crate::decode::{Decoded, clean, decode};
use crate::{Encoding, MAX_BYTES, MAX_LINES, Problem, nearest, workbook};

/// A file's text: composed accents, line feeds, and plain spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: String,
    text: String,
    line_starts: Vec<usize>,
    is_workbook: bool,
    has_windows_lines: bool,
    /// A warning about how the file was opened.
    notice: Option<Problem>,
    /// The encoding that the user named, unless the file would read the same without it.
    named: Option<Encoding>,
    /// The encoding that was guessed, unless it is UTF-8, which can't be mistaken.
    guess: Option<Encoding>,
}

/// Tells whether a file still reads as it did, without keeping its text. It is written and read
/// back as sixteen hexadecimal digits, then the encoding if the file needs one named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    hash: u64,
    encoding: Option<Encoding>,
}

impl Stamp {
    /// FNV-1a, which unlike the standard hasher is the same in every version.
    pub fn of(text: &str) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        Self { hash: text.bytes().fold(0xcbf2_9ce4_8422_2325, step), encoding: None }
    }

    /// The file must be read in this encoding again to give the same stamp.
    pub(crate) fn encoding(self) -> Option<Encoding> {
        self.encoding
    }
}

impl fmt::Display for Stamp {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.hash)?;
        self.encoding.map_or(Ok(()), |encoding| write!(formatter, "-{}", encoding.name()))
    }
}

impl FromStr for Stamp {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (digits, label) = text.split_once('-').unwrap_or((text, ""));
        Ok(Self { hash: u64::from_str_radix(digits, 16)?, encoding: label.parse().ok() })
    }
}

/// A range of bytes in a [`Source`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: usize,
    pub end: usize,
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self { start: range.start, end: range.end }
    }
}

impl Source {
    /// `book.xlsx#Tab` names one tab of a workbook.
    pub fn open(path: &Path) -> Result<Self, Problem> {
        Self::open_as(path, None)
    }

    /// Without an encoding, it is detected. A byte order mark or a workbook knows better.
    pub fn open_as(path: &Path, encoding: Option<Encoding>) -> Result<Self, Problem> {
        let name = path.display().to_string();
        let split =
            name.rsplit_once('#').filter(|(book, _)| !path.exists() && Path::new(book).is_file());
        let (path, tab) = split.map_or((path, None), |(book, tab)| (Path::new(book), Some(tab)));
        if path.is_dir() {
            return Err(Problem::IsFolder);
        }
        let mut bytes = Vec::new();
        let read = File::open(path)
            .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes));
        match read.map_err(Problem::from) {
            Ok(_) if tab.is_some() && !bytes.starts_with(workbook::SIGNATURE) => {
                Err(Problem::FileNotFound { nearest: Some(path.display().to_string()) })
            }
            Ok(_) => Self::unpacked(&name, &bytes, tab, encoding),
            Err(Problem::FileNotFound { .. }) => {
                Err(Problem::FileNotFound { nearest: nearest_file(path) })
            }
            Err(problem) => Err(problem),
        }
    }

    pub fn from_bytes(name: &str, bytes: &[u8]) -> Result<Self, Problem> {
        Self::from_bytes_as(name, bytes, None)
    }

    pub fn from_bytes_as(
        name: &str,
        bytes: &[u8],
        encoding: Option<Encoding>,
    ) -> Result<Self, Problem> {
        Self::unpacked(name, bytes, None, encoding)
    }

    fn unpacked(
        name: &str,
        bytes: &[u8],
        tab: Option<&str>,
        named: Option<Encoding>,
    ) -> Result<Self, Problem> {
        if bytes.len() > MAX_BYTES {
            return Err(Problem::FileTooLarge { megabytes: MAX_BYTES >> 20 });
        }
        if bytes.starts_with(workbook::SIGNATURE) {
            let workbook::Table { text, notice } = workbook::read(bytes, tab)?;
            return Ok(Self { is_workbook: true, notice, ..Self::from_text(name, &text) });
        }
        let Decoded { text, guess, has_windows_lines } = decode(bytes, named)?;
        if text.lines().nth(MAX_LINES).is_some() {
            return Err(Problem::TooManyLines { limit: MAX_LINES });
        }
        let guess = guess.filter(|&guess| guess != UTF_8).map(Encoding);
        let is_marked = encoding_rs::Encoding::for_bom(bytes).is_some();
        let named = named.filter(|&named| !is_marked && named != Encoding::UTF_8);
        Ok(Self { named, guess, has_windows_lines, ..Self::indexed(name, text) })
    }

    /// For text that is part of the program, and so needs no limit.
    pub fn from_text(name: &str, text: &str) -> Self {
        Self::indexed(name, clean(text))
    }

    fn indexed(name: &str, text: String) -> Self {
        let later_starts = text.match_indices('\n').map(|(offset, _)| offset + 1);
        let line_starts = std::iter::once(0).chain(later_starts).collect();
        Self {
            name: name.to_owned(),
            text,
            line_starts,
            is_workbook: false,
            has_windows_lines: false,
            notice: None,
            named: None,
            guess: None,
        }
    }

    /// The same file, as errors should call it.
    pub fn renamed(self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { encoding: self.named, ..Stamp::of(&self.text) }
    }

    pub(crate) fn encoding(&self) -> Option<Encoding> {
        self.named
    }

    /// If so, its text is one tab, with semicolons between cells.
    pub fn is_workbook(&self) -> bool {
        self.is_workbook
    }

    /// Whether the file's lines end as on Windows, which a copy of it should do too.
    pub fn has_windows_lines(&self) -> bool {
        self.has_windows_lines
    }

    /// What a reader would say of how the file was opened, which its text no longer tells.
    pub fn warnings(&self) -> impl Iterator<Item = Problem> {
        self.notice.clone().into_iter().chain(self.doubt(false))
    }

    pub(crate) fn notice(&self) -> Option<&Problem> {
        self.notice.as_ref()
    }

    /// Says which encoding was guessed, if it is an unusual one or may be the cause of errors.
    pub(crate) fn doubt(&self, has_errors: bool) -> Option<Problem> {
        let guess = self.guess.filter(|guess| has_errors || guess.0 != WINDOWS_1252)?;
        Some(Problem::GuessedEncoding { encoding: guess.name().to_owned() })
    }

    /// Each line, without its line feed.
    pub fn lines(&self) -> impl Iterator<Item = &str> {
        self.text.lines()
    }

    /// The number, from 1, of the line on which `span` starts.
    pub fn line_of(&self, span: Span) -> usize {
        self.line_starts.partition_point(|&start| start <= span.start)
    }

    /// Where `part`, a slice of this source's text, lies.
    pub fn span_of(&self, part: &str) -> Span {
        let start = (part.as_ptr() as usize).wrapping_sub(self.text.as_ptr() as usize);
        assert!(start <= self.text.len(), "not a slice of this source");
        Span { start, end: start + part.len() }
    }

    /// The whole of the line on which `span` starts.
    pub(crate) fn line_around(&self, span: Span) -> Span {
        let line = self.line_of(span);
        let end = self.line_starts.get(line).map_or(self.text.len(), |next| next - 1);
        Span { start: self.line_starts[line - 1], end }
    }
}

fn nearest_file(missing: &Path) -> Option<String> {
    let folder = missing.parent()?;
    let listing = fs::read_dir(Path::new(".").join(folder)).ok()?.take(2_000);
    let names: Vec<String> =
        listing.filter_map(|entry| entry.ok()?.file_name().into_string().ok()).collect();
    let name = nearest(missing.file_name()?.to_str()?, names.iter().map(String::as_str))?;
    Some(folder.join(name).display().to_string())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_file_suggests_its_neighbour() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("personnages.txt");
        fs::write(&real, "").unwrap();
        let nearest = Some(real.display().to_string());
        let opened = Source::open(&folder.path().join("personages.txt"));
        assert_eq!(opened, Err(Problem::FileNotFound { nearest }));
        assert_eq!(Source::open(folder.path()), Err(Problem::IsFolder));
    }

    #[test]
    fn input_past_a_limit_is_refused() {
        let read = |bytes: Vec<u8>| Source::from_bytes("big", &bytes).err();
        assert_eq!(read(vec![b'a'; MAX_BYTES + 1]), Some(Problem::FileTooLarge { megabytes: 16 }));
        assert_eq!(read(vec![b'\n'; MAX_LINES]), None);
        let too_many = Problem::TooManyLines { limit: MAX_LINES };
        assert_eq!(read(vec![b'\n'; MAX_LINES + 1]), Some(too_many));
    }
}
