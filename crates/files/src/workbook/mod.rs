//! `.xlsx` and `.ods` workbooks, as the table that their user sees.
//!
//! Written here because workbook libraries hide a cell's format, which would turn a `200 %` into
//! a 2, and lay out every repeated cell before a limit can stop them.

mod grid;
mod ods;
mod xlsx;
mod xml;

use std::io::{Cursor, Read};

use zip::ZipArchive;

use self::grid::Grid;
use crate::{Foreign, MAX_BYTES, Problem, fold};

pub(crate) const SIGNATURE: &[u8] = b"PK\x03\x04";
pub(crate) const SEPARATOR: char = ';';
/// Stands for a formula that was saved without its value.
pub(crate) const UNCOMPUTED: &str = "=…";
const MAX_TABS: usize = 256;

/// One tab as text, whose line numbers are its row numbers.
pub(crate) struct Table {
    pub(crate) text: String,
    /// Says which tab was read, if others hold something too.
    pub(crate) notice: Option<Problem>,
}

struct Tab {
    name: String,
    is_hidden: bool,
    grid: Grid,
}

/// The tab called `wanted`, or else the fullest of those that are shown.
pub(crate) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Table, Problem> {
    let zip = ZipArchive::new(Cursor::new(bytes)).or(Err(Problem::DamagedWorkbook))?;
    let mut archive = Archive { zip, room: MAX_BYTES };
    let mut tabs = if let Some(workbook) = archive.part("xl/workbook.xml")? {
        xlsx::tabs(&workbook, &mut archive)?
    } else if archive.part("mimetype")?.is_some_and(|kind| kind.contains("spreadsheet")) {
        ods::tabs(&archive.part("content.xml")?.ok_or(Problem::DamagedWorkbook)?)?
    } else {
        return Err(Problem::NotText { kind: Foreign::Office });
    };

    if let Some(wanted) = wanted {
        let place = tabs.iter().position(|tab| fold(&tab.name) == fold(wanted));
        let unknown = || Problem::unknown_key(wanted, tabs.iter().map(|tab| tab.name.as_str()));
        let place = place.ok_or_else(unknown)?;
        return Ok(Table { text: tabs.swap_remove(place).grid.into_text(), notice: None });
    }
    tabs.retain(|tab| !tab.is_hidden && tab.grid.cells() > 0);
    let Some(place) = (0..tabs.len()).rev().max_by_key(|&place| tabs[place].grid.cells()) else {
        return Ok(Table { text: String::new(), notice: None });
    };
    let Tab { name, grid, .. } = tabs.remove(place);
    let notice = tabs.first().map(|other| Problem::OneTabRead { name, other: other.name.clone() });
    Ok(Table { text: grid.into_text(), notice })
}

struct Archive<'b> {
    zip: ZipArchive<Cursor<&'b [u8]>>,
    /// How many more bytes may be unpacked.
    room: usize,
}

impl Archive<'_> {
    fn part(&mut self, name: &str) -> Result<Option<String>, Problem> {
        let Some(index) = self.zip.index_for_name(name) else { return Ok(None) };
        let part = self.zip.by_index(index).or(Err(Problem::DamagedWorkbook))?;
        let mut bytes = Vec::new();
        part.take(self.room as u64 + 1)
            .read_to_end(&mut bytes)
            .or(Err(Problem::DamagedWorkbook))?;
        self.room = self.room.checked_sub(bytes.len()).ok_or(TOO_LARGE)?;
        String::from_utf8(bytes).map(Some).or(Err(Problem::DamagedWorkbook))
    }
}

const TOO_LARGE: Problem = Problem::UnpacksTooLarge { megabytes: MAX_BYTES >> 20 };

/// A stored number as it was typed: a float's last digits are noise.
fn shown_number(stored: &str, is_percent: bool) -> String {
    let Ok(number) = stored.trim().parse::<f64>() else { return stored.to_owned() };
    let digits = format!("{:.9}", if is_percent { number * 100.0 } else { number });
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    if is_percent { format!("{digits} %") } else { digits.to_owned() }
}
