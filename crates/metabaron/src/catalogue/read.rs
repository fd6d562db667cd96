//! `A;Technique;2D;4D`, one entry a line.

use joute_dice::DiceCode;
use joute_files::{
    Cell, Columns, Comments, Entries, Reading, Reporter, Row, Source, Titles, excerpt, fold,
};

use super::{Catalogue, Rank};
use crate::Problem;
use crate::identity::Heading;

const TITLES: &Titles = &[
    &["niveau", "type", "rang", "level", "rank", "kind"],
    &["nom", "name"],
    &["min", "minimum", "mini", "valeurmin", "valeurminimale", "minvalue"],
    &["max", "maximum", "maxi", "valeurmax", "valeurmaximale", "maxvalue"],
];
const FIELDS: usize = TITLES.len();

pub(super) fn read(source: &Source) -> Reading<Catalogue, Problem> {
    let mut reporter = Reporter::new(source);
    let mut catalogue = Catalogue::default();
    let mut names = Entries::default();
    let mut attribute = String::new();
    let mut is_above_data = true;
    let mut columns = Columns::default();
    for row in source.rows(Comments::SlashesAndHash) {
        if reporter.is_overwhelmed() {
            break;
        } else if reporter.refuses(&row) {
            continue;
        } else if is_header(&row) {
            columns = Columns::read(&row, TITLES, FIELDS, &mut reporter);
            continue;
        }
        // Empty cells may indent an entry, unless a header gave them another meaning.
        let indent = if columns.is_usual(FIELDS) { usize::MAX } else { 0 };
        let row = columns.arrange(&row.without_margin(indent));
        let Some(rank) = rank(&row.cell(0).text) else {
            if !(is_above_data && row.is_title()) {
                reporter.error(
                    row.cell(0).span,
                    "niveau",
                    Problem::UnknownRank { found: excerpt(&row.cell(0).text) },
                );
            }
            continue;
        };
        is_above_data = false;

        let name = reporter.name(row.cell(1), "nom").unwrap_or_default();
        let scope = if rank == Rank::Attribute { "" } else { &attribute };
        names.add(scope, &name, row.cell(1).span, &mut reporter);
        if rank == Rank::Attribute {
            attribute = format!("under {name}");
            if Heading::named(&name).is_some() {
                reporter.error(
                    row.cell(1).span,
                    "nom",
                    Problem::ReservedName { name: name.clone() },
                );
            }
        }
        let (min, max) = limits(&row, &mut reporter);
        let placed = catalogue.push(rank, name, min, max);
        reporter.accept(row.cell(0).span, "niveau", placed);
    }
    if catalogue.entries.is_empty() && reporter.error_count() == 0 {
        reporter.error(None, "", Problem::NoAttributes);
    }
    reporter.finish(catalogue)
}

fn rank(text: &str) -> Option<Rank> {
    match fold(text).as_str() {
        "a" | "attribut" | "attribute" => Some(Rank::Attribute),
        "c" | "competence" | "skill" => Some(Rank::Skill),
        "s" | "specialisation" | "specialization" => Some(Rank::Specialisation),
        _ => None,
    }
}

fn is_header(row: &Row) -> bool {
    let has = |start| {
        row.cells()
            .iter()
            .any(|cell| fold(&cell.text).split([' ', '_']).any(|word| word.starts_with(start)))
    };
    let is_dice = |cell: &Cell| cell.text.parse::<DiceCode>().is_ok();
    !row.cells().iter().any(is_dice) && has("min") && has("max")
}

fn limits(row: &Row, reporter: &mut Reporter<Problem>) -> (DiceCode, DiceCode) {
    let [min, max] = [(2, "min"), (3, "max")].map(|(index, field)| {
        let cell = row.cell(index);
        reporter.accept(cell.span, field, cell.text.parse::<DiceCode>())
    });
    if let Some((min, max)) = min.zip(max).filter(|(min, max)| min > max) {
        reporter.error(row.cell(2).span, "min", Problem::MinAboveMax { min, max });
    }
    if let Some(extra) = row.cells_from(FIELDS).iter().find(|cell| !cell.text.is_empty()) {
        reporter.error(
            extra.span,
            "",
            joute_files::Problem::ExtraField { found: excerpt(&extra.text) },
        );
    }
    (min.unwrap_or_default(), max.unwrap_or_default())
}
