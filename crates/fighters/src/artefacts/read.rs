//! `artefacts.txt`: `nom;emplacement;set;main stat[;up to four lesser ones]`

use joute_files::{
    Comments, Entries, Problem as FileProblem, Reading, Reporter, Row, Source, fold,
};

use super::{Artefact, Bonus, Inventory, MAX_BONUSES, Slot};
use crate::{Problem, Rules};

const FIRST_BONUS: usize = 3;

pub(super) fn read(source: &Source, rules: &Rules) -> Reading<Inventory, Problem> {
    let (mut reporter, mut names) = (Reporter::new(source), Entries::default());
    let (mut artefacts, mut has_begun) = (Vec::new(), false);
    for row in source.rows(Comments::Slashes) {
        let is_header = matches!(&*fold(&row.cell(1).text), "emplacement" | "slot");
        if is_header || (row.is_title() && !has_begun) {
            continue;
        }
        has_begun = true;
        let name = reporter.name(row.cell(0), "nom").unwrap_or_default();
        names.add("", &name, row.cell(0).span, &mut reporter);
        artefacts.extend(line(name, &row, rules, &mut reporter));
        if reporter.is_overwhelmed() {
            return Err(reporter.into_report());
        }
    }
    if !has_begun {
        reporter.error(None, "", Problem::NoArtefacts);
    }
    reporter.finish(Inventory { artefacts })
}

fn line(
    name: String,
    row: &Row,
    rules: &Rules,
    reporter: &mut Reporter<Problem>,
) -> Option<Artefact> {
    let cells: Vec<_> =
        row.cells_from(FIRST_BONUS).iter().filter(|cell| !cell.text.is_empty()).collect();
    if cells.is_empty() || row.cell(2).text.contains('+') {
        reporter.error(row.span(), "", Problem::ShortArtefactLine);
        return None;
    }
    let written = &row.cell(1).text;
    let slot = Slot::ALL.into_iter().find(|slot| slot.keywords().contains(&&*fold(written)));
    let unknown = || FileProblem::unknown_key(written, Slot::ALL.map(|slot| slot.keywords()[0]));
    let slot = reporter.accept(row.cell(1).span, "emplacement", slot.ok_or_else(unknown));
    let set = reporter.accept(row.cell(2).span, "set", rules.parse_set(&row.cell(2).text));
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
