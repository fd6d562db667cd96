//! `artefacts.txt`: `nom;emplacement;set;main stat[;up to four lesser ones]`

use joute_files::{
    Columns, Comments, Entries, Problem as FileProblem, Reading, Reporter, Row, Source, Titles,
    excerpt, fold,
};

use super::{Artefact, Bonus, Inventory, MAX_BONUSES, Slot};
use crate::{Problem, Rules, Stat};

const TITLES: &Titles =
    &[&["nom", "name", "artefact"], &["emplacement", "slot"], &["set", "ensemble", "panoplie"]];

/// Where a line has these three. Every other cell is a bonus, unless its column is unused.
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
    let (mut rows, mut unused) = (source.rows(Comments::Slashes), Vec::new());
    while let Some(row) = rows.next() {
        let header = Places::of_header(&row);
        if let Some(header) = header {
            (places, unused) = (header, unused_columns(&row, header, rows.clone()));
            for title in unused.iter().map(|&place| row.cell(place)) {
                let found = excerpt(&title.text);
                reporter.warn(title.span, "", FileProblem::IgnoredColumn { found, nearest: None });
            }
        }
        let is_title = || row.is_title() && slot_named(&row.cell(places.slot).text).is_none();
        if header.is_some() || reporter.refuses(&row) || (!has_begun && is_title()) {
            continue;
        }
        has_begun = true;
        let name = reporter.name(row.cell(places.name), "nom").unwrap_or_default();
        if Bonus::parse(&name, rules).is_ok() {
            let missing = FileProblem::MissingColumn { key: "nom".to_owned() };
            reporter.error(row.cell(places.name).span, "", missing);
        }
        names.add("", &name, row.cell(places.name).span, &mut reporter);
        artefacts.extend(line(name, &row, places, &unused, rules, &mut reporter));
        if reporter.is_overwhelmed() {
            return Err(reporter.into_report());
        }
    }
    if !has_begun {
        reporter.error(None, "", Problem::NoArtefacts);
    }
    reporter.finish(Inventory { artefacts })
}

/// The columns of remarks or prices: they hold something but never a bonus, and their title does
/// not promise one.
fn unused_columns(header: &Row, places: Places, below: impl Iterator<Item = Row>) -> Vec<usize> {
    let may_be_unused = |place: &usize| {
        let title = fold(&header.cell(*place).text);
        let is_for_bonuses = ["stat", "bonus"].iter().any(|word| title.contains(word))
            || Stat::named(title.trim_end_matches([' ', '%'])).is_some();
        !title.is_empty()
            && !is_for_bonuses
            && ![places.name, places.slot, places.set].contains(place)
    };
    let mut columns: Vec<_> =
        (0..header.cells().len()).filter(may_be_unused).map(|place| (place, false)).collect();
    for row in below.take_while(|row| Places::of_header(row).is_none()) {
        columns.retain(|&(place, _)| !Bonus::is_attempted(&row.cell(place).text));
        if columns.is_empty() {
            break;
        }
        columns
            .iter_mut()
            .for_each(|(place, is_filled)| *is_filled |= !row.cell(*place).text.is_empty());
    }
    columns.into_iter().filter_map(|(place, is_filled)| is_filled.then_some(place)).collect()
}

fn slot_named(text: &str) -> Option<Slot> {
    let folded = fold(text);
    Slot::ALL.into_iter().find(|slot| slot.keywords().contains(&&*folded))
}

fn line(
    name: String,
    row: &Row,
    places: Places,
    unused: &[usize],
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) -> Option<Artefact> {
    let is_bonus =
        |at: &usize| ![places.name, places.slot, places.set].contains(at) && !unused.contains(at);
    let cells = (0..row.cells().len()).filter(is_bonus).map(|at| row.cell(at));
    let cells: Vec<_> = cells.filter(|cell| !cell.text.is_empty()).collect();
    if cells.is_empty() || Bonus::is_attempted(&row.cell(places.set).text) {
        reporter.error(row.span(), "", Problem::ShortArtefactLine);
        return None;
    }
    let written = &row.cell(places.slot).text;
    let slot = slot_named(written);
    let term = |slot: Slot| joute_files::Term::new(slot.keywords()[0], slot.keywords()[1]);
    let unknown = || FileProblem::unknown_term(written, Slot::ALL.map(term), None);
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
