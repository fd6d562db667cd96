//! A workbook's archive: its parts, and the relationships between them (ECMA-376, part 2).

use std::collections::HashMap;
use std::io::{Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use zip::ZipArchive;

use super::xml::{Piece, walk};
use crate::transcode::transcoded;
use crate::{MAX_BYTES, Problem};

/// The limit of a part that all tabs share, since hidden tabs swell it too.
const MAX_SHARED_BYTES: usize = 8 * MAX_BYTES;

pub(super) struct Package<'b> {
    zip: ZipArchive<Cursor<&'b [u8]>>,
    /// Each part's index, by its normal name.
    parts: HashMap<String, usize>,
    /// How many more bytes may be unpacked, the shared part aside.
    room: usize,
}

pub(super) struct Relationship {
    pub(super) id: String,
    /// The end of its type, which is the same in the standard's strict and transitional forms.
    pub(super) kind: String,
    /// The normal name of the part that it leads to.
    pub(super) target: String,
}

impl<'b> Package<'b> {
    pub(super) fn open(bytes: &'b [u8]) -> Result<Self, Problem> {
        let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(Problem::DamagedWorkbook))?;
        let names = zip.file_names_raw().map(|name| resolve("", &String::from_utf8_lossy(name)));
        let parts = names.zip(0..).collect();
        Ok(Self { zip, parts, room: MAX_BYTES })
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.parts.contains_key(name)
    }

    pub(super) fn part(&mut self, name: &str) -> Result<Option<String>, Problem> {
        let text = self.unpack(name, self.room, MAX_BYTES)?;
        self.room = self.room.saturating_sub(text.as_ref().map_or(0, String::len));
        Ok(text)
    }

    /// The one part that holds the text of every tab, be it read or not.
    pub(super) fn shared_part(&mut self, name: &str) -> Result<Option<String>, Problem> {
        self.unpack(name, MAX_SHARED_BYTES, MAX_SHARED_BYTES)
    }

    fn unpack(&mut self, name: &str, room: usize, limit: usize) -> Result<Option<String>, Problem> {
        let Some(&index) = self.parts.get(name) else { return Ok(None) };
        let part = self.zip.by_index(index).or(Err(Problem::DamagedWorkbook))?;
        let (mut bytes, size) = (Vec::new(), part.size());
        if size > room as u64 {
            return Err(Problem::UnpacksTooLarge { megabytes: limit >> 20 });
        }
        // The archive may lie about the size.
        part.take(size + 1).read_to_end(&mut bytes).or(Err(Problem::DamagedWorkbook))?;
        let text = match Encoding::for_bom(&bytes) {
            _ if bytes.len() as u64 > size => None,
            Some((encoding, mark)) if encoding != UTF_8 => {
                let read = transcoded(&bytes[mark..], Some(crate::Encoding(encoding)));
                read.is_whole.then_some(read.text)
            }
            _ => String::from_utf8(bytes).ok(),
        };
        text.map(Some).ok_or(Problem::DamagedWorkbook)
    }

    /// Those of a part, or of the whole package if `source` is empty.
    pub(super) fn relationships(&mut self, source: &str) -> Result<Vec<Relationship>, Problem> {
        let (folder, file) = source.rsplit_once('/').unwrap_or(("", source));
        let list = format!("{folder}/_rels/{file}.rels");
        let mut found = Vec::new();
        walk(&self.part(list.trim_start_matches('/'))?.unwrap_or_default(), |piece| {
            if let Piece::Open("Relationship", tag) = piece
                && tag.get("TargetMode").is_none_or(|mode| mode != "External")
            {
                let [id, kind, target] =
                    ["Id", "Type", "Target"].map(|name| tag.get(name).unwrap_or_default());
                let kind = kind.rsplit('/').next().unwrap_or_default().to_ascii_lowercase();
                found.push(Relationship { id, kind, target: resolve(source, &target) });
            }
            Ok(())
        })?;
        Ok(found)
    }
}

/// The normal name of `target`, seen from the part `source`: from the root, in lower case, with
/// forward slashes and without escapes.
pub(super) fn resolve(source: &str, target: &str) -> String {
    /// No real part lies so deep, and each relationship would copy its folder's name.
    const MAX_FOLDER: usize = 255;
    let target = unescaped(target).to_lowercase();
    let folder = source.rsplit_once('/').map_or("", |(folder, _)| folder);
    let is_absolute = target.starts_with(['/', '\\']) || folder.len() > MAX_FOLDER;
    let start = if is_absolute { "" } else { folder };
    let mut path = Vec::new();
    for step in start.split('/').chain(target.split(['/', '\\'])) {
        match step {
            "" | "." => {}
            ".." => _ = path.pop(),
            _ => path.push(step),
        }
    }
    path.join("/")
}

/// A target is a URI, in which `%20` is a space.
fn unescaped(target: &str) -> String {
    let mut pieces = target.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        match piece.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(piece.bytes().skip(2))),
            None => bytes.extend("%".bytes().chain(piece.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
