//! `.xlsx` and `.ods` workbooks, as the table that their user sees.
//!
//! This reader is written by hand because calamine, the usual library, can't tell that a cell
//! shows `200 %`: it gives 2, which is a legal value for the same field. `tests/calamine.rs` holds
//! every other cell to what calamine reads.

mod grid;
mod ods;
mod package;
mod xlsx;
mod xml;

use self::grid::Grid;
use self::package::Package;
use crate::{Foreign, MAX_BYTES, Problem, fold};

pub(crate) const SIGNATURE: &[u8] = b"PK\x03\x04";
pub(crate) const SEPARATOR: char = ';';
const MAX_TABS: usize = 256;
const TOO_LARGE: Problem = Problem::UnpacksTooLarge { megabytes: MAX_BYTES >> 20 };

/// One tab as text, whose line numbers are its row numbers.
pub(crate) struct Table {
    pub(crate) text: String,
    /// Says which tab was read, if others hold something too.
    pub(crate) notice: Option<Problem>,
}

struct Tab {
    name: String,
    grid: Grid,
}

/// A workbook's tabs. Only those that could be chosen are filled, so the others cost nothing.
struct Tabs {
    /// Folded.
    wanted: Option<String>,
    names: Vec<String>,
    filled: Vec<Tab>,
}

impl Tabs {
    /// Notes the next tab, and gives its grid if it is to be filled.
    fn open(&mut self, name: String, is_hidden: bool) -> Result<Option<&mut Grid>, Problem> {
        if self.names.len() == MAX_TABS {
            return Err(Problem::TooManyEntries { limit: MAX_TABS });
        }
        self.names.push(name.clone());
        let is_filled = match &self.wanted {
            Some(wanted) => self.filled.is_empty() && fold(&name) == *wanted,
            None => !is_hidden,
        };
        if !is_filled {
            return Ok(None);
        }
        let grid = self.filled.last().map(|tab| tab.grid.next()).unwrap_or_default();
        self.filled.push(Tab { name, grid });
        Ok(self.last_grid())
    }

    fn last_grid(&mut self) -> Option<&mut Grid> {
        self.filled.last_mut().map(|tab| &mut tab.grid)
    }
}

/// The tab called `wanted`, or else the fullest of those that are shown.
pub(crate) fn read(bytes: &[u8], wanted: Option<&str>) -> Result<Table, Problem> {
    let mut package = Package::open(bytes)?;
    let mut tabs = Tabs { wanted: wanted.map(fold), names: Vec::new(), filled: Vec::new() };
    match xlsx::workbook_part(&mut package)? {
        Some(workbook) => xlsx::read(&workbook, &mut package, &mut tabs)?,
        None => ods::read(&mut package, &mut tabs)?,
    }

    let Tabs { names, mut filled, .. } = tabs;
    if names.is_empty() {
        return Err(Problem::NotText { kind: Foreign::Office });
    } else if let Some(wanted) = wanted.filter(|_| filled.is_empty()) {
        return Err(Problem::unknown_key(wanted, names.iter().map(String::as_str)));
    }
    filled.retain(|tab| tab.grid.cells() > 0);
    let Some(place) = (0..filled.len()).rev().max_by_key(|&place| filled[place].grid.cells())
    else {
        return Ok(Table { text: String::new(), notice: None });
    };
    let Tab { name, grid } = filled.remove(place);
    let notice =
        filled.first().map(|other| Problem::OneTabRead { name, other: other.name.clone() });
    Ok(Table { text: grid.into_text(), notice })
}

/// A stored number as it was typed: a float's last digits are noise.
fn shown_number(number: f64, is_percent: bool) -> String {
    let number = if is_percent { number * 100.0 } else { number };
    // No field goes that high, and all its digits would only fill memory.
    if number.abs() >= 1e20 {
        return format!("{number:E}");
    }
    let digits = format!("{number:.9}");
    let digits = digits.trim_end_matches('0').trim_end_matches('.');
    if is_percent { format!("{digits} %") } else { digits.to_owned() }
}
