//! From a file's bytes to its JSON, or to what is wrong with it.

use std::borrow::Cow;
use std::fmt;

use serde::Deserializer as _;
use serde::de::{SeqAccess, Visitor};
use serde_json::{Deserializer, Value};

use crate::{Finding, Id, MAX_BYTES, MAX_ENTRIES, Place, Problem};

type Read<T> = Result<T, Box<Finding>>;

/// As in the browser that runs the engines, a file is UTF-8 unless its mark says UTF-16.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    let wide = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = rest.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
        Cow::Owned(String::from_utf16_lossy(&units))
    };
    match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => String::from_utf8_lossy(rest),
    }
}

pub(super) fn object(file: &str, bytes: Option<Vec<u8>>) -> Read<Value> {
    parse(file, bytes, &mut |text| {
        let value: Value = serde_json::from_str(text)?;
        Ok(if value.get("partyMembers").is_some() { Ok(value) } else { Err(misshapen(text)) })
    })
}

/// Entries are handed over one by one, since a whole file's tree would be ten times its size.
pub(super) fn list(
    file: &str,
    bytes: Option<Vec<u8>>,
    take: &mut dyn FnMut(Id, &Value),
) -> Read<()> {
    parse(file, bytes, &mut |text| {
        let mut json = Deserializer::from_str(text);
        let length = json.deserialize_seq(Entries(take))?;
        json.end()?;
        Ok(if length > MAX_ENTRIES + 1 {
            Err(Problem::DataTooLong { limit: MAX_ENTRIES })
        } else {
            Ok(())
        })
    })
}

type Parse<'p, T> = &'p mut dyn FnMut(&str) -> serde_json::Result<Result<T, Problem>>;

fn parse<T>(file: &str, bytes: Option<Vec<u8>>, read: Parse<T>) -> Read<T> {
    let whole = |problem| Box::new(Finding { place: Place::file(file), problem });
    let bytes = bytes.ok_or_else(|| whole(Problem::DataMissing))?;
    if bytes.len() > MAX_BYTES {
        return Err(whole(Problem::DataTooLarge { megabytes: MAX_BYTES >> 20 }));
    }
    let text = decode(&bytes);
    // A crash while saving leaves zeros in place of a file's end.
    let text = text.trim_end_matches('\0');
    read(text).map_err(|error| Box::new(diagnosis(file, text, &error)))?.map_err(whole)
}

fn diagnosis(file: &str, text: &str, error: &serde_json::Error) -> Finding {
    let whole = |problem| Finding { place: Place::file(file), problem };
    if !text.trim_start().starts_with(['[', '{']) && is_scrambled(text) {
        return whole(Problem::DataEncrypted);
    }
    if error.is_data() {
        return whole(misshapen(text));
    }
    // The parser counts bytes, and an editor counts characters.
    let line = text.split('\n').nth(error.line().saturating_sub(1)).unwrap_or("");
    let column = line[..line.ceil_char_boundary(error.column())].chars().count().max(1);
    let place =
        Place { line: Some(error.line().max(1)), column: Some(column), ..Place::file(file) };
    Finding {
        place,
        problem: if error.is_eof() { Problem::DataTruncated } else { Problem::DataNotJson },
    }
}

/// Some tools wrap the scrambled text in a small object, as its `data`.
fn misshapen(text: &str) -> Problem {
    let wrapper: Value = serde_json::from_str(text).unwrap_or_default();
    let is_wrapped = wrapper["data"].as_str().is_some_and(is_scrambled);
    if is_wrapped { Problem::DataEncrypted } else { Problem::DataMisshapen }
}

/// Whether it begins as bytes that are no text, or as Base64.
fn is_scrambled(text: &str) -> bool {
    let start = || text.trim().chars().take(200);
    let is_binary =
        |c: char| c == char::REPLACEMENT_CHARACTER || (c.is_control() && !c.is_whitespace());
    let is_base64 = |c: char| c.is_ascii_alphanumeric() || "+/=-_:\r\n".contains(c);
    start().any(is_binary) || (start().count() >= 16 && start().all(is_base64))
}

struct Entries<'t>(&'t mut dyn FnMut(Id, &Value));

impl<'de> Visitor<'de> for Entries<'_> {
    type Value = usize;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut entries: A) -> Result<usize, A::Error> {
        let mut length = 0;
        while let Some(entry) = entries.next_element::<Value>()? {
            if length <= MAX_ENTRIES {
                self.0(length as Id, &entry);
            }
            length += 1;
        }
        Ok(length)
    }
}
