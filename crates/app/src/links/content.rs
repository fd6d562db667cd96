//! What a link carries, and how that is written in an address.
//!
//! A link is `1.`, its format's version, then its JSON packed by zlib and written in base64url.
//! zlib's checksum tells a link that was cut or altered on its way.

use std::io::{Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};

use crate::Problem;

const VERSION: u32 = 1;
/// In characters. Every browser takes an address this long.
const MAX_LENGTH: usize = 60_000;
const MAX_UNPACKED: usize = 2 << 20;
const TOO_LARGE: Problem = Problem::LinkTooLarge { limit: MAX_LENGTH };

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(super) enum Content {
    Sheet {
        text: String,
    },
    Roster {
        name: String,
        text: String,
        rules: Option<String>,
        rules_name: Option<String>,
    },
    /// A saved battle or gauntlet.
    Game {
        text: String,
    },
    /// That of a gauntlet among Joute's own fighters.
    Seed {
        seed: u64,
    },
}

impl Content {
    pub(super) fn packed(&self) -> Result<String, Problem> {
        let json = serde_json::to_vec(self).expect("a link is plain data");
        if json.len() > MAX_UNPACKED {
            return Err(TOO_LARGE);
        }
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        let bytes =
            packer.write_all(&json).and_then(|()| packer.finish()).expect("memory takes any link");
        let link = format!("{VERSION}.{}", URL_SAFE_NO_PAD.encode(bytes));
        if link.len() > MAX_LENGTH { Err(TOO_LARGE) } else { Ok(link) }
    }

    pub(super) fn unpacked(link: &str) -> Result<Self, Problem> {
        if link.len() > MAX_LENGTH {
            return Err(TOO_LARGE);
        }
        let (version, packed) = link.split_once('.').ok_or(Problem::DamagedLink)?;
        match version.parse() {
            Ok(VERSION) => {}
            Ok(2..) => return Err(Problem::NewerLink),
            _ => return Err(Problem::DamagedLink),
        }
        // A message may have wrapped it, or put the end of a sentence after it.
        let packed: String =
            packed.trim_end_matches(['.', ',', ')', '>']).split_whitespace().collect();
        let (bytes, mut json) =
            (URL_SAFE_NO_PAD.decode(packed).or(Err(Problem::DamagedLink))?, Vec::new());
        match ZlibDecoder::new(&*bytes).take(MAX_UNPACKED as u64 + 1).read_to_end(&mut json) {
            Ok(length) if length > MAX_UNPACKED => Err(TOO_LARGE),
            Ok(_) => serde_json::from_slice(&json).or(Err(Problem::DamagedLink)),
            Err(_) => Err(Problem::DamagedLink),
        }
    }
}
