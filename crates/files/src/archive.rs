//! Many files as one zip.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::{MAX_BYTES, Problem};

pub const MAX_FILES: usize = 10_000;
const MAX_UNPACKED: usize = 16 * MAX_BYTES;

pub struct Member {
    /// With its folders, apart by `/`.
    pub name: String,
    /// None if it was not wanted.
    pub bytes: Option<Vec<u8>>,
}

/// Each file comes with its name, and no name comes twice.
pub fn pack(files: impl IntoIterator<Item = (String, Vec<u8>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).expect("the names differ");
        zip.write_all(&bytes).expect("memory takes any file");
    }
    zip.finish().expect("memory takes any archive").into_inner()
}

/// Its files in their order, or none at all if one that is wanted is damaged.
pub fn unpack(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> Result<Vec<Member>, Problem> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).or(Err(Problem::DamagedArchive))?;
    if zip.len() > MAX_FILES {
        return Err(Problem::TooManyFiles { limit: MAX_FILES });
    }
    let (mut members, mut room) = (Vec::new(), MAX_UNPACKED as u64);
    for index in 0..zip.len() {
        let file = zip.by_index(index).or(Err(Problem::DamagedArchive))?;
        let name = file.name().or(Err(Problem::DamagedArchive))?.replace('\\', "/");
        if name.ends_with('/') {
            continue;
        } else if !is_wanted(&name) {
            members.push(Member { name, bytes: None });
            continue;
        }
        let (mut bytes, size) = (Vec::new(), file.size());
        room = room
            .checked_sub(size)
            .ok_or(Problem::UnpacksTooLarge { megabytes: MAX_UNPACKED >> 20 })?;
        // The archive may lie about the size.
        let read = file.take(size + 1).read_to_end(&mut bytes).ok();
        read.filter(|&read| read as u64 == size).ok_or(Problem::DamagedArchive)?;
        members.push(Member { name, bytes: Some(bytes) });
    }
    Ok(members)
}
