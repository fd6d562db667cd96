//! `artefacts.txt`: `nom;emplacement;set;main stat[;up to four lesser ones]`

use joute_files::{
    Columns, Comments, Entries, Problem as FileProblem, Reading, Reporter, Row, Source, Titles,
    fold,
};

use super::{Artefact, Bonus, Inventory, MAX_BONUSES, Slot};
use crate::{Problem, Rules};

const TITLES: &Titles =
    &[&["nom", "name", "artefact"], &["emplacement", "slot"], &["set", "ensemble", "panoplie"]];

/// Where a line has these three. Every other cell is a bonus.
#[derive(Clone, Copy)]
struct Places {
    name: usize,
    slot: usize,
    set: usize,
}

impl Places {
    const USUAL: Self = Self { name: 0, slot: 1, set: 2 };

    /// None unless the row is a header, which has a title for the slot and no bonus. A name or a
    /// set under a title of the user's own takes the first free column.
    fn of_header(row: &Row) -> Option<Self> {
        let is_bonus = |text: &str| text.contains('+') && text.contains(char::is_numeric);
        if row.cells().iter().any(|cell| is_bonus(&cell.text)) {
            return None;
        }
        let titled @ [name, slot, set] = [0, 1, 2].map(|field| {
            row.cells().iter().position(|cell| Columns::field_of(TITLES, &cell.text) == Some(field))
        });
        let mut free = (0..).filter(|&place| !titled.contains(&Some(place)));
        Some(Self {
            slot: slot?,
            name: name.or_else(|| free.next())?,
            set: set.or_else(|| free.next())?,
        })
    }
}

pub(super) fn read(source: &Source, rules: &Rules) -> Reading<Inventory, Problem> {
    let (mut reporter, mut names) = (Reporter::new(source), Entries::default());
    let (mut artefacts, mut places, mut has_begun) = (Vec::new(), Places::USUAL, false);
    for row in source.rows(Comments::Slashes) {
        let header = Places::of_header(&row);
        places = header.unwrap_or(places);
        let is_title = || row.is_title() && slot_named(&row.cell(places.slot).text).is_none();
        if header.is_some() || reporter.refuses(&row) || (!has_begun && is_title()) {
            continue;
        }
        has_begun = true;
        let name = reporter.name(row.cell(places.name), "nom").unwrap_or_default();
        names.add("", &name, row.cell(places.name).span, &mut reporter);
        artefacts.extend(line(name, &row, places, rules, &mut reporter));
        if reporter.is_overwhelmed() {
            return Err(reporter.into_report());
        }
    }
    if !has_begun {
        reporter.error(None, "", Problem::NoArtefacts);
    }
    reporter.finish(Inventory { artefacts })
}

fn slot_named(text: &str) -> Option<Slot> {
    let folded = fold(text);
    Slot::ALL.into_iter().find(|slot| slot.keywords().contains(&&*folded))
}

fn line(
    name: String,
    row: &Row,
    places: Places,
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) -> Option<Artefact> {
    let is_bonus = |at: &usize| ![places.name, places.slot, places.set].contains(at);
    let cells = (0..row.cells().len()).filter(is_bonus).map(|at| row.cell(at));
    let cells: Vec<_> = cells.filter(|cell| !cell.text.is_empty()).collect();
    if cells.is_empty() || row.cell(places.set).text.contains('+') {
        reporter.error(row.span(), "", Problem::ShortArtefactLine);
        return None;
    }
    let written = &row.cell(places.slot).text;
    let slot = slot_named(written);
    let unknown = || FileProblem::unknown_key(written, Slot::ALL.map(|slot| slot.keywords()[0]));
    let slot = reporter.accept(row.cell(places.slot).span, "emplacement", slot.ok_or_else(unknown));
    let set = reporter.accept(
        row.cell(places.set).span,
        "set",
        rules.parse_set(&row.cell(places.set).text),
    );
    if let Some(extra) = cells.get(MAX_BONUSES) {
        reporter.error(extra.span, "", Problem::TooManyBonuses { limit: MAX_BONUSES });
    }
    let read = cells
        .iter()
        .take(MAX_BONUSES)
        .filter_map(|cell| reporter.accept(cell.span, "", Bonus::parse(&cell.text, rules)));
    let bonuses = read.collect();
    Some(Artefact { name, slot: slot?, set: set?, bonuses })
}
